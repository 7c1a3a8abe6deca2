"""The slots of an Excel workbook. Its XML is patched, since loading and saving would drop what a library ignores."""

import html
import io
import re
from collections.abc import Iterator
from copy import copy
from functools import cache
from itertools import chain
from zipfile import BadZipFile, ZipFile

from openpyxl.utils import column_index_from_string, get_column_letter

from takusen.cards.card import Place
from takusen.cards.packing import unpacking
from takusen.cards.problems import MAX_WORKBOOK_BYTES
from takusen.cards.workbook_survey import sheet_parts
from takusen.text.mapped import MappedText
from takusen.writing.slots import Patch, Slot, UnwritableError, as_read, first_texts, patched, patches


def _element(name: str) -> re.Pattern[str]:
    return re.compile(rf"<(?P<tag>(?:\w+:)?{name})\b(?P<attributes>[^>]*?)(?:/>|>(?P<inner>.*?)</(?P=tag)>)", re.DOTALL)


_CELL, _VALUE, _FORMULA, _INLINE, _ITEM, _READING = map(_element, ("c", "v", "f", "is", "si", "rPh"))
_REFERENCE = re.compile(r"""\br=["']([A-Z]+\d+)""")
_STYLE = re.compile(r"""\ss=["']\d+["']""")
_IS_SHARED = re.compile(r"""\bt=["']s["']""")
_MARKUP = re.compile(r"\A[^<]+(?=<)|(?:</(?:\w+:)?t>|(?=<)).*?(?:<(?:\w+:)?t(?: [^>/]*)?>|\Z)", re.DOTALL)
_BARE_TEXT = re.compile(r"(<(?:\w+:)?t)>(?=\s|[^<]*\s<)")
_ESCAPE = re.compile(r"&#?\w+;|_x([0-9A-Fa-f]{4})_")
_COUNT = re.compile(r"""(?<=\buniqueCount=["'])\d+""")
_MOST_COLUMNS = 16_384
_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def _stored(words: str) -> str:
    return html.escape(_NOT_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", words), quote=False)


def _slot(start: int, string: str) -> Slot:
    value = MappedText(string).sub(_MARKUP, "")
    value = value.sub(_ESCAPE, lambda escape: chr(int(escape[1], 16)) if escape[1] else html.unescape(escape[0]))
    return Slot(start, as_read(value), _stored)


class Workbook:
    def __init__(self, data: bytes) -> None:
        """Raises `UnwritableError` for xls and OpenDocument."""
        try:
            self._archive = ZipFile(io.BytesIO(data))
            self._members = sheet_parts(self._archive)
        except (BadZipFile, KeyError):
            raise UnwritableError("of workbooks, only xlsx can be written; save it as xlsx") from None
        if sum(part.file_size for part in self._archive.infolist()) > MAX_WORKBOOK_BYTES:
            raise UnwritableError(f"unpacked, it is larger than the limit of {MAX_WORKBOOK_BYTES // 10**6} MB")
        # A part that no card is read from may be damaged too.
        with unpacking():
            self._parts = {name: self._archive.read(name) for name in self._archive.namelist()}
        self._read = cache(lambda member: self._parts[member].decode())
        self._cells = cache(lambda member: dict(self._referenced(member)))
        self._table = next(
            (name for name in self._archive.namelist() if name.lower().endswith("sharedstrings.xml")), ""
        )
        self._strings = list(_ITEM.finditer(self._read(self._table))) if self._table else []
        self._added: list[str] = []
        self._patches: dict[str, list[Patch]] = {}

    def _referenced(self, member: str) -> Iterator[tuple[str, re.Match[str]]]:
        cells = _CELL.finditer(self._read(member))
        return ((reference[1], cell) for cell in cells if (reference := _REFERENCE.search(cell["attributes"])))

    def change(self, place: Place, new: str) -> None:
        card, index = place
        origin = card.origin
        member, letter = self._members[origin.sheet], get_column_letter(origin.column + 1)
        if not card.faces[index].text:
            cells = [self._first(member, letter, *entry) for entry in first_texts(origin, new).items()]
            self._patches.setdefault(member, []).extend(cells)
            return
        holders = [self._holder(member, f"{letter}{row}") for row in dict.fromkeys(origin.line_rows)]
        # The furigana that Excel keeps count characters of the old text, so they go with it.
        strings = [_READING.sub("", self._string(holder)) for holder in holders]
        starts = [sum(len(string) + 1 for string in strings[:number]) for number in range(len(strings))]
        found = list(patches(list(map(_slot, starts, strings)), card.faces[index].text or "", new))
        for holder, start, string in zip(holders, starts, strings, strict=True):
            if own := [(at - start, end - start, words) for at, end, words in found if 0 <= at - start <= len(string)]:
                self._put(member, holder, _BARE_TEXT.sub(r'\1 xml:space="preserve">', patched(string, own)))

    def _first(self, member: str, letter: str, row: int, text: str) -> Patch:
        """A whole cell, in the style of the one that is there. A file leaves out the cells that are empty."""
        cells, reference = self._cells(member), f"{letter}{row}"
        earlier = (f"{get_column_letter(column)}{row}" for column in range(column_index_from_string(letter), 0, -1))
        later = (f"{get_column_letter(column)}{row}" for column in range(1, _MOST_COLUMNS))
        if not (nearest := next((name for name in chain(earlier, later) if name in cells), None)):
            raise UnwritableError(f"the cell {reference} cannot be found")
        cell, is_own = cells[nearest], nearest == reference
        if is_own and _FORMULA.search(cell[0]):
            raise UnwritableError(f"the cell {reference} holds a formula")
        style = found[0] if is_own and (found := _STYLE.search(cell["attributes"])) else ""
        ns = cell["tag"].removesuffix("c")
        string = f'<{ns}is><{ns}t xml:space="preserve">{_stored(text)}</{ns}t></{ns}is>'
        beside = cell.end() if (len(nearest), nearest) < (len(reference), reference) else cell.start()
        start, end = cell.span() if is_own else (beside, beside)
        return start, end, f'<{ns}c r="{reference}"{style} t="inlineStr">{string}</{ns}c>'

    def _holder(self, member: str, reference: str) -> re.Match[str]:
        """The element of a cell that has its string, or the number of it."""
        cell = self._cells(member).get(reference)
        if cell and _FORMULA.search(cell[0]):
            raise UnwritableError(f"the cell {reference} holds a formula")
        element = _VALUE if cell and _IS_SHARED.search(cell["attributes"]) else _INLINE
        if not (cell and (holder := element.search(cell.string, *cell.span()))):
            raise UnwritableError(f"the cell {reference} holds no plain text")
        return holder

    def _string(self, holder: re.Match[str]) -> str:
        return (self._strings[int(holder["inner"])] if holder.re is _VALUE else holder)["inner"] or ""

    def _put(self, member: str, holder: re.Match[str], string: str) -> None:
        if holder.re is _VALUE:
            # Other cells may share the old string, so the new one is added.
            tag = self._strings[0]["tag"]
            self._added.append(f"<{tag}>{string}</{tag}>")
            string = str(len(self._strings) + len(self._added) - 1)
        self._patches.setdefault(member, []).append((*holder.span("inner"), string))

    def content(self) -> bytes:
        changes = dict(self._patches)
        if self._added:
            end, count = self._strings[-1].end(), _COUNT.search(self._read(self._table), 0, self._strings[0].start())
            recount = [(*count.span(), str(len(self._strings) + len(self._added)))] if count else []
            changes[self._table] = [*recount, (end, end, "".join(self._added))]
        output = io.BytesIO()
        with ZipFile(output, "w") as archive:
            for member in self._archive.infolist():
                name = member.filename
                data = patched(self._read(name), changes[name]).encode() if name in changes else self._parts[name]
                archive.writestr(copy(member), data)
        return output.getvalue()
