"""Paying mana (CR 601.2g, 601.2h)."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from takusen import abilities as a
from takusen.game.queries import continuous, events, refs
from takusen.game.queries.amounts import mana_value
from takusen.game.queries.asking import decide, several
from takusen.game.rules import activation, damage, mana_pool, status, zones
from takusen.game.rules.damage import payable_life
from takusen.game.state.choices import ActivateAbility, IllegalAction
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import BLANK, COLORS, GameObject, Held, ManaCost, ManaUnit, Seat
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope
from takusen.game.support.instructions import manner_of
from takusen.game.support.tables import checked, checked_as

_TYPES = "WUBRGC"
SNOW_SOURCES = a.Selection((a.Supertype("snow"), a.Category("source")))


def mana_units(mana: str) -> str:
    """`{2}{R}` as `CCR`."""
    if not re.fullmatch(r"(\{(\d{1,3}|[WUBRGC])\})*", mana):
        raise ValueError(f"{mana!r} is not mana that a pool can hold, such as {{2}}{{R}}")
    return "".join("C" * int(symbol) if symbol.isdigit() else symbol for symbol in re.findall(r"\{(.+?)\}", mana))


class Coin(NamedTuple):
    """Something that can pay for one mana."""

    pays: str
    unit: ManaUnit | None = None
    helper: GameObject | None = None


def solve(symbols: Sequence[str], generic: int, coins: list[Coin], life: int) -> tuple[list[Coin], int] | None:
    """The coins and the life that pay, preferring earlier coins and mana to life."""
    if not symbols:
        return (coins[:generic], 0) if generic <= len(coins) else None
    if len(symbols) + generic > len(coins) + life // 2:
        return None
    parts = symbols[0].split("/")
    fitting = {coin.pays: coin for coin in reversed(coins) if any(part in coin.pays for part in parts)}
    for coin in sorted(fitting.values(), key=coins.index):
        rest = coins[:]
        rest.remove(coin)
        if found := solve(symbols[1:], generic, rest, life):
            return [coin, *found[0]], found[1]
    if "2" in parts:
        return solve(symbols[1:], generic + 2, coins, life)
    if "P" in parts and life >= 2 and (found := solve(symbols[1:], generic, coins, life - 2)):
        return found[0], found[1] + 2
    return None


def _spent_as(game: GameState, seat: Seat, unit: ManaUnit, purpose: Occurrence | None) -> Iterator[str]:
    """The other types that effects let it be spent as (CR 609.4b)."""
    for effect in continuous.in_force(game, a.Can):
        action = effect.node.action
        if type(action) is a.Pay and refs.fits(effect.scope, action.actor, seat):
            what = action.what
            color = COLORS.get(what.symbols[0], "colorless") if type(what) is a.Mana else getattr(what, "color", None)
            if color not in ("any", "any_type", COLORS.get(unit.type, "colorless"), "from" if unit.snow else "any"):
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


def pool_coins(game: GameState, seat: Seat, purpose: Occurrence | None) -> list[Coin]:
    coins = []
    for unit in sorted(
        seat.pool,
        key=lambda unit: (unit.type in (game.owing or ()), not unit.spend_only, bool(unit.kept), unit.type != "C"),
    ):
        if unit.spend_only and not events.matches(*unit.spend_only, [purpose or Occurrence("pay", seat)]):
            continue
        if unit.not_for and purpose and events.matches(*unit.not_for, [purpose]):
            continue
        pays = unit.type + "S" * unit.snow + "".join(_spent_as(game, seat, unit, purpose))
        coins.append(Coin(pays, unit))
    return coins


def helpers(game: GameState, seat: Seat, purpose: Occurrence | None) -> Iterator[Coin]:
    """Convoke (CR 702.51), improvise (CR 702.126) and delve (CR 702.66)."""
    traits = game.traits(purpose.new) if purpose and purpose.kind == "cast" and purpose.new else BLANK
    for item in game.battlefield if traits.abilities else ():
        own = game.traits(item)
        if item.controller is seat and not item.tapped:
            if traits.has("convoke") and "creature" in own.types:
                yield Coin("".join(letter for letter, color in COLORS.items() if color in own.colors), helper=item)
            elif traits.has("improvise") and "artifact" in own.types:
                yield Coin("", helper=item)
    if traits.has("delve"):
        yield from (Coin("", helper=card) for card in seat.graveyard)


def waterbenders(game: GameState, seat: Seat) -> list[GameObject]:
    own = (item for item in game.battlefield if game.controller(item) is seat and not item.tapped)
    return [item for item in own if game.traits(item).types & {"artifact", "creature"}]


def could_pay(game: GameState, seat: Seat, due: ManaCost) -> bool:
    """Whether the pool has it, or there are mana abilities that might make up the rest."""
    if solve(due.symbols, due.generic, pool_coins(game, seat, None), payable_life(game, seat)):
        return True
    return bool(activation.mana_abilities(game, seat))


def _shortfall(symbols: Sequence[str], size: int, coins: Sequence[Coin]) -> tuple[list[str], int]:
    """The symbols that no coin is there for, and how many coins are lacking in all."""
    left, lacking = sorted(coins, key=lambda coin: len(coin.pays)), []
    for symbol in symbols:
        if found := next((coin for coin in left if any(part in coin.pays for part in symbol.split("/"))), None):
            left.remove(found)
        else:
            lacking.append(symbol)
    return lacking, max(0, size - len(coins))


def _suggest(sources: list[ActivateAbility], lacking: Sequence[str], spare: int) -> tuple[str, ...]:
    """Puts the most useful source first, and gives the types of mana that are wanted, the scarcest first.

    One that itself costs mana comes last until `spare` mana, which no symbol needs, can pay for it.
    """
    makes = {source: activation.could_produce(source.ability) for source in sources}
    supply = Counter(letter for source in sources for letter in makes[source])
    ordered = sorted(lacking, key=lambda symbol: sum(supply[part] for part in symbol.split("/")))
    wanted = tuple(part for symbol in ordered for part in symbol.split("/") if supply[part])

    def reluctance(source: ActivateAbility) -> tuple[bool, int, bool]:
        useful = (place for place, letter in enumerate(wanted) if letter in makes[source])
        price = sum(
            mana_value(m.symbols)
            for cost in checked_as(a.Activated, source.ability.node).costs
            for m in cost.find_all(a.Mana)
        )
        return price > spare, next(useful, len(wanted)), bool(wanted) and len(makes[source].intersection(wanted)) > 1

    sources.sort(key=reluctance)
    return wanted


@lru_cache(maxsize=4096)
def _restrictions(held: Held) -> tuple[a.Event, ...]:
    return tuple(action.spend_only for action in held.node.find_all(a.AddMana) if action.spend_only)


def _is_for_other_things(payer: Scope, option: ActivateAbility, purpose: Occurrence | None) -> bool:
    """Whether the mana that it adds could not be spent on this."""
    return any(
        not events.matches(Scope(payer.game, option.source, payer.controller, option.ability), only, [purpose])
        for only in _restrictions(option.ability)
        if purpose
    )


def _choose_coins(scope: Scope, seat: Seat, due: ManaCost, coins: list[Coin]) -> tuple[list[Coin], int]:
    """CR 601.2h: the player says which mana pays each symbol, or whether life does. It gives the coins and life."""
    game = scope.game
    symbols, generic, spent, life = sorted(due.symbols, key=len), due.generic, list[Coin](), 0
    while symbols or generic:
        parts = symbols.pop(0).split("/") if symbols else []
        generic -= not parts
        # Each way to pay this symbol that leaves the rest payable: the coin, the life, and more generic mana.
        ways: dict[str, tuple[Coin | None, int, int]] = {}
        for coin in (coin for coin in coins if not parts or any(part in coin.pays for part in parts)):
            name = coin.unit.type if coin.unit else ""
            if name not in ways and solve(
                symbols, generic, [c for c in coins if c is not coin], payable_life(game, seat) - life
            ):
                ways[name] = coin, 0, 0
        if "2" in parts and solve(symbols, generic + 2, coins, payable_life(game, seat) - life):
            ways["2"] = None, 0, 2
        if (
            "P" in parts
            and payable_life(game, seat) - life >= 2
            and solve(symbols, generic, coins, payable_life(game, seat) - life - 2)
        ):
            ways["life"] = None, 2, 0
        is_moot = not parts[1:] and len(coins) == len(symbols) + generic + 1 and not any("P" in s for s in symbols)
        if game.owing and (spare := {name: way for name, way in ways.items() if name not in game.owing}):
            # A mana ability is not paid for with what the cost that it is activated for needs.
            ways = spare
        is_choice = len(ways) > 1 and "" not in ways and not is_moot
        taken, points, more = ways[
            decide(scope, seat, "mana", list(ways), "payment") if is_choice else next(iter(ways))
        ]
        coins, life, generic = [coin for coin in coins if coin is not taken], life + points, generic + more
        spent += [taken] if taken else []
    return spent, life


def _gather(
    scope: Scope,
    seat: Seat,
    due: ManaCost,
    purpose: Occurrence | None,
    offered: dict[GameObject | None, Coin],
    most: int,
) -> list[Coin]:
    """CR 601.2g: the player activates mana abilities, and picks at `most` so many that help, until there is enough."""
    game, symbols = scope.game, sorted(due.symbols, key=len)
    size = due.size
    helping = [offered.pop(helper) for helper in several(scope, seat, "spare", list(offered), 0, most, "payment")]
    useless: list[ActivateAbility] = []
    while not solve(symbols, due.generic, coins := helping + pool_coins(game, seat, purpose), 0):
        busy, short = [coin.helper for coin in helping], _shortfall(symbols, size, coins)
        sources = [] if game.owing is not None else activation.mana_abilities(game, seat)
        sources = [source for source in sources if source not in useless and source.source not in busy]
        wanted = _suggest(sources, short[0], len(coins) - len(symbols) + len(short[0]))
        sources.sort(key=lambda source: _is_for_other_things(scope, source, purpose))
        if chosen := several(scope, seat, "mana_ability", sources, 0, 1, "payment"):
            activation.try_mana_ability(game, seat, chosen[0], wanted)
            now = _shortfall(symbols, size, helping + pool_coins(game, seat, purpose))
            # One that has brought the payment no nearer is offered again only after another has.
            useless = [] if (len(now[0]), now[1]) < (len(short[0]), short[1]) else [*useless, *chosen]
        elif spare := [h for h in offered if h and not h.tapped and not h.gone and len(helping) < most]:
            helping.append(offered.pop(several(scope, seat, "objects", spare, 1, 1, "payment")[0]))
        elif solve(symbols, due.generic, coins, payable_life(game, seat)):
            break
        else:
            raise IllegalAction(f"{seat} cannot pay the mana for {scope.source}")
    return coins


class Payment(NamedTuple):
    mana: tuple[ManaUnit, ...] = ()
    life_symbols: int = 0
    """How many Phyrexian symbols were paid with life."""


def pay_mana(scope: Scope, seat: Seat, due: ManaCost, purpose: Occurrence | None = None, waterbent: int = 0) -> Payment:
    """Pays, or raises `IllegalAction`.

    The player may activate mana abilities first, and may tap permanents for as much generic mana as is `waterbent`.
    """
    game = scope.game
    offered = {coin.helper: coin for coin in helpers(game, seat, purpose)}
    most = due.size if offered else waterbent
    offered.update((item, Coin("", helper=item)) for item in (waterbenders(game, seat) if waterbent else ()))
    coins, life = _choose_coins(scope, seat, due, _gather(scope, seat, due, purpose, offered, most))
    if damage.lose_life(game, seat, life):
        game.emit(Occurrence("pay", seat, amount=life, name="life"))
    for coin in coins:
        if coin.unit:
            seat.pool.remove(coin.unit)
            for maker, rider in coin.unit.riders if purpose else ():
                mana_pool.on_spending(maker, rider, checked(purpose))
        elif coin.helper and coin.helper.zone == "battlefield":
            status.tap(game, coin.helper, seat)
            if purpose and purpose.new and game.traits(purpose.new).has("convoke"):
                game.record(Occurrence("convoke", coin.helper, purpose.new))
    if delved := [coin.helper for coin in coins if coin.helper and coin.helper.zone == "graveyard"]:
        zones.move(game, delved, "exile", actor=seat)
    return Payment(tuple(coin.unit for coin in coins if coin.unit), life // 2)
