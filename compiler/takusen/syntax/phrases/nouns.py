"""Noun phrases: nouns.lark."""

from takusen import abilities as a
from takusen.syntax import drafts as d
from takusen.syntax.builders import Mismatch, builder, require
from takusen.syntax.phrases.amounts import plain_count
from takusen.syntax.sorts import names_ability, names_player, sorts_of

Qualities = tuple[a.Quality, ...]
NOUNS = (a.Category, a.Type, a.Subtype)
ATTACHING = {"enchanting": "enchanted", "equipping": "equipped", "fortifying": "fortified"}
_POSITIONS = {"一番上": "top", "上": "top", "一番下": "bottom", "下": "bottom", "一番上か一番下": "top_or_bottom"}
_SINGLE = {a.ControlledBy, a.OwnedBy, a.InZone, a.Size}
_ONES_OWN = ((d.Whose(a.You()),), (d.Whose(d.Anaphor("oneself")),))
_NAMING = (*NOUNS, a.Supertype, a.AnyOf, a.State, a.Not, a.Color, a.Ordinal, a.Such, a.OfKeyword)
_PRIVATE_ZONES = ("graveyard", "hand", "library", "mana_pool")


def qualities_of(value: object) -> Qualities:
    """What a phrase says of something else, as before である."""
    match value:
        case d.Description(qualities) | a.Selection(qualities, None | 1):
            return qualities
        case a.This() | d.OwnName() | d.Anaphor("it") | a.Attached():
            return (d.Identity(value),)
        case a.Together(parts) | a.OneOf(parts) if any(getattr(part, "count", None) for part in parts):
            raise Mismatch
        case a.Together(parts):
            return tuple(quality for part in parts for quality in qualities_of(part))
        case a.OneOf(options):
            return (any_of([qualities_of(option) for option in options]),)
    raise Mismatch


def as_one(qualities: Qualities) -> a.Quality:
    return qualities[0] if len(qualities) == 1 else a.AllOf(qualities)


def any_of(options: list[Qualities]) -> a.AnyOf:
    flat = [as_one(option) for option in options]
    return a.AnyOf(tuple(part for one in flat for part in (one.options if isinstance(one, a.AnyOf) else (one,))))


def negated(qualities: Qualities) -> Qualities:
    """Neither of two is not the one and not the other."""
    match qualities:
        case (a.AnyOf(options),):
            return tuple(part for option in options for part in negated((option,)))
        case (d.Identity(other),):
            return (a.Other(other),)
        case (a.Not(quality),):
            return (quality,)
    return (a.Not(as_one(qualities)),)


@builder
def selection(nouns: Qualities) -> a.Selection:
    require(len(nouns) == 1 or not any(names_player((noun,)) for noun in nouns))
    return a.Selection(nouns)


@builder
def counted_noun(nouns: Qualities, count: a.Amount) -> a.Selection:
    return a.Selection(selection(nouns).qualities, count)


@builder
def bare_count(count: a.Amount) -> a.Selection:
    require(plain_count(count) == count)
    return a.Selection((), count)


@builder
def modified(qualities: Qualities, head: a.Selection) -> a.Selection:
    if qualities in _ONES_OWN:
        # あなたの対戦相手 and あなたの2枚目のカード say no more than the nouns do; あなたの統率者 is one that you own.
        if any(quality == a.Category("opponent") or isinstance(quality, a.Ordinal) for quality in head.qualities):
            return head
        require(a.Category("card") not in head.qualities)
        holder = a.OwnedBy if a.Category("commander") in head.qualities else a.ControlledBy
        qualities = (holder(qualities[0].player),)  # type: ignore[attr-defined]
    if isinstance(qualities[0], a.OfChoice) and qualities[0].characteristic == "object":
        # With no count, あなたが選んだクリーチャー points back to an earlier choice.
        require(head.count not in (None, a.All()))
    require(names_player(head.qualities) or not isinstance(qualities[0], a.DidSo))
    require(not {type(quality) for quality in qualities} & {type(quality) for quality in head.qualities} & _SINGLE)
    if names_player(head.qualities):
        require(not any(isinstance(q, (a.InZone, a.Color, a.Size, a.ControlledBy, a.Type)) for q in qualities))
    return a.Selection(qualities + head.qualities, head.count)


@builder
def every_one(head: a.Selection) -> a.Selection:
    require(head.count is None)
    return a.Selection(head.qualities, a.All())


@builder
def any_one(head: a.Selection) -> a.Selection:
    require(head.count in (None, 1))
    return a.Selection(head.qualities, 1)


@builder
def settled(head: a.Selection) -> a.Ref:
    match head:
        case a.Selection((a.State(how), *nouns), None) if how in ATTACHING:
            require(len(nouns) == 1 and isinstance(nouns[0], NOUNS))
            return a.Attached(ATTACHING[how], nouns[0].name)  # type: ignore[attr-defined]
    return head


