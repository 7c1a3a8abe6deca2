"""A skeleton made whole: its clauses get their phrases, and every mark between them its tokens."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import asdict, replace

from takusen.syntax.node import Token, Tree
from takusen.syntax.phrases import Phrase, Quotation
from takusen.syntax.tokens import tokenize
from takusen.syntax.tree import Clause, Paragraph, Problem

Read = Callable[[Clause], Tree | Problem]


def with_leaves(node: Any, text: str, read: Read) -> Any:
    """A node of the skeleton of `text`, or a field of one."""
    if type(node) is tuple:
        return tuple(with_leaves(item, text, read) for item in node)
    if not isinstance(node, Tree):
        return node
    node = replace(node, **{name: with_leaves(value, text, read) for name, value in asdict(node).items()})
    if isinstance(node, Clause):
        found = read(node)
        if not isinstance(found, Problem):
            return replace(node, phrase=_with_quotes(found, text, iter(node.quotes)) if node.quotes else found)
        node = replace(node, problem=found)
    return replace(node, marks=tuple(_around(node, node.children(), text)))


def _around(node: Tree, parts: tuple[Tree, ...], text: str) -> Iterator[Token]:
    start = node.span.start
    for part in parts:
        yield from tokenize(text, start, part.span.start)
        start = part.span.end
    yield from tokenize(text, start, node.span.end)


def _with_quotes(node: Tree, text: str, quotes: Iterator[Paragraph]) -> Tree:
    if isinstance(node, Quotation):
        opening, closing = _around(node, (quote := next(quotes),), text)
        return replace(node, parts=(opening, quote, closing))
    if isinstance(node, Phrase):
        return replace(node, parts=tuple(_with_quotes(part, text, quotes) for part in node.parts))
    return node
