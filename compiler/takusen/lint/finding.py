"""What a rule reports, and the finding that the user gets."""

from typing import Literal, NamedTuple

from msgspec import Struct

from takusen.abilities import Span
from takusen.language import Language as Language
from takusen.language import Words as Words

Severity = Literal["error", "warning", "info"]
Outcome = Literal["clean", "faulty", "unverified", "not_understood", "no_english", "no_japanese"]
EnglishSource = Literal["oracle", "printed"]
Kind = Literal[
    "amount", "bound", "choice", "color", "condition", "counter", "duration", "keyword", "limit", "number", "order",
    "player", "qualifier", "reference", "subtype", "symbol", "target", "timing", "type", "value", "verb", "zone",
    "ability", "connective", "name", "form",
]  # fmt: skip
"""What a finding is about. All but the last four are kinds of word, which `kinds.KINDS` describes."""


class Fix(Struct, frozen=True):
    """The corrected wording for one stretch of the Japanese as given."""

    span: Span
    text: str

    def applied(self, text: str) -> str:
        return text[: self.span.start] + self.text + text[self.span.end :]


class Slip(NamedTuple):
    """One fault, as a rule sees it. Spans count in the texts as given."""

    problem: Words
    span: Span
    english_span: Span | None = None
    fix: Fix | None = None
    kind: Kind | None = None
    """Where it is not the rule's usual one. So with `cr` and `consequence`."""
    cr: str = ""
    consequence: Words | None = None
    fault: object = None
    """The `Mistranslation`, by which another English text can be asked about it."""
    in_reminder: bool = False
    choices: tuple[Fix, ...] = ()
    excuse: Words | None = None
    """Why it is only `info`."""


class Finding(Struct, frozen=True, kw_only=True):
    """One fault on one face of one printing."""

    rule: str
    severity: Severity
    kind: Kind
    name: str
    printed_name: str
    set: str | None
    collector_number: str | None
    face: int
    message: str
    """The problem, the evidence in both languages, what changes in play, the rule number and any correction."""
    problem: str
    consequence: str
    cr: str
    """The number in the Comprehensive Rules."""
    span: Span
    ability_span: Span
    """The ability that holds `span`."""
    english_span: Span | None
    english_ability_span: Span | None
    fix: Fix | None
    text: str
    """The face's Japanese as given."""
    english: str | None
    english_source: EnglishSource | None
    """Whether `english` is today's Oracle text or the English as printed."""
    file: str | None = None
    line: int | None = None
    sheet: str | None = None
    row: int | None = None
    """In a workbook or a CSV file, as a spreadsheet numbers it."""
    choices: tuple[Fix, ...] = ()
    """Corrections that differ in meaning, so that only the translator can pick one."""

    @property
    def fails(self) -> bool:
        return self.severity != "info"

    @property
    def ability(self) -> str:
        return self.text[self.ability_span.start : self.ability_span.end]

    @property
    def english_ability(self) -> str:
        span = self.english_ability_span
        return self.english[span.start : span.end] if self.english and span else ""

    @property
    def corrected(self) -> str | None:
        """The ability with `fix` made."""
        return self.fix.applied(self.text[: self.ability_span.end])[self.ability_span.start :] if self.fix else None

    @property
    def title(self) -> str:
        """Which card it is: `Ash Warden / 灰の番人 (abc 12)`."""
        names = " / ".join(dict.fromkeys(filter(None, (self.name, self.printed_name))))
        return f"{names} ({self.printing})".lstrip() if self.printing else names

    @property
    def printing(self) -> str:
        return " ".join(filter(None, (self.set, self.collector_number)))

    @property
    def place(self) -> str:
        """Where the record is: `cards.jsonl:12`, or `cards.xlsx (Sheet1 row 5)`."""
        file = ":".join(str(part) for part in (self.file, self.line) if part)
        return f"{file} ({self.sheet_row})" if file and self.row else file or self.sheet_row

    @property
    def sheet_row(self) -> str:
        return f"{self.sheet or ''} row {self.row}".lstrip() if self.row else ""


class Verdict(Struct, frozen=True):
    """What the linter makes of one face of one printing."""

    name: str
    printed_name: str
    set: str | None
    collector_number: str | None
    face: int
    outcome: Outcome
    """`faulty` with an error or a warning. `clean` only where every ability was shown to say what the English says."""
    english_source: EnglishSource | None = None
    """The English that verified it, or else the one that it was compared with first."""
    findings: tuple[Finding, ...] = ()
    doubts: tuple[Finding, ...] = ()
    """Why a face that is not faulty is not clean either."""
    refusal: str = ""
    """Why no rule ran on a face that has text. The command names such a face, and fails."""
