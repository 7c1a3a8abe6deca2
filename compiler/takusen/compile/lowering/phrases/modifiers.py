"""What stands in front of a noun, other than a clause: nouns.lark."""

from takusen import abilities as a
from takusen.abilities import terms
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, builder, require
from takusen.compile.lowering.phrases.amounts import as_value, plain_count
from takusen.compile.lowering.phrases.descriptions import Qualities, any_of, negated
from takusen.compile.lowering.phrases.nouns import ONES_OWN, an_object
from takusen.compile.sorts import parts_of, sorts_of


@builder
def state_word(name: terms.StateName) -> Qualities:
    return (a.State(name),)


@builder
def noun_modifier(noun: a.Quality) -> Qualities:
    require(isinstance(noun, (a.Supertype, a.Subtype, a.Type, a.State)))
    return (noun,)


@builder
def either_noun(left: a.Quality, joiner: str, right: a.Quality) -> Qualities:
    # In 装備品か伝説のアーティファクト only the artifact is legendary.
    require(not (isinstance(left, a.Subtype) and isinstance(right, a.Supertype)))
    # In アーティファクトと伝説のクリーチャー there are two groups.
    require(joiner != "と" or type(left) is type(right))
    return (a.AnyOf(noun_modifier(left) + noun_modifier(right)),)


@builder
def another() -> Qualities:
    return (a.Other(d.Anaphor("other")),)


@builder
def other_than(ref: a.Ref) -> Qualities:
    if isinstance(ref, a.Selection) and ref.count is None:
        # In 対戦相手が…初めて引くカード以外のカードを引く the subject is the main verb's.
        require(not any(isinstance(draw.actor, a.Selection) for draw in ref.find_all(a.Draw)))
        return negated(ref.qualities)
    require("any" in sorts_of(ref))
    return (a.Other(ref),)


@builder
def among_those(ref: a.Ref) -> Qualities:
    if isinstance(ref, a.Selection) and ref.count is None:
        return (d.Partitive(), *ref.qualities)
    require("any" in sorts_of(ref))
    return (a.Among(d.Anaphor("they") if ref == d.Anaphor("it") else ref),)


@builder
def of_zone(zone: a.Zone) -> Qualities:
    return (a.InZone(zone),)


@builder
def of_player(player: a.Ref) -> Qualities:
    require(player in (a.You(), d.Anaphor("oneself")))
    return (d.Whose(player),)


@builder
def with_value(name: terms.ValueName, amount: a.Amount) -> Qualities:
    return (a.HasValue(name, as_value(name, amount)),)


@builder
def with_values(left: terms.ValueName, joiner: str, right: terms.ValueName, amount: a.Amount) -> Qualities:
    both = (a.HasValue(left, amount), a.HasValue("base_toughness" if left == "base_power" else right, amount))
    return both if joiner == "と" else (a.AnyOf(both),)


@builder
def of_size(size: d.Description) -> Qualities:
    return size.qualities


@builder
def nth(number: a.Amount = 1) -> Qualities:
    if not isinstance(number, int):
        raise Mismatch
    return (a.Ordinal(number),)


@builder
def in_turn(qualities: Qualities) -> Qualities:
    """各ターン内の belongs to the ordinal, which the compiler finds among the same noun's qualities."""
    return in_period(a.Period("turn"), qualities)


@builder
def in_period(period: a.Period, qualities: Qualities) -> Qualities:
    return (d.InPeriod(period), *(() if qualities in ONES_OWN else qualities))


@builder
def the_next() -> Qualities:
    return (a.Next(),)


@builder
def both_colors(left: a.Quality, right: a.Quality) -> a.Quality:
    return a.AllOf(describing(left).qualities + describing(right).qualities)


@builder
def joined_adjectives(left: a.Quality, joiner: str, right: a.Quality) -> a.Quality:
    require(not isinstance(left, a.Size) and not isinstance(right, a.Size))
    both = joiner in ("と", "かつ") or (joiner == "、" and isinstance(right, a.AllOf))
    if both and not any(left.find_all(a.Named)):
        return both_colors(left, right)
    return any_of([(left,), (right,)])


@builder
def describing(quality: a.Quality) -> d.Description:
    return d.Description(parts_of(quality))


@builder
def adjective_modifier(quality: a.Quality) -> Qualities:
    return describing(quality).qualities


@builder
def sharing(other: a.Ref, characteristic: terms.Characteristic) -> a.Quality:
    # In ライブラリーから公開したカードと同じ名前のカードを探す the library is where the search is.
    sources = (getattr(action, "source", None) for action in other.find_all(a.Action))
    require(not any(isinstance(source, a.Zone) and source.name == "library" for source in sources))
    return a.Shares(characteristic, an_object(other))


