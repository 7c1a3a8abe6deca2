"""How a face is read, as a tree in which each node has its Japanese words and its English."""

from collections.abc import Iterator

from msgspec import Struct, structs

from takusen import abilities as a
from takusen.cards import Face
from takusen.compile import Compilation
from takusen.english.provenance import wordings

_NOT_MEANING = ("span", "text", "reason", "label")


class Part(Struct, frozen=True):
    kind: str
    role: str
    """The field of its parent that holds it."""
    span: a.Span
    english: str
    """Empty where the rendering has no words for it alone."""
    facts: dict[str, object]
    """Its fields that are no nodes."""
    parts: list["Part"]


def _stated(node: a.Node) -> Iterator[tuple[str, object]]:
    for field in structs.fields(node):
        if field.name not in _NOT_MEANING and (value := getattr(node, field.name)) != field.default:
            yield field.name, value


def reading_of(run: Compilation, face: Face) -> list[Part]:
    english = {id(node): words for node, words in wordings(run.face, face, annotated=False)}

    def part(node: a.Node, role: str) -> Part:
        facts, parts = dict[str, object](), []
        for name, value in _stated(node):
            nodes = [one for one in (value if type(value) is tuple else (value,)) if isinstance(one, a.Node)]
            parts += [part(one, name) for one in nodes]
            facts |= {} if nodes else {name: value}
        return Part(node.kind, role, run.span_of(node), english.get(id(node), ""), facts, parts)

    return [part(ability, "") for ability in run.face.abilities]
