"""Actions that move cards and permanents."""

from collections.abc import Callable, Sequence

from takusen import abilities as a
from takusen.abilities import terms
from takusen.game.queries import amounts, picking, refs
from takusen.game.queries.asking import decide, several
from takusen.game.queries.picking import Eligible
from takusen.game.rules import counters, destruction, durations, status, zones
from takusen.game.state.objects import Entry, GameObject, Seat, Thing
from takusen.game.state.scope import ActiveEffect, Scope, objects
from takusen.game.support import checks
from takusen.game.support.checks import manners, picked
from takusen.game.support.instructions import acted_on, has_way, manner_of
from takusen.game.support.registry import ACTIONS
from takusen.game.support.tables import Table

ENTERING = {
    "UnderControl": {"player": checks.described},
    "WithCounters": {"counters": counters.GIVEN, "additional": {True}},
    "AttachedOnto": {"to": picked},
    "Attacking": {"what": checks.described},
}
_DESTINATIONS: Table[None] = Table("destination")
_DESTINATIONS.accepts(
    a.Zone,
    name={"battlefield", "graveyard", "hand", "library", "exile"},
    owner=checks.described,
    position={"top", "bottom", "top_or_bottom"},
    depth=checks.amount,
)
_DESTINATIONS.accepts(a.OneOf, options=_DESTINATIONS)


def take(
    scope: Scope, node: a.Action, seat: Seat, origin: a.Ref | None, eligible: Eligible | None = None
) -> list[GameObject]:
    found = picking.pick(scope, seat, acted_on(node), origin, eligible, at_random=has_way(node, "at_random"))
    return objects(found)


def in_full(scope: Scope, what: a.Ref, taken: Sequence[Thing]) -> bool:
    """Whether as many were acted on as the words demand, and any at all."""
    if type(what) is a.Zone:
        return True
    least = picking.limits(scope, what.count) if type(what) is a.Selection else None
    return len(taken) >= max(1, least[0] if least else 1)


def movable(thing: Thing) -> bool:
    return isinstance(thing, GameObject) and not thing.is_ability and "phased_out" not in thing.marks


def _there_is_enough(scope: Scope, node: a.Move | a.Exile, _seat: Seat) -> bool:
    return picking.enough(scope, node.what, node.source, movable)


def _defender(scope: Scope, node: a.Action) -> Thing | None:
    """What it enters attacking: what the words name, or for ninjutsu what the returned creature was (CR 702.49c)."""
    if attacking := manner_of(node, a.Attacking):
        named = refs.known(scope, attacking.what)
        return decide(scope, scope.controller, "defender", named) if named[1:] else next(iter(named), None)
    is_ninjutsu = scope.held and scope.held.keyword and scope.held.keyword.name == "ninjutsu"
    return next(
        (item.attacked for item in objects(e.what for e in scope.events) if is_ninjutsu and item.attacked), None
    )


def entry(scope: Scope, node: a.Action, seat: Seat) -> Entry:
    """How the action's manners say that things arrive."""
    control, brought = manner_of(node, a.UnderControl), manner_of(node, a.WithCounters)
    onto = manner_of(node, a.AttachedOnto)
    return Entry(
        controller=next(iter(refs.players(scope, control.player)), None) if control else seat,
        tapped=has_way(node, "tapped"),
        attacking=has_way(node, "attacking") or manner_of(node, a.Attacking) is not None,
        defender=_defender(scope, node),
        face=1 if has_way(node, "transformed") or has_way(node, "converted") else None,
        face_down=status.FACE_DOWN if has_way(node, "face_down") else None,
        counters=dict(counters.given(scope, brought.counters)) if brought else {},
        attached_to=next(iter(picking.pick(scope, seat, onto.to)), None) if onto else None,
    )


def _into_library(scope: Scope, node: a.Move, seat: Seat, cards: list[GameObject], zone: a.Zone) -> None:
    if has_way(node, "random_order"):
        scope.game.random.shuffle(cards)
    elif cards[1:]:
        # CR 401.4
        cards = several(scope, seat, "order", cards, len(cards), len(cards))
    position = zone.position
    if position == "top_or_bottom" and cards:
        position = decide(scope, seat, "option", ("top", "bottom"))
    depth = None if position == "bottom" else max(0, amounts.value(scope, zone.depth) - 1)
    zones.move(scope.game, cards, "library", Entry(depth=depth), seat)


