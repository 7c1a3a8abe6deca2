"""Where a command's result goes: in the format that its name says, whole or not at all, and never over an input."""

import os
import shutil
import stat
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

import click

from takusen.cards.folders import DRAFT_PREFIX, files_in
from takusen.cards.packing import holds_no_cards
from takusen.cli.lexicon import lexicon_files
from takusen.cli.terminal import Failure, removed_at_exit

output_option = click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, readable=False, allow_dash=True, path_type=Path),
    help="Write to this file, whole or not at all, in the format that its extension names.",
)

_COMPRESSIONS: dict[str, Any] = {".gz": "gz", ".bz2": "bz2", ".xz": "xz", ".zst": "zst"}
# The formats that an extension may hold. The first that a command has is the one that the extension picks.
_FORMATS = {
    ".json": ("json", "sarif"),
    ".jsonl": ("jsonl",),
    ".ndjson": ("jsonl",),
    ".sarif": ("sarif",),
    ".csv": ("csv",),
    ".xlsx": ("xlsx",),
    ".html": ("html",),
    ".htm": ("html",),
    ".diff": ("diff",),
    ".patch": ("diff",),
}
_NEVER_WRITTEN = (
    ".xlsm .xlsb .xls .ods .numbers .tsv .xml .yaml .yml .toml .md .pdf .doc .docx .odt .rtf .png .jpg .svg "
    ".parquet .db .sqlite .sqlite3 .sql .pickle .pkl .zip .tar .tgz .7z .rar .lz4 .br"
)
_FORMATS |= dict.fromkeys(_NEVER_WRITTEN.split(), ())


def chosen_format(path: Path | None, given: str | None, formats: Sequence[str]) -> str:
    """The format of `--format`, else that of the extension, else the first of `formats`. A contradiction is refused."""
    if path and path.suffix.lower() in _COMPRESSIONS:
        path = path.with_suffix("")
    suffix = path.suffix.lower() if path else ""
    fitting = [name for name in _FORMATS.get(suffix, formats) if name in formats]
    if not fitting:
        known = [suffix for suffix, names in _FORMATS.items() if set(names) & set(formats)]
        raise Failure(f"this cannot be written as a {suffix} file; end the name in {', '.join([*known, 'or .txt'])}")
    if given and given not in fitting:
        raise Failure(f"a {suffix} file cannot hold the format {given}; change one of the two")
    return given or fitting[0]


def _descriptor(path: Path) -> int | None:
    """The number of the open file that `path` stands for, as /dev/stdout and a shell's >(…) do."""
    descriptors = os.path.realpath("/dev/fd")
    for _ in range(40):
        if path.name.isdecimal() and os.path.realpath(path.parent) == descriptors:
            return int(path.name)
        if not path.is_symlink():
            break
        path = path.parent / path.readlink()
    return None


def _status(file: Path | int | IO[str]) -> os.stat_result | None:
    """That of a regular file. Nothing is lost by reading and writing one terminal or device."""
    with suppress(OSError, ValueError):
        status = os.stat(file if isinstance(file, Path | int) else file.fileno())  # noqa: PTH116
        return status if stat.S_ISREG(status.st_mode) else None
    return None


def _is_input(target: os.stat_result, inputs: Iterable[Path]) -> bool:
    """However it is reached. A file in a folder is no input where it is empty or is takusen's own output."""
    for given in inputs:
        for file in files_in(given):
            status = _status(sys.stdin if str(file) == "-" else file)
            if status and os.path.samestat(status, target) and (file == given or not holds_no_cards(file)):
                return True
    return False


@contextmanager
def _replacing(path: Path) -> Iterator[IO[bytes]]:
    from xopen import xopen

    compression, path = _COMPRESSIONS.get(path.suffix.lower()), Path(os.path.realpath(path))
    if path.exists() and not os.access(path, os.W_OK):
        raise Failure(f"cannot write {path}: it is read-only")
    with removed_at_exit(path.with_name(DRAFT_PREFIX + os.urandom(4).hex())) as draft:
        with xopen(draft, "wb", threads=0, format=compression) as file:
            if path.exists():
                shutil.copymode(path, draft)
            yield file
        with draft.open("ab") as written:
            os.fsync(written.fileno())
        draft.replace(path)


@contextmanager
def open_output(path: Path | None, inputs: Iterable[Path] = ()) -> Iterator[IO[bytes]]:
    """Standard output, or a file that takes the place of `path` only when the block ends well.

    `inputs` are all the files and folders that the run reads, with `-` for standard input.
    """
    path = None if str(path) == "-" else path
    try:
        if (target := _status(path or sys.stdout)) and _is_input(target, (*inputs, *lexicon_files())):
            raise Failure(f"{path or 'standard output'} is also an input; write to another file")
        if path is None:
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
        elif (descriptor := _descriptor(path)) is not None:
            # Opening it anew would empty a file that the shell has opened with >>.
            with open(descriptor, "wb", closefd=False) as stream:
                yield stream
        elif path.exists() and not path.is_file():
            # A device or a named pipe must not be replaced by a file.
            with path.open("wb") as device:
                yield device
        else:
            with _replacing(path) as file:
                yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Failure(f"cannot write {path or 'standard output'}: {error.strerror or error}") from None
