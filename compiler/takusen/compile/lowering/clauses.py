"""Lowering a clause while it is parsed: each node of the syntax tree gets its meaning from those of its parts."""

import re
from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from typing import Any

import takusen.compile.lowering.phrases  # noqa: F401
from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering import words
from takusen.compile.lowering.builders import builder_for
from takusen.span import Span
from takusen.syntax import tree as t
from takusen.syntax.clauses import parse_clause
from takusen.syntax.driver import NO_PARTS, Mismatch
from takusen.syntax.lattice import Lattice
from takusen.syntax.phrases import Phrase, Word
from takusen.syntax.skeleton import LATER

_MOST_CLAUSES, _MOST_PHRASES = 20_000, 60_000
_THIS_WAY = re.compile(r"これにより|これによって|この方法で|このコストを")


def accept(node: Word | Phrase, parts: Sequence[Any]) -> Any:
    """The node's meaning. `Mismatch` sends the parser back to try another reading."""
    return builder_for(node.rule)(*parts) if isinstance(node, Phrase) else words.meaning(node.lexeme)


class _Meanings(dict[Hashable, tuple[Any, Sequence[Any]]]):
    """`accept`, which lowers the same phrase only once.

    A word always means the same object, and so by induction does a phrase: its parts can be known by their identity.
    Each entry holds its parts, so that no others take that identity.
    """

    def accept(self, node: Any, parts: Sequence[Any]) -> Any:
        key = node.lexeme if parts is NO_PARTS else (node.rule, *map(id, parts))
        if (entry := self.get(key)) is None:
            try:
                entry = self[key] = accept(node, parts), parts
            except Mismatch:
                entry = self[key] = Mismatch, parts
        if entry[0] is Mismatch:
            raise Mismatch
        return entry[0]


@cache
def _known() -> tuple[dict[tuple[str, str], Any], _Meanings]:
    """Clauses by their rule and words, and phrases."""
    return {}, _Meanings()


def lower_all(clauses: Iterable[t.Clause]) -> list[Any]:
    """Each clause's meaning, or its `Problem` with a span of its own. The trees are let go."""
    known, phrases = _known()
    for memo, most in ((known, _MOST_CLAUSES), (phrases, _MOST_PHRASES)):
        if len(memo) > most:
            memo.clear()
    keys = [(clause.rule, clause.text) for clause in clauses]
    found = {key: known.get(key) for key in keys}
    lattices = {key: Lattice(key[1], Span(0, len(key[1]))) for key, meaning in found.items() if meaning is None}
    for key, lattice in lattices.items():
        reading = parse_clause(key[0], lattice, phrases.accept)
        found[key] = known[key] = reading if isinstance(reading, t.Problem) else reading.meaning
    return [found[key] for key in keys]


def lower(clause: t.Clause) -> Any:
    """The clause's meaning, or its `Problem`. The same words are read only once."""
    found, start = _known()[0].get((clause.rule, clause.text)) or lower_all([clause])[0], clause.span.start
    if isinstance(found, t.Problem):
        return t.Problem(found.reason, Span(start + found.place.start, start + found.place.end), found.code)
    return found


def is_this_way(trigger: t.Clause) -> bool:
    """これにより～たとき: within an effect, a reflexive trigger and not a delayed one.

    これにより must belong to the trigger's own verb, and that must not be the later use of a permission.
    Winning or losing a flip that the effect has just made needs no これにより (CR 603.12).
    """
    meaning = lower(trigger)
    if isinstance(meaning, t.Problem):
        return bool(_THIS_WAY.search(trigger.text)) and not LATER.search(trigger.text)
    match meaning[-1]:
        case d.Opening(d.ThisWay(event)):
            return not any(isinstance(node, (a.Cast, a.Play)) for node in event.walk())
        case d.Opening(a.Pay(a.CostOf("this", a.This()))) | d.Opening(a.Win("flip") | a.Lose("flip"), False, None):
            return True
    return False
