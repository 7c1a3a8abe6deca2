"""How an action is taken: the adverbs of the language."""

from takusen.abilities.node import Amount, Change, Cost, Duration, Event, Manner, Quality, Ref, Resource
from takusen.abilities.terms import WayName


class Way(Manner, frozen=True):
    """A manner that is one word: タップ状態で, 無作為に (CR 609.1)."""

    name: WayName
    """The manner."""


class UnderControl(Manner, frozen=True):
    """It enters under a player's control: オーナーのコントロール下で (CR 110.2a)."""

    player: Ref
    """The controller."""


class WithCounters(Manner, frozen=True):
    """It arrives with counters on it: +1/+1カウンター２個が置かれた状態で (CR 122.6)."""

    counters: Resource
    """Their kind and number."""
    additional: bool = False
    """追加で: beside any others that it gets."""


class AttachedOnto(Manner, frozen=True):
    """It enters attached to something: それにつけた状態で (CR 303.4)."""

    to: Ref
    """What it is attached to."""


class AsCopy(Manner, frozen=True):
    """It enters as a copy: クリーチャー１体のコピーとして (CR 707.5)."""

    of: Ref
    """The original."""


class Except(Manner, frozen=True):
    """How a copy differs: 伝説でないことを除き (CR 707.9)."""

    changes: tuple[Change, ...]
    """The differences."""


class AsThough(Manner, frozen=True):
    """防衛を持たないかのように: as though the object acted on, or acting, were so (CR 609.4)."""

    quality: Quality
    """What is taken to be true."""


class Times(Manner, frozen=True):
    """The action is done several times: ２回, 望む回数 (CR 608.2c)."""

    amount: Amount
    """How many."""
    additional: bool = False
    """追加で: beside the usual time."""


class Lasting(Manner, frozen=True):
    """A zone change that is undone later: これが戦場を離れるまで追放する (CR 610.3)."""

    duration: Duration
    """When it is undone."""


class Attacking(Manner, frozen=True):
    """It enters attacking someone in particular: そのプレイヤーを攻撃している状態で (CR 508.4)."""

    what: Ref
    """The player, planeswalker or battle."""


class InOrderTo(Manner, frozen=True):
    """The action is taken for a purpose: それを唱えるために, マナを引き出す目的で (CR 118.1)."""

    purpose: Event
    """What it is for."""


class Paying(Manner, frozen=True):
    """The cost of a permission: {2}を追加で支払うなら…唱えてもよい, {0}を支払って唱える (CR 118.8)."""

    costs: tuple[Cost, ...]
    """What is paid."""
    additional: bool = False
    """Beside the other costs, not in place of the mana cost."""


class CausedBy(Manner, frozen=True):
    """The event has a certain cause: 対戦相手がコントロールしている呪文や能力によって,
    パーマネントが戦場に出たことにより (CR 700.1).
    """

    cause: Ref | Event
    """The spell or ability, or the other event."""


class Without(Manner, frozen=True):
    """Another event did not lead up to this one: 唱えられることなく (CR 700.1)."""

    event: Event
    """What did not happen."""


class Blocking(Manner, frozen=True):
    """It enters blocking a creature: そのクリーチャーをブロックしている状態で (CR 509.4)."""

    what: Ref
    """The attacking creature."""
