"""References: the things that they stand for, and whether one thing fits them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from takusen import abilities as a
from takusen.game.state.errors import GameError
from takusen.game.state.game_state import OWN_ZONES
from takusen.game.state.objects import GameObject, Seat, Thing
from takusen.game.state.scope import Scope, objects, seats
from takusen.game.support import checks
from takusen.game.support.registry import QUALITIES, REFS
from takusen.game.support.tables import anything

CARD_ZONES = frozenset({"battlefield", "stack", "graveyard", "hand", "library", "exile", "command"})
_BATTLEFIELD = frozenset({"battlefield"})
_DAMAGEABLE = frozenset({"creature", "planeswalker", "battle"})
_HABITATS = {
    **dict.fromkeys(("player", "opponent", "teammate"), frozenset({"players"})),
    **dict.fromkeys(("card", "source", "commander"), CARD_ZONES),
    **dict.fromkeys(
        ("spell", "copy", "ability", "activated_ability", "triggered_ability", "mana_ability", "loyalty_ability"),
        frozenset({"stack"}),
    ),
    "emblem": frozenset({"command"}),
}
# The actions whose occurrences name what they acted on.
_AFFECTING = {
    *("reveal", "sacrifice", "exile", "discard", "destroy", "mill", "tap", "untap", "choose", "draw", "move", "cast"),
    *("counter", "look", "search", "create", "manifest", "manifest_dread", "cloak", "goad", "populate", "incubate"),
    *("earthbend", "amass", "copy", "put_counters", "regenerate", "behold", "blight"),
}


def named(scope: Scope, ref: a.Ref | None) -> list[Thing]:
    """The things as they were when the ability came to know them."""
    return [] if ref is None else list(REFS[ref](scope, ref))


def present(scope: Scope, ref: a.Ref | None) -> list[Thing]:
    """The things that can be acted on."""
    found = (now for thing in named(scope, ref) for now in scope.components(thing))
    return list(dict.fromkeys(thing for thing in found if not thing.gone and "phased_out" not in thing.marks))


def known(scope: Scope, ref: a.Ref | None) -> list[Thing]:
    """The things to read information from, last known if need be."""
    return list(dict.fromkeys(scope.known(thing) for thing in named(scope, ref)))


def players(scope: Scope, ref: a.Ref | None) -> list[Seat]:
    return seats(named(scope, ref))


def options(scope: Scope, ref: a.OneOf) -> tuple[a.Ref, ...]:
    """After "whenever this or another creature enters", "it" leaves no choice: it is the one that did."""
    event = getattr(scope.held.node, "event", None) if scope.held and scope.causes else None
    if event is None or a.This() not in ref.options:
        return ref.options
    labels = {selection.label for selection in event.find_all(a.Selection)}
    others = [option for option in ref.options if type(option) is a.Bound and option.label in labels]
    if len(others) != len(ref.options) - 1:
        return ref.options
    return tuple(option for option in others if scope.bound.get(option.label)) or (a.This(),)


def fits(scope: Scope, ref: a.Ref | None, thing: Thing | None) -> bool:
    """Whether the reference covers this thing. No reference covers everything."""
    if ref is None:
        return True
    if thing is None:
        return False
    if type(ref) is a.This:
        return thing is scope.source or thing is scope.current(scope.source)
    if type(ref) is a.Selection:
        return thing.zone in habitat(ref) and satisfies(scope, ref, thing)
    if type(ref) is a.Together:
        return any(fits(scope, part, thing) for part in ref.parts)
    if type(ref) is a.OneOf:
        return any(fits(scope, option, thing) for option in options(scope, ref))
    if type(ref) is a.Zone:
        return in_zone(scope, ref, thing)
    return any(_is_same(scope, one, thing) for one in named(scope, ref))


def _is_same(scope: Scope, one: Thing, thing: Thing) -> bool:
    now = scope.current(one)
    # CR 400.7h: an effect that lets a card be cast finds the spell.
    cast = thing.zone == "stack" and isinstance(now, GameObject) and now.successor is thing
    return cast or thing in (one, scope.known(one), now)


def is_any_target(selection: a.Selection) -> bool:
    """CR 115.4: "any target" and "any other target" name no sort of thing."""
    for quality in selection.qualities:
        if type(quality) not in (a.Other, a.Not, a.Such) and not checks.names_a_chooser(quality):
            return False
    return True


def satisfies(scope: Scope, selection: a.Selection, thing: Thing) -> bool:
    """Whether it has the qualities, wherever it is. If so it is bound to the selection's label."""
    if is_any_target(selection) and not (isinstance(thing, Seat) or scope.game.traits(thing).types & _DAMAGEABLE):
        return False
    outer = scope.itself, scope.selection
    scope.itself, scope.selection = thing, selection
    found = has_all(scope, selection.qualities, thing)
    scope.itself, scope.selection = outer
    if found and selection.label is not None:
        scope.bound[selection.label] = [thing]
    return found


