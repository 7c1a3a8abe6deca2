"""Paths to cards, and what holds across files."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import IO

from msgspec import structs

from takusen.cards.card import Card, Origin
from takusen.cards.columns import FIELDS
from takusen.cards.formats import FORMATS, read_stream
from takusen.cards.options import Options
from takusen.cards.packing import files_in, unpacked
from takusen.cards.problems import CardFileError, Item, Skipped

STANDARD_INPUT = "-"
_WHERE_JAPANESE_IS = (
    'Japanese text is in Scryfall\'s "All Cards" bulk file or a search with lang:ja (not in "Oracle Cards" or '
    '"Default Cards"), in MTGJSON\'s AllPrintings and AtomicCards, and in a WHISPER export'
)


def _has_japanese(card: Card) -> bool:
    return any(face.printed_name or face.text for face in card.faces)


class Reader:
    """One pass over some paths. `read_cards` is its public form."""

    def __init__(self, options: Options, unique: bool, on_skip: Callable[[Skipped], None]) -> None:
        if options.format not in (None, *FORMATS):
            raise ValueError(f"unknown format {options.format!r}: the formats are {', '.join(FORMATS)}")
        if unknown := options.columns.keys() - FIELDS:
            raise ValueError(f"unknown field {min(unknown)!r}: the fields are {', '.join(FIELDS)}")
        self._options, self._unique, self._on_skip = options, unique, on_skip
        self._file: IO[bytes] | None = None
        self._bytes_before = 0

    @property
    def bytes_read(self) -> int:
        """How far the pass has come, in bytes of the files as they are stored."""
        file = self._file
        return self._bytes_before + (file.tell() if file and not file.closed and file.seekable() else 0)

    def cards(self, paths: Iterable[Path]) -> Iterator[Card]:
        cards = self._all_cards(list(paths))
        return self._one_of_each(cards) if self._unique else cards

    def _all_cards(self, paths: list[Path]) -> Iterator[Card]:
        names = ", ".join(map(_name, paths))
        any_japanese = any_record = any_malformed = False
        without_japanese = []
        for path in paths:
            for file in files_in(path):
                japanese = readable = False
                for item in self._items(file, in_folder=file != path):
                    if isinstance(item, Card):
                        japanese, readable = japanese or _has_japanese(item), True
                        yield item
                    else:
                        any_malformed |= item.cause == "malformed"
                        readable |= item.cause == "other_language"
                        self._on_skip(item)
                if readable and not japanese:
                    without_japanese.append(_name(file))
                any_japanese, any_record = any_japanese or japanese, any_record or readable
        if not any_record:
            raise CardFileError(
                f"{names}: {'no record could be read' if any_malformed else 'there are no cards in it'}"
            )
        if self._options.english:
            return
        if not any_japanese:
            raise CardFileError(f"{names}: there are no Japanese cards in it. {_WHERE_JAPANESE_IS}")
        for name in without_japanese:
            self._on_skip(Skipped("no_japanese", "there are no Japanese cards in it", file=name))

    def _items(self, path: Path, in_folder: bool) -> Iterator[Item]:
        name = _name(path)
        try:
            with nullcontext(sys.stdin.buffer) if str(path) == STANDARD_INPUT else path.open("rb") as self._file:
                size = os.fstat(self._file.fileno()).st_size if str(path) != STANDARD_INPUT else 0
                for name, stream in unpacked(self._file, _name(path)):
                    for item in read_stream(stream, name, self._options):
                        if isinstance(item, Card):
                            yield structs.replace(item, origin=Origin(name, item.origin.place))
                        else:
                            yield structs.replace(item, file=name)
            self._file, self._bytes_before = None, self._bytes_before + size
            return
        except CardFileError as error:
            reason = str(error)
        except UnicodeError:
            reason = (
                "it is not in the encoding that was assumed; name the right one with --encoding, as --encoding cp932"
            )
        except OSError as error:
            reason = error.strerror or str(error)
        # A stray file does not stop the rest of its folder.
        if not in_folder:
            raise CardFileError(f"{name}: {reason}")
        yield Skipped("malformed", reason, file=name)

    def _one_of_each(self, cards: Iterator[Card]) -> Iterator[Card]:
        """The first printing that has its Japanese text. A card that has none waits to the end for one that does."""
        done: set[object] = set()
        waiting: dict[object, Card] = {}
        for card in cards:
            key = card.name if card.faces[0].name else card
            if key in done or key in waiting:
                self._on_skip(Skipped("duplicate", card.name))
            if key in done:
                continue
            if _has_japanese(card) and all(face.text is not None for face in card.faces):
                done.add(key)
                waiting.pop(key, None)
                yield card
            elif key not in waiting or _has_japanese(card) > _has_japanese(waiting[key]):
                waiting[key] = card
        yield from waiting.values()


def _name(path: Path) -> str:
    return "standard input" if str(path) == STANDARD_INPUT else str(path)


def _refuse_malformed(skipped: Skipped) -> None:
    if skipped.cause == "malformed":
        raise CardFileError(str(skipped))


def read_cards(
    *paths: str | os.PathLike[str],
    format: str | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    unique: bool = False,
    on_skip: Callable[[Skipped], None] = _refuse_malformed,
) -> Iterator[Card]:
    """The cards in some files or folders, in order and one at a time. The path `-` is standard input.

    `format` and `encoding` overrule what is told from the content. `columns` maps a field to a sheet's header, as
    `{"text": "訳文"}`. `unique` keeps one printing of each card. `on_skip` is told of each record that gives no card;
    without it, a malformed record raises `CardFileError`, as an unreadable file always does.
    """
    return Reader(Options(format, columns or {}, encoding), unique, on_skip).cards(map(Path, paths))
