"""Paying and adding mana, and paying life and energy."""

from collections import Counter

from takusen import abilities as a
from takusen.game.queries import amounts, continuous, picking, qualities, refs
from takusen.game.queries.asking import choose_x, decide
from takusen.game.rules import activation, counters, damage, mana_pool, mana_supply, payment
from takusen.game.rules.mana import could_pay, pay_mana
from takusen.game.rules.mana_pool import LETTERS
from takusen.game.state.choices import IllegalAction
from takusen.game.state.errors import MOST_THINGS, countable
from takusen.game.state.objects import ManaCost, ManaUnit, Seat
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope
from takusen.game.support import checks
from takusen.game.support.checks import amount, manners
from takusen.game.support.instructions import has_x, manner_of
from takusen.game.support.intrinsic import Moment
from takusen.game.support.registry import ACTIONS, EVENTS, QUANTITIES
from takusen.game.support.tables import Table, anything, checked, checked_as

_PAID: Table[None] = Table("payment of")
_PAID.accepts(a.Mana, symbols=anything, times=amount, x=amount, when=lambda mana: payment.is_payable(mana))
_PAID.accepts(a.AnyMana, amount=checks.how_many)
_PAID.accepts(a.Life, amount=checks.how_many)
_PAID.accepts(a.Counters, name={"energy"}, count=checks.how_many)
_PAID.accepts(a.CostOf, name={"mana_cost"}, of=checks.every)
_PAID.accepts(a.AllResources, parts=_PAID)
_PAID.accepts(a.OneResource, options=_PAID)


def _mana_cost(scope: Scope, cost: a.CostOf) -> a.Mana:
    return a.Mana(tuple(s for item in refs.known(scope, cost.of) for s in scope.game.traits(item).mana_cost), x=0)


def _can_afford(scope: Scope, what: a.Node, seat: Seat) -> bool:
    match what:
        case a.AllResources(parts):
            return all(_can_afford(scope, part, seat) for part in parts)
        case a.OneResource(options):
            return any(_can_afford(scope, option, seat) for option in options)
        case a.Life(points):
            # CR 119.4
            return picking.least(scope, points) <= damage.payable_life(scope.game, seat)
        case a.Counters(_, count):
            return picking.least(scope, count) <= seat.counters.get("energy", 0)
        case a.AnyMana(count):
            return could_pay(scope.game, seat, ManaCost(picking.least(scope, count)))
    mana = _mana_cost(scope, what) if type(what) is a.CostOf else checked_as(a.Mana, what)
    # CR 118.6: a missing mana cost cannot be paid.
    return bool(mana.symbols) and could_pay(scope.game, seat, payment.bill(scope, mana))


def _hand_over(scope: Scope, what: a.Node, seat: Seat) -> int:
    """Pays, and says how much that was."""
    if not _can_afford(scope, what, seat):
        raise IllegalAction(f"{seat} cannot pay for {scope.source}")
    match what:
        case a.AllResources(parts):
            return sum(_hand_over(scope, part, seat) for part in parts)
        case a.OneResource(options):
            offered = [picking.Alternative(option) for option in options if _can_afford(scope, option, seat)]
            return _hand_over(scope, decide(scope, seat, "option", offered).node, seat)
        case a.Life(points):
            number = picking.choose_number(scope, seat, points, damage.payable_life(scope.game, seat))
            damage.lose_life(scope.game, seat, number)
            return number
        case a.AnyMana(count):
            most = mana_supply.most_mana(scope.game, seat)
            return len(pay_mana(scope, seat, ManaCost(picking.choose_number(scope, seat, count, most))).mana)
        case a.Counters(_, count):
            number = picking.choose_number(scope, seat, count, seat.counters.get("energy", 0))
            return counters.remove(scope.game, seat, "energy", number, seat)
    mana = _mana_cost(scope, what) if type(what) is a.CostOf else checked_as(a.Mana, what)
    return len(pay_mana(scope, seat, payment.bill(scope, mana)).mana)


@ACTIONS.handles(
    a.Pay,
    possible=lambda scope, node, seat: _can_afford(scope, node.what, seat),
    what=_PAID,
    manner=manners("additional", Times={"amount": checks.how_many}),
)
def _pay(scope: Scope, node: a.Pay, seat: Seat) -> bool:
    game, repeated = scope.game, manner_of(node, a.Times)
    if game.announcing is None and not (scope.x or scope.has_x) and has_x((node,)):
        choose_x(scope, seat)
    low, high = (picking.limits(scope, repeated.amount) if repeated else None) or (1, 1)
    times = decide(scope, seat, "times", range(low, min(high, MOST_THINGS) + 1)) if low < high else low
    paid = payment.try_to(game, lambda: sum(_hand_over(scope, node.what, seat) for _ in range(times)))
    if paid is None:
        return False
    if times:
        name = "life" if type(node.what) is a.Life else "energy" if type(node.what) is a.Counters else None
        game.emit(Occurrence("pay", seat, amount=times if repeated else paid, name=name))
    return times > 0


ADDED: Table[None] = Table("adding of")
ADDED.accepts(a.Mana, symbols=anything, times=amount, when=lambda mana: set(mana.symbols) <= set("WUBRGC"))
ADDED.accepts(
    a.AnyMana,
    amount=amount,
    color={"any_one_color", "any_combination", "different_colors", "chosen_color", "commander_identity", *LETTERS}
    | {"could_produce", "could_produce_type", "produced", "among", "each_color"},
    of=checks.described,
    symbols=anything,
)
ADDED.accepts(a.AllResources, parts=ADDED)
ADDED.accepts(a.OneResource, options=ADDED)


