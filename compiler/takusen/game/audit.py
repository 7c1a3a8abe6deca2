"""What keeps a face from running, worked out from the handler tables."""

from collections.abc import Sequence
from typing import Any

from takusen import abilities as a
from takusen.cards import Face
from takusen.game import roles
from takusen.game.holding import WORD_LIMITS, spell_text, statements
from takusen.game.objects import PERMANENT_TYPES
from takusen.game.roles import ABILITIES, CONDITIONS, COSTS, EFFECTS, LIMITS, STATICS
from takusen.game.tables import Audit, Table, anything, inside

_TYPES = PERMANENT_TYPES | {"instant", "kindred", "sorcery"}
_WORDS_WITH_RULES = frozenset({*WORD_LIMITS, "solved", "to_solve", "visit", "companion"})
_ZONES = frozenset({"battlefield", "graveyard", "hand", "exile", "stack", "command"})
_LEVELS: Table[None] = Table("level")
_LEVELS.add(None, a.Level, system={"level", "class", "station"}, low=anything, high=anything)


def missing(face: Face, abilities: Sequence[a.Ability]) -> tuple[str, ...]:
    """The pieces of this face that the game has no working handler for. It is executable where there are none."""
    audit = Audit()
    if face.text is None:
        audit.lacks("Japanese text")
    for name in sorted(set(face.types) - _TYPES):
        audit.lacks(f"card type {name}")
    for name in sorted({"Attraction", "Contraption"}.intersection(face.subtypes)):
        audit.lacks(f"subtype {name}")
    if "battle" in face.types and "Siege" not in face.subtypes:
        audit.lacks("a battle that is no Siege")
    is_spell = "instant" in face.types or "sorcery" in face.types
    for ability in abilities:
        if type(ability) is a.Spell:
            _word(ability.ability_word, audit)
            if not is_spell:
                audit.lacks("a spell ability on a permanent")
            continue
        ABILITIES(ability, audit)
        if is_spell and getattr(ability, "zone", None) == "battlefield":
            audit.lacks("an ability of a permanent on an instant or sorcery")
    if is_spell:
        ABILITIES(spell_text(abilities), audit)
    if "Aura" in face.subtypes and not any(type(x) is a.Keyword and x.name == "enchant" for x in abilities):
        audit.lacks("an Aura without enchant")
    return tuple(audit.missing)


def _word(word: str | None, audit: Audit) -> None:
    if word in _WORDS_WITH_RULES:
        audit.lacks(f"keyword {word}")


def _activation_word(word: str | None, audit: Audit) -> None:
    _word(None if word in WORD_LIMITS else word, audit)


def _static(effects: tuple[a.Effect, ...], audit: Audit) -> None:
    for conditions, effect in statements(effects):
        CONDITIONS(conditions, audit)
        STATICS(effect, audit)


def _activation_effects(effects: tuple[a.Effect, ...], audit: Audit) -> None:
    for effect in effects:
        if own_cost_changes(effect):
            _static((effect,), audit)
        else:
            EFFECTS(effect, audit)


def own_cost_changes(effect: a.Effect) -> bool:
    """Whether this sentence of an activated ability is about its cost, and so no part of its resolution."""
    if type(effect) not in (a.CostChange, a.If):
        return False
    parts = [part for _, part in statements((effect,))]
    return bool(parts) and all(
        type(part) is a.CostChange and type(part.action) is a.Activate and type(part.action.what) is a.ThisAbility
        for part in parts
    )


def targets(value: Any, audit: Audit) -> None:
    _TARGETS(value, audit)


def _target_description(what: a.Ref, audit: Audit) -> None:
    options = what.options if type(what) is a.OneOf else (what,)
    if not all(type(option) is a.Selection for option in options):
        audit.lacks(f"target {what.kind}")
    roles.picked(what, audit)


def _is_made_once(target: a.Target) -> bool:
    """With two players, a choice for each opponent is one choice."""
    return target.each is None or (
        type(target.each) is a.Selection and target.each.qualities == (a.Category("opponent"),)
    )


_TARGETS: Table[None] = Table("target")
_TARGETS.add(None, a.Target, index=anything, what=_target_description, each=anything, when=_is_made_once)


def _trigger_limits(limits: tuple[a.Limit, ...], audit: Audit) -> None:
    for limit in limits:
        if type(limit) is not a.Frequency or limit.per not in ("turn", None):
            audit.lacks(f"limit {limit.kind} on a triggered ability")


PRINTED: dict[str, Any] = {"ability_word": _word, "level": _LEVELS}
_stack_effects = inside("the stack", EFFECTS)
ABILITIES.add("stack", a.Spell, effects=inside("a spell", _stack_effects), targets=targets)
ABILITIES.add("layers", a.Static, effects=_static, zone=_ZONES, **PRINTED)
ABILITIES.add("holding", a.Chapter, chapters=anything, effects=_stack_effects, targets=targets, **PRINTED)
ABILITIES.add("holding", a.ClassLevel, costs=COSTS, number=anything, **PRINTED)
ABILITIES.add(
    "activation",
    a.Activated,
    costs=COSTS,
    effects=inside("the stack", _activation_effects),
    targets=targets,
    limits=LIMITS,
    zone=_ZONES,
    is_mana_ability=anything,
    is_loyalty_ability=anything,
    ability_word=_activation_word,
    level=_LEVELS,
)
ABILITIES.add(
    "triggers",
    a.Triggered,
    event=roles.TRIGGERS,
    effects=_stack_effects,
    targets=targets,
    condition=CONDITIONS,
    limits=_trigger_limits,
    when=lambda node: any(node.find_all(a.May)) or not any(getattr(limit, "doing", False) for limit in node.limits),
    zone=_ZONES | {"anywhere"},
    is_mana_ability=anything,
    once=anything,
    **PRINTED,
)
