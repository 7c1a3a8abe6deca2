"""What calamine does not tell of a workbook's sheets: how far they reach before it loads them, and their errors.

It sets aside memory for every cell up to the farthest, and gives an error such as #N/A as an empty cell.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import IO
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

Cell = tuple[int, int]
"""A row and a column, from 0."""
_REFERENCE = re.compile(r"([A-Z]{1,3})(\d{1,7})")


@dataclass
class Survey:
    rows: int = 0
    columns: int = 0
    errors: dict[Cell, str] = field(default_factory=dict)
    merges: list[tuple[Cell, Cell]] | None = None
    """The first and last cell of each. Only OpenDocument's are here, since calamine has Excel's."""

    def reach(self, row: int, column: int) -> None:
        self.rows, self.columns = max(self.rows, row + 1), max(self.columns, column + 1)


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _attributes(element: Element) -> dict[str, str]:
    return {_local(name): value for name, value in element.items()}


def _elements(part: IO[bytes], *names: str) -> Iterator[Element]:
    """Those with these names, each whole, and emptied once it has been seen."""
    for _, element in iterparse(part):
        if _local(element.tag) in names:
            yield element
            element.clear()


def _excel_sheet(part: IO[bytes]) -> Survey:
    survey, row = Survey(), -1
    for cells in _elements(part, "row"):
        row, column = int(cells.get("r", row + 2)) - 1, -1
        for cell in cells:
            column += 1
            if place := _REFERENCE.fullmatch(cell.get("r", "")):
                row = int(place[2]) - 1
                column = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(place[1][::-1])) - 1
            if parts := {_local(child.tag): child.text for child in cell}:
                survey.reach(row, column)
            # A program that writes a formula need not calculate it. One that gives "" has the type str.
            if cell.get("t") == "e" or ("f" in parts and not parts.get("v") and cell.get("t") != "str"):
                survey.errors[row, column] = parts.get("v") or "#UNCALCULATED!"
    return survey


def sheet_parts(archive: ZipFile) -> dict[str, str]:
    """The member of an Excel workbook that holds each sheet, by the sheet's name."""
    links = {link.get("Id"): link.get("Target", "") for link in fromstring(archive.read("xl/_rels/workbook.xml.rels"))}
    sheets = map(_attributes, fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"))
    targets = {sheet["name"]: links[sheet["id"]] for sheet in sheets}
    return {name: target[1:] if target.startswith("/") else f"xl/{target}" for name, target in targets.items()}


def _excel(archive: ZipFile) -> dict[str, Survey]:
    surveys = {}
    for name, member in sheet_parts(archive).items():
        with archive.open(member) as part:
            surveys[name] = _excel_sheet(part)
    return surveys


def _open_document(archive: ZipFile) -> dict[str, Survey]:
    surveys, survey, row = {}, Survey(), 0
    merges: list[tuple[Cell, Cell]] = []
    with archive.open("content.xml") as part:
        for element in _elements(part, "table", "table-row"):
            if _local(element.tag) == "table":
                surveys[_attributes(element)["name"]] = replace(survey, merges=merges)
                survey, merges, row = Survey(), [], 0
                continue
            height, column = int(_attributes(element).get("number-rows-repeated", 1)), 0
            for cell in element:
                given, text = _attributes(cell), "".join(cell.itertext())
                width = int(given.get("number-columns-repeated", 1))
                if text or "value-type" in given:
                    survey.reach(row + height - 1, column + width - 1)
                if "error" in cell.attrib.values() or ("formula" in given and "value-type" not in given):
                    survey.errors[row, column] = text or "#UNCALCULATED!"
                down, across = (int(given.get(f"number-{way}-spanned", 1)) - 1 for way in ("rows", "columns"))
                if down or across:
                    merges.append(((row, column), (row + down, column + across)))
                column += width
            row += height
    return surveys


def surveys_of(archive: ZipFile) -> dict[str, Survey]:
    """By the name of the sheet."""
    return _open_document(archive) if "content.xml" in archive.namelist() else _excel(archive)
