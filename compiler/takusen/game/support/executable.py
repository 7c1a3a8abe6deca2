"""What keeps a face from running, worked out from the handler tables."""

import re
from collections.abc import Sequence
from itertools import filterfalse
from typing import Any

from takusen import abilities as a
from takusen.cards import Card, Face
from takusen.game.state.objects import PERMANENT_TYPES
from takusen.game.support import checks
from takusen.game.support.expansion import WORD_LIMITS, spell_text, statements
from takusen.game.support.instructions import actions_in
from takusen.game.support.registry import (
    ABILITIES,
    CONDITIONS,
    COSTS,
    DEFINED_KEYWORDS,
    EFFECTS,
    KEYWORDS,
    LIMITS,
    STATICS,
    TRIGGERS,
)
from takusen.game.support.tables import Audit, Table, anything, inside

_TYPES = PERMANENT_TYPES | {"instant", "kindred", "sorcery"}
_UNREAD = frozenset({"unreadable-cost", "unreadable-number", "unreadable-pt", "unknown-type", "missing-face"})
_NUMBER = re.compile(r"[-+]?(?:\d+|[*X])(?:[-+](?:\d+|[*X]))?")
_LAYOUTS = ("transform", "modal_dfc", "adventure", "split", "flip", "prepare")
_WORDS_WITH_RULES = frozenset({*WORD_LIMITS, "to_solve", "visit", "companion"})
_ZONES = frozenset({"battlefield", "graveyard", "hand", "exile", "stack", "command"})
_LEVELS: Table[None] = Table("level")
_LEVELS.accepts(a.Level, system={"level", "class", "station", "anchor"}, low=anything, high=anything)


def faces_in_play(card: Card) -> int:
    """A reversible card is one card printed on both sides."""
    is_doubled = card.layout == "reversible_card" and len({face.name for face in card.faces}) == 1
    return 1 if is_doubled else len(card.faces)


def missing_layout(card: Card) -> tuple[str, ...]:
    """What keeps every face of this card from running, whatever their abilities."""
    count = faces_in_play(card)
    return (
        () if count == 1 or (count == 2 and card.layout in _LAYOUTS) else (f"layout {card.layout} with {count} faces",)
    )


def missing(face: Face, abilities: Sequence[a.Ability]) -> tuple[str, ...]:
    """The pieces of this face that the game has no working handler for. It is executable where there are none."""
    audit = Audit()
    if face.text is None:
        audit.lacks("Japanese text")
    for note in face.notes:
        if note.code in _UNREAD:
            audit.lacks(f"a field that could not be read ({note.message})")
    for value in filter(None, (face.power, face.toughness, face.loyalty, face.defense)):
        if not _NUMBER.fullmatch(value):
            audit.lacks(f"the value {value}")
    for name in sorted(set(face.types) - _TYPES):
        audit.lacks(f"card type {name}")
    for name in sorted({"Attraction", "Contraption"}.intersection(face.subtypes)):
        audit.lacks(f"subtype {name}")
    if "battle" in face.types and "Siege" not in face.subtypes:
        audit.lacks("a battle that is no Siege")
    is_spell = "instant" in face.types or "sorcery" in face.types
    _links(abilities, audit)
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
        # Its instructions may ask what was done to pay for it.
        audit.actions = frozenset(action for ability in abilities for action in actions_in(ability))
        ABILITIES(spell_text(abilities), audit)
    if "Aura" in face.subtypes and not any(type(x) is a.Keyword and x.name == "enchant" for x in abilities):
        audit.lacks("an Aura without enchant")
    return tuple(audit.missing)


