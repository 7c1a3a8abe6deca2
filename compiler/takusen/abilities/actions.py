"""Things that are done. One node serves as an instruction, as a cost, and as the event that it causes.

As an event or under `Cant` and its kin, a field left `None` matches anything.
"""

from typing import Literal

from takusen.abilities.node import Ability, Amount, Cost, Duration, Effect, Event, Manner, Quality, Ref, Resource
from takusen.abilities.terms import Characteristic, Contest, DamageSort, DayOrNight, StateName, TurnPart
from takusen.abilities.times import Period


class Action(Effect, Event, Cost, frozen=True, kw_only=True):
    """Something that is done (CR 609.1)."""

    actor: Ref | None = None
    """The player who does it, or the object whose verb it is. Several each do it, in turn order (CR 101.4)."""
    manner: tuple[Manner, ...] = ()
    """How it is done."""


class Move(Action, frozen=True):
    """Put cards or permanents into another zone: 置く, 加える, 出す, 戻す (CR 400.7)."""

    what: Ref
    """What is moved."""
    to: Ref
    """The zone that it goes to."""
    source: Ref | None = None
    """The zone, or the earlier cards, that `what` comes from. It means the same in every action."""
    back: bool = False
    """戻す, "return"."""


class Exile(Action, frozen=True):
    """Put something into exile (CR 701.13)."""

    what: Ref
    """What is exiled."""
    source: Ref | None = None
    """The zone, or the earlier cards, that `what` comes from."""


class Destroy(Action, frozen=True):
    """Put permanents into their owners' graveyards, unless they are indestructible or regenerate (CR 701.8)."""

    what: Ref
    """What is destroyed."""


class Sacrifice(Action, frozen=True):
    """A player puts a permanent that they control into its owner's graveyard (CR 701.21)."""

    what: Ref
    """What is sacrificed."""


class Discard(Action, frozen=True):
    """A player puts cards from their hand into their graveyard (CR 701.9)."""

    what: Ref
    """The cards, or the whole hand."""


class Draw(Action, frozen=True):
    """A player draws cards (CR 121.1)."""

    what: Ref
    """A selection of cards, whose count says how many."""


class Mill(Action, frozen=True):
    """A player puts the top cards of their library into their graveyard (CR 701.17)."""

    what: Ref
    """A selection of cards, whose count says how many."""


class Reveal(Action, frozen=True):
    """Show cards to all players (CR 701.20)."""

    what: Ref
    """The cards."""
    source: Ref | None = None
    """The zone, or the earlier cards, that `what` comes from."""


class Look(Action, frozen=True):
    """Show cards to one player alone (CR 701.20e)."""

    what: Ref
    """The cards."""
    source: Ref | None = None
    """The zone, or the earlier cards, that `what` comes from."""


class Dig(Action, frozen=True):
    """Reveal or exile cards from the top of a library until `until` turns up: …まで１枚ずつ公開する (CR 701.20)."""

    how: Literal["reveal", "exile"]
    """What is done with each card."""
    source: Ref
    """The library."""
    until: Ref
    """The card that ends it."""


class Search(Action, frozen=True):
    """Look through a zone for cards (CR 701.23)."""

    source: Ref
    """The zone."""
    what: Ref | None = None
    """The cards to find."""


class Shuffle(Action, frozen=True):
    """Shuffle a library, with `what` put into it first (CR 701.24)."""

    zone: Ref
    """The library."""
    what: Ref | None = None
    """The cards that are shuffled into it."""
    source: Ref | None = None
    """The zone, or the earlier cards, that `what` comes from."""


class Reorder(Action, frozen=True):
    """Put cards that were looked at back: それらを望む順番で戻す (CR 401.4)."""

    what: Ref
    """The cards."""


class Tap(Action, frozen=True):
    """Tap permanents (CR 701.26)."""

    what: Ref
    """What is tapped."""


class Untap(Action, frozen=True):
    """Untap permanents (CR 701.26)."""

    what: Ref
    """What is untapped."""


class Counter(Action, frozen=True):
    """Counter a spell or an ability: 打ち消す (CR 701.6)."""

    what: Ref
    """The spell or ability."""
    instead: tuple[Effect, ...] = ()
    """What is done with the countered spell in place of putting it into its owner's graveyard."""


class Cast(Action, frozen=True):
    """Cast a spell (CR 601.2)."""

    what: Ref
    """The spell, or the card that is cast."""
    source: Ref | None = None
    """The zone that it is cast from."""


