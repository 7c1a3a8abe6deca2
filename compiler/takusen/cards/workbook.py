"""Excel and OpenDocument workbooks, as the rows of their visible sheets."""

import io
import unicodedata
from collections.abc import Iterator

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from takusen.cards import sheet
from takusen.cards.columns import known_headers
from takusen.cards.options import Options
from takusen.cards.problems import MAX_CELLS, CardFileError, Item, Skipped

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return unicodedata.normalize("NFC", str(cell)).replace("\r\n", "\n").strip()


def _rows(table: CalamineSheet) -> list[sheet.Row]:
    last_row, last_column = table.end or (0, 0)
    if last_row * last_column > MAX_CELLS:
        raise CardFileError(f"sheet {table.name} spans more than {MAX_CELLS:,} cells; is there a stray one far out?")
    rows = enumerate(table.to_python(skip_empty_area=False), 1)
    return [sheet.Row(f"{table.name} row {number}", list(map(_text, cells))) for number, cells in rows]


def _sheets(data: bytes) -> dict[str, list[sheet.Row]]:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return {
            about.name: _rows(book.get_sheet_by_name(about.name))
            for about in book.sheets_metadata
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible
        }
    except CalamineError as error:
        raise CardFileError(f"the workbook cannot be opened: {error}") from None


def read(data: bytes, options: Options) -> Iterator[Item]:
    sheets = _sheets(data)
    # Beside sheets of cards, one with no row of headers is a cover or a page of notes.
    tables = [
        name
        for name, rows in sheets.items()
        if any(known_headers(row.cells, options.columns) > 1 for row in rows[:100])
    ]
    for name in tables or sheets:
        try:
            yield from sheet.read_rows(sheets[name], options)
        except CardFileError as error:
            yield Skipped("malformed", str(error), f"sheet {name}")
