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
    """The sort."""


class Type(Quality, frozen=True):
    """A card type (CR 205.2), in lower case."""

    name: CardType
    """The type."""


class Subtype(Quality, frozen=True):
    """A subtype (CR 205.3)."""

    name: str
    """Capitalised as in English Oracle, as `Goblin`."""


class Supertype(Quality, frozen=True):
    """A supertype (CR 205.4)."""

    name: SupertypeName
    """In lower case."""


class Color(Quality, frozen=True):
    """A colour (CR 105.2). One of the five, or `colorless`, `monocolored`, `multicolored`, `all_colors`."""

    name: ColorName
    """The colour, or how many colours."""


class State(Quality, frozen=True):
    """A status or designation: `tapped`, `untapped`, `attacking`, `blocking`, `blocked`, `face_down`, `historic`…
    (CR 110.5).
    """

    name: StateName
    """The state."""


class Not(Quality, frozen=True):
    """A quality does not hold (CR 109.2)."""

    quality: Quality
    """The quality."""


class AnyOf(Quality, frozen=True):
    """At least one of several qualities holds (CR 109.2)."""

    options: tuple[Quality, ...]
    """In the text's order."""


class AllOf(Quality, frozen=True):
    """Several qualities as one option of `AnyOf`, or under `Not` (CR 109.2)."""

    qualities: tuple[Quality, ...]
    """All must hold."""


class ControlledBy(Quality, frozen=True):
    """A player controls it (CR 109.4)."""

    player: Ref
    """The controller."""


class OwnedBy(Quality, frozen=True):
    """A player owns it (CR 108.3)."""

    player: Ref
    """The owner."""


class InZone(Quality, frozen=True):
    """It is in a zone (CR 400.1)."""

    zone: Ref
    """The zone."""


class Among(Quality, frozen=True):
    """One of things named before: そのうちの１枚 (CR 608.2c)."""

    of: Ref
    """The things."""


class Other(Quality, frozen=True):
    """It is not a certain object or player: これでない, 他の (CR 109.2)."""

    than: Ref
    """Which one it is not."""


class AbilityOf(Quality, frozen=True):
    """Said of abilities: それの起動型能力 (CR 113.7)."""

    source: Ref
    """The objects that have them."""


class AttachedTo(Quality, frozen=True):
    """It is attached to something (CR 701.3)."""

    to: Ref
    """What it is attached to."""


class HasAbility(Quality, frozen=True):
    """It has an ability (CR 113.1)."""

    ability: Ability
    """The ability; a keyword without arguments stands for it with any."""


class HasCounters(Quality, frozen=True):
    """It has counters on it (CR 122.1)."""

    counters: Resource
    """Their kind and number."""


class HasValue(Quality, frozen=True):
    """One of its numbers equals another, or is within a bound: パワーが４以上の (CR 109.3)."""

    name: ValueName
    """Which number."""
    amount: Amount
    """A number that it equals, or a bound."""


class Size(Quality, frozen=True):
    """Power and toughness: 2/2の (CR 208.1)."""

    power: Amount
    """The first number."""
    toughness: Amount
    """The second number."""


class Named(Quality, frozen=True):
    """It has a name: 《…》という名前の. Never rewritten when another object gains the ability (CR 201.5b)."""

    card_name: str
    """In Japanese, as the text gives it."""
    own: bool = False
    """It is the name of the card whose text this is."""


class Shares(Quality, frozen=True):
    """It has a value in common with another: それと同じ名前を持つ, それと共通のカード・タイプを持つ (CR 109.3)."""

    characteristic: Characteristic
    """What the value is of."""
    other: Ref | None = None
    """`None`: with the others selected."""


class Distinct(Quality, frozen=True):
    """No two of those selected are alike in this: 異なる名前を持つ (CR 201.2b)."""

    characteristic: Characteristic
    """What they differ in."""


class Chosen(Quality, frozen=True):
    """Has the value chosen by this ability or a linked one (CR 607.2d): その選ばれた色の."""

    characteristic: Characteristic
    """What the value is of."""


class OfChoice(Quality, frozen=True):
    """Has a value that is chosen as the effect is applied: あなたが選んだ色１色 (CR 608.2d).

    With `object`, it is the thing itself that is chosen: あなたが選んだ発生源１つ.
    """

    characteristic: Characteristic
    """What the value is of."""
    player: Ref
    """Who chooses."""


class Every(Quality, frozen=True):
    """Has every value of a characteristic: すべてのクリーチャー・タイプ (CR 109.3)."""

    characteristic: Characteristic
    """What the values are of."""


class Ordinal(Quality, frozen=True):
    """The nth of its kind to be cast, drawn and so on: ２つ目の呪文 (CR 608.2i)."""

    number: int
    """Which one, from 1."""
    period: Period | None = None
    """What it is counted in."""
    or_later: bool = False
    """以降: the later ones too."""


class Next(Quality, frozen=True):
    """The next one only: あなたが次に唱える呪文 (CR 611.2f)."""


class Such(Quality, frozen=True):
    """Any other relative clause (CR 109.2). `Itself` stands for the thing described: このターンに死亡した."""

    that: Condition
    """What must be true of it."""


class Predefined(Quality, frozen=True):
    """A token that the rules define under an English name (CR 111.10), as the `Monster` Role."""

    name: str
    """The English name."""


class Total(Quality, frozen=True):
    """A bound on the sum over those selected: マナ総量の合計が6以下になるように (CR 608.2d)."""

    name: ValueName
    """Which number is added up."""
    amount: Amount
    """The bound."""


class Extremal(Quality, frozen=True):
    """It has the greatest or least value, ties included: 最大のパワーを持つ (CR 608.2h)."""

    which: Superlative
    """Which end."""
    name: ValueName
    """Which number."""
    among: Ref | None = None
    """`None`: among all that the rest of the selection describes."""


class Some(Quality, frozen=True):
    """Has any value of a characteristic: 基本土地タイプを持つ (CR 109.3). Also `ability`, `single_target`, `x` (in its
    cost).
    """

    characteristic: Characteristic
    """What the value is of."""


class OfKeyword(Quality, frozen=True):
    """Said of abilities: 装備能力 (CR 702.1)."""

    name: str
    """The keyword that they belong to, in snake case."""


class PairedWith(Quality, frozen=True):
    """It is paired with a creature by soulbond (CR 702.95)."""

    other: Ref | None = None
    """The creature; `None` for any."""


class OpponentOf(Quality, frozen=True):
    """An opponent of another player: そのプレイヤーの対戦相手 (CR 102.2). Without it an opponent is yours."""

    player: Ref
    """Whose opponent it is."""


class DidSo(Quality, frozen=True):
    """Said of players: took the latest action that was offered or demanded, or did not (そうしなかった各対戦相手)
    (CR 118.12).
    """

    did: bool
    """Whether they took it."""


class StartingWith(Quality, frozen=True):
    """Said of players: they act in turn order from this one, and not from the active player (CR 101.4)."""

    player: Ref
    """Who acts first: あなたから始めて."""


class KickedWith(Quality, frozen=True):
    """It was kicked with one of its kicker costs in particular (CR 702.33f)."""

    cost: Resource
    """That cost."""


class AtRandom(Quality, frozen=True):
    """Of a target: it is chosen at random from the legal ones (CR 601.2c)."""
