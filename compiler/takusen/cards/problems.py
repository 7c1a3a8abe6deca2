"""What can go wrong with a file or a record, and the limits that keep either from exhausting the machine."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct, structs

from takusen.cards.card import Card, Origin

# The largest real record, an MTGJSON card with all its rulings and languages, is far below each of these.
MAX_RECORD_CHARS = 1_000_000
MAX_FIELD_CHARS = 1_000
MAX_JSON_DEPTH = 64
MAX_FACES = 16
MAX_CELLS = 5_000_000
# Excel has 1,048,576 rows, and saves the empty ones above a stray cell too.
MAX_LINES = 2_000_000
MAX_LINE_CHARS = 10_000_000
# JSON and CSV are streamed. Every card ever printed makes about 8 million characters in the other formats.
MAX_UNSTREAMED_CHARS = 30_000_000
MAX_CSV_CHARS = 500_000_000
MAX_WORKBOOK_BYTES = 200_000_000

TOO_LARGE = f"the record is longer than the limit of {MAX_RECORD_CHARS:,} characters"


class CardFileError(ValueError):
    """A file that cannot be read as cards. The message names the file and the cause."""


class RecordError(ValueError):
    """One record that cannot be read, in a file that otherwise can."""


class Skipped(Struct, frozen=True):
    """Input that gives no card, or a remark on a file."""

    cause: Literal["malformed", "other_language", "duplicate", "no_japanese", "empty", "other_file", "notice"]
    """`malformed` is all that should have given cards and did not: a record, a sheet, a file or a folder."""
    reason: str
    """What is wrong; for `other_language` the language, for `duplicate` the card's name."""
    place: str = ""
    """As `line 12`, `record 3` or `Sheet1 row 5`; empty where it is about the whole file."""
    file: str = ""

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.file, self.place, self.reason)))


Item = Card | Skipped
"""What a reader makes of one record."""


def attempt(place: str, read: Callable[..., Item], *arguments: object) -> Item:
    """`read(*arguments)`, or the refusal of the record at `place`."""
    try:
        item = read(*arguments)
    except RecordError as error:
        return Skipped("malformed", str(error), place)
    return structs.replace(item, origin=Origin(place=place)) if isinstance(item, Card) else item


def lines_place(first: int, last: int) -> str:
    return f"lines {first}-{last}" if last > first else f"line {first}"
