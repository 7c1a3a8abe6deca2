"""The verbs of lexicon/verbs.toml, each with the case frames of its active, passive and potential."""

from functools import cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from takusen import lexicon
from takusen.syntax.inflection import Inflection

COMPLEMENT = "∅"
_CONSTANTS: dict[str, str | bool] = {"true": True}


class Slot(Struct, frozen=True):
    field: str
    sort: str
    cases: tuple[str, ...]
    optional: bool
    subject: bool


class Frame(NamedTuple):
    builder: str
    slots: tuple[Slot, ...]
    constants: dict[str, str | bool]
    stative: bool
    takes_manner: bool


class Verb(NamedTuple):
    lemma: str
    active: tuple[Frame, ...]
    passive: tuple[Frame, ...]
    potential: tuple[Frame, ...]
    stative: bool
    copula: bool

    def frames(self, form: Inflection) -> tuple[Frame, ...]:
        return self.passive if form.passive else self.potential if form.potential else self.active

    def terminals(self, form: Inflection, *, pause: bool) -> tuple[str, ...]:
        """What the grammar calls it in this form, with or without a comma after it."""
        if not self.frames(form):
            return ()
        if form.mood == "unless":
            return ("UNLESS_COPULA",) if self.copula else ("UNLESS_VERB",)
        if self.copula:
            return ("LINKING_COPULA",) if form.linking else ("COPULA",)
        if not form.linking:
            return ("VERB",)
        describes = form.progressive or (not pause and (self.stative or form.passive or form.te))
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
def verbs() -> dict[str, Verb]:
    """By dictionary form."""
    found = {}
    for lemma, specs in lexicon.table("verbs")["verbs"].items():
        frames = tuple(map(_frame, specs))
        transitive = [frame for frame in frames if any(slot.cases == ("を",) for slot in frame.slots)]
        stative = any(frame.stative for frame in frames)
        copula = any(COMPLEMENT in slot.cases for slot in frames[0].slots)
        passive, potential = tuple(map(_passive, transitive)), tuple(map(_potential, frames))
        found[lemma] = Verb(lemma, frames, passive, potential, stative, copula)
    return found
