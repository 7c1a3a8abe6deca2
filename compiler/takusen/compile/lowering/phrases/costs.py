"""Activation costs: costs.lark."""

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import builder, require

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
