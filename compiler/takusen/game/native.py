"""Nodes that hold Python, for the parts of the rules that no card text can state. They never leave the game."""

from collections.abc import Callable
from typing import Any

from takusen import abilities as a
from takusen.abilities import terms
from takusen.game.roles import CONDITIONS, EFFECTS, EVENTS
from takusen.game.tables import anything


class Procedure(a.Effect, a.Cost, frozen=True):
    run: Callable[[Any], object]
    """Takes the scope. As a cost it raises `IllegalAction` where it cannot be paid."""


class Test(a.Condition, frozen=True):
    holds: Callable[[Any], object]


class Moment(a.Event, frozen=True):
    occurrence: str
    """The kind."""
    fits: Callable[[Any, Any], object]
    """Takes the scope and the occurrence."""


EFFECTS.add(lambda scope, node: node.run(scope) is not False, Procedure, run=anything)
CONDITIONS.add(lambda scope, node: bool(node.holds(scope)), Test, holds=anything)
EVENTS.add(
    lambda scope, node, event: [] if node.fits(scope, event) else None,
    Moment,
    occurrence=anything,
    fits=anything,
)

THIS, YOU = a.This(), a.You()
THIS_TURN = a.UntilEnd(a.Period("turn", which="this"))
SORCERY = a.Timing("sorcery")
YOURS = a.ControlledBy(YOU)
CREATURE = a.Type("creature")
CARD = a.Category("card")
ESCAPES = a.KeywordAction("escape", actor=THIS)
ENTERS, SACRIFICE = a.Enter(actor=THIS), a.Sacrifice(THIS, actor=YOU)
YOUR_UPKEEP = a.Beginning(a.Period("upkeep", YOU))
HASTE = a.Gain((a.Keyword("haste"),))


def pay(*symbols: str) -> a.Pay:
    return a.Pay(a.Mana(symbols), actor=YOU)


def cards(count: a.Amount = 1) -> a.Selection:
    return a.Selection((CARD,), count)


def plus_counters(count: a.Amount = 1, on: a.Ref = THIS) -> a.PutCounters:
    return a.PutCounters(on, a.Counters("+1/+1", count))


def at_next(part: terms.TurnPart, *effects: a.Effect) -> a.DelayedTrigger:
    return a.DelayedTrigger(a.Beginning(a.Period(part, which="next")), effects)


def last_removed(name: str) -> Moment:
    return Moment(
        "remove_counters", lambda s, e: e.what is s.source and e.name == name and name not in s.source.counters
    )
