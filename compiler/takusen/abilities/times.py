"""Parts of the turn, durations and limits of timing."""

from typing import Literal

from takusen.abilities.node import Condition, Duration, Event, Limit, Node, Ref
from takusen.abilities.terms import TurnPart, WhichPeriod


class Period(Node, frozen=True):
    """あなたの次のアップキープ, このターン."""

    part: TurnPart
    whose: Ref | None = None
    """The player whose turn it is in. `None`: anyone's."""
    which: WhichPeriod | None = None
    """`next_turn` is the one in the next turn. `None`: each."""


class Beginning(Event, frozen=True):
    """～の開始時に. 戦闘終了時に is the beginning of `end_of_combat`."""

    period: Period


class Until(Duration, frozen=True):
    """Until a period begins: あなたの次のターンまで."""

    period: Period


class UntilEnd(Duration, frozen=True):
    """ターン終了時まで."""

    period: Period


class During(Duration, Condition, frozen=True):
    """このターン, あなたのターンの間; as a condition, あなたのターンであるなら."""

    period: Period


class While(Duration, frozen=True):
    """～かぎり. In a static ability it is checked all the time; from a resolution it ends once false (CR 611.2b)."""

    condition: Condition


class UntilEvent(Duration, frozen=True):
    """これが戦場を離れるまで."""

    event: Event


class Before(Condition, frozen=True):
    """It is earlier in the turn than this period."""

    period: Period


class After(Condition, frozen=True):
    """This period has begun or passed."""

    period: Period


class Timing(Limit, frozen=True):
    """起動はソーサリーとしてのみ行う (CR 602.5d)."""

    speed: Literal["sorcery", "instant"]


class Frequency(Limit, frozen=True):
    """毎ターン１回のみ. On a triggered ability it limits triggering, or with `doing` taking the optional action."""

    times: int
    per: str | None = "turn"
    """`None`: ever, for this object."""
    doing: bool = False


class OnlyIf(Limit, frozen=True):
    """～ときにのみ, ～の間にのみ."""

    condition: Condition


class OpenTo(Limit, frozen=True):
    """Who may activate it, in place of its controller (CR 602.2)."""

    players: Ref
