"""Findings for other programs: CSV, SARIF and GitHub's workflow commands."""

import csv
import hashlib
import io
from collections.abc import Callable, Iterable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

import msgspec

from takusen.lint.finding import Finding
from takusen.lint.pages import rule_page, summary
from takusen.lint.rules import RULES
from takusen.report.findings.baseline import entry

_COLUMNS = (
    "set", "collector_number", "name", "printed_name", "face", "rule", "severity", "problem", "ability",
    "english_ability", "corrected", "consequence", "cr", "file", "line",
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
        given = {"title": f"{finding.rule} {finding.title}".rstrip(), "file": finding.file, "line": finding.line}
        properties = (f"{key}={shown(str(value)).translate(_GITHUB_PROPERTY)}" for key, value in given.items() if value)
        message = "%0A".join(shown(line).translate(_GITHUB_MESSAGE) for line in finding.message.split("\n"))
        lines.append(f"::{level} {','.join(properties)}::{message}\n")
    return "".join(lines).encode()


def _level(severity: str) -> str:
    return "note" if severity == "info" else severity


def _location(finding: Finding) -> dict[str, Any]:
    location: dict[str, Any] = {"logicalLocations": [{"name": finding.name, "fullyQualifiedName": finding.title}]}
    if finding.file:
        path = Path(finding.file)
        uri = path.as_uri() if path.is_absolute() else quote(path.as_posix())
        location["physicalLocation"] = {"artifactLocation": {"uri": uri}, "region": {"startLine": finding.line or 1}}
    return location


def sarif_log(findings: Sequence[Finding]) -> dict[str, Any]:
    rules = [
        {
            "id": rule.name,
            "shortDescription": {"text": summary(rule)},
            "help": {"text": rule.consequence.en, "markdown": rule_page(rule)},
            "defaultConfiguration": {"level": rule.severity},
        }
        for rule in RULES.values()
    ]
    results = [
        {
            "ruleId": finding.rule,
            "ruleIndex": list(RULES).index(finding.rule),
            "level": _level(finding.severity),
            "message": {"text": _sarif_text(": ".join(filter(None, (finding.title, finding.message))))},
            "locations": [_location(finding)],
            "partialFingerprints": {"card/v1": hashlib.sha256(msgspec.json.encode(entry(finding))).hexdigest()},
        }
        for finding in findings
    ]
    driver = {"name": "takusen", "version": version("takusen"), "rules": rules}
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return {"$schema": schema, "version": "2.1.0", "runs": [{"tool": {"driver": driver}, "results": results}]}


def _sarif_text(text: str) -> str:
    """In a SARIF message {2} is a placeholder (3.11.5), and [words](place) a link (3.11.6)."""
    return text.replace("{", "{{").replace("}", "}}").replace("](", "] (")
