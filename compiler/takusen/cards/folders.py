"""The files that a folder stands for."""

import os
from collections.abc import Iterator
from pathlib import Path, PurePath

from takusen.cards.problems import Skipped

# What is taken from a folder or a zip file. A file that is named outright may be called anything.
_SUFFIXES = frozenset(
    {".json", ".jsonl", ".ndjson", ".txt", ".xml", ".csv", ".tsv", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
    | {".gz", ".bz2", ".xz", ".zst", ".zip"}
)
DRAFT_PREFIX = ".takusen-"
"""Of the file that a command is writing, until it takes its name."""


def _is_hidden(path: PurePath) -> bool:
    """With macOS's resource forks and Excel's lock files."""
    return any(part.startswith((".", "~$", "__MACOSX")) for part in path.parts)


def is_card_file(relative: PurePath) -> bool:
    return relative.suffix.lower() in _SUFFIXES and not _is_hidden(relative)


def other_file(name: str) -> Skipped:
    return Skipped("other_file", "it is hidden, or no format has its extension", file=name)


def _entries(folder: Path, visited: set[str]) -> Iterator[Path | Skipped]:
    # A link may lead to a folder that is read already, or to one above it.
    if (real := os.path.realpath(folder)) in visited:
        return
    visited.add(real)
    try:
        entries = sorted(folder.iterdir())
    except OSError as error:
        yield Skipped("malformed", f"the folder cannot be read: {error.strerror}", file=str(folder))
        return
    for entry in entries:
        name = PurePath(entry.name)
        if entry.name.startswith(DRAFT_PREFIX):
            continue
        # Unlike those of Path, these tests do not raise where permission is lacking.
        if _is_hidden(name):
            yield other_file(str(entry))
        elif os.path.isdir(entry):  # noqa: PTH112
            yield from _entries(entry, visited)
        elif not os.path.exists(entry):  # noqa: PTH110
            yield Skipped("malformed", "it is a broken link, or may not be opened", file=str(entry))
        else:
            yield entry if is_card_file(name) and entry.is_file() else other_file(str(entry))


def entries_of(path: Path) -> Iterator[Path | Skipped]:
    """The path itself; for a folder, each card file below it in order of name, and all that is passed over."""
    return _entries(path, set()) if os.path.isdir(path) else iter([path])  # noqa: PTH112


def files_in(path: Path) -> list[Path]:
    return [entry for entry in entries_of(path) if isinstance(entry, Path)]
