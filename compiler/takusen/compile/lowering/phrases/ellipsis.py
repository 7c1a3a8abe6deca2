"""Phrases out of their usual place, and words that are left out: ellipsis.lark."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import builder, require
from takusen.compile.lowering.phrases import moods
from takusen.compile.lowering.phrases.clauses import fill_slot, open_slot, with_adverb
from takusen.compile.lowering.phrases.descriptions import qualities_of
from takusen.compile.lowering.phrases.distribution import Effects, supply
from takusen.compile.lowering.phrases.modifiers import other_than
from takusen.compile.lowering.phrases.sentences import either_step, may_step, topic
from takusen.compile.lowering.phrases.times import within
from takusen.compile.lowering.valency import Clause
from takusen.compile.sorts import sorts_of
from takusen.syntax.driver import Mismatch
from takusen.syntax.inflection import Inflection


class Commented(NamedTuple):
    """A topic and its clause, which a phrase in front of the topic is still to join."""

    topic: a.Ref
    particle: str
    clause: Clause

    def effects(self, clause: Clause) -> Effects:
        return topic(self.topic, self.particle, moods.effects(clause))


@builder
def commented(ref: a.Ref, particle: str, clause: Clause) -> Commented:
    return Commented(ref, particle, clause)


@builder
def fronted_adverb(adverb: Any, rest: Commented) -> Effects:
    require(isinstance(adverb, a.Manner))
    return rest.effects(with_adverb(adverb, rest.clause))


@builder
def fronted_argument(value: object, case: d.Case, rest: Commented) -> Effects:
    require(case.pause and case.name != "が")
    return rest.effects(fill_slot(value, open_slot(case, rest.clause)))


@builder
def fronted_object(what: a.Ref, steps: Effects) -> Effects:
    """The object stands before the condition or the time of its verb."""
    require(isinstance(what, (d.Anaphor, a.This, d.OwnName, a.Attached)))
    match steps:
        case (a.RemoveCounters(d.Anaphor("it")) as first, d.And(), last) if not isinstance(what, d.Anaphor):
            steps = (first.replace(on=what), d.And(), last)  # これを、その上からカウンターを取り除いて生け贄に捧げる
        case _:
            require(len(steps) == 1 and isinstance(steps[0], (a.If, a.Unless, a.DelayedTrigger)))
    filled = supply(what, steps, subjects=False)
    if filled is None:
        raise Mismatch
    return filled


@builder
def nor_step(clause: Clause, steps: Effects) -> Effects:
    require(isinstance(steps[0], a.Cant) and not clause.predicate.form.negative)
    return either_step(clause, steps)


@builder
def cannot_step(clause: Clause) -> Effects:
    require(clause.predicate.form.mood == "or")
    form = Inflection(potential=True, negative=True)
    return moods.effects(replace(clause, predicate=clause.predicate._replace(form=form)))


@builder
def may_and(clause: Clause, steps: Effects) -> Effects:
    return (*may_step(clause), d.And(), *steps)


@builder
def moreover(steps: Effects) -> Effects:
    """Abilities are always gained beside the others, so only a boost keeps the word."""
    match steps:
        case (a.Modify(_, (a.Boost(additional=False) as boost, *others)) as modify,):
            return (modify.replace(changes=(boost.replace(additional=True), *others)),)
        case (a.Modify(_, (a.Gain(),)),):
            return steps
    raise Mismatch


@builder
def does_the_same() -> Effects:
    return (d.Likewise(subject=moods.SOMEONE),)


@builder
def likewise_of(others: a.Ref | d.Wide) -> a.Effect:
    subject = others.ref if isinstance(others, d.Wide) else others
    require("object" in sorts_of(subject) and all(part.qualities for part in subject.find_all(a.Selection)))
    return d.Likewise(subject=subject)


@builder
def timed_condition(period: a.Period, clause: Clause) -> a.Condition:
    require(period.which == "this" and clause.predicate.form.progressive)
    return moods.condition(with_adverb(within(period), clause))


@builder
def may_either(clause: Clause, steps: Effects) -> Effects:
    require(isinstance(steps[0], a.May) and not clause.predicate.pause)
    return either_step(clause, steps)


@builder
def leaving_out(spared: a.Ref, steps: Effects) -> Effects:
    """The one step is about all things of some kinds, and these are not among them."""
    kinds = spared.parts if isinstance(spared, a.Together) else (spared,)
    unlike = tuple(quality for kind in kinds for quality in other_than(kind))

    def without(group: Any) -> Any:
        if isinstance(group, a.Together):
            return group.map(without)
        require(isinstance(group, a.Selection) and group.count in (None, a.All()))
        return group.replace(qualities=(*unlike, *group.qualities))

    match steps:
        case (a.Cant(a.Attack() | a.Block() as act) as rule,):
            return (rule.replace(action=act.replace(actor=without(act.actor))),)
        case (a.Destroy() | a.Exile() | a.Move() | a.Tap() | a.Untap() as action,):
            return (action.replace(what=without(action.what)),)
    raise Mismatch


@builder
def damage_topic(damage: d.Damage, clause: Clause) -> Effects:
    require(damage.that and clause.predicate.form.passive)
    return moods.effects(clause.filled("が", damage))


@builder
def and_likewise(clause: Clause, others: a.Ref, steps: Effects | None) -> Effects:
    """The other things are in the same place as the first, and belong to the same player."""
    match moods.effects(clause):
        case (a.Move(a.Selection(qualities, count)) as move,):
            where = tuple(q for q in qualities if isinstance(q, (a.InZone, a.ControlledBy, a.Among, a.Such)))
            kinds = others.children() if isinstance(others, a.Together) else (others,)
            moves = [move.replace(what=a.Selection(where + qualities_of(kind), count)) for kind in kinds]
            return (move, *(part for again in moves for part in (d.Then(), again)), *(steps or ()))
    raise Mismatch