@builder
def that(head: a.Selection) -> a.Ref:
    require(head.qualities and (head.count in (None, a.All()) or isinstance(head.count, int)))
    require(all(isinstance(quality, _NAMING) for quality in head.qualities))
    if isinstance(head.count, int) and head.count > 1:
        return d.Anaphor("those", head.qualities)
    attached = settled(head)
    return attached if isinstance(attached, a.Attached) else d.Anaphor("that", head.qualities)


@builder
def those(head: a.Selection) -> a.Ref:
    if head.count in (None, a.All()):
        return d.Anaphor("those", head.qualities)
    return a.Selection((a.Among(d.Anaphor("those", head.qualities)),), head.count)


@builder
def remaining(head: a.Selection) -> a.Ref:
    require(all(isinstance(quality, (a.Category, a.Such)) for quality in head.qualities))
    return d.Anaphor("rest")


@builder
def former_or_latter(word: str, head: a.Selection) -> a.Ref:
    require(head.count is None and len(head.qualities) == 1)
    return d.Anaphor("former" if "前" in word else "latter", head.qualities)


@builder
def this_noun(nouns: Qualities) -> a.Ref:
    require(not names_player(nouns))
    return a.ThisAbility() if names_ability(nouns) else a.This()


def _object(ref: a.Ref) -> a.Ref:
    require("object" in sorts_of(ref))
    return ref


@builder
def controller_of(of: a.Ref) -> a.Ref:
    return a.ControllerOf(_object(of))


@builder
def owner_of(of: a.Ref) -> a.Ref:
    return a.OwnerOf(_object(of))


@builder
def its_controller() -> a.Ref:
    return a.ControllerOf(a.Itself())


@builder
def its_owner() -> a.Ref:
    return a.OwnerOf(a.Itself())


@builder
def abilities_of(of: a.Ref, head: a.Selection) -> a.Ref:
    require(names_ability(head.qualities) and "player" not in sorts_of(of))
    return a.Selection((a.AbilityOf(_object(of)), *head.qualities), head.count)


@builder
def state_word(name: str) -> Qualities:
    return (a.State(name),)


@builder
def noun_modifier(noun: a.Quality) -> Qualities:
    require(isinstance(noun, (a.Supertype, a.Subtype, a.Type, a.State)))
    return (noun,)


@builder
def either_noun(left: a.Quality, joiner: str, right: a.Quality) -> Qualities:
    return (a.AnyOf(noun_modifier(left) + noun_modifier(right)),)


@builder
def another() -> Qualities:
    return (a.Other(d.Anaphor("other")),)


@builder
def other_than(ref: a.Ref) -> Qualities:
    if isinstance(ref, a.Selection) and ref.count is None:
        return negated(ref.qualities)
    require("any" in sorts_of(ref))
    return (a.Other(ref),)


@builder
def among_those(ref: a.Ref) -> Qualities:
    if isinstance(ref, a.Selection) and ref.count is None:
        return ref.qualities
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
def with_value(name: str, amount: a.Amount) -> Qualities:
    return (a.HasValue(name, amount),)


@builder
def with_values(left: str, joiner: str, right: str, amount: a.Amount) -> Qualities:
    both = (a.HasValue(left, amount), a.HasValue(right, amount))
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
    return (d.InPeriod(a.Period("turn")), *(() if qualities in _ONES_OWN else qualities))


@builder
def the_next() -> Qualities:
    return (a.Next(),)


@builder
def both_colors(left: a.Quality, right: a.Quality) -> a.Quality:
    return a.AllOf((left, *(right.qualities if isinstance(right, a.AllOf) else (right,))))


@builder
def joined_adjectives(left: a.Quality, joiner: str, right: a.Quality) -> a.Quality:
    require(not isinstance(left, a.Size) and not isinstance(right, a.Size))
    if joiner in ("と", "かつ") or (joiner == "、" and isinstance(right, a.AllOf)):
        return both_colors(left, right)
    return any_of([(left,), (right,)])


@builder
def describing(quality: a.Quality) -> d.Description:
    return d.Description(quality.qualities if isinstance(quality, a.AllOf) else (quality,))


@builder
def adjective_modifier(quality: a.Quality) -> Qualities:
    return describing(quality).qualities


@builder
def sharing(other: a.Ref, characteristic: str) -> a.Quality:
    return a.Shares(characteristic, _object(other))


@builder
def sharing_together(characteristic: str) -> a.Quality:
    return a.Shares(characteristic)


@builder
def of_their_choice(player: a.Ref, characteristic: str, count: a.Amount | None) -> a.Quality:
    require("player" in sorts_of(player) and plain_count(count) in (None, 1))
    return a.OfChoice(characteristic, player)


@builder
def characteristic(name: str, count: a.Amount | None) -> d.Characteristic:
    return d.Characteristic(name, (), plain_count(count))


