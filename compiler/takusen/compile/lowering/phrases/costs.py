"""Activation costs: costs.lark."""

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import builder, require
from takusen.syntax.driver import Mismatch

Costs = tuple[a.Cost, ...]


@builder
def more_costs(first: Costs, others: Costs) -> Costs:
    return first + others


@builder
def loyalty_cost(change: a.Amount) -> Costs:
    return (a.Loyalty(change),)


@builder
def symbol_cost(resource: a.Resource) -> Costs:
    return (a.Pay(resource, actor=a.You()),)


@builder
def action_cost(effects: tuple[a.Effect, ...]) -> Costs:
    costs = tuple(effect for effect in effects if not isinstance(effect, (d.And, d.Then)))
    require(all(isinstance(cost, a.Cost) for cost in costs))
    return costs  # type: ignore[return-value]


@builder
def either_costs(one: Costs, other: Costs) -> Costs:
    """Two costs that differ only in their mana."""
    match one, other:
        case (a.Pay(a.Mana() as mana) as payment, *rest), (a.Pay(a.Mana() as alternative), *same) if rest == same:
            return (payment.replace(what=a.OneResource((mana, alternative))), *rest)
    raise Mismatch
