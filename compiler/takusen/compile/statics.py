"""What a static ability may say: a "may" is a permission there, and an instruction has no place."""

from collections.abc import Callable
from typing import Any

from takusen import abilities as a
from takusen.compile.functioning import static_zone
from takusen.syntax import drafts as d

Effects = tuple[a.Effect, ...]


def permitted(effects: Effects) -> Effects:
    """Each "may" as a permission. This comes before the nouns are resolved, since 呪文を then means any spell."""
    return tuple(map(_permitted, effects))


def _permitted(effect: Any) -> a.Effect:
    match effect:
        case a.May(_, (a.Move(a.This() | d.OwnName(), a.Zone("battlefield")),)):
            return effect
        case a.May(player, (a.Action() as action,)):
            return a.Can(action.replace(actor=player))
        case a.May(player, (a.Either(options),)) if all(isinstance(option, a.Action) for option in options):
            return a.Can(a.AnyEvent(tuple(option.replace(actor=player) for option in options)))  # type: ignore[misc]
        case a.Steps(effects):
            return a.Steps(permitted(effects))
        case a.If(_, then, otherwise):
            return effect.replace(then=permitted(then), otherwise=permitted(otherwise))
        case a.LinkedTrigger(action) | a.IfYouDo(action):
            return effect.replace(action=permitted(action))
    return effect  # type: ignore[no-any-return]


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


def is_about_the_spell(effects: Effects) -> bool:
    """On an instant or sorcery: whether a paragraph is about the card itself and not what it does."""
    first = effects[0] if effects else None
    while isinstance(first, (a.If, a.IfYouDo, a.Unless, a.LinkedTrigger, a.ReflexiveTrigger)) and len(effects) == 1:
        inner = (
            first.then if isinstance(first, a.If) else first.effects if isinstance(first, a.Unless) else first.action
        )
        first = inner[0] if inner else None
    match first:
        case a.Modify(a.This(), duration=None | a.While()) | a.May(_, (a.Cast(a.This()),)):
            return True
    return isinstance(first, a.Continuous) and static_zone((first,)) != "battlefield"
