"""Counters on objects and players (CR 122)."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from takusen import abilities as a
from takusen.game import replacement, roles, rules
from takusen.game.choices import decide
from takusen.game.objects import Thing
from takusen.game.occurrences import Occurrence
from takusen.game.reading import amounts, picking, refs
from takusen.game.scope import Scope
from takusen.game.tables import Table, anything

if TYPE_CHECKING:
    from takusen.game.game import Game

GIVEN: Table[None] = Table("counters")
"""The counters that something can be given."""
GIVEN.add(None, a.Counters, name=anything, count=roles.how_many, when=lambda n: n.name and n.count != a.All())
GIVEN.add(None, a.AllResources, parts=GIVEN)
GIVEN.add(None, a.OneResource, options=GIVEN)
GIVEN.add(None, a.SameCounters, on=roles.every)


def given(scope: Scope, counters: Any) -> Iterator[tuple[str, int]]:
    if type(counters) is a.AllResources:
        for part in counters.parts:
            yield from given(scope, part)
    elif type(counters) is a.OneResource:
        options = [picking.Alternative(option) for option in counters.options]
        yield from given(scope, decide(scope, scope.controller, "option", options).node)
    elif type(counters) is a.SameCounters:
        for thing in refs.known(scope, counters.on):
            yield from thing.counters.items()
    else:
        low, high = picking.limits(scope, counters.count) or (0, 0)
        yield counters.name, picking.choose_number(scope, scope.controller, counters.count, min(high, low + 20))


def put(game: Game, thing: Thing, name: str, number: int, actor: Thing | None, *, as_cost: bool = False) -> bool:
    event = Occurrence("put_counters", actor, thing, amount=number, name=name)
    if number <= 0 or thing.gone or rules.forbidden(game, event):
        return False
    # CR 614.16: replacements of effects leave costs alone.
    if as_cost or not replacement.replaced(game, event):
        thing.counters = {**thing.counters, name: min(amounts.LIMIT, thing.counters.get(name, 0) + number)}
        game.emit(event)
    return True


def remove(game: Game, thing: Thing, name: str, number: int, actor: Thing | None) -> int:
    """How many came off."""
    have = thing.counters.get(name, 0)
    number = min(number, have)
    if number > 0:
        thing.counters = {kind: n for kind, n in {**thing.counters, name: have - number}.items() if n}
        game.emit(Occurrence("remove_counters", actor, thing, amount=number, name=name))
    return number
