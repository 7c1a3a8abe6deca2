"""The verbs of lexicon/verbs.toml, each with the case frames of its active, passive, potential and causative."""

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


_CAUSE = Slot("cause", "cause", ("が",), False, True)
_ACTOR = Slot("actor", "player", ("が",), False, True)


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
    causative: tuple[Frame, ...]
    stative: bool
    copula: bool

    def frames(self, form: Inflection) -> tuple[Frame, ...]:
        if form.causative:
            return self.causative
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
        slots.append(_ACTOR)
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


def _causative(frame: Frame) -> Frame:
    """A spell or an ability is the subject, and the player who acts is marked by に."""
    slots = (replace(slot, cases=("に",), subject=False) if slot.subject else slot for slot in frame.slots)
    return frame._replace(slots=(*slots, _CAUSE))


@cache
def verbs() -> dict[str, Verb]:
    """By dictionary form."""
    found = {}
    table = lexicon.table("verbs")["verbs"]
    for lemma, specs in table.items():
        frames = tuple(_frame(spec) for spec in specs if "potential" not in spec.split())
        transitive = [
            frame
            for frame in frames
            if _CAUSE not in frame.slots and any(slot.cases == ("を",) for slot in frame.slots)
        ]
        stative = any(frame.stative for frame in frames)
        copula = any(COMPLEMENT in slot.cases for slot in frames[0].slots)
        passive, potential = tuple(map(_passive, transitive)), tuple(_potential(_frame(spec)) for spec in specs)
        listed = lemma.removesuffix("する") + "させる" in table  # 移動させる only moves something.
        causative = tuple(_causative(frame) for frame in transitive if _ACTOR in frame.slots and not listed)
        found[lemma] = Verb(lemma, frames, passive, potential, causative, stative, copula)
    return found
