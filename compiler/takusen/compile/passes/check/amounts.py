"""Numbers that nothing gives a value."""

from collections.abc import Iterable, Iterator

from takusen import abilities as a
from takusen.compile.context import Setting
from takusen.compile.passes.check.inventory import Inventory

_MEASURED = (
    *(
        a.DealDamage,
        a.Prevent,
        a.Prevented,
        a.GainLife,
        a.LoseLife,
        a.Pay,
        a.AddMana,
        a.RollDice,
        a.Draw,
        a.Mill,
        a.Discard,
    ),
    *(a.PutCounters, a.RemoveCounters, a.GetCounters, a.Create, a.KeywordAction, a.WithCounters, a.Attack, a.Loyalty),
    *(a.Compare, a.Count, a.Value, a.CountersOn, a.Kinds, a.HasCounters),
    *(a.All, a.AnyNumber, a.UpTo, a.AtLeast, a.Zone),
)
"""What has an amount, or a number of objects, that "that much" can be."""
_ON_ARRIVAL = (a.Enter, a.Cast, a.BecomeState, a.KeywordAction)
"""The events whose abilities take X from the cost that was paid for them (CR 107.3e, 107.3m, 702.37f)."""


def amount_of_nothing(own: Inventory, whole: Inventory, setting: Setting) -> Iterator[str]:
    uses = own.of(a.ThatMuch)
    measured = whole.of_any(*_MEASURED)
    if (
        uses
        and a.Way("for_mana") not in own.of(a.Way)
        and all(any(part is use for part in node.walk() for use in uses) for node in measured)
    ):
        yield 'no amount comes before "that much"'


def _has_x(nodes: Iterable[a.Node]) -> bool:
    return any(
        part == a.Variable() or (type(part) is a.Mana and "X" in part.symbols) for node in nodes for part in node.walk()
    )


def undefined_variable(own: Inventory, whole: Inventory, setting: Setting) -> Iterator[str]:
    names = {variable.name for variable in own.of(a.Variable) if variable.value is None}
    if not names or setting.x == "given":
        return
    if names != {"X"}:
        yield "Y is not defined"
    ability = own.ability
    paid = (*getattr(ability, "costs", ()), *whole.of_any(a.Pay, a.AdditionalCost, a.AlternativeCost, a.Paying))
    # In an optional payment the player chooses it (CR 107.3f).
    offered = (branch.action[-1] for branch in own.of_any(a.IfYouDo, a.ReflexiveTrigger) if branch.action)
    if _has_x(paid) or _has_x(offered) or whole.has(a.Some):
        return
    match ability:
        case a.Triggered(event) if any(isinstance(node, _ON_ARRIVAL) for node in event.walk()):
            return
        case a.Static() if own.has(a.Enter, a.Cast):
            return
        case a.Spell() if setting.x == "may_be_paid":
            return
    yield "X is neither paid nor defined"
