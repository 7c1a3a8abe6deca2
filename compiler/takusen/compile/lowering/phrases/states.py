"""The builders of verbs that say how things are or what they become: 持つ, ある, である, なる, 得る."""

from typing import Any, cast

from takusen import abilities as a
from takusen.abilities import terms
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, builder, require
from takusen.compile.lowering.phrases.amounts import EACH_OTHER_PLAYER, as_value, kinds_among, plain_count
from takusen.compile.lowering.phrases.comparisons import compared
from takusen.compile.lowering.phrases.descriptions import qualities_of
from takusen.compile.lowering.phrases.distribution import Manners
from takusen.compile.lowering.phrases.moods import changes_of
from takusen.compile.lowering.phrases.sizes import size_of
from takusen.compile.sorts import names_ability, sorts_of


@builder
def boosted(what: a.Ref, boost: a.Boost, manner: Manners) -> a.Effect:
    require(manner in ((), (a.Way("additional"),)))
    return a.Modify(what, (boost.replace(additional=bool(manner)),))


@builder
def gains(what: a.Ref, abilities: d.Abilities, manner: Manners) -> a.Effect:
    """さらに adds nothing here: abilities are always gained beside the others."""
    require(abilities.items and manner in ((), (a.Way("additional"),)))
    return a.Modify(what, (a.Gain(abilities.items, abilities.choice),))


@builder
def gains_from(what: a.Ref, abilities: a.Ref) -> a.Effect:
    return a.Modify(what, (a.GainFrom(abilities),))


@builder
def gains_quality(what: a.Ref, description: object) -> a.Effect:
    qualities = qualities_of(description)
    require(qualities and isinstance(qualities[-1], a.Every))
    return a.Modify(what, (a.Become(qualities[-1:], "types"), *(changes_of(qualities[:-1]) if qualities[1:] else ())))


@builder
def gain_control(of: d.Thing, actor: a.Ref | None) -> a.Effect:
    if actor is None:
        raise Mismatch
    return a.Modify(of.value, (a.Control(actor),))


@builder
def loses(what: a.Ref, abilities: d.Abilities | a.Selection | a.ThisAbility) -> a.Effect:
    if isinstance(abilities, a.ThisAbility):
        return a.Modify(what, (a.LoseThisAbility(),))
    if isinstance(abilities, a.Selection):
        require(abilities == a.Selection((a.Category("ability"),), a.All()))
        return a.Modify(what, (a.LoseAbilities(),))
    if abilities.choice:
        return a.Either(tuple(a.Modify(what, (a.LoseAbilities((one,)),)) for one in abilities.items))
    return a.Modify(what, (a.LoseAbilities(abilities.items or None),))


@builder
def switch(what: a.Ref) -> a.Effect:
    return a.Modify(what, (a.SwitchSize(),))


def _become(what: a.Ref, qualities: tuple[a.Quality, ...], manner: Manners) -> a.Modify:
    match changes_of(qualities), manner:
        case changes, ():
            return a.Modify(what, changes)
        case (a.Become() as change,), (d.Keeping(kept),):
            return a.Modify(what, (change.replace(keeping=kept),))
        case (a.BecomeCopy() as change,), (a.Except(exceptions),):
            return a.Modify(what, (change.replace(exceptions=exceptions),))
    raise Mismatch


@builder
def becomes(what: a.Ref, description: object, manner: Manners) -> a.Effect:
    match qualities_of(description):
        case (a.State(name),):
            return a.BecomeState(name, actor=what, manner=manner)
        case qualities:
            return _become(what, qualities, manner)


