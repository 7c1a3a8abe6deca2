"""The verbs of damage."""

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import builder, require
from takusen.compile.lowering.phrases.distribution import Actor, Manners
from takusen.compile.sorts import sorts_of

_AS_UNBLOCKED = a.AsThough(a.Not(a.State("blocked")))


@builder
def deal(actor: Actor, damage: d.Damage, to: Actor = None) -> a.Action:
    require(damage.event is None and not damage.next and not damage.prevented)
    if isinstance(damage.amount, d.Evenly):
        return a.DealDamage(to, damage.amount.amount, damage.sort, actor=actor, manner=(a.Way("divided_evenly"),))
    amount = a.ThatMuch() if damage.that and damage.amount is None else damage.amount
    return a.DealDamage(to, amount, damage.sort, actor=actor)


@builder
def dealt_by(actor: Actor, damage: d.Damage, to: Actor) -> a.Action:
    """これにより is "this way", and names no source."""
    require(actor != a.This())
    return deal(actor, damage, to)


def damage_event(damage: d.Damage) -> a.Event:
    event = (damage.event or a.DealDamage()).replace(sort=damage.sort)
    return a.AnyEvent((damage_event(damage.also), event)) if damage.also else event


def damage_duration(damage: d.Damage) -> a.Duration | None:
    return a.During(damage.period) if damage.period else None


@builder
def prevent(damage: d.Damage) -> a.Effect:
    amount = None if isinstance(damage.amount, a.All) else damage.amount
    if damage.that:
        require(damage.event is None)
        return a.Prevent(None, amount)
    require(not damage.past and (amount is None or damage.next or damage.event))
    if damage.next and amount is None:
        return a.Replace(damage_event(damage), (a.Prevent(),), once=True, duration=damage_duration(damage))
    return a.Prevent(damage_event(damage), amount, duration=damage_duration(damage))


@builder
def redirected(damage: d.Damage, to: a.Ref) -> a.Effect:
    require("any" in sorts_of(to) and not damage.that and not damage.past and (damage.event or damage.sort))
    if damage.sort == "excess" and damage.event is None:
        return d.Amend("deal_damage", "excess_to", to)
    amount = None if isinstance(damage.amount, a.All) else damage.amount
    once = damage.next and amount is None
    return a.Redirect(damage_event(damage), to, amount, once, duration=damage_duration(damage))


@builder
def never_prevented(damage: d.Damage) -> a.Effect:
    require(damage.amount in (None, a.All()))
    if damage.that:
        return d.Amend("deal_damage", "unpreventable", True)
    return a.Unpreventable(damage_event(damage), duration=damage_duration(damage))


@builder
def assign(actor: Actor, damage: d.Damage, manner: Manners) -> a.Effect:
    """それがブロックされなかったかのようにその戦闘ダメージを割り振る is a permission, however it is worded."""
    require(damage._replace(that=False) == d.Damage("combat") and manner == (_AS_UNBLOCKED,))
    return a.Can(a.KeywordAction("assign_combat_damage", actor=actor, manner=manner))


@builder
def own_damage(source: a.Ref, word: str) -> d.Thing:
    require(word == "戦闘ダメージ" and "object" in sorts_of(source))
    return d.Thing("own_damage", source)


@builder
def assign_for(damage: d.Thing, actor: Actor, manner: Manners) -> a.Effect:
    """あなたはこれの戦闘ダメージを…割り振る: it is the creature's controller who assigns it anyway (CR 510.1)."""
    require(isinstance(actor, (d.Unsaid, a.You)))
    return assign(damage.value, d.Damage("combat"), manner)


@builder
def damage_from(source: a.Ref, damage: d.Damage) -> d.Damage:
    require("object" in sorts_of(source) and not (damage.event and damage.event.actor))
    return damage._replace(event=(damage.event or a.DealDamage()).replace(actor=source))