def _links(abilities: Sequence[a.Ability], audit: Audit) -> None:
    """Words that refer back must have something to refer to, or the game would take them for nothing."""
    nodes = [node for ability in abilities for node in ability.walk()]
    kinds = set(map(type, nodes))
    if a.Bound in kinds:
        labels = {getattr(node, "label", None) for node in nodes if type(node) is not a.Bound}
        # What was so as the spell was cast is remembered only as true or false.
        labels -= {part.label for node in nodes if type(node) is a.AsCast for part in node.find_all(a.Selection)}
        if any(type(node) is a.Bound and node.label not in labels for node in nodes):
            audit.lacks("a reference to nothing")
    first = next((ability.effects[0] for ability in abilities if type(ability) is a.Spell and ability.effects), None)
    unmeasured = a.ThatMuch in kinds and a.AdditionalCost not in kinds
    if unmeasured and isinstance(first, a.Action) and a.ThatMuch() in first.walk():
        audit.lacks("an amount for that_much")
    unchosen = a.Linked in kinds and a.Choose not in kinds
    if unchosen and any(type(node) is a.Linked and node.action == "choose" for node in nodes):
        audit.lacks("a choice for the chosen one")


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
    _static(tuple(filter(own_cost_changes, effects)), audit)
    EFFECTS(tuple(filterfalse(own_cost_changes, effects)), audit)


def own_cost_changes(effect: a.Effect) -> bool:
    """Whether this sentence of an activated ability is about its cost, and so no part of its resolution."""
    if type(effect) not in (a.CostChange, a.SpendOnX, a.If):
        return False
    parts = [part for _, part in statements((effect,))]
    return bool(parts) and all(
        isinstance(part, a.CostChange | a.SpendOnX)
        and type(part.action) is a.Activate
        and type(part.action.what) is a.ThisAbility
        for part in parts
    )


def targets(value: tuple[a.Target, ...], audit: Audit) -> None:
    inside("the stack", _TARGETS)(value, audit)


def _target_description(what: a.Ref, audit: Audit) -> None:
    options = what.options if type(what) is a.OneOf else (what,)
    if not all(type(option) is a.Selection for option in options):
        audit.lacks(f"target {what.kind}")
    checks.picked(what, audit)


_TARGETS: Table[None] = Table("target")
_TARGETS.accepts(a.Target, index=anything, what=_target_description, each=checks.every)


def _trigger_limits(limits: tuple[a.Limit, ...], audit: Audit) -> None:
    for limit in limits:
        if type(limit) is not a.Frequency or limit.per not in ("turn", None):
            audit.lacks(f"limit {limit.kind} on a triggered ability")


def _note_actions(ability: a.Ability, audit: Audit) -> None:
    audit.actions = frozenset(actions_in(ability))


PRINTED: dict[str, Any] = {"ability_word": _word, "level": _LEVELS}
_stack_effects = inside("the stack", EFFECTS)
ABILITIES.accepts(a.Spell, effects=inside("a spell", _stack_effects), targets=targets)
ABILITIES.accepts(a.Static, whole=_note_actions, effects=_static, zone=_ZONES | {"anywhere"}, **PRINTED)
ABILITIES.accepts(a.Chapter, whole=_note_actions, chapters=anything, effects=_stack_effects, targets=targets, **PRINTED)
ABILITIES.accepts(a.Requirement, condition=CONDITIONS, ability_word={"to_solve", "companion"})
ABILITIES.accepts(a.ClassLevel, costs=COSTS, number=anything, **PRINTED)
ABILITIES.accepts(
    a.Activated,
    whole=_note_actions,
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
ABILITIES.accepts(
    a.Triggered,
    whole=_note_actions,
    event=TRIGGERS,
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


def _takes_its_additions(node: a.Keyword) -> bool:
    """Further sentences and limits have a meaning only for an activated ability."""
    activated = any(type(part) is a.Activated for part in node.abilities)
    return (activated or not (node.effects or node.limits)) and all(map(own_cost_changes, node.effects))


# The compiler has put the arguments into `abilities`, where they are checked.
_ARGUMENTS = ("name", "costs", "amount", "qualities", "limits", "effects", "abilities")
_DEFINED: dict[str, Any] = PRINTED | dict.fromkeys(_ARGUMENTS, anything)
KEYWORDS.by_default(a.Keyword, **PRINTED)
DEFINED_KEYWORDS.accepts(a.Keyword, when=_takes_its_additions, **_DEFINED)
