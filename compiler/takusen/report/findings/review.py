"""The review workbook: the translator's own rows, each with its verdict, its findings and the corrected text."""

import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet
from rich.cells import cell_len

from takusen.cards import Card
from takusen.cards.card import Origin
from takusen.cards.options import Options
from takusen.cards.stored_rows import stored_rows
from takusen.lint.finding import Finding, Language, Verdict, Words
from takusen.lint.fixing import fixed
from takusen.lint.messages import OUTCOMES
from takusen.lint.rule import Rule
from takusen.report.controls import printable_lines

_ADDED = (Words("Verdict", "判定"), Words("Findings", "指摘"), Words("Corrected", "修正後"))
_OWN = (
    Words("Place", "場所"),
    Words("Set", "セット"),
    Words("Name", "英語名"),
    Words("Japanese name", "日本語名"),
    Words("Japanese text", "日本語テキスト"),
    Words("English text", "英語テキスト"),
)
_COLOURS = {"clean": "D5EFDC", "faulty": "F9D5D3"}
_TO_READ = "FCF0C8"
_LONGEST_CELL = 32_767
_WIDEST = 60

_Grid = dict[int, list[str]]
"""Cells, by the number of their row."""


class _Remark(NamedTuple):
    outcome: str
    findings: list[Finding]
    corrected: str


def _by_row(origin: Origin, outcome: str, findings: list[Finding], old: str, new: str) -> Iterator[tuple[int, _Remark]]:
    """A card that has a row for each ability has its corrections so too, while they keep to their lines."""
    old_lines, lines = old.split("\n"), new.split("\n")
    rows = origin.line_rows if len(lines) == len(origin.line_rows) else origin.rows[:1] * len(lines)
    for row in origin.rows:
        own = [index for index, at in enumerate(rows) if at == row]
        changed = len(lines) != len(old_lines) or any(lines[index] != old_lines[index] for index in own)
        corrected = "\n".join(lines[index] for index in own) if changed else ""
        yield row, _Remark(outcome, [finding for finding in findings if finding.row == row], corrected)


def _write(sheet: Worksheet, row: int, column: int, text: str) -> None:
    """As text, though it begin with = as a formula does."""
    if text:
        cell = sheet.cell(row, column, re.sub("[\ufffe\uffff]", "\ufffd", printable_lines(text))[:_LONGEST_CELL])
        cell.data_type, cell.alignment = "s", Alignment(wrap_text=True, vertical="top")


def _fill(sheet: Worksheet, grid: _Grid, remarks: dict[int, _Remark], language: Language) -> None:
    width = max(map(len, grid.values()), default=0)
    header = max((row for row in grid if row < min(remarks, default=0)), default=None)
    added = {header: [words.of(language) for words in _ADDED]} if header else {}
    for row, (outcome, findings, corrected) in remarks.items():
        listed = "\n".join(f"[{finding.rule}] {finding.problem}" for finding in findings)
        added[row] = [OUTCOMES[outcome].of(language), listed, corrected]
        sheet.cell(row, width + 1).fill = PatternFill("solid", fgColor=_COLOURS.get(outcome, _TO_READ))
    widths = defaultdict[int, int](int)
    for row in sorted(grid.keys() | added.keys()):
        own = grid.get(row, [])
        for column, text in enumerate([*own, *[""] * (width - len(own)), *added.get(row, ())], 1):
            _write(sheet, row, column, text)
            widths[column] = max(widths[column], cell_len(text[:_WIDEST]) if row in added else 0)
    for column, widest in widths.items():
        sheet.column_dimensions[get_column_letter(column)].width = min(max(widest, 8), _WIDEST) + 2
    if header:
        for column in range(1, width + len(_ADDED) + 1):
            sheet.cell(header, column).font = Font(bold=True)
        sheet.freeze_panes = f"A{header + 1}"
        sheet.auto_filter.ref = f"A{header}:{get_column_letter(width + len(_ADDED))}{max(remarks)}"


def _title(file: str, sheet: str) -> str:
    """Excel allows 31 characters, and openpyxl numbers a title that is taken."""
    return sheet or re.sub(r"[\\/*?:\[\]'\x00-\x1f\ud800-\udfff]", "_", Path(file).stem)[:28] or "cards"


def as_workbook(
    cards: Iterable[Card],
    verdicts: Iterable[Verdict],
    findings: Iterable[Finding],
    rules: Sequence[Rule],
    options: Options,
    language: Language,
) -> bytes:
    """`verdicts` has one for each face, and `findings` those of theirs that are to be shown.

    Cards that do not come from a sheet that can be read again get rows made of their fields.
    """
    shown, stored = set(map(id, findings)), dict[str, dict[str, _Grid]]()
    grids: dict[tuple[str, str], _Grid] = {}
    remarks = defaultdict[tuple[str, str], dict[int, _Remark]](dict)
    places = ((card, index) for card in cards for index in range(len(card.faces)))
    for (card, index), verdict in zip(places, verdicts, strict=True):
        origin, face = card.origin, card.faces[index]
        own = [finding for finding in (*verdict.findings, *verdict.doubts) if id(finding) in shown]
        old, new = face.text or "", fixed((card, index), verdict, rules).text or ""
        if origin.rows and origin.file not in stored:
            stored[origin.file] = stored_rows(origin, options)
        if grid := stored.get(origin.file, {}).get(origin.sheet):
            grids[origin.file, origin.sheet] = grid
            remarks[origin.file, origin.sheet].update(_by_row(origin, verdict.outcome, own, old, new))
        else:
            grid = grids.setdefault((origin.file, ""), {1: [words.of(language) for words in _OWN]})
            printing = " ".join(filter(None, (card.set, card.collector_number)))
            grid[len(grid) + 1] = [origin.place, printing, face.name, face.printed_name, old, face.oracle_text or ""]
            remarks[origin.file, ""][len(grid)] = _Remark(verdict.outcome, own, new if new != old else "")
    book = Workbook()
    for key, grid in grids.items():
        _fill(book.create_sheet(_title(*key)), grid, remarks[key], language)
    if grids:
        book.remove(book.worksheets[0])
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()
