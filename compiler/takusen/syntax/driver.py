"""Runs the parse tables over a word lattice, from the last word to the first.

Lark's own driver settles each conflict once, when the tables are built. Here a conflict is a choice: shift first,
longest word first, then the reductions in the order of the rules. Where a phrase attaches depends on what its words
mean, so each new node is offered to `accept`. If that raises `Mismatch`, the parse goes back to the latest choice.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, final

from msgspec import Struct

from takusen.span import Span
from takusen.syntax.lattice import Lattice
from takusen.syntax.node import Tree
from takusen.syntax.phrases import Make, Phrase, Word, maker
from takusen.syntax.tables import tables

MAX_STEPS = 6000
"""The search is exponential at worst, so it is cut off. Real clauses that have a reading find it far sooner."""
NO_PARTS = ()
"""What a word is accepted with. The parts of a phrase are a list."""
M = TypeVar("M")


class Mismatch(Exception):
    """These parts do not go together, so the parser must try another reading."""


class Accept(Protocol[M]):
    def __call__(self, node: Word | Phrase, parts: Sequence[M | None], /) -> M:
        """What the node means, given the meanings of the parts that its rule keeps. An absent option is `None`."""


class Reading(Struct, Generic[M], frozen=True):
    tree: Tree
    meaning: M


class Failure(NamedTuple):
    place: int
    """All the tokens from here to the end were read in some attempt."""


class _Reduction(Struct, frozen=True):
    origin: str
    alias: str | None
    """A rule without one means what its one kept part does."""
    shape: tuple[int, ...]
    make: Make | None
    """`None` for a rule that only renames its one part."""


@final
class _Shift(Struct, frozen=True):
    index: int
    """The word's position among those that come next."""
    state: "_State"


_Stack = tuple["_State", Any, Any, Any]
"""A linked list of (state, node, meaning, rest), so that going back to a choice costs nothing."""


class _State(dict[str, tuple[_Shift | _Reduction, ...]]):
    """For the terminals that come next, what the parser can do, the most preferred last."""

    __slots__ = ("follows", "goto")

    def __init__(self, follows: list[tuple[frozenset[str], _Reduction]]) -> None:
        self.follows = follows
        self.goto: dict[str, _State] = {}

    def __missing__(self, terminals: str) -> tuple[_Shift | _Reduction, ...]:
        names = terminals.split()
        reductions = [reduction for follows, reduction in self.follows if not follows.isdisjoint(names)]
        shifts = [_Shift(index, self.goto[name]) for index, name in enumerate(names) if name in self.goto]
        found = self[terminals] = (*reversed(reductions), *reversed(shifts))
        return found


@cache
def _starts() -> dict[str, _State]:
    built = tables()
    reductions = []
    for origin, alias, shape in built.productions:
        make = None if alias is None and shape == (1,) else maker(origin, alias)
        reductions.append(_Reduction(origin, alias, shape, make))
    states = [
        _State([(built.lookaheads[follows], reductions[rule]) for rule, follows in complete])
        for complete in built.reductions
    ]
    for state, shifts in zip(states, built.shifts, strict=True):
        state.goto = {symbol: states[to] for symbol, to in shifts.items()}
    return {start: states[state] for start, state in built.starts.items()}


def readings(start: str, lattice: Lattice, accept: Accept[M]) -> Iterator[Reading[M] | Failure]:
    """Each reading of the whole lattice as a `start`, the most preferred first, and then where the search ended."""
    first = _starts()[start]
    done = first.goto[start]
    furthest = place = len(lattice.tokens)
    ending, word = lattice.ending, lattice.word
    ahead = ending[place]
    stack: _Stack = (first, None, None, None)
    pending = [(stack, place, ahead, choice) for choice in first[ahead.terminals]]
    choice = None
    parts: list[M | None]
    for _ in range(MAX_STEPS):
        if choice is None:
            if not pending:
                break
            stack, place, ahead, choice = pending.pop()
        taken, choice = choice, None
        if type(taken) is _Shift:
            (length, lexeme), state, end = ahead.words[taken.index], taken.state, place
            place -= length
            ahead = ending[place]
            if place < furthest:
                furthest = place
            if not (choices := state[ahead.terminals]):
                continue
            node: Any = word(place, end, lexeme)
            meaning: Any = accept(node, NO_PARTS)
        else:
            if taken.make is None:
                _, node, meaning, stack = stack
            else:
                nodes, parts = [], []
                for kept in taken.shape:
                    if kept < 0:
                        parts.append(None)
                        continue
                    _, node, meaning, stack = stack
                    nodes.append(node)
                    if kept:
                        parts.append(meaning)
            state = stack[0].goto[taken.origin]
            choices = state[ahead.terminals]
            # Accepting is the dear part, so a dead end is left before it.
            if not choices and (place or state is not done):
                continue
            if taken.make is not None:
                span = node.span if len(nodes) == 1 else Span(nodes[0].span.start, node.span.end)
                node = taken.make(span, taken.alias or taken.origin, tuple(nodes))
                try:
                    meaning = accept(node, parts) if taken.alias else parts[0]
                except Mismatch:
                    continue
            if state is done and not place:
                yield Reading(node, meaning)
                continue
        stack = (state, node, meaning, stack)
        for option in choices:
            if choice is not None:
                pending.append((stack, place, ahead, choice))
            choice = option
    yield Failure(furthest)