@builder
def differing(other: a.Ref, characteristic: terms.Characteristic) -> a.Quality:
    return a.Not(sharing(other, characteristic))


@builder
def sharing_together(characteristic: terms.Characteristic, count: a.Amount | None) -> a.Quality:
    require(plain_count(count) in (None, 1))
    return a.Shares(characteristic)


@builder
def of_their_choice(player: a.Ref, characteristic: terms.Characteristic, count: a.Amount | None) -> a.Quality:
    require("player" in sorts_of(player) and plain_count(count) in (None, 1))
    return a.OfChoice(characteristic, player)


@builder
def their_one_choice(player: a.Ref, count: a.Amount, characteristic: terms.Characteristic) -> a.Quality:
    return of_their_choice(player, characteristic, count)


def _which(word: str) -> terms.Superlative:
    return "greatest" if any(sign in word for sign in "大高多") else "least"


@builder
def most_value(name: terms.ValueName, word: str) -> Qualities:
    return (a.Extremal(_which(word), name),)


@builder
def most_among(among: a.Ref, name: terms.ValueName, word: str) -> Qualities:
    require("any" in sorts_of(among))
    return (a.Extremal(_which(word), name, None if among == d.Anaphor("they") else among),)


@builder
def greatest(word: str, name: terms.ValueName) -> d.Thing:
    return d.Thing("valued", most_value(name, word)[0])


@builder
def greatest_among(among: a.Ref, word: str, name: terms.ValueName) -> d.Thing:
    return d.Thing("valued", most_among(among, name, word)[0])


@builder
def equal_value(amount: a.Amount, name: terms.ValueName) -> d.Thing:
    return d.Thing("valued", a.HasValue(name, amount))


@builder
def compared_value(other: a.Amount | a.Ref, word: str, name: terms.ValueName) -> d.Thing:
    amount = a.Value(name, an_object(other)) if isinstance(other, a.Ref) else other
    return equal_value((a.MoreThan if _which(word) == "greatest" else a.LessThan)(amount), name)


@builder
def did_so_words(words: str) -> Qualities:
    return (a.DidSo("な" not in words),)


@builder
def value_against(other: a.Amount | a.Ref, name: terms.ValueName, word: str) -> Qualities:
    return (compared_value(other, word, name).value,)


@builder
def not_color(color: a.Quality) -> Qualities:
    return (a.Not(color),)


@builder
def picked_by(player: a.Ref) -> Qualities:
    require("player" in sorts_of(player))
    return (a.OfChoice("object", player),)


@builder
def of_its_color(other: a.Ref) -> a.Quality:
    require(not isinstance(other, a.Selection) or any(isinstance(quality, a.Such) for quality in other.qualities))
    return sharing(other, "color")


@builder
def nth_or_later(number: a.Amount) -> Qualities:
    return (nth(number)[0].replace(or_later=True),)


@builder
def of_value(value: d.Thing) -> Qualities:
    """自身 would be taken for the noun that follows."""
    require(d.Anaphor("itself") not in value.value.walk())
    return (value.value,)


@builder
def same_value(other: a.Ref, name: terms.ValueName) -> d.Thing:
    require(isinstance(other, d.Anaphor) and other.word == "that" and name == "mana_value")
    return equal_value(a.Value(name, other), name)


@builder
def tied_for_most(name: terms.ValueName) -> d.Thing:
    """All that tie are the greatest."""
    return greatest("最大の", name)


@builder
def crafted_with(what: a.Ref) -> Qualities:
    """The cards that its own craft ability exiled (CR 702.167c)."""
    require(isinstance(what, (a.This, d.OwnName)))
    return (a.Such(a.Happened(a.Exile(a.Itself(), actor=what))),)


@builder
def so_many_colors(number: a.Amount) -> a.Quality:
    return a.Such(a.Compare(a.Kinds("color", a.Itself()), a.Exactly(number)))


@builder
def of_chosen_parity(name: terms.ValueName) -> d.Thing:
    return equal_value(a.Parity("chosen"), name)


@builder
def under_control_of(player: a.Ref) -> Qualities:
    require("player" in sorts_of(player))
    return (a.ControlledBy(player),)


@builder
def not_named_as(nouns: Qualities) -> Qualities:
    return negated(nouns)


@builder
def in_sum_of(name: terms.ValueName, amount: a.Amount) -> Qualities:
    return (a.Total(name, amount),)


@builder
def alike_in(other: a.Ref, characteristic: terms.Characteristic) -> Qualities:
    return (sharing(other, characteristic),)


@builder
def on_your_team() -> Qualities:
    return (a.Among(a.Role("your_team")),)


@builder
def both_chosen(one: terms.Characteristic, other: terms.Characteristic) -> a.Quality:
    return a.AllOf((a.Chosen(one), a.Chosen(other)))
