"""Actions on spells and abilities."""

from takusen import abilities as a
from takusen.game.handlers import changes
from takusen.game.handlers.actions.moving import take
from takusen.game.queries import amounts, picking, refs
from takusen.game.queries.picking import Eligible
from takusen.game.rules import casting, characteristics, permissions, resolution, stack, targeting, zones
from takusen.game.state.errors import countable
from takusen.game.state.objects import GameObject, Seat, Thing
from takusen.game.state.scope import Scope, any_done, objects
from takusen.game.support import checks
from takusen.game.support.checks import manners, picked
from takusen.game.support.instructions import has_way, manner_of
from takusen.game.support.registry import ACTIONS, COSTS, EFFECTS
from takusen.game.support.tables import anything


@ACTIONS.handles(a.Counter, what=picked, instead=EFFECTS)
def _counter(scope: Scope, node: a.Counter, seat: Seat) -> bool:
    def instead(spell: GameObject) -> None:
        for _ in picking.one_by_one(scope, node.what, [spell]):
            resolution.run_all(scope, node.instead)

    return any_done(stack.counter(scope.game, item, seat, instead) for item in take(scope, node, seat, None))


def _costs(node: a.Cast | a.Play) -> tuple[a.Cost, ...] | None:
    paying = manner_of(node, a.Paying)
    return (
        permissions.for_the_spell(node.what, paying.costs)
        if paying
        else ()
        if has_way(node, "without_paying")
        else None
    )


def _way(node: a.Action) -> str:
    return "transformed" if has_way(node, "transformed") else "free"


def _playable(scope: Scope, node: a.Cast | a.Play, seat: Seat) -> Eligible:
    lands = type(node) is a.Play
    return lambda c: (
        isinstance(c, GameObject)
        and casting.ways_in_resolution(scope.game, seat, c, _costs(node), _way(node), lands=lands)
    )


def _play(scope: Scope, node: a.Cast | a.Play, seat: Seat) -> bool:
    """CR 608.2g."""
    cards = take(scope, node, seat, node.source, _playable(scope, node, seat))
    return any_done(
        casting.play_now(scope, seat, card, _costs(node), _way(node), lands=type(node) is a.Play) for card in cards
    )


def _says_where(node: a.Cast | a.Play) -> bool:
    return bool(node.source) or type(node.what) is not a.Selection or refs.habitat(node.what) != {"stack"}


for _cls in (a.Cast, a.Play):
    ACTIONS.handles(
        _cls,
        what=picked,
        source=picking.source,
        manner=manners(
            "without_paying",
            "transformed",
            Paying={"costs": COSTS, "when": lambda paying: not any(paying.find_all(a.This))},
        ),
        when=_says_where,
    )(_play)


@ACTIONS.handles(
    a.Copy,
    what=picked,
    label=anything,
    manner=manners("additional", Times={"amount": checks.amount}, Except={"changes": changes.exceptions}),
)
def _copy(scope: Scope, node: a.Copy, seat: Seat) -> bool:
    game, repeated = scope.game, manner_of(node, a.Times)
    is_choice = type(node.what) is a.Selection
    originals = take(scope, node, seat, None) if is_choice else objects(refs.known(scope, node.what))
    copies, differences = [], getattr(manner_of(node, a.Except), "changes", ())
    for original in originals * countable(amounts.natural(scope, repeated.amount) if repeated else 1, "copies"):
        if original.zone == "stack":
            copies.append(stack.copy(scope, original, seat, differences))
        else:
            zone = "exile" if original.zone == "battlefield" else original.zone
            printed = characteristics.shaped(scope, original.printed, differences)
            copies.append(zones.copy_of_card(game, printed, seat, zone, original.card))
    game.touch()
    if node.label is not None:
        scope.bound[node.label] = list(objects(copies))
    return any(copies)


def _has_targets(item: Thing) -> bool:
    return isinstance(item, GameObject) and any(aim.things for aim in targeting.own_aims(item))


@ACTIONS.handles(
    a.Retarget,
    possible=lambda scope, node, _: picking.enough(scope, node.what, None, _has_targets),
    what=picked,
    change=anything,
    to=checks.described,
)
def _retarget(scope: Scope, node: a.Retarget, seat: Seat) -> bool:
    to = refs.present(scope, node.to) if node.to else None
    items = take(scope, node, seat, None, _has_targets)
    return any_done(targeting.retarget(item, seat, must_change=node.change, to=to) for item in items)
