"""Only what a pronoun refers to has a label, and labels are numbered without gaps."""

from collections.abc import Iterator
from typing import Any

from takusen import abilities as a
from takusen.compile.context import Nodes

LABELLED = (a.Selection, a.Token, a.Copy, a.Bound)
_OWN_LABELS = (a.Activated, a.Triggered, a.Static, a.Spell)
"""Below another ability, these are quoted, and count their labels afresh."""


def _labelled(parent: a.Node) -> Iterator[Any]:
    for node in parent.children():
        if isinstance(node, LABELLED) and node.label is not None:
            yield node
        if not isinstance(node, _OWN_LABELS):
            yield from _labelled(node)


def without_unused_labels(abilities: Nodes) -> Nodes:
    nodes = [node for ability in abilities for node in _labelled(ability)]
    used = sorted({node.label for node in nodes if type(node) is a.Bound})
    numbers = {label: number for number, label in enumerate(used, 1)}
    if all(numbers.get(node.label) == node.label for node in nodes):
        return abilities

    def renumbered(node: Any) -> Any:
        if isinstance(node, _OWN_LABELS):
            return node
        node = node.map(renumbered)
        return node.replace(label=numbers.get(node.label)) if isinstance(node, LABELLED) and node.label else node

    return tuple(ability.map(renumbered) for ability in abilities)
