"""The tokens and the syntax tree of a text, as lines."""

from collections.abc import Iterator

from msgspec import structs
from rich.cells import cell_len, set_cell_size

from takusen.abilities import kind_of
from takusen.syntax.driver import Phrase, derive
from takusen.syntax.lattice import Lattice
from takusen.syntax.tree import Clause, Problem, Tree
from takusen.text.morphemes import morphemes

_INDENT = "  "


def token_lines(text: str) -> Iterator[str]:
    """A row for each token of normalised text: its place, spelling, dictionary form and part of speech."""
    tokens = morphemes(text.replace("\n", "⏎"))
    rows = [(f"{token.start}-{token.end}", token.surface, token.lemma, token.part_of_speech) for token in tokens]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return ("  ".join(map(set_cell_size, row, widths)).rstrip() for row in rows)


def _phrase_lines(phrase: Phrase, text: str, indent: str) -> Iterator[str]:
    words = text[phrase.start : phrase.end]
    # A fixed word of a rule is a terminal with a generated name, which says less than the word.
    yield indent + (words if phrase.name.startswith("_") and not phrase.parts else f"{phrase.name} {words}")
    for part in phrase.parts:
        yield from _phrase_lines(part, text, indent + _INDENT)


def _clause_lines(clause: Clause, indent: str, label: str) -> Iterator[str]:
    yield f"{indent}{label}clause({clause.rule}) {clause.text}"
    if clause.problem:
        yield f"{indent}{_INDENT}problem: {clause.problem.reason}"
    elif phrase := derive(clause.rule, Lattice(clause.text)):
        yield from _phrase_lines(phrase, clause.text, indent + _INDENT)
    for quote in clause.quotes:
        yield from _tree_lines(quote, indent + _INDENT, "quote: ")


def _tree_lines(tree: Tree, indent: str, label: str) -> Iterator[str]:
    if isinstance(tree, Clause):
        yield from _clause_lines(tree, indent, label)
        return
    yield f"{indent}{label}{kind_of(type(tree).__name__)} {tree.span.start}-{tree.span.end}"
    indent += _INDENT
    for name, value in structs.asdict(tree).items():
        if isinstance(value, Tree):
            yield from _tree_lines(value, indent, f"{name}: ")
        elif isinstance(value, tuple) and all(isinstance(item, Tree) for item in value):
            for item in value:
                yield from _tree_lines(item, indent, "")
        elif name != "span" and value is not None and value is not False:
            yield f"{indent}{name}: {value.reason if isinstance(value, Problem) else value}"


def tree_lines(paragraphs: tuple[Tree, ...]) -> Iterator[str]:
    """The skeleton of each paragraph of normalised text, and under each clause the rules that read it."""
    return (line for paragraph in paragraphs for line in _tree_lines(paragraph, "", ""))
