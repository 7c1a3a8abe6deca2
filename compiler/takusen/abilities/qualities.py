"""What can be said of one object or player. A `Selection` combines them."""

from takusen.abilities.node import Ability, Amount, Condition, Quality, Ref, Resource
from takusen.abilities.terms import (
    CardType,
    CategoryName,
    Characteristic,
    ColorName,
    StateName,
    Superlative,
    SupertypeName,
    ValueName,
)
from takusen.abilities.times import Period


class Category(Quality, frozen=True):
    """What sort of thing it is. With `card` or `spell`, `permanent` means "of a permanent type" (CR 110.4a)."""

    name: CategoryName


class Type(Quality, frozen=True):
    """A card type (CR 205.2), in lower case."""

    name: CardType


class Subtype(Quality, frozen=True):
    name: str


class Supertype(Quality, frozen=True):
    name: SupertypeName


class Color(Quality, frozen=True):
    """One of the five, or `colorless`, `monocolored`, `multicolored`, `all_colors`."""

    name: ColorName


class State(Quality, frozen=True):
    """A status or designation: `tapped`, `untapped`, `attacking`, `blocking`, `blocked`, `face_down`, `historic`…"""

    name: StateName


class Not(Quality, frozen=True):
    quality: Quality


class AnyOf(Quality, frozen=True):
    options: tuple[Quality, ...]
    """In the text's order."""


class AllOf(Quality, frozen=True):
    """Several qualities as one option of `AnyOf`, or under `Not`."""

    qualities: tuple[Quality, ...]


class ControlledBy(Quality, frozen=True):
    player: Ref


class OwnedBy(Quality, frozen=True):
    player: Ref


class InZone(Quality, frozen=True):
    zone: Ref


class Among(Quality, frozen=True):
    """One of things named before: そのうちの１枚."""

    of: Ref


class Other(Quality, frozen=True):
    """これでない, 他の."""

    than: Ref


class AbilityOf(Quality, frozen=True):
    """Said of abilities: それの起動型能力."""

    source: Ref


class AttachedTo(Quality, frozen=True):
    to: Ref


class HasAbility(Quality, frozen=True):
    ability: Ability


class HasCounters(Quality, frozen=True):
    counters: Resource


class HasValue(Quality, frozen=True):
    """パワーが４以上の."""

    name: ValueName
    amount: Amount
    """A number that it equals, or a bound."""


class Size(Quality, frozen=True):
    """Power and toughness: 2/2の."""

    power: Amount
    toughness: Amount


class Named(Quality, frozen=True):
    """《…》という名前の. Never rewritten when another object gains the ability (CR 201.5b)."""

    card_name: str
    own: bool = False
    """It is the name of the card whose text this is."""


class Shares(Quality, frozen=True):
    """それと同じ名前を持つ, それと共通のカード・タイプを持つ."""

    characteristic: Characteristic
    other: Ref | None = None
    """`None`: with the others selected."""


class Distinct(Quality, frozen=True):
    """No two of those selected are alike in this: 異なる名前を持つ."""

    characteristic: Characteristic


class Chosen(Quality, frozen=True):
    """Has the value chosen by this ability or a linked one (CR 607.2d): その選ばれた色の."""

    characteristic: Characteristic


class OfChoice(Quality, frozen=True):
    """Has a value that is chosen as the effect is applied: あなたが選んだ色１色.

    With `object`, it is the thing itself that is chosen: あなたが選んだ発生源１つ.
    """

    characteristic: Characteristic
    player: Ref


class Every(Quality, frozen=True):
    """Has every value of a characteristic: すべてのクリーチャー・タイプ."""

    characteristic: Characteristic


class Ordinal(Quality, frozen=True):
    """The nth of its kind to be cast, drawn and so on: ２つ目の呪文."""

    number: int
    period: Period | None = None
    or_later: bool = False


class Next(Quality, frozen=True):
    """The next one only: あなたが次に唱える呪文."""


class Such(Quality, frozen=True):
    """Any other relative clause. `Itself` stands for the thing described: このターンに死亡した."""

    that: Condition


class Predefined(Quality, frozen=True):
    """A token that the rules define under an English name (CR 111.10), as the `Monster` Role."""

    name: str


class Total(Quality, frozen=True):
    """A bound on the sum over those selected: マナ総量の合計が6以下になるように."""

    name: ValueName
    amount: Amount


class Extremal(Quality, frozen=True):
    """最大のパワーを持つ."""

    which: Superlative
    name: ValueName
    among: Ref | None = None
    """`None`: among all that the rest of the selection describes."""


class Some(Quality, frozen=True):
    """Has any value of a characteristic: 基本土地タイプを持つ. Also `ability`, `single_target`, `x` (in its cost)."""

    characteristic: Characteristic


class OfKeyword(Quality, frozen=True):
    """Said of abilities: 装備能力."""

    name: str


class PairedWith(Quality, frozen=True):
    """By soulbond (CR 702.95)."""

    other: Ref | None = None


class OpponentOf(Quality, frozen=True):
    """そのプレイヤーの対戦相手. Without it an opponent is yours."""

    player: Ref


class DidSo(Quality, frozen=True):
    """Said of players: took the latest action that was offered or demanded, or did not (そうしなかった各対戦相手)."""

    did: bool


class KickedWith(Quality, frozen=True):
    """CR 702.33f."""

    cost: Resource
