"""Activating abilities (CR 602), mana abilities (CR 605) and loyalty abilities (CR 606)."""

from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from functools import lru_cache
from math import inf

from takusen import abilities as a
from takusen.game.queries import amounts, continuous
from takusen.game.rules import payment, resolution, stack, targeting
from takusen.game.state.choices import ActivateAbility, IllegalAction
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import GameObject, Held, Seat, Statement
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import ActiveEffect, Scope
from takusen.game.support.executable import own_cost_changes
from takusen.game.support.expansion import statements
from takusen.game.support.instructions import has_x
from takusen.game.support.registry import LIMITS
from takusen.game.support.tables import checked_as


def has_sorcery_timing(game: GameState, seat: Seat) -> bool:
    """CR 307.1."""
    return seat is game.active and game.step.endswith("main_phase") and not game.stack


def _can_begin(scope: Scope, node: a.Activated) -> bool:
    game, seat, source = scope.game, scope.controller, scope.source
    if node.is_loyalty_ability and (not has_sorcery_timing(game, seat) or game.times_used((source, "loyalty"))):
        # CR 606.3
        return False
    for cost in node.costs:
        if type(cost) is not a.Pay and not resolution.is_possible(scope, cost):
            return False
    if node.limits and not all(LIMITS[limit](scope, limit) for limit in node.limits if not has_x((limit,))):
        return False
    if not node.is_mana_ability and any(game.traits(item).has("split_second") for item in game.stack):
        return False
    if not continuous.concerns(game, a.Cant, "activate"):
        return True
    return not continuous.forbidden(game, Occurrence("activate", seat, stack.ability(scope, "activated", ())))


def available(
    game: GameState, seat: Seat, sources: Iterable[GameObject], budget: float = inf, *, for_mana: bool | None = None
) -> Iterator[ActivateAbility]:
    """With `for_mana`, only the mana abilities or only the others."""
    views = game.current().views
    for source in sources:
        for held in (views.get(source) or source.face_down or source.printed).activated:
            node: a.Activated = held.node  # type: ignore[assignment]
            if source.controller is not seat and not (node.limits and a.OpenTo in map(type, node.limits)):
                continue
            is_sought = node.zone == source.zone and for_mana in (None, node.is_mana_ability)
            if is_sought and _least_mana(held) <= budget and _can_begin(Scope(game, source, seat, held), node):
                yield ActivateAbility(source, held)


@lru_cache(maxsize=4096)
def _least_mana(held: Held) -> int:
    paid = (cost.what for cost in checked_as(a.Activated, held.node).costs if type(cost) is a.Pay)
    symbols = tuple(symbol for mana in paid if type(mana) is a.Mana and mana.times == 1 for symbol in mana.symbols)
    return 0 if _sentences(held)[1] else amounts.least_mana(symbols)


def mana_abilities(game: GameState, seat: Seat) -> list[ActivateAbility]:
    return list(available(game, seat, (*game.battlefield, *seat.hand), for_mana=True))


@lru_cache(maxsize=4096)
def could_produce(held: Held) -> frozenset[str]:
    """The types of mana that an ability might add (CR 106.7)."""
    found: set[str] = set()
    for action in held.node.find_all(a.AddMana) if type(held.node) is a.Activated else ():
        for mana in action.what.walk():
            found.update(mana.symbols if type(mana) is a.Mana else "WUBRG" if type(mana) is a.AnyMana else "")
    return frozenset(found)


@lru_cache(maxsize=4096)
def only_taps(held: Held) -> bool:
    """Whether it is a mana ability that costs {T} alone, and so can be finished once it is begun."""
    return type(held.node) is a.Activated and held.node.is_mana_ability and held.node.costs == (a.TapSymbol(),)


@lru_cache(maxsize=4096)
def _sentences(held: Held) -> tuple[tuple[a.Effect, ...], tuple[Statement, ...]]:
    """Those that resolve, and those that change its cost."""
    effects = checked_as(a.Activated, held.node).effects
    text = tuple(effect for effect in effects if not own_cost_changes(effect))
    return text, tuple(statements(filter(own_cost_changes, effects)))


def try_mana_ability(game: GameState, seat: Seat, option: ActivateAbility, lacking: tuple[str, ...]) -> bool:
    """While a cost is being paid (CR 605.3a)."""
    is_sure = only_taps(option.ability) and not continuous.concerns(game, a.CostChange, "activate")
    try:
        with nullcontext() if is_sure else game.attempt(), game.setting(owing=lacking):
            activate(game, seat, option)
    except IllegalAction:
        return False
    return True


def activate(game: GameState, seat: Seat, option: ActivateAbility) -> None:
    """CR 602.2."""
    source, node = option.source, option.ability.node
    assert isinstance(node, a.Activated)
    text, changes = _sentences(option.ability)
    item = stack.ability(Scope(game, source, seat, option.ability), "activated", text, node.targets)
    assert item.work is not None
    scope, event = item.work.scope, Occurrence("activate", seat, item)
    if not node.is_mana_ability:
        game.stack.append(item)
        game.stir("stack")
    with game.setting(announcing=item):
        if has_x(node.costs):
            payment.choose_payable_x(item, node.costs, [limit for limit in node.limits if has_x((limit,))])
        if not targeting.announce(item):
            raise IllegalAction(f"the ability of {source} has no legal targets")
        due, rest = payment.split(scope, node.costs)
        payment.pay(scope, payment.adjusted(game, due, event, _own_changes(scope, changes)), rest, event)
    for key in (scope.ability, (source, "activated"), *[(source, "loyalty")] * node.is_loyalty_ability):
        game.use(key)
    with game.simultaneously():
        game.emit(event)
        targeting.report(item)
        keyword = option.ability.keyword
        if keyword and keyword.name == "cycling":
            # CR 702.29c
            game.emit(Occurrence("cycle", seat, source, amount=scope.x, origin="hand", new=source.successor))
    if node.is_mana_ability:
        pool = len(seat.pool)
        stack.carry_out(game, item)
        if a.TapSymbol() in node.costs and (made := seat.pool[pool:]):
            # CR 106.12
            game.emit(Occurrence("tap_for_mana", seat, source, name="".join(unit.type for unit in made)))


def _own_changes(scope: Scope, changes: Iterable[Statement]) -> Iterator[ActiveEffect]:
    for given, change in changes:
        effect = ActiveEffect(change, scope, 0, given, static=True)
        if continuous.is_active(effect):
            yield effect