class Play(Action, frozen=True):
    """Play a land or cast a spell (CR 701.18)."""

    what: Ref
    """The card."""
    source: Ref | None = None
    """The zone that it is played from."""


class Activate(Action, frozen=True):
    """Activate an ability (CR 602.2)."""

    what: Ref
    """The ability."""


class Copy(Action, frozen=True):
    """Copy a spell, an ability or a card (CR 707.10)."""

    what: Ref
    """What is copied."""
    label: int | None = None
    """Binds the copies."""


class Retarget(Action, frozen=True):
    """Give a spell or an ability other targets: 新しい対象を選ぶ, or with `change` 対象を変更する (CR 115.7)."""

    what: Ref
    """The spell or ability."""
    change: bool = False
    """The targets must change, where otherwise they may."""
    to: Ref | None = None
    """The new target, where the text names it."""
    one: bool = False
    """Only one of its targets, of the actor's choice: 対象1つ."""


class Targets(Action, frozen=True):
    """The spell or ability `actor` targets `what`; as an event, `what` becomes its target (CR 115.9)."""

    what: Ref
    """What is targeted."""
    only: bool = False
    """It has no other target."""


class Create(Action, frozen=True):
    """Create tokens (CR 701.7)."""

    what: Ref
    """A `Token`, or several; as an event, a selection."""


class GetEmblem(Action, frozen=True):
    """A player gets an emblem (CR 114.2)."""

    abilities: tuple[Ability, ...]
    """Those of the emblem."""


class Attach(Action, frozen=True):
    """Attach an Aura, an Equipment or a Fortification (CR 701.3)."""

    what: Ref
    """What is attached."""
    to: Ref | None = None
    """What it is attached to."""


class Unattach(Action, frozen=True):
    """Take an attachment off what it is attached to (CR 701.3d)."""

    what: Ref
    """What becomes unattached."""
    source: Ref | None = None
    """What it was attached to."""


class DealDamage(Action, frozen=True):
    """Deal damage (CR 120.1). `actor` is the source."""

    to: Ref | None = None
    """Who or what is dealt the damage."""
    amount: Amount | None = None
    """How much."""
    sort: DamageSort | None = None
    """Only damage of this sort."""
    unpreventable: bool = False
    """This damage can't be prevented."""
    excess_to: Ref | None = None
    """Who is dealt the excess damage instead (CR 120.4a)."""


class GainLife(Action, frozen=True):
    """A player gains life (CR 119.3)."""

    amount: Amount | None = None
    """How much."""


class LoseLife(Action, frozen=True):
    """A player loses life (CR 119.3)."""

    amount: Amount | None = None
    """How much."""


class SetLife(Action, frozen=True):
    """A player's life total becomes a number (CR 119.5)."""

    amount: Amount
    """The new total."""


class Pay(Action, frozen=True):
    """Pay mana, life or counters (CR 118.3)."""

    what: Resource
    """What is paid."""


class AddMana(Action, frozen=True):
    """Add mana to a player's mana pool (CR 106.4)."""

    what: Resource
    """The mana."""
    spend_only: Event | None = None
    """このマナは～ためにのみ使用できる (CR 106.6)."""
    kept: Duration | None = None
    """How long the mana stays as steps and phases end."""
    not_for: Event | None = None
    """このマナは～ためには支払えない (CR 106.6)."""


class PutCounters(Action, frozen=True):
    """Put counters on objects (CR 122.6)."""

    on: Ref
    """What gets them."""
    counters: Resource
    """Their kind and number."""


class GetCounters(Action, frozen=True):
    """A player gets counters: {E}を得る (CR 122.1)."""

    counters: Resource
    """Their kind and number."""


class RemoveCounters(Action, frozen=True):
    """Remove counters from objects or players (CR 122.1)."""

    on: Ref
    """What has them."""
    counters: Resource
    """Their kind and number."""


class MoveCounters(Action, frozen=True):
    """Move counters from one object onto another (CR 122.5)."""

    source: Ref
    """What has them."""
    counters: Resource
    """Their kind and number."""
    to: Ref
    """What gets them."""


class Multiply(Action, frozen=True):
    """Double or triple a value (CR 701.10)."""

    amount: Amount
    """The value, such as a life total or a number of counters."""
    factor: int
    """What it is multiplied by."""


class Choose(Action, frozen=True):
    """Choose objects or players without targeting them (CR 608.2d)."""

    what: Ref
    """What is chosen."""
    source: Ref | None = None
    """The zone, or the earlier cards, that `what` comes from."""


