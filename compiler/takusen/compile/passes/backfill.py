"""What later words say of an earlier node: its label, the value of its X, or a rider such as このマナは…."""

from typing import Any

from takusen.compile.context import Context, Nodes


def backfill(abilities: Nodes, context: Context) -> Nodes:
    def filled(node: Any) -> Any:
        later = context.backfills.get(id(node))
        return (node.replace(**later[1]) if later else node).map(filled)

    return tuple(map(filled, abilities)) if context.backfills else abilities