def _which(scope: Scope, seat: Seat, options: list[str], made: str = "") -> str:
    """What a cost in progress still needs comes first."""
    needed = list((Counter(scope.game.owing or ()) - Counter(made)).elements())
    ordered = sorted(options, key=lambda mana: next((i for i, x in enumerate(needed) if x in mana), len(needed)))
    return decide(scope, seat, "mana", ordered) if ordered[1:] else "".join(ordered)


def _types(scope: Scope, mana: a.AnyMana) -> list[str]:
    if mana.color in LETTERS:
        return [LETTERS[mana.color]]
    if mana.color == "chosen_color":
        chosen = qualities.chosen(scope, "color")
        return [LETTERS[chosen.name]] if isinstance(chosen, a.Color) else []
    if mana.color == "commander_identity":
        # CR 903.4f: without a commander there is no such colour.
        return []
    if mana.color == "produced":
        return sorted({letter for event in scope.causes for letter in event.name or ""})
    if mana.color == "among":
        colors = {color for item in refs.known(scope, mana.of) for color in scope.game.traits(item).colors}
        return [letter for color, letter in LETTERS.items() if color in colors]
    if mana.color.startswith("could_produce"):
        abilities = (held for item in refs.known(scope, mana.of) for held in scope.game.traits(item).abilities)
        found = {letter for held in abilities for letter in activation.could_produce(held)}
        return [letter for letter in ("WUBRGC" if mana.color.endswith("type") else "WUBRG") if letter in found]
    return list(mana.symbols or "WUBRG")


def _made(scope: Scope, seat: Seat, mana: a.Node) -> str:
    match mana:
        case a.Mana(symbols, times):
            return "".join(symbols) * countable(amounts.natural(scope, times), "mana")
        case a.AllResources(parts):
            return "".join(_made(scope, seat, part) for part in parts)
        case a.OneResource(options):
            return _which(scope, seat, [_made(scope, seat, option) for option in options])
        case a.AnyMana(times, "each_color", among):
            colors = {color for item in refs.known(scope, among) for color in scope.game.traits(item).colors}
            return "".join(LETTERS[color] for color in LETTERS if color in colors) * amounts.natural(scope, times)
    mana = checked_as(a.AnyMana, mana)
    number, types = countable(amounts.natural(scope, mana.amount), "mana"), _types(scope, mana)
    if mana.color not in ("any", "any_combination", "different_colors"):
        return _which(scope, seat, types) * number
    made = ""
    for _ in range(number):
        made += _which(scope, seat, [t for t in types if mana.color != "different_colors" or t not in made], made)
    return made


def _produced(scope: Scope, seat: Seat, made: str) -> str:
    """With the types that effects give the mana of a permanent that is tapped for it (CR 106.12b)."""
    ability = scope.held and scope.held.node
    is_tapped = type(ability) is a.Activated and ability.is_mana_ability and a.TapSymbol() in ability.costs
    for effect in continuous.in_force(scope.game, a.ProduceInstead) if is_tapped else ():
        if continuous.applies(effect, effect.node.tapping, [Occurrence("tap_for_mana", seat, scope.source)]):
            made = _made(effect.scope, seat, effect.node.mana)[:1] * len(made[:1] if effect.node.only_one else made)
    return made


_PAID_FOR = continuous.asked("spending mana on", a.Cast, a.Activate)
_SPECIAL_ACTIONS = ((a.SetState, "face_up"), (a.KeywordAction, "unlock"), (a.KeywordAction, "foretell"))
_SPENT_ONLY_ON = continuous.asked("spending mana only on", a.Cast, a.Activate, Moment, *_SPECIAL_ACTIONS)
_KEPT: dict[a.Duration | None, str] = {
    a.UntilEnd(a.Period("turn", which="this")): "cleanup_step",
    a.UntilEnd(a.Period("combat", which="this")): "end_of_combat",
}


@ACTIONS.handles(
    a.AddMana,
    possible=lambda _scope, _node, _seat: True,
    what=ADDED,
    spend_only=lambda event, audit: event and _SPENT_ONLY_ON(event, audit),
    not_for=lambda event, audit: event and _PAID_FOR(event, audit),
    kept=_KEPT,
    manner=manners("additional"),
)
def _add_mana(scope: Scope, node: a.AddMana, seat: Seat) -> bool:
    made = _produced(scope, seat, _made(scope, seat, node.what))
    snow = "snow" in scope.game.traits(scope.source).supertypes
    only, never = ((scope.copy(), event) if event else None for event in (node.spend_only, node.not_for))
    seat.pool += [ManaUnit(letter, snow, only, _KEPT.get(node.kept), never, source=scope.source) for letter in made]
    scope.game.emit(Occurrence("add_mana", seat, name="".join(f"{{{letter}}}" for letter in made)))
    return bool(made)


@ACTIONS.handles(a.LoseMana)
def _lose_mana(scope: Scope, _node: a.LoseMana, seat: Seat) -> None:
    mana_pool.empty(scope.game, seat, step_ends=False)


@QUANTITIES.handles(a.Unspent, player=checks.every, color=LETTERS)
def _unspent(scope: Scope, node: a.Unspent) -> int:
    pools = (unit for seat in refs.players(scope, node.player) for unit in seat.pool)
    return sum(unit.type == LETTERS.get(node.color, unit.type) for unit in pools)


def add_rider(scope: Scope, node: a.As | a.DelayedTrigger) -> bool:
    """To the mana that the ability has just added, which is the last in the pool."""
    for event in scope.done("add_mana")[-1:]:
        pool, number = scope.game.controller(checked(event.actor)).pool, (event.name or "").count("{")
        for place in range(len(pool) - number, len(pool)):
            pool[place] = pool[place]._replace(riders=(*pool[place].riders, (scope.copy(variables=None), node)))
    return True


EVENTS.accepts(a.ManaSpent, on=_PAID_FOR)