@ACTIONS.handles(
    a.Move,
    possible=_there_is_enough,
    what=picked,
    to=_DESTINATIONS,
    source=picking.source,
    back={True},
    manner=manners(
        *("tapped", "attacking", "face_down", "face_up", "transformed", "converted"),
        *("at_random", "any_order", "random_order"),
        **ENTERING,  # type: ignore[arg-type]
    ),
)
def _move(scope: Scope, node: a.Move, seat: Seat) -> bool:
    things, zone = take(scope, node, seat, node.source, movable), node.to
    if type(zone) is a.OneOf:
        zone = decide(scope, seat, "option", [picking.Alternative(option) for option in zone.options]).node  # type: ignore[assignment]
    assert isinstance(zone, a.Zone)
    if zone.name == "library":
        _into_library(scope, node, seat, things, zone)
        return in_full(scope, node.what, things)
    things = [thing for thing in things if thing.zone != zone.name]
    # Those that arrive in the same way arrive together.
    arrivals: list[tuple[Entry, list[GameObject]]] = []
    for thing in picking.one_by_one(scope, None, things):
        way = entry(scope, node, seat)
        if manner_of(node, a.AttachedOnto) and not way.attached_to and "Aura" in thing.printed.subtypes:
            continue
        if not arrivals or arrivals[-1][0] != way:
            arrivals.append((way, []))
        arrivals[-1][1].append(thing)
    with scope.game.simultaneously():
        moved = [new for way, group in arrivals for new in zones.move(scope.game, group, zone.name, way, seat)]
    return in_full(scope, node.what, moved)


@ACTIONS.handles(
    a.Exile,
    possible=_there_is_enough,
    what=picked,
    source=picking.source,
    manner=manners(
        "face_down",
        "face_up",
        "at_random",
        WithCounters={"counters": counters.GIVEN},
        Lasting={"duration": durations.OF_RESOLUTIONS},
    ),
)
def _exile(scope: Scope, node: a.Exile, seat: Seat) -> bool:
    game, lasting = scope.game, manner_of(node, a.Lasting)
    if lasting and durations.has_passed(scope.current(scope.source), lasting.duration):
        return False
    things = take(scope, node, seat, node.source, movable)
    zones.move(game, things, "exile", entry(scope, node, seat), seat, "exile")

    if lasting:
        marker = a.Continuous(duration=lasting.duration)
        game.standing.append(ActiveEffect(marker, scope.copy(), game.tick(), exiled=tuple(things)))
        game.touch()
    return in_full(scope, node.what, things)


def _is_permanent(thing: Thing) -> bool:
    return isinstance(thing, GameObject) and thing.on_battlefield


@ACTIONS.handles(a.Destroy, what=picked, manner=manners("at_random"))
def _destroy(scope: Scope, node: a.Destroy, seat: Seat) -> bool:
    return in_full(
        scope, node.what, destruction.destroy(scope.game, take(scope, node, seat, None, _is_permanent), seat)
    )


def _sacrificeable(scope: Scope, seat: Seat) -> Callable[[Thing], bool]:
    return lambda thing: destruction.can_sacrifice(scope.game, seat, thing)


@ACTIONS.handles(
    a.Sacrifice,
    possible=lambda scope, node, seat: picking.enough(scope, node.what, None, _sacrificeable(scope, seat)),
    what=picked,
    manner=manners("at_random"),
)
def _sacrifice(scope: Scope, node: a.Sacrifice, seat: Seat) -> bool:
    things = take(scope, node, seat, None, _sacrificeable(scope, seat))
    destruction.sacrifice(scope.game, things, seat)
    return in_full(scope, node.what, things)


def own(scope: Scope, seat: Seat, name: terms.Place, position: terms.Position | None = None) -> a.Zone:
    scope.bound[_ACTOR.label] = [seat]
    return a.Zone(name, _ACTOR, position)


_ACTOR = a.Bound(-9)


@ACTIONS.handles(
    a.Discard,
    possible=lambda scope, node, seat: picking.enough(scope, node.what, own(scope, seat, "hand")),
    what=picked,
    manner=manners("at_random", "additional"),
)
def _discard(scope: Scope, node: a.Discard, seat: Seat) -> bool:
    things = take(scope, node, seat, own(scope, seat, "hand"), lambda card: card.owner is seat)
    zones.move(scope.game, things, "graveyard", actor=seat, verb="discard")
    return in_full(scope, node.what, things)