@builder
def be(subject: Any, complement: Any, manner: Manners) -> a.Node:
    if subject == d.Characteristic("name"):
        subject = d.Thing("characteristic_of", d.Unsaid("object", subject=True), "name")
    if isinstance(subject, d.Thing) and subject.sort == "characteristic_of":
        # それの色が赤である says that it is red.
        values = qualities_of(complement)
        require(all(isinstance(value, a.Color if subject.detail == "color" else a.Named) for value in values))
        subject = subject.value
    if isinstance(subject, int | a.Quantity):
        require(not manner and isinstance(complement, int | a.Quantity))
        if isinstance(subject, a.Value):
            return a.Compare(subject, as_value(subject.name, complement))
        return a.Compare(subject, plain_count(complement) if isinstance(subject, a.Kinds) else complement)
    if isinstance(subject, a.Selection | a.Zone) and isinstance(complement, int | a.Quantity):
        # あなたの手札のカードが1枚以下である.
        require(not manner and getattr(subject, "count", None) is None)
        return a.Compare(a.Count(subject), complement)
    if isinstance(complement, (a.Period, d.Thing)):
        require(isinstance(subject, d.Unsaid) or subject in (d.Anaphor("it"), a.Period("turn", which="this")))
        require(not manner)
        if isinstance(complement, a.Period):
            return a.During(complement)
        require(complement.sort == "game_state")
        return a.GameState(complement.value)
    require("any" in sorts_of(subject))
    require(not isinstance(complement, a.Selection) or complement.count is None)
    if isinstance(complement, a.Role):
        return a.Is(subject, (a.State(complement.name),))
    if isinstance(complement, a.OwnerOf) and not manner and subject != a.Itself():
        return owns(subject, complement.of)
    if isinstance(complement, (a.You, d.Anaphor, a.ControllerOf, a.OwnerOf)):
        return a.Is(subject, (d.Identity(complement),))
    if manner:
        return d.Asserted(_become(subject, qualities_of(complement), manner))
    return a.Is(subject, qualities_of(complement))


@builder
def be_also(subject: Any, complement: Any, manner: Manners) -> a.Node:
    """それは土地でもある, and 他のタイプに加えて島でもある."""
    require("any" in sorts_of(subject))
    if manner or isinstance(complement, a.OwnerOf):
        return be(subject, complement, manner)
    return d.Asserted(a.Modify(subject, (a.Become((), still=qualities_of(complement)),)))


@builder
def controls(player: a.Ref, what: a.Ref) -> a.Condition:
    """コントロールしている土地 with no subject is that of whoever acts."""
    # AとBという名前の各～ asks for one of each, which a selection cannot say.
    require(not (isinstance(what, a.Selection) and what.count == a.All() and any(what.find_all(a.Named))))
    unsaid = isinstance(player, d.Unsaid) and what == a.Itself()
    return a.Controls(d.Anaphor("doer") if unsaid else player, what)


@builder
def owns(player: a.Ref, what: a.Ref) -> a.Condition:
    return a.Is(what, (a.OwnedBy(player),))


@builder
def has(subject: a.Ref, abilities: d.Abilities) -> a.Condition:
    require(abilities.items)
    qualities = tuple(map(a.HasAbility, abilities.items))
    return a.Is(subject, (a.AnyOf(qualities),) if abilities.choice else qualities)


@builder
def has_quality(subject: a.Ref, description: d.Description) -> a.Condition:
    return a.Is(subject, description.qualities)


@builder
def has_counters(subject: a.Ref, counters: a.Resource) -> a.Condition:
    if isinstance(counters, a.Counters) and (kinds := plain_count(counters.count)) != counters.count:
        require(counters.name is None)
        return a.Compare(kinds_among(subject, "counter"), kinds)
    return a.Is(subject, (a.HasCounters(counters),))


@builder
def has_designation(subject: a.Ref, state: d.Thing) -> a.Condition:
    return a.Is(subject, (state.value,))


