"""References from which a player chooses (CR 608.2d)."""

from collections.abc import Callable, Generator, Iterable
from typing import NamedTuple, TypeGuard, TypeVar

from takusen import abilities as a
from takusen.game.queries import amounts, groups, refs
from takusen.game.queries.asking import decide
from takusen.game.state.choices import Topic
from takusen.game.state.errors import MOST_THINGS, countable
from takusen.game.state.objects import GameObject, Seat, Thing
from takusen.game.state.scope import Scope, objects
from takusen.game.support import checks
from takusen.game.support.tables import Audit, checked_as

Eligible = Callable[[Thing], object]
_T = TypeVar("_T", bound=Thing)
_OWNER = a.Bound(-13)
_UNLIMITED = 10**6


class Alternative(NamedTuple):
    """One side of "A or B", as a player is offered it."""

    node: a.Node
    things: tuple[Thing, ...] = ()
    """What it could act on."""

    def __str__(self) -> str:
        if size := next(self.node.find_all(a.Size), None) if isinstance(self.node, a.Quality) else None:
            return f"{size.power}/{size.toughness}"
        return str(getattr(self.node, "name", None) or getattr(self.node, "card_name", self.node.kind))


def limits(scope: Scope, count: a.Amount | None) -> tuple[int, int] | None:
    """The least and the most that a count allows; `None` for all."""
    match count:
        case None | a.All():
            return None
        case a.AnyNumber():
            return 0, _UNLIMITED
        case a.UpTo(most):
            return 0, amounts.natural(scope, most)
        case a.AtLeast(least):
            return amounts.natural(scope, least), _UNLIMITED
        case a.Between(low, high):
            return low, high
    number = amounts.natural(scope, count.amount if isinstance(count, a.Exactly) else count)
    return number, number


def least(scope: Scope, count: a.Amount | None) -> int:
    return (limits(scope, count) or (0, 0))[0]


def choose_number(scope: Scope, seat: Seat, count: a.Amount | None, most: int, topic: Topic = "number") -> int:
    """How many, where `most` are to be had. A fixed count may be more than that."""
    low, high = limits(scope, count) or (most, most)
    return low if low >= min(high, most) else decide(scope, seat, topic, range(min(high, most), low - 1, -1))


def source(value: a.Ref | None, audit: Audit) -> None:
    """The check of an action's `source`."""
    if type(value) is a.Zone and value.single:
        value = value.replace(single=False)
    if not (type(value) is a.Zone and value.name == "anywhere"):
        checks.described(value, audit)


def candidates(scope: Scope, what: a.Ref, origin: a.Ref | None, eligible: Eligible | None) -> list[Thing]:
    """All that the reference could pick."""
    if type(origin) is a.Zone and origin.name == "anywhere":
        origin = None
    if isinstance(what, a.Together | a.OneOf):
        parts = what.parts if isinstance(what, a.Together) else refs.options(scope, what)
        return [thing for part in parts for thing in candidates(scope, part, origin, eligible)]
    if type(what) is a.Selection and origin is not None:
        pool = _from_end(scope, what, checked_as(a.Zone, origin)) if _is_end(origin) else refs.present(scope, origin)
        if refs.is_any_target(what):
            # "One of them" names no sort of thing either, but can be anything.
            found = [thing for thing in pool if refs.has_all(scope, what.qualities, thing)]
        else:
            found = [thing for thing in pool if refs.satisfies(scope, what, thing)]
    else:
        found = refs.present(scope, what)
        if type(origin) is a.Zone:
            found = [thing for thing in found if origin.name == thing.zone]
    if scope.arriving and type(what) is a.Selection:
        # CR 614.13a: a card that is on its way in cannot be chosen to go elsewhere.
        found = [thing for thing in found if all(thing not in (cause.what, cause.new) for cause in scope.causes)]
    return [thing for thing in found if eligible is None or eligible(thing)]


def _is_end(origin: a.Ref | None) -> bool:
    return type(origin) is a.Zone and origin.position is not None


def _is_each_zone(origin: a.Ref | None) -> TypeGuard[a.Zone]:
    """各墓地から: the count is for each of them."""
    return type(origin) is a.Zone and not origin.position and getattr(origin.owner, "count", None) == a.All()


def _from_end(scope: Scope, what: a.Selection, zone: a.Zone) -> list[Thing]:
    """So many cards from the top or bottom, of each library that is meant."""
    _, size = limits(scope, what.count) or (0, _UNLIMITED)
    found: list[Thing] = []
    for owner in refs.owners(scope, zone):
        cards = refs.in_order(scope, zone, owner)
        if zone.name == "graveyard":
            cards = [card for card in cards if refs.satisfies(scope, what, card)]
        found += cards[:size]
    return found


def enough(scope: Scope, what: a.Ref, origin: a.Ref | None = None, eligible: Eligible | None = None) -> bool:
    """Whether the reference can be picked in full."""
    if type(what) is a.Together:
        each = all(enough(scope, part, origin, eligible) for part in what.parts)
        return each and _can_fill(_places(scope, what.parts, origin, eligible))
    if type(what) is a.OneOf:
        return any(enough(scope, option, origin, eligible) for option in refs.options(scope, what))
    if type(what) is a.Zone:
        return True
    found = candidates(scope, what, origin, eligible)
    if type(what) is not a.Selection:
        return bool(found)
    return groups.can_reach(scope, _with_place(what, origin), [], found, least(scope, what.count))


