"""How an action is taken: the adverbs of the language."""

from takusen.abilities.node import Amount, Change, Cost, Duration, Event, Manner, Quality, Ref, Resource
from takusen.abilities.terms import WayName


class Way(Manner, frozen=True):
    """A manner that is one word: タップ状態で, 無作為に."""

    name: WayName


class UnderControl(Manner, frozen=True):
    """オーナーのコントロール下で."""

    player: Ref


class WithCounters(Manner, frozen=True):
    """+1/+1カウンター２個が置かれた状態で."""

    counters: Resource
    additional: bool = False


class AttachedOnto(Manner, frozen=True):
    """それにつけた状態で."""

    to: Ref


class AsCopy(Manner, frozen=True):
    """クリーチャー１体のコピーとして (CR 707.5)."""

    of: Ref


class Except(Manner, frozen=True):
    """How a copy differs: 伝説でないことを除き (CR 707.9)."""

    changes: tuple[Change, ...]


class AsThough(Manner, frozen=True):
    """防衛を持たないかのように: as though the object acted on, or acting, were so (CR 609.4)."""

    quality: Quality


class Times(Manner, frozen=True):
    """２回, 望む回数."""

    amount: Amount
    additional: bool = False


class Lasting(Manner, frozen=True):
    """A zone change that is undone later: これが戦場を離れるまで追放する (CR 610.3)."""

    duration: Duration


class Attacking(Manner, frozen=True):
    """そのプレイヤーを攻撃している状態で."""

    what: Ref


class InOrderTo(Manner, frozen=True):
    """それを唱えるために, マナを引き出す目的で."""

    purpose: Event


class Paying(Manner, frozen=True):
    """The cost of a permission: {2}を追加で支払うなら…唱えてもよい, {0}を支払って唱える."""

    costs: tuple[Cost, ...]
    additional: bool = False
    """Beside the other costs, not in place of the mana cost."""


class CausedBy(Manner, frozen=True):
    """対戦相手がコントロールしている呪文や能力によって, パーマネントが戦場に出たことにより."""

    cause: Ref | Event


class Without(Manner, frozen=True):
    """唱えられることなく."""

    event: Event
