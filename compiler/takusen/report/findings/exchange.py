"""Findings for other programs: CSV and GitHub's workflow commands."""

import csv
import io
from collections.abc import Callable, Iterable

from takusen.lint.finding import Finding

_COLUMNS = (
    "set", "collector_number", "name", "printed_name", "face", "rule", "severity", "problem", "ability",
    "english_ability", "corrected", "consequence", "cr", "file", "line", "sheet", "row",
)  # fmt: skip
_FORMULA_STARTS = tuple("=+-@＝＋－＠\t\r\n")
_GITHUB_MESSAGE = str.maketrans({"%": "%25"})
_GITHUB_PROPERTY = _GITHUB_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def _cell(value: object, shown: Callable[[str], str]) -> str:
    """A spreadsheet would take a loyalty ability, +1：…, for a formula."""
    text = "" if value is None else "\n".join(map(shown, str(value).splitlines()))
    return f"'{text}" if text.lstrip(" \u3000").startswith(_FORMULA_STARTS) else text


def as_csv(findings: Iterable[Finding], shown: Callable[[str], str]) -> bytes:
    """With a byte order mark, without which Excel reads UTF-8 as Shift_JIS."""
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(_COLUMNS)
    writer.writerows([_cell(getattr(finding, column), shown) for column in _COLUMNS] for finding in findings)
    return sheet.getvalue().encode("utf-8-sig")


def as_github(findings: Iterable[Finding], shown: Callable[[str], str]) -> bytes:
    """One workflow command for each. `shown` puts a text on one line."""
    lines = []
    for finding in findings:
        level = "notice" if finding.severity == "info" else finding.severity
        title = " ".join(filter(None, (finding.rule, finding.title, finding.sheet_row)))
        given = {"title": title, "file": finding.file, "line": finding.line}
        properties = (f"{key}={shown(str(value)).translate(_GITHUB_PROPERTY)}" for key, value in given.items() if value)
        message = "%0A".join(shown(line).translate(_GITHUB_MESSAGE) for line in finding.message.split("\n"))
        lines.append(f"::{level} {','.join(properties)}::{message}\n")
    return "".join(lines).encode()
