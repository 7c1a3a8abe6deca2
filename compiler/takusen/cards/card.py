"""A card as every reader gives it, whatever file it came from."""

import re

from msgspec import Struct


class Note(Struct, frozen=True):
    """A part of a record that could not be read, though the rest could, or a doubt in how it was read."""

    code: str
    """`unknown-type`, `unreadable-cost`, `english-text`…"""
    message: str


class Ids(Struct, frozen=True, omit_defaults=True):
    """What the source calls a face or its printing. One that the source does not give is left out."""

    uuid: str | None = None
    """MTGJSON's, of the face."""
    id: str | None = None
    """Scryfall's, of the Japanese printing; or a sheet's own."""
    oracle_id: str | None = None
    """Scryfall's, of the card in all its printings."""
    multiverse_id: int | None = None
    """Gatherer's, of the Japanese printing."""

    @classmethod
    def of(cls, multiverse_id: str | int | None = None, **others: str | None) -> "Ids":
        """From fields as a file spells them."""
        if not (multiverse_id or any(others.values())):
            return cls()
        digits = str(multiverse_id).removesuffix(".0")
        number = int(digits) if digits.isdecimal() and len(digits) < 16 else None
        return cls(**{name: value or None for name, value in others.items()}, multiverse_id=number)


class Face(Struct, frozen=True, kw_only=True):
    """One face of a card: its characteristics (CR 109.3) and its texts."""

    name: str = ""
    """The English name, or the Japanese one where the source has no English."""
    printed_name: str = ""
    """The Japanese name."""
    text: str | None = ""
    """The Japanese rules text as given; `None` where the card has rules but the source lacks their Japanese."""
    mana_cost: str = ""
    """In braces, as `{2}{W/U}`."""
    colors: tuple[str, ...] = ()
    """Of `white`, `blue`, `black`, `red` and `green`, in that order."""
    supertypes: tuple[str, ...] = ()
    """In lower case, as `legendary`."""
    types: tuple[str, ...] = ()
    """In lower case, as `creature`."""
    subtypes: tuple[str, ...] = ()
    """Capitalised as in English Oracle, as `Goblin`."""
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    oracle_text: str | None = None
    """Today's English. Only checks read it: meaning comes from the Japanese alone."""
    original_text: str | None = None
    """The English as printed."""
    notes: tuple[Note, ...] = ()


class Origin(Struct, frozen=True):
    """Where a card was read. It takes no part in equality: a card is the same from whichever file."""

    file: str = ""
    place: str = ""
    """As `line 12`, `record 3` or `Sheet1 row 5`."""
    format: str = ""
    """`json`, `csv` for any delimiter, `xlsx` for any workbook, `forge`, `whisper`, `mojp` or `text`."""
    sheet: str = ""
    """In a workbook, its name."""
    rows: tuple[int, ...] = ()
    """The card's rows in a sheet, as a spreadsheet numbers them."""
    column: int = 0
    """That of the Japanese text, from 0."""
    line_rows: tuple[int, ...] = ()
    """The row of each line of that text."""

    @property
    def line(self) -> int | None:
        """Where the record begins, in a file of lines."""
        found = re.fullmatch(r"line (\d+)(?: record \d+)?", self.place)
        return int(found[1]) if found and not self.sheet else None

    def row_at(self, text: str, place: int) -> int | None:
        """The row that holds a character of the card's text."""
        rows = self.line_rows or self.rows[:1]
        return rows[min(text.count("\n", 0, place), len(rows) - 1)] if rows else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Origin)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return 0


class Card(Struct, frozen=True, kw_only=True):
    """One printing of a card."""

    faces: tuple[Face, ...]
    layout: str = "normal"
    """As Scryfall names it: `transform`, `split`, `adventure` and so on."""
    set: str | None = None
    """The set code, in lower case; the set's name where the source has no code."""
    collector_number: str | None = None
    released_at: str | None = None
    """An ISO date."""
    first_released_at: str | None = None
    """That of the card's first printing, in a list of cards and not of printings."""
    origin: Origin = Origin()
    ids: tuple[Ids, ...] = ()
    """One for each face, or none at all."""

    def ids_of(self, face: int) -> Ids:
        return self.ids[face] if self.ids else Ids()

    @property
    def name(self) -> str:
        return " // ".join(face.name for face in self.faces)

    @property
    def printed_name(self) -> str:
        return " // ".join(filter(None, (face.printed_name for face in self.faces)))


Place = tuple[Card, int]
"""A face, by its card and its index."""
