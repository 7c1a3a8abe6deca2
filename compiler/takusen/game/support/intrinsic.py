"""Building blocks of the abilities that the rules define. Those that hold Python never leave the game."""

from collections.abc import Callable

from takusen import abilities as a
from takusen.abilities import terms
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope
from takusen.game.support.registry import CONDITIONS, EFFECTS, EVENTS
from takusen.game.support.tables import anything


class Procedure(a.Effect, a.Cost, frozen=True):
    run: Callable[[Scope], object]
    """As a cost it raises `IllegalAction` where it cannot be paid."""
    is_possible: Callable[[Scope], object] = lambda _: True


class Test(a.Condition, frozen=True):
    holds: Callable[[Scope], object]


class Moment(a.Event, frozen=True):
    occurrence: str
    """The kind."""
    fits: Callable[[Scope, Occurrence], object]


class Rewording(a.Change, frozen=True):
    """A text change once its words are chosen (CR 612.1)."""

    old: a.Color | a.Subtype
    new: a.Color | a.Subtype


class OpeningReveal(a.Effect, frozen=True):
    """What happens if this card is revealed from an opening hand (CR 103.6b)."""

    effects: tuple[a.Effect, ...]


class Endable(a.Continuous, frozen=True):
    """The standing offer to end what a resolution has put in force (CR 116.2c)."""

    costs: tuple[a.Cost, ...]


EFFECTS.handles(Procedure, run=anything, is_possible=anything)(lambda scope, node: node.run(scope) is not False)
CONDITIONS.handles(Test, holds=anything)(lambda scope, node: bool(node.holds(scope)))
EVENTS.handles(Moment, occurrence=anything, fits=anything)(
    lambda scope, node, event: [] if node.fits(scope, event) else None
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
OWN_MANA_COST = a.Pay(a.CostOf("mana_cost", THIS), actor=YOU)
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


Abilities = tuple[a.Ability, ...]


def payments(keyword: a.Keyword) -> tuple[a.Effect, ...]:
    """Its costs as instructions. What is no instruction, as {T}, makes the card not executable."""
    return tuple(cost if isinstance(cost, a.Effect) else a.Unsupported(cost.kind) for cost in keyword.costs)
