"""Cards pasted from a wiki (`English / 日本語 (cost)`, type line, text, P/T), or rules text alone."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from takusen.cards.fields import Fields, is_corner, make_card
from takusen.cards.mana import read_mana_cost
from takusen.cards.names import JAPANESE, split_names
from takusen.cards.problems import MAX_FIELD_CHARS, CardFileError, Item, Skipped, attempt, lines_place
from takusen.cards.type_line import read_type_line

_SYMBOL = re.compile(r"[{｛][^{}｛｝]{1,40}[}｝]|[(（][^(){}（）｛｝ぁ-ゖ]{1,7}[)）]")
_SYMBOLS = re.compile(f"(?:{_SYMBOL.pattern})+$")
_BARE_COST = re.compile(r"(?<=[ぁ-ゖァ-ヺー一-鿿)）]\s)[\dXWUBRGCＸＷＵＢＲＧＣ]*[WUBRGCＷＵＢＲＧＣ]$")
_CORNER_LABEL = re.compile(r"^(?:[PＰ][/／][TＴ]|(?:初期)?忠誠度|守備値)\s*[：:]")
_ENCHANT = re.compile(r"エンチャント\s?[(（]")
_LEVEL_BAND = re.compile(r"[LＬ][vｖ]\s*\d")
_WITH_CORNER = frozenset({"creature", "planeswalker", "battle", "Vehicle", "Spacecraft"})


class _Line(NamedTuple):
    number: int
    text: str


class _Heading(NamedTuple):
    start: int
    end: int
    """The indexes of its first line and of the line after its last."""
    fields: Fields


def _name_and_cost(line: str) -> tuple[str, str]:
    """Brackets that touch a symbol are part of the cost, so that one that cannot be read is not half read."""
    end = len(line)
    while run := _SYMBOLS.search(line[:end].rstrip(), max(0, end - 100)):
        if not any(symbol[0] in "{｛" or read_mana_cost(symbol) for symbol in _SYMBOL.findall(run[0])):
            break
        end = run.start()
    if end == len(line) and (bare := _BARE_COST.search(line)):
        end = bare.start()
    return line[:end].strip(), line[end:]


def _heading(lines: list[_Line], start: int) -> _Heading | None:
    """The name, cost and type line that open a card at `start`, if any do."""
    first, *rest = (line.text for line in lines[start : start + 3])
    if not rest or max(map(len, (first, rest[0]))) > MAX_FIELD_CHARS:
        return None
    names, cost = _name_and_cost(first)
    cost_line = not cost and len(rest) == 2 and len(rest[1]) <= MAX_FIELD_CHARS and bool(read_mana_cost(rest[0]))
    type_line = rest[cost_line]
    if re.search("[。：:]", type_line) or not read_type_line(type_line).types:
        return None
    name, printed_name = split_names(names)
    # A name in one language could be a line of rules text, as 瞬速 is above エンチャント（クリーチャー）.
    if not (name and printed_name):
        opens_block = start == 0 or lines[start - 1].number < lines[start].number - 1
        kinds = read_type_line(re.split("[—―-]", type_line)[0])
        if not (names and opens_block) or "。" in first or kinds.unknown or _ENCHANT.match(type_line):
            return None
    fields = Fields(
        name=name, printed_name=printed_name, mana_cost=rest[0] if cost_line else cost, printed_type_line=type_line
    )
    return _Heading(start, start + 2 + cost_line, fields)


def _headings(lines: list[_Line]) -> Iterator[_Heading]:
    index = 0
    while index < len(lines):
        if heading := _heading(lines, index):
            yield heading
        index = heading.end if heading else index + 1


def _stray(lines: list[_Line]) -> Iterator[Item]:
    if lines:
        first, last = lines[0].number, lines[-1].number
        yield Skipped("malformed", "this is part of no card", lines_place(first, last))


def _card(fields: Fields, body: list[_Line], place: str) -> Iterator[Item]:
    texts = [line.text for line in body]
    kinds = read_type_line(fields.printed_type_line)
    corners = [index for index, text in enumerate(texts) if is_corner(_CORNER_LABEL.sub("", text))]
    end = len(texts)
    if corners and not _WITH_CORNER.isdisjoint(kinds.types + kinds.subtypes):
        fields.pt = _CORNER_LABEL.sub("", texts[corners[0]])
        # The P/T lines of a leveler belong to its text; on other cards the line comes before the text or ends the card.
        if not any(map(_LEVEL_BAND.match, texts)):
            text_follows = corners[0] == 0 and len(body) > 1 and body[1].number == body[0].number + 1
            texts, end = (texts[1:], end) if text_follows else (texts[: corners[0]], corners[0] + 1)
    fields.text = "\n".join(texts)
    yield attempt(place, make_card, [fields])
    yield from _stray(body[end:])


def read(text: str) -> Iterator[Item]:
    lines = [_Line(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    headings = list(_headings(lines))
    if not headings:
        if not JAPANESE.search(text):
            raise CardFileError("it is in no known card format and holds no Japanese; name its format with --from")
        yield attempt(f"line {lines[0].number}", make_card, [Fields(text=text.strip())])
        return
    yield from _stray(lines[: headings[0].start])
    for heading, following in pairwise([*headings, _Heading(len(lines), len(lines), Fields())]):
        body = lines[heading.end : following.start]
        yield from _card(heading.fields, body, f"line {lines[heading.start].number}")
