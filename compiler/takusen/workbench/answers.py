"""All that the page shows of one face."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct, structs

from takusen import abilities as a
from takusen.cards.card import Face, Place
from takusen.compile import trace_face
from takusen.compile.untyped import with_likely_type
from takusen.english import render
from takusen.language import Language, translated
from takusen.lint.checking import check_faces
from takusen.lint.finding import Finding, Fix, Outcome, Verdict
from takusen.lint.fixing import fixed
from takusen.lint.rule import Rule
from takusen.workbench.reading import Part, reading_of

_SENTENCE = re.compile("[^。\n]+。?")


class Remark(Struct, frozen=True):
    """A finding of the linter, or a diagnostic of the parser."""

    rule: str
    severity: str
    """A finding's, or `doubt` for what a person must still read."""
    problem: str
    span: a.Span
    english_span: a.Span | None = None
    consequence: str = ""
    fixes: tuple[Fix, ...] = ()
    """One that is certain, or several that differ in meaning."""


class Standing(Struct, frozen=True):
    outcome: Outcome
    corrected: str | None
    """The text with every certain correction made, where there is any."""
    corrected_outcome: Outcome


class Answer(Struct, frozen=True):
    standing: Standing
    remarks: list[Remark]
    reading: list[Part]
    rendering: str


def _standing(place: Place, verdict: Verdict, rules: Sequence[Rule]) -> Standing:
    text, fixes, after = fixed(place, verdict, rules)
    return Standing(verdict.outcome, text if fixes else None, after.outcome)


def standing(place: Place, rules: Sequence[Rule]) -> Standing:
    return _standing(place, check_faces([place], rules)[0], rules)


def _remark(finding: Finding, english: str | None, severity: str) -> Remark:
    # A finding may count in the English as printed, which the page does not show.
    theirs = finding.english_span if finding.english == english else None
    fixes = (finding.fix,) if finding.fix else finding.choices
    consequence = f"{finding.consequence} (CR {finding.cr})" if severity != "doubt" else ""
    return Remark(finding.rule, severity, finding.problem, finding.span, theirs, consequence, fixes)


def _diagnostics(text: str, compiled: a.CompiledFace, verdict: Verdict, language: Language) -> Iterator[Remark]:
    """Those that no finding explains better."""
    mended = [one.span for one in verdict.findings if one.fix or one.choices]
    sentences = [a.Span(*found.span()) for found in _SENTENCE.finditer(text)]
    explained = [sentence for sentence in sentences if any(map(sentence.covers, mended))]
    rules = {finding.rule for finding in verdict.findings}
    for note in compiled.diagnostics:
        if note.code not in rules and not any(span.covers(note.span) for span in explained):
            yield Remark(note.code, "doubt", translated(note.message).of(language), note.span)


def english_shown(face: Face) -> str | None:
    return face.original_text if face.oracle_text is None else face.oracle_text


def answer(place: Place, rules: Sequence[Rule], language: Language) -> Answer:
    (verdict,) = check_faces([place], rules, language, with_doubts=True)
    face = with_likely_type(place[0].faces[place[1]])
    run, english, nowhere = trace_face(face), english_shown(face), a.Span(0, 0)
    refusal = [("unchecked", verdict.refusal)] if verdict.refusal else []
    notes = [*refusal, *map(structs.astuple, face.notes)]
    remarks = [
        *(_remark(finding, english, finding.severity) for finding in verdict.findings),
        *_diagnostics(face.text or "", run.face, verdict, language),
        *(_remark(doubt, english, "doubt") for doubt in verdict.doubts if doubt.rule == "unverified"),
        *(Remark(code, "info", translated(message).of(language), nowhere) for code, message in notes),
    ]
    return Answer(_standing(place, verdict, rules), remarks, reading_of(run, face), render(run.face.abilities, face))
