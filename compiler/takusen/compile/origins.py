"""Which words each ability node comes from. The spans are kept beside the nodes, by their identity."""

from typing import Any

from msgspec.structs import replace

from takusen import abilities as a


def _hull(spans: list[a.Span]) -> a.Span:
    return a.Span(min(span.start for span in spans), max(span.end for span in spans))


class Origins:
    def __init__(self) -> None:
        self._spans: dict[int, tuple[a.Node, a.Span]] = {}
        """Each node is held, so that no other takes its identity."""
        self._elsewhere: dict[int, tuple[a.Node, tuple[a.Span, ...]]] = {}

    def get(self, node: a.Node) -> a.Span | None:
        found = self._spans.get(id(node))
        return found[1] if found else None

    def elsewhere(self, node: a.Node) -> tuple[a.Span, ...]:
        """The other sentences that have a part in the node, as Ｘは…に等しい has in each X."""
        return self._elsewhere.get(id(node), (node, ()))[1]

    def completed(self, node: a.Node, *spans: a.Span) -> None:
        if spans:
            self._elsewhere[id(node)] = node, (*self.elsewhere(node), *spans)

    def own(self, node: Any, span: a.Span) -> Any:
        """A copy that stands for these words alone: the lexicon gives every あなた the same node."""
        copy = replace(node)
        self._spans[id(copy)] = copy, span
        self.completed(copy, *self.elsewhere(node))
        return copy

    def made(self, value: Any, span: a.Span) -> Any:
        """A builder's result, in which each new node comes from these words and from those of its children."""
        if type(value) is tuple:
            return tuple(self.made(item, span) for item in value)
        if not isinstance(value, a.Node):
            return value
        node = value.map(lambda child: self.made(child, span))
        if self.get(node):
            return node
        return self.own(node, _hull([span, *filter(None, map(self.get, node.children()))]))

    def copied(self, old: a.Node, new: a.Node) -> None:
        if span := self.get(old):
            self._spans[id(new)] = new, span
        self.completed(new, *self.elsewhere(old))

    def derived(self, old: a.Node, new: a.Node) -> Any:
        """What a pass puts in the place of `old`. Two pronouns may mean the same node, so each gets a copy."""
        span = self.get(old)
        if span and isinstance(new, a.Ref) and not hasattr(new, "label"):
            return self.own(new, span)
        if not (own := self.get(new)):
            self.copied(old, new)
        elif span and not own.covers(span):
            self.completed(new, span)
        return new
