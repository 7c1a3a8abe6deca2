"""Findings as a SARIF 2.1.0 log, with all that GitHub's code scanning requires of one."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

import msgspec

from takusen.lint.doubts import LISTINGS
from takusen.lint.finding import Finding
from takusen.lint.pages import rule_page, summary
from takusen.lint.rule import Rule
from takusen.lint.rules import RULES
from takusen.report.findings.baseline import entry

_DESCRIBED = RULES | LISTINGS
# GitHub refuses a whole log for one result without a file.
_NO_FILE = "standard-input"


def _text(text: str) -> dict[str, str]:
    """In a SARIF message {2} is a placeholder (3.11.5), and [words](place) a link (3.11.6)."""
    return {"text": text.replace("{", "{{").replace("}", "}}").replace("](", "] (")}


def _level(severity: str) -> str:
    return "note" if severity == "info" else severity


def _rule(rule: Rule) -> dict[str, Any]:
    return {
        "id": rule.name,
        "shortDescription": _text(summary(rule)),
        "fullDescription": _text(f"{summary(rule)} {rule.consequence.en} (CR {rule.cr})"),
        "help": {"text": rule.consequence.en, "markdown": rule_page(rule)},
        "defaultConfiguration": {"level": _level(rule.severity)},
    }


def _uri(file: str | None) -> str:
    """From the current folder where it can be, since GitHub looks for the file from the root of the repository."""
    path = Path(file or _NO_FILE)
    if path.is_relative_to(Path.cwd()):
        path = path.relative_to(Path.cwd())
    return path.as_uri() if path.is_absolute() else quote(path.as_posix())


def _results(findings: Sequence[Finding]) -> Iterator[dict[str, Any]]:
    seen = Counter[tuple[str | None, str]]()
    for finding in findings:
        # The hash is of the card and not of its line, so that an alert stays the same when lines are added above it.
        digest = hashlib.sha256(msgspec.json.encode(entry(finding))).hexdigest()
        seen[finding.file, digest] += 1
        place = {"artifactLocation": {"uri": _uri(finding.file)}, "region": {"startLine": finding.line or 1}}
        card = {"name": finding.name, "fullyQualifiedName": finding.title}
        yield {
            "ruleId": finding.rule,
            "ruleIndex": list(_DESCRIBED).index(finding.rule),
            "level": _level(finding.severity),
            "message": _text(": ".join(filter(None, (finding.sheet_row, finding.title, finding.message)))),
            "locations": [{"physicalLocation": place, "logicalLocations": [card]}],
            "partialFingerprints": {
                "primaryLocationLineHash": f"{digest[:16]}:{seen[finding.file, digest]}",
                "card/v1": digest,
            },
        }


def sarif_log(findings: Sequence[Finding]) -> dict[str, Any]:
    driver = {"name": "takusen", "version": version("takusen"), "rules": [_rule(rule) for rule in _DESCRIBED.values()]}
    run = {"tool": {"driver": driver}, "results": list(_results(findings))}
    return {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}
