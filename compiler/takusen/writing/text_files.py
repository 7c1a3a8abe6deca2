"""The slots of the formats that are text: CSV and TSV, JSON, Forge, WHISPER and pasted cards."""

import codecs
import json
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from takusen.cards import Card
from takusen.cards.card import Place
from takusen.cards.decoding import encoding_of
from takusen.cards.delimited import delimiter_of
from takusen.cards.formats import HEAD_CHARS
from takusen.cards.options import Options
from takusen.cards.packing import HEAD_BYTES
from takusen.text.mapped import MappedText
from takusen.writing.slots import Patch, Slot, UnwritableError, as_read, first_texts, patches

_LINE_END = re.compile("\r\n?|\n")
_DOUBLED_QUOTE = re.compile('""')
_JSON_TEXT = re.compile(r'"(?:printed_text|text)"\s*:\s*"((?:[^"\\]|\\.)*+)"')
_JSON_ESCAPE = re.compile(r"\\u[dD][89abAB]\w\w\\u\w{4}|\\u\w{4}|\\.")
_FORGE_ESCAPES = {"\\n": "\n", "VERT": "|"}
_FORGE_ESCAPE = re.compile(r"\\n|VERT")
_BYTE_ORDERS = {
    "utf-16": {codecs.BOM_UTF16_BE: "utf-16-be", b"": "utf-16-le"},
    "utf-32": {codecs.BOM_UTF32_BE: "utf-32-be", b"": "utf-32-le"},
    "utf-8-sig": {b"": "utf-8"},
}


