"""Actions that move cards and permanents, or show them."""

from collections.abc import Callable
from typing import Any

from takusen import abilities as a
from takusen.game import counters, damage, durations, permanents, roles, rules, zones
from takusen.game.choices import decide, several
from takusen.game.objects import GameObject, Seat, Thing
from takusen.game.occurrences import Occurrence
from takusen.game.reading import amounts, picking, refs
from takusen.game.roles import action, has_way, manner_of, manners, picked
from takusen.game.scope import Scope, Standing, objects, seats
from takusen.game.tables import Audit, Table

MAX_DRAWS = 200
ENTERING = {
    "UnderControl": {"player": roles.described},
    "WithCounters": {"counters": counters.GIVEN, "additional": {True}},
    "AttachedOnto": {"to": picked},
    "Attacking": {"what": roles.described},
}
_DESTINATIONS: Table[None] = Table("destination")
_DESTINATIONS.add(
    None,
    a.Zone,
    name={"battlefield", "graveyard", "hand", "library", "exile"},
    owner=roles.described,
    position={"top", "bottom", "top_or_bottom"},
    depth=roles.amount,
)
_DESTINATIONS.add(None, a.OneOf, options=_DESTINATIONS)


def take(scope: Scope, node: Any, seat: Seat, origin: a.Ref | None, eligible: Any = None) -> list[GameObject]:
    found = picking.pick(scope, seat, node.what, origin, eligible, at_random=has_way(node, "at_random"))
    return objects(found)


def in_full(scope: Scope, what: a.Ref, taken: list[Any]) -> bool:
    """Whether as many were acted on as the words demand, and any at all."""
    if type(what) is a.Zone:
        return True
    least = picking.limits(scope, what.count) if type(what) is a.Selection else None
    return len(taken) >= max(1, least[0] if least else 1)


def _movable(thing: Thing) -> bool:
    return isinstance(thing, GameObject) and not thing.is_ability and "phased_out" not in thing.marks


def _there_is_enough(scope: Scope, node: Any, _seat: Seat) -> bool:
    return picking.enough(scope, node.what, node.source, _movable)


