"""The abilities that a keyword stands for, compiled from its definition in lexicon/definitions.toml."""

from functools import cache, lru_cache
from typing import Any

from takusen import abilities as a
from takusen.text import lexicon

_COST = a.Mana(("Z",))
_NUMBER = a.Variable("Y")
_QUALITY = a.Named("Z")


@cache
def _template(name: str) -> tuple[a.Ability, ...]:
    # A definition is card text like any other, so it goes through the whole compiler.
    from takusen.cards.card import Face
    from takusen.compile.face import compile_face

    text = lexicon.table("definitions").get(name)
    if text is None:
        return ()
    compiled = compile_face(Face(text=text))
    if compiled.status != "compiled":
        raise ValueError(f"the definition of {name} does not compile: {compiled.diagnostics[0].message}")
    return compiled.abilities


def expanded(keyword: a.Keyword) -> a.Keyword:
    abilities = _definition(keyword.name, keyword.costs, keyword.amount, keyword.qualities, keyword.limits)
    return keyword.replace(abilities=abilities) if abilities else keyword


@lru_cache(maxsize=2_000)
def _definition(
    name: str,
    costs: tuple[a.Cost, ...],
    amount: a.Amount | None,
    qualities: tuple[a.Quality, ...],
    limits: tuple[a.Limit, ...],
) -> tuple[a.Ability, ...]:
    template = (_template(f"{name}_for") if qualities else ()) or _template(name)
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
