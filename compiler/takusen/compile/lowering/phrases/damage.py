"""The verbs of damage."""

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import builder, require
from takusen.compile.lowering.phrases.distribution import Actor
from takusen.compile.sorts import sorts_of


@builder
def deal(actor: Actor, damage: d.Damage, to: Actor = None) -> a.Action:
    require(damage.event is None and not damage.next and not damage.prevented)
    amount = a.ThatMuch() if damage.that and damage.amount is None else damage.amount
    return a.DealDamage(to, amount, damage.sort, actor=actor)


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
