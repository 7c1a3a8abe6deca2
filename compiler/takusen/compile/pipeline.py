"""Paragraphs through lowering and then through each pass."""

from collections.abc import Callable, Sequence
from functools import cache, reduce
from typing import Any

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
Unit = tuple[Sequence[Paragraph], Context]
"""One paragraph, or all those of a spell."""
Compiled = tuple[Nodes, tuple[a.Diagnostic, ...]]
_Stage = Callable[[Any, Context], Nodes | None]


def _lowered(paragraphs: Sequence[Paragraph], context: Context) -> Nodes:
    reader = Reader(context, _quoted)
    return tuple([node for paragraph in paragraphs for node in lower_paragraph(paragraph, reader)])


def _quoted(quote: Paragraph, context: Context) -> Nodes:
    return reduce(lambda nodes, step: step(nodes, context), PASSES, _lowered([quote], context))


def _storable(nodes: Nodes, context: Context) -> Nodes | None:
    # A level takes at least a character, so most texts need not be measured.
    level = list(nodes) if len(context.text) > _MAX_DEPTH else []
    for _ in range(_MAX_DEPTH):
        if not level:
            break
        level = [child for parent in level for child in parent.children()]
    return None if level else nodes


def _attempt(stage: _Stage, given: Any, context: Context) -> Nodes | None:
    """`None` for what is nested too deeply."""
    try:
        return None if given is None else stage(given, context)
    except RecursionError:
        return None


def _finished(nodes: Nodes | None, paragraphs: Sequence[Paragraph], context: Context) -> Compiled:
    if nodes is None:
        context.diagnostics.clear()
        whole = a.Span(paragraphs[0].span.start, paragraphs[-1].span.end)
        nodes = (context.refuse(whole, f"the meaning is nested more than {_MAX_DEPTH} levels deep"),)
    return nodes, tuple(sorted(context.diagnostics, key=lambda note: note.span.start))


def compile_units(units: Sequence[Unit]) -> list[Compiled]:
    """All go through one stage before any through the next, which keeps that stage's code in the processor's cache."""
    results: list[Any] = [paragraphs for paragraphs, _ in units]
    stages: tuple[_Stage, ...] = (_lowered, *PASSES, _storable)
    for stage in stages:
        results = [_attempt(stage, given, context) for given, (_, context) in zip(results, units, strict=True)]
    return [_finished(nodes, *unit) for nodes, unit in zip(results, units, strict=True)]


@cache
def definitions(keyword: str) -> tuple[a.Ability, ...]:
    """A definition in lexicon/definitions.toml is card text like any other, so it goes through the whole compiler."""
    text = normalise(lexicon.table("definitions").get(keyword) or lexicon.table("tokens").get(keyword, "")).text
    ((nodes, notes),) = compile_units([(skeleton.parse(text), Context(text, Setting(x="given"), lower, definitions))])
    if notes:
        raise ValueError(f"the definition of {keyword} does not compile: {notes[0].message}")
    return tuple(node for node in nodes if isinstance(node, a.Ability))
