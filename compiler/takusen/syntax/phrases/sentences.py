"""Clauses into sentences: sentences.lark."""

from typing import Any

from takusen import abilities as a
from takusen.syntax import drafts as d
from takusen.syntax.builders import Mismatch, builder, require
from takusen.syntax.frames import Clause
from takusen.syntax.phrases import moods
from takusen.syntax.phrases.moods import SOMEONE
from takusen.syntax.phrases.scope import SAME_SUBJECT, Effects, lasting, scaled, supply
from takusen.syntax.phrases.states import be
from takusen.syntax.phrases.times import When
from takusen.syntax.phrases.verbs import deal
from takusen.syntax.sorts import sorts_of

_INSTEAD = d.Instead()


@builder
def last_step(clause: Clause) -> Effects:
    return moods.effects(clause)


@builder
def last_declaration(clause: Clause) -> Effects:
    effects = moods.effects(clause)
    require(isinstance(effects[-1], d.Declare))
    return effects


@builder
def opening(trigger: d.Opening) -> Effects:
    return (trigger,)


@builder
def delayed(trigger: d.Opening, steps: Effects) -> Effects:
    return (a.DelayedTrigger(trigger.event, steps, repeats=trigger.repeats),)


def _open_may(effect: a.Effect) -> bool:
    """A "may" whose player is not yet said reaches back over the clauses before it."""
    return isinstance(effect, a.May) and effect.player == SOMEONE


@builder
def chain(clause: Clause, steps: Effects) -> Effects:
    if clause.predicate.form.mood == "or":
        return either_step(clause, steps)
    *markers, left = moods.effects(clause)
    first, *rest = steps
    if isinstance(left, a.Modify) and isinstance(first, a.Modify) and isinstance(first.what, d.Unsaid):
        if first.duration is None:
            return (*markers, left.replace(changes=left.changes + first.changes), *rest)
    elif isinstance(first, a.May) and _open_may(first) and isinstance(left, a.Action) and left.actor == SOMEONE:
        return (*markers, first.replace(effects=(left, d.And(), *first.effects)), *rest)
    return (*markers, left, *steps) if isinstance(first, d.Then) else (*markers, left, d.And(), *steps)


@builder
def either_step(clause: Clause, steps: Effects) -> Effects:
    *markers, left = moods.effects(clause)
    first, *rest = steps
    if isinstance(first, a.May) and _open_may(first):
        return (*markers, first.replace(effects=either_step(clause, first.effects)), *rest)
    require(not isinstance(first, d.Marker))
    if isinstance(left, (a.Cant, a.Can)) and type(first) is type(left):
        return (*markers, left.replace(action=_any_event(left.action, first.action)), *rest)
    if isinstance(left, a.Action) and isinstance(first, (a.Cant, a.Can)):
        return (*markers, first.replace(action=_any_event(left, first.action)), *rest)
    if rest:
        return (*markers, a.Either((left, a.Steps(steps))))
    return (*markers, a.Either((left, *(first.options if isinstance(first, a.Either) else (first,)))))


@builder
def may_step(clause: Clause) -> Effects:
    require(not clause.predicate.form.linking or clause.predicate.form.mood == "or")
    return (a.May(SOMEONE, moods.effects(clause)),)


@builder
def gapped(clause: Clause, steps: Effects) -> Effects:
    """The first of two clauses leaves out the verb that they share."""
    (left,), first = moods.effects(clause), steps[0]
    shared = first.effects[0] if isinstance(first, a.May) else first
    require(type(left) is type(shared) and not isinstance(getattr(left, "what", None), d.Unsaid))
    if isinstance(first, a.May):
        return (first.replace(effects=(left, d.And(), *first.effects)), *steps[1:])
    return (left, d.And(), *steps)


@builder
def gapped_damage(to: a.Ref, damage: d.Damage, steps: Effects) -> Effects:
    first = steps[0]
    if not isinstance(first, a.DealDamage) or "any" not in sorts_of(to):
        raise Mismatch
    return (deal(first.actor, damage, to), d.And(), *steps)


@builder
def may_choose(clause: Clause) -> Effects:
    return (a.May(SOMEONE, moods.effects(clause)),)


@builder
def wide_topic(phrase: d.Wide, particle: str, steps: Effects) -> Effects:
    return topic(phrase.ref, particle, steps)


@builder
def topic(ref: a.Ref, particle: str, steps: Effects) -> Effects:
    require("any" in sorts_of(ref))
    filled = supply(ref, steps) or supply(ref, steps, subjects=False)
    if filled is None:
        require(isinstance(ref, a.You) and particle == "は")
        return steps
    return filled


@builder
def lasting_steps(duration: a.Duration, steps: Effects) -> Effects:
    return lasting(duration, steps)


