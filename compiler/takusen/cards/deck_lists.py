"""Deck lists as Arena, Magic Online, Forge and the Japanese sites write them."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple

Section = Literal["main", "sideboard", "commanders", "metadata"]

_HEADINGS: dict[Section, str] = {
    "main": "deck|main ?(?:deck|board)?|デッキ|メイン(?:デッキ|ボード)?",
    "sideboard": "side ?(?:board)?|サイド(?:ボード)?",
    "commanders": "commanders?|統率者",
    # Arena lists a companion in the sideboard too.
    "metadata": "about|metadata|maybeboard|companion|相棒",
}
_GROUPS = (
    "(?:other )?(?:land|creature|spell|instant|artifact|enchantment|planeswalker|battle)s?|sorcer(?:y|ies)|other"
    "|土地|クリーチャー|呪文|インスタント|ソーサリー|アーティファクト|エンチャント|プレインズウォーカー|バトル|その他"
)
_HEADING = re.compile(
    rf"\W*(?:\d+ )?(?:{'|'.join(f'(?P<{name}>{words})' for name, words in _HEADINGS.items())}|{_GROUPS})[\W\d枚]*",
    re.IGNORECASE,
)
_COUNT_FIRST = re.compile(r"(\d{1,3})(?: ?[x×*]\s|\s?枚\s*|\s*:\s*|\s+|(?=[《ぁ-ヺ一-鿿]))(.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(.+?)(?:\s[x*]|\s?×|\t|\s(?=\d+枚))\s?(\d{1,3})枚?", re.IGNORECASE)
# (M11) 149 *F*, [M11], |M11|1: the printing, which does not change how a card plays.
_PRINTING = re.compile(r"^\[[^\]]*\]\s*|\s*(?:\([A-Za-z\d]{2,6}\)(?:\s+\S+)?|\[[^\]]*\]|\|.*)?(?:\s+\*[A-Z]\*)?$")
_MOST_IN_SIDEBOARD = 15


class Entry(NamedTuple):
    line: int
    copies: int
    name: str
    section: Section


def _entry(number: int, line: str, section: Section) -> Entry:
    if line.upper().startswith("SB:"):
        line, section = line[3:].strip(), "sideboard"
    if first := _COUNT_FIRST.fullmatch(line):
        copies, line = first.groups()
    elif last := _COUNT_LAST.fullmatch(line):
        line, copies = last.groups()
    else:
        copies = "1"
    return Entry(number, int(copies), _PRINTING.sub("", line.strip()), section)


def _blocks(text: str) -> Iterator[tuple[re.Match[str] | None, list[Entry]]]:
    """The runs of cards, each with the heading above it, or `None` after an empty line."""
    section: Section = "main"
    heading, block = None, list[Entry]()
    for number, line in enumerate(map(str.strip, unicodedata.normalize("NFKC", text).splitlines()), 1):
        found = _HEADING.fullmatch(line[:100])
        if found or (block and not line):
            yield heading, block
            heading, block = found, []
            # An empty line or a group's heading ends any section but the sideboard.
            unnamed: Section = "sideboard" if section == "sideboard" else "main"
            section = next((name for name in _HEADINGS if found and found[name]), unnamed)
        elif line and not line.startswith(("//", "#")):
            block.append(_entry(number, line[:300], section))
    yield heading, block


def entries(text: str) -> list[Entry]:
    """Each line that names a card. Whether there is such a card is for the caller to tell."""
    blocks = list(_blocks(text.removeprefix("\ufeff")))
    filled = [block for _, block in blocks if block and block[0].section != "metadata"]
    found = [entry for block in filled for entry in block]
    headings = [heading for heading, _ in blocks if heading]
    # Magic Online marks the sideboard by an empty line alone, and some Japanese sites by a heading below it.
    by_empty_line = not headings and len(filled) == 2 and _copies(filled[1]) <= _MOST_IN_SIDEBOARD < _copies(filled[0])
    stated = re.findall(r"\d+", headings[-1][0]) if headings and headings[-1]["sideboard"] else []
    below = filled and stated == [str(_copies(filled[-1]))]
    if (by_empty_line or below) and not any(entry.section == "sideboard" for entry in found):
        return [entry._replace(section="sideboard") if entry in filled[-1] else entry for entry in found]
    return found


def _copies(block: list[Entry]) -> int:
    return sum(entry.copies for entry in block)
