"""Counts and amounts: amounts.lark."""

from typing import Any, Literal

from takusen import abilities as a
from takusen.abilities import terms
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, builder, require
from takusen.compile.lowering.phrases.descriptions import any_of, qualities_of
from takusen.compile.sorts import sorts_of

_EVERYONE = a.Selection((a.Category("player"),), a.All())
EACH_OTHER_PLAYER = a.Selection((a.Other(d.Anaphor("other")), a.Category("player")), a.All())


@builder
def counted(value: Any, count: a.Amount) -> Any:
    """A noun phrase that has no count yet, with this one."""
    match value:
        case a.Zone("library", position=None) if isinstance(count, d.FromTop):
            return a.Selection((a.InZone(value.replace(position="top")), a.Category("card")), count.count)
        case a.Selection((a.InZone(a.Zone("library", position=None) as zone), *rest), None) if isinstance(
            count, d.FromTop
        ):
            return a.Selection((a.InZone(zone.replace(position="top")), *rest), count.count)
        case d.Damage(amount=None, that=True) if isinstance(count, d.AllBut):
            return value._replace(amount=a.Difference(a.ThatMuch(), count.count))
        case d.Damage(amount=None) if isinstance(count, d.Evenly):
            return value._replace(amount=count)
        case _ if isinstance(count, (d.FromTop, d.AllBut, d.Evenly)):
            raise Mismatch
        case a.Selection(qualities, None):
            return a.Selection(qualities, count)
        case a.Selection(_, a.All()) | d.Anaphor() | a.Zone() | a.This() | d.OwnName() if isinstance(count, a.All):
            return value
        case a.Together((*others, a.Selection(_, None) as last)) if all(map(_has_its_number, others)):
            return a.Together((*others, counted(last, count)))
        case a.Together(parts) if count not in (1, a.All(), a.UpTo(1)):
            # AとBを最大3つ is three in all.
            return a.Selection((any_of([qualities_of(part) for part in parts]),), count)
        case a.Together(parts):
            return a.Together(tuple(counted(part, count) for part in parts))
        case a.OneOf((*others, a.Selection(_, None) as last)):
            return a.OneOf((*others, counted(last, count)))
        case d.Characteristic(number=None):
            return value._replace(number=plain_count(count))
        case d.Thing("extra") | a.Role("defending_player") if count == 1:
            return value
        case d.Thing("losses") if count == a.All():
            return d.Thing("losses", value.value, "all")
        case d.Anaphor("that", (a.Category("token"),) as token) if count != 1:
            return counted(d.Anaphor("those", token), count)
        case d.Anaphor("they" | "those"):
            return a.Selection((a.Among(value),), count)
        case a.Life(d.UNCOUNTED) | a.AnyMana(d.UNCOUNTED):
            return value.replace(amount=count)
        case a.Counters(_, d.UNCOUNTED) | a.ThatKind(d.UNCOUNTED):
            return value.replace(count=count)
        case a.SameCounters(d.Anaphor("counted")) if isinstance(count, a.Product):
            return a.ThatKind(count)  # その2倍の個数のそれらのカウンター
        case d.Description((a.Shares(),)) if plain_count(count) in (1, a.AtLeast(1)):
            return value
        case a.Zone("hand", None):
            return a.Selection((a.InZone(value), a.Category("card")), count)
        case a.Counters("energy", 1):
            return value.replace(count=count)
        case a.Mana(_, 1):
            return value.replace(times=count)
        case d.Damage(amount=None):
            return value._replace(amount=count)
        case d.Placed(on, counters):
            return d.Placed(on, counted(counters, count))
        case d.Thing("dice", dice):
            return d.Thing("dice", dice.replace(count=count))
    raise Mismatch


def _has_its_number(ref: a.Ref) -> bool:
    return isinstance(ref, (a.This, d.OwnName)) or isinstance(getattr(ref, "count", None), int | a.UpTo)


@builder
def measured(count: a.Amount, value: Any) -> Any:
    return counted(value, count)


@builder
def count_range(low: a.Amount, more: a.Amount) -> a.Amount:
    start, end = (more.low, more.high) if isinstance(more, a.Between) else (more, more)
    if isinstance(low, int) and isinstance(end, int) and start == low + 1:
        return a.Between(low, end)
    raise Mismatch


def _countable(ref: a.Ref) -> a.Ref:
    require(sorts_of(ref) & {"any", "cards"} and not isinstance(ref, (a.You, a.This, d.OwnName)))
    if isinstance(ref, a.Together):
        return ref.map(_countable)
    if isinstance(ref, a.Selection):
        require(ref.count in (None, a.All()) and ref.qualities)
        return ref.replace(count=None)
    return ref


@builder
def count_of(ref: a.Ref) -> a.Amount:
    require(ref != d.Anaphor("it"))
    return a.Count(_countable(ref))


@builder
def as_many(things: a.Ref) -> a.Amount:
    require(isinstance(things, a.Selection) and things.count is None)
    return count_of(things)


