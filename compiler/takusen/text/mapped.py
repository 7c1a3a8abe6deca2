"""Text that remembers, through every rewrite, where its characters came from."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct


class _Edit(Struct, frozen=True, gc=False):
    start: int
    end: int
    old_start: int
    old_end: int


_START = attrgetter("start")


class MappedText(NamedTuple):
    text: str
    passes: tuple[tuple[_Edit, ...], ...] = ()

    def translate(self, table: Sequence[int] | dict[int, int]) -> "MappedText":
        """Swap characters one for one, which moves nothing."""
        return MappedText(self.text.translate(table), self.passes)

    def sub(self, pattern: re.Pattern[str], replacement: str | Callable[[re.Match[str]], str]) -> "MappedText":
        """As `re.sub`, except that a string is put in as it stands."""
        if not pattern.search(self.text):
            return self
        if isinstance(replacement, str):
            return self.edited([(*match.span(), replacement) for match in pattern.finditer(self.text)])
        return self.edited([(*match.span(), replacement(match)) for match in pattern.finditer(self.text)])

    def edited(self, changes: list[tuple[int, int, str]]) -> "MappedText":
        """With each `(start, end, new)` carried out. They are in order and do not overlap."""
        if not changes:
            return self
        edits: list[_Edit] = []
        pieces: list[str] = []
        done = growth = 0
        for start, end, new in changes:
            if new != self.text[start:end]:
                pieces += (self.text[done:start], new)
                edits.append(_Edit(start + growth, start + growth + len(new), start, end))
                growth += len(new) - (end - start)
                done = end
        return MappedText("".join(pieces) + self.text[done:], (*self.passes, tuple(edits))) if edits else self

    def source(self, start: int, end: int) -> tuple[int, int]:
        """The range of the text as given that `text[start:end]` came from."""
        last = max(start, end - 1)
        first_place, last_place = start, last
        for edits in reversed(self.passes):
            first_place = _back(edits, first_place, last=False)
            last_place = _back(edits, last_place, last=True)
        return first_place, max(first_place, last_place + 1) if end > start else first_place


def _back(edits: tuple[_Edit, ...], place: int, *, last: bool) -> int:
    """Where a character stood before one pass. Inside a replacement it is the old text's first or last."""
    index = bisect_right(edits, place, key=_START) - 1
    if index < 0:
        return place
    edit = edits[index]
    if place >= edit.end:
        return edit.old_end + place - edit.end
    return edit.old_end - 1 if last else edit.old_start
