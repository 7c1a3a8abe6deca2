"""One run of the compiler that keeps what `convert` lets go: the syntax tree, and the words of each ability node."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from takusen import abilities as a
from takusen.abilities.node import on_copy
from takusen.cards.card import Face
from takusen.compile.context import Context
from takusen.compile.face import assembled, outline_face, setting_of
from takusen.compile.lowering.clauses import accept
from takusen.compile.origins import Origins
from takusen.compile.pipeline import compile_units, definitions
from takusen.syntax import SyntaxTree, Token, Tree
from takusen.syntax import tree as t
from takusen.syntax.clauses import parse_clause
from takusen.syntax.driver import Accept, Reading
from takusen.syntax.lattice import Lattice
from takusen.syntax.leaves import with_leaves
from takusen.syntax.phrases import Phrase, VerbPhrase, Word


class _Clauses:
    """Parses each clause of one text once, and keeps its tree."""

    def __init__(self, outline: SyntaxTree, accept: Accept[Any]) -> None:
        self.outline, self._accept = outline, accept
        self._read: dict[a.Span, Reading[Any] | t.Problem] = {}

    def _reading(self, clause: t.Clause) -> Reading[Any] | t.Problem:
        if clause.span not in self._read:
            lattice = Lattice(self.outline.normalised.text, clause.span)
            self._read[clause.span] = parse_clause(clause.rule, lattice, self._accept)
        return self._read[clause.span]

    def lower(self, clause: t.Clause) -> Any:
        return found if isinstance(found := self._reading(clause), t.Problem) else found.meaning

    def _phrase(self, clause: t.Clause) -> Tree | t.Problem:
        return found if isinstance(found := self._reading(clause), t.Problem) else found.tree

    def tree(self) -> SyntaxTree:
        text, paragraphs = self.outline
        return SyntaxTree(text, with_leaves(paragraphs, text.text, self._phrase))


def parse_face(face: Face) -> SyntaxTree:
    """The syntax tree of one face, down to its tokens."""
    return _Clauses(outline_face(face), accept).tree()


class Compilation:
    """A compiled `face` with the `tree` that it came from."""

    def __init__(self, given: Face) -> None:
        self._origins = Origins()
        self._clauses = _Clauses(outline_face(given), self._accept)
        (text, paragraphs), setting = self._clauses.outline, setting_of(given)
        units = [paragraphs] if setting.spell else [(paragraph,) for paragraph in paragraphs]
        listening = on_copy.set(self._origins.copied)
        try:
            parts = []
            for unit in units:
                context = Context(text.text, setting, self._clauses.lower, definitions, self._origins)
                ((nodes, notes),) = compile_units([(unit, context)])
                parts.append((0, (tuple(self._located(node, a.Span(0, 0)) for node in nodes), notes)))
            face = assembled(given, text, parts)
            self.face: a.CompiledFace = replace(face, abilities=tuple(map(self._completed, face.abilities)))
        finally:
            on_copy.reset(listening)

    def _accept(self, node: Word | Phrase, parts: Sequence[Any]) -> Any:
        meaning = accept(node, parts)
        # In それをタップし、… the tapping comes from the first clause and not from the whole chain.
        clause = next((part for part in node.parts if isinstance(part, VerbPhrase)), node)
        meaning = self._origins.made(meaning, clause.span)
        if type(meaning) is tuple and len(meaning) == 1 and isinstance(meaning[0], a.Effect):
            return (self._origins.own(meaning[0], node.span),)
        return self._origins.own(meaning, node.span) if isinstance(meaning, a.Node) else meaning

    def _located(self, node: a.Node, around: a.Span) -> Any:
        """A copy in which every node is its own. An unsaid あなた and the like have their parent's words."""
        if isinstance(node, (a.Printed, a.Unsupported)) and node.span:
            span = node.span
        else:
            span = self._origins.get(node) or getattr(node, "span", None) or around
        if isinstance(node, a.Keyword) and node.abilities:
            defined = tuple(self._all_from(ability, span) for ability in node.abilities)
            return self._located(node.replace(abilities=()), span).replace(abilities=defined)
        return self._origins.own(node.map(lambda child: self._located(child, span)), span)

    def _completed(self, node: a.Node) -> Any:
        """What the whole face adds to a paragraph, such as the level of an anchor word, has its parent's words."""
        span = self._origins.get(node)
        if span is None:
            return node
        return node.map(
            lambda child: self._completed(child) if self._origins.get(child) else self._all_from(child, span)
        )

    def _all_from(self, node: a.Node, span: a.Span) -> Any:
        return self._origins.own(node.map(lambda child: self._all_from(child, span)), span)

    @cached_property
    def tree(self) -> SyntaxTree:
        return self._clauses.tree()

    def _words(self, node: a.Node) -> a.Span:
        span = self._origins.get(node) or (node.span if isinstance(node, a.Unsupported) else None)
        if span is None:
            raise ValueError(f"this {node.kind} is not a node of the compiled face")
        return span

    def span_of(self, node: a.Node) -> a.Span:
        """The words of the given text that a node of `face` comes from. An equal node from elsewhere will not do."""
        words = self._words(node)
        return a.Span(*self.tree.normalised.source(words.start, words.end))

    def tokens_of(self, node: a.Node) -> tuple[Token, ...]:
        """Those of its span, and of any other sentence that completes it."""
        spans = (self._words(node), *self._origins.elsewhere(node))
        return tuple(token for token in self.tree.find_all(Token) if any(span.covers(token.span) for span in spans))


def trace_face(face: Face) -> Compilation:
    return Compilation(face)
