"""The tokens and the syntax tree of a text, as lines or as plain data."""

from collections.abc import Iterator

from msgspec import structs, to_builtins
from rich.cells import cell_len, set_cell_size

from takusen import abilities as a
from takusen.compile import Compilation
from takusen.syntax import Phrase, SyntaxTree, Token, Tree, Word
from takusen.syntax.tree import Clause, Problem

_INDENT = "  "


def token_lines(tree: SyntaxTree) -> Iterator[str]:
    """A row for each token: its place, spelling, dictionary form and part of speech."""
    rows = [(f"{t.span.start}-{t.span.end}", t.surface, t.lemma, t.part_of_speech) for t in tree.find_all(Token)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return ("  ".join(map(set_cell_size, row, widths)).rstrip() for row in rows)


def _facts(node: Tree) -> dict[str, object]:
    """What a node says besides its place and its parts."""
    if isinstance(node, Word):
        inflection = node.lexeme.inflection._asdict() if node.lexeme.inflection else {}
        facts = {"lemma": node.lexeme.lemma, "gloss": node.lexeme.gloss or None, **inflection}
    else:
        facts = {
            name: value.reason if type(value) is Problem else value for name, value in structs.asdict(node).items()
        }
    plain = {name: value for name, value in facts.items() if name not in ("span", "text") and value is not False}
    return {name: value for name, value in plain.items() if _is_plain(value)}


def _is_plain(value: object) -> bool:
    return isinstance(value, str | int) or (type(value) is tuple and bool(value) and isinstance(value[0], int))


def _lines(node: Tree, text: str, indent: str) -> Iterator[str]:
    words, facts = text[node.span.start : node.span.end], _facts(node)
    said = [name if value is True else f"{name}: {value}" for name, value in facts.items() if value != words]
    if isinstance(node, Token):
        yield indent + words
        return
    place = words if isinstance(node, (Word, Phrase, Clause)) else f"{node.span.start}-{node.span.end}"
    yield f"{indent}{a.kind_of(type(node).__name__)} {place}" + (f"  ({', '.join(said)})" if said else "")
    for child in node.children():
        if not (isinstance(node, (Word, Clause)) and isinstance(child, Token)):
            yield from _lines(child, text, indent + _INDENT)


def tree_lines(tree: SyntaxTree) -> Iterator[str]:
    """A line for each node down to the words."""
    return (line for paragraph in tree.paragraphs for line in _lines(paragraph, tree.normalised.text, ""))


def _data(node: Tree) -> dict[str, object]:
    data = {"kind": a.kind_of(type(node).__name__), "span": node.span, **_facts(node)}
    return data if isinstance(node, Token) else data | {"children": [_data(child) for child in node.children()]}


def _origins(value: object, path: str, run: Compilation) -> Iterator[tuple[str, a.Span]]:
    if isinstance(value, a.Node):
        yield path, run.span_of(value)
    parts = (
        structs.asdict(value).items() if isinstance(value, a.Node) else enumerate(value) if type(value) is tuple else ()
    )
    for key, part in parts:
        yield from _origins(part, f"{path}/{key}", run)


def traced_data(run: Compilation) -> dict[str, object]:
    """Tokens, tree and objects. `origins` has each ability node's place in the given text, by JSON Pointer."""
    return {
        "normalised": run.tree.normalised.text,
        "tokens": [_data(token) for token in run.tree.find_all(Token)],
        "tree": [_data(paragraph) for paragraph in run.tree.paragraphs],
        **to_builtins(structs.asdict(run.face)),
        "origins": dict(_origins(run.face.abilities, "/abilities", run)),
    }
