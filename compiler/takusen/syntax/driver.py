"""Runs the parse tables over a word lattice, from the last word to the first.

Lark's own driver settles each conflict once, when the tables are built. Here a conflict is a choice: shift first,
longest word first, then the reductions in the order of the rules. A builder that finds its parts unfit raises
`Mismatch`, and the parse goes back to the latest choice. The first reading that is whole is the answer.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from takusen.syntax.builders import Mismatch, builder_for
from takusen.syntax.lattice import Lattice
from takusen.syntax.tables import END, tables

MAX_STEPS = 6000
"""The search is exponential at worst, so it is cut off. Real clauses that have a reading find it far sooner."""

# A stack is a linked list, (state, value, rest), so that going back to a choice costs nothing.
Stack = tuple[int, Any, Any]


class Phrase(NamedTuple):
    """A node of the derivation: a rule with its parts, or a word."""

    name: str
    start: int
    end: int
    parts: tuple["Phrase", ...] = ()


class Failure(NamedTuple):
    place: int
    """Everything from here to the end was read in some attempt."""


class _Reduction(NamedTuple):
    origin: str
    shape: tuple[int, ...]
    build: Callable[..., Any] | None


class _Driver:
    def __init__(self, *, tracing: bool) -> None:
        self.tables = tables()
        self.reductions = []
        for production in self.tables.productions:
            build = builder_for(production.builder, production.origin, sum(map(abs, production.shape)))
            shape = tuple(production.shape)
            if tracing:
                build, shape = _traced(production.builder or production.origin, shape, build)
            self.reductions.append(_Reduction(production.origin, shape, build))
        self.tracing = tracing
        self.choices: dict[tuple[int, tuple[str, ...]], tuple[list[_Reduction], list[tuple[int, int]]]] = {}

    def choices_at(self, state: int, terminals: tuple[str, ...]) -> tuple[list[_Reduction], list[tuple[int, int]]]:
        """The reductions and the shifts, each with the most preferred last."""
        lookaheads, shifts = self.tables.lookaheads, self.tables.shifts[state]
        found = self.choices[state, terminals] = (
            [
                self.reductions[rule]
                for rule, follows in reversed(self.tables.reductions[state])
                if not lookaheads[follows].isdisjoint(terminals)
            ],
            [(index, shifts[terminal]) for index, terminal in enumerate(terminals) if terminal in shifts][::-1],
        )
        return found

    def parse(self, start: str, lattice: Lattice) -> Any:
        first = self.tables.starts[start]
        shifts, choices, tracing = self.tables.shifts, self.choices, self.tracing
        done = shifts[first][start]
        furthest = len(lattice.text)
        pending: list[tuple[Stack, int, _Reduction | None]] = [((first, None, None), furthest, None)]
        for _ in range(MAX_STEPS):
            if not pending:
                break
            stack, place, reduction = pending.pop()
            if reduction is not None:
                origin, shape, build = reduction
                values = []
                for kept in shape:
                    if kept > 0:
                        values.append(stack[1])
                    elif kept:
                        values.append(None)
                        continue
                    stack = stack[2]
                try:
                    value = values[0] if build is None else build(*values)
                except Mismatch:
                    continue
                stack = (shifts[stack[0]][origin], value, stack)
            elif place < furthest:
                furthest = place
            state = stack[0]
            if place:
                terminals, words = lattice.ending_at(place)
            elif state == done:
                return stack[1]
            else:
                terminals, words = (END,), []
            reductions, moves = choices.get((state, terminals)) or self.choices_at(state, terminals)
            for option in reductions:
                pending.append((stack, place, option))
            for index, to in moves:
                begin, terminal, value = words[index]
                pending.append(
                    ((to, (value, Phrase(terminal, begin, place)) if tracing else value, stack), begin, None)
                )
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
