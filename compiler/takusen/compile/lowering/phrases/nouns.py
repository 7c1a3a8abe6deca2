"""Noun phrases: nouns.lark."""

from takusen import abilities as a
from takusen.abilities import terms
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, builder, require
from takusen.compile.lowering.phrases.amounts import counted, halved, plain_count, value_of
from takusen.compile.lowering.phrases.descriptions import NOUNS, STATUSES, Qualities, any_of
from takusen.compile.sorts import names_ability, names_player, parts_of, sorts_of

_SINGLE = {a.ControlledBy, a.OwnedBy, a.InZone, a.Size}
_YOURS_ANYWAY = (a.Category("opponent"), a.Category("teammate"))
ONES_OWN = ((d.Whose(a.You()),), (d.Whose(d.Anaphor("oneself")),))
_OF_OBJECTS = (a.InZone, a.Color, a.Size, a.ControlledBy, a.Type, a.Ordinal)
_NAMING = (*NOUNS, a.Supertype, a.AnyOf, a.State, a.Not, a.Color, a.Ordinal, a.Such, a.OfKeyword)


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
    if isinstance(qualities[0], d.Partitive):
        require(head.count is not None)
        qualities = qualities[1:]
    if qualities in ONES_OWN:
        # あなたの対戦相手 and あなたの2枚目のカード say no more than the nouns do; あなたの統率者 is one that you own.
        if any(quality in _YOURS_ANYWAY or isinstance(quality, a.Ordinal) for quality in head.qualities):
            # In あなたのライフが30点以上で、対戦相手の… it is the life total that is yours.
            require(not any(isinstance(quality, a.HasValue) for quality in head.qualities))
            return head
        require(a.Category("card") not in head.qualities)
        holder = a.OwnedBy if a.Category("commander") in head.qualities else a.ControlledBy
        qualities = (holder(qualities[0].player),)
    if isinstance(qualities[0], a.OfChoice) and qualities[0].characteristic == "object":
        # With no count, あなたが選んだクリーチャー points back to an earlier choice.
        require(head.count not in (None, a.All()))
    require(names_player(head.qualities) or not isinstance(qualities[0], a.DidSo))
    # エンチャントしているクリーチャー is one thing already, so what stands before it is said of a later noun.
    enchanting = any(isinstance(q, a.State) and d.ATTACHING.get(q.name) == "enchanted" for q in head.qualities)
    require(not enchanting or isinstance(qualities[0], a.ControlledBy))
    # In 鳥か猫の能力 the nouns are what has the ability.
    options = getattr(qualities[0], "options", ())
    require(not (names_ability(head.qualities) and any(isinstance(one, (a.Type, a.Subtype)) for one in options)))
    require(not {type(quality) for quality in qualities} & {type(quality) for quality in head.qualities} & _SINGLE)
    if names_player(head.qualities):
        require(not any(isinstance(quality, _OF_OBJECTS) for quality in qualities))
        require(STATUSES.isdisjoint(qualities))
    if isinstance(qualities[0], a.Total) and head.count is None:
        head = head.replace(count=a.AtLeast(1))  # The total is that of a group.
    return _with_first_option(qualities, head) or a.Selection(qualities + head.qualities, head.count)


def _with_first_option(qualities: Qualities, head: a.Selection) -> a.Selection | None:
    """Nobody controls a card in a graveyard, so あなたがコントロールしているAや墓地にあるB says so of A alone."""
    if not isinstance(qualities[0], a.ControlledBy):
        return None
    choice = next((quality for quality in head.qualities if isinstance(quality, a.AnyOf)), None)
    if choice is None or not any(zone.name == "graveyard" for zone in choice.options[-1].find_all(a.Zone)):
        return None
    others = tuple(quality for quality in head.qualities if isinstance(quality, a.Other))
    first, *options = choice.options
    own = a.AllOf((*qualities, *others, *parts_of(first)))
    rest = (quality for quality in head.qualities if quality is not choice and quality not in others)
    return head.replace(qualities=(a.AnyOf((own, *options)), *rest))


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
        case a.Selection((a.State(how), *nouns), None) if how in d.ATTACHING:
            require(len(nouns) == 1 and isinstance(nouns[0], NOUNS))
            return a.Attached(d.ATTACHING[how], nouns[0].name)  # type: ignore[attr-defined]
    return head


@builder
def that(head: a.Selection) -> a.Ref:
    if head.qualities == (a.Category("token"),) and head.count not in (None, 1, a.All()):
        return those(head)
    if (
        head.count is None
        and names_player(head.qualities)
        and any(isinstance(part, (a.Extremal, a.Most)) for part in head.walk())
    ):
        return head.replace(count=1)  # その最も多いライフを持つプレイヤー is the one who fits.
    require(head.qualities and (head.count in (None, a.All()) or isinstance(head.count, int)))
    require(all(isinstance(quality, _NAMING) for quality in head.qualities))
    if head.count == a.All() or (isinstance(head.count, int) and head.count > 1):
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


def an_object(ref: a.Ref) -> a.Ref:
    require("object" in sorts_of(ref))
    return ref


@builder
def controller_of(of: a.Ref) -> a.Ref:
    return a.ControllerOf(an_object(of))


@builder
def owner_of(of: a.Ref) -> a.Ref:
    return a.OwnerOf(an_object(of))


@builder
def its_controller() -> a.Ref:
    return a.ControllerOf(a.Itself())


