"""The decisions that a player is asked for, and what a player with priority may begin."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar

from takusen import abilities as a
from takusen.game.state.objects import GameObject, Held, Seat
from takusen.game.state.scope import ActiveEffect

T = TypeVar("T")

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


Permits = tuple[tuple[ActiveEffect, ...], ...]
"""For each permission that a way of playing needs, the effects that give it. One of each is used."""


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
    purpose: str = ""
    """What the answer is for: the `kind` or name of the instruction, or a part of the rules, as `payment`."""
    effects: tuple[a.Effect, ...] = ()
    """The instructions that it concerns: what is optional, or what will be done to the objects or targets."""


@dataclass(frozen=True)
class PlayLand:
    source: GameObject
    face: int = 0
    permits: Permits = field(default=(), compare=False, repr=False)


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
    permits: Permits = field(default=(), compare=False, repr=False)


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
    """`turn_face_up`, `unlock`, `foretell`, `plot`, `suspend`, `companion` or `end_effect`."""
    costs: tuple[a.Cost, ...]
    keyword: a.Keyword | None = None
    face: int = 0
    effect: int = 0
    """For `end_effect`, the timestamp of the offer."""


Option = PlayLand | CastSpell | ActivateAbility | SpecialAction
