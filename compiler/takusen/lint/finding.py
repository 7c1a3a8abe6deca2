"""What a rule reports, and the finding that the user gets."""

from typing import Literal, NamedTuple

from msgspec import Struct

from takusen.abilities import Span

Severity = Literal["error", "warning", "info"]
Language = Literal["en", "ja"]


class Words(NamedTuple):
    """One message in both languages."""

    en: str
    ja: str

    def of(self, language: Language) -> str:
        return self.ja if language == "ja" else self.en

    def filled(self, **values: "str | Words") -> "Words":
        def fill(language: Language) -> str:
            given = {name: value.of(language) if isinstance(value, Words) else value for name, value in values.items()}
            return self.of(language).format(**given)

        return Words(fill("en"), fill("ja"))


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
    topic: str = ""
    """Tells apart the faults that one rule can find in one ability."""
    cr: str = ""
    """The rule number, where it is not the lint rule's usual one."""
    in_reminder: bool = False


class Finding(Struct, frozen=True, kw_only=True):
    """One fault on one face of one printing."""

    rule: str
    severity: Severity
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
    file: str | None = None
    line: int | None = None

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
        printing = " ".join(filter(None, (self.set, self.collector_number)))
        return f"{names} ({printing})".lstrip() if printing else names
