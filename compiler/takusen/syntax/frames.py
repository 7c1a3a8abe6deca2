"""Verbs, their frames from lexicon/verbs.toml, and a clause as it gathers its arguments."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from takusen import abilities as a
from takusen.syntax import conjugation
from takusen.syntax.builders import Mismatch, named
from takusen.syntax.conjugation import Form
from takusen.syntax.drafts import Constraint, Per, Unsaid
from takusen.syntax.sorts import Sorts, sorts_of
from takusen.text import lexicon

COMPLEMENT = "∅"
_OMISSIBLE = frozenset({"player", "object", "any", "card", "cards", "anything"})
_CONSTANTS = {"true": True}


class Slot(Struct, frozen=True):
    field: str
    sort: str
    cases: tuple[str, ...]
    optional: bool
    subject: bool


class Frame(NamedTuple):
    builder: str
    slots: tuple[Slot, ...]
    constants: dict[str, Any]
    stative: bool
    takes_manner: bool


class Verb(NamedTuple):
    stem: str
    conjugation: str
    active: tuple[Frame, ...]
    passive: tuple[Frame, ...]
    potential: tuple[Frame, ...]
    stative: bool
    copula: bool

    def frames(self, form: Form) -> tuple[Frame, ...]:
        return self.passive if form.passive else self.potential if form.potential else self.active


class Predicate(NamedTuple):
    verb: Verb
    form: Form
    pause: bool = False

    def terminals(self) -> tuple[str, ...]:
        verb, form = self.verb, self.form
        if not verb.frames(form):
            return ()
        if form.mood == "unless":
            return ("UNLESS_COPULA",) if verb.copula else ("UNLESS_VERB",)
        if verb.copula:
            return ("LINKING_COPULA",) if form.linking else ("COPULA",)
        if not form.linking:
            return ("VERB",)
        describes = form.progressive or (not self.pause and (verb.stative or form.passive or form.te))
        return ("LINKING_VERB", "STATE_VERB") if describes and form.mood is None else ("LINKING_VERB",)


def _frame(spec: str) -> Frame:
    builder, *words = spec.split()
    slots, constants = [], {}
    for word in words:
        key, _, value = word.partition("=")
        if ":" in value:
            field, _, sort = value.partition(":")
            slots.append(Slot(field, sort.rstrip("?"), (key,), sort.endswith("?"), key == "が"))
        elif value:
            constants[key] = _CONSTANTS.get(value, value)
    if "impersonal" not in words and not any(slot.subject for slot in slots):
        slots.append(Slot("actor", "player", ("が",), False, True))
    return Frame(builder, tuple(slots), constants, "stative" in words, "manner" in words)


def _passive(frame: Frame) -> Frame:
    """The object, or else the goal, becomes the subject, and the agent is marked by によって if at all."""
    slots = []
    for slot in frame.slots:
        if slot.subject:
            free = [case for case in ("に", "から") if not any(case in other.cases for other in frame.slots)]
            # それに追放されたカードの…ダメージ: a linked ability's object is marked by によって alone.
            cases = ("によって", *(free if slot.field != "by" else ()), *(["で"] if slot.sort == "object" else []))
            slots.append(replace(slot, cases=cases, optional=True, subject=False))
        elif slot.cases == ("を",):
            slots.append(replace(slot, cases=("が", "を"), optional=False, subject=True))
        else:
            slots.append(replace(slot, cases=("に", "が")) if slot.cases == ("に",) else slot)
    return frame._replace(slots=tuple(sorted(slots, key=lambda slot: "によって" in slot.cases)))


def _potential(frame: Frame) -> Frame:
    more: dict[tuple[str, ...], tuple[str, ...]] = {("を",): ("を", "が"), ("が",): ("が", "で")}
    return frame._replace(slots=tuple(replace(slot, cases=more.get(slot.cases, slot.cases)) for slot in frame.slots))


@cache
def verbs() -> list[Verb]:
    found = []
    for lemma, specs in lexicon.table("verbs")["verbs"].items():
        frames = tuple(map(_frame, specs))
        transitive = [frame for frame in frames if any(slot.cases == ("を",) for slot in frame.slots)]
        stative = any(frame.stative for frame in frames)
        copula = any(COMPLEMENT in slot.cases for slot in frames[0].slots)
        passive, potential = tuple(map(_passive, transitive)), tuple(map(_potential, frames))
        found.append(Verb(*conjugation.split(lemma), frames, passive, potential, stative, copula))
    return found


Reading = tuple[Frame, dict[str, Any]]


class Clause(Struct, frozen=True):
    predicate: Predicate
    readings: tuple[Reading, ...]
    """The frames that still fit, each with the fields that it has so far."""
    arguments: tuple[tuple[str, Any], ...] = ()
    manner: tuple[a.Manner, ...] = ()
    notes: frozenset[str] = frozenset()
    """Adverbs that bear on the clause's use and not on its action: `this_way`, `instead`, `only`…"""
    period: a.Period | None = None
    per: Per | None = None
    also: tuple[Verb, ...] = ()
    """Further verbs on the same arguments: 攻撃かブロックする."""

    def takes(self, case: str) -> bool:
        for frame, got in self.readings:
            for slot in frame.slots:
                if case in slot.cases and slot.field not in got:
                    return True
        return False

    def filled(self, case: str, value: object) -> "Clause":
        readings = _fill(self.readings, case, value)
        if not readings:
            raise Mismatch
        return replace(self, readings=readings, arguments=(*self.arguments, (case, value)))

    def noting(self, note: str) -> "Clause":
        return replace(self, notes=self.notes | {note})

    def for_verb(self, verb: Verb) -> "Clause":
        readings = readings_of(verb, self.predicate.form)
        for case, value in self.arguments:
            readings = _fill(readings, case, value)
        return replace(self, readings=readings, also=())

    def nodes(self) -> Iterator[a.Node]:
        """What the clause can mean, with an `Unsaid` for each argument that is needed and not given."""
        for frame, fields in self.readings:
            missing = [slot for slot in frame.slots if slot.field not in fields and not slot.optional]
            if all(slot.sort in _OMISSIBLE for slot in missing):
                unsaid = {slot.field: Unsaid(slot.sort, slot.subject) for slot in missing}
                yield from self._built(frame, fields | unsaid)

    def nodes_about(self, head: object, sorts: Sorts) -> Iterator[a.Node]:
        """What it can mean as a relative clause, with `head` in the place that it leaves open."""
        for frame, fields in self.readings:
            missing = [slot for slot in frame.slots if slot.field not in fields]
            for gap in sorted(
                missing, key=lambda slot: (slot.optional, slot.subject and not self.predicate.form.passive)
            ):
                rest = [slot for slot in missing if slot is not gap and not slot.optional]
                if gap.sort in sorts and gap.sort != "place" and all(self._may_lack(frame, slot) for slot in rest):
                    unsaid = {slot.field: Unsaid(slot.sort, True) if frame.stative else None for slot in rest}
                    yield from self._built(frame, fields | unsaid | {gap.field: head})

    @staticmethod
    def _may_lack(frame: Frame, slot: Slot) -> bool:
        """捨てたカード need not say who."""
        return slot.subject and slot.sort in _OMISSIBLE and (frame.stative or slot.field == "actor")

    def _built(self, frame: Frame, fields: dict[str, Any]) -> Iterator[a.Node]:
        for slot in frame.slots:
            fields.setdefault(slot.field, None)
        manner = self.manner
        if manner and (constraints := tuple(way.quality for way in manner if isinstance(way, Constraint))):
            what = fields.get("what")
            if not isinstance(what, a.Selection):
                return
            fields["what"] = what.replace(qualities=what.qualities + constraints)
            manner = tuple(way for way in manner if not isinstance(way, Constraint))
        if frame.takes_manner:
            fields["manner"] = manner
        try:
            node = named(frame.builder)(**fields, **frame.constants)
        except Mismatch:
            return
        if frame.takes_manner or not manner:
            yield node
        elif isinstance(node, a.Action):
            yield node.replace(manner=manner + node.manner)


@cache
def plain(lemma: str) -> Predicate:
    """A verb of the lexicon in its dictionary form, for a clause that leaves its verb to the next."""
    return Predicate(
        next(verb for verb in verbs() if (verb.stem, verb.conjugation) == conjugation.split(lemma)), Form()
    )


def readings_of(verb: Verb, form: Form) -> tuple[Reading, ...]:
    return tuple([(frame, {}) for frame in verb.frames(form)])


def _fill(readings: tuple[Reading, ...], case: str, value: object) -> tuple[Reading, ...]:
    sorts = sorts_of(value)
    found = []
    for frame, fields in readings:
        for slot in frame.slots:
            if case in slot.cases and slot.field not in fields and slot.sort in sorts:
                found.append((frame, fields | {slot.field: value}))
                break
    return tuple(found)
