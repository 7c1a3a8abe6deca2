"""The lines of a text file, within the limits."""

import io
import json
import unicodedata
from collections.abc import Iterator
from typing import Any

from takusen.cards.problems import MAX_CSV_CHARS, MAX_LINE_CHARS, MAX_LINES, CardFileError

_ENCODINGS = ["utf_8", "utf_16", "cp932", "euc_jp"]
_NOT_TEXT = (
    "it has NUL characters or is not in UTF-8, UTF-16, Shift_JIS or EUC-JP; "
    "if it is text in another encoding, name that with --encoding"
)


def encoding_of(start: bytes) -> str:
    if (marked := json.detect_encoding(start)) != "utf-8":
        return marked
    import charset_normalizer

    # The start of a long file may end inside a character.
    whole_lines = start.rpartition(b"\n")[0] if len(start) > 1_000_000 else start
    # Card text is so full of symbols that the library's threshold for noise would reject some of it.
    best = charset_normalizer.from_bytes(whole_lines, cp_isolation=_ENCODINGS, threshold=10.0).best()
    if best is None:
        raise CardFileError(_NOT_TEXT)
    return best.encoding


def lines_of(stream: "io.BufferedReader[Any]", encoding: str | None) -> Iterator[str]:
    """Each with its line end as LF, and composed, since macOS may store プ as フ and a combining mark."""
    text = io.TextIOWrapper(stream, encoding or encoding_of(stream.peek()), errors="surrogateescape")
    characters = 0
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_CHARS + 1), ""), 1):
        characters += len(line)
        if "\0" in line:
            raise CardFileError(_NOT_TEXT)
        if number > MAX_LINES:
            raise CardFileError(f"it has more than the limit of {MAX_LINES:,} lines")
        if len(line) > MAX_LINE_CHARS:
            raise CardFileError(f"line {number} is longer than the limit of {MAX_LINE_CHARS:,} characters")
        if characters > MAX_CSV_CHARS:
            raise CardFileError(f"it is longer than the limit of {MAX_CSV_CHARS:,} characters")
        # Files joined with `cat` have a byte order mark at the start of each.
        yield unicodedata.normalize("NFC", line).removeprefix("\ufeff")
