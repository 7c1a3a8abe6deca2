"""Damage: dealt, prevented and redirected."""

from takusen import abilities as a
from takusen.english.amounts import measured, quantifier
from takusen.english.changes import multiplying
from takusen.english.durations import lasting, leads
from takusen.english.events import extended
from takusen.english.voice import acts, without
from takusen.english.words import listed, words
from takusen.english.writer import (
    BARE,
    CLAUSES,
    EACH,
    NAMED,
    OBJECT,
    YOU,
    Clause,
    Writer,
    plain_terms,
    term,
)


def _damage(w: Writer, event: a.Event, duration: str = "") -> tuple[str, str]:
    """The noun, and the clause that says which: "combat damage", "that would be dealt to you this turn"."""
    if isinstance(event, a.DealDamage) and not event.manner and event.amount is None:
        to, by = w.after("to", event.to, BARE), w.after("by", event.actor, BARE)
        sides: tuple[str, ...] = (to, duration, by) if to or isinstance(event.actor, a.Selection) else (by, duration)
        if isinstance(event.to, a.Selection | a.Together) and not by:
            sides = (duration, to)
        if event.to is None and any(event.find_all(a.OfChoice)):
            return damage_noun(event), words(w.noun(event.actor), "would deal", duration)
        return damage_noun(event), words("that would be dealt", *sides)
    match event:
        case a.AnyEvent(options=(a.DealDamage(actor=None) as to_it, a.DealDamage(to=None) as by_it)) if (
            by_it.replace(actor=None, to=by_it.actor) == to_it
        ):
            return damage_noun(to_it), words("that would be dealt to and dealt by", w.noun(to_it.to, BARE), duration)
        case a.AnyEvent(options=(first, *others)) if all(isinstance(one, a.DealDamage) for one in event.options):
            noun, which = _damage(w, first)
            return noun, words(listed([which, *(words(*_damage(w, other)) for other in others)]), duration)
    return "damage", words("that would be dealt when", w.statement(event), duration)


@CLAUSES.of(a.Prevent)
def _prevent(w: Writer, effect: a.Prevent) -> Clause:
    amount = effect.amount
    inside = effect.duration is not None and effect.damage is not None and not leads(w, effect)
    if effect.damage is None:
        what = "that damage" if amount is None else f"{quantifier(w, amount, True)} of that damage"
    else:
        noun, which = _damage(w, effect.damage, w.phrase(effect.duration) if inside else "")
        what = words(f"all {noun}" if amount is None else f"the next {measured(w, amount, noun)}", which)
    clause = w.states(YOU, "prevent", what)._replace(command=True)
    return clause if inside else lasting(w, effect, clause)


@CLAUSES.of(a.Unpreventable)
def _unpreventable(w: Writer, effect: a.Unpreventable) -> Clause:
    noun, which = _damage(w, effect.damage)
    return lasting(
        w, effect, Clause(None, words(noun, "" if which == "that would be dealt" else which, "can't be prevented"))
    )


@CLAUSES.of(a.Redirect)
def _redirect(w: Writer, effect: a.Redirect) -> Clause:
    inside = effect.duration is not None and not leads(w, effect)
    duration = w.phrase(effect.duration) if inside else ""
    if effect.once:
        inner = w.under("would")._replace(event=True)
        damage = "that damage" if effect.amount is None else f"{quantifier(w, effect.amount, True)} of that damage"
        subject = words("the next time", inner.whole(inner.clause(effect.damage)), duration + ",", damage)
    else:
        noun, which = _damage(w, effect.damage, duration)
        subject = words(
            f"all {noun}" if effect.amount is None else f"the next {measured(w, effect.amount, noun)}", which
        )
    clause = Clause(None, f"{subject} is dealt to {w.noun(effect.to, NAMED)} instead")
    return clause if inside else lasting(w, effect, clause)


def damage_noun(action: a.DealDamage) -> str:
    return words("" if action.sort is None else term(plain_terms("combat noncombat excess"), action.sort), "damage")


def _replaces_amount(w: Writer, action: a.DealDamage) -> bool:
    """Whether it is the "deals 4 damage instead" after "deals 2 damage to any target"."""
    declared = w.said.declared.get(action.to) if action.to else None
    branches = w.said.ability.find_all(a.If) if w.said.ability and declared == a.Selection((), 1) else ()
    return any(branch.instead and branch.then == (action,) for branch in branches)


@CLAUSES.of(a.DealDamage)
def _deal_damage(w: Writer, action: a.DealDamage) -> Clause:
    damage = measured(w, action.amount, damage_noun(action))
    match action.amount:
        case a.Product(2 | 3 as factor, a.ThatMuch()):
            damage = f"{multiplying(factor)} that {damage_noun(action)}"
    if action.actor is None and action.to is not None:
        if w.modal == "would":
            return acts(w, action, "deal", damage, w.after("to", action.to))
        return acts(w, action.replace(actor=action.to), "be dealt", damage)
    if w.relative and action.to == a.Itself() and action.actor is not None and w.tense == "past":
        return acts(w, action.replace(actor=action.to), "be dealt", damage, w.after("by", action.actor, NAMED))
    if division := next((way for way in (a.Way("divided"), a.Way("divided_evenly")) if way in action.manner), None):
        return acts(
            w,
            without(action, division),
            "deal",
            damage,
            w.resume(),
            "divided as you choose" if division.name == "divided" else "divided evenly, rounded down,",
            w.after("among", action.to),
        )
    # "Damage equal to its power to any target", but "damage to any target equal to the number of…".
    early = w.resume() if isinstance(action.amount, a.Value) and action.to != action.actor else ""
    to = (
        "to itself"
        if action.to == action.actor and action.to
        else w.after("to", action.to, OBJECT if w.event else EACH)
    )
    if _replaces_amount(w, action):
        to = ""
    clause = acts(w, action, "deal", damage, early, to)
    if action.excess_to:
        clause = extended(
            clause, f"{w.next_sentence()}excess damage is dealt {w.after('to', action.excess_to)} instead"
        )
    return extended(clause, f"{w.next_sentence()}the damage can't be prevented") if action.unpreventable else clause
