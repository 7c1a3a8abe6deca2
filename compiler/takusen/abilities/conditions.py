"""What can be true or false of the game, and events that are not actions."""

from takusen.abilities.node import Amount, Condition, Event, Quality, Ref
from takusen.abilities.terms import ColorName, DayOrNight
from takusen.abilities.times import Period


class Is(Condition, frozen=True):
    """Something has these qualities: それが吸血鬼である, これがあなたの墓地にある (CR 608.2h)."""

    subject: Ref
    """What is tested."""
    qualities: tuple[Quality, ...]
    """All must hold."""
    past: bool = False
    """であった: by last known information."""


class Exists(Condition, frozen=True):
    """There are such things, as many as the selection's count says; a plain number means at least (CR 608.2h)."""

    what: Ref
    """The things."""


class Controls(Condition, frozen=True):
    """A player controls such things: あなたが沼をコントロールしている (CR 109.4). The count is read as in `Exists`."""

    player: Ref
    """The player."""
    what: Ref
    """The things."""
    past: bool = False
    """As it was before the trigger event."""


class Compare(Condition, frozen=True):
    """A number equals another, or is within a bound: あなたのライフ総量が５点以下である (CR 608.2h)."""

    amount: Amount
    """The number that is tested."""
    to: Amount
    """A number that it equals, or a bound."""


class GameState(Condition, frozen=True):
    """It is day or night: 昼である (CR 731)."""

    name: DayOrNight
    """Which it is."""


class Happened(Condition, frozen=True):
    """An event has happened: このターンにあなたがライフを得ていた (CR 608.2i). Counts inside the event are totals over
    the period.
    """

    event: Event
    """The event."""
    period: Period | None = None
    """`None`: as the object came to be where it is (それを唱えていた), or as the trigger event."""
    this_way: bool = False
    """これにより: in this resolution, by this ability."""


class Happening(Condition, frozen=True):
    """It is going on, or is what the object does: あなたを攻撃している, これを対象とする, あなたが唱える (CR 700.1)."""

    event: Event
    """The event."""
    this_way: bool = False
    """これにより: by this ability."""


class Able(Condition, frozen=True):
    """The rules allow an action: これをブロックできる (CR 509.1c)."""

    event: Event
    """The action."""


class AsCast(Condition, frozen=True):
    """この呪文を唱えた時点で: it was so as this spell was cast (CR 601.2)."""

    condition: Condition
    """What was so."""


class EachInDeck(Condition, frozen=True):
    """Each such card in your starting deck has these qualities: a companion's condition (CR 702.139b)."""

    cards: Ref
    """The cards that are tested."""
    qualities: tuple[Quality, ...]
    """All must hold."""


class Negation(Condition, frozen=True):
    """A condition does not hold (CR 608.2h)."""

    condition: Condition
    """The condition."""


class AllConditions(Condition, frozen=True):
    """Several conditions all hold (CR 608.2h)."""

    parts: tuple[Condition, ...]
    """The conditions."""


class AnyCondition(Condition, frozen=True):
    """At least one of several conditions holds (CR 608.2h)."""

    options: tuple[Condition, ...]
    """The conditions."""


class AnyEvent(Event, frozen=True):
    """Any of several events: 攻撃かブロックする: each of them triggers (CR 603.2)."""

    options: tuple[Event, ...]
    """The events."""


class Prevented(Event, frozen=True):
    """Damage is prevented: これによりダメージが軽減された (CR 615.5)."""

    source: Ref | None = None
    """What would have dealt it."""


class StateReached(Event, frozen=True):
    """A state trigger (CR 603.8): あなたが島をコントロールしていないとき."""

    condition: Condition
    """The state."""


class EventWhile(Event, frozen=True):
    """An event only at certain times: あなたのターンの間に～, ～が騎乗された状態で攻撃する (CR 603.2)."""

    event: Event
    """The event."""
    condition: Condition
    """What must be true as it happens."""


class NthTime(Event, frozen=True):
    """Only one occurrence of an event in a period: 各ターン内で初めて～ (CR 603.2)."""

    event: Event
    """The event."""
    number: int
    """Which occurrence, from 1."""
    period: Period
    """What it is counted in."""


class Commonest(Condition, frozen=True):
    """No colour is that of more of these objects: 赤が最も多い色であるか、最も多い色の1つである (CR 105.2)."""

    color: ColorName
    """The colour."""
    among: Ref
    """The objects."""
