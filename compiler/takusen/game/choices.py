"""The one interface through which every decision is made."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, Literal, Protocol, TypeVar

from takusen import abilities as a
from takusen.game.objects import GameObject, Held, Seat

if TYPE_CHECKING:
    from takusen.game.game import Game
    from takusen.game.scope import Scope

T = TypeVar("T")
MAX_X = 100

Topic = Literal[
    "priority",
    "targets",
    "new_targets",
    "modes",
    "x",
    "times",
    "may",
    "optional_cost",
    "objects",
    "spare",
    "option",
    "number",
    "order",
    "mana",
    "mana_ability",
    "attackers",
    "defender",
    "block",
]
"""docs/game.md says what the options of each are."""


class IllegalAction(Exception):
    """The rules do not allow it. The game is as it was before (CR 733)."""


@dataclass(frozen=True)
class Choice(Generic[T]):
    """A decision: between `low` and `high` different ones of `options`."""

    seat: Seat
    topic: Topic
    options: Sequence[T]
    low: int = 1
    high: int = 1
    source: GameObject | None = None
    """The object that asks."""


class Player(Protocol):
    """A bot or a user interface."""

    def choose(self, game: Game, choice: Choice[T]) -> Sequence[T]:
        """The options taken, in order."""


@dataclass(frozen=True)
class PlayLand:
    source: GameObject
    face: int = 0


@dataclass(frozen=True)
class CastSpell:
    source: GameObject
    face: int = 0
    way: str = "normal"
    """Or the keyword of an alternative cost, `alternative` or `free`."""
    costs: tuple[a.Cost, ...] | None = None
    """What is paid in place of the mana cost."""
    extra: tuple[a.Cost, ...] = ()
    """What this way of casting adds to the cost."""
    permit: Hashable = None
    """The permission that it uses up, where that is limited."""


@dataclass(frozen=True)
class ActivateAbility:
    source: GameObject
    ability: Held = field(compare=False)
    key: Hashable = field(init=False, repr=False)

    def __post_init__(self) -> None:
        # A gained ability is a new `Held` each time that the effects are worked out.
        object.__setattr__(self, "key", self.ability.key)


@dataclass(frozen=True)
class SpecialAction:
    """CR 116."""

    source: GameObject
    name: str
    """`turn_face_up`, `unlock`, `foretell`, `plot` or `suspend`."""
    costs: tuple[a.Cost, ...]
    keyword: a.Keyword | None = None
    face: int = 0


Option = PlayLand | CastSpell | ActivateAbility | SpecialAction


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