@builder
def characteristic_among(qualities: Qualities, head: d.Characteristic) -> d.Characteristic:
    require(all(isinstance(quality, (*NOUNS, a.Not, a.AnyOf, a.Supertype)) for quality in qualities))
    return head._replace(among=qualities + head.among)


@builder
def bare_zone(name: str) -> a.Zone:
    return a.Zone(name)


@builder
def owned_zone(owner: a.Ref, name: str) -> a.Zone:
    require(name in _PRIVATE_ZONES and ("player" in sorts_of(owner) or owner == d.Anaphor("it")))
    return a.Zone(name, d.Anaphor("that", (a.Category("player"),)) if owner == d.Anaphor("it") else owner)


@builder
def all_zones(name: str) -> a.Zone:
    return owned_zone(a.Selection((a.Category("player"),), a.All()), name)


@builder
def single_zone(name: str) -> a.Zone:
    return a.Zone(name, single=True)


@builder
def position(zone: a.Zone, word: str) -> a.Zone:
    require(zone.name in ("library", "graveyard") and zone.position is None)
    return zone.replace(position=_POSITIONS[word])


@builder
def bare_position(word: str) -> a.Zone:
    require(len(word) > 1)
    return position(a.Zone("library"), word)


@builder
def deep(zone: a.Zone, depth: a.Amount) -> a.Zone:
    return position(zone, "上").replace(depth=depth)


@builder
def the_targeted(head: a.Selection) -> a.Ref:
    require(head.count in (None, a.All()))
    return d.Anaphor("targeted", head.qualities)


@builder
def keyword_ability(entry: d.KeywordEntry) -> a.Selection:
    return named_ability(entry.name)


@builder
def named_ability(name: str) -> a.Selection:
    return a.Selection((a.OfKeyword(name), a.Category("ability")))


def _which(word: str) -> str:
    return "greatest" if any(sign in word for sign in "大高多") else "least"


@builder
def most_value(name: str, word: str) -> Qualities:
    return (a.Extremal(_which(word), name),)


@builder
def most_among(among: a.Ref, name: str, word: str) -> Qualities:
    require("any" in sorts_of(among))
    return (a.Extremal(_which(word), name, among),)


@builder
def greatest(word: str, name: str) -> d.Thing:
    return d.Thing("valued", most_value(name, word)[0])


@builder
def greatest_among(among: a.Ref, word: str, name: str) -> d.Thing:
    return d.Thing("valued", most_among(among, name, word)[0])


@builder
def equal_value(amount: a.Amount, name: str) -> d.Thing:
    return d.Thing("valued", a.HasValue(name, amount))


@builder
def compared_value(other: a.Amount | a.Ref, word: str, name: str) -> d.Thing:
    amount = a.Value(name, _object(other)) if isinstance(other, a.Ref) else other
    return equal_value((a.MoreThan if _which(word) == "greatest" else a.LessThan)(amount), name)


@builder
def measured_kinds(number: a.Amount, head: d.Characteristic) -> d.Characteristic:
    require(head.number is None)
    return head._replace(number=plain_count(number))


@builder
def their_one_choice(player: a.Ref, count: a.Amount, characteristic: str) -> a.Quality:
    return of_their_choice(player, characteristic, count)


@builder
def elsewhere(zone: a.Zone) -> a.Zone:
    return zone.replace(excluded=True)


@builder
def that_zone(name: str) -> a.Zone:
    return owned_zone(d.Anaphor("it"), name)


@builder
def opponent_of(player: a.Ref, count: a.Amount | None) -> a.Ref:
    require("player" in sorts_of(player) and not isinstance(player, a.You))
    return a.Selection((a.Category("opponent"), a.OpponentOf(player)), count)


@builder
def rest_of(group: a.Ref) -> a.Ref:
    require(isinstance(group, d.Anaphor) or (isinstance(group, a.Selection) and a.Category("card") in group.qualities))
    return d.Anaphor("rest")


@builder
def did_so_words(words: str) -> Qualities:
    return (a.DidSo("な" not in words),)


@builder
def value_against(other: a.Amount | a.Ref, name: str, word: str) -> Qualities:
    return (compared_value(other, word, name).value,)


@builder
def not_color(color: a.Quality) -> Qualities:
    return (a.Not(color),)


@builder
def this_in(zone: a.Zone, ref: a.Ref) -> a.Ref:
    require(isinstance(ref, (a.This, d.OwnName)))
    return d.Lying(ref, zone)


@builder
def this_noun_in(zone: a.Zone, nouns: Qualities) -> a.Ref:
    return this_in(zone, this_noun(nouns))


@builder
def its_position(pronoun: a.Ref, word: str) -> a.Zone:
    """After ライブラリーを切り直し."""
    require(pronoun == d.Anaphor("it"))
    return bare_position(word)


@builder
def picked_by(player: a.Ref) -> Qualities:
    require("player" in sorts_of(player))
    return (a.OfChoice("object", player),)