def _with_place(what: a.Selection, origin: a.Ref | None) -> a.Selection:
    """A single graveyard is a demand on the group."""
    is_single = type(origin) is a.Zone and origin.single
    return what.replace(qualities=(*what.qualities, a.InZone(origin))) if origin and is_single else what


def _places(scope: Scope, parts: Iterable[a.Ref], origin: a.Ref | None, eligible: Eligible | None) -> list[list[Thing]]:
    """For each thing that the parts demand, those that could be it."""
    return [
        candidates(scope, part, origin, eligible)
        for part in parts
        if type(part) is a.Selection
        for _ in range(countable(least(scope, part.count), "things to choose"))
    ]


def _can_fill(places: list[list[Thing]], but: Thing | None = None) -> bool:
    """Whether each place can have a thing of its own: one creature is not both the white and the black one."""
    holders: dict[Thing, int] = {}

    def fill(place: int, tried: set[Thing | None]) -> bool:
        for thing in places[place]:
            if thing not in tried:
                tried.add(thing)
                if thing not in holders or fill(holders[thing], tried):
                    holders[thing] = place
                    return True
        return False

    return all(fill(place, {but}) for place in range(len(places)))


def pick(
    scope: Scope,
    seat: Seat,
    what: a.Ref,
    origin: a.Ref | None = None,
    eligible: Eligible | None = None,
    *,
    at_random: bool = False,
    may_fail: bool = False,
) -> list[Thing]:
    """What the action acts on, with `seat` choosing where there is a choice."""
    if type(what) is a.OneOf:
        options = refs.options(scope, what)
        possible = [option for option in options if enough(scope, option, origin, eligible)] or options[:1]
        offered = [Alternative(option, tuple(candidates(scope, option, origin, eligible))) for option in possible]
        what = possible[offered.index(decide(scope, seat, "option", offered))] if offered[1:] else possible[0]
        return pick(scope, seat, what, origin, eligible, at_random=at_random, may_fail=may_fail)
    if type(what) is a.Together:
        taken: list[Thing] = []

        def free(thing: Thing) -> object:
            return thing not in taken and (eligible is None or eligible(thing))

        for index, part in enumerate(what.parts):
            # What a later part cannot do without is left for it, where all of them can be had.
            here = _places(scope, what.parts[index:], origin, free) if not may_fail else []
            later = _places(scope, what.parts[index + 1 :], origin, free) if here and _can_fill(here) else []
            needed = [thing for place in later for thing in place if not _can_fill(later, but=thing)]
            taken += needed
            chosen = pick(scope, seat, part, origin, free, at_random=at_random, may_fail=may_fail)
            taken[len(taken) - len(needed) :] = chosen
        return taken
    if type(what) is a.Selection and _is_each_zone(origin) and limits(scope, what.count):
        each = one_by_one(scope, _OWNER, refs.owners(scope, origin))
        own = origin.replace(owner=_OWNER)
        taken = [
            t for _ in each for t in pick(scope, seat, what, own, eligible, at_random=at_random, may_fail=may_fail)
        ]
        scope.bound.update({} if what.label is None else {what.label: taken})
        return taken
    found = candidates(scope, what, origin, eligible)
    if type(what) is a.Affected and set(what.qualities) - {a.Category("card")}:
        # "All creature cards revealed this way" are not among the rest.
        scope.picks += tuple((None, thing) for thing in found)
    if type(what) is not a.Selection:
        return found
    bounds = limits(scope, what.count)
    if bounds and _is_end(origin):
        found = found if bounds[0] == bounds[1] else found[: choose_number(scope, seat, what.count, len(found))]
    elif bounds and at_random:
        found = scope.game.random.sample(found, min(bounds[1], len(found)))
    elif bounds:
        found = groups.choose(
            scope, seat, "objects", _with_place(what, origin), found, 0 if may_fail else bounds[0], bounds[1]
        )
    if found:
        # Labels inside the description follow what is picked, not what was tested last.
        refs.satisfies(scope, what, found[0])
    if what.label is not None:
        scope.bound[what.label] = found
    if not _is_end(origin):
        scope.picks += tuple((what.label, thing) for thing in found)
    return found


def pick_objects(scope: Scope, seat: Seat, what: a.Ref | None) -> list[GameObject]:
    return objects(pick(scope, seat, what)) if what else []


def one_by_one(scope: Scope, ref: a.Ref | None, things: Iterable[_T]) -> Generator[_T, None, None]:
    """Each thing, with `Itself` and the labels of `ref` meaning that one meanwhile."""
    parts = ref.parts if type(ref) is a.Together else (ref,)
    labels = [part.label for part in parts if isinstance(part, a.Selection | a.Bound) and part.label is not None]
    before, outer = {label: scope.bound.get(label, []) for label in labels}, scope.itself
    try:
        for thing in things:
            scope.itself = thing
            scope.bound.update({label: [thing] for label in labels if len(labels) == 1 or thing in before[label]})
            yield thing
    finally:
        scope.bound.update(before)
        scope.itself = outer


def settled_number(scope: Scope, amount: a.Amount) -> int:
    """The amount, or the controller's choice where it is open, as "up to three" is."""
    low, high = limits(scope, amount) or (0, 0)
    return choose_number(scope, scope.controller, amount, min(high, max(low, MOST_THINGS)))
