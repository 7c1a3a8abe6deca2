"""A clause as it gathers its arguments, checked against its verb's frames."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from takusen import abilities as a
from takusen.compile.drafts import Constraint, Per, Unsaid
from takusen.compile.lowering.builders import Mismatch, named
from takusen.compile.sorts import Sorts, sorts_of
from takusen.syntax.frames import Frame, Slot, Verb
from takusen.syntax.inflection import Inflection

_OMISSIBLE = frozenset({"player", "object", "any", "card", "cards", "anything"})


class Predicate(NamedTuple):
    verb: Verb
    form: Inflection
    pause: bool = False
    """A comma follows."""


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
            if all(slot.sort in _OMISSIBLE or (slot.subject and self.predicate.form.causative) for slot in missing):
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
        if "cause" in fields:
            manner = (a.CausedBy(fields.pop("cause")), *manner)
            if isinstance(fields.setdefault("actor", None), a.ControllerOf):
                return  # それのコントローラーに…させる would be resolved before the cause that it points to.
        if manner and (constraints := tuple(way.quality for way in manner if isinstance(way, Constraint))):
            what = fields.get("what")
            if not isinstance(what, a.Selection) or isinstance(constraints[0], a.Ordinal):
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


def readings_of(verb: Verb, form: Inflection) -> tuple[Reading, ...]:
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
