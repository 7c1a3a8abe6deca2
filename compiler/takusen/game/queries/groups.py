"""Qualities and counts that compare things with each other."""

from collections.abc import Sequence

from takusen import abilities as a
from takusen.game.queries import amounts, qualities, refs
from takusen.game.queries.asking import several
from takusen.game.state.choices import Topic
from takusen.game.state.objects import Seat, Thing
from takusen.game.state.scope import Scope
from takusen.game.support import checks
from takusen.game.support.registry import GROUPS, QUALITIES, QUANTITIES
from takusen.game.support.tables import Audit, Check


def _are_distinct(scope: Scope, node: a.Distinct, group: Sequence[Thing]) -> bool:
    found = [value for thing in group for value in qualities.values(scope, node.characteristic, thing)]
    return len(set(found)) == len(found)


def _share(scope: Scope, node: a.Shares, group: Sequence[Thing]) -> bool:
    return not group[1:] or bool(
        frozenset.intersection(*(qualities.values(scope, node.characteristic, t) for t in group))
    )


def _stay_within(scope: Scope, node: a.Total, group: Sequence[Thing]) -> bool:
    return amounts.within(scope, node.amount, sum(amounts.VALUES[node.name](scope, thing) for thing in group))


GROUPS.handles(a.Distinct, characteristic=qualities.COMPARABLE)(_are_distinct)
GROUPS.handles(a.Shares, characteristic=qualities.COMPARABLE)(_share)
GROUPS.handles(a.Total, name=amounts.VALUES, amount=checks.bound, when=lambda n: type(n.amount) is a.AtMost)(
    _stay_within
)


def _tests(what: a.Ref) -> list[a.Quality]:
    found = getattr(what, "qualities", ())
    # Cards in a single graveyard have the same owner, who counts as their controller (CR 108.4a).
    return [*filter(checks.is_about_a_group, found), *(a.Shares("controller") for q in found if checks.is_single(q))]


def _fit(scope: Scope, what: a.Ref, group: list[Thing]) -> bool:
    return all(GROUPS[test](scope, test, group) for test in _tests(what))


def grown(scope: Scope, what: a.Ref, group: list[Thing], options: list[Thing]) -> list[Thing]:
    """The group with each option added that still fits in."""
    for thing in options:
        if thing not in group and _fit(scope, what, [*group, thing]):
            group = [*group, thing]
    return group


def can_reach(scope: Scope, what: a.Ref, group: list[Thing], options: list[Thing], size: int) -> bool:
    """Whether the group can grow to this size."""
    if not _tests(what) or len(group) >= size:
        return len({*group, *options}) >= size
    starts = [group] if group else ([thing] for thing in options)
    return any(len(grown(scope, what, start, options)) >= size for start in starts)


def choose(
    scope: Scope, seat: Seat, topic: Topic, what: a.Ref, options: list[Thing], low: int, high: int
) -> list[Thing]:
    """Where the things must fit together they are chosen one at a time, so fewer than `low` may come of it."""
    for quality in filter(checks.names_a_chooser, getattr(what, "qualities", ())):
        seat = next(iter(refs.players(scope, quality.player)), seat)
    if not _tests(what):
        return several(scope, seat, topic, options, low, high)
    group: list[Thing] = []
    goal = low if can_reach(scope, what, group, options, low) else 0
    while len(group) < high:
        fitting = [thing for thing in options if thing not in group and _fit(scope, what, [*group, thing])]
        fitting = [thing for thing in fitting if can_reach(scope, what, [*group, thing], options, goal)]
        if not (more := several(scope, seat, topic, fitting, int(len(group) < low), 1)):
            break
        group += more
    return group


def counted(scope: Scope, what: a.Ref, things: list[Thing]) -> int:
    """Of things "with different names" each name counts once, and "with the same name" is the largest such group."""
    if any(type(test) is a.Shares for test in _tests(what)):
        return max((len(grown(scope, what, [thing], things)) for thing in things), default=0)
    is_distinct = any(type(test) is a.Distinct for test in _tests(what))
    return len(grown(scope, what, [], things) if is_distinct else things)


def _is_pairwise(quality: a.Quality) -> bool:
    return checks.is_about_a_group(quality) and type(quality) is not a.Total


def counted_apart(check: Check) -> Check:
    """`check`, for what `counted` counts."""

    def without_distinct(what: a.Ref, audit: Audit) -> None:
        if type(what) is a.Selection:
            GROUPS(tuple(quality for quality in what.qualities if _is_pairwise(quality)), audit)
            what = what.replace(qualities=tuple(q for q in what.qualities if not _is_pairwise(q)))
            what = what.map(checks.in_any_one)
        check(what, audit)

    return without_distinct


QUANTITIES.handles(a.Count, of=counted_apart(checks.described))(
    lambda scope, node: counted(scope, node.of, refs.known(scope, node.of))
)


@QUALITIES.handles(a.Extremal, which={"greatest", "least"}, name=amounts.VALUES, among=checks.described)
def _extremal(scope: Scope, node: a.Extremal, thing: Thing) -> bool:
    rest = tuple(quality for quality in (scope.selection.qualities if scope.selection else ()) if quality is not node)
    among = node.among or a.Selection(rest or (a.Category("permanent"),))
    return amounts.VALUES[node.name](scope, thing) == amounts.value(scope, a.Extreme(node.which, node.name, among))


_PARTY = ("Cleric", "Rogue", "Warrior", "Wizard")


def party(scope: Scope, seat: Seat) -> list[Thing]:
    """CR 700.8: a largest one."""
    game = scope.game
    own = [
        item
        for item in game.battlefield
        if item.controller is seat and not game.traits(item).subtypes.isdisjoint(_PARTY)
    ]
    own = [item for item in own if "creature" in game.traits(item).types]

    def filled(places: tuple[str, ...], taken: list[Thing]) -> list[Thing]:
        if not places:
            return taken
        fitting = [item for item in own if item not in taken and places[0] in game.traits(item).subtypes][:4]
        return max((filled(places[1:], [*taken, item]) for item in fitting), key=len, default=None) or filled(
            places[1:], taken
        )

    return max((filled(_PARTY[i:] + _PARTY[:i], []) for i in range(len(_PARTY))), key=len)


QUALITIES.handles(a.State, "in_party")(
    lambda s, _, thing: (
        not s.game.traits(thing).subtypes.isdisjoint(_PARTY) and thing in party(s, s.game.controller(thing))
    )
)
QUALITIES.handles(a.State, "full_party")(lambda scope, _, thing: len(party(scope, scope.game.controller(thing))) == 4)
QUALITIES.handles(a.OpponentOf, player=checks.described)(
    lambda scope, node, thing: isinstance(thing, Seat) and refs.fits(scope, node.player, scope.game.opponent(thing))
)
