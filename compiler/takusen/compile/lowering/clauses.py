"""Lowering a clause while it is parsed: each node of the syntax tree gets its meaning from those of its parts."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import takusen.compile.lowering.phrases  # noqa: F401
from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering import words
from takusen.compile.lowering.builders import builder_for
from takusen.span import Span
from takusen.syntax import tree as t
from takusen.syntax.clauses import parse_clause
from takusen.syntax.phrases import Phrase, Word
from takusen.syntax.skeleton import LATER

_THIS_WAY = re.compile(r"これにより|これによって|この方法で|このコストを")


def accept(node: Word | Phrase, parts: Sequence[Any]) -> Any:
    """The node's meaning. `Mismatch` sends the parser back to try another reading."""
    return builder_for(node.rule)(*parts) if isinstance(node, Phrase) else words.meaning(node.lexeme)


@lru_cache(maxsize=20_000)
def _lowered(rule: str, text: str) -> Any:
    found = parse_clause(rule, text, Span(0, len(text)), accept)
    return found if isinstance(found, t.Problem) else found.meaning


def lower(clause: t.Clause) -> Any:
    """The clause's meaning, or its `Problem`. The tree is let go, and the same words are read only once."""
    found, start = _lowered(clause.rule, clause.text), clause.span.start
    if isinstance(found, t.Problem):
        return t.Problem(found.reason, Span(start + found.place.start, start + found.place.end), found.code)
    return found


def is_this_way(trigger: t.Clause) -> bool:
    """これにより～たとき: within an effect, a reflexive trigger and not a delayed one.

    これにより must belong to the trigger's own verb, and that must not be the later use of a permission.
    """
    meaning = lower(trigger)
    if isinstance(meaning, t.Problem):
        return bool(_THIS_WAY.search(trigger.text)) and not LATER.search(trigger.text)
    match meaning[-1]:
        case d.Opening(d.ThisWay(event)):
            return not any(isinstance(node, (a.Cast, a.Play)) for node in event.walk())
        case d.Opening(a.Pay(a.CostOf("this", a.This()))):
            return True
    return False
