"""A sheet's rows as they are stored, cards or not."""

from pathlib import Path

from takusen.cards import delimited, workbook
from takusen.cards.card import Origin
from takusen.cards.decoding import lines_of
from takusen.cards.formats import HEAD_CHARS
from takusen.cards.options import Options
from takusen.cards.packing import unpacked, whole_of


def stored_rows(origin: Origin, options: Options) -> dict[str, dict[int, list[str]]]:
    """The cells of a card's file by sheet and row number; none where it cannot be read twice, as a pipe cannot."""
    if not (path := Path(origin.file)).is_file():
        return {}
    with path.open("rb") as file:
        for _, stream in unpacked(file, origin.file):
            if stream and origin.format == "xlsx":
                sheets = {name: rows for name, _, rows in workbook.sheets_of(whole_of(stream))}
            elif stream:
                lines = list(lines_of(stream, options.encoding))
                delimiter = delimited.delimiter_of("".join(lines)[:HEAD_CHARS], options.columns)
                sheets = {"": list(delimited.rows_of(lines, delimiter))}
    return {name: {row.number: row.cells for row in rows} for name, rows in sheets.items()}
