"""The functions that `takusen` itself offers on top of its stages. docs/python.md is the guide."""

from takusen.abilities import CompiledFace
from takusen.cards import Card, Face
from takusen.cards.names import clean_name
from takusen.cards.type_line import read_type_line
from takusen.compile import Compilation, compile_face, parse_face, trace_face
from takusen.syntax import SyntaxTree


def _face(text: str, name: str, type_line: str) -> Face:
    line = read_type_line(type_line)
    if line.notes:
        raise ValueError(line.notes[0].message)
    return Face(
        printed_name=clean_name(name), text=text, supertypes=line.supertypes, types=line.types, subtypes=line.subtypes
    )


def parse(text: str, *, name: str = "~", type_line: str = "") -> SyntaxTree:
    """The syntax tree of rules text. `name` is what the text calls its own card."""
    return parse_face(_face(text, name, type_line))


def compile_text(text: str, *, name: str = "~", type_line: str = "") -> CompiledFace:
    """The abilities of rules text. Without a `type_line` in either language, it is read as a permanent's."""
    return compile_face(_face(text, name, type_line))


def trace_text(text: str, *, name: str = "~", type_line: str = "") -> Compilation:
    """`compile_text`, with the syntax tree and the words that each ability node comes from."""
    return trace_face(_face(text, name, type_line))


def compile_card(card: Card) -> tuple[CompiledFace, ...]:
    """The abilities of each face."""
    return tuple(map(compile_face, card.faces))
