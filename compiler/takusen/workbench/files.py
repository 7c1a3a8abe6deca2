"""A card file that is open on the page. Edits are the browser's to keep, so this never changes."""

import hashlib
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import PurePath

from msgspec import Struct, json

from takusen.cards import Card
from takusen.cards.card import Place
from takusen.lint.fixing import with_text
from takusen.report.controls import printable
from takusen.search import Index
from takusen.workbench.answers import Standing, english_shown
from takusen.writing import Document, WriteError
from takusen.writing.document import plain_name


class Row(Struct, frozen=True):
    """One face in the page's list."""

    key: str
    """What the browser keeps its edit under. It outlasts changes to the rest of the file, but not to this text."""
    name: str
    printed_name: str
    types: str
    place: str
    sheet: str
    row: int | None
    """As a spreadsheet numbers it."""
    text: str
    english: str


class Listing(Struct, frozen=True):
    name: str
    rows: list[Row]
    skipped: list[str]
    unwritable: str
    """Why the file cannot be written back."""


class Download(Struct, frozen=True):
    name: str
    content: bytes
    refused: dict[int, str]
    """The rows whose edits are not in it, each with the cause."""


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


class OpenFile:
    def __init__(self, document: Document, with_english: Callable[[Card], Card]) -> None:
        self._document = document
        self._cards = list(map(with_english, document.cards))
        self._keys = [(number, index) for number, card in enumerate(self._cards) for index in range(len(card.faces))]
        self.name = printable(plain_name(PurePath(document.name)).name)
        self.id = _digest(self.name.encode() + document.content)
        self.standings: list[Standing] = []
        """Of the first rows, as far as they are checked."""

    def __len__(self) -> int:
        return len(self._keys)

    def place(self, row: int) -> Place:
        number, index = self._keys[row]
        return self._cards[number], index

    def edited(self, row: int, text: str) -> Place:
        card, index = self.place(row)
        face = card.faces[index]
        if text == (face.text or ""):
            return card, index
        notes = tuple(note for note in face.notes if note.code not in ("lost-text", "english-text"))
        return with_text(card, index, text, notes=notes), index

    @cached_property
    def index(self) -> Index:
        return Index(self._cards)

    def listing(self) -> Listing:
        rows, seen = [], Counter[bytes]()
        for number, index in self._keys:
            card, stored = self._cards[number], self._document.cards[number].faces[index]
            seen[what := json.encode((self.name, card.set, stored.name, stored.text))] += 1
            face, key = card.faces[index], f"{_digest(what)}.{seen[what]}"
            types = " ".join((*face.supertypes, *face.types, *face.subtypes))
            texts = face.text or "", english_shown(face) or ""
            where = card.origin.place, card.origin.sheet, card.origin.row_at("", 0)
            rows.append(Row(key, face.name, face.printed_name, types, *where, *texts))
        skipped = [f"{one.place}: {one.reason}" for one in self._document.skipped if one.cause == "malformed"]
        return Listing(self.name, rows, skipped, self._unwritable())

    def _unwritable(self) -> str:
        try:
            self._document.check_writable()
        except WriteError as error:
            return printable(str(error))
        return ""

    def download(self, texts: Mapping[int, str]) -> Download:
        content, refused = self._document.written({self._keys[row]: text for row, text in texts.items()})
        causes = {row: refused[self._keys[row]] for row in texts if self._keys[row] in refused}
        return Download(self.name, content, causes)