def entry(scope: Scope, node: a.Action, seat: Seat) -> zones.Entry:
    """How the action's manners say that things arrive."""
    control, brought = manner_of(node, a.UnderControl), manner_of(node, a.WithCounters)
    onto = manner_of(node, a.AttachedOnto)
    return zones.Entry(
        controller=next(iter(refs.players(scope, control.player)), None) if control else seat,
        tapped=has_way(node, "tapped"),
        attacking=has_way(node, "attacking") or manner_of(node, a.Attacking) is not None,
        face=1 if has_way(node, "transformed") or has_way(node, "converted") else None,
        face_down=zones.FACE_DOWN if has_way(node, "face_down") else None,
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
    zones.move(scope.game, cards, "library", zones.Entry(depth=depth), seat)


@action(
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
    things, zone = take(scope, node, seat, node.source, _movable), node.to
    if type(zone) is a.OneOf:
        zone = decide(scope, seat, "option", [picking.Alternative(option) for option in zone.options]).node  # type: ignore[assignment]
    assert isinstance(zone, a.Zone)
    if zone.name == "library":
        _into_library(scope, node, seat, things, zone)
        return in_full(scope, node.what, things)
    things = [thing for thing in things if thing.zone != zone.name]
    # Those that arrive in the same way arrive together.
    arrivals: list[tuple[zones.Entry, list[GameObject]]] = []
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


@action(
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
    things = take(scope, node, seat, node.source, _movable)
    origins = {thing: thing.zone for thing in things}
    zones.move(game, things, "exile", entry(scope, node, seat), seat, "exile")

    def bring_back() -> None:
        """CR 610.3."""
        with game.simultaneously():
            for old, origin in origins.items():
                if old.successor and old.successor.zone == "exile":
                    zones.move(game, [old.successor], origin)

    if lasting:
        marker = a.Rule("exiled for a time", a.This(), duration=lasting.duration)
        game.standing.append(Standing(marker, scope.copy(), game.tick(), at_end=bring_back))
        game.touch()
    return in_full(scope, node.what, things)


def _is_permanent(thing: Thing) -> bool:
    return isinstance(thing, GameObject) and thing.on_battlefield


@action(a.Destroy, what=picked, manner=manners("at_random"))
def _destroy(scope: Scope, node: a.Destroy, seat: Seat) -> bool:
    return in_full(scope, node.what, permanents.destroy(scope.game, take(scope, node, seat, None, _is_permanent), seat))


def _sacrificeable(scope: Scope, seat: Seat) -> Callable[[Thing], bool]:
    return lambda thing: permanents.can_sacrifice(scope.game, seat, thing)


@action(
    a.Sacrifice,
    possible=lambda scope, node, seat: picking.enough(scope, node.what, None, _sacrificeable(scope, seat)),
    what=picked,
    manner=manners("at_random"),
)
def _sacrifice(scope: Scope, node: a.Sacrifice, seat: Seat) -> bool:
    things = take(scope, node, seat, None, _sacrificeable(scope, seat))
    permanents.sacrifice(scope.game, things, seat)
    return in_full(scope, node.what, things)


def _own(scope: Scope, seat: Seat, name: str, position: str | None = None) -> a.Zone:
    scope.bound[_ACTOR.label] = [seat]
    return a.Zone(name, _ACTOR, position)


_ACTOR = a.Bound(-9)


@action(
    a.Discard,
    possible=lambda scope, node, seat: picking.enough(scope, node.what, _own(scope, seat, "hand")),
    what=picked,
    manner=manners("at_random", "additional"),
)
def _discard(scope: Scope, node: a.Discard, seat: Seat) -> bool:
    things = take(scope, node, seat, _own(scope, seat, "hand"), lambda card: card.owner is seat)
    zones.move(scope.game, things, "graveyard", actor=seat, verb="discard")
    return in_full(scope, node.what, things)


def _plain_cards(what: Any, audit: Audit) -> None:
    if type(what) is not a.Selection or what.qualities != (a.Category("card"),) or what.count in (None, a.All()):
        audit.lacks("drawing or milling what is not a number of cards")
    picked(what, audit)


def _can_draw(scope: Scope, node: Any, seat: Seat) -> bool:
    """CR 121.2b and 121.3: an empty library is no obstacle, but a prohibition is."""
    top = seat.library[:1]
    return not (top and rules.forbidden(scope.game, Occurrence("draw", seat, top[0], origin="library")))


@action(a.Draw, possible=_can_draw, what=_plain_cards, manner=manners("additional"))
def _draw(scope: Scope, node: Any, seat: Seat) -> bool:
    number, held = picking.choose_number(scope, seat, node.what.count, len(seat.library)), set(seat.hand)
    drawn = [damage.draw(scope.game, seat) for _ in range(min(number, MAX_DRAWS))]
    if node.what.label is not None:
        scope.bound[node.what.label] = [card for card in seat.hand if card not in held]
    return all(drawn)


@action(
    a.Mill,
    possible=lambda scope, node, seat: picking.enough(scope, node.what, _own(scope, seat, "library", "top")),
    what=_plain_cards,
)
def _mill(scope: Scope, node: a.Mill, seat: Seat) -> bool:
    cards = take(scope, node, seat, _own(scope, seat, "library", "top"))
    zones.move(scope.game, cards, "graveyard", actor=seat, verb="mill")
    return in_full(scope, node.what, cards)


def show(scope: Scope, seat: Seat, cards: list[GameObject], kind: str) -> None:
    with scope.game.simultaneously():
        for card in cards:
            card.marks |= {f"seen by {viewer}" for viewer in (scope.game.seats if kind == "reveal" else (seat,))}
            scope.game.emit(Occurrence(kind, seat, card, origin=card.zone))


def _shown_from(scope: Scope, node: Any, seat: Seat) -> a.Ref | None:
    """Where a description of cards names no place, it means the actor's hand."""
    anywhere = type(node.what) is a.Selection and refs.habitat(node.what) == refs.CARD_ZONES
    found: a.Ref | None = node.source or (_own(scope, seat, "hand") if anywhere else None)
    return found


def _show(scope: Scope, node: Any, seat: Seat) -> bool:
    cards = take(scope, node, seat, _shown_from(scope, node, seat))
    show(scope, seat, cards, node.kind)
    return in_full(scope, node.what, cards)


action(
    a.Reveal,
    possible=lambda scope, node, seat: picking.enough(scope, node.what, _shown_from(scope, node, seat)),
    what=picked,
    source=picking.source,
    manner=manners("at_random"),
)(_show)
action(a.Look, what=picked, source=picking.source, manner=manners("at_random"))(_show)


@action(
    a.Dig,
    how={"reveal", "exile"},
    source=roles.every,
    until=roles.refs(roles.amount),
    when=lambda node: type(node.source) is a.Zone and node.source.name == "library" and type(node.until) is a.Selection,
)
def _dig(scope: Scope, node: Any, seat: Seat) -> bool:
    wanted = 1 if node.until.count is None else amounts.natural(scope, node.until.count)
    found: list[Thing] = []
    for card in [card for owner in refs.owners(scope, node.source)[:1] for card in owner.library]:
        if len(found) >= wanted:
            break
        if refs.satisfies(scope, node.until, card):
            found.append(card)
        if node.how == "reveal":
            show(scope, seat, [card], "reveal")
        else:
            zones.move(scope.game, [card], "exile", actor=seat, verb="exile")
    if node.until.label is not None:
        scope.bound[node.until.label] = found
    scope.picks += tuple((node.until.label, card) for card in found)
    return len(found) >= wanted


@action(a.Search, source=roles.described, what=picked, when=lambda node: node.what)
def _search(scope: Scope, node: Any, seat: Seat) -> bool:
    """CR 701.23b: cards of a stated quality need not be found in a hidden zone."""
    for place in node.source.find_all(a.Zone):
        for owner in refs.owners(scope, place):
            event = Occurrence("search_zone", seat, to=owner, name=place.name)
            if rules.forbidden(scope.game, event):
                return False
            scope.game.emit(event)
    any_card = getattr(node.what, "qualities", None) == (a.Category("card"),)
    for card in picking.pick(scope, seat, node.what, node.source, may_fail=not any_card):
        scope.game.emit(Occurrence("search", seat, card))
    return True


@action(
    a.Shuffle,
    zone=roles.described,
    what=picked,
    source=picking.source,
    when=lambda node: type(node.zone) is a.Zone and node.zone.name == "library",
)
def _shuffle(scope: Scope, node: Any, seat: Seat) -> bool:
    cards = take(scope, node, seat, node.source, _movable) if node.what else []
    owners = [card.owner for card in cards] or seats(refs.named(scope, node.zone.owner or a.You()))
    zones.move(scope.game, cards, "library", actor=seat)
    # What is shuffled in can no longer be told from the other cards.
    scope.trail -= set(cards)
    for owner in dict.fromkeys(owners):
        zones.shuffle(scope.game, owner)
    return not node.what or in_full(scope, node.what, cards)


@action(a.Reorder, what=roles.every, manner=manners("any_order"))
def _reorder(scope: Scope, node: a.Reorder, seat: Seat) -> bool:
    cards = [card for card in objects(refs.present(scope, node.what)) if card.zone == "library"]
    places = sorted(card.owner.library.index(card) for card in cards)
    for place, card in zip(places, several(scope, seat, "order", cards, len(cards), len(cards)), strict=True):
        card.owner.library[place] = card
    scope.game.touch()
    return True
