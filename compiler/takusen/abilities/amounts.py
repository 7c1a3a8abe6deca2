"""Numbers that are worked out in play, and bounds. A fixed number is a plain `int`."""

from typing import Literal

from takusen.abilities.node import Amount, Condition, Quantity, Ref, Resource
from takusen.abilities.terms import Characteristic, ColorName, Superlative, ValueName


class Variable(Quantity, frozen=True):
    """X or Y (CR 107.3)."""

    name: str = "X"
    """The letter."""
    value: Amount | None = None
    """As the text defines it. `None`: as chosen for the cost."""


class Count(Quantity, frozen=True):
    """How many there are: あなたがコントロールしているクリーチャーの数 (CR 608.2h)."""

    of: Ref
    """What is counted."""


class CountersOn(Quantity, frozen=True):
    """How many counters objects or players have (CR 122.1)."""

    on: Ref
    """What has them."""
    name: str | None = None
    """Only those of this kind."""


class Value(Quantity, frozen=True):
    """A number that an object or a player has: それのパワー (CR 608.2h). Of several things it is their total."""

    name: ValueName
    """Which number."""
    of: Ref
    """Whose it is."""


class Extreme(Quantity, frozen=True):
    """The greatest or least value among objects or players: …の中のマナ総量の最大値 (CR 608.2h)."""

    which: Superlative
    """Which end."""
    name: ValueName
    """Which number."""
    among: Ref
    """Whose numbers are compared."""


class Kinds(Quantity, frozen=True):
    """How many different values there are: …の中の基本土地タイプの種類数 (CR 608.2h)."""

    characteristic: Characteristic
    """What the values are of."""
    among: Ref
    """The objects that have them."""


class Devotion(Quantity, frozen=True):
    """How many mana symbols of some colours there are among a player's permanents (CR 700.5)."""

    player: Ref
    """Whose devotion it is."""
    colors: tuple[ColorName, ...]
    """A symbol of any of these counts once."""


class ThatMuch(Quantity, frozen=True):
    """The amount of the latest action or of the trigger event: その点数, その枚数, その回数 (CR 608.2c)."""


class Outcome(Quantity, frozen=True):
    """The amount of an earlier action of this ability or of its trigger event: これにより失われたライフ, 出目
    (CR 608.2c).
    """

    action: str
    """The kind of that action, or `prevent` or `excess_damage`."""


class Tally(Quantity, frozen=True):
    """The total of what happened in a period: このターンにあなたが得たライフの点数 (CR 608.2i)."""

    of: Condition
    """A `Happened`."""


class Spent(Quantity, frozen=True):
    """How much of this mana was spent to cast a spell (CR 601.2h)."""

    mana: Resource
    """The mana that counts."""
    on: Ref
    """The spell."""


class ColorsSpent(Quantity, frozen=True):
    """How many colours of mana were spent to cast a spell (CR 601.2h)."""

    on: Ref
    """The spell."""


class Sum(Quantity, frozen=True):
    """Numbers added together (CR 107.1)."""

    terms: tuple[Amount, ...]
    """The numbers."""


class Difference(Quantity, frozen=True):
    """One number less another (CR 107.1b)."""

    amount: Amount
    """The first number."""
    minus: Amount
    """What is taken from it."""
    unsigned: bool = False
    """AとBの差: the smaller is taken from the greater."""


class Larger(Quantity, frozen=True):
    """Whichever of two numbers is greater: AとBのうち、大きい方 (CR 107.1)."""

    one: Amount
    """The first number."""
    other: Amount
    """The second."""


class Product(Quantity, frozen=True):
    """One number times another: ～につき, ～の２倍 (CR 107.1). A negative factor gives -X."""

    factor: Amount
    """What `amount` is multiplied by."""
    amount: Amount
    """The number."""


class Half(Quantity, frozen=True):
    """Half of a number (CR 107.1a)."""

    amount: Amount
    """The number."""
    rounding: Literal["up", "down"]
    """Which way a fraction goes."""


class All(Quantity, frozen=True):
    """Every one that fits: すべて, 各 (CR 608.2f)."""


