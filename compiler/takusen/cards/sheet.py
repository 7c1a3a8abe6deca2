"""The rows of a sheet to cards: finding the header, and reading what stands under it."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from typing import NamedTuple

from msgspec import structs

from takusen.cards.card import Card, Origin
from takusen.cards.columns import find_columns, fold, known_headers, listed
from takusen.cards.lost_text import is_nothing, is_rules_sentence, reads_as_rules, text_elsewhere
from takusen.cards.options import Options
from takusen.cards.problems import CardFileError, Item, Skipped, attempt
from takusen.cards.sheet_cards import Entry, continues, make_entry_card
from takusen.cards.type_line import read_type_line

ROWS_ABOVE_HEADER = 50
_ROWS_THAT_TELL_THE_LANGUAGE = 10_000
# How a spreadsheet is told that +1：… or 2/3 is text, and neither a formula nor a date.
_AS_TEXT = re.compile(r"""['’](?![A-Za-z])(.+)|="([^"]*)\"""", re.DOTALL)


class Row(NamedTuple):
    place: str
    cells: list[str]
    """Up to the last that is filled."""
    width: int = 0
    """With the empty ones after that."""
    fault: str = ""
    merged: frozenset[int] = frozenset()
    """The cells that are part of one that begins in an earlier row or column."""
    doubt: str = ""
    """Why an empty cell of this row may not be empty."""
    number: int = 0
    """As a spreadsheet shows it."""
    sheet: str = ""


def trimmed(cells: list[str]) -> list[str]:
    """The cells without the spaces and the marks round them, up to the last that is filled."""
    end = max((index for index, cell in enumerate(cells, 1) if cell and not cell.isspace()), default=0)
    return [text[1] or text[2] if (text := _AS_TEXT.fullmatch(cell)) else cell for cell in map(str.strip, cells[:end])]


def looks_like_a_card(row: Row) -> bool:
    """Whatever its headers are."""
    filled = list(filter(None, row.cells))
    has_type = any((line := read_type_line(cell)).types and not line.unknown for cell in filled if len(cell) < 100)
    return len(filled) > 1 and (any(map(is_rules_sentence, filled)) or (has_type and len(filled) > 2))


class _Table:
    """A header, and what the cells below it hold."""

    def __init__(self, header: Row, sample: list[Row], options: Options) -> None:
        self._header = header.cells + [""] * (header.width - len(header.cells))
        self._place, self._sheet, self._options = header.place, header.sheet, options
        self._columns = find_columns(header.cells, [row.cells for row in sample], options.columns)
        if options.english and "oracle_text" not in self._columns:
            raise CardFileError(
                f"no column of English rules text, such as oracle_text, is among: {listed(header.cells)}"
            )
        if not options.english and "text" not in self._columns:
            advice = "Name it with --column text=HEADER"
            raise CardFileError(f"no column of Japanese rules text was found among: {listed(header.cells)}. {advice}")
        self._unread = [index for index in range(len(self._header)) if index not in self._columns.values()]

    def notices(self, sample: list[Row]) -> Iterator[Skipped]:
        """A column of rules text that is not read, unless the user has chosen another."""
        for index in self._unread if "text" not in self._options.columns and not self._options.english else ():
            cells = (row.cells[index] for row in sample if index < len(row.cells))
            if any(is_rules_sentence(cell) and reads_as_rules(self._header[index], cell) for cell in cells):
                yield Skipped(
                    "notice",
                    f"the column “{self._header[index][:60]}” has rules text too, and is not read",
                    self._place,
                )

    def entry(self, row: Row) -> Entry | Skipped:
        if row.fault:
            return Skipped("malformed", row.fault, row.place)
        if len(row.cells) > len(self._header):
            reason = "the row has more cells than the header; a cell that holds the delimiter needs quotation marks"
            return Skipped("malformed", reason, row.place)
        cells = row.cells + [""] * (len(self._header) - len(row.cells))
        values = {field: cells[index] for field, index in self._columns.items()}
        shared = {field for field in ("text", "oracle_text") if self._columns.get(field) in row.merged}
        values |= dict.fromkeys(shared, "")
        lost = ""
        if not values.get("text"):
            others = {self._header[index] or f"column {index + 1}": cells[index] for index in self._unread}
            lost = text_elsewhere(others, "choose the column with --column text=HEADER") or row.doubt
        return Entry(row.place, values, lost, "text" in shared, row.number)

    def card(self, rows: list[Entry]) -> Item:
        item = attempt(rows[0].place, make_entry_card, rows, self._options.english)
        if not isinstance(item, Card):
            return item
        texts = [(row.number, text) for row in rows if not is_nothing(text := row.values.get("text", ""))]
        origin = Origin(
            place=rows[0].place,
            sheet=self._sheet,
            rows=tuple(row.number for row in rows),
            column=self._columns.get("text", 0),
            line_rows=tuple(number for number, text in texts for _ in text.split("\n")),
        )
        return structs.replace(item, origin=origin)


def _cards(header: Row, rows: Iterator[Row], options: Options) -> Iterator[Item]:
    sample = list(islice(rows, _ROWS_THAT_TELL_THE_LANGUAGE))
    table = _Table(header, sample, options)
    yield from table.notices(sample)
    card: list[Entry] = []
    for entry in chain(map(table.entry, chain(sample, rows)), [None]):
        if card and not (isinstance(entry, Entry) and continues(card, entry)):
            yield table.card(card)
            card = []
        if isinstance(entry, Entry):
            card.append(entry)
        elif entry:
            yield entry


def _under_headers(header: Row, rows: Iterable[Row], options: Options) -> Iterator[tuple[Row, Row]]:
    """Each row with its header. Sheets that are joined from several repeat theirs, or go on with another."""
    enough = max(2, min(3, known_headers(header.cells, options.columns)))
    for row in rows:
        if row.fault or any(len(cell) > 40 or "。" in cell for cell in row.cells):
            yield header, row
        elif list(map(fold, row.cells)) == list(map(fold, header.cells)):
            continue
        elif known_headers(row.cells, options.columns) >= enough:
            header = row
        else:
            yield header, row


def read_rows(rows: Iterable[Row], options: Options) -> Iterator[Item]:
    rows = (row for row in rows if row.fault or row.cells)
    top = list(islice(rows, ROWS_ABOVE_HEADER))
    if not top:
        return
    header = max(top, key=lambda row: known_headers(row.cells, options.columns))
    if not known_headers(header.cells, options.columns):
        header = max(top, key=lambda row: sum(map(bool, row.cells)))
    above, below = top[: top.index(header)], top[top.index(header) + 1 :]
    if not below:
        _Table(header, [], options)  # A row that stands alone is refused unless it is a header.
    for own, group in groupby(_under_headers(header, chain(below, rows), options), lambda pair: pair[0]):
        yield from _cards(own, (row for _, row in group), options)
    for row in above:
        if row.fault or looks_like_a_card(row):
            reason = row.fault or f"the row stands above the header in {header.place}, so it is not read"
            yield Skipped("malformed", reason, row.place)
