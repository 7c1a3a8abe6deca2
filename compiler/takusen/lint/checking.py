"""One face through the rules."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import structs

from takusen.abilities import Span
from takusen.cards import Card, Face
from takusen.cards.card import Place
from takusen.compile import compile_face
from takusen.compile.face import MAX_TEXT_LENGTH
from takusen.lint.alignment import TooLongError
from takusen.lint.finding import Finding, Fix, Language, Slip, Words
from takusen.lint.messages import message
from takusen.lint.oracle import english_reminders
from takusen.lint.pair import Pair, Reading
from takusen.lint.passage import Side
from takusen.lint.rule import Rule
from takusen.text.reminders import reminders

Outcome = Literal["faulty", "clean", "no_japanese", "no_english", "not_understood"]

_OUTDATED = Words(
    "It agrees with the English as printed; Oracle has changed since.",
    "印刷当時の英語版とは一致しています。その後オラクルが更新されました。",
)
_IN_REMINDER = Words(
    "It is in reminder text, which has no effect on the game.", "注釈文の中なので、ゲームには影響しません。"
)
_TOO_LONG = f"a text of more than {MAX_TEXT_LENGTH:,} characters is too long to check"
_ROUND = str.maketrans("（）", "()")


class Checked(NamedTuple):
    outcome: Outcome
    """`faulty` with an error or a warning. `clean` only where the whole text was understood and had English."""
    findings: list[Finding]
    refusal: str = ""
    """Why no rule ran on a face that has text. The command names such a face, and fails."""


class _Found(NamedTuple):
    rule: Rule
    slip: Slip
    ability: Span
    english_ability: Span | None
    excuse: Words | None = None
    """Why it is only `info`."""


def check_faces(places: Sequence[Place], rules: Sequence[Rule], language: Language = "en") -> list[Checked]:
    """As with `compile_faces`, it is faster to read all the Japanese before any is checked."""
    readings = [_reading(card.faces[index], card.released_at) for card, index in places]
    return [
        _checked(*place, reading, rules, language) if reading else Checked("not_understood", [], _TOO_LONG)
        for place, reading in zip(places, readings, strict=True)
    ]


def _reading(face: Face, released_at: str | None) -> Reading | None:
    longest = max(len(text or "") for text in (face.text, face.oracle_text, face.original_text))
    return Reading(_typed(face), released_at) if longest <= MAX_TEXT_LENGTH else None


def _checked(card: Card, index: int, reading: Reading, rules: Sequence[Rule], language: Language) -> Checked:
    face = card.faces[index]
    english = face.original_text if face.oracle_text is None else face.oracle_text
    if face.text is None or any(note.code == "english-text" for note in face.notes):
        # The reader gives no text for a field in English, but an empty one where it held only a reminder.
        excuse = None if face.text is None else _IN_REMINDER
        found = [one._replace(excuse=excuse) for one in _run(rules, [Pair(reading, Side(), Side(), None)])]
    else:
        try:
            found = [*_against_both(reading, english, rules), *_in_reminders(face, english, rules)]
        except TooLongError as error:
            return Checked("not_understood", [], str(error))
    found.sort(key=lambda one: one.slip.span.start)
    findings = [_finding(card, index, english, one, language) for one in found]
    return Checked("faulty" if any(one.fails for one in findings) else _outcome(reading, english), findings)


def _typed(face: Face) -> Face:
    """A sheet may have no type column. Its text is then a spell's if that is the only way to understand it."""
    if face.types or compile_face(face).status != "partial":
        return face
    spell = structs.replace(face, types=("sorcery",))
    return spell if compile_face(spell).status == "compiled" else face


def _outcome(reading: Reading, english: str | None) -> Outcome:
    if reading.face.text is None:
        return "no_japanese"
    if english is None and reading.passages:
        return "no_english"
    return "clean" if reading.is_understood else "not_understood"


