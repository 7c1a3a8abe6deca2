"""The builders of verbs that say how things are or what they become: 持つ, ある, である, なる, 得る."""

from typing import Any

from takusen import abilities as a
from takusen.syntax import drafts as d
from takusen.syntax.builders import Mismatch, builder, require
from takusen.syntax.phrases.moods import changes_of
from takusen.syntax.phrases.nouns import qualities_of
from takusen.syntax.sorts import sorts_of

Manners = tuple[a.Manner, ...]
_BOUNDS = {"more": a.MoreThan, "less": a.LessThan}


@builder
def boosted(what: a.Ref, boost: a.Boost) -> a.Effect:
    return a.Modify(what, (boost,))


@builder
def gains(what: a.Ref, abilities: d.Abilities) -> a.Effect:
    require(abilities.items)
    return a.Modify(what, (a.Gain(abilities.items, abilities.choice),))


@builder
def gains_from(what: a.Ref, abilities: a.Ref) -> a.Effect:
    return a.Modify(what, (a.GainFrom(abilities),))


@builder
def gains_quality(what: a.Ref, description: object) -> a.Effect:
    qualities = qualities_of(description)
    require(all(isinstance(quality, a.Every) for quality in qualities))
    return a.Modify(what, (a.Become(qualities, "types"),))


@builder
def gain_control(of: d.Thing, actor: a.Ref | None) -> a.Effect:
    if actor is None:
        raise Mismatch
    return a.Modify(of.value, (a.Control(actor),))


@builder
def loses(what: a.Ref, abilities: d.Abilities | a.Selection) -> a.Effect:
    if isinstance(abilities, a.Selection):
        require(abilities == a.Selection((a.Category("ability"),), a.All()))
        return a.Modify(what, (a.LoseAbilities(),))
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
    if isinstance(subject, int | a.Quantity):
        require(not manner and isinstance(complement, int | a.Quantity))
        return a.Compare(subject, complement)
    if isinstance(complement, (a.Period, d.Thing)):
        require(isinstance(subject, d.Unsaid) and not manner)
        if isinstance(complement, a.Period):
            return a.During(complement)
        require(complement.sort == "game_state")
        return a.GameState(complement.value)
    require("any" in sorts_of(subject))
    if isinstance(complement, a.Role):
        return a.Is(subject, (a.State(complement.name),))
    if isinstance(complement, (a.This, a.You, d.OwnName, d.Anaphor, a.Attached)):
        return a.Is(subject, (d.Identity(complement),))
    if manner:
        return d.Asserted(_become(subject, qualities_of(complement), manner))
    return a.Is(subject, qualities_of(complement))


@builder
def be_also(subject: Any, complement: Any, manner: Manners) -> a.Node:
    """それは土地でもある, and 他のタイプに加えて島でもある."""
    require("any" in sorts_of(subject))
    if manner:
        return be(subject, complement, manner)
    return d.Asserted(a.Modify(subject, (a.Become((), still=qualities_of(complement)),)))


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
    return a.Is(subject, (a.HasCounters(counters),))


@builder
def has_designation(subject: a.Ref, state: d.Thing) -> a.Condition:
    return a.Is(subject, (state.value,))


@builder
def has_life(subject: a.Ref, life: a.Life) -> a.Condition:
    require(isinstance(life, a.Life) and life.amount != d.UNCOUNTED)
    return a.Compare(a.Value("life_total", subject), life.amount)


@builder
def has_cards(subject: a.Ref, what: a.Ref, zone: a.Zone | None) -> a.Condition:
    if isinstance(what, a.Itself) or not isinstance(what, a.Selection) or zone is None:
        raise Mismatch
    return located(what, zone.replace(owner=subject))


@builder
def located(subject: a.Ref, zone: a.Ref | None) -> a.Condition:
    if isinstance(subject, a.Selection):
        return a.Exists(subject.replace(qualities=(a.InZone(zone), *subject.qualities)) if zone else subject)
    if isinstance(subject, (a.Together, a.OneOf)):
        return a.Exists(subject.map(lambda part: _existing(located(part, zone))))
    if zone is None:
        raise Mismatch
    return a.Is(subject, (a.InZone(zone),))


def _existing(condition: a.Condition) -> a.Ref:
    if not isinstance(condition, a.Exists):
        raise Mismatch
    return condition.what


@builder
def attached(subject: a.Ref, to: a.Ref) -> a.Condition:
    return a.Is(subject, (a.AttachedTo(to),))


@builder
def enchanting(actor: a.Ref | None, what: a.Ref) -> a.Condition:
    """エンチャントしている with no Aura named is this one; エンチャントされている is by any."""
    if actor is None:
        return a.Is(what, (a.State("enchanted"),))
    if isinstance(actor, d.Unsaid):
        return a.Is(what, (a.State("enchanting"),))
    return a.Is(actor, (a.AttachedTo(what),))


@builder
def equipping(subject: a.Ref | None, what: a.Ref | None) -> a.Condition:
    if subject is None or what is not None:
        if subject is None or what is None:
            raise Mismatch
        return a.Is(what, (a.AttachedTo(subject),))
    return a.Is(subject, (a.State("equipping"),))


@builder
def compared(amount: a.Amount, to: Any, how: str) -> a.Condition:
    if isinstance(to, a.Ref):
        # パワーがこれより大きい: the same value of the other.
        if not isinstance(amount, a.Value):
            raise Mismatch
        to = amount.replace(of=to)
    return a.Compare(amount, _BOUNDS[how](to) if how in _BOUNDS else to)