class ChooseValue(Action, frozen=True):
    """Choose a colour, a type, a name or a number: 色１色を選ぶ (CR 607.2d). `Chosen` refers to it."""

    characteristic: Characteristic
    """What sort of value is chosen."""
    among: tuple[Quality, ...] = ()
    """What the value must fit: 土地でないカード名."""


class Exchange(Action, frozen=True):
    """Exchange control of permanents, or life totals (CR 701.12)."""

    characteristic: Literal["control", "life_total"]
    """What is exchanged."""
    between: Ref
    """The two permanents or players."""


class LoseControl(Action, frozen=True):
    """A player stops controlling a permanent (CR 603.10d)."""

    what: Ref
    """The permanent."""


class Fight(Action, frozen=True):
    """Two creatures deal damage to each other (CR 701.14). With no `other`, the two of `actor` fight each other."""

    other: Ref | None = None
    """The creature that `actor` fights."""


class Attack(Action, frozen=True):
    """Attack (CR 508.1). `actor` is the creature, or the player who attacks with `using`."""

    what: Ref | None = None
    """The player, planeswalker or battle that is attacked."""
    using: Ref | None = None
    """The creatures that a player attacks with."""


class Block(Action, frozen=True):
    """`actor` blocks `what` (CR 509.1)."""

    what: Ref | None = None
    """The attacking creature."""


class BeBlocked(Action, frozen=True):
    """The attacker `actor` becomes blocked, `by` these creatures (CR 509.1h)."""

    by: Ref | None = None
    """The blockers."""


class Enter(Action, frozen=True):
    """`actor` enters the battlefield. As a static ability it says how (CR 614.1c)."""

    source: Ref | None = None
    """The zone that it comes from."""


class Leave(Action, frozen=True):
    """`actor` leaves a zone (CR 603.6c)."""

    zone: Ref
    """The zone."""


class Die(Action, frozen=True):
    """`actor` is put into a graveyard from the battlefield (CR 700.4)."""


class BecomeState(Action, frozen=True):
    """`actor` takes on a `State`: タップ状態になる, 表向きになる, 統治者になる (CR 603.2e)."""

    name: StateName
    """The state."""


class BecomeLevel(Action, frozen=True):
    """A Class reaches a level: このクラスがレベル2になる (CR 716.2a)."""

    number: int
    """The level."""


class SetState(Action, frozen=True):
    """Give objects a status or a designation: それを表向きにする (CR 110.5)."""

    what: Ref
    """The objects."""
    name: StateName
    """The state."""


class SetGameState(Action, frozen=True):
    """It becomes day or night: 夜になる (CR 731.1)."""

    name: DayOrNight
    """Which it becomes."""


class KeywordAction(Action, frozen=True):
    """Any other keyword action of CR 701, and verbs that keyword abilities bring: `scry`, `regenerate`, `cycle`.

    An object that explores or connives is the `actor`; one that is regenerated, goaded or transformed is `what`.
    """

    name: str
    """The verb, in snake case."""
    what: Ref | None = None
    """What it is done to."""
    amount: Amount | None = None
    """Its number, as the 2 of 占術２."""
    qualities: tuple[Quality, ...] = ()
    """The subtype of amass."""


class FlipCoin(Action, frozen=True):
    """Flip coins (CR 705.1)."""

    count: Amount = 1
    """How many."""


class RollDice(Action, frozen=True):
    """Roll dice (CR 706.1)."""

    sides: int | None = None
    """How many sides each has."""
    count: Amount = 1
    """How many."""
    result: Amount | None = None
    """As an event, the number that one die shows, or a bound on it: ６の出目を出す."""
    modifier: Amount | None = None
    """What is added to the natural result (CR 706.2)."""
    ignores_lowest: bool = False
    """The lowest die is ignored (CR 706.6)."""


class Win(Action, frozen=True):
    """A player wins the game, a coin flip or a clash (CR 104.2)."""

    what: Contest
    """What is won."""


class Lose(Action, frozen=True):
    """A player loses the game, a coin flip or a clash (CR 104.3)."""

    what: Contest
    """What is lost."""


class ExtraPeriod(Action, frozen=True):
    """An extra turn or phase after this one (CR 500.7)."""

    parts: tuple[TurnPart, ...]
    """The turn, or the phases in order."""
    count: Amount = 1
    """How many times."""


class Skip(Action, frozen=True):
    """Skip a turn, a phase or a step (CR 500.11)."""

    period: Period
    """What is skipped."""


class Trigger(Action, frozen=True):
    """The ability `actor` triggers (CR 603.2)."""