def _without_instead(steps: Effects) -> tuple[Effects, bool]:
    inner = [_without_instead(step.effects) if isinstance(step, a.May) else ((), False) for step in steps]
    kept = tuple(
        step.replace(effects=effects) if found else step
        for step, (effects, found) in zip(steps, inner, strict=True)
        if step != _INSTEAD
    )
    return kept, _INSTEAD in steps or any(found for _, found in inner)


def _alters(event: a.Event, steps: Effects) -> bool:
    """With no 代わりに, a replacement prevents the event or says how it happens."""
    altering = (a.Prevent, d.Instead, d.Quoted, type(event))
    regenerates = isinstance(event, a.Destroy) and getattr(steps[0], "name", None) == "regenerate"
    return regenerates or any(isinstance(node, altering) for step in steps for node in step.walk())


def _names_replaced(effect: a.Effect) -> bool:
    return isinstance(effect, d.Instead) and effect.of is not None


def _awaited(condition: a.Condition) -> d.Would | None:
    if isinstance(condition, a.AnyCondition):
        events = [_awaited(option) for option in condition.options]
        if all(events):
            return d.Would(a.AnyEvent(tuple(would.event for would in events if would)))
    return condition if isinstance(condition, d.Would) and not isinstance(condition.event, a.Targets) else None


@builder
def conditional(condition: a.Condition, steps: Effects) -> Effects:
    if isinstance(condition, a.Happened) and isinstance(condition.event, a.Counter) and _names_replaced(steps[0]):
        return (d.Amend("counter", "instead", steps[1:]),)
    steps, replacing = _without_instead(steps)
    would = _awaited(condition)
    if would is None:
        return (a.If(condition, steps, instead=replacing),)
    if isinstance(would.event, (a.Cast, a.Play)) and not replacing:
        return (a.If(a.Happening(would.event, would.this_way), steps),)
    match would.event, steps:
        case a.Pay(price, manner=(*_, a.Way("additional"))), (a.May(_, (a.Cast() as cast,)) as may,) if not replacing:
            paying = a.Paying((a.Pay(price, actor=SOMEONE),), additional=True)
            return (may.replace(effects=(cast.replace(manner=(*cast.manner, paying)),)),)
    require(not would.this_way and (replacing or _alters(would.event, steps)))
    steps = tuple(step for step in steps if not _names_replaced(step))
    return (a.Replace(would.event, steps, would.upcoming, duration=a.During(would.period) if would.period else None),)


@builder
def next_time(condition: a.Condition, steps: Effects) -> Effects:
    (effect,) = conditional(condition, steps)
    require(isinstance(effect, a.Replace))
    return (effect.replace(once=True),)


@builder
def as_long_as(condition: a.Condition, steps: Effects) -> Effects:
    payment = _payment(condition)
    if _INSTEAD in steps and not payment:
        return conditional(condition, steps)
    if payment:
        return (a.Unless((payment,), steps),)
    require(not any(isinstance(node, d.Would) for node in (condition, *condition.children())))
    try:
        return lasting(a.While(condition), steps)
    except Mismatch:
        match condition:
            case a.Negation(positive):
                return (a.Unless((), steps, positive),)
            case a.Is(_, (a.Not(quality),)):
                return (a.Unless((), steps, condition.replace(qualities=(quality,))),)
        require(isinstance(steps[0], (a.Enter, a.Skip)))
        return (a.If(condition, steps),)


def _payment(condition: a.Condition) -> a.Effect | None:
    """The action in ～しないかぎり, or the choice in ～するか～しないかぎり."""
    match condition:
        case a.Negation(d.Would(a.Action() as action, None)):
            return action
        case a.AnyCondition((*others, a.Negation(d.Would(a.Action() as last)))):
            actions = [other.event for other in others if isinstance(other, d.Would)]
            if len(actions) == len(others) and all(isinstance(action, a.Action) for action in actions):
                return a.Either((*actions, last))  # type: ignore[arg-type]
    return None


@builder
def as_(event: a.Event, steps: Effects) -> Effects:
    require(not isinstance(event, a.StateReached))
    return (a.As(event, steps),)


def _means_member(node: a.Node, per: d.Per) -> bool:
    if isinstance(node, (a.ControllerOf, a.OwnerOf)):
        return node.of in (d.Anaphor("it"), a.Itself())
    return isinstance(node, d.Anaphor) and (node.word == "that" or per.each)


@builder
def per_steps(per: d.Per, steps: Effects) -> Effects:
    if len(steps) == 1 and isinstance(steps[0], d.Declare) and per.members:
        return (steps[0].replace(each=per.members),)
    speaks_of_each = any(_means_member(node, per) for step in steps for node in step.walk())
    if not speaks_of_each or per.members is None:
        try:
            return tuple(
                step if isinstance(step, d.Marker) and len(steps) > 1 else scaled(step, per.amount) for step in steps
            )
        except Mismatch:
            pass
    return (a.ForEach(per.members or per.amount, steps),)


