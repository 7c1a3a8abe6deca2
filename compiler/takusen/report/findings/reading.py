"""Findings as lines for people to read: in full, as counts, and as suggested wordings."""

import difflib
import shutil
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from rich.cells import set_cell_size

from takusen.abilities import Span
from takusen.lint.finding import Finding, Language
from takusen.lint.messages import ALSO_IN, IN_PLAY, JAPANESE, SUGGESTED, english_label
from takusen.report.excerpt import excerpt
from takusen.report.findings.printings import shared

_LABEL_WIDTH = 13


def _labelled(label: str, lines: Iterable[str]) -> Iterator[str]:
    for number, line in enumerate(lines):
        yield set_cell_size("" if number else f"  {label}", _LABEL_WIDTH) + line


def finding_lines(findings: Iterable[Finding], language: Language, shown: Callable[[str], str]) -> Iterator[str]:
    """Each finding with carets under its evidence. `shown` spells one character for the terminal."""
    width = max(shutil.get_terminal_size((120, 24)).columns - _LABEL_WIDTH, 20)

    def evidence(text: str, span: Span, ability: Span | None) -> Iterable[str]:
        """Where words are missing there is nothing to point at, and the whole ability or text is shown."""
        if span != ability:
            return excerpt(text, span, width, shown)
        return (text[span.start : span.end] or text).splitlines()

    for group in shared(findings):
        finding = group.first
        yield ": ".join(filter(None, (finding.place, finding.title, f"{finding.severity}[{finding.rule}]")))
        yield f"  {' '.join(finding.problem.split())}"
        yield from _labelled(JAPANESE.of(language), evidence(finding.text, finding.span, finding.ability_span))
        if finding.english and finding.english_span:
            lines = evidence(finding.english, finding.english_span, finding.english_ability_span)
            yield from _labelled(english_label(finding).of(language), lines)
        yield from _labelled(IN_PLAY.of(language), [f"{finding.consequence} (CR {finding.cr})"])
        yield from _labelled(SUGGESTED.of(language), (finding.corrected or "").splitlines())
        yield from _labelled(ALSO_IN.of(language), filter(None, [group.other_printings]))
        yield ""


def statistics(findings: Iterable[Finding]) -> list[dict[str, str | int]]:
    counts = Counter((finding.rule, finding.severity) for finding in findings)
    ranked = sorted(counts.items(), key=lambda item: (item[0][1] == "info", -item[1], item[0]))
    return [{"rule": rule, "severity": severity, "count": count} for (rule, severity), count in ranked]


def statistics_lines(findings: Iterable[Finding]) -> Iterator[str]:
    return (f"{row['count']:>6}  {row['severity']:<8} {row['rule']}" for row in statistics(findings))


def diff_lines(findings: Iterable[Finding]) -> Iterator[str]:
    """A unified diff of each face's text, with the corrections of its errors and warnings made."""
    for (name, text), listed in groupby(findings, lambda finding: (finding.title, finding.text)):
        group = list(listed)
        title = ": ".join(filter(None, (group[0].sheet_row, name)))
        fixes = {finding.fix for finding in group if finding.fix and finding.fails}
        corrected, free = text, len(text)
        for fix in sorted(fixes, key=lambda fix: (fix.span.start, fix.span.end, fix.text), reverse=True):
            if fix.span.end <= free:
                corrected, free = fix.applied(corrected), fix.span.start
        yield from difflib.unified_diff(text.splitlines(), corrected.splitlines(), title, title, lineterm="")
