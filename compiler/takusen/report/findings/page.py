"""Findings as one review page that loads nothing else."""

from collections import Counter
from collections.abc import Sequence

from takusen.lint.doubts import LISTINGS
from takusen.lint.finding import Finding, Language, Words
from takusen.lint.messages import ALSO_IN, AS_PRINTED, ENGLISH, JAPANESE, SUGGESTED
from takusen.report.findings.printings import shared
from takusen.report.findings.summary import Summary
from takusen.report.pages import templates

_LABELS = {
    "title": Words("Translation review", "翻訳の検査結果"),
    "rule": Words("Rule", "ルール"),
    "set": Words("Set", "セット"),
    "severity": Words("Severity", "重大度"),
    "search": Words("Search", "検索"),
    "all": Words("All", "すべて"),
    "failing": Words("Errors and warnings", "エラーと警告"),
    "shown": Words("shown", "件を表示"),
    "nothing": Words("No findings.", "指摘はありません。"),
    "japanese": JAPANESE,
    "english": ENGLISH,
    "printed": AS_PRINTED,
    "also": ALSO_IN,
    "to_read": Words("Still to be read", "要確認"),
    "suggested": SUGGESTED,
}


def as_html(findings: Sequence[Finding], summary: Summary, language: Language) -> bytes:
    environment = templates("takusen.report.findings", ".")
    page = environment.get_template("page.html.jinja").render(
        groups=shared(findings),
        summary=summary.lines(language),
        language=language,
        label={name: words.of(language) for name, words in _LABELS.items()},
        rules=sorted(Counter(finding.rule for finding in findings).items()),
        sets=sorted(Counter(finding.set for finding in findings if finding.set).items()),
        listings=LISTINGS,
        any_fails=any(finding.fails for finding in findings),
    )
    return page.encode()