def _run(rules: Sequence[Rule], pairs: list[Pair]) -> Iterator[_Found]:
    for pair in pairs:
        comparable = pair.english_text is not None and not pair.japanese.is_damaged
        for rule in rules:
            if rule.needs_english and not comparable:
                continue
            for slip in rule.check(pair):
                ability = pair.japanese.around(slip.span) or slip.span
                english = slip.english_span and pair.english.around(slip.english_span)
                yield _Found(rule, slip, ability, english, _IN_REMINDER if slip.in_reminder else None)


def _against_both(reading: Reading, english: str | None, rules: Sequence[Rule]) -> Iterator[_Found]:
    """A difference from Oracle that the English as printed does not show is the English's, not the translator's."""
    found = list(_run(rules, reading.pairs(english)))
    printed = reading.face.original_text
    if not printed or printed == english or not any(one.rule.needs_english for one in found):
        yield from found
        return
    then = list(_run(rules, reading.pairs(printed)))
    for one in found:
        stands = not one.rule.needs_english or any(_is_same(one, other) for other in then)
        yield one if stands else one._replace(excuse=_OUTDATED)


def _is_same(one: _Found, other: _Found) -> bool:
    """Old English runs its modes together, so the abilities need only overlap."""
    overlap = one.ability.start <= other.ability.end and other.ability.start <= one.ability.end
    return overlap and (one.rule, one.slip.topic) == (other.rule, other.slip.topic)


def _in_reminders(face: Face, english: str | None, rules: Sequence[Rule]) -> Iterator[_Found]:
    text = face.text or ""
    theirs = english_reminders(english or "")
    if not theirs:
        return
    ours = [Span(start + 1, end - 1) for start, end in reminders(text.translate(_ROUND)) if "。" in text[start:end]]
    if len(ours) != len(theirs):
        return
    chosen = tuple(rule for rule in rules if rule.in_reminders)
    for one, other in zip(ours, theirs, strict=True):
        for found in _reminder(text[one.start : one.end], (english or "")[other.start : other.end], chosen):
            slip = found.slip
            moved = slip._replace(
                span=_shifted(slip.span, one),
                english_span=slip.english_span and _shifted(slip.english_span, other),
                fix=slip.fix and Fix(_shifted(slip.fix.span, one), slip.fix.text),
            )
            yield _Found(found.rule, moved, one, other, _IN_REMINDER)


@lru_cache(maxsize=4_000)
def _reminder(japanese: str, english: str, rules: tuple[Rule, ...]) -> tuple[_Found, ...]:
    """A reminder is checked as a small card of its own."""
    return tuple(_run(rules, Reading(Face(text=japanese), is_reminder=True).pairs(english)))


def _shifted(span: Span, within: Span) -> Span:
    return Span(span.start + within.start, span.end + within.start)


def _finding(card: Card, index: int, english: str | None, found: _Found, language: Language) -> Finding:
    face, rule, slip = card.faces[index], found.rule, found.slip
    # A file's name need not be valid Unicode, and every output format is.
    file = card.origin.file.encode(errors="replace").decode() if card.origin.file != "standard input" else None
    line = re.match(r"lines? (\d+)", card.origin.place) if file else None
    finding = Finding(
        rule=rule.name,
        severity="info" if found.excuse else rule.severity,
        name=face.name,
        printed_name=face.printed_name,
        set=card.set,
        collector_number=card.collector_number,
        face=index,
        message="",
        problem=slip.problem.of(language),
        consequence=(found.excuse or rule.consequence).of(language),
        cr=slip.cr or rule.cr,
        span=slip.span,
        ability_span=found.ability,
        english_span=slip.english_span,
        english_ability_span=found.english_ability,
        fix=slip.fix,
        text=face.text or "",
        english=english,
        file=file or None,
        line=int(line[1]) if line else None,
    )
    return structs.replace(finding, message=message(finding, language))
