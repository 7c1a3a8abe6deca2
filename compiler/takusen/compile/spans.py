"""Spans, from a paragraph's normalised text to the text as given."""

from typing import Any

from takusen import abilities as a
from takusen.text.mapped import MappedText

_WORDS = (a.Action, a.Ref, a.Change, a.Event, a.Condition, a.Cost, a.Quantity, a.Limit, a.Duration)
"""Nothing inside these has a span, unless it is quoted or not understood."""


class Placer:
    def __init__(self, given: str, text: MappedText, offset: int, *, deep: bool) -> None:
        """`deep` says that the paragraph may have a quotation or words that are not understood."""
        self.given, self.text, self.offset, self.deep = given, text, offset, deep

    def span(self, span: a.Span) -> a.Span:
        return a.Span(*self.text.source(span.start + self.offset, span.end + self.offset))

    def node(self, node: Any) -> Any:
        if not isinstance(node, a.Located):
            return node.map(self.node) if self.deep or not isinstance(node, _WORDS) else node
        if node.span is None:
            return node
        span = self.span(node.span)
        if isinstance(node, (a.Printed, a.Unsupported)):
            return node.map(self.node).replace(span=span, text=self.given[span.start : span.end])
        return node.map(self.node).replace(span=span)


def printed_as(model: a.Printed, ability: a.Printed) -> a.Printed:
    """The ability in the place of another, with that one's span and label."""
    return ability.replace(span=model.span, ability_word=model.ability_word, flavor_word=model.flavor_word)
