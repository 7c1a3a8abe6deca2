"""Total costs (CR 601.2f), and paying them (CR 118)."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence

from takusen import abilities as a
from takusen.game.queries import amounts, continuous
from takusen.game.queries.asking import choose_x
from takusen.game.rules import resolution, targeting
from takusen.game.rules.mana import Payment, pay_mana
from takusen.game.rules.mana_pool import LETTERS
from takusen.game.state.choices import IllegalAction
from takusen.game.state.errors import countable
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import GameObject, ManaCost
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import ActiveEffect, Scope
from takusen.game.support.instructions import has_x
from takusen.game.support.intrinsic import OWN_MANA_COST, Procedure
from takusen.game.support.registry import LIMITS
from takusen.game.support.tables import checked


def bill(scope: Scope, mana: a.Mana) -> ManaCost:
    x = scope.x if mana.x is None else amounts.natural(scope, mana.x)
    times = amounts.natural(scope, mana.times)
    generic = sum(x if symbol == "X" else int(symbol) for symbol in mana.symbols if symbol == "X" or symbol.isdigit())
    symbols = tuple(symbol for symbol in mana.symbols if symbol != "X" and not symbol.isdigit())
    return ManaCost(generic * times, symbols and symbols * countable(times, "mana symbols"))


def is_payable(mana: a.Mana) -> bool:
    return all(re.fullmatch(r"\d+|X|S|([2WUBRGC]/)?[WUBRGC](/P)?", symbol) for symbol in mana.symbols)


def try_to(game: GameState, paying: Callable[[], int]) -> int | None:
    """In a resolution, a payment that fails is undone and gives `None`. In a cost it undoes the whole action."""
    try:
        with game.attempt():
            return paying()
    except IllegalAction:
        if game.announcing:
            raise
        return None


def choose_payable_x(item: GameObject, costs: Iterable[a.Node], limits: Sequence[a.Limit] = ()) -> None:
    """CR 107.3a. Values for which there is no target, or too little to pay besides mana, are not offered."""
    work = checked(item.work)
    parts = [cost for cost in costs if has_x((cost,)) and type(getattr(cost, "what", None)) is not a.Mana]
    aims_by_x = has_x(work.targets[:1])

    def allowed(scope: Scope) -> bool:
        if not all(LIMITS[limit](scope, limit) for limit in limits):
            return False
        return all(resolution.is_possible(scope, cost) for cost in parts) and (
            not aims_by_x or targeting.has_targets(item, scope)
        )

    choose_x(work.scope, work.scope.controller, allowed if parts or limits or aims_by_x else None)


def split(scope: Scope, costs: Iterable[a.Node]) -> tuple[ManaCost, list[a.Node]]:
    """The mana in these costs, and the other parts."""
    due, rest = ManaCost(), []
    for cost in costs:
        if type(cost) is a.Pay and type(cost.what) is a.Mana and not cost.manner:
            due = due.plus(bill(scope, cost.what))
        elif cost == OWN_MANA_COST and (symbols := scope.game.traits(scope.source).mana_cost):
            due = due.plus(bill(scope, a.Mana(symbols, x=0)))
        else:
            due = due.plus(ManaCost(_waterbent(scope, cost)))
            rest.append(cost)
    return due, rest


def _waterbent(scope: Scope, cost: a.Node) -> int:
    """CR 701.67a: the generic mana of a waterbend cost, which is part of the total cost."""
    return amounts.natural(scope, cost.amount) if type(cost) is a.KeywordAction and cost.name == "waterbend" else 0


def adjusted(game: GameState, due: ManaCost, proposed: Occurrence, own: Iterable[ActiveEffect] = ()) -> ManaCost:
    """CR 601.2f: increases first, then reductions."""
    found = [*(e for kind in (a.CostChange, a.SpendOnX) for e in continuous.covered(game, kind, proposed)), *own]
    changes = (effect for effect in found if type(effect.node) is a.CostChange)
    # A reduction that has a floor takes off the most when it comes first.
    for effect in sorted(changes, key=lambda effect: (effect.node.direction == "less", -effect.node.floor)):
        change = bill(effect.scope, effect.node.by)
        due = due.plus(change) if effect.node.direction == "more" else _reduced(due, change, effect.node)
    for effect in found:
        if type(effect.node) is a.SpendOnX:
            x = min(effect.scope.x, due.generic)
            due = ManaCost(due.generic - x, due.symbols + ("/".join(LETTERS[name] for name in effect.node.colors),) * x)
    return due


def _reduced(due: ManaCost, by: ManaCost, node: a.CostChange) -> ManaCost:
    less = due.minus(by)._replace(generic=due.generic) if node.colored_only else due.minus(by)
    return less.plus(ManaCost(max(0, min(node.floor, due.size) - less.size)))


def pay(scope: Scope, due: ManaCost, rest: Sequence[a.Node], purpose: Occurrence | None = None) -> Payment:
    """Pays a whole cost for the scope's controller or raises `IllegalAction`, and gives the mana spent."""
    game, seat, bent = scope.game, scope.controller, sum(_waterbent(scope, cost) for cost in rest)
    with game.setting(acting=scope):
        # What the cost taps is set aside first, so that it cannot be tapped for mana too.
        symbols: list[a.Node] = [cost for cost in rest if isinstance(cost, a.TapSymbol | a.UntapSymbol)]
        for cost in symbols:
            _pay_part(scope, cost)
        is_sure = game.rehearsal and not bent and game.rehearsal.can_pay(seat, due, purpose or Occurrence("pay"))
        # A rehearsal need not make mana that is sure to be there, unless the rest may want the same permanents.
        is_spared = is_sure and not any(isinstance(cost, a.Tap | Procedure | a.KeywordAction) for cost in rest)
        spent = pay_mana(scope, seat, due, purpose, bent) if due.size and not is_spared else Payment()
        scope.spent += spent.mana
        for cost in rest:
            if number := _waterbent(scope, cost):
                game.emit(Occurrence("waterbend", seat, amount=number))
            elif cost not in symbols:
                _pay_part(scope, cost)
    return spent


def _pay_part(scope: Scope, cost: a.Node) -> None:
    if not resolution.is_possible(scope, cost):
        raise IllegalAction(f"{scope.controller} cannot pay the cost of {scope.source}: {cost.kind.replace('_', ' ')}")
    resolution.run(scope, cost)
