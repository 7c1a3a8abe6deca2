"""The files inside zip files and compression."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath
from typing import IO, Any

from takusen.cards.folders import is_card_file
from takusen.cards.own_output import command_that_wrote
from takusen.cards.problems import MAX_WORKBOOK_BYTES, CardFileError

_WORKBOOK_PARTS = frozenset({"xl/workbook.xml", "xl/workbook.bin", "content.xml"})
HEAD_BYTES = 2_000_000


@contextmanager
def unpacking() -> Iterator[None]:
    """xopen picks among several libraries for each compression, and their errors share no base class."""
    try:
        yield
    except CardFileError:
        raise
    except Exception as error:
        cause = getattr(error, "strerror", None) or f"the compressed file is damaged or cut short ({error})"
        raise CardFileError(cause) from None


class _Content(io.RawIOBase):
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with unpacking():
            data = self._file.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)


def _stream(file: IO[bytes]) -> io.BufferedReader:
    """`file`, with enough of its start in `peek()` to tell the format by."""
    return io.BufferedReader(_Content(file), HEAD_BYTES)


def whole_of(stream: io.BufferedReader) -> bytes:
    """A workbook or a zip file, which is read from its end."""
    data = io.BytesIO()
    while chunk := stream.read(HEAD_BYTES):
        data.write(chunk)
        if data.tell() > MAX_WORKBOOK_BYTES:
            raise CardFileError(f"it is larger than the limit of {MAX_WORKBOOK_BYTES // 10**6} MB")
    return data.getvalue()


def _opened(file: IO[bytes] | Path) -> IO[bytes]:
    """xopen loads every library of compression, which a command on one text need not wait for."""
    from xopen import xopen

    return xopen(file, "rb", threads=0)


def unpacked(file: IO[bytes], name: str) -> Iterator[tuple[str, io.BufferedReader | None]]:
    """The name and content of a file, decompressed; for a zip file, those of each member that is not passed over."""
    with unpacking():
        content = _opened(file)
        stream = _stream(content)
        if stream.peek()[257:262] == b"ustar":
            raise CardFileError("it is a tar archive; unpack it and name the folder")
        if not stream.peek().startswith(b"PK\x03\x04"):
            yield name, stream
            return
        whole = file if content is file and file.seekable() else io.BytesIO(whole_of(stream))
        with zipfile.ZipFile(whole) as archive:
            if not _WORKBOOK_PARTS.isdisjoint(archive.namelist()):
                whole.seek(0)
                yield name, _stream(whole)
                return
            for member in archive.namelist():
                if is_card_file(PurePath(member)):
                    yield f"{name}/{member}", _stream(_opened(archive.open(member)))
                elif not member.endswith("/"):
                    yield f"{name}/{member}", None


def holds_no_cards(path: Path) -> bool:
    """Whether a file is empty or is takusen's own output, so that nobody's work is in it."""
    with suppress(OSError, CardFileError), unpacking(), _opened(path) as file:
        head = file.read(4096).decode(errors="replace")
        return head.strip() in ("", "[]") or command_that_wrote(head) is not None
    return False