@builder
def value_of(ref: a.Ref, name: terms.ValueName) -> a.Amount:
    of_player = name in ("life_total", "starting_life_total", "speed")
    require(("player" if of_player else "object") in sorts_of(ref))
    return a.Value(name, ref)


@builder
def own_value(name: terms.ValueName) -> a.Amount:
    return a.Value(name, a.Itself())


@builder
def plus(left: a.Amount, right: a.Amount) -> a.Amount:
    if isinstance(left, a.Value) and isinstance(right, a.Value) and right.of == a.Itself():
        right = right.replace(of=left.of)
    return a.Sum((left, *(right.terms if isinstance(right, a.Sum) else (right,))))


@builder
def extreme_value(among: a.Ref, name: terms.ValueName, word: str) -> a.Amount:
    return a.Extreme("greatest" if any(sign in word for sign in "大高多") else "least", name, _countable(among))


@builder
def extreme_first(among: a.Ref, word: str, name: terms.ValueName) -> a.Amount:
    return extreme_value(among, name, word)


@builder
def kinds_among(among: a.Ref, characteristic: terms.Characteristic) -> a.Amount:
    return a.Kinds(characteristic, among if isinstance(among, (d.Anaphor, a.This, d.OwnName)) else _countable(among))


@builder
def devotion_to(player: a.Ref, colors: tuple[a.Color, ...]) -> a.Amount:
    return a.Devotion(player, tuple(color.name for color in colors))


@builder
def multiplied(amount: a.Amount, factor: a.Amount) -> a.Amount:
    return a.Product(factor, amount)


@builder
def that_multiplied(factor: a.Amount) -> a.Amount:
    return a.Product(factor, a.ThatMuch())


@builder
def halved(amount: a.Amount, rounding: str) -> a.Amount:
    return fraction(amount, rounding, 2)


@builder
def parity_of(word: str) -> a.Amount:
    return a.Parity("odd" if word == "奇数" else "even")


@builder
def damage_amount(damage: d.Damage) -> a.Amount:
    require(damage.amount is None and (damage.that or damage.past) and not damage.also)
    if damage.prevented or damage.sort == "excess":
        return a.Outcome("prevent" if damage.prevented else "excess_damage")
    if damage.period and damage.event:
        return a.Tally(a.Happened(damage.event.replace(sort=damage.sort), damage.period))
    return a.Tally(a.Happened(damage.event, this_way=True)) if damage.event else a.ThatMuch()


@builder
def per_amount(amount: a.Amount, unit: a.Amount) -> d.Per:
    unit = plain_count(unit) if isinstance(amount, (a.Kinds, a.ColorsSpent)) else unit
    return d.Per(_divided(amount, fixed_number(unit), "down"))


@builder
def per_object(ref: a.Ref) -> d.Per:
    match ref:
        case a.Selection(qualities, int(unit)):
            members = a.Selection(qualities)
            return d.Per(per_amount(a.Count(members), unit).amount, members if unit == 1 else None)
        case a.Together(parts):
            return d.Per(a.Sum(tuple(per_object(part).amount for part in parts)))
    return d.Per(a.Count(_countable(ref)), _countable(ref), each=True)


@builder
def than(other: a.Amount | a.Ref, word: str) -> a.Amount:
    if isinstance(other, a.Ref):
        require("player" in sorts_of(other))
        return a.Than("more" if "多" in word else "fewer", _EVERYONE if other == EACH_OTHER_PLAYER else other)
    return (a.MoreThan if "多" in word else a.LessThan)(other)


@builder
def not_even(count: a.Amount) -> a.Amount:
    require(count == 1)
    return count


@builder
def allotted() -> a.Amount:
    return d.Allotted()


@builder
def symbols_in(of: a.Ref, color: a.Color) -> a.Amount:
    return a.Symbols(color.name, of)


@builder
def colors_spent(spent: a.Amount) -> a.Amount:
    if not isinstance(spent, a.Spent) or spent.mana != a.AnyMana(d.UNCOUNTED):
        raise Mismatch
    return a.ColorsSpent(spent.on)


@builder
def per_extra_target() -> d.Per:
    return d.Per(a.ExtraTargets())


@builder
def per_kick(of: a.Ref) -> d.Per:
    return d.Per(a.TimesKicked(of))


@builder
def greatest_one(among: a.Ref, name: terms.ValueName) -> a.Amount:
    return a.Extreme("greatest", name, _countable(among))


@builder
def so_many_kinds(number: a.Amount) -> a.Amount:
    return d.OfKinds(number)


def plain_count(count: Any) -> Any:
    """4種類以上 as the bound on a number that it is."""
    if isinstance(count, d.OfKinds):
        return count.count
    return count.map(plain_count) if isinstance(count, a.Node) else count


def fixed_number(amount: a.Amount) -> int:
    if not isinstance(amount, int):
        raise Mismatch
    return amount


