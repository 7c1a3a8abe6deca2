"""Static abilities: which paragraphs of a spell are one, and that they state things and give no instructions."""

from collections.abc import Callable
from typing import Any

from takusen import abilities as a
from takusen.compile.context import Context, Nodes
from takusen.compile.passes.functioning import static_zone
from takusen.compile.spans import printed_as

Effects = tuple[a.Effect, ...]


def settle_statics(abilities: Nodes, context: Context) -> Nodes:
    return tuple(_settled(ability, context) for ability in abilities)


def _settled(ability: a.Node, context: Context) -> a.Node:
    if isinstance(ability, a.Spell) and _is_about_the_spell(ability.effects):
        ability = printed_as(ability, a.Static(ability.effects, targets=ability.targets))
    if not isinstance(ability, a.Static) or not (span := ability.span):
        return ability
    if context.diagnostics and any(ability.find_all(a.Unsupported)):
        return ability
    reason = "an instruction, where a static ability can only state something"
    return ability.replace(effects=stated(ability.effects, lambda: context.refuse(span, reason)))


def stated(effects: Effects, refuse: Callable[[], a.Effect]) -> Effects:
    return tuple(_stated(effect, refuse) for effect in effects)


def _stated(effect: Any, refuse: Callable[[], a.Effect]) -> a.Effect:
    match effect:
        case a.Continuous() | a.Unsupported() | a.Enter() | a.Skip():
            return effect
        case a.KeywordAction("escape") | a.Trigger() if effect.manner:
            return effect
        case a.Steps(effects) | a.Unless(_, effects):
            return effect.replace(effects=stated(effects, refuse))
        case a.If(a.Happened(a.Cast(a.This()), None, False), (a.DelayedTrigger(),) as later, ()):
            # What follows from how a permanent was cast is set up as it enters.
            return effect.replace(then=(a.As(a.Enter(actor=a.This()), later),))
        case a.If(_, then, otherwise):
            return effect.replace(then=stated(then, refuse), otherwise=stated(otherwise, refuse))
        case a.LinkedTrigger(action) | a.IfYouDo(action) | a.IfYouDont(action):
            return effect.replace(action=stated(action, refuse))
        case a.May(player, (a.Move(a.This(), a.Zone("battlefield"), None, manner=manner),)) if manner:
            return a.As(a.Enter(actor=a.This()), (a.May(player, (a.Enter(actor=a.This(), manner=manner),)),))
        case a.May(_, (a.Action() as action,)):
            return a.Can(action)
        case a.May(_, (a.Continuous(),)):
            return effect
    return refuse()


def _is_about_the_spell(effects: Effects) -> bool:
    """On an instant or sorcery: whether a paragraph is about the card itself and not what it does."""
    if len(effects) > 1 and all(isinstance(effect, a.If) for effect in effects):
        return all(_is_about_the_spell((effect,)) for effect in effects)
    first = effects[0] if effects else None
    while isinstance(first, (a.If, a.IfYouDo, a.Unless, a.LinkedTrigger, a.ReflexiveTrigger)) and len(effects) == 1:
        inner = (
            first.then if isinstance(first, a.If) else first.effects if isinstance(first, a.Unless) else first.action
        )
        first = inner[0] if inner else None
    match first:
        case a.Modify(a.This(), duration=None | a.While()) | a.May(_, (a.Cast(a.This()),)):
            return True
        case a.May(_, (a.Reveal(manner=(a.Way("from_opening_hand"),)),)):
            return True
    return isinstance(first, a.Continuous) and static_zone((first,)) != "battlefield"