@builder
def has_life(subject: a.Ref, life: a.Life) -> a.Condition:
    require(isinstance(life, a.Life) and life.amount != d.UNCOUNTED)
    to = life.amount
    require(not isinstance(to, a.Most))
    if isinstance(to, a.Than) and to.by == 1 and getattr(to.other, "count", None) == a.All():
        require(to.other == a.Selection((a.Category("player"),), a.All()))
        return compared(a.Value("life_total", subject), EACH_OTHER_PLAYER, "more" if to.how == "more" else "less")
    if isinstance(to, a.Than):
        require((to.by == 1 and not isinstance(to.other, a.Selection)) or getattr(to.other, "count", None) == 1)
        to = (a.MoreThan if to.how == "more" else a.LessThan)(a.Value("life_total", to.other))
    return a.Compare(a.Value("life_total", subject), to)


@builder
def has_cards(subject: a.Ref, what: a.Ref, zone: a.Zone | None) -> a.Condition:
    match what:
        case a.Selection((a.InZone(a.Zone("hand", None) as hand), *sort)) if zone is None:
            what, zone = what.replace(qualities=tuple(sort)), hand
    if not isinstance(what, a.Selection) or zone is None or isinstance(what.count, (a.Than, a.Most)):
        raise Mismatch
    return located(what, zone.replace(owner=subject))


@builder
def located(subject: a.Ref, zone: a.Ref | None) -> a.Condition:
    if isinstance(subject, a.Selection):
        return a.Exists(subject.replace(qualities=(a.InZone(zone), *subject.qualities)) if zone else subject)
    if isinstance(subject, (a.Together, a.OneOf)):
        return a.Exists(subject.map(lambda part: _existing(located(part, zone))))
    if subject == a.Role("monarch") and zone is None:
        return a.Exists(a.Selection((a.State("monarch"), a.Category("player"))))
    if zone is None:
        raise Mismatch
    return a.Is(subject, (a.InZone(zone),))


def _existing(condition: a.Condition) -> a.Ref:
    if not isinstance(condition, a.Exists):
        raise Mismatch
    return condition.what


@builder
def attached(subject: a.Ref, to: a.Ref) -> a.Condition:
    require(not any(names_ability(part.qualities) for part in to.find_all(a.Selection)))
    return a.Is(subject, (a.AttachedTo(to),))


@builder
def enchanting(actor: a.Ref | None, what: a.Ref) -> a.Condition:
    """エンチャントしている with no Aura named is this one; エンチャントされている is by any."""
    if actor is None:
        return a.Is(what, (a.State("enchanted"),))
    if isinstance(actor, d.Unsaid):
        return a.Is(what, (a.State(cast("terms.StateName", "enchanting")),))
    # In クリーチャーがエンチャントしているプレイヤーを攻撃する the subject is the main verb's.
    require(what != a.Itself() or (isinstance(actor, a.Selection) and a.Subtype("Aura") in actor.qualities))
    return a.Is(actor, (a.AttachedTo(what),))


@builder
def equipping(subject: a.Ref | None, what: a.Ref | None) -> a.Condition:
    if subject is None or what is not None:
        if subject is None or what is None or what == a.Itself():
            raise Mismatch
        return a.Is(what, (a.AttachedTo(subject),))
    return a.Is(subject, (a.State(cast("terms.StateName", "equipping")),))


@builder
def has_such(subject: a.Ref, abilities: a.Ref) -> a.Condition:
    match abilities:
        case a.Itself():
            return a.Is(abilities, (a.AbilityOf(subject),))
        case a.Selection((a.OfKeyword(name), a.Category()), None):
            return a.Is(subject, (a.HasAbility(a.Keyword(name)),))
        case a.Selection((a.Category(name),), None):
            return has_named(subject, name)
    return d.Asserted(a.Modify(subject, (a.GainFrom(abilities),)))


@builder
def has_named(subject: a.Ref, name: terms.Characteristic) -> a.Condition:
    return a.Is(subject, (a.Some(name),))


@builder
def has_some(subject: a.Ref, what: d.Characteristic) -> a.Condition:
    require(not what.among and what.number in (None, 1))
    return has_named(subject, what.name)


