"""Which format a file is in, and the reader for each."""

import io
import json
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from pathlib import PurePath

import charset_normalizer

from takusen.cards import forge, json_records, mojp, pasted, sheet, whisper, workbook
from takusen.cards.options import Options
from takusen.cards.own_output import command_that_wrote
from takusen.cards.problems import MAX_UNSTREAMED_BYTES, CardFileError, Item, Skipped

_TEXT_READERS: dict[str, Callable[[str, Options], Iterator[Item]]] = {
    "whisper": lambda text, _: whisper.read(text),
    "mojp": lambda text, _: mojp.read(text),
    "forge": lambda text, _: forge.read(text),
    "csv": sheet.read,
    "tsv": sheet.read,
    "text": lambda text, _: pasted.read(text),
}
# The two are told apart record by record.
_JSON_FORMATS = ("scryfall", "mtgjson")
FORMATS = (*_JSON_FORMATS, *_TEXT_READERS, "xlsx")

_ENCODINGS = ["utf_8", "utf_16", "cp932", "euc_jp"]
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


def _whole(stream: io.BufferedReader) -> bytes:
    data = stream.read(MAX_UNSTREAMED_BYTES + 1)
    if len(data) > MAX_UNSTREAMED_BYTES:
        raise CardFileError(f"it is larger than the limit of {MAX_UNSTREAMED_BYTES // 10**6} MB for all but JSON")
    return data


def _decoded(data: bytes, encoding: str | None) -> str:
    if encoding:
        text = data.decode(encoding, errors="surrogateescape")
    else:
        # Card text is so full of symbols that the library's threshold for noise would reject some of it.
        text = str(charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=10.0).best() or "\0")
    if "\0" in text:
        raise CardFileError(
            "it has NUL characters or is not in UTF-8, UTF-16, Shift_JIS or EUC-JP; "
            "if it is text in another encoding, name that with --encoding"
        )
    # macOS may store プ as フ and a combining mark.
    return unicodedata.normalize("NFC", text).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _text_format(text: str, suffixes: set[str], columns: Mapping[str, str]) -> str:
    head = text[:100_000]
    if _XML.match(head):
        return "mojp"
    if sheet.has_header(head, columns):
        return "csv"
    if whisper.is_export(head):
        return "whisper"
    if forge.is_translations(head):
        return "forge"
    return "csv" if columns or suffixes & {".csv", ".tsv"} or sheet.is_table(head) else "text"


def read_stream(stream: io.BufferedReader, name: str, options: Options) -> Iterator[Item]:
    """The records of one file, already decompressed. Its content tells the format, and its name only breaks ties."""
    start, suffixes = stream.peek(), set(PurePath(name.lower()).suffixes)
    if options.format == "xlsx" or start.startswith(workbook.SIGNATURES):
        return workbook.read(_whole(stream), options)
    encoding = options.encoding or json.detect_encoding(start)
    head = start.decode(encoding, errors="replace")
    if not head.strip():
        return iter(())
    if command := command_that_wrote(head):
        return iter([Skipped("no_cards", f"this is the output of takusen {command}, not a file of cards")])
    named_json = bool(suffixes & _JSON_SUFFIXES) and head.lstrip().startswith(("{", "["))
    if options.format in _JSON_FORMATS or (options.format is None and (named_json or _JSON.search(head))):
        return _read_json(stream, head, encoding, suffixes, options.english)
    text = _decoded(_whole(stream), options.encoding)
    return _TEXT_READERS[options.format or _text_format(text, suffixes, options.columns)](text, options)
