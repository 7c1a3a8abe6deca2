"""Sheets with a card in each row: CSV, TSV and workbooks."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from takusen.cards.columns import find_columns, fold, known_headers, listed
from takusen.cards.fields import Fields, is_nothing, make_card
from takusen.cards.names import JAPANESE, split_names
from takusen.cards.options import Options
from takusen.cards.problems import (
    MAX_FIELD_CHARS,
    MAX_UNSTREAMED_BYTES,
    CardFileError,
    Item,
    RecordError,
    Skipped,
    attempt,
    lines_place,
)
from takusen.cards.scryfall import JAPANESE_LABELS

_DELIMITERS = ",\t;|"
_ROWS_ABOVE_HEADER = 50
# WHISPER's web page has rarity, set and number in one cell: コモン, カラデシュ (1/264)
_SET_AND_NUMBER = re.compile(r"(?:[^,]*,)?([^,(]+)\((\w+)/\d+\)")


class Row(NamedTuple):
    place: str
    cells: list[str]
    fault: str = ""


def _csv_rows(text: str, delimiter: str) -> Iterator[Row]:
    # A long cell is refused as a record; the csv module's own limit would lose its place in the file.
    csv.field_size_limit(max(csv.field_size_limit(), MAX_UNSTREAMED_BYTES))
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        first = reader.line_num + 1
        try:
            yield Row(f"line {first}", [cell.strip() for cell in next(reader)])
        except StopIteration:
            return
        except csv.Error as error:
            yield Row(lines_place(first, reader.line_num), [], f"a quotation mark is unclosed or misplaced ({error})")


def _top(text: str, delimiter: str) -> list[Row]:
    return list(islice((row for row in _csv_rows(text[:100_000], delimiter) if any(row.cells)), _ROWS_ABOVE_HEADER))


def _fit(text: str, delimiter: str, chosen: Mapping[str, str]) -> tuple[int, int]:
    """How well a delimiter suits: the most headers that it finds in a row, then the width that most rows share."""
    rows = _top(text, delimiter)
    widths = sorted(len(row.cells) for row in rows)
    regular = len(widths) > 1 and widths[len(widths) // 3] == widths[-1]
    return max((known_headers(row.cells, chosen) for row in rows), default=0), widths[-1] if regular else 0


def has_header(text: str, chosen: Mapping[str, str]) -> bool:
    return any(_fit(text, delimiter, chosen)[0] > 1 for delimiter in _DELIMITERS)


def is_table(text: str) -> bool:
    """Whether a text has even columns, though it has no header that is known."""
    first = text.lstrip().partition("\n")[0]
    # In rules text a comma separates the parts of a cost, of which there are few.
    narrowest = {",": 4 if re.search("[。：:]", first) else 2, "\t": 2, ";": 2}
    return any(mark in first and _fit(text, mark, {})[1] >= width for mark, width in narrowest.items())


def _card(cells: list[str], width: int, columns: Mapping[str, int], english: bool) -> Item:
    if any(cells[width:]):
        raise RecordError(
            "the row has more cells than the header; a cell that holds the delimiter needs quotation marks"
        )
    values = {"text": ""} | {field: cells[index] if index < len(cells) else "" for field, index in columns.items()}
    language, set_code = values.pop("lang", ""), values.pop("set", "")
    number, released_at = values.pop("collector_number", ""), values.pop("released_at", "")
    if language and language.lower() not in JAPANESE_LABELS and not (english or JAPANESE.search(values["text"])):
        return Skipped("other_language", language)
    types = [values[field] for field in ("type_line", "printed_type_line") if field in values]
    if types and not (any(types) or values["text"] or values.get("oracle_text")):
        raise RecordError(f"the row {' '.join(cells).strip()[:40]} has neither type nor text, so it is not a card")
    if len(set_code) <= MAX_FIELD_CHARS and (both := _SET_AND_NUMBER.fullmatch(set_code)):
        set_code, number = both[1], number or both[2]
    fields = Fields(**values)
    if JAPANESE.search(names := fields.printed_name or fields.name) and len(names) <= MAX_FIELD_CHARS:
        name, fields.printed_name = split_names(names)
        fields.name = name if JAPANESE.search(fields.name) else fields.name or name
    # An empty cell of English may be work not yet done, so the type is the better sign of a card without rules.
    if is_nothing(fields.oracle_text or "") and (any(types) or values["text"]):
        fields.oracle_text = None
    fields.original_text = fields.original_text or None
    return make_card([fields], set_code=set_code, number=number, released_at=released_at)


def read_rows(rows: list[Row], options: Options) -> Iterator[Item]:
    rows = [row for row in rows if row.fault or any(row.cells)]
    if not rows:
        return
    top = max(rows[:_ROWS_ABOVE_HEADER], key=lambda row: known_headers(row.cells, options.columns))
    if not known_headers(top.cells, options.columns):
        top = max(rows[:_ROWS_ABOVE_HEADER], key=lambda row: sum(map(bool, row.cells)))
    header = list(map(fold, top.cells))
    # Sheets that are joined from several repeat their header.
    body = [row for row in rows[rows.index(top) + 1 :] if row.fault or list(map(fold, row.cells)) != header]
    columns = find_columns(top.cells, [row.cells for row in body], options.columns)
    if options.english and "oracle_text" not in columns:
        raise CardFileError(f"no column of English rules text, such as oracle_text, is among: {listed(top.cells)}")
    if not options.english and "text" not in columns:
        advice = "Name it with --column text=HEADER"
        raise CardFileError(f"no column of Japanese rules text was found among: {listed(top.cells)}. {advice}")
    for row in body:
        if row.fault:
            yield Skipped("malformed", row.fault, row.place)
        else:
            yield attempt(row.place, _card, row.cells, len(header), columns, options.english)


def read(text: str, options: Options) -> Iterator[Item]:
    delimiter = max(_DELIMITERS, key=lambda delimiter: _fit(text, delimiter, options.columns))
    return read_rows(list(_csv_rows(text, delimiter)), options)
