"""The abilities that a keyword stands for, compiled from its definition in lexicon/definitions.toml."""

from functools import lru_cache
from typing import Any

from takusen import abilities as a
from takusen.compile.context import Context, Definitions, Nodes

_COST = a.Mana(("Z",))
_NUMBER = a.Variable("Y")
_QUALITY = a.Named("Z")
_DESCRIPTIONS = (a.Selection, a.Affected, a.Linked)
"""飛行を持つクリーチャー only asks for the keyword by name."""


def define_keywords(abilities: Nodes, context: Context) -> Nodes:
    def defined(node: Any) -> Any:
        if isinstance(node, _DESCRIPTIONS):
            return node
        if type(node) is not a.Keyword:
            return node.map(defined)
        arguments = node.costs, node.amount, node.qualities, node.limits
        return node.replace(abilities=_definition(context.definitions, node.name, *arguments))

    return tuple(defined(ability) if any(ability.find_all(a.Keyword)) else ability for ability in abilities)


@lru_cache(maxsize=2_000)
def _definition(
    definitions: Definitions,
    name: str,
    costs: tuple[a.Cost, ...],
    amount: a.Amount | None,
    qualities: tuple[a.Quality, ...],
    limits: tuple[a.Limit, ...],
) -> tuple[a.Ability, ...]:
    template = (definitions(f"{name}_for") if qualities else ()) or definitions(name)
    holes = {node for ability in template for node in ability.walk() if node in (_COST, _NUMBER, _QUALITY)}
    if (
        (_COST in holes and not costs)
        or (_NUMBER in holes and amount is None)
        or (_QUALITY in holes) != bool(qualities)
    ):
        return ()

    def spliced(items: tuple[Any, ...]) -> tuple[Any, ...]:
        parts = (costs if getattr(i, "what", None) == _COST else qualities if i == _QUALITY else (i,) for i in items)
        return tuple(item for part in parts for item in part)

    def fill(node: Any) -> Any:
        if node == _NUMBER:
            return amount
        node = node.map(fill)
        lists = {f: spliced(v) for f in node.__struct_fields__ if isinstance(v := getattr(node, f), tuple)}
        if isinstance(node, a.Activated):
            lists["limits"] += limits
        return node.replace(**lists)

    return tuple(unplaced(fill(ability)) for ability in template)


def unplaced(node: Any) -> Any:
    """Without spans and texts: the words are the rules', not the card's."""
    node = node.map(unplaced)
    if isinstance(node, a.Printed):
        return node.replace(span=None, text="")
    return node.replace(span=None) if isinstance(node, a.Located) else node
