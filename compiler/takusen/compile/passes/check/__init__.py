"""The checker, which refuses what no card could mean. Each check yields the reason for every fault that it finds."""

from takusen import abilities as a
from takusen.compile.context import Context, Nodes
from takusen.compile.passes.check.amounts import amount_of_nothing, undefined_variable
from takusen.compile.passes.check.inventory import Inventory
from takusen.compile.passes.check.references import (
    cost_of_nothing,
    damage_of_nothing,
    done_to_itself,
    exchange_of_a_group,
    one_for_each_player,
    out_of_reach,
    unused_target,
)
from takusen.compile.passes.check.sorts import mixed_sorts, wrong_sort

CHECKS = (
    unused_target,
    out_of_reach,
    one_for_each_player,
    cost_of_nothing,
    damage_of_nothing,
    done_to_itself,
    exchange_of_a_group,
    wrong_sort,
    mixed_sorts,
    amount_of_nothing,
    undefined_variable,
)


def check(abilities: Nodes, context: Context) -> Nodes:
    """What is refused already is not checked, since one gap would show as many faults."""
    if any(note.code in ("unsupported", "ambiguous") for note in context.diagnostics):
        return abilities
    inventories = [Inventory(ability) for ability in abilities]
    whole = Inventory.joined(inventories)
    return tuple(_checked(ability, own, whole, context) for ability, own in zip(abilities, inventories, strict=True))


def _checked(ability: a.Node, own: Inventory, whole: Inventory, context: Context) -> a.Node:
    if not isinstance(ability, (a.Activated, a.Triggered, a.Static, a.Spell, a.Chapter)) or not ability.span:
        return ability
    reason = next((reason for one in CHECKS for reason in one(own, whole, context.setting)), None)
    return ability.replace(effects=(*ability.effects, context.refuse(ability.span, reason))) if reason else ability
