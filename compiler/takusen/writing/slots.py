"""Where a card's text is stored in a file, and how a change to the one is a change to the other."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from takusen.cards.card import Origin
from takusen.text.mapped import MappedText

Patch = tuple[int, int, str]
"""A range of the file's characters, and what takes its place."""
_LINE_END = re.compile("\r\n?")
_MAYBE_DECOMPOSED = re.compile(".[\u0300-\u036f\u3099\u309a]+|[\uf900-\ufaff\u212a\u212b\u2126]")


class UnwritableError(ValueError):
    """One card's text cannot be written. The message says why."""


class Slot(NamedTuple):
    """A cell, a field or a line that holds a text or some lines of it."""

    start: int
    value: MappedText
    """What it says, mapped to how that is stored."""
    stored: Callable[[str], str] = str
    """How new words must be stored there."""


def as_read(stored: MappedText) -> MappedText:
    """With line ends and composed characters as the readers give them."""
    return stored.sub(_LINE_END, "\n").sub(_MAYBE_DECOMPOSED, lambda found: unicodedata.normalize("NFC", found[0]))


def _places(slots: Sequence[Slot], text: str) -> list[tuple[Slot, int] | None]:
    """Where each character of a text is. A line break between two slots, or beside a trimmed space, is nowhere."""
    places: list[tuple[Slot, int] | None] = []
    index = cursor = 0
    for line in text.split("\n"):
        while index < len(slots) and (found := slots[index].value.text.find(line, cursor)) < 0:
            index, cursor = index + 1, 0
        if index == len(slots):
            raise UnwritableError("its text is not stored in the file as it is read")
        slot, cursor = slots[index], found + len(line)
        places += [(slot, place) for place in range(found, cursor)]
        places.append((slot, cursor) if slot.value.text[cursor : cursor + 1] == "\n" else None)
    return places[:-1]


def _source(place: tuple[Slot, int] | None) -> tuple[int, int]:
    if place is None:
        raise UnwritableError("two of its lines would be joined, which stand apart in the file")
    slot, index = place
    start, end = slot.value.source(index, index + 1)
    return slot.start + start, slot.start + end


def patches(slots: Sequence[Slot], old: str, new: str) -> Iterator[Patch]:
    """Character by character, so that what stands between two of them, as the markup of rich text, stays."""
    if not old:
        raise UnwritableError("it had no text, and only a sheet or Forge's file has a place for one")
    places = _places(slots, old)
    for operation, start, end, first, last in difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if operation == "equal":
            continue
        opens = start < len(old) and (start < end or not start or old[start - 1] == "\n") and places[start]
        beside = opens or (places[start - 1] if start else None)
        place = _source(beside)[0 if opens else 1]
        yield place, place, beside[0].stored(new[first:last]) if beside else ""
        yield from ((*_source(one), "") for one in places[start:end])


def first_texts(origin: Origin, new: str) -> dict[int, str]:
    """By row, what goes into the text cells of a card that had no text."""
    if len(origin.rows) == 1:
        return {origin.rows[0]: new}
    if origin.line_rows or len(lines := new.split("\n")) != len(origin.rows):
        raise UnwritableError(f"it has {len(origin.rows)} rows, some without text; fill them in the sheet")
    return dict(zip(origin.rows, lines, strict=True))


def patched(stored: str, changes: Sequence[Patch]) -> str:
    return MappedText(stored).edited(sorted(changes, key=lambda change: change[:2])).text
