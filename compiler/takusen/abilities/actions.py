"""Things that are done. One node serves as an instruction, as a cost, and as the event that it causes.

As an event or under `Cant` and its kin, a field left `None` matches anything.
"""

from typing import Literal

from takusen.abilities.node import Ability, Amount, Cost, Duration, Effect, Event, Manner, Quality, Ref, Resource
from takusen.abilities.terms import Characteristic, Contest, DamageSort, DayOrNight, StateName, TurnPart
from takusen.abilities.times import Period


class Action(Effect, Event, Cost, frozen=True, kw_only=True):
    actor: Ref | None = None
    """The player who does it, or the object whose verb it is. Several each do it, in turn order (CR 101.4)."""
    manner: tuple[Manner, ...] = ()


class Move(Action, frozen=True):
    """置く, 加える, 出す, 戻す."""

    what: Ref
    to: Ref
    source: Ref | None = None
    """The zone, or the earlier cards, that `what` comes from. It means the same in every action."""
    back: bool = False
    """戻す, "return"."""


class Exile(Action, frozen=True):
    what: Ref
    source: Ref | None = None


class Destroy(Action, frozen=True):
    what: Ref


class Sacrifice(Action, frozen=True):
    what: Ref


class Discard(Action, frozen=True):
    what: Ref


class Draw(Action, frozen=True):
    what: Ref
    """A selection of cards, whose count says how many."""


class Mill(Action, frozen=True):
    what: Ref


class Reveal(Action, frozen=True):
    what: Ref
    source: Ref | None = None


class Look(Action, frozen=True):
    what: Ref
    source: Ref | None = None


class Dig(Action, frozen=True):
    """Reveal or exile cards from the top of a library until `until` turns up: …まで１枚ずつ公開する."""

    how: Literal["reveal", "exile"]
    source: Ref
    until: Ref


class Search(Action, frozen=True):
    source: Ref
    what: Ref | None = None


class Shuffle(Action, frozen=True):
    """Shuffle a library, with `what` put into it first."""

    zone: Ref
    what: Ref | None = None
    source: Ref | None = None


class Reorder(Action, frozen=True):
    """Put cards that were looked at back: それらを望む順番で戻す."""

    what: Ref


class Tap(Action, frozen=True):
    what: Ref


class Untap(Action, frozen=True):
    what: Ref


class Counter(Action, frozen=True):
    """打ち消す (CR 701.6)."""

    what: Ref
    instead: tuple[Effect, ...] = ()
    """What is done with the countered spell in place of putting it into its owner's graveyard."""


class Cast(Action, frozen=True):
    what: Ref
    source: Ref | None = None


class Play(Action, frozen=True):
    what: Ref
    source: Ref | None = None


class Activate(Action, frozen=True):
    what: Ref


class Copy(Action, frozen=True):
    what: Ref
    label: int | None = None
    """Binds the copies."""


class Retarget(Action, frozen=True):
    """新しい対象を選ぶ, or with `change` 対象を変更する (CR 115.7)."""

    what: Ref
    change: bool = False
    to: Ref | None = None


class Targets(Action, frozen=True):
    """The spell or ability `actor` targets `what`; as an event, `what` becomes its target."""

    what: Ref
    only: bool = False


class Create(Action, frozen=True):
    what: Ref
    """A `Token`, or several; as an event, a selection."""


class GetEmblem(Action, frozen=True):
    abilities: tuple[Ability, ...]


class Attach(Action, frozen=True):
    what: Ref
    to: Ref | None = None


class Unattach(Action, frozen=True):
    what: Ref
    source: Ref | None = None


class DealDamage(Action, frozen=True):
    """`actor` is the source."""

    to: Ref | None = None
    amount: Amount | None = None
    sort: DamageSort | None = None
    unpreventable: bool = False
    excess_to: Ref | None = None
    """Who is dealt the excess damage instead (CR 120.4a)."""


class GainLife(Action, frozen=True):
    amount: Amount | None = None


class LoseLife(Action, frozen=True):
    amount: Amount | None = None


class SetLife(Action, frozen=True):
    amount: Amount


class Pay(Action, frozen=True):
    what: Resource


class AddMana(Action, frozen=True):
    what: Resource
    spend_only: Event | None = None
    """このマナは～ためにのみ使用できる (CR 106.6)."""
    kept: Duration | None = None
    """How long the mana stays as steps and phases end."""


class PutCounters(Action, frozen=True):
    on: Ref
    counters: Resource


class GetCounters(Action, frozen=True):
    """A player gets counters: {E}を得る."""

    counters: Resource


class RemoveCounters(Action, frozen=True):
    on: Ref
    counters: Resource


class MoveCounters(Action, frozen=True):
    source: Ref
    counters: Resource
    to: Ref


class Multiply(Action, frozen=True):
    """Double or triple a value (CR 701.10)."""

    amount: Amount
    factor: int


class Choose(Action, frozen=True):
    what: Ref
    source: Ref | None = None


class ChooseValue(Action, frozen=True):
    """色１色を選ぶ. `Chosen` refers to it."""

    characteristic: Characteristic
    among: tuple[Quality, ...] = ()
    """What the value must fit: 土地でないカード名."""


class Exchange(Action, frozen=True):
    """CR 701.12."""

    characteristic: Literal["control", "life_total"]
    between: Ref


class LoseControl(Action, frozen=True):
    what: Ref


class Fight(Action, frozen=True):
    """With no `other`, the two of `actor` fight each other."""

    other: Ref | None = None


class Attack(Action, frozen=True):
    """`actor` is the creature, or the player who attacks with `using`."""

    what: Ref | None = None
    using: Ref | None = None


class Block(Action, frozen=True):
    """`actor` blocks `what`."""

    what: Ref | None = None


class BeBlocked(Action, frozen=True):
    """The attacker `actor` becomes blocked, `by` these creatures."""

    by: Ref | None = None


class Enter(Action, frozen=True):
    """`actor` enters the battlefield. As a static ability it says how (CR 614.1c)."""

    source: Ref | None = None


class Leave(Action, frozen=True):
    zone: Ref


class Die(Action, frozen=True):
    """CR 700.4."""


class BecomeState(Action, frozen=True):
    """`actor` takes on a `State`: タップ状態になる, 表向きになる, 統治者になる."""

    name: StateName


class BecomeLevel(Action, frozen=True):
    """このクラスがレベル2になる."""

    number: int


class SetState(Action, frozen=True):
    """それを表向きにする."""

    what: Ref
    name: StateName


class SetGameState(Action, frozen=True):
    """夜になる."""

    name: DayOrNight


class KeywordAction(Action, frozen=True):
    """Any other keyword action of CR 701, and verbs that keyword abilities bring: `scry`, `regenerate`, `cycle`.

    An object that explores or connives is the `actor`; one that is regenerated, goaded or transformed is `what`.
    """

    name: str
    what: Ref | None = None
    amount: Amount | None = None
    qualities: tuple[Quality, ...] = ()
    """The subtype of amass."""


class FlipCoin(Action, frozen=True):
    count: Amount = 1


class RollDice(Action, frozen=True):
    sides: int | None = None
    count: Amount = 1


class Win(Action, frozen=True):
    what: Contest


class Lose(Action, frozen=True):
    what: Contest


class ExtraPeriod(Action, frozen=True):
    """An extra turn or phase after this one (CR 500.7)."""

    parts: tuple[TurnPart, ...]
    count: Amount = 1


class Skip(Action, frozen=True):
    period: Period


class Trigger(Action, frozen=True):
    """The ability `actor` triggers."""
