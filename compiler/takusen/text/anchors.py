"""Anchor words (CR 614.12c), whose bullets hold whole abilities and no modes."""

import re

from takusen.text.mapped import MappedText

_WORD = r"[^「」、。―\n]+"
_ANCHORED = re.compile(
    rf"に際し、(「?({_WORD})」?)か(「?({_WORD})」?)(?:かを|を|のうち1つを)選ぶ。\n(•「?\2」?)―[^\n]+\n(•「?\4」?)―"
)


def quote_anchors(text: MappedText) -> MappedText:
    """With the words in quotation marks where they are chosen, and each as the label of a paragraph of its own."""
    if "•" not in text.text or not (found := _ANCHORED.search(text.text)):
        return text
    first, second = found[2], found[4]
    changes = ((1, f"「{first}」"), (3, f"「{second}」"), (5, first), (6, second))
    return text.edited([(*found.span(group), new) for group, new in changes])
