"""Whether a player can come by the mana for a cost, worked out without activating anything."""

from collections import Counter
from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from math import inf
from typing import NamedTuple, cast

from takusen import abilities as a
from takusen.game.queries import amounts, continuous
from takusen.game.rules import activation, payment
from takusen.game.rules.damage import payable_life
from takusen.game.rules.mana import Coin, helpers, pool_coins, solve
from takusen.game.state.errors import MOST_THINGS
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import GameObject, Held, ManaCost, Seat
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope
from takusen.game.support.instructions import has_x
from takusen.game.support.intrinsic import SACRIFICE
from takusen.game.support.tables import checked_as

_PLENTY = 50
"""Stands for any amount in the test of colours. The total is tested apart."""


class Supply(NamedTuple):
    """What a player's mana abilities can add."""

    sure: list[Coin]
    batches: list[tuple[str, ...]]
    """Also sure: for each source that adds several mana at once, what it may add."""
    possible: list[Coin] | None
    """All that might be added, where that is more than what is sure."""
    most: float


def _amount(value: Callable[[a.Amount], int], mana: a.Resource) -> float:
    """The most that this can be."""
    match mana:
        case a.OneResource(options):
            return max(_amount(value, option) for option in options)
        case a.AllResources(parts):
            return sum(_amount(value, part) for part in parts)
        case a.AnyMana(color="each_color"):
            return inf
    times = mana.times if type(mana) is a.Mana else checked_as(a.AnyMana, mana).amount
    if not isinstance(times, int) and (has_x((times,)) or any(isinstance(p, _OPEN) for p in times.walk())):
        return inf
    return value(times) * (len(mana.symbols) if type(mana) is a.Mana else 1)


_OPEN = (a.ThatMuch, a.Outcome, a.Affected, a.Bound, a.Itself, a.CountersOn)
"""Amounts that depend on how the ability is paid for."""


def _sure(ability: a.Activated, number: float) -> tuple[str, ...] | None:
    """What it may add, one of these, where it costs no more than tapping or sacrificing its source."""
    if any(action.not_for for action in ability.find_all(a.AddMana)):
        return None
    adding = [effect for effect in ability.effects if any(effect.find_all(a.AddMana))]
    is_free = bool(ability.costs) and set(ability.costs) <= {a.TapSymbol(), SACRIFICE}
    match adding if is_free and number <= _PLENTY else None:
        case [a.AddMana(a.Mana(symbols), None)]:
            return ("".join(symbols) * (int(number) // len(symbols)),)
        case [a.AddMana(a.AnyMana(color="any_one_color"), None)]:
            return tuple(letter * int(number) for letter in "WUBRG")
        case [a.AddMana(a.OneResource(options), None)] if all(type(x) is a.Mana and x.times == 1 for x in options):
            return tuple("".join(checked_as(a.Mana, option).symbols) for option in options)
    return None


@lru_cache(maxsize=4096)
def _constant(held: Held) -> tuple[float, tuple[str, ...] | None] | None:
    """`_yield` of an ability that has only plain numbers, as a land's, which is asked for again and again."""
    return None if any(held.node.find_all(a.Quantity)) else _yield(held, lambda amount: cast("int", amount))


def _yield(held: Held, value: Callable[[a.Amount], int]) -> tuple[float, tuple[str, ...] | None]:
    """The most that a mana ability adds, and what it is sure to."""
    ability = checked_as(a.Activated, held.node)
    number = sum(_amount(value, action.what) for action in ability.find_all(a.AddMana))
    return number, _sure(ability, number)


@lru_cache(maxsize=4096)
def _anything_of(held: Held) -> Coin:
    return Coin("".join(activation.could_produce(held)) + "S")


def supply(game: GameState, seat: Seat) -> Supply:
    sure: dict[GameObject, set[str]] = {}
    most: dict[Hashable, float] = {}
    possible: list[Coin] = []
    # Triggered mana abilities add an amount that only trying shows.
    is_open = any(getattr(held.node, "is_mana_ability", False) for _, held in game.current().watchers)
    is_changed = bool(continuous.in_force(game, a.ProduceInstead))
    is_open |= is_changed
    is_exact = not is_open
    for option in activation.mana_abilities(game, seat):
        source, held, ability = option.source, option.ability, checked_as(a.Activated, option.ability.node)
        scope = Scope(game, source, seat, held)
        number, outcomes = _constant(held) or _yield(held, partial(amounts.natural, scope))
        if outcomes and not is_changed:
            sure.setdefault(source, set()).update(outcomes)
        is_exact &= bool(outcomes) and "snow" not in game.traits(source).supertypes
        taps = activation.only_taps(held) or a.TapSymbol() in ability.costs
        net = number if outcomes else number - payment.split(scope, ability.costs)[0].size
        is_once = taps or SACRIFICE in ability.costs or any(type(limit) is a.Frequency for limit in ability.limits)
        key = source if taps else option
        most[key] = max(most.get(key, 0), net if is_once or net <= 0 else inf)
        possible += [_anything_of(held)] * int(min(number if is_once else inf, _PLENTY))
    singles = [Coin("".join(sorted(each))) for each in sure.values() if all(len(mana) == 1 for mana in each)]
    batches = sorted(tuple(sorted(each)) for each in sure.values() if any(len(mana) != 1 for mana in each))
    if is_open:
        return Supply(singles, batches, [Coin("WUBRGCS")] * _PLENTY, inf)
    return Supply(singles, batches, None if is_exact else possible, sum(most.values()))


def most_mana(game: GameState, seat: Seat) -> int:
    """No more than this can the player come by."""
    return int(min(len(seat.pool) + supply(game, seat).most, MOST_THINGS))


@lru_cache(maxsize=4096)
def _outcomes(batches: tuple[tuple[str, ...], ...], symbols: tuple[str, ...]) -> set[str]:
    """What those sources can add together. Mana that no symbol still wants is written `-`."""
    wanted, found = Counter(part for symbol in symbols for part in symbol.split("/")), {""}

    def reduced(mana: str) -> str:
        useful = sorted((Counter(mana) & wanted).elements())
        return "".join(useful).ljust(len(mana), "-")

    for options in batches:
        found = {reduced(so_far + mana) for so_far in found for mana in options}
    return found


def suffices(game: GameState, seat: Seat, due: ManaCost, purpose: Occurrence, found: Supply) -> bool | None:
    """`None` where only trying can tell."""
    helping, pool = list(helpers(game, seat, purpose)), pool_coins(game, seat, purpose)
    symbols, with_life = sorted(due.symbols, key=len), sum("P" in symbol for symbol in due.symbols)
    if due.size - with_life > len(pool) + len(helping) + found.most:
        return False
    for mana in _outcomes(tuple(found.batches), tuple(symbols)):
        if solve(symbols, due.generic, [*pool, *map(Coin, mana), *found.sure], payable_life(game, seat)):
            return True
    if any(type(effect.node.action) is a.Pay for effect in continuous.in_force(game, a.Can)):
        return None
    if found.possible is None:
        return None if helping else False
    return None if solve(symbols, 0, pool + helping + found.possible, payable_life(game, seat)) else False
