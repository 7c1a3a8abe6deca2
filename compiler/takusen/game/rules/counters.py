"""Counters on objects and players (CR 122)."""

from collections.abc import Iterator

from takusen import abilities as a
from takusen.game.queries import amounts, continuous, picking, refs
from takusen.game.queries.asking import decide
from takusen.game.rules import replacement
from takusen.game.state.errors import bounded
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import Thing
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope
from takusen.game.support import checks
from takusen.game.support.tables import Table, anything, checked, checked_as

GIVEN: Table[None] = Table("counters")
"""The counters that something can be given."""
GIVEN.accepts(a.Counters, name=anything, count=checks.how_many, when=lambda n: n.name and n.count != a.All())
GIVEN.accepts(a.AllResources, parts=GIVEN)
GIVEN.accepts(a.OneResource, options=GIVEN)
GIVEN.accepts(a.SameCounters, on=checks.described)
GIVEN.accepts(a.ThatKind, count=checks.amount, needs="a replacement")


def given(scope: Scope, counters: a.Node) -> Iterator[tuple[str, int]]:
    if type(counters) is a.AllResources:
        for part in counters.parts:
            yield from given(scope, part)
    elif type(counters) is a.OneResource:
        options = [picking.Alternative(option) for option in counters.options]
        yield from given(scope, decide(scope, scope.controller, "option", options).node)
    elif type(counters) is a.SameCounters:
        for thing in refs.known(scope, counters.on):
            yield from thing.counters.items()
    elif type(counters) is a.ThatKind:
        yield checked(checked(scope.replacing).name), amounts.natural(scope, counters.count)
    else:
        counters = checked_as(a.Counters, counters)
        yield checked(counters.name), picking.settled_number(scope, counters.count)


def put(game: GameState, thing: Thing, name: str, number: int, actor: Thing | None, *, as_cost: bool = False) -> bool:
    event = Occurrence("put_counters", actor, thing, amount=number, name=name)
    if number <= 0 or thing.gone or continuous.forbidden(game, event):
        return False
    # CR 614.16: replacements of effects leave costs alone.
    if as_cost or not replacement.replaced(game, event):
        thing.counters = {**thing.counters, name: bounded(thing.counters.get(name, 0) + number)}
        game.emit(event)
    return True


def remove(game: GameState, thing: Thing, name: str, number: int, actor: Thing | None) -> int:
    """How many came off."""
    have = thing.counters.get(name, 0)
    number = min(number, have)
    if number > 0:
        thing.counters = {kind: n for kind, n in {**thing.counters, name: have - number}.items() if n}
        game.emit(Occurrence("remove_counters", actor, thing, amount=number, name=name))
    return number
