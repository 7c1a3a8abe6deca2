"""Comparatives: AがBより多い, where B is an amount, or stands for its own amount of the same."""

from collections.abc import Callable
from typing import Any, cast

from takusen import abilities as a
from takusen.abilities import terms
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, builder, require
from takusen.compile.lowering.phrases.amounts import EACH_OTHER_PLAYER, fixed_number, plain_count, than, value_of
from takusen.compile.sorts import names_player, sorts_of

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


def _ahead_of_all(amount: a.Amount, player: a.Ref, how: str) -> a.Condition:
    """他の各プレイヤーよりも多い. With no one player named, some player has the most and shares it with nobody."""
    match amount, player:
        case a.Count(a.Selection((a.ControlledBy(), *sort))), _:
            return a.Controls(
                player, a.Selection(tuple(sort), than(EACH_OTHER_PLAYER, "多い" if how == "more" else ""))
            )
        case a.Value("life_total"), a.Selection((a.Category("player"),) as anyone, 1):
            most = a.Extremal("greatest" if how == "more" else "least", "life_total")
            return a.Exists(a.Selection((*anyone, most), a.Exactly(1)))
    raise Mismatch


def _between_players(amount: a.Amount, how: str, other: a.Ref) -> a.Condition:
    player, exceeds = _holding(amount)
    if other == a.Role("any_opponent"):
        other = a.Selection((a.Category("opponent"),), a.All())  # どの対戦相手よりも
    if other == EACH_OTHER_PLAYER:
        return _ahead_of_all(amount, player, how)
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
    cards = isinstance(to, a.Selection) and to.count is None and a.Category("card") in to.qualities
    return compared(a.Count(things), a.Count(to) if cards else to, how)


@builder
def than_by(other: a.Amount | a.Ref, margin: a.Amount, word: str) -> a.Amount:
    require(isinstance(other, a.Ref))
    return cast("a.Than", than(other, word)).replace(by=fixed_number(margin))


@builder
def most_many(word: str) -> a.Amount:
    return a.Most("greatest" if "多" in word else "least")


@builder
def utmost(amount: a.Amount, words: str) -> a.Amount:
    require(isinstance(amount, a.Count))
    require(
        sum(
            one.count == 1 and bool(names_player(one.qualities))
            for one in cast("a.Count", amount).find_all(a.Selection)
        )
        == 1
    )
    return a.Utmost("least" if "小" in words else "greatest", amount)


@builder
def commonest_among(objects: a.Ref, color: a.Color) -> a.Condition:
    require(isinstance(objects, a.Selection) and objects.count == a.All())
    return a.Commonest(color.name, objects)


@builder
def unequal(amount: a.Amount, other: a.Amount) -> a.Condition:
    if isinstance(amount, a.Value) and isinstance(other, a.Value) and other.of == a.Itself():
        other = other.replace(of=amount.of)
    return a.Negation(a.Compare(amount, other))


@builder
def unequal_values(values: d.Thing) -> a.Condition:
    return unequal(*values.value)


@builder
def holding_most(amount: a.Amount | a.Ref, word: str) -> tuple[a.Quality, ...]:
    """手札が最も多い, コントロールしている鳥が最も少ない."""
    require(word in ("最も多い", "最も少ない"))
    most = cast("a.Most", most_many(word))
    match a.Count(amount) if isinstance(amount, a.Ref) else amount:
        case a.Count(a.Selection((a.ControlledBy(d.Anaphor("doer")), *sort), None)):
            return (a.Such(a.Controls(a.Itself(), a.Selection(tuple(sort), most))),)
        case a.Count(a.Zone("hand", None) | a.Selection((a.InZone(a.Zone("hand", None)), a.Category("card")), None)):
            anyones = a.Count(a.Zone("hand", a.Selection((a.Category("player"),), 1)))
            return (a.Such(a.Compare(a.Count(a.Zone("hand", a.Itself())), a.Utmost(most.which, anyones))),)
    raise Mismatch


@builder
def value_off_by(other: a.Amount | a.Ref, name: terms.ValueName, margin: a.Amount, word: str) -> tuple[a.Quality, ...]:
    if not isinstance(other, d.Anaphor):
        raise Mismatch
    value = value_of(other, name)
    return (a.HasValue(name, a.Sum((value, margin)) if word[0] in "大高" else a.Difference(value, margin)),)


@builder
def so_many_there(kinds: a.Amount, count: a.Amount) -> a.Condition:
    require(plain_count(count) != count)
    return a.Compare(kinds, plain_count(count))


@builder
def colors_paid(purpose: a.Event, count: a.Amount, words: str) -> a.Condition:
    if not isinstance(purpose, a.Cast) or plain_count(count) == count:
        raise Mismatch
    paid = a.Compare(a.ColorsSpent(purpose.what), plain_count(count))
    return a.Negation(paid) if "ない" in words else paid
