"""One face from its text as given to its abilities and diagnostics."""

from functools import lru_cache
from typing import Any, NamedTuple

from takusen import abilities as a
from takusen.cards.card import Face
from takusen.compile.levels import in_levels
from takusen.compile.paragraphs import Compiler
from takusen.compile.resolving import Setting
from takusen.syntax import skeleton
from takusen.syntax.tree import Broken, Paragraph, Problem
from takusen.text.dialects import modernise
from takusen.text.lines import restore_breaks
from takusen.text.mapped import MappedText
from takusen.text.normalise import normalise

MAX_TEXT_LENGTH = 10_000
"""In characters. The longest real text is under a thousand."""
_TOO_LONG = f"the text is longer than {MAX_TEXT_LENGTH} characters"


def _setting(face: Face) -> Setting:
    return Setting(
        spell="instant" in face.types or "sorcery" in face.types,
        aura="Aura" in face.subtypes,
        creature="creature" in face.types,
    )


def _normalised(face: Face) -> MappedText:
    legendary = "legendary" in face.supertypes or "planeswalker" in face.types
    text = modernise(normalise(face.text or "", face.printed_name, legendary=legendary))
    return restore_breaks(text, permanent=not _setting(face).spell)


class SyntaxTree(NamedTuple):
    normalised: MappedText
    """The text that the tree's spans count in. Its `source` method leads back to the text as given."""
    paragraphs: tuple[Paragraph, ...]


def parse_face(face: Face) -> SyntaxTree:
    if len(face.text or "") > MAX_TEXT_LENGTH:
        whole = a.Span(0, len(face.text or ""))
        return SyntaxTree(MappedText(face.text or ""), (Broken(whole, Problem(_TOO_LONG, whole)),))
    text = _normalised(face)
    return SyntaxTree(text, skeleton.parse(text.text, spell=_setting(face).spell))


@lru_cache(maxsize=8_000)
def _compiled(text: str, setting: Setting) -> tuple[tuple[a.Node, ...], tuple[a.Diagnostic, ...]]:
    """Half of all paragraphs stand on more than one card, so each is compiled once, with spans of its own."""
    return Compiler(text, setting).compile(skeleton.parse(text, spell=setting.spell))


def compile_face(face: Face) -> a.CompiledFace:
    """The abilities of one face. Any text gets an answer: what is not understood is `Unsupported`."""
    if face.text is None:
        return a.CompiledFace("no_text")
    if len(face.text) > MAX_TEXT_LENGTH:
        whole, reason = a.Span(0, len(face.text)), _TOO_LONG
        refusal = a.Unsupported(reason, face.text, span=whole)
        return a.CompiledFace("partial", (refusal,), (a.Diagnostic("unsupported", reason, whole),))
    text, setting = _normalised(face), _setting(face)
    # The paragraphs of a spell resolve as one, and so share targets and pronouns.
    units = [(0, len(text.text))] if setting.spell else skeleton.paragraph_ranges(text.text)
    nodes: list[a.Node] = []
    diagnostics: list[a.Diagnostic] = []
    for start, end in units:
        found, notes = _compiled(text.text[start:end], setting)
        place = _Placer(face.text, text, start)
        nodes += map(place.node, found)
        diagnostics += (a.Diagnostic(note.code, note.message, place.span(note.span)) for note in notes)
    partial = any(note.code == "unsupported" for note in diagnostics)
    return a.CompiledFace("partial" if partial else "compiled", in_levels(nodes), tuple(diagnostics))


class _Placer:
    """Moves spans from a paragraph's normalised text to the text as given."""

    def __init__(self, given: str, text: MappedText, offset: int) -> None:
        self.given, self.text, self.offset = given, text, offset

    def span(self, span: a.Span) -> a.Span:
        return a.Span(*self.text.source(span.start + self.offset, span.end + self.offset))

    def node(self, node: Any) -> Any:
        if not isinstance(node, a.Located):
            return node if isinstance(node, _WITHOUT_SPANS) else node.map(self.node)
        if node.span is None:
            return node
        span = self.span(node.span)
        if isinstance(node, (a.Printed, a.Unsupported)):
            return node.map(self.node).replace(span=span, text=self.given[span.start : span.end])
        return node.map(self.node).replace(span=span)


_WITHOUT_SPANS = (a.You, a.This, a.Targeted, a.Bound, a.Zone, a.Quantity, a.Resource, a.Type, a.Category, a.Period)


def warm_up() -> None:
    """Load the dictionary and the parse tables, building the tables if the cache has none."""
    compile_face(Face(text="カード1枚を引く。", types=("sorcery",)))
