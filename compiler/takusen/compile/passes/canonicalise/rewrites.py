"""The table of rewrites, by the class of node that each is tried on."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from takusen import abilities as a
from takusen.compile.context import Context, Nodes


class Site(NamedTuple):
    """Where a node stands: the abilities of its paragraph or spell, as they came to the pass."""

    abilities: Nodes
    context: Context

    def antecedent(self, ref: a.Ref | None) -> a.Node | None:
        """What a pronoun stands for, as it was described; any other phrase is itself."""
        if not isinstance(ref, (a.Targeted, a.Bound)):
            return ref
        for node in (node for ability in self.abilities for node in ability.walk()):
            if isinstance(ref, a.Bound) and getattr(node, "label", None) == ref.label and type(node) is not a.Bound:
                return node
            if isinstance(ref, a.Targeted) and type(node) is a.Target and node.index == ref.index:
                return node.what
        return None


Rewrite = Callable[[Any, Site], a.Node | None]
"""Gives the node's canonical form, or `None` where it has nothing to say of this node."""
R = TypeVar("R", bound=Rewrite)
REWRITES: dict[type, list[Rewrite]] = {}


def rewrites(*classes: type[a.Node]) -> Callable[[R], R]:
    def register(rewrite: R) -> R:
        for cls in classes:
            REWRITES.setdefault(cls, []).append(rewrite)
        return rewrite

    return register


def same_player(first: a.Ref | None, second: a.Ref | None) -> bool:
    """Whether `second` names again the player that `first` names."""
    if isinstance(first, a.Selection):
        return first.label is not None and second == a.Bound(first.label)
    return first is not None and first == second
