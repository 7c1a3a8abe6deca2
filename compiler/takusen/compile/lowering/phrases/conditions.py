"""Conditions, and what they make of the steps after them: sentences.lark."""

from typing import Any

from msgspec.structs import replace

from takusen import abilities as a
from takusen.abilities import terms
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, builder, require
from takusen.compile.lowering.phrases import moods
from takusen.compile.lowering.phrases.distribution import SAME_SUBJECT, Effects, lasting
from takusen.compile.lowering.phrases.moods import SOMEONE
from takusen.compile.lowering.phrases.states import be
from takusen.compile.lowering.phrases.triggers import sharing_subject, subject_of
from takusen.compile.lowering.valency import Clause

_INSTEAD = d.Instead()
_ANY_RECIPIENT = a.Selection((a.AnyOf((a.Category("permanent"), a.Category("player"))),), 1)


@builder
def condition_of(clause: Clause) -> Any:
    return moods.condition(clause)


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
    done = (step for step in steps if not isinstance(step, a.Must))
    return regenerates or any(isinstance(node, altering) for step in done for node in step.walk())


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
    if isinstance(event := getattr(condition, "event", None), a.Counter) and _names_replaced(steps[0]):
        # `Counter.instead` holds for whatever is countered, and not for some types alone.
        require(not (isinstance(event.what, a.Selection) and any(event.what.find_all(a.Type))))
        return (d.Amend("counter", "instead", steps[1:]),)
    if len(steps) > 2 and steps[1] == d.And() and _is_parallel(steps[0], steps[2]):
        return (*conditional(condition, steps[:1]), *steps[2:])
    steps, replacing = _without_instead(steps)
    would = _awaited(condition)
    if would is None:
        return (a.If(condition, steps, instead=replacing),)
    if isinstance(would.event, a.Cast) and would.upcoming and isinstance(steps[0], a.Replace):
        return (a.As(would.event, steps, True, duration=a.During(would.period) if would.period else None),)
    if isinstance(would.event, (a.Cast, a.Play)) and not replacing:
        return (a.If(a.Happening(would.event, would.this_way), steps),)
    if would.this_way and not replacing and not would.period:
        return (a.If(a.Happened(would.event, this_way=True), steps),)
    unaimed = any(damage.to is None for step in steps for damage in step.find_all(a.DealDamage))
    if unaimed and replacing and isinstance(would.event, a.DealDamage) and would.event.to is None:
        # The damage that takes its place is dealt to the same, whatever that is.
        would = would.replace(event=would.event.replace(to=_ANY_RECIPIENT))
    match would.event, steps:
        case a.Pay(price, manner=(*_, a.Way("additional"))), (a.May(_, (a.Cast() as cast,)) as may,) if not replacing:
            paying = a.Paying((a.Pay(price, actor=SOMEONE),), additional=True)
            return (may.replace(effects=(cast.replace(manner=(*cast.manner, paying)),)),)
    require(not would.this_way and (replacing or _alters(would.event, steps)))
    steps = tuple(step for step in steps if not _names_replaced(step))
    return (a.Replace(would.event, steps, would.upcoming, duration=a.During(would.period) if would.period else None),)


def _by_the_payer(effect: a.Effect) -> a.Effect:
    """In そのプレイヤーが…支払わないかぎり、それを捨てる the card is that player's to discard."""
    if isinstance(effect, a.Discard) and effect.actor == moods.SOMEONE and isinstance(effect.what, d.Anaphor):
        return effect.replace(actor=d.Anaphor("doer"))
    return effect


@builder
def as_long_as(condition: a.Condition, steps: Effects) -> Effects:
    match condition, steps:
        case a.Is(d.Unsaid(), (a.InZone(),)), (a.May(_, (a.Look(what) | a.Play(what) | a.Cast(what),)), *_):
            # 追放され続けているかぎり、そのカードをプレイしてもよい is said of that card.
            condition = condition if isinstance(what, d.Unsaid) else condition.replace(subject=what)
    payment = _payment(condition)
    if _INSTEAD in steps and not payment:
        return conditional(condition, steps)
    if payment:
        return (a.Unless((payment,), tuple(map(_by_the_payer, steps))),)
    parts = condition.parts if isinstance(condition, a.AllConditions) else (condition,)
    require(not any(isinstance(node, d.Would) for part in parts for node in (part, *part.children())))
    try:
        # Control is gained once, unless something holds; it does not last while something doesn't.
        require(not (isinstance(condition, a.Negation) and _gains_control(steps[0])))
        return lasting(a.While(condition), steps)
    except Mismatch:
        match condition:
            case a.Negation(positive):
                return (a.Unless((), steps, positive),)
            case a.Is(_, (a.Not(quality),)):
                return (a.Unless((), steps, condition.replace(qualities=(quality,))),)
        require(isinstance(steps[0], (a.Enter, a.Skip)))
        return (a.If(condition, steps),)


def _gains_control(effect: a.Effect) -> bool:
    return isinstance(effect, a.Modify) and isinstance(effect.changes[0], a.Control)


