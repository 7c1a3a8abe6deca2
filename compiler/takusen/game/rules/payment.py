"""Paying mana (CR 601.2g, 601.2h) and the other parts of a cost (CR 118)."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from takusen import abilities as a
from takusen.game.queries import amounts, continuous, events, refs
from takusen.game.queries.asking import several
from takusen.game.queries.instructions import manner_of
from takusen.game.rules import activation, damage, resolution, status, zones
from takusen.game.state.choices import IllegalAction
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import COLORS, GameObject, ManaUnit, Seat
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import ActiveEffect, Scope

_TYPES = "WUBRGC"
MAX_MANA = 1000


def mana_units(mana: str) -> str:
    """`{2}{R}` as `CCR`."""
    if not re.fullmatch(r"(\{(\d{1,3}|[WUBRGC])\})*", mana):
        raise ValueError(f"{mana!r} is not mana that a pool can hold, such as {{2}}{{R}}")
    return "".join("C" * int(symbol) if symbol.isdigit() else symbol for symbol in re.findall(r"\{(.+?)\}", mana))


class ManaCost(NamedTuple):
    """The mana in a cost."""

    generic: int = 0
    symbols: tuple[str, ...] = ()

    def plus(self, other: ManaCost) -> ManaCost:
        return ManaCost(self.generic + other.generic, self.symbols + other.symbols)

    def minus(self, other: ManaCost) -> ManaCost:
        """CR 118.7: a coloured reduction that finds no such symbol takes generic mana."""
        symbols, generic = list(self.symbols), self.generic - other.generic
        for symbol in other.symbols:
            if found := next((own for own in symbols if symbol in own.split("/")), None):
                symbols.remove(found)
            else:
                generic -= 1
        return ManaCost(max(0, generic), tuple(symbols))


def bill(scope: Scope, mana: a.Mana) -> ManaCost:
    x = scope.x if mana.x is None else amounts.natural(scope, mana.x)
    times = amounts.natural(scope, mana.times)
    generic = sum(x if symbol == "X" else int(symbol) for symbol in mana.symbols if symbol == "X" or symbol.isdigit())
    symbols = tuple(symbol for symbol in mana.symbols if symbol != "X" and not symbol.isdigit())
    return ManaCost(generic * times, symbols * min(times, MAX_MANA))


def is_payable(mana: a.Mana) -> bool:
    return all(re.fullmatch(r"\d+|X|S|([2WUBRGC]/)?[WUBRGC](/P)?", symbol) for symbol in mana.symbols)


class _Coin(NamedTuple):
    """Something that can pay for one mana."""

    pays: str
    unit: ManaUnit | None = None
    helper: GameObject | None = None


def _solve(symbols: Sequence[str], generic: int, coins: list[_Coin], life: int) -> tuple[list[_Coin], int] | None:
    """The coins and the life that pay, preferring earlier coins and mana to life."""
    if not symbols:
        return (coins[:generic], 0) if generic <= len(coins) else None
    if len(symbols) > len(coins) + life // 2:
        return None
    parts = symbols[0].split("/")
    fitting = {coin.pays: coin for coin in reversed(coins) if any(part in coin.pays for part in parts)}
    for coin in sorted(fitting.values(), key=coins.index):
        rest = coins[:]
        rest.remove(coin)
        if found := _solve(symbols[1:], generic, rest, life):
            return [coin, *found[0]], found[1]
    if "2" in parts:
        return _solve(symbols[1:], generic + 2, coins, life)
    if "P" in parts and life >= 2 and (found := _solve(symbols[1:], generic, coins, life - 2)):
        return found[0], found[1] + 2
    return None


def _spent_as(game: GameState, seat: Seat, unit: ManaUnit, purpose: Occurrence | None) -> Iterator[str]:
    """The other types that effects let it be spent as (CR 609.4b)."""
    for effect in continuous.in_force(game, a.Can):
        action = effect.node.action
        if type(action) is a.Pay and refs.fits(effect.scope, action.actor, seat):
            color = getattr(action.what, "color", None)
            if color not in ("any", "any_type", COLORS.get(unit.type)):
                continue
            only = manner_of(action, a.InOrderTo)
            if only is None or (purpose and continuous.applies(effect, spending_purpose(only.purpose), [purpose])):
                yield _TYPES if color == "any_type" else "WUBRG"


def spending_purpose(event: a.Event) -> a.Event:
    """To pay an activation cost is to activate."""
    match event:
        case a.Pay(a.CostOf("activation_cost", abilities)):
            return a.Activate(abilities)
    return event


def _coins(game: GameState, seat: Seat, purpose: Occurrence | None) -> list[_Coin]:
    coins = []
    for unit in sorted(seat.pool, key=lambda unit: (not unit.spend_only, bool(unit.kept), unit.type != "C")):
        if unit.spend_only and not (purpose and events.matches(*unit.spend_only, [purpose])):
            continue
        pays = unit.type + "S" * unit.snow + "".join(_spent_as(game, seat, unit, purpose))
        coins.append(_Coin(pays, unit))
    return coins


def _helpers(game: GameState, seat: Seat, spell: GameObject) -> Iterator[_Coin]:
    """Convoke (CR 702.51), improvise (CR 702.126) and delve (CR 702.66)."""
    traits = game.traits(spell)
    for item in game.battlefield if traits.abilities else ():
        own = game.traits(item)
        if item.controller is seat and not item.tapped:
            if traits.has("convoke") and "creature" in own.types:
                yield _Coin("".join(letter for letter, color in COLORS.items() if color in own.colors), helper=item)
            elif traits.has("improvise") and "artifact" in own.types:
                yield _Coin("", helper=item)
    if traits.has("delve"):
        yield from (_Coin("", helper=card) for card in seat.graveyard)


def could_pay(game: GameState, seat: Seat, due: ManaCost) -> bool:
    """Whether the pool has it, or there are mana abilities that might make up the rest."""
    if _solve(due.symbols, due.generic, _coins(game, seat, None), seat.life):
        return True
    return bool(activation.mana_abilities(game, seat))


def pay_mana(
    scope: Scope, seat: Seat, due: ManaCost, purpose: Occurrence | None = None, helpers: Iterable[GameObject] = ()
) -> str:
    """Gives the mana spent, or raises `IllegalAction`.

    The player may activate mana abilities first, and may tap each of `helpers` for one generic mana.
    """
    game = scope.game
    symbols = sorted(due.symbols, key=len)
    spell = purpose.new if purpose and purpose.kind == "cast" else None
    offered = {coin.helper: coin for coin in _helpers(game, seat, spell)} if spell else {}
    offered.update((helper, _Coin("", helper=helper)) for helper in helpers)
    size = due.generic + len(symbols)
    helping = [offered.pop(helper) for helper in several(scope, seat, "spare", list(offered), 0, size)]
    failed: list[object] = []
    while not (found := _solve(symbols, due.generic, helping + _coins(game, seat, purpose), 0)):
        sources = [] if game.owing is not None else activation.mana_abilities(game, seat)
        busy = [coin.helper for coin in helping]
        sources = [source for source in sources if source not in failed and source.source not in busy]
        lacking = _lacking(symbols, seat)
        sources.sort(key=lambda source: not set(lacking) & activation.could_produce(source.ability))
        if chosen := several(scope, seat, "mana_ability", sources, 0, 1) if len(failed) < 100 else []:
            failed.append(chosen[0] if not activation.try_mana_ability(game, seat, chosen[0], lacking) else None)
        elif spare := [h for h in offered if h and not h.tapped and not h.gone]:
            helping.append(offered.pop(several(scope, seat, "objects", spare, 1, 1)[0]))
        elif found := _solve(symbols, due.generic, helping + _coins(game, seat, purpose), seat.life):
            break
        else:
            raise IllegalAction(f"{seat} cannot pay the mana for {scope.source}")
    coins, life = found
    damage.lose_life(game, seat, life)
    for coin in coins:
        if coin.unit:
            seat.pool.remove(coin.unit)
        elif coin.helper and coin.helper.zone == "battlefield":
            status.tap(game, coin.helper, seat)
    zones.move(game, [c.helper for c in coins if c.helper and c.helper.zone == "graveyard"], "exile", actor=seat)
    return "".join(coin.unit.type for coin in coins if coin.unit)


def try_to(game: GameState, paying: Callable[[], int]) -> int | None:
    """In a resolution, a payment that fails is undone and gives `None`. In a cost it undoes the whole action."""
    try:
        with game.attempt():
            return paying()
    except IllegalAction:
        if game.announcing:
            raise
        return None


def _lacking(symbols: Iterable[str], seat: Seat) -> tuple[str, ...]:
    """The types of mana that the pool is short of."""
    pool, lacking = [unit.type for unit in seat.pool], []
    for parts in (symbol.split("/") for symbol in symbols):
        if found := next((part for part in parts if part in pool), None):
            pool.remove(found)
        else:
            lacking += [part for part in parts if part in _TYPES]
    return tuple(lacking)


def split(scope: Scope, costs: Iterable[a.Node]) -> tuple[ManaCost, list[a.Node]]:
    """The mana in these costs, and the other parts."""
    due, rest = ManaCost(), []
    for cost in costs:
        if type(cost) is a.Pay and type(cost.what) is a.Mana and not cost.manner:
            due = due.plus(bill(scope, cost.what))
        else:
            rest.append(cost)
    return due, rest


def adjusted(game: GameState, due: ManaCost, proposed: Occurrence, own: Iterable[ActiveEffect] = ()) -> ManaCost:
    """CR 601.2f: increases first, then reductions."""
    found = [*continuous.covered(game, a.CostChange, proposed), *own]
    for effect in sorted(found, key=lambda effect: effect.node.direction == "less"):
        change = bill(effect.scope, effect.node.by)
        due = due.plus(change) if effect.node.direction == "more" else due.minus(change)
    return due


def pay(scope: Scope, due: ManaCost, rest: Sequence[a.Node], purpose: Occurrence | None = None) -> str:
    """Pays a whole cost for the scope's controller or raises `IllegalAction`, and gives the mana spent."""
    game = scope.game
    with game.setting(acting=scope):
        # What the cost taps is set aside first, so that it cannot be tapped for mana too.
        symbols: list[a.Node] = [cost for cost in rest if isinstance(cost, a.TapSymbol | a.UntapSymbol)]
        for cost in symbols:
            _pay_part(scope, cost)
        spent = pay_mana(scope, scope.controller, due, purpose) if due != ManaCost() else ""
        for cost in rest:
            if cost not in symbols:
                _pay_part(scope, cost)
    return spent


def _pay_part(scope: Scope, cost: a.Node) -> None:
    if not resolution.is_possible(scope, cost):
        raise IllegalAction(f"{scope.controller} cannot pay the cost of {scope.source}: {cost.kind.replace('_', ' ')}")
    resolution.run(scope, cost)