class TextFile:
    def __init__(self, data: bytes, cards: Sequence[Card], options: Options) -> None:
        self._data, self._cards, self._options = data, cards, options
        is_json = cards[0].origin.format == "json"
        found = options.encoding or (json.detect_encoding(data) if is_json else encoding_of(data[:HEAD_BYTES]))
        name = codecs.lookup(found).name
        # With the byte order named, the mark is a character like any other, and stays.
        self._encoding = next(one for mark, one in _BYTE_ORDERS.get(name, {b"": name}).items() if data.startswith(mark))
        self._text = data.decode(self._encoding, "surrogateescape")
        self._starts = [0, *(end.end() for end in _LINE_END.finditer(self._text)), len(self._text)]
        self._first_lines = sorted({card.origin.line or 1 for card in cards})
        self._line_end = found_end[0] if (found_end := _LINE_END.search(self._text)) else "\n"
        self._patches: list[Patch] = []

    def change(self, place: Place, new: str) -> None:
        card, index = place
        old = card.faces[index].text or ""
        try:
            "".join(set(new) - set(old)).encode(self._encoding)
        except UnicodeEncodeError as error:
            raise UnwritableError(f"{self._encoding} has no {error.object[error.start]}") from None
        match card.origin.format:
            case "csv" if not old:
                self._patches += self._first_cells(card, new)
            case "csv":
                self._patches += self._in_cells(card, old, new)
            case "json":
                self._patches += list(patches(self._json(place), old, new))
            case "forge" if not old:
                ((start, value, stored),) = self._forge(card)
                self._patches.append((start, start + value.source(0, len(value.text.rstrip("\n")))[1], stored(new)))
            case "forge":
                self._patches += list(patches(self._forge(card), old, new))
            case _:
                self._patches += list(patches(self._lines(place), old, new))

    def content(self) -> bytes:
        """The bytes that no patch touches are copied, since Shift_JIS has two codes for some characters."""
        pieces, character, byte = [], 0, 0
        for start, end, new in sorted(self._patches, key=lambda patch: patch[:2]):
            kept, dropped = self._size(character, start), self._size(start, end)
            pieces += [self._data[byte : byte + kept], new.encode(self._encoding, "backslashreplace")]
            character, byte = end, byte + kept + dropped
        return b"".join(pieces) + self._data[byte:]

    def _size(self, start: int, end: int) -> int:
        return len(self._text[start:end].encode(self._encoding, "surrogateescape"))

    def _record(self, card: Card) -> tuple[int, int]:
        """From the card's first line to the next card's."""
        line = card.origin.line or 1
        later = self._first_lines[bisect_right(self._first_lines, line) :][:1]
        return self._starts[line - 1], self._starts[later[0] - 1] if later else len(self._text)

    @cached_property
    def _delimiter(self) -> str:
        head = as_read(MappedText(self._text[:HEAD_CHARS].removeprefix("\ufeff"))).text
        return delimiter_of(head, self._options.columns)

    def _cells(self, card: Card, rows: Collection[int]) -> Iterator[re.Match[str]]:
        """Those of the card's text, one for each of these rows."""
        origin, mark = card.origin, re.escape(self._delimiter)
        cell = re.compile(rf'\ufeff? *(?:"(?P<quoted>(?:[^"]|"")*+)"|(?P<bare>[^{mark}\r\n]*))({mark}|\r\n?|\n|\Z)')
        row, column, place = origin.rows[0], 0, self._record(card)[0]
        while row <= origin.rows[-1] and (found := cell.match(self._text, place)):
            if row in rows and column == origin.column:
                yield found
            row, column = (row, column + 1) if found[3] == self._delimiter else (row + 1, 0)
            place = found.end()

    def _first_cells(self, card: Card, new: str) -> list[Patch]:
        texts = first_texts(card.origin, new)
        if len(cells := list(self._cells(card, texts))) != len(texts):
            raise UnwritableError("its row ends before the column of the text")
        quoted = (f'"{_doubled(text)}"' for text in texts.values())
        return [(cell.start(), cell.start(3), text) for cell, text in zip(cells, quoted, strict=True)]

    def _in_cells(self, card: Card, old: str, new: str) -> list[Patch]:
        cells, slots = list(self._cells(card, card.origin.line_rows)), []
        for cell in cells:
            value = MappedText(cell["bare"]) if cell["bare"] is not None else None
            value = value or MappedText(cell["quoted"]).sub(_DOUBLED_QUOTE, '"')
            slots.append(Slot(cell.start("quoted" if cell["bare"] is None else "bare"), as_read(value), _doubled))
        found = list(patches(slots, old, new))
        for cell in cells:
            start, end = cell.span("bare")
            if any(start <= at <= end and re.search(f'["\n{self._delimiter}]', words) for at, _, words in found):
                inner = [(at, at, '"') for at in range(start, end) if self._text[at] == '"']
                found = [(start, start, '"'), *found, *inner, (end, end, '"')]
        return found

    @cached_property
    def _literals(self) -> dict[str, list[re.Match[str]]]:
        found = defaultdict(list)
        for literal in _JSON_TEXT.finditer(self._text):
            if not literal[1].isascii() or "\\u" in literal[1]:
                found[_JSON_ESCAPE.sub(_unescaped, literal[1])].append(literal)
        return found

    @cached_property
    def _alike(self) -> dict[str | None, list[Place]]:
        found = defaultdict(list)
        for card in self._cards:
            for index, face in enumerate(card.faces):
                found[face.text].append((card, index))
        return found

    def _json(self, place: Place) -> list[Slot]:
        """Of the faces in a record that have one text, the nth has the nth literal that spells it."""
        card, index = place
        text, (start, end) = card.faces[index].text, self._record(card)
        literals = [one for one in self._literals.get(text or "", ()) if start <= one.start() < end]
        alike = [(id(other), at) for other, at in self._alike[text] if other.origin.line == card.origin.line]
        if len(literals) != len(alike):
            return []
        literal = literals[alike.index((id(card), index))]

        def stored(words: str) -> str:
            return json.dumps(words, ensure_ascii=literal[1].isascii())[1:-1]

        return [Slot(literal.start(1), MappedText(literal[1]).sub(_JSON_ESCAPE, _unescaped), stored)]

    def _forge(self, card: Card) -> list[Slot]:
        line = card.origin.line or 1
        end = self._starts[line]
        *before, field = self._text[self._starts[line - 1] : end].split("|", 3)
        if len(before) < 3:
            raise UnwritableError("its line ends before the field of the text")
        value = as_read(MappedText(field)).sub(_FORGE_ESCAPE, lambda escape: _FORGE_ESCAPES[escape[0]])
        return [Slot(end - len(field), value, lambda words: words.replace("\n", "\\n").replace("|", "VERT"))]

    def _lines(self, place: Place) -> list[Slot]:
        """The lines of the record that are lines of the text, past those of the faces before."""
        card, index = place
        start, end = self._record(card)
        lines = re.compile("[^\r\n]+").finditer(self._text, start, end)
        slots = (Slot(one.start(), as_read(MappedText(one[0])), self._with_line_ends) for one in lines)
        found: list[Slot] = []
        for face in card.faces[: index + 1]:
            wanted = [line.strip() for line in (face.text or "").split("\n") if line.strip()]
            chosen = (next((one for one in slots if _is_line(one.value.text, line)), None) for line in wanted)
            found = list(filter(None, chosen))
        return found

    def _with_line_ends(self, words: str) -> str:
        return words.replace("\n", self._line_end)


def _is_line(stored: str, line: str) -> bool:
    """WHISPER labels the power and toughness of a level band."""
    stored = stored.removeprefix("\ufeff").strip()
    return stored == line or (stored.startswith(("Ｐ／Ｔ", "P/T")) and stored.endswith(line))


def _doubled(words: str) -> str:
    return words.replace('"', '""')


def _unescaped(escape: re.Match[str]) -> str:
    try:
        return str(json.loads(f'"{escape[0]}"'))
    except ValueError:
        return escape[0]
