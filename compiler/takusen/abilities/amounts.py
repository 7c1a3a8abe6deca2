"""Numbers that are worked out in play, and bounds. A fixed number is a plain `int`."""

from typing import Literal

from takusen.abilities.node import Amount, Condition, Quantity, Ref, Resource
from takusen.abilities.terms import Characteristic, ColorName, Superlative, ValueName


class Variable(Quantity, frozen=True):
    """X or Y (CR 107.3)."""

    name: str = "X"
    value: Amount | None = None
    """As the text defines it. `None`: as chosen for the cost."""


class Count(Quantity, frozen=True):
    """How many there are: あなたがコントロールしているクリーチャーの数."""

    of: Ref


class CountersOn(Quantity, frozen=True):
    """How many counters objects or players have."""

    on: Ref
    name: str | None = None


class Value(Quantity, frozen=True):
    """それのパワー. Of several things it is their total."""

    name: ValueName
    of: Ref


class Extreme(Quantity, frozen=True):
    """…の中のマナ総量の最大値."""

    which: Superlative
    name: ValueName
    among: Ref


class Kinds(Quantity, frozen=True):
    """How many different values there are: …の中の基本土地タイプの種類数."""

    characteristic: Characteristic
    among: Ref


class Devotion(Quantity, frozen=True):
    """CR 700.5."""

    player: Ref
    colors: tuple[ColorName, ...]


class ThatMuch(Quantity, frozen=True):
    """The amount of the latest action or of the trigger event: その点数, その枚数, その回数."""


class Outcome(Quantity, frozen=True):
    """The amount of an earlier action of this ability or of its trigger event: これにより失われたライフ, 出目."""

    action: str
    """The kind of that action, or `prevent` or `excess_damage`."""


class Tally(Quantity, frozen=True):
    """The total of what happened in a period: このターンにあなたが得たライフの点数."""

    of: Condition
    """A `Happened`."""


class Spent(Quantity, frozen=True):
    """How much of this mana was spent to cast a spell."""

    mana: Resource
    on: Ref


class ColorsSpent(Quantity, frozen=True):
    """How many colours of mana were spent to cast a spell."""

    on: Ref


class Sum(Quantity, frozen=True):
    terms: tuple[Amount, ...]


class Difference(Quantity, frozen=True):
    amount: Amount
    minus: Amount


class Product(Quantity, frozen=True):
    """～につき, ～の２倍. A negative factor gives -X."""

    factor: Amount
    amount: Amount


class Half(Quantity, frozen=True):
    amount: Amount
    rounding: Literal["up", "down"]


class All(Quantity, frozen=True):
    """すべて, 各."""


class AnyNumber(Quantity, frozen=True):
    """望む数, zero included."""


class UpTo(Quantity, frozen=True):
    """最大２体: the player chooses how many."""

    amount: Amount


class Between(Quantity, frozen=True):
    """１体か２体か３体."""

    low: int
    high: int


class AtLeast(Quantity, frozen=True):
    amount: Amount


class AtMost(Quantity, frozen=True):
    amount: Amount


class MoreThan(Quantity, frozen=True):
    amount: Amount


class LessThan(Quantity, frozen=True):
    amount: Amount


class Exactly(Quantity, frozen=True):
    """ちょうど７枚, where a bare number would mean at least that many."""

    amount: Amount


class Parity(Quantity, frozen=True):
    name: Literal["odd", "even"]


class Than(Quantity, frozen=True):
    """A count that is compared with the same count for another: あなたより多くの土地."""

    how: Literal["more", "fewer"]
    other: Ref


class TheDifference(Quantity, frozen=True):
    """その差: between the two things that the text has just compared."""


class Resolutions(Quantity, frozen=True):
    """How often this ability has resolved this turn, the present time included."""


class TimesKicked(Quantity, frozen=True):
    of: Ref


class ExtraTargets(Quantity, frozen=True):
    """How many targets this spell has beyond the first: 2つ目以降の対象."""


class Symbols(Quantity, frozen=True):
    """How many mana symbols of a colour there are in the mana costs of objects."""

    color: ColorName
    of: Ref


class TheLast(Quantity, frozen=True):
    """最後の時間カウンター: the one that leaves none."""


class ChosenNumber(Quantity, frozen=True):
    """その選ばれた数, by this ability or a linked one."""