@builder
def its_owner() -> a.Ref:
    return a.OwnerOf(a.Itself())


@builder
def abilities_of(of: a.Ref, head: a.Selection) -> a.Ref:
    require(names_ability(head.qualities) and "player" not in sorts_of(of))
    require(not isinstance(of, a.Selection) or of.qualities)  # すべての能力 is all abilities.
    return a.Selection((a.AbilityOf(an_object(of)), *head.qualities), head.count)


@builder
def characteristic(name: terms.Characteristic, count: a.Amount | None) -> d.Characteristic:
    return d.Characteristic(name, (), plain_count(count))


@builder
def characteristic_among(qualities: Qualities, head: d.Characteristic) -> d.Characteristic:
    require(all(isinstance(quality, (*NOUNS, a.Not, a.AnyOf, a.Supertype)) for quality in qualities))
    return head._replace(among=qualities + head.among)


@builder
def the_targeted(head: a.Selection | None = None) -> a.Ref:
    require(head is None or head.count in (None, a.All()))
    return d.Anaphor("targeted", head.qualities if head else ())


@builder
def keyword_ability(entry: d.KeywordEntry, count: a.Amount | None) -> a.Selection:
    return named_ability(entry.name, count)


@builder
def named_ability(name: str, count: a.Amount | None) -> a.Selection:
    return a.Selection((a.OfKeyword(name), a.Category("ability")), count)


@builder
def measured_kinds(number: a.Amount, head: d.Characteristic) -> d.Characteristic:
    require(head.number is None)
    return head._replace(number=plain_count(number))


@builder
def opponent_of(player: a.Ref, count: a.Amount | None) -> a.Ref:
    require("player" in sorts_of(player) and not isinstance(player, a.You))
    return a.Selection((a.Category("opponent"), a.OpponentOf(player)), count)


@builder
def rest_of(group: a.Ref) -> a.Ref:
    require(isinstance(group, d.Anaphor) or (isinstance(group, a.Selection) and a.Category("card") in group.qualities))
    return d.Anaphor("rest")


@builder
def this_in(zone: a.Zone, ref: a.Ref) -> a.Ref:
    require(isinstance(ref, (a.This, d.OwnName)))
    return d.Lying(ref, zone)


@builder
def this_noun_in(zone: a.Zone, nouns: Qualities) -> a.Ref:
    return this_in(zone, this_noun(nouns))


@builder
def some_of(head: a.Selection, count: a.Amount) -> a.Ref:
    require(head.count is None and names_player(head.qualities))
    return head.replace(count=count)


@builder
def some_of_those(head: a.Selection, count: a.Amount) -> a.Ref:
    require(head.count is None)
    return those(head.replace(count=count))


@builder
def colored_noun(color: a.Quality, nouns: Qualities) -> a.Selection:
    return modified((color,), selection(nouns))


@builder
def both(pair: a.Ref) -> a.Ref:
    require(isinstance(pair, a.Together) and len(pair.parts) == 2)
    return pair


def _is_choice(ref: a.Ref) -> bool:
    return isinstance(ref, a.Selection) and ref.count is None and any(isinstance(q, a.AnyOf) for q in ref.qualities)


@builder
def either_one(choice: a.Ref) -> a.Ref:
    require(_is_choice(choice))
    return choice


@builder
def listed_then_counted(choice: a.Ref, count: a.Amount) -> a.Selection:
    if not isinstance(choice, a.Selection) or not _is_choice(choice):
        raise Mismatch
    return choice.replace(count=bare_count(count).count)


@builder
def face_of(what: a.Ref) -> a.Ref:
    """To look at a face-down object is to look at its face (CR 708.5)."""
    return an_object(what)


@builder
def half_of(whole: a.Ref, rounding: str) -> a.Ref:
    """As many of them as half their number."""
    match whole:
        case a.Selection(qualities, None) if qualities:
            return a.Selection(qualities, halved(a.Count(whole), rounding))
        case a.Zone("library", position=None):
            top = a.InZone(whole.replace(position="top"))
            return a.Selection((top, a.Category("card")), halved(a.Count(whole), rounding))
    raise Mismatch


@builder
def name_of_sort(nouns: Qualities, name: terms.Characteristic, count: a.Amount | None) -> d.Characteristic:
    require(name == "name")
    return characteristic_among(nouns, characteristic(name, count))


@builder
def single_one(head: a.Selection) -> a.Selection:
    require(head.count is None)
    return head.replace(count=a.Exactly(1))


@builder
def each_opponent_of(player: a.Ref) -> a.Ref:
    require(player != d.Anaphor("rest"))
    return opponent_of(player, a.All())


@builder
def named_card() -> a.Selection:
    """Before 2017 a card was "named", where today its name is chosen."""
    return a.Selection((a.Chosen("name"), a.Category("card")))


@builder
def value_of_either(first: Qualities, second: Qualities, name: terms.ValueName) -> a.Amount:
    return value_of(d.Anaphor("that", (any_of([first, second]),)), name)


@builder
def one_of_two(pair: a.Ref) -> a.Ref:
    require(isinstance(pair, d.Anaphor) and pair.word in ("they", "those"))
    return counted(pair, 1)  # type: ignore[no-any-return]


@builder
def one_of_them(count: a.Amount) -> a.Ref:
    """その2枚 is "those two", and no choice among them."""
    require(count == 1)
    return one_of_two(d.Anaphor("they"))
