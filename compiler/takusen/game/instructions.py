"""Questions about the instructions of an ability that need no game to answer."""

from collections.abc import Iterable, Iterator
from typing import Any

from takusen import abilities as a


def own_effects(effects: Iterable[a.Node]) -> Iterator[a.Node]:
    """The instructions of this stack object: not those of its modes, or of the abilities that it creates or grants."""
    for effect in effects:
        if isinstance(effect, a.ReflexiveTrigger | a.LinkedTrigger):
            yield from own_effects(effect.action)
        elif isinstance(effect, a.Effect) and not isinstance(effect, a.DelayedTrigger | a.Continuous):
            yield effect
            yield from own_effects(effect.children())


def substituted(node: Any, old: a.Node, new: a.Node) -> Any:
    return new if node == old else node.map(lambda part: substituted(part, old, new))


def has_x(costs: Iterable[a.Node]) -> bool:
    """Whether the player chooses X for these costs (CR 107.3a)."""
    return any(
        part == a.Variable() or (type(part) is a.Mana and "X" in part.symbols and part.x is None)
        for cost in costs
        for part in cost.walk()
    )
