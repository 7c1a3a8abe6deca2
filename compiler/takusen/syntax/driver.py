"""Runs the parse tables over a word lattice, from the last word to the first.

Lark's own driver settles each conflict once, when the tables are built. Here a conflict is a choice: shift first,
longest word first, then the reductions in the order of the rules. A builder that finds its parts unfit raises
`Mismatch`, and the parse goes back to the latest choice. The first reading that is whole is the answer.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from msgspec import Struct

from takusen.syntax.builders import Mismatch, builder_for
from takusen.syntax.lattice import Lattice, Words
from takusen.syntax.tables import END, tables

MAX_STEPS = 6000
"""The search is exponential at worst, so it is cut off. Real clauses that have a reading find it far sooner."""

# A stack is a linked list, (state, value, rest), so that going back to a choice costs nothing.
Stack = tuple["_State", Any, Any]


class Phrase(NamedTuple):
    """A node of the derivation: a rule with its parts, or a word."""

    name: str
    start: int
    end: int
    parts: tuple["Phrase", ...] = ()


class Failure(NamedTuple):
    place: int
    """Everything from here to the end was read in some attempt."""


class _Reduction(Struct, frozen=True):
    origin: str
    shape: tuple[int, ...]
    build: Callable[..., Any] | None


_ONE_PART = (1,)
_AT_END = Words((), END)


class _State(dict[str, tuple[Any, ...]]):
    """For the terminals that come next, what the parser can do, the most preferred last.

    A choice is a `_Reduction`, or a shift: the word's position among those that come next, and the new state.
    """

    __slots__ = ("follows", "goto")

    def __init__(self, follows: list[tuple[frozenset[str], _Reduction]]) -> None:
        self.follows = follows
        self.goto: dict[str, _State] = {}

    def __missing__(self, terminals: str) -> tuple[Any, ...]:
        names = terminals.split()
        reductions = [reduction for follows, reduction in self.follows if not follows.isdisjoint(names)]
        shifts = [(index, self.goto[name]) for index, name in enumerate(names) if name in self.goto]
        found = self[terminals] = (*reversed(reductions), *reversed(shifts))
        return found


class _Driver:
    def __init__(self, *, tracing: bool) -> None:
        self.tracing, built = tracing, tables()
        reductions = []
        for production in built.productions:
            build = builder_for(production.builder, production.origin, sum(map(abs, production.shape)))
            shape = tuple(production.shape)
            if tracing:
                build, shape = _traced(production.builder or production.origin, shape, build)
            reductions.append(_Reduction(production.origin, _ONE_PART if shape == _ONE_PART else shape, build))
        states = [
            _State([(built.lookaheads[follows], reductions[rule]) for rule, follows in complete])
            for complete in built.reductions
        ]
        for state, shifts in zip(states, built.shifts, strict=True):
            state.goto = {symbol: states[to] for symbol, to in shifts.items()}
        self.starts = {start: states[state] for start, state in built.starts.items()}

    def parse(self, start: str, lattice: Lattice) -> Any:
        first, tracing, cuts = self.starts[start], self.tracing, lattice.cuts
        done = first.goto[start]
        furthest = place = len(lattice.text)
        ahead = lattice[place] if place else _AT_END
        stack: Stack = (first, None, None)
        pending = [(stack, place, ahead, choice) for choice in first[ahead.terminals]]
        choice = None
        for _ in range(MAX_STEPS):
            if choice is None:
                if not pending:
                    break
                stack, place, ahead, choice = pending.pop()
            taken, choice = choice, None
            if type(taken) is tuple:
                word = ahead.words[taken[0]]
                if not cuts[begin := place - word.length]:
                    continue
                state, value = taken[1], (word.value, Phrase(word.terminal, begin, place)) if tracing else word.value
                place = begin
                ahead = lattice[place] if place else _AT_END
                if place < furthest:
                    furthest = place
                choices = state[ahead.terminals]
            else:
                shape, build = taken.shape, taken.build
                if shape is _ONE_PART:
                    values, stack = [stack[1]], stack[2]
                else:
                    values = []
                    for kept in shape:
                        if kept > 0:
                            values.append(stack[1])
                        elif kept:
                            values.append(None)
                            continue
                        stack = stack[2]
                state = stack[0].goto[taken.origin]
                choices = state[ahead.terminals]
                # Building is the dear part, so a dead end is left before it.
                if not choices and (place or state is not done):
                    continue
                try:
                    value = values[0] if build is None else build(*values)
                except Mismatch:
                    continue
                if state is done and not place:
                    return value
            stack = (state, value, stack)
            for option in choices:
                if choice is not None:
                    pending.append((stack, place, ahead, choice))
                choice = option
        return Failure(furthest)


def _traced(
    name: str, shape: tuple[int, ...], build: Callable[..., Any] | None
) -> tuple[Callable[..., Any], tuple[int, ...]]:
    """A builder whose values are paired with their derivation."""

    def traced(*pairs: Any) -> tuple[Any, Phrase]:
        values = [pair and pair[0] for pair, kept in zip(pairs, shape, strict=True) if kept]
        parts = tuple(pair[1] for pair in pairs if pair)
        if build is None and len(parts) == 1:
            return values[0], parts[0]
        return values[0] if build is None else build(*values), Phrase(name, parts[0].start, parts[-1].end, parts)

    return traced, tuple(kept or 1 for kept in shape)


@cache
def _driver(*, tracing: bool) -> _Driver:
    return _Driver(tracing=tracing)


def parse(start: str, lattice: Lattice) -> Any:
    """What the builders make of the whole lattice as a `start`, or a `Failure`."""
    return _driver(tracing=False).parse(start, lattice)


def derive(start: str, lattice: Lattice) -> Phrase | None:
    """The derivation of the reading that `parse` gives."""
    result = _driver(tracing=True).parse(start, lattice)
    return None if isinstance(result, Failure) else result[1]