@builder
def then(steps: Effects) -> Effects:
    return (d.Then(), *steps)


@builder
def instead(steps: Effects) -> Effects:
    return (_INSTEAD, *steps)


@builder
def option(quoted: d.Quoted) -> Effects:
    return (a.May(SOMEONE, (quoted,)),)


@builder
def when(event: a.Event, word: str) -> d.Opening:
    return d.Opening(event, repeats=word.startswith("たび"))


def _any_event(left: a.Event, right: a.Event) -> a.Event:
    return a.AnyEvent((left, *(right.options if isinstance(right, a.AnyEvent) else (right,))))


@builder
def either_trigger(left: d.Opening, right: d.Opening) -> d.Opening:
    return d.Opening(_any_event(left.event, right.event), left.repeats)


def _subject(clause: Clause) -> a.Ref | None:
    return next((value for case, value in clause.arguments if case == "が" and isinstance(value, a.Ref)), None)


def _sharing_subject(clause: Clause, node: Any) -> Any:
    """The subject of one clause is also that of the next, if it has none."""
    subject = _subject(clause)
    if subject is None:
        return node
    again = subject if isinstance(subject, (a.You, a.This, d.OwnName, a.Attached)) else SAME_SUBJECT
    filled = supply(again, (node,), sorts=sorts_of(subject))
    return filled[0] if filled else node


@builder
def either_event(clause: Clause, right: a.Event) -> a.Event:
    return _any_event(moods.event(clause), _sharing_subject(clause, right))


@builder
def linked_event(clause: Clause, right: a.Event) -> a.Event:
    if clause.predicate.form.mood == "or":
        return either_event(clause, right)
    match moods.event(clause), right:
        case a.Attack(None) as attack, a.StateReached(a.Negation(a.Happened(a.BeBlocked()) | d.Would(a.Block()))):
            return a.BecomeState("unblocked", actor=attack.actor)
    raise Mismatch


@builder
def listed_event(clause: Clause) -> a.Event:
    require(clause.predicate.form.mood == "or")
    return moods.event(clause)


@builder
def is_so(subject: object, complement: object) -> Any:
    return be(subject, complement, ())


@builder
def it_is_so(complement: object) -> Any:
    require(isinstance(complement, (a.Period, d.Thing)))
    return be(d.Unsaid("anything", subject=True), complement, ())


@builder
def both_conditions(clause: Clause, right: a.Condition) -> a.Condition:
    if clause.predicate.form.mood == "or":
        return either_condition(clause, right)
    left = moods.condition(clause)
    require(not isinstance(left, d.Would))
    right = _sharing_subject(clause, right)
    if isinstance(left, a.Is) and isinstance(right, a.Is) and right.subject in (left.subject, SAME_SUBJECT):
        return right.replace(subject=left.subject, qualities=left.qualities + right.qualities)
    # With no subject the first clause is the sentence's own: これは飛行を持ち、…であるかぎり….
    require(clause.arguments and (_subject(clause) or not isinstance(left, a.Is)))
    return a.AllConditions((left, *(right.parts if isinstance(right, a.AllConditions) else (right,))))


@builder
def either_condition(clause: Clause, right: a.Condition) -> a.Condition:
    right = _sharing_subject(clause, right)
    return a.AnyCondition(
        (moods.condition(clause), *(right.options if isinstance(right, a.AnyCondition) else (right,)))
    )


@builder
def trigger_while(condition: a.Condition, trigger: d.Opening) -> d.Opening:
    require(not isinstance(condition, (d.Would, a.Happened)) or isinstance(condition.event, a.Exile))
    return trigger.replace(event=a.EventWhile(trigger.event, condition))


@builder
def nth_resolution(number: a.Amount = 1) -> a.Condition:
    return a.Compare(a.Resolutions(), number)


@builder
def once_in(when: When, number: a.Amount, steps: Effects) -> Effects:
    """あなたの各ターン中に1回、…してもよい."""
    permission, *rest = lasting(a.During(when.period), steps)
    if not isinstance(permission, a.Can) or not isinstance(number, int):
        raise Mismatch
    return (permission.replace(times=number), *rest)


@builder
def not_so(clause: Clause) -> a.Condition:
    return a.Negation(moods.condition(clause))


@builder
def game_state_word(name: str) -> a.Condition:
    return a.GameState(name)


@builder
def if_able(steps: Effects) -> Effects:
    """Attacking or blocking as an instruction is a requirement already."""
    require(isinstance(steps[0], a.Must))
    return steps
