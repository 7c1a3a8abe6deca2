"""Excel and OpenDocument workbooks, sheet by sheet."""

import io
import unicodedata
import zlib
from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from takusen.cards import sheet
from takusen.cards.columns import known_headers
from takusen.cards.options import Options
from takusen.cards.problems import MAX_CELLS, MAX_WORKBOOK_BYTES, CardFileError, Item, Skipped
from takusen.cards.workbook_survey import Survey, surveys_of

_ZIP = b"PK\x03\x04"
SIGNATURES = (_ZIP, b"\xd0\xcf\x11\xe0")
_DAMAGE = (CalamineError, BadZipFile, ParseError, zlib.error, LookupError, ValueError, EOFError, RuntimeError)
_XLS_DOUBT = "in an xls file an error cannot be told from an empty cell; save it as xlsx, or put - for no rules"


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return unicodedata.normalize("NFC", str(cell)).replace("\r\n", "\n")


def _check_reach(name: str, rows: int, columns: int) -> None:
    if rows * columns > MAX_CELLS:
        raise CardFileError(f"sheet {name} spans more than {MAX_CELLS:,} cells; is there a stray one far out?")


def _surveys(data: bytes) -> dict[str, Survey]:
    if not data.startswith(_ZIP):
        return {}
    with ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.bin" in archive.namelist():
            raise CardFileError("xlsb workbooks are not read; save it as xlsx")
        if sum(part.file_size for part in archive.infolist() if part.filename.endswith(".xml")) > MAX_WORKBOOK_BYTES:
            raise CardFileError(f"unpacked, the workbook is larger than the limit of {MAX_WORKBOOK_BYTES // 10**6} MB")
        surveys = surveys_of(archive)
    for name, survey in surveys.items():
        _check_reach(name, survey.rows, survey.columns)
    return surveys


def _rows(book: CalamineWorkbook, name: str, survey: Survey | None) -> list[sheet.Row]:
    """A cell that is merged downwards has its value in each of its rows."""
    merges = survey.merges if survey else None
    table = book.get_sheet_by_name(name, load_merged_cells=merges is None)
    if table.start is None or table.end is None:
        return []
    _check_reach(table.name, table.end[0] + 1, table.end[1] + 1)
    filled: defaultdict[int, dict[int, str]] = defaultdict(dict)
    for row, cells in enumerate(table.iter_rows()):
        if cells.count("") < len(cells):
            filled[row] = {column: _text(cell) for column, cell in enumerate(cells, table.start[1]) if cell != ""}
    for (row, column), error in survey.errors.items() if survey else ():
        filled[row][column] = error
    merged: defaultdict[int, set[int]] = defaultdict(set)
    for (top, left), (bottom, right) in table.merged_cell_ranges if merges is None else merges:
        if value := filled.get(top, {}).get(left):
            for row in filter(filled.__contains__, range(top, min(bottom, table.end[0]) + 1)):
                filled[row][left] = value
                merged[row].update(range(left + (row == top), min(right, table.end[1]) + 1))
    return [
        sheet.Row(
            f"{table.name} row {row + 1}",
            sheet.trimmed([cells.get(column, "") for column in range(max(cells) + 1)]),
            width=max(table.end[1] + 1, survey.columns if survey else 0),
            merged=frozenset(merged.get(row, ())),
            doubt="" if survey else _XLS_DOUBT,
            number=row + 1,
            sheet=table.name,
        )
        for row, cells in sorted(filled.items())
    ]


def sheets_of(data: bytes) -> list[tuple[str, bool, list[sheet.Row]]]:
    """The name of each that is not empty, whether it is visible, and its rows."""
    try:
        surveys = _surveys(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return [
            (about.name, about.visible == SheetVisibleEnum.Visible, rows)
            for about in book.sheets_metadata
            if about.typ == SheetTypeEnum.WorkSheet and (rows := _rows(book, about.name, surveys.get(about.name)))
        ]
    except CardFileError:
        raise
    except _DAMAGE as error:
        raise CardFileError(f"the workbook cannot be opened: {error}") from None


def read(data: bytes, options: Options) -> Iterator[Item]:
    sheets = sheets_of(data)
    for name, visible, rows in sheets:
        place = f"sheet {name}"
        has_header = any(known_headers(row.cells, options.columns) > 1 for row in rows[: sheet.ROWS_ABOVE_HEADER])
        if len(sheets) > 1 and not has_header and not any(map(sheet.looks_like_a_card, rows)):
            yield Skipped("notice", "it has no header and no row like a card, so it is not read", place)
        elif not visible:
            yield Skipped("malformed", "it is hidden, so its cards are not read; show it or delete it", place)
        else:
            try:
                yield from sheet.read_rows(rows, options)
            except CardFileError as error:
                yield Skipped("malformed", str(error), place)
