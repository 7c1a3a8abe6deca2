"""Where a command's result goes."""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import click
from xopen import xopen

from takusen.cli.terminal import Failure

output_option = click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, readable=False, allow_dash=True, path_type=Path),
    help="Write to this file, whole or not at all, instead of standard output.",
)


@contextmanager
def _replacing(path: Path) -> Iterator[IO[bytes]]:
    # The draft ends like its destination, so that .gz, .xz and .bz2 are compressed.
    draft = path.with_name(f".takusen-{os.urandom(4).hex()}{path.suffix}")
    try:
        with xopen(draft, "wb", threads=0) as file:
            if path.exists():
                shutil.copymode(path, draft)
            yield file
        with draft.open("ab") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def open_output(path: Path | None, inputs: Iterable[Path] = ()) -> Iterator[IO[bytes]]:
    """Standard output, or a file that takes the place of `path` only when the block ends well."""
    try:
        if path is None or str(path) == "-":
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
        elif path.exists() and not path.is_file():
            # A device or a named pipe must not be replaced by a file.
            with path.open("wb") as device:
                yield device
        elif path.exists() and any(source.exists() and path.samefile(source) for source in inputs):
            raise Failure(f"{path} is also an input; write to another file")
        else:
            with _replacing(path.resolve()) as file:
                yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Failure(f"cannot write {path or 'standard output'}: {error.strerror or error}") from None