def _payment(condition: a.Condition) -> a.Effect | None:
    """The action in ～しないかぎり, or the choice in ～するか～しないかぎり."""
    match condition:
        case a.Negation(d.Would(a.Action(actor=a.Selection(count=None) as anyone) as action, None)):
            return action.replace(actor=anyone.replace(count=1))
        case a.Negation(d.Would(a.Action() as action, None)):
            return action
        case a.AnyCondition((*others, a.Negation(d.Would(a.Action() as last)))):
            actions = [other.event for other in others if isinstance(other, d.Would)]
            if len(actions) == len(others) and all(isinstance(action, a.Action) for action in actions):
                return a.Either((*actions, last))  # type: ignore[arg-type]
    return None


@builder
def instead(steps: Effects) -> Effects:
    return (_INSTEAD, *steps)


@builder
def is_so(subject: object, complement: object) -> Any:
    return be(subject, complement, ())


@builder
def it_is_so(complement: object) -> Any:
    bare_type = isinstance(complement, a.Selection) and [type(q) for q in complement.qualities] == [a.Subtype]
    require(bare_type or isinstance(complement, (a.Period, d.Thing)))
    return be(d.Unsaid("anything", subject=True), complement, ())


def _is_same(first: a.Ref, second: a.Ref) -> bool:
    """A description that is given twice may fit two different things."""
    return second == SAME_SUBJECT or (second == first and not isinstance(first, a.Selection))


def _in_the_tense_of(last: a.Condition, clause: Clause) -> Clause:
    """In 唱えられ、…唱えていた and 公開するか選んでいた only the last verb shows that both are past."""
    form = clause.predicate.form
    if not isinstance(last, a.Happened) or form.progressive or form.negative or clause.predicate.verb.stative:
        return clause
    return replace(clause, predicate=clause.predicate._replace(form=form._replace(past=True)))


@builder
def both_conditions(clause: Clause, right: a.Condition) -> a.Condition:
    if clause.predicate.form.mood == "or":
        return either_condition(clause, right)
    # An active verb may be the instruction of an earlier condition.
    left = moods.condition(_in_the_tense_of(right, clause) if clause.predicate.form.passive else clause)
    require(not isinstance(left, d.Would))
    right = sharing_subject(clause, right)
    if isinstance(left, a.Is) and isinstance(right, a.Is) and _is_same(left.subject, right.subject):
        return right.replace(subject=left.subject, qualities=left.qualities + right.qualities)
    # With no subject the first clause is the sentence's own: これは飛行を持ち、…であるかぎり….
    require(clause.arguments and (subject_of(clause) or not isinstance(left, a.Is)))
    return a.AllConditions((left, *(right.parts if isinstance(right, a.AllConditions) else (right,))))


@builder
def either_condition(clause: Clause, right: a.Condition) -> a.Condition:
    right = sharing_subject(clause, right)
    if clause.period and isinstance(right, a.Happened) and right.period is None:
        right = right.replace(period=clause.period)
    return a.AnyCondition(
        (
            moods.condition(_in_the_tense_of(right, clause)),
            *(right.options if isinstance(right, a.AnyCondition) else (right,)),
        )
    )


@builder
def nth_resolution(number: a.Amount = 1) -> a.Condition:
    return a.Compare(a.Resolutions(), number)


@builder
def game_state_word(name: terms.DayOrNight) -> a.Condition:
    return a.GameState(name)


@builder
def either_resolution(first: a.Amount, second: a.Amount) -> a.Condition:
    return a.AnyCondition((nth_resolution(first), nth_resolution(second)))


@builder
def exceeds(amount: a.Amount, other: a.Amount, margin: a.Amount, word: str) -> a.Condition:
    if not isinstance(margin, a.AtLeast):
        raise Mismatch
    return a.Compare(amount, a.AtLeast(a.Sum((other, margin.amount))))


@builder
def neither_done(one: Clause, other: Clause) -> a.Condition:
    denied = other.predicate._replace(form=other.predicate.form._replace(negative=True))
    return either_condition(one, moods.condition(replace(other, predicate=denied)))


@builder
def both_done(one: Clause, other: Clause) -> a.Condition:
    require(one.predicate.form.past and other.predicate.form.past)
    return both_conditions(one, moods.condition(replace(other, period=other.period or one.period)))


def _is_parallel(first: a.Effect, later: a.Effect) -> bool:
    """In AならXし、BならXする the second condition does not depend on the first."""
    if not isinstance(later, a.If) or later.instead:
        return False
    return isinstance(first, (a.CostChange, a.PutCounters, a.Modify, a.BecomeState)) and (
        type(first) is type(later.then[0]) or (isinstance(first, a.BecomeState) and isinstance(later.then[0], a.Modify))
    )


@builder
def gapped_grant(condition: a.Condition, abilities: d.Abilities, steps: Effects) -> Effects:
    """Aなら飛行を、Bなら速攻を得る."""
    match steps:
        case (a.If(_, (a.Modify(_, (a.Gain(),)) as grant,)), *_) if abilities.items and not abilities.choice:
            return (a.If(condition, (grant.replace(changes=(a.Gain(abilities.items),)),)), *steps)
    raise Mismatch