class AnyNumber(Quantity, frozen=True):
    """As many as the player chooses: 望む数, zero included (CR 107.1c)."""


class UpTo(Quantity, frozen=True):
    """At most a number, zero included: 最大２体: the player chooses how many (CR 608.2d)."""

    amount: Amount
    """The most."""


class Between(Quantity, frozen=True):
    """A number that the player chooses from a range: １体か２体か３体 (CR 608.2d)."""

    low: int
    """The least."""
    high: int
    """The most."""


class AtLeast(Quantity, frozen=True):
    """This number or more (CR 107.1)."""

    amount: Amount
    """The bound."""


class AtMost(Quantity, frozen=True):
    """This number or less (CR 107.1)."""

    amount: Amount
    """The bound."""


class MoreThan(Quantity, frozen=True):
    """More than this number (CR 107.1)."""

    amount: Amount
    """The bound."""


class LessThan(Quantity, frozen=True):
    """Less than this number (CR 107.1)."""

    amount: Amount
    """The bound."""


class Exactly(Quantity, frozen=True):
    """This number and no other: ちょうど７枚, where a bare number would mean at least that many (CR 107.1)."""

    amount: Amount
    """The number."""


class Parity(Quantity, frozen=True):
    """Any odd number, or any even one (CR 107.1)."""

    name: Literal["odd", "even", "chosen"]
    """Which of the two, or the one that was chosen."""


class Than(Quantity, frozen=True):
    """A count that is compared with the same count for another: あなたより多くの土地 (CR 608.2h)."""

    how: Literal["more", "fewer"]
    """Which way it must differ."""
    other: Ref
    """Whose count it is compared with. Of several players it is each but the one whose count this is."""
    by: int = 1
    """The least difference: あなたより2つ以上多く."""


class TheDifference(Quantity, frozen=True):
    """その差: between the two things that the text has just compared (CR 608.2c)."""


class Resolutions(Quantity, frozen=True):
    """How often this ability has resolved this turn, the present time included (CR 608.2i)."""


class TimesKicked(Quantity, frozen=True):
    """How many times a spell was kicked (CR 702.33d)."""

    of: Ref
    """The spell, or the permanent that it became."""


class ExtraTargets(Quantity, frozen=True):
    """How many targets this spell has beyond the first: 2つ目以降の対象 (CR 601.2c)."""


class Symbols(Quantity, frozen=True):
    """How many mana symbols of a colour there are in the mana costs of objects (CR 107.4)."""

    color: ColorName
    """The colour."""
    of: Ref
    """The objects."""


class TheLast(Quantity, frozen=True):
    """The last counter: 最後の時間カウンター: the one that leaves none (CR 122.1)."""


class ChosenNumber(Quantity, frozen=True):
    """The number that was chosen: その選ばれた数, by this ability or a linked one (CR 607.2d)."""


class Most(Quantity, frozen=True):
    """A count that no other player's exceeds, or falls short of: 最も多くの土地 (CR 608.2h)."""

    which: Superlative
    """Which end."""


class Utmost(Quantity, frozen=True):
    """The greatest or least of one amount for each player: プレイヤー1人が捨てたカードの枚数の最大値 (CR 608.2h)."""

    which: Superlative
    """Which end."""
    amount: Amount
    """It speaks of one player, who is each of those that fit in turn."""


class WhenCast(Quantity, frozen=True):
    """An amount as it was while this spell was cast: この呪文を唱える際の (CR 601.2)."""

    amount: Amount
    """The amount."""


class Quotient(Quantity, frozen=True):
    """A number divided by three or more: ３分の１, ５個につき (CR 107.1a)."""

    amount: Amount
    """The number."""
    divisor: int
    """What it is divided by."""
    rounding: Literal["up", "down"]
    """Which way a fraction goes."""


class LargestGroup(Quantity, frozen=True):
    """The greatest number of objects that have a value in common: 共通の名前を持つ鳥の最大数 (CR 608.2h)."""

    characteristic: Characteristic
    """What the value is of."""
    among: Ref
    """The objects."""
