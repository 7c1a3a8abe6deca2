"""Events, and the triggers that wait for them: sentences.lark."""

from typing import Any

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, builder, require
from takusen.compile.lowering.phrases import moods
from takusen.compile.lowering.phrases.distribution import SAME_SUBJECT, Effects, supply
from takusen.compile.lowering.valency import Clause
from takusen.compile.sorts import sorts_of


@builder
def event_of(clause: Clause) -> a.Event:
    return moods.event(clause)


@builder
def opening(trigger: d.Opening) -> Effects:
    return (trigger,)


@builder
def delayed(trigger: d.Opening, steps: Effects) -> Effects:
    return (a.DelayedTrigger(trigger.event, steps, repeats=trigger.repeats),)


@builder
def when(event: a.Event, word: str) -> d.Opening:
    return d.Opening(event, repeats=word.startswith("たび"))


def any_of_events(left: a.Event, right: a.Event) -> a.Event:
    return a.AnyEvent((left, *(right.options if isinstance(right, a.AnyEvent) else (right,))))


@builder
def either_trigger(left: d.Opening, right: d.Opening) -> d.Opening:
    return d.Opening(any_of_events(left.event, right.event), left.repeats)


def subject_of(clause: Clause) -> a.Ref | None:
    return next((value for case, value in clause.arguments if case == "が" and isinstance(value, a.Ref)), None)


def sharing_subject(clause: Clause, node: Any) -> Any:
    """The subject of one clause is also that of the next, if it has none."""
    subject = subject_of(clause)
    if subject is None:
        return node
    again = subject if isinstance(subject, (a.You, a.This, d.OwnName, a.Attached)) else SAME_SUBJECT
    filled = supply(again, (node,), sorts=sorts_of(subject))
    return filled[0] if filled else node


@builder
def either_event(clause: Clause, right: a.Event) -> a.Event:
    left, shared = moods.event(clause), sharing_subject(clause, right)
    if isinstance(left, d.ThisWay) and shared != right and not isinstance(shared, d.ThisWay):
        return d.ThisWay(any_of_events(left.event, shared))
    if isinstance(left, a.EventWhile) and shared != right and not any(right.find_all(a.During)):
        # あなたのターン中にこれが攻撃するかブロックする: what stands before the subject is said of both.
        return left.replace(event=any_of_events(left.event, shared))
    return any_of_events(left, shared)


@builder
def linked_event(clause: Clause, right: a.Event) -> a.Event:
    if clause.predicate.form.mood == "or":
        return either_event(clause, right)
    match moods.event(clause), right:
        case a.Attack(None) as attack, a.StateReached(a.Negation(a.Happened(a.BeBlocked()) | d.Would(a.Block()))):
            return a.BecomeState("unblocked", actor=attack.actor)
        case a.KeywordAction("clash", None) as clash, a.Win():
            return a.Win("clash", actor=clash.actor)
    raise Mismatch


@builder
def listed_event(clause: Clause) -> a.Event:
    require(clause.predicate.form.mood == "or")
    return moods.event(clause)


@builder
def trigger_while(condition: a.Condition, trigger: d.Opening) -> d.Opening:
    require(not isinstance(condition, (d.Would, a.Happened)) or isinstance(condition.event, a.Exile))
    return trigger.replace(event=a.EventWhile(trigger.event, condition))
