"""One face through the rules."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec import structs

from takusen.abilities import CompiledFace, Span
from takusen.cards import Card, Face
from takusen.cards.card import Place
from takusen.compile import compile_face, compile_faces
from takusen.compile.face import MAX_TEXT_LENGTH
from takusen.lint import errata
from takusen.lint.alignment import TooLongError
from takusen.lint.doubts import LISTINGS, doubts
from takusen.lint.finding import EnglishSource, Finding, Fix, Language, Outcome, Slip, Verdict, Words
from takusen.lint.messages import message
from takusen.lint.mistranslations import Mistranslation
from takusen.lint.oracle import english_reminders
from takusen.lint.pair import Pair, pairs
from takusen.lint.reading import Reading, read_ahead, with_keywords_unread
from takusen.lint.rule import Rule
from takusen.text.reminders import reminders

_IN_REMINDER = Words(
    "It is in reminder text, which has no effect on the game.", "注釈文の中なので、ゲームには影響しません。"
)
_TOO_LONG = f"a text of more than {MAX_TEXT_LENGTH:,} characters is too long to check"
_ROUND = str.maketrans("（）", "()")


class _Found(NamedTuple):
    rule: Rule
    slip: Slip
    ability: Span
    english_ability: Span | None
    english: str | None
    """The text in which the English spans count."""
    excuse: Words | None = None
    """Why it is only `info`."""


def check_faces(
    places: Sequence[Place], rules: Sequence[Rule], language: Language = "en", *, with_doubts: bool = False
) -> list[Verdict]:
    """As with `compile_faces`, it is faster to take all the faces through one stage before the next."""
    compiled = compile_faces([card.faces[index] for card, index in places])
    checks = [_Check(card, index, one, language) for (card, index), one in zip(places, compiled, strict=True)]
    read_ahead([check.reading for check in checks if not check.is_too_long])
    return [check.verdict(rules, with_doubts=with_doubts) for check in checks]


def refused(place: Place, reason: str) -> Verdict:
    """The verdict on a face that could not be checked at all."""
    return _verdict(place, "not_understood", refusal=reason)


def _verdict(place: Place, outcome: Outcome, refusal: str = "") -> Verdict:
    card, index = place
    face = card.faces[index]
    return Verdict(face.name, face.printed_name, card.set, card.collector_number, index, outcome, refusal=refusal)


class _Check:
    def __init__(self, card: Card, index: int, compiled: CompiledFace, language: Language) -> None:
        self.card, self.index, self.language = card, index, language
        self.face = card.faces[index]
        self.reading = Reading(*_typed(*with_keywords_unread(self.face, compiled)), card)

    @cached_property
    def printed(self) -> str | None:
        return errata.as_printed(self.reading)

    @cached_property
    def english(self) -> str | None:
        return self.printed if self.face.oracle_text is None else self.face.oracle_text

    @property
    def is_too_long(self) -> bool:
        face = self.face
        return max(len(text or "") for text in (face.text, face.oracle_text, face.original_text)) > MAX_TEXT_LENGTH

    def verdict(self, rules: Sequence[Rule], *, with_doubts: bool) -> Verdict:
        place = self.card, self.index
        if self.is_too_long:
            return refused(place, _TOO_LONG)
        try:
            found = sorted(self._found(rules), key=lambda one: one.slip.span.start)
            findings = tuple(self._finding(self._with_sound_fix(one, found)) for one in found)
            outcome = "faulty" if any(one.fails for one in findings) else self._outcome()
            unsettled = tuple(self._doubts(outcome)) if with_doubts else ()
        except TooLongError as error:
            return refused(place, str(error))
        verified = next((text for text in (self.english, self.printed) if self.reading.verifies(text)), self.english)
        return structs.replace(
            _verdict(place, outcome), english_source=self._source(verified), findings=findings, doubts=unsettled
        )

    def _found(self, rules: Sequence[Rule]) -> list[_Found]:
        face = self.face
        if face.text is None or any(note.code == "english-text" for note in face.notes):
            # The reader gives no text for a field in English, but an empty one where it held only a reminder.
            excuse = None if face.text is None else _IN_REMINDER
            found = list(_run(rules, [Pair.empty(self.reading)]))
            return [one._replace(excuse=excuse, english=self.english) for one in found]
        found = list(self._against_both(rules))
        # 壊す is 破壊する in other words, and not a verb that is missing. What else differs shows once it is corrected.
        loose = [one.slip.span for one in found if one.rule.name == "everyday-wording" and not one.slip.excuse]
        own = (one for one in found if not (one.rule.needs_english and any(map(one.slip.span.covers, loose))))
        return [*own, *_in_reminders(face, self.english, rules)]

    def _against_both(self, rules: Sequence[Rule]) -> Iterator[_Found]:
        """A difference is the translator's only if Oracle and the English as printed both show it."""
        today = pairs(self.reading, self.english)
        found = list(_run(rules, today))
        if self.printed is None:
            for one in found:
                doubtful = one.rule.needs_english and not one.excuse and errata.may_be_erratum(self.card, one.slip)
                yield one._replace(excuse=errata.PERHAPS_OUTDATED) if doubtful else one
            return
        if self.printed == self.english or (self.reading.verifies(self.english) and not found):
            yield from found
            return
        then = pairs(self.reading, self.printed)
        earlier = list(_run([rule for rule in rules if rule.needs_english], then))
        for one in found:
            stands = not one.rule.needs_english or _is_among(one, earlier) or _is_borne_out(one, then)
            yield one if stands else one._replace(excuse=errata.OUTDATED)
        # Where Oracle has been reworded, a fault may stand out only beside the old English.
        for one in earlier:
            if not any(_overlap(one.ability, other.ability) for other in found) and _is_borne_out(one, today):
                yield one

    def _outcome(self) -> Outcome:
        reading = self.reading
        if self.face.text is None:
            return "no_japanese"
        if self.english is None and reading.compiled.abilities:
            return "no_english"
        if reading.compiled.status != "compiled":
            return "not_understood"
        return "clean" if reading.verifies(self.english or "") or reading.verifies(self.printed) else "unverified"

    def _doubts(self, outcome: Outcome) -> Iterator[Finding]:
        if outcome != "clean" and outcome != "faulty":
            for name, pair, slip in doubts(self.reading, self.english, self.printed, outcome):
                yield self._finding(_placed(LISTINGS[name], pair, slip)._replace(english=self.english))

    def _with_sound_fix(self, found: _Found, all_found: list[_Found]) -> _Found:
        """A correction is offered only if it removes the fault and brings no other."""
        fix = found.slip.fix
        if fix is None or found.excuse is _IN_REMINDER:
            return found
        after = list(_run([found.rule], pairs(self.reading.corrected(fix), found.english)))
        is_sound = len(after) < sum(one.rule is found.rule and one.excuse is not _IN_REMINDER for one in all_found)
        return found if is_sound else found._replace(slip=found.slip._replace(fix=None))

    def _source(self, english: str | None) -> EnglishSource | None:
        return None if english is None else "oracle" if english == self.face.oracle_text else "printed"

    def _finding(self, found: _Found) -> Finding:
        card, face, language, rule, slip = self.card, self.face, self.language, found.rule, found.slip
        # A file's name need not be valid Unicode, and every output format is.
        file = card.origin.file.encode(errors="replace").decode() if card.origin.file != "standard input" else None
        finding = Finding(
            rule=rule.name,
            severity="info" if found.excuse else rule.severity,
            kind=slip.kind or rule.kind,
            name=face.name,
            printed_name=face.printed_name,
            set=card.set,
            collector_number=card.collector_number,
            face=self.index,
            message="",
            problem=slip.problem.of(language),
            consequence=(found.excuse or slip.consequence or rule.consequence).of(language),
            cr=slip.cr or rule.cr,
            span=slip.span,
            ability_span=found.ability,
            english_span=slip.english_span,
            english_ability_span=found.english_ability,
            fix=slip.fix,
            text=face.text or "",
            english=found.english,
            english_source=self._source(found.english),
            file=file or None,
            line=card.origin.line if file else None,
            sheet=card.origin.sheet or None,
            row=card.origin.row_at(face.text or "", slip.span.start),
            choices=slip.choices,
        )
        return structs.replace(finding, message=message(finding, language))


