"""The options with which every command reads cards, and the account of what it skipped."""

import functools
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from takusen.cards import Card, CardFileError, Skipped
from takusen.cards.columns import FIELDS
from takusen.cards.folders import files_in
from takusen.cards.formats import FORMATS
from takusen.cards.options import Options
from takusen.cards.reading import Reader
from takusen.cli.lexicon import lexicon_option
from takusen.cli.terminal import counted, say

if TYPE_CHECKING:
    from takusen.writing import Document

CARD_PATH = click.Path(exists=True, allow_dash=True, path_type=Path)
"""A file, a folder, or `-` for standard input."""

_MOST_NAMED = 10

files_argument = click.argument("files", nargs=-1, type=CARD_PATH, metavar="[FILE]...")


class CardInput:
    """Reads cards as the options say, names each malformed record on standard error and counts the rest."""

    def __init__(self, options: Options, unique: bool = False) -> None:
        self.options, self._unique = options, unique
        self._skipped: Counter[str] = Counter()
        self._languages: Counter[str] = Counter()
        self._other_files: defaultdict[str, list[str]] = defaultdict(list)

    @property
    def malformed(self) -> int:
        """How many records, sheets, files and folders could not be read. Any makes the exit status 1."""
        return self._skipped["malformed"]

    def read(self, paths: Sequence[Path]) -> Iterator[Card]:
        """The cards in `paths`, or in standard input where there are none."""
        return self._naming_losses(Reader(self.options, self._unique, self._skip).cards(or_standard_input(paths)))

    def read_english(self, paths: Sequence[Path]) -> Iterator[Card]:
        """The cards in other files that are wanted for their English. The options do not apply to these."""
        return Reader(Options(english=True), False, self._skip).cards(paths)

    def document(self, path: Path) -> "Document":
        """One file, held whole so that it can be written back."""
        from takusen.writing import Document

        if self._unique:
            raise click.UsageError("--unique would leave out cards of a file that is written back")
        try:
            stored = sys.stdin.buffer.read() if str(path) == "-" else path.read_bytes()
        except OSError as error:
            raise CardFileError(f"{path}: {error.strerror or error}") from None
        document = Document("standard input" if str(path) == "-" else str(path), stored, self.options)
        for skipped in document.skipped:
            self._skip(skipped)
        return document

    @contextmanager
    def read_with_progress(self, paths: Sequence[Path], label: str, show: bool = True) -> Iterator[Iterator[Card]]:
        """As `read`, with a progress bar on standard error where that is a terminal."""
        if not (show and sys.stderr.isatty()):
            yield self.read(paths)
            return
        from rich.console import Console
        from rich.progress import Progress

        paths = or_standard_input(paths)
        reader = Reader(self.options, self._unique, self._skip)
        total = sum(file.stat().st_size for path in paths for file in files_in(path) if file.is_file())
        # The bar has no thread of its own, because worker processes are forked while it shows.
        progress = Progress(console=Console(stderr=True), auto_refresh=False, transient=True, redirect_stdout=False)

        def cards() -> Iterator[Card]:
            task, drawn = progress.add_task(label, total=total or None), 0.0
            for number, card in enumerate(self._naming_losses(reader.cards(paths)), 1):
                if time.monotonic() - drawn > 0.1:
                    description = f"{label} {counted(number, 'card')}"
                    progress.update(task, completed=reader.bytes_read, description=description, refresh=True)
                    drawn = time.monotonic()
                yield card

        with progress:
            # A signal that ends the process at once would leave the cursor hidden.
            progress.console.show_cursor()
            yield cards()

    def say_skipped(self) -> None:
        """The last line of a summary, where anything was skipped."""
        languages = ", ".join(f"{language} {number:,}" for language, number in self._languages.most_common(12))
        other_files = ", ".join(map(_some, self._other_files.values()))
        parts = (
            (self._languages.total(), "record", f" in other languages ({languages})"),
            (self._skipped["duplicate"], "other printing", ""),
            (self.malformed, "record", " that could not be read"),
            (sum(map(len, self._other_files.values())), "file", f" by name ({other_files})"),
            (self._skipped["lost"], "text", " that could not be found"),
        )
        if skipped := [counted(number, noun) + rest for number, noun, rest in parts if number]:
            say(f"Skipped {'; '.join(skipped)}.")

    def _naming_losses(self, cards: Iterator[Card]) -> Iterator[Card]:
        """A sheet that is half translated has many, so only the first are named."""
        for card in cards:
            losses = [(face.name, note) for face in card.faces for note in face.notes if note.code == "lost-text"]
            for name, note in losses:
                self._skipped["lost"] += 1
                if self._skipped["lost"] <= _MOST_NAMED:
                    say(": ".join(filter(None, (card.origin.file, card.origin.place, name, note.message))))
            yield card

    def _skip(self, skipped: Skipped) -> None:
        self._skipped[skipped.cause] += 1
        if skipped.cause == "other_language":
            self._languages[skipped.reason[:30]] += 1
        elif skipped.cause == "other_file":
            self._other_files[Path(skipped.file).suffix.lower()].append(skipped.file)
        elif skipped.cause != "duplicate":
            say(str(skipped))


def _some(names: list[str]) -> str:
    return ", ".join(names[:_MOST_NAMED]) + (f" and {len(names) - _MOST_NAMED:,} more" if names[_MOST_NAMED:] else "")


def or_standard_input(paths: Sequence[Path]) -> Sequence[Path]:
    if not paths and sys.stdin.isatty():
        raise click.UsageError("name a file or a folder of cards, or pipe one in")
    return paths or [Path("-")]


def _columns(_context: click.Context, _parameter: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in pair and pair.split("=")[0] in FIELDS for pair in pairs):
        raise click.BadParameter(f"write it as FIELD=HEADER, such as text=訳文. The fields are {', '.join(FIELDS)}")
    return dict(pair.split("=", 1) for pair in pairs)


def _encoding(_context: click.Context, _parameter: click.Parameter, name: str | None) -> str | None:
    try:
        "".encode(name or "utf-8")
    except (LookupError, ValueError):
        raise click.BadParameter(f"{name!r} is not an encoding, such as utf-8, cp932 or utf-16") from None
    return name


def input_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds `--from`, `--column`, `--encoding` and `--unique`, passed on as `source: CardInput`, and `--lexicon`."""

    @click.option("--from", "from_", type=click.Choice(FORMATS, case_sensitive=False), help="The input's format.")
    @click.option(
        "--column", multiple=True, callback=_columns, metavar="FIELD=HEADER", help="A sheet's header for a field."
    )
    @click.option("--encoding", callback=_encoding, metavar="NAME", help="The input's encoding, as cp932.")
    @click.option("--unique", is_flag=True, help="Keep the newest printing of each card that has Japanese text.")
    @lexicon_option
    @functools.wraps(command)
    def with_source(from_: str | None, column: dict[str, str], encoding: str | None, unique: bool, **rest: Any) -> None:
        command(source=CardInput(Options(from_, column, encoding), unique), **rest)

    return with_source
