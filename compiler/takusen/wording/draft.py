"""A text that is being rewritten, which remembers what each change stands for in the text as given."""

import re
from functools import cache, cached_property
from typing import Literal, NamedTuple

from takusen import lexicon
from takusen.text.reminders import reminders

Sort = Literal["spelling", "word", "shape"]
SORTS: tuple[Sort, ...] = ("spelling", "word", "shape")
"""From the smallest change to the largest."""

_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("：:−･～〜", "：：-・~~")
_NAME = re.compile("《[^《》]*》|『[^『』]*』|[^、。「」\n]{1,20}(?=という名前)|(?<=名前が「)[^「」]*")
_MASK = "\0"
# Private characters: the first of a subtype says its class, and the last here fills it up to its length.
CREATURE_TYPE, ARTIFACT_TYPE, OTHER_TYPE, FILLER = "\ue000\ue001\ue002\ue003"
_KATAKANA, _KANJI = "[ァ-ヶー]", "[一-龥]"


@cache
def _subtypes() -> tuple[re.Pattern[str], dict[str, str]]:
    """Each as a whole word: 本 is not in 基本, nor 山 in 山札."""
    classes = {"creature": CREATURE_TYPE, "artifact": ARTIFACT_TYPE}
    groups = lexicon.table("types")["subtype"].items()
    marks = {word: classes.get(name, OTHER_TYPE).ljust(len(word), FILLER) for name, group in groups for word in group}
    edge = f"(?:(?<!{_KATAKANA})|(?!{_KATAKANA}))(?:(?<!{_KANJI})|(?!{_KANJI})|%s)"
    words = "|".join(sorted(marks, key=len, reverse=True))
    start, end = edge % "(?<=[全非各敵方手軍])", edge % "(?=全|以外)"
    initials = "".join(sorted({word[0] for word in marks}))
    return re.compile(f"(?=[{initials}]){start}(?:{words})(?:{end}|(?=トークン|クリーチャー|カード))"), marks


class Change(NamedTuple):
    start: int
    end: int
    """In the text as given."""
    text: str
    sort: Sort
    is_sure: bool
    """It is right whether or not its sentence can be read."""
    is_open: bool
    """It is one of several meanings."""

    @property
    def growth(self) -> int:
        return len(self.text) - (self.end - self.start)


class Draft:
    def __init__(self, given: str, name: str, changes: tuple[Change, ...] = ()) -> None:
        """`name` is what the text calls its card. `changes` are in order, and do not overlap."""
        self.given, self.name, self.changes = given, name, changes
        self.places: list[tuple[int, int]] = []
        """Where each change stands in `text`."""
        self.text, done = "", 0
        for change in changes:
            self.text += given[done : change.start] + change.text
            self.places.append((len(self.text) - len(change.text), len(self.text)))
            done = change.end
        self.text += given[done:]

    @cached_property
    def plain(self) -> str:
        """`text` character for character, but narrow, with ~~~ for its name, and with no reminder or other name."""
        text = self.text.replace(self.name, "~" * len(self.name)) if len(self.name) > 1 else self.text
        text = _NAME.sub(lambda name: _MASK * len(name[0]), text.translate(_NARROW))
        for start, end in reminders(text) if "(" in text else ():
            text = text[:start] + _MASK * (end - start) + text[end:]
        return text

    @cached_property
    def classed(self) -> str:
        """`plain` with marks for the subtypes, so that no pattern has to list five hundred words."""
        pattern, marks = _subtypes()
        return pattern.sub(lambda subtype: marks[subtype[0]], self.plain)

    def changed(self, start: int, end: int, new: str, sort: Sort, *, is_sure: bool, is_open: bool) -> "Draft":
        """With `new` for `text[start:end]`. The earlier changes that it touches become part of it."""
        placed = list(zip(self.changes, self.places, strict=True))
        before = [change for change, (first, last) in placed if last <= start and first < start]
        after = [change for change, (first, last) in placed[len(before) :] if first >= end and last > end]
        touched = placed[len(before) : len(placed) - len(after)]
        first, last = min([start, *(one[0] for _, one in touched)]), max([end, *(one[1] for _, one in touched)])
        parts = [change for change, _ in touched]
        shift = sum(change.growth for change in before)
        merged = Change(
            first - shift,
            last - shift - sum(change.growth for change in parts),
            self.text[first:start] + new + self.text[end:last],
            max([sort, *(change.sort for change in parts)], key=SORTS.index),
            is_sure and all(change.is_sure for change in parts),
            is_open or any(change.is_open for change in parts),
        )
        return Draft(self.given, self.name, (*before, merged, *after))

    def in_place_of(self, start: int, end: int) -> str:
        """What a stretch of the text as given has become. No change may cross its ends."""
        inside = (one for one in self.changes if start <= one.start and one.end <= end)
        moved = tuple(one._replace(start=one.start - start, end=one.end - start) for one in inside)
        return Draft(self.given[start:end], self.name, moved).text
