"""CSV and TSV files, as the rows of a sheet."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import count, islice

from takusen.cards import sheet
from takusen.cards.columns import known_headers
from takusen.cards.options import Options
from takusen.cards.problems import MAX_LINE_CHARS, Item, lines_place

_DELIMITERS = ",\t;|"


def rows_of(lines: Iterable[str], delimiter: str) -> Iterator[sheet.Row]:
    # A long cell is refused as a record; at the csv module's own limit it would lose its place in the file.
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_CHARS))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    for number in count(1):
        first = reader.line_num + 1
        try:
            if any(cells := next(reader)):
                yield sheet.Row(f"line {first}", sheet.trimmed(cells), len(cells), number=number)
        except StopIteration:
            return
        except csv.Error as error:
            fault = f"a quotation mark is unclosed or misplaced ({error})"
            yield sheet.Row(lines_place(first, reader.line_num), [], fault=fault, number=number)


def _fit(head: str, delimiter: str, chosen: Mapping[str, str]) -> tuple[int, int]:
    """How well a delimiter suits: the most headers that it finds in a row, then the width that most rows share."""
    filled = (row for row in rows_of(head.split("\n"), delimiter) if row.cells)
    rows = list(islice(filled, sheet.ROWS_ABOVE_HEADER))
    widths = sorted(row.width for row in rows)
    regular = len(widths) > 1 and widths[len(widths) // 3] == widths[-1]
    return max((known_headers(row.cells, chosen) for row in rows), default=0), widths[-1] if regular else 0


def has_header(head: str, chosen: Mapping[str, str]) -> bool:
    return any(_fit(head, delimiter, chosen)[0] > 1 for delimiter in _DELIMITERS)


def is_table(head: str) -> bool:
    """Whether a text has even columns, though it has no header that is known."""
    first = head.lstrip().partition("\n")[0]
    # In rules text a comma separates the parts of a cost, of which there are few.
    narrowest = {",": 4 if re.search("[。：:]", first) else 2, "\t": 2, ";": 2}
    return any(mark in first and _fit(head, mark, {})[1] >= width for mark, width in narrowest.items())


def delimiter_of(head: str, chosen: Mapping[str, str]) -> str:
    return max(_DELIMITERS, key=lambda delimiter: _fit(head, delimiter, chosen))


def read(head: str, lines: Iterable[str], options: Options) -> Iterator[Item]:
    """`head` is the start of what `lines` gives whole."""
    return sheet.read_rows(rows_of(lines, delimiter_of(head, options.columns)), options)
