"""Which format a file is in, and the reader for each."""

import io
import json
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from takusen.cards import json_records
from takusen.cards.problems import Item

FORMATS = ("scryfall", "mtgjson")

# A line that opens an object where one document could not: after neither a comma nor a bracket.
_NEXT_RECORD = re.compile(r'[^,\[:\s][ \t\r]*\n\s*?\ufeff?\{[ \t]*"')


class Options(NamedTuple):
    format: str | None = None
    columns: Mapping[str, str] = {}
    encoding: str | None = None


def read_stream(stream: io.BufferedReader, name: str, options: Options) -> Iterator[Item]:
    start = stream.peek()
    encoding = options.encoding or json.detect_encoding(start)
    head = start.decode(encoding, errors="replace")
    text = io.TextIOWrapper(stream, encoding, errors="surrogateescape")
    return json_records.read_lines(text) if _NEXT_RECORD.search(head) else json_records.read_document(text)
