"""The checker, which refuses what no card could mean."""

from takusen import abilities as a
from takusen.compile.context import Context, Nodes


def check(abilities: Nodes, context: Context) -> Nodes:
    return tuple(_checked(ability, context) for ability in abilities)


def _checked(ability: a.Node, context: Context) -> a.Node:
    if not isinstance(ability, (a.Activated, a.Triggered, a.Static, a.Spell, a.Chapter)) or not ability.span:
        return ability
    if any(note.code == "unsupported" and note.span.start < ability.span.end for note in context.diagnostics):
        return ability
    nodes = list(ability.walk()) if "対象" in context.text else []
    if {node.index for node in nodes if type(node) is a.Target} <= {n.index for n in nodes if type(n) is a.Targeted}:
        return ability
    refusal = context.refuse(ability.span, "a target is declared, but no words seem to use it")
    return ability.replace(effects=(*ability.effects, refusal))