def _typed(face: Face, compiled: CompiledFace) -> tuple[Face, CompiledFace]:
    """A sheet may have no type column. Its text is then a spell's if that is the only way to understand it."""
    if not face.types and compiled.status == "partial":
        spell = structs.replace(face, types=("sorcery",))
        if (as_spell := compile_face(spell)).status == "compiled":
            return spell, as_spell
    return face, compiled


def _run(rules: Sequence[Rule], of_face: list[Pair]) -> Iterator[_Found]:
    for pair in of_face:
        comparable = pair.english_text is not None and not pair.japanese.is_damaged and not pair.is_settled
        for rule in rules:
            if comparable or not rule.needs_english:
                yield from (_placed(rule, pair, slip) for slip in rule.check(pair))


def _placed(rule: Rule, pair: Pair, slip: Slip) -> _Found:
    ability = pair.japanese.around(slip.span) or slip.span
    english = slip.english_span and pair.english.around(slip.english_span)
    return _Found(rule, slip, ability, english, pair.english_text, _IN_REMINDER if slip.in_reminder else slip.excuse)


def _overlap(one: Span, other: Span) -> bool:
    """Old English runs its modes together, so abilities need only overlap to be the same."""
    return one.start <= other.end and other.start <= one.end


def _is_among(one: _Found, others: list[_Found]) -> bool:
    alike = (other for other in others if (one.rule, one.slip.kind) == (other.rule, other.slip.kind))
    return one.slip.fault is None and any(_overlap(one.ability, other.ability) for other in alike)


def _is_borne_out(one: _Found, others: list[Pair]) -> bool:
    fault = one.slip.fault
    if not isinstance(fault, Mistranslation):
        return False
    return any(pair.holds(one.ability) and pair.bears_out(fault) for pair in others)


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
            yield _Found(found.rule, moved, one, other, english, _IN_REMINDER)


@lru_cache(maxsize=1_000)
def _reminder(japanese: str, english: str, rules: tuple[Rule, ...]) -> tuple[_Found, ...]:
    """A reminder is checked as a small card of its own."""
    return tuple(_run(rules, pairs(Reading(Face(text=japanese), None), english)))


def _shifted(span: Span, within: Span) -> Span:
    return Span(span.start + within.start, span.end + within.start)
