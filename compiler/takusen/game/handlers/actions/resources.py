"""Actions on life, damage and counters, and the costs that are written as symbols."""

from collections.abc import Callable, Iterator

from takusen import abilities as a
from takusen.game.queries import amounts, continuous, picking, refs
from takusen.game.queries.asking import decide
from takusen.game.queries.picking import Eligible
from takusen.game.rules import counters, damage, stack, status
from takusen.game.rules.targeting import shares
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import GameObject, Seat, Thing
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope, any_done, objects
from takusen.game.support import checks
from takusen.game.support.checks import amount, manners, picked
from takusen.game.support.instructions import has_way
from takusen.game.support.registry import ACTIONS
from takusen.game.support.tables import Audit, Table, anything, checked, checked_as


def _needs_replacement(value: object, audit: Audit) -> None:
    if value is None and "a replacement" not in audit.inside:
        audit.lacks("an action that leaves out what it is done to, or how much")


def _portions(
    scope: Scope, node: a.Action, ref: a.Ref, things: list[Thing], total: a.Amount | None
) -> Iterator[tuple[Thing, int]]:
    """How much each gets: all of the amount, or its share."""
    if has_way(node, "divided_evenly"):
        yield from ((thing, amounts.natural(scope, total) // len(things)) for thing in things)
        return
    if not has_way(node, "divided"):
        for thing in picking.one_by_one(scope, ref, things):
            yield thing, amounts.natural(scope, total)
        return
    aims = [aim for aim in scope.aims if a.Targeted(aim.declaration.index) == ref and aim.shares]
    if aims:
        yield from ((t, share) for t, share in zip(aims[-1].things, aims[-1].shares, strict=True) if t in things)
    elif things:
        whole = picking.settled_number(scope, total or 0)
        yield from zip(things[:whole], shares(scope, scope.controller, whole, len(things[:whole])), strict=True)


@ACTIONS.handles(
    a.DealDamage,
    actor=picked,
    to=picked,
    amount=amount,
    unpreventable=anything,
    excess_to=checks.every,
    manner=manners("divided", "divided_evenly", "additional"),
    whole=lambda node, audit: _needs_replacement(node.to and node.actor and node.amount, audit),
)
def _deal_damage(scope: Scope, node: a.DealDamage, source: Thing) -> bool:
    replaced = scope.replacing if scope.replacing and scope.replacing.kind == "deal_damage" else None
    if replaced and (node.actor is None or not isinstance(source, GameObject) or source is replaced.to):
        source = replaced.actor or source
    size = a.ThatMuch() if node.amount is None else node.amount
    if node.to is None:
        hits = [(source, replaced.to, amounts.natural(scope, size))] if replaced and replaced.to else []
    else:
        victims = picking.pick(scope, scope.controller, node.to)
        hits = [(source, victim, points) for victim, points in _portions(scope, node, node.to, victims, size)]
    if node.excess_to:
        hits = [
            hit for _, victim, points in hits for hit in _with_excess(scope, node.excess_to, source, victim, points)
        ]
    combat = replaced is not None and "combat" in replaced.tags
    return damage.deal(scope.game, hits, combat=combat, unpreventable=node.unpreventable)


def _with_excess(
    scope: Scope, other: a.Ref, source: Thing, victim: Thing, points: int
) -> Iterator[tuple[Thing, Thing, int]]:
    """CR 120.4a."""
    excess = damage.excess(scope.game, source, victim, points)
    yield source, victim, points - excess
    yield from ((source, thing, excess) for thing in refs.present(scope, other))


def _life(cls: type[a.Action], change: Callable[[GameState, Seat, int], bool]) -> None:
    @ACTIONS.handles(
        cls,
        possible=lambda scope, _, seat: (
            not continuous.forbidden(scope.game, Occurrence(a.kind_of(cls.__name__), seat, amount=1))
        ),
        amount=amount,
        manner=manners("additional"),
        when=lambda node: node.amount is not None,
    )
    def handler(scope: Scope, node: a.GainLife | a.LoseLife, seat: Seat) -> bool:
        return bool(change(scope.game, seat, amounts.natural(scope, node.amount)))


_life(a.GainLife, damage.gain_life)
_life(a.LoseLife, damage.lose_life)


def _set_life(scope: Scope, seat: Seat, life: int) -> bool:
    """CR 119.5."""
    return damage.gain_life(scope.game, seat, life - seat.life) or damage.lose_life(scope.game, seat, seat.life - life)


ACTIONS.handles(a.SetLife, amount=amount)(
    lambda scope, node, seat: _set_life(scope, seat, amounts.value(scope, node.amount))
)


@ACTIONS.handles(a.Multiply, amount=amount, factor=anything, when=lambda node: _is_multipliable(node.amount))
def _multiply(scope: Scope, node: a.Multiply, seat: Seat) -> bool:
    """CR 701.10d and 701.10e."""
    of = node.amount
    for thing in refs.present(scope, of.on if type(of) is a.CountersOn else checked_as(a.Value, of).of):
        if type(of) is a.CountersOn:
            for name, number in list(thing.counters.items()):
                counters.put(scope.game, thing, name, number * (node.factor - 1) * (of.name in (None, name)), seat)
        elif isinstance(thing, Seat):
            _set_life(scope, thing, thing.life * node.factor)
    return True


def _is_multipliable(of: a.Amount) -> bool:
    return type(of) is a.CountersOn or (type(of) is a.Value and of.name == "life_total")


@ACTIONS.handles(
    a.PutCounters,
    possible=lambda scope, node, _: picking.enough(scope, node.on),
    on=picked,
    counters=counters.GIVEN,
    manner=manners("divided", "additional"),
    when=lambda node: type(node.counters) is a.Counters or not has_way(node, "divided"),
)
def _put_counters(scope: Scope, node: a.PutCounters, seat: Seat) -> bool:
    things = picking.pick(scope, seat, node.on)
    if has_way(node, "divided"):
        whole = checked_as(a.Counters, node.counters)
        puts = [(t, checked(whole.name), n) for t, n in _portions(scope, node, node.on, things, whole.count)]
    else:
        each = picking.one_by_one(scope, node.on, things)
        puts = [(thing, name, number) for thing in each for name, number in counters.given(scope, node.counters)]
    with scope.game.simultaneously():
        return any_done(counters.put(scope.game, *put, seat, as_cost=scope.game.announcing is not None) for put in puts)


@ACTIONS.handles(a.GetCounters, counters=counters.GIVEN, manner=manners("additional"))
def _get_counters(scope: Scope, node: a.GetCounters, seat: Seat) -> bool:
    return any_done(counters.put(scope.game, seat, *given, seat) for given in counters.given(scope, node.counters))


_TAKEN: Table[None] = Table("counters")
_TAKEN.accepts(a.Counters, name=anything, count=checks.how_many)


def _has_enough(scope: Scope, wanted: a.Resource) -> Eligible:
    wanted = checked_as(a.Counters, wanted)
    least = picking.least(scope, wanted.count)
    return lambda thing: amounts.counters_on(thing, wanted.name) >= least


def _take_off(scope: Scope, seat: Seat, thing: Thing, wanted: a.Resource, to: Thing | None = None) -> dict[str, int]:
    """Counters that are to be moved stay where they are if they cannot be put on `to` (CR 122.5)."""

    def can_go(name: str) -> bool:
        return not (to and continuous.forbidden(scope.game, Occurrence("put_counters", seat, to, amount=1, name=name)))

    wanted = checked_as(a.Counters, wanted)
    names = [name for name in thing.counters if wanted.name in (None, name) and can_go(name)]
    have = sum(thing.counters[name] for name in names)
    left = min(have, picking.choose_number(scope, seat, wanted.count, have))
    taken: dict[str, int] = {}
    while left:
        kinds = [name for name in names if name in thing.counters]
        one_at_a_time = bool(kinds[1:]) and left < sum(thing.counters[name] for name in kinds)
        name = decide(scope, seat, "option", kinds) if one_at_a_time else kinds[0]
        number = counters.remove(scope.game, thing, name, 1 if one_at_a_time else left, seat)
        taken[name], left = taken.get(name, 0) + number, left - number
    return taken


def _is_from_among(node: a.RemoveCounters) -> bool:
    """Whether the count is of all the counters together, and not of those on each thing."""
    return type(node.on) is a.Selection and isinstance(node.on.count, a.AnyNumber | a.AtLeast)


def _can_remove(scope: Scope, node: a.RemoveCounters, _seat: Seat) -> bool:
    if not _is_from_among(node):
        return picking.enough(scope, node.on, None, _has_enough(scope, node.counters))
    wanted = checked_as(a.Counters, node.counters)
    have = sum(amounts.counters_on(thing, wanted.name) for thing in refs.present(scope, node.on))
    return have >= picking.least(scope, wanted.count)


def _remove_from_among(scope: Scope, node: a.RemoveCounters, seat: Seat) -> bool:
    wanted = checked_as(a.Counters, node.counters)
    things, name = refs.present(scope, node.on), wanted.name
    have = sum(amounts.counters_on(thing, name) for thing in things)
    number = picking.choose_number(scope, seat, wanted.count, have)
    with scope.game.simultaneously():
        for _ in range(min(number, have)):
            thing = decide(scope, seat, "objects", [thing for thing in things if amounts.counters_on(thing, name)])
            _take_off(scope, seat, thing, a.Counters(name))
    return 0 < number <= have


@ACTIONS.handles(a.RemoveCounters, possible=_can_remove, on=picked, counters=_TAKEN)
def _remove_counters(scope: Scope, node: a.RemoveCounters, seat: Seat) -> bool:
    if _is_from_among(node):
        return _remove_from_among(scope, node, seat)
    is_choice = type(node.on) is a.Selection and node.on.count == 1
    things = picking.pick(scope, seat, node.on, None, _has_enough(scope, node.counters) if is_choice else None)
    enough = all(map(_has_enough(scope, node.counters), things))
    with scope.game.simultaneously():
        return any_done(_take_off(scope, seat, thing, node.counters) for thing in things) and enough


@ACTIONS.handles(a.MoveCounters, source=picked, counters=_TAKEN, to=picked)
def _move_counters(scope: Scope, node: a.MoveCounters, seat: Seat) -> bool:
    """CR 122.5."""
    moved = False
    for receiver in picking.pick(scope, seat, node.to)[:1]:
        for giver in picking.pick(scope, seat, node.source, None, lambda thing, to=receiver: thing is not to):  # type: ignore[misc]
            for name, number in _take_off(scope, seat, giver, node.counters, receiver).items():
                moved |= counters.put(scope.game, receiver, name, number, seat)
    return moved


def _as_though_hasty(scope: Scope) -> bool:
    proposed = Occurrence("activate", scope.controller, stack.ability(scope, "activated", ()))
    return any(continuous.covered(scope.game, a.Can, proposed))


def _is_ready(tapped: bool) -> Callable[[Scope, a.Cost, Seat], bool]:
    """CR 602.5a."""
    return lambda scope, _node, _seat: (
        scope.source.on_battlefield
        and scope.source.tapped == tapped
        and (not status.is_summoning_sick(scope.game, scope.source) or _as_though_hasty(scope))
    )


ACTIONS.handles(a.TapSymbol, possible=_is_ready(False))(
    lambda scope, _, seat: status.tap(scope.game, scope.source, seat)
)
ACTIONS.handles(a.UntapSymbol, possible=_is_ready(True))(
    lambda scope, _, seat: status.untap(scope.game, scope.source, seat)
)


def _has_loyalty(scope: Scope, node: a.Loyalty, _seat: Seat) -> bool:
    """CR 606.6."""
    return scope.source.counters.get("loyalty", 0) + amounts.value(scope, node.change) >= 0


@ACTIONS.handles(a.Loyalty, possible=_has_loyalty, change=amount)
def _loyalty(scope: Scope, node: a.Loyalty, seat: Seat) -> bool:
    (source,), change = objects([scope.source]), amounts.value(scope, node.change)
    counters.put(scope.game, source, "loyalty", change, seat, as_cost=True)
    counters.remove(scope.game, source, "loyalty", -change, seat)
    return True
