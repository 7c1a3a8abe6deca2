"""Comparatives: AがBより多い, where B is an amount, or stands for its own amount of the same."""

from collections.abc import Callable
from typing import Any

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, builder, require
from takusen.compile.sorts import sorts_of

_BOUNDS = {"more": a.MoreThan, "less": a.LessThan}
_OPPOSITE = {"more": "less", "less": "more"}
_Exceeds = Callable[[a.Ref, str, a.Ref], a.Condition]
"""That one player has more or less of something than another."""


def _bound(how: str, amount: a.Amount) -> a.Amount:
    return _BOUNDS[how](amount) if how in _BOUNDS else amount


def _by_amount(measure: Callable[[a.Ref], a.Amount]) -> _Exceeds:
    return lambda player, how, other: a.Compare(measure(player), _bound(how, measure(other)))


def _holding(amount: a.Amount) -> tuple[a.Ref, _Exceeds]:
    """Whose amount it is, and how to compare two players by it. With no owner it is that of the noun described."""
    match amount:
        case a.Value("life_total", player):
            return player, _by_amount(lambda one: a.Value("life_total", one))
        case a.Count(a.Zone("hand", owner) | a.Selection((a.InZone(a.Zone("hand", owner)), a.Category("card")))):
            return owner or a.Itself(), _by_amount(lambda one: a.Count(a.Zone("hand", one)))
        case a.Count(a.Selection((a.ControlledBy(player), *sort))):

            def controls(one: a.Ref, how: str, other: a.Ref) -> a.Condition:
                return a.Controls(one, a.Selection(tuple(sort), a.Than("more" if how == "more" else "fewer", other)))

            return a.Itself() if player == d.Anaphor("doer") else player, controls
    raise Mismatch


def _some(players: a.Selection, quality: a.Quality) -> a.Condition:
    return a.Exists(a.Selection((*players.qualities, quality), 1))


def _between_players(amount: a.Amount, how: str, other: a.Ref) -> a.Condition:
    player, exceeds = _holding(amount)
    if other == a.Role("any_opponent"):
        other = a.Selection((a.Category("opponent"),), a.All())  # どの対戦相手よりも
    if isinstance(other, a.Selection):
        require(player == a.You() and other.count in (1, a.All()) and not any(other.find_all(a.Other)))
        behind = a.Such(exceeds(a.Itself(), _OPPOSITE[how], player))
        return _some(other, behind) if other.count == 1 else a.Negation(_some(other, a.Not(behind)))
    if isinstance(player, a.Selection) and not isinstance(amount, a.Value):
        require(player.count == 1)
        return _some(player, a.Such(exceeds(a.Itself(), how, other)))
    return exceeds(player, how, other)


@builder
def compared(amount: a.Amount, to: Any, how: str) -> a.Condition:
    if not isinstance(to, a.Ref):
        return a.Compare(amount, _bound(how, to))
    if isinstance(amount, a.Value) and amount.name != "life_total":
        # パワーがこれより大きい: the same value of the other.
        require("object" in sorts_of(to) or isinstance(to, a.You))
        return a.Compare(amount, _bound(how, amount.replace(of=to)))
    require("player" in sorts_of(to) and how in _BOUNDS)
    return _between_players(amount, how, to)


@builder
def outnumbers(things: a.Ref, to: Any, how: str) -> a.Condition:
    """手札があなたより多い."""
    require(isinstance(things, a.Zone) or (isinstance(things, a.Selection) and things.count is None))
    return compared(a.Count(things), to, how)
