"""Puts a decision to a player."""

from collections.abc import Callable, Sequence

from takusen.game.state.choices import Choice, IllegalAction, T, Topic
from takusen.game.state.objects import Seat
from takusen.game.state.scope import Scope

MAX_X = 100


def decide(scope: Scope, seat: Seat, topic: Topic, options: Sequence[T]) -> T:
    """Exactly one option."""
    return scope.game.ask(Choice(seat, topic, options, source=scope.source))[0]


def agrees(scope: Scope, seat: Seat, topic: Topic = "may") -> bool:
    return decide(scope, seat, topic, (True, False))


def several(scope: Scope, seat: Seat, topic: Topic, options: Sequence[T], low: int, high: int) -> list[T]:
    """As many as are asked for, or as there are."""
    return scope.game.ask(Choice(seat, topic, options, min(low, len(options)), min(high, len(options)), scope.source))


def choose_x(scope: Scope, seat: Seat, allowed: Callable[[Scope], bool] | None = None) -> None:
    """CR 107.3a and 107.3f. `allowed` tests a scope that has one of the values."""
    values = [x for x in range(MAX_X + 1) if allowed is None or allowed(scope.copy(x=x))]
    if not values:
        raise IllegalAction(f"{scope.source} allows no value of X")
    scope.x, scope.has_x = decide(scope, seat, "x", values), True