@builder
def per_symbol(of: a.Ref, color: a.Color) -> d.Per:
    return d.Per(symbols_in(of, color))


@builder
def at_most_as(other: a.Ref) -> a.AtMost:
    require("object" in sorts_of(other) and not isinstance(other, a.Selection))
    return a.AtMost(d.SameValue(other))


@builder
def less_than_it(other: a.Ref) -> a.Amount:
    return a.LessThan(at_most_as(other).amount)


def as_value(name: terms.ValueName, bound: Any) -> Any:
    """マナ総量がその呪文以下 is no more than that spell's mana value."""
    other = getattr(bound, "amount", None)
    return bound.replace(amount=a.Value(name, other.of)) if isinstance(other, d.SameValue) else bound


@builder
def totalled(count: a.Amount) -> a.Amount:
    return d.Totalled(count) if isinstance(count, a.AtLeast) else count


@builder
def in_total(amount: a.Amount) -> a.Amount:
    """A count over several zones or objects is their total anyway."""
    require(isinstance(amount, (a.Count, a.CountersOn)))
    return amount


@builder
def extreme_of(among: a.Ref, name: terms.ValueName, word: str) -> a.Amount:
    return extreme_value(among, name, word)


@builder
def at_most_half(amount: a.Amount) -> a.Amount:
    """No rounding is said, and none is needed: a whole number is compared with it."""
    return a.AtMost(a.Half(amount, "down"))


@builder
def less_than_half(amount: a.Amount) -> a.Amount:
    return a.LessThan(a.Half(amount, "up"))


@builder
def per_color(among: a.Ref) -> d.Per:
    return d.Per(kinds_among(among, "color"))


@builder
def per_value(among: a.Ref, name: terms.ValueName, unit: a.Amount = 1) -> d.Per:
    return per_amount(kinds_among(among, name), unit)


@builder
def when_cast(amount: a.Amount) -> a.Amount:
    if not isinstance(amount, (a.Count, a.Extreme)):
        raise Mismatch
    return a.WhenCast(_at_that_time(amount))


def _at_that_time(node: Any) -> Any:
    """The past tense of コントロールしていた and 戦場に出ていた says no more than 唱える際に does."""
    match node:
        case a.Such(a.Controls(player, a.Itself(), True)):
            return a.ControlledBy(player)
        case a.Such(a.Happened(a.Enter(None, actor=a.Itself(), manner=()), None)):
            return a.InZone(a.Zone("battlefield"))
    return node.map(_at_that_time)


@builder
def counter_kinds(held: a.CountersOn) -> a.Amount:
    require(held.name is None)
    return kinds_among(held.on, "counter")


@builder
def per_counter_kind(held: a.CountersOn, unit: a.Amount = 1) -> d.Per:
    require(unit == 1)
    return d.Per(counter_kinds(held))


@builder
def per_value_of(characteristic: terms.Characteristic, unit: a.Amount | None) -> d.Per:
    require(plain_count(unit) in (None, 1) and characteristic in ("color", "card_type", "permanent_type"))
    values = a.EachValue(characteristic)
    return d.Per(a.Count(values), values, each=True)


def _divided(amount: a.Amount, divisor: int, rounding: Literal["up", "down"]) -> a.Amount:
    require(divisor > 0)
    return (
        amount if divisor == 1 else a.Half(amount, rounding) if divisor == 2 else a.Quotient(amount, divisor, rounding)
    )


@builder
def fraction(amount: a.Amount, rounding: str, divisor: a.Amount) -> a.Amount:
    return _divided(amount, fixed_number(divisor), "up" if "上げ" in rounding else "down")


@builder
def range_of_three(low: a.Amount, middle: a.Amount, high: a.Amount) -> a.Amount:
    return count_range(low, count_range(middle, high))


@builder
def that_plus(more: a.Amount) -> a.Amount:
    return plus(a.ThatMuch(), more)


@builder
def off_by(margin: a.Amount, word: str) -> a.Amount:
    return that_plus(margin) if "多" in word else a.Difference(a.ThatMuch(), margin)


@builder
def evenly(amount: a.Amount) -> a.Amount:
    return d.Evenly(amount)


@builder
def largest_group(things: a.Selection) -> a.Amount:
    shared = [quality for quality in things.qualities if isinstance(quality, a.Shares) and quality.other is None]
    require(len(shared) == 1 and things.count is None)
    return a.LargestGroup(shared[0].characteristic, a.Selection(tuple(q for q in things.qualities if q not in shared)))


@builder
def value_of_each(name: terms.ValueName) -> a.Amount:
    return value_of(d.Anaphor("itself"), name)


@builder
def per_shortfall(things: object, least: a.Amount, unit: a.Amount) -> d.Per:
    if not isinstance(things, a.Ref) or unit != 1:
        raise Mismatch
    return d.Per(a.Difference(least, count_of(things)))


@builder
def per_outcome(action: str) -> d.Per:
    return d.Per(a.Outcome(action))
