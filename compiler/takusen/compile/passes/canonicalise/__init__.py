"""One meaning, one form: wordings that the rules make equal become the one that today's Oracle text has.

Each topic module registers its rewrites as it is imported. An erratum that changed what a card does is no rewrite.
"""

from typing import Any

from takusen import abilities as a
from takusen.compile.context import Context, Nodes
from takusen.compile.passes.canonicalise import (  # noqa: F401
    actions,
    casting,
    conditions,
    events,
    flow,
    keywords,
    nouns,
)
from takusen.compile.passes.canonicalise.labels import LABELLED, without_unused_labels
from takusen.compile.passes.canonicalise.rewrites import REWRITES, Site


def canonicalise(abilities: Nodes, context: Context) -> Nodes:
    site = Site(abilities, context)
    labelled = False

    def rewritten(node: Any) -> Any:
        """From the leaves up, so that each rewrite sees canonical parts."""
        nonlocal labelled
        node = node.map(rewritten)
        labelled = labelled or (type(node) in LABELLED and node.label is not None)
        for rewrite in REWRITES.get(type(node), ()):
            if (new := rewrite(node, site)) is not None:
                node, old = context.origins.derived(node, new) if context.origins else new, node
                if type(node) is not type(old):
                    return rewritten(node)
        return node

    found: tuple[a.Node, ...] = tuple(map(rewritten, abilities))
    return without_unused_labels(found) if labelled else found
