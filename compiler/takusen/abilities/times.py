"""Parts of the turn, durations and limits of timing."""

from typing import Literal

from takusen.abilities.node import Condition, Duration, Event, Limit, Node, Ref
from takusen.abilities.terms import TurnPart, WhichPeriod


class Period(Node, frozen=True):
    """A turn or a part of one: あなたの次のアップキープ, このターン (CR 500.1)."""

    part: TurnPart
    """The turn, phase or step, or the whole game."""
    whose: Ref | None = None
    """The player whose turn it is in. `None`: anyone's."""
    which: WhichPeriod | None = None
    """`next_turn` is the one in the next turn. `None`: each."""


_THIS_TURN = Period("turn", which="this")


class Beginning(Event, frozen=True):
    """A turn, a phase or a step begins: ～の開始時に (CR 603.2b). 戦闘終了時に is the beginning of `end_of_combat`."""

    period: Period
    """What begins."""


class Until(Duration, frozen=True):
    """Until a period begins: あなたの次のターンまで (CR 611.2a)."""

    period: Period
    """The period."""


class UntilEnd(Duration, frozen=True):
    """Until a period ends: ターン終了時まで (CR 611.2a)."""

    period: Period
    """The period."""


class During(Duration, Condition, frozen=True):
    """Within a period: このターン, あなたのターンの間; as a condition, あなたのターンであるなら (CR 500.1)."""

    period: Period
    """The period."""


class While(Duration, frozen=True):
    """For as long as a condition holds: ～かぎり. In a static ability it is checked all the time; from a resolution it
    ends once false (CR 611.2b), unless it asks what has `happened` this turn: ～したターンの間 is any such turn.
    """

    condition: Condition
    """The condition."""

    @property
    def is_any_such_turn(self) -> bool:
        return self.condition.kind == "happened" and getattr(self.condition, "period", None) == _THIS_TURN


class UntilEvent(Duration, frozen=True):
    """Until something happens: これが戦場を離れるまで (CR 611.2a)."""

    event: Event
    """What ends it."""


class Before(Condition, frozen=True):
    """It is earlier in the turn than this period (CR 506.7)."""

    period: Period
    """The period."""


class After(Condition, frozen=True):
    """This period has begun or passed (CR 506.7)."""

    period: Period
    """The period."""


class Timing(Limit, frozen=True):
    """Only when a sorcery or an instant could be cast: 起動はソーサリーとしてのみ行う (CR 602.5d)."""

    speed: Literal["sorcery", "instant"]
    """Which of the two."""


class Frequency(Limit, frozen=True):
    """Only so many times: 毎ターン１回のみ (CR 602.5b). On a triggered ability it limits triggering, or with `doing`
    taking the optional action.
    """

    times: int
    """How many."""
    per: TurnPart | None = "turn"
    """In each such period. `None`: ever, for this object."""
    doing: bool = False
    """これは毎ターン１回しか行えない: the action is limited, and not the triggering."""


class OnlyIf(Limit, frozen=True):
    """Only while a condition holds: ～ときにのみ, ～の間にのみ (CR 602.5)."""

    condition: Condition
    """The condition."""


class OpenTo(Limit, frozen=True):
    """Who may activate it, in place of its controller (CR 602.2)."""

    players: Ref
    """The players."""
