"""An ability's nodes by class, gathered in one walk for all the checks."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import astuple

from takusen import abilities as a


class Inventory:
    """An ability that this one grants has been checked on its own, and is left out."""

    def __init__(self, ability: a.Node) -> None:
        self.ability = ability
        self.nodes: dict[type, list[Any]] = {}
        pending: list[Any] = list(astuple(ability))
        while pending:
            if not (value := pending.pop()):
                continue
            if type(value) is tuple:
                pending += value
            elif isinstance(value, a.Node) and not (isinstance(value, a.Printed) and value.span):
                self.nodes.setdefault(type(value), []).append(value)
                pending += astuple(value.replace(abilities=()) if type(value) is a.Keyword else value)

    @classmethod
    def joined(cls, parts: list["Inventory"]) -> "Inventory":
        """That of all the paragraphs of a spell."""
        if len(parts) == 1:
            return parts[0]
        whole = cls(a.Spell(()))
        for part in parts:
            for kind, nodes in part.nodes.items():
                whole.nodes.setdefault(kind, []).extend(nodes)
        return whole

    def of(self, cls: type[a.N]) -> Sequence[a.N]:
        return self.nodes.get(cls, ())

    def of_any(self, *classes: type) -> Iterator[Any]:
        return (node for cls in classes for node in self.nodes.get(cls, ()))

    def has(self, *classes: type) -> bool:
        return any(map(self.nodes.__contains__, classes))

    def antecedent(self, ref: a.Ref) -> a.Node:
        """What a pronoun stands for, as it was described. Any other phrase is itself."""
        if type(ref) is a.Targeted:
            return next((target.what for target in self.of(a.Target) if target.index == ref.index), ref)
        if type(ref) is a.Bound:
            labelled = self.of_any(a.Selection, a.Token, a.Copy)
            return next((node for node in labelled if node.label == ref.label), ref)
        return ref
