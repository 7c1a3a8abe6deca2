"""Which format a file is in, and the reader for each."""

import io
import json
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import chain
from pathlib import PurePath

from takusen.cards import delimited, forge, json_records, mojp, pasted, whisper, workbook
from takusen.cards.decoding import lines_of
from takusen.cards.options import Options
from takusen.cards.own_output import command_that_wrote
from takusen.cards.packing import HEAD_BYTES, whole_of
from takusen.cards.problems import MAX_UNSTREAMED_CHARS, CardFileError, Item, Skipped

_TEXT_READERS: dict[str, Callable[[str], Iterator[Item]]] = {
    "whisper": whisper.read,
    "mojp": mojp.read,
    "forge": forge.read,
    "text": pasted.read,
}
_DELIMITED = ("csv", "tsv")
# The two are told apart record by record.
_JSON_FORMATS = ("scryfall", "mtgjson")
FORMATS = (*_JSON_FORMATS, *_TEXT_READERS, *_DELIMITED, "xlsx")

HEAD_CHARS = 100_000
# Rules text may open with {T} or [+1], but not with these.
_JSON = re.compile(r'\A[\s\ufeff\[]*\{\s*["}]|\A\s*\[\s*\]|^\{[ \t]*"|"(?:printed_text|foreignData)":', re.MULTILINE)
_JSON_SUFFIXES = frozenset({".json", ".jsonl", ".ndjson"})
# A line that opens an object where one document could not: after neither a comma nor a bracket.
_NEXT_RECORD = re.compile(r'[^,\[:\s][ \t]*[\r\n]\s*?\ufeff?\{[ \t]*"')
_XML = re.compile(r"\s*<(?:[?!]|\w*:?cards?\b)", re.IGNORECASE)


def _read_json(
    stream: io.BufferedReader, head: str, encoding: str, suffixes: set[str], english: bool
) -> Iterator[Item]:
    text = io.TextIOWrapper(stream, encoding, errors="surrogateescape")
    head = head.lstrip("\ufeff").lstrip()
    spread_out = head.startswith("[") or head.partition("\n")[0].strip() == "{"
    if not spread_out and (_NEXT_RECORD.search(head) or suffixes & {".jsonl", ".ndjson"}):
        return json_records.read_lines(text, english)
    return json_records.read_document(text, english)


def _text_format(head: str, suffixes: set[str], columns: Mapping[str, str]) -> str:
    if _XML.match(head):
        return "mojp"
    if delimited.has_header(head, columns):
        return "csv"
    if whisper.is_export(head):
        return "whisper"
    if forge.is_translations(head):
        return "forge"
    return "csv" if columns or suffixes & {".csv", ".tsv"} or delimited.is_table(head) else "text"


def _gathered(lines: Iterator[str], characters: int) -> str:
    """Whole lines, until there are more than so many characters."""
    text = io.StringIO()
    while text.tell() <= characters and (line := next(lines, "")):
        text.write(line)
    return text.getvalue()


def _read_text(stream: io.BufferedReader, suffixes: set[str], options: Options) -> tuple[str, Iterator[Item]]:
    lines = lines_of(stream, options.encoding)
    head = _gathered(lines, HEAD_CHARS)
    format_ = options.format or _text_format(head[:HEAD_CHARS], suffixes, options.columns)
    if format_ in _DELIMITED:
        return "csv", delimited.read(head[:HEAD_CHARS], chain(io.StringIO(head), lines), options)
    text = head + _gathered(lines, MAX_UNSTREAMED_CHARS)
    if len(text) > MAX_UNSTREAMED_CHARS:
        raise CardFileError(f"it is longer than the limit of {MAX_UNSTREAMED_CHARS:,} characters")
    return format_, _TEXT_READERS[format_](text)


def read_stream(stream: io.BufferedReader, name: str, options: Options) -> tuple[str, Iterator[Item]]:
    """The format and the records of one file, decompressed. Its content tells, and its name only breaks ties."""
    start, suffixes = stream.peek(), set(PurePath(name.lower()).suffixes)
    if options.format == "xlsx" or start.startswith(workbook.SIGNATURES):
        return "xlsx", workbook.read(whole_of(stream), options)
    encoding = options.encoding or json.detect_encoding(start)
    head = start.decode(encoding, errors="replace")
    if not head.lstrip("\ufeff").strip():
        if len(start) == HEAD_BYTES:
            raise CardFileError(f"its first {HEAD_BYTES // 10**6} MB are only spaces and empty lines")
        return "", iter(())
    if command := command_that_wrote(head):
        return "", iter([Skipped("notice", f"this is the output of takusen {command}, not a file of cards")])
    named_json = bool(suffixes & _JSON_SUFFIXES) and head.lstrip().startswith(("{", "["))
    if options.format in _JSON_FORMATS or (options.format is None and (named_json or _JSON.search(head))):
        return "json", _read_json(stream, head, encoding, suffixes, options.english)
    return _read_text(stream, suffixes, options)
