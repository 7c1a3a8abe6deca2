"""A card file that is held whole, so that it can be written back."""

import io
from collections.abc import Callable, Mapping
from pathlib import PurePath
from typing import NamedTuple

from msgspec import structs

from takusen.cards import Card, CardFileError, Face, Skipped
from takusen.cards.formats import read_stream
from takusen.cards.options import Options
from takusen.cards.packing import unpacked, whole_of
from takusen.writing.slots import UnwritableError
from takusen.writing.text_files import TextFile
from takusen.writing.workbooks import Workbook

Key = tuple[int, int]
"""The index of a card in its file, and of one of its faces."""
_NOT_RULES = "the new text would not be read back as this card's rules"


class WriteError(CardFileError):
    """A file that cannot be written back. The message names it and the cause."""


class Written(NamedTuple):
    content: bytes
    refused: dict[Key, str]
    """The texts that stay as they were, each with the cause."""


def plain_name(path: PurePath) -> PurePath:
    """Without the extension of a compression."""
    return path.with_suffix("") if path.suffix.lower() in (".gz", ".bz2", ".xz", ".zst") else path


def _lines(text: str | None) -> list[str]:
    """Readers trim a text, and some drop its empty lines."""
    return [line.strip() for line in (text or "").split("\n") if line.strip()]


def _is_as_wanted(read: Face, before: Face, text: str | None) -> bool:
    return _lines(read.text) == _lines(text) and structs.replace(read, text=before.text, notes=before.notes) == before


class Document:
    def __init__(self, name: str, stored: bytes, options: Options) -> None:
        """`stored` may be compressed, and what is written is not."""
        self.name, self.options = name, options
        self.skipped: list[Skipped] = []
        try:
            members = [(inner, stream and whole_of(stream)) for inner, stream in unpacked(io.BytesIO(stored), name)]
            if len(members) != 1 or members[0][0] != name:
                raise CardFileError("it is an archive; unpack it and name the card file")
            self.content = members[0][1] or b""
            self.cards = self._cards(self.content, self.skipped.append)
        except UnicodeError:
            raise CardFileError(
                f"{name}: it is not in the encoding that was assumed; name that with --encoding"
            ) from None
        except CardFileError as error:
            raise CardFileError(f"{name}: {error}") from None
        if not self.cards:
            raise CardFileError(f"{name}: there are no Japanese cards in it")

    def _cards(self, content: bytes, on_skip: Callable[[Skipped], None] = lambda _: None) -> list[Card]:
        cards = []
        for _, stream in unpacked(io.BytesIO(content), self.name):
            format_, items = read_stream(stream, self.name, self.options) if stream else ("", ())
            for item in items:
                if isinstance(item, Card):
                    origin = structs.replace(item.origin, file=self.name, format=format_)
                    cards.append(structs.replace(item, origin=origin))
                else:
                    on_skip(structs.replace(item, file=self.name))
        return cards

    def _editor(self) -> TextFile | Workbook:
        try:
            if self.cards[0].origin.format == "mojp":
                raise UnwritableError("mojp's XML cannot be written")
            is_workbook = self.cards[0].origin.format == "xlsx"
            return Workbook(self.content) if is_workbook else TextFile(self.content, self.cards, self.options)
        except (UnwritableError, CardFileError, UnicodeError) as error:
            raise WriteError(f"{self.name}: {error}") from None

    def check_writable(self) -> None:
        self._editor()

    def written(self, texts: Mapping[Key, str]) -> Written:
        """The file with these texts. It is read again, and given only if it then differs in them alone."""
        editor, refused = self._editor(), {}
        for (number, index), text in texts.items():
            try:
                editor.change((self.cards[number], index), text)
            except UnwritableError as error:
                refused[number, index] = str(error)
        made = {key: text for key, text in texts.items() if key not in refused}
        content = editor.content() if made else self.content
        if not (made and (misread := self._misread(content, made))):
            return Written(content, refused)
        if not misread <= made.keys():
            place = self.cards[min(misread - made.keys())[0]].origin.place
            raise WriteError(f"{self.name}: {place} would not be read as meant, so it is not written")
        rest = self.written({key: text for key, text in made.items() if key not in misread})
        return Written(rest.content, refused | dict.fromkeys(misread, _NOT_RULES) | rest.refused)

    def _misread(self, content: bytes, texts: Mapping[Key, str]) -> set[Key]:
        cards = self._cards(content)
        if [len(card.faces) for card in cards] != [len(card.faces) for card in self.cards]:
            raise WriteError(f"{self.name}: with the new texts it would be read as other cards, so it is not written")
        return {
            (number, index)
            for number, (card, before) in enumerate(zip(cards, self.cards, strict=True))
            for index, (face, old) in enumerate(zip(card.faces, before.faces, strict=True))
            if not _is_as_wanted(face, old, texts.get((number, index), old.text))
        }
