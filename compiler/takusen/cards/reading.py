"""Paths to cards, and what holds across files."""

import io
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import IO

from msgspec import structs

from takusen.cards.card import Card
from takusen.cards.columns import FIELDS
from takusen.cards.folders import entries_of, other_file
from takusen.cards.formats import FORMATS, read_stream
from takusen.cards.options import Options
from takusen.cards.packing import unpacked
from takusen.cards.printings import has_japanese, newest
from takusen.cards.problems import CardFileError, Item, Skipped

STANDARD_INPUT = "-"
_WHERE_JAPANESE_IS = (
    'Japanese text is in Scryfall\'s "All Cards" bulk file or a search with lang:ja (not in "Oracle Cards" or '
    '"Default Cards"), in MTGJSON\'s AllPrintings and AtomicCards, and in a WHISPER export'
)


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
        return newest(cards, self._on_skip) if self._unique else cards

    def _all_cards(self, paths: list[Path]) -> Iterator[Card]:
        found = Counter[str]()
        """How many files had each thing: `japanese`, another `record`, or something `malformed`."""
        # These are told only where the pass gives cards; otherwise its error says the same.
        remarks: list[Skipped] = []
        for path in paths:
            entries = list(entries_of(path))
            if not any(isinstance(entry, Path) or entry.cause == "malformed" for entry in entries):
                remarks.append(Skipped("empty", "there are no card files in it", file=_name(path)))
            for entry in entries:
                in_file = set[str]()
                for item in self._items(entry, in_folder=entry != path) if isinstance(entry, Path) else [entry]:
                    if isinstance(item, Card):
                        in_file.update(("record", "japanese") if has_japanese(item) else ("record",))
                        yield item
                    elif item.cause in ("empty", "no_japanese"):
                        remarks.append(item)
                    else:
                        in_file.add("record" if item.cause == "other_language" else item.cause)
                        self._on_skip(item)
                found.update(in_file)
        names = ", ".join(map(_name, paths))
        if not found["record"]:
            cause = "no record could be read" if found["malformed"] else "there are no cards in it"
            raise CardFileError(f"{names}: {cause}")
        if not (found["japanese"] or self._options.english):
            raise CardFileError(f"{names}: there are no Japanese cards in it. {_WHERE_JAPANESE_IS}")
        for remark in remarks:
            self._on_skip(remark)

    def _content(self, name: str, stream: io.BufferedReader) -> Iterator[Item]:
        """The items of one file, and a last one where it gave nothing or nothing in Japanese."""
        is_empty, has_records, is_wanted = True, False, self._options.english
        format_, items = read_stream(stream, name, self._options)
        for item in items:
            is_empty = False
            if isinstance(item, Card):
                has_records, is_wanted = True, is_wanted or has_japanese(item)
                yield structs.replace(item, origin=structs.replace(item.origin, file=name, format=format_))
            else:
                has_records |= item.cause == "other_language"
                yield structs.replace(item, file=name)
        if is_empty:
            yield Skipped("empty", "there are no cards in it", file=name)
        elif has_records and not is_wanted:
            yield Skipped("no_japanese", "there are no Japanese cards in it", file=name)

    def _items(self, path: Path, in_folder: bool) -> Iterator[Item]:
        name = _name(path)
        try:
            with nullcontext(sys.stdin.buffer) if str(path) == STANDARD_INPUT else path.open("rb") as self._file:
                size = os.fstat(self._file.fileno()).st_size if str(path) != STANDARD_INPUT else 0
                for name, stream in unpacked(self._file, _name(path)):
                    yield from self._content(name, stream) if stream else [other_file(name)]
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
    `{"text": "訳文"}`. `unique` keeps the newest printing of each card. `on_skip` is told of all that gives no card;
    without it, what is `malformed` raises `CardFileError`, as an unreadable file always does.
    """
    return Reader(Options(format, columns or {}, encoding), unique, on_skip).cards(map(Path, paths))
