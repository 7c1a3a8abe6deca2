"""Puts a decision to a player."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import islice

from takusen import abilities as a
from takusen.game.state.choices import Choice, IllegalAction, T, Topic
from takusen.game.state.errors import MOST_THINGS
from takusen.game.state.objects import Seat
from takusen.game.state.scope import Scope
from takusen.game.support.instructions import verb_of

_TRIED = 100


def several(
    scope: Scope, seat: Seat, topic: Topic, options: Sequence[T], low: int, high: int, purpose: str = ""
) -> list[T]:
    """As many as are asked for, or as there are. Without a `purpose` it is for the instruction being followed."""
    node = scope.instruction
    purpose = purpose or (verb_of(node) if node else topic)
    effects = node.effects if isinstance(node, a.Steps | a.May) else (node,) if isinstance(node, a.Effect) else ()
    low, high = min(low, len(options)), min(high, len(options))
    return scope.game.ask(Choice(seat, topic, options, low, high, scope.source, purpose, effects))


def decide(scope: Scope, seat: Seat, topic: Topic, options: Sequence[T], purpose: str = "") -> T:
    """Exactly one option."""
    return several(scope, seat, topic, options, 1, 1, purpose)[0]


def agrees(scope: Scope, seat: Seat, topic: Topic = "may", purpose: str = "") -> bool:
    return decide(scope, seat, topic, (True, False), purpose)


def choose_x(scope: Scope, seat: Seat, allowed: Callable[[Scope], bool] | None = None) -> None:
    """CR 107.3a and 107.3f. `allowed` tests a scope that has one of the values."""
    values: Sequence[int] = range(MOST_THINGS + 1)
    if allowed:
        # A rehearsal takes the least.
        fitting = (x for x in range(_TRIED) if allowed(scope.copy(x=x)))
        values = list(islice(fitting, 1 if scope.game.rehearsal else None))
        if _TRIED - 1 in values:
            # Beyond any mana value, only an upper bound is left to find.
            more = range(_TRIED, MOST_THINGS + 1)
            values += more[: bisect_left(more, True, key=lambda x: not allowed(scope.copy(x=x)))]
    if not values:
        raise IllegalAction(f"{scope.source} allows no value of X")
    scope.x, scope.has_x = decide(scope, seat, "x", values), True
