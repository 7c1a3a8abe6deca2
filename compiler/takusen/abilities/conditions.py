"""What can be true or false of the game, and events that are not actions."""

from takusen.abilities.node import Amount, Condition, Event, Quality, Ref
from takusen.abilities.terms import DayOrNight
from takusen.abilities.times import Period


class Is(Condition, frozen=True):
    """それが吸血鬼である, それが飛行を持っている, これがあなたの墓地にある."""

    subject: Ref
    qualities: tuple[Quality, ...]
    past: bool = False
    """であった: by last known information."""


class Exists(Condition, frozen=True):
    """There are such things, as many as the selection's count says; a plain number means at least."""

    what: Ref


class Controls(Condition, frozen=True):
    """あなたが沼をコントロールしている. The count is read as in `Exists`."""

    player: Ref
    what: Ref
    past: bool = False


class Compare(Condition, frozen=True):
    """あなたのライフ総量が５点以下である."""

    amount: Amount
    to: Amount
    """A number that it equals, or a bound."""


class GameState(Condition, frozen=True):
    """昼である (CR 731)."""

    name: DayOrNight


class Happened(Condition, frozen=True):
    """このターンにあなたがライフを得ていた. Counts inside the event are totals over the period."""

    event: Event
    period: Period | None = None
    """`None`: as the object came to be where it is (それを唱えていた), or as the trigger event."""
    this_way: bool = False
    """これにより: in this resolution, by this ability."""


class Happening(Condition, frozen=True):
    """It is going on, or is what the object does: あなたを攻撃している, これを対象とする, あなたが唱える."""

    event: Event
    this_way: bool = False


class Able(Condition, frozen=True):
    """これをブロックできる."""

    event: Event


class AsCast(Condition, frozen=True):
    """この呪文を唱えた時点で: it was so as this spell was cast."""

    condition: Condition


class Negation(Condition, frozen=True):
    condition: Condition


class AllConditions(Condition, frozen=True):
    parts: tuple[Condition, ...]


class AnyCondition(Condition, frozen=True):
    options: tuple[Condition, ...]


class AnyEvent(Event, frozen=True):
    """攻撃かブロックする: each of them triggers."""

    options: tuple[Event, ...]


class StateReached(Event, frozen=True):
    """A state trigger (CR 603.8): あなたが島をコントロールしていないとき."""

    condition: Condition


class EventWhile(Event, frozen=True):
    """An event only at certain times: あなたのターンの間に～, ～が騎乗された状態で攻撃する."""

    event: Event
    condition: Condition


class NthTime(Event, frozen=True):
    """各ターン内で初めて～."""

    event: Event
    number: int
    period: Period