@builder
def has_value(subject: a.Ref, value: d.Thing) -> a.Condition:
    return a.Is(subject, (value.value,))


@builder
def is_in_state(subject: a.Ref, name: terms.StateName) -> a.Condition:
    return a.Is(subject, (a.State(name),))


@builder
def paired(subject: a.Ref, other: a.Ref | None) -> a.Condition:
    """CR 702.95."""
    return a.Is(subject, (a.PairedWith(other),))


@builder
def kinds_held(what: d.Characteristic, among: a.Ref) -> a.Condition:
    if what.number is None or what.among:
        raise Mismatch
    return a.Compare(kinds_among(among, what.name), what.number)


@builder
def differs(what: d.Characteristic) -> a.Condition:
    require(not what.among and what.number is None)
    return a.Is(a.Itself(), (a.Distinct(what.name),))


@builder
def loses_all(what: a.Ref, losses: d.Thing) -> a.Effect:
    require(losses.detail == "all")
    types = tuple(a.Not(a.Every(aspect)) for aspect in losses.value if aspect != "ability")
    changes: tuple[a.Change, ...] = (a.Become(types),) if types else ()
    return a.Modify(what, changes + (a.LoseAbilities(),) * ("ability" in losses.value))


@builder
def kicked_with(what: a.Ref, cost: a.Resource) -> a.Condition:
    return a.Is(what, (a.KickedWith(cost),))


@builder
def fortifying(subject: a.Ref) -> a.Condition:
    return a.Is(subject, (a.State(cast("terms.StateName", "fortifying")),))


@builder
def is_source(source: a.Ref, ability: a.Ref) -> a.Condition:
    return a.Is(ability, (a.AbilityOf(source),))


@builder
def boosted_either(what: a.Ref, boosts: d.Thing) -> a.Effect:
    return a.Either(tuple(a.Modify(what, (boost,)) for boost in boosts.value))


@builder
def has_size(subject: a.Ref, description: object) -> a.Condition:
    qualities = qualities_of(description)
    require(len(qualities) == 1 and isinstance(qualities[0], d.BaseSize))
    return a.Is(subject, qualities)


@builder
def lies_among(subject: a.Ref, group: a.Ref) -> a.Condition:
    """その中にあるカード."""
    require(subject == a.Itself() and isinstance(group, d.Anaphor))
    return a.Is(subject, (a.Among(d.Anaphor("they") if group == d.Anaphor("it") else group),))


@builder
def has_opponents(subject: a.Ref, player: a.Ref) -> a.Condition:
    """あなたに対戦相手が2人以上いる."""
    require(player == a.You() and getattr(subject, "qualities", ()) == (a.Category("opponent"),))
    return a.Exists(subject)


@builder
def has_most_life(subject: a.Ref, value: d.Thing) -> a.Condition:
    require(value.value.name == "life_total")
    return has_value(subject, value)


@builder
def can_attach(what: a.Ref, to: a.Ref) -> a.Condition:
    return a.Able(a.Attach(what, to))


@builder
def there_are(subject: a.Ref) -> a.Condition:
    """With no place, the description must say whose they are, or what has exiled them."""
    holders = (node for node in subject.walk() if isinstance(node, a.ControlledBy | a.Exile))
    require(isinstance(subject, a.Selection) and any(getattr(node, "actor", True) for node in holders))
    return a.Exists(subject)


@builder
def made_a_copy(what: a.Ref, description: object, actor: a.Ref | None, manner: Manners) -> a.Effect:
    require(isinstance(actor, (d.Unsaid, a.You)) and isinstance(qualities_of(description)[0], d.CopyOf))
    return becomes(what, description, manner)


@builder
def has_size_of(subject: a.Ref, sizes: d.Thing) -> a.Condition:
    size = size_of(*sizes.value)
    return a.Is(subject, (d.BaseSize(size.power, size.toughness, False),))