def has_all(scope: Scope, qualities: Iterable[a.Quality], thing: Thing) -> bool:
    """What is said of a group is tested as the group is chosen."""
    for quality in qualities:
        is_deferred = type(quality) in checks.OF_GROUPS and checks.is_about_a_group(quality)
        if not is_deferred and not QUALITIES[quality](scope, quality, thing):
            return False
    return True


@lru_cache(maxsize=20_000)
def habitat(selection: a.Selection) -> frozenset[str]:
    """The zones in which a description looks (CR 109.2), with `players` as one of them."""
    return _BATTLEFIELD | {"players"} if is_any_target(selection) else _places(selection.qualities) or _BATTLEFIELD


def _places(qualities: Iterable[a.Quality]) -> frozenset[str] | None:
    """Where all the qualities can hold; `None` where they do not say."""
    found: list[frozenset[str]] = []
    for quality in qualities:
        match quality:
            case a.Among():
                return CARD_ZONES | {"players"}
            case a.InZone(zone):
                names = frozenset(part.name for part in zone.find_all(a.Zone))
                # A spell "in your graveyard" is a card there that may be cast.
                found.insert(0, CARD_ZONES if "anywhere" in names else names)
            case a.Category(name) if name in _HABITATS:
                found.append(_HABITATS[name])
            case a.AllOf(parts) if places := _places(parts):
                found.append(places)
            case a.AnyOf(options) if any(each := [_places((option,)) for option in options]):
                found.append(frozenset().union(*(places or _BATTLEFIELD for places in each)))
    return min(found, key=len, default=None)


def things_in(scope: Scope, places: frozenset[str]) -> Iterator[Thing]:
    game = scope.game
    if "players" in places:
        yield from game.in_turn_order()
    for name in ("battlefield", "stack", "graveyard", "hand", "exile", "library", "command", "outside_the_game"):
        if name in places:
            for seat in game.seats if name in OWN_ZONES else game.seats[:1]:
                yield from game.zone(name, seat)


def in_zone(scope: Scope, zone: a.Ref, thing: Thing, name: str | None = None) -> bool:
    """Whether the thing is in this zone; or, given the `name` of where it was or goes, whether that is the zone."""
    if type(zone) is a.Together or type(zone) is a.OneOf:
        return any(in_zone(scope, part, thing, name) for part in zone.children() if isinstance(part, a.Ref))
    if type(zone) is not a.Zone:
        return fits(scope, zone, thing)
    if zone.excluded:
        return not in_zone(scope, zone.replace(excluded=False), thing, name)
    if zone.name not in ("anywhere", name or thing.zone):
        return False
    if zone.position in ("top", "bottom") and not thing.gone and thing.zone == zone.name:
        assert isinstance(thing, GameObject)
        if [thing] != in_order(scope, zone, thing.owner)[:1]:
            return False
    outer, scope.itself = scope.itself, thing
    found = fits(scope, zone.owner, thing.owner)
    scope.itself = outer
    return found


def in_order(scope: Scope, zone: a.Zone, owner: Seat) -> list[GameObject]:
    """The cards of one player's zone, starting from the end that `zone` names."""
    cards = scope.game.zone(zone.name, owner)
    return (
        cards[::-1] if (zone.position == "bottom") != (zone.name == "graveyard" and bool(zone.position)) else cards[:]
    )


def owners(scope: Scope, zone: a.Zone) -> list[Seat]:
    if zone.name == "outside_the_game":
        # CR 108.3b: effects reach only the cards that their controller owns there.
        return [scope.controller]
    return players(scope, zone.owner) if zone.owner else list(scope.game.in_turn_order())


@REFS.handles(a.Zone, name={*CARD_ZONES, "outside_the_game"}, owner=checks.described, position={"top", "bottom"})
def _zone(scope: Scope, zone: a.Zone) -> Iterable[Thing]:
    if zone.name in OWN_ZONES:
        size = 1 if zone.position else None
        return [card for owner in owners(scope, zone) for card in in_order(scope, zone, owner)[:size]]
    return [item for item in scope.game.zone(zone.name, scope.controller) if in_zone(scope, zone, item)]


