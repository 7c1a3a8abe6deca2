"""Level bars, Class levels and station bands, which hold for the paragraphs below them."""

from typing import Any

from takusen import abilities as a


class Bar(a.Located, frozen=True):
    """The abilities after it are those of this level."""

    level: a.Level


def in_levels(nodes: list[a.Node]) -> tuple[a.Ability, ...]:
    """Each ability with the level of the bar above it."""
    abilities: list[Any] = []
    level = None
    for node, following in zip(nodes, [*nodes[1:], None], strict=False):
        if isinstance(node, Bar):
            level = node.level
        elif level is None and isinstance(following, Bar) and following.level.system == "level" and _is_box(node):
            continue  # The box above the first level is the card's own power and toughness.
        elif level and isinstance(node, a.Printed) and not isinstance(node, a.ClassLevel):
            abilities.append(node.replace(level=level))
        else:
            abilities.append(node)
    return tuple(abilities)


def _is_box(node: a.Node) -> bool:
    return isinstance(node, a.Static) and "。" not in node.text
