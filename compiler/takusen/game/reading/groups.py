"""Qualities and counts that compare things with each other."""

from collections.abc import Sequence
from typing import Any

from takusen import abilities as a
from takusen.game import roles
from takusen.game.choices import Topic, several
from takusen.game.objects import Seat, Thing
from takusen.game.reading import amounts, qualities, refs
from takusen.game.roles import GROUPS, QUALITIES
from takusen.game.scope import Scope


def _are_distinct(scope: Scope, node: a.Distinct, group: Sequence[Thing]) -> bool:
    found = [value for thing in group for value in qualities.values(scope, node.characteristic, thing)]
    return len(set(found)) == len(found)


def _share(scope: Scope, node: a.Shares, group: Sequence[Thing]) -> bool:
    return not group[1:] or bool(
        frozenset.intersection(*(qualities.values(scope, node.characteristic, t) for t in group))
    )


def _stay_within(scope: Scope, node: a.Total, group: Sequence[Thing]) -> bool:
    return amounts.within(scope, node.amount, sum(amounts.VALUES[node.name](scope, thing) for thing in group))


GROUPS.add(_are_distinct, a.Distinct, characteristic=qualities.COMPARABLE)
GROUPS.add(_share, a.Shares, characteristic=qualities.COMPARABLE)
GROUPS.add(_stay_within, a.Total, name=amounts.VALUES, amount=roles.bound, when=lambda n: type(n.amount) is a.AtMost)


def choose(
    scope: Scope, seat: Seat, topic: Topic, what: a.Ref, options: list[Thing], low: int, high: int
) -> list[Thing]:
    """Where the things must fit together they are chosen one at a time, so fewer than `low` may come of it."""
    tests = [quality for quality in getattr(what, "qualities", ()) if roles.is_about_a_group(quality)]
    if not tests:
        return several(scope, seat, topic, options, low, high)
    group: list[Thing] = []
    while len(group) < high:
        fitting = [t for t in options if t not in group and all(GROUPS[q](scope, q, [*group, t]) for q in tests)]
        if not (more := several(scope, seat, topic, fitting, int(len(group) < low), 1)):
            break
        group += more
    return group


@QUALITIES.handles(a.Extremal, which={"greatest", "least"}, name=amounts.VALUES, among=roles.described)
def _extremal(scope: Scope, node: Any, thing: Thing) -> bool:
    rest = tuple(quality for quality in (scope.selection.qualities if scope.selection else ()) if quality is not node)
    among = node.among or a.Selection(rest or (a.Category("permanent"),))
    return amounts.VALUES[node.name](scope, thing) == amounts.value(scope, a.Extreme(node.which, node.name, among))


_PARTY = ("Cleric", "Rogue", "Warrior", "Wizard")


def party(scope: Scope, seat: Seat) -> list[Thing]:
    """CR 700.8: a largest one."""
    game = scope.game
    own = [item for item in game.battlefield if "creature" in game.traits(item).types and item.controller is seat]

    def filled(places: tuple[str, ...], taken: list[Thing]) -> list[Thing]:
        if not places:
            return taken
        fitting = [item for item in own if item not in taken and places[0] in game.traits(item).subtypes][:4]
        return max((filled(places[1:], [*taken, item]) for item in fitting), key=len, default=None) or filled(
            places[1:], taken
        )

    return max((filled(_PARTY[i:] + _PARTY[:i], []) for i in range(len(_PARTY))), key=len)


QUALITIES.add(lambda scope, _, thing: thing in party(scope, scope.game.controller(thing)), a.State, "in_party")
QUALITIES.add(lambda scope, _, thing: len(party(scope, scope.game.controller(thing))) == 4, a.State, "full_party")
QUALITIES.add(
    lambda scope, node, thing: isinstance(thing, Seat) and refs.fits(scope, node.player, scope.game.opponent(thing)),
    a.OpponentOf,
    player=roles.described,
)