@REFS.handles(a.Targeted, index=anything)
def _targeted(scope: Scope, ref: a.Targeted) -> Iterable[Thing]:
    aims = [aim for aim in scope.aims if aim.declaration.index == ref.index]
    latest = {aim.member: aim for aim in [aim for aim in aims if aim.mode == scope.mode] or aims}
    aims = list(latest.values())
    return [thing for aim in aims for thing in aim.things if (ref.index, thing) not in scope.illegal]


@REFS.handles(a.Affected, action=_AFFECTING, qualities=QUALITIES, this_way=anything)
def _affected(scope: Scope, ref: a.Affected) -> Iterable[Thing]:
    events = scope.done(ref.action)
    if scope.sharer and len({event.actor for event in events}) > 1:
        events = [event for event in events if event.actor is scope.sharer]
    found = (event.what for event in events if event.what)
    return [thing for thing in found if has_all(scope, ref.qualities, scope.known(thing))]


@REFS.handles(a.Linked, action={"exile", "choose"}, qualities=QUALITIES)
def _linked(scope: Scope, ref: a.Linked) -> Iterable[Thing]:
    found = scope.game.links.get(scope.link(ref.action), ())
    stayed = (
        thing for thing in found if not thing.gone or (thing in scope.trail and scope.current(thing).zone != "stack")
    )
    # "The exiled face-down card" is still that card once this ability has turned it up.
    turned = {event.what for event in scope.events if event.name == "face_up"}
    lasting = [quality for quality in ref.qualities if quality != a.State("face_down")]
    return [thing for thing in stayed if has_all(scope, lasting if thing in turned else ref.qualities, thing)]


@REFS.handles(a.Rest, of=checks.described)
def _rest(scope: Scope, ref: a.Rest) -> Iterable[Thing]:
    label = ref.of.label if type(ref.of) is a.Bound else -1
    taken = {scope.current(thing) for by, thing in scope.picks if by != label}
    return [thing for thing in named(scope, ref.of) if scope.current(thing) not in taken]


@REFS.handles(a.Attached, how={"enchanted", "equipped", "fortified"}, noun=anything)
def _attached(scope: Scope, _ref: a.Attached) -> Iterable[Thing]:
    source = scope.known(scope.source)
    assert isinstance(source, GameObject)
    # Once the host has left, an ability that triggered on that still means it.
    host = source.attached_to or scope.host
    return [host] if host else []


@REFS.handles(a.Itself)
def _itself(scope: Scope, _ref: a.Itself) -> Iterable[Thing]:
    if scope.itself is None:
        raise GameError(f'{scope.source} says "it", and nothing is being tested or acted on')
    return [scope.itself]


@REFS.handles(a.Bound, label=anything)
def _bound(scope: Scope, ref: a.Bound) -> Iterable[Thing]:
    """Nothing, where the words with that label were passed over. A permission's label is the spells cast with it."""
    if ref.label in scope.bound:
        return scope.bound[ref.label]
    return [item for item in scope.game.stack if item.casting and (scope.author, ref.label) in item.casting.permitted]


def _defending(scope: Scope, _ref: a.Role) -> Iterable[Thing]:
    return [scope.game.opponent(scope.game.active)]


REFS.handles(a.This)(lambda scope, _: [scope.source])
REFS.handles(a.You)(lambda scope, _: [scope.controller])
REFS.handles(a.Granter)(lambda scope, _: objects([(scope.held and scope.held.granter) or scope.source]))
REFS.handles(a.Together, parts=checks.described)(
    lambda scope, ref: [t for part in ref.parts for t in named(scope, part)]
)
REFS.handles(a.OneOf, options=checks.described)(
    lambda scope, ref: [t for part in options(scope, ref) for t in named(scope, part)]
)
REFS.handles(a.OwnerOf, of=checks.described)(lambda scope, ref: dict.fromkeys(t.owner for t in known(scope, ref.of)))
REFS.handles(a.ControllerOf, of=checks.described)(
    lambda scope, ref: dict.fromkeys(map(scope.game.controller, known(scope, ref.of)))
)
REFS.handles(a.Role, "any_opponent")(lambda scope, _: [scope.game.opponent(scope.controller)])
REFS.handles(a.Role, "any_player", needs="a description")(lambda scope, _: scope.game.in_turn_order())
REFS.handles(a.Role, "defending_player")(_defending)
REFS.handles(a.Role, "attacking_player")(lambda scope, _: [scope.game.active])
REFS.handles(a.Role, "active_player")(lambda scope, _: [scope.game.active])
REFS.handles(a.Role, "your_team")(lambda scope, _: [scope.controller])
REFS.handles(a.Role, "monarch")(lambda scope, _: [seat for seat in scope.game.seats if "monarch" in seat.marks])
