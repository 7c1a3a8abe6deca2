"""Paragraphs through lowering and then through each pass."""

from collections.abc import Sequence
from functools import cache

from takusen import abilities as a
from takusen import lexicon
from takusen.compile.context import Context, Nodes, Setting
from takusen.compile.lowering.bodies import Reader
from takusen.compile.lowering.clauses import lower
from takusen.compile.lowering.paragraphs import lower_paragraph
from takusen.compile.passes import PASSES
from takusen.syntax import skeleton
from takusen.syntax.tree import Paragraph
from takusen.text.normalise import normalise

_MAX_DEPTH = 80
"""Below the limit of `abilities.storage`, so that whatever is compiled can be loaded again."""


def _run(paragraphs: Sequence[Paragraph], context: Context) -> Nodes:
    reader = Reader(context, lambda quote, inner: _run([quote], inner))
    nodes = tuple(node for paragraph in paragraphs for node in lower_paragraph(paragraph, reader))
    for step in PASSES:
        nodes = step(nodes, context)
    return nodes


def _depth(nodes: Nodes) -> int:
    depth, level = 0, list(nodes)
    while level:
        depth, level = depth + 1, [child for parent in level for child in parent.children()]
    return depth


def compile_paragraphs(paragraphs: Sequence[Paragraph], context: Context) -> tuple[Nodes, tuple[a.Diagnostic, ...]]:
    """One paragraph, or all those of a spell."""
    try:
        nodes = _run(paragraphs, context)
        # A level takes at least a character, so most texts need not be measured.
        storable = len(context.text) <= _MAX_DEPTH or _depth(nodes) <= _MAX_DEPTH
    except RecursionError:
        storable = False
    if not storable:
        context.diagnostics.clear()
        whole = a.Span(paragraphs[0].span.start, paragraphs[-1].span.end)
        nodes = (context.refuse(whole, f"the meaning is nested more than {_MAX_DEPTH} levels deep"),)
    return nodes, tuple(sorted(context.diagnostics, key=lambda note: note.span.start))


@cache
def definitions(keyword: str) -> tuple[a.Ability, ...]:
    """A definition in lexicon/definitions.toml is card text like any other, so it goes through the whole compiler."""
    text = normalise(lexicon.table("definitions").get(keyword) or lexicon.table("tokens").get(keyword, "")).text
    nodes, notes = compile_paragraphs(skeleton.parse(text), Context(text, Setting(x="given"), lower, definitions))
    if notes:
        raise ValueError(f"the definition of {keyword} does not compile: {notes[0].message}")
    return tuple(node for node in nodes if isinstance(node, a.Ability))
