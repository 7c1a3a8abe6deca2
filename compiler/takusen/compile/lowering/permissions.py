"""In a static ability, a "may" is a permission."""

from typing import Any

from takusen import abilities as a
from takusen.compile import drafts as d

Effects = tuple[a.Effect, ...]


def permitted(effects: Effects) -> Effects:
    """This comes before the nouns are resolved, since 呪文を then means any spell."""
    return tuple(map(_permitted, effects))


def _permitted(effect: Any) -> a.Effect:
    match effect:
        case a.May(_, (a.Move(a.This() | d.OwnName(), a.Zone("battlefield")),)):
            return effect
        case a.May(_, (a.Enter(actor=a.This() | d.OwnName()) as enter,)):
            return a.As(a.Enter(actor=enter.actor), (effect,))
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
