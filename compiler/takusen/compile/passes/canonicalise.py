"""One meaning, one form."""

from takusen import abilities as a
from takusen.compile.context import Context, Nodes


def canonicalise(abilities: Nodes, context: Context) -> Nodes:
    return tuple(map(_intervening_if, abilities))


def _intervening_if(ability: a.Node) -> a.Node:
    """A なら that governs all of a triggered ability is its 場合 (CR 603.4)."""
    match ability:
        case a.Triggered(effects=(a.If(condition, then, (), False),), condition=None):
            return ability.replace(condition=condition, effects=then)
    return ability
