"""Each kind of ability, part by part in the order of its text."""

from typing import Any

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.context import Context, Nodes
from takusen.compile.passes.resolve.resolver import Resolver
from takusen.compile.spans import printed_as


def resolve(abilities: Nodes, context: Context) -> Nodes:
    """The paragraphs of a spell resolve as one, so they share targets and pronouns."""
    spell = Resolver(context)
    return tuple(
        _ability(spell if isinstance(ability, (a.Spell, d.SpellCost)) else Resolver(context), ability)
        for ability in abilities
    )


def _ability(r: Resolver, ability: a.Node) -> a.Node:
    if not isinstance(ability, a.Printed) or not ability.span:
        return ability
    r.ability = ability
    match ability:
        case a.Activated((d.Stated() as costs,)):
            return _with_effects(r, ability.replace(costs=_costs(r, costs)))
        case a.Triggered(d.Stated((a.Event() as event,), words), condition=test):
            return _with_effects(r, ability.replace(event=r.event(event, words), condition=_condition(r, test)))
        case a.Static() | a.Spell() | a.Chapter() | a.Triggered():
            return _with_effects(r, ability)
        case a.Keyword():
            keyword: a.Node = r.part(ability.replace(effects=()), ability.span, "event")
            return _with_effects(r, keyword.replace(effects=ability.effects)) if keyword.kind == "keyword" else keyword
        case a.Requirement(test):
            return ability.replace(condition=_condition(r, test))
        case a.ClassLevel((d.Stated() as costs,)):
            return ability.replace(costs=_costs(r, costs))
        case d.SpellCost(costs):
            payments = _costs(r, costs)
            if not all(isinstance(payment, a.Effect) for payment in payments):
                payments = (r.refuse(costs.words, "a spell cannot have this cost"),)
            return printed_as(ability, a.Static((a.AdditionalCost(a.Cast(a.This()), payments),)))
    return ability


def _costs(r: Resolver, costs: Any) -> Any:
    return r.costs(costs.parts, costs.words)


def _condition(r: Resolver, test: Any) -> Any:
    r.tested = test and r.part(test.parts[0], test.words, "event")
    return r.tested


def _with_effects(r: Resolver, ability: Any) -> a.Node:
    """The ability with its effects, and with the targets and limits that stand among them."""
    effects, targets = r.owning(ability.effects)
    fields: dict[str, Any] = {}
    for name, found, misplaced in (
        ("targets", targets, "a target in a sentence about a keyword"),
        ("limits", tuple(r.limits), "a limit on activation, in an ability that is not activated"),
    ):
        if hasattr(ability, name):
            fields[name] = found
        elif found and not any(any(effect.find_all(a.Unsupported)) for effect in effects):
            effects += (r.refuse(ability.span, misplaced),)
    r.limits = []
    return ability.replace(effects=effects, **fields)  # type: ignore[no-any-return]
