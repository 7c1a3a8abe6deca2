"""Clauses into sentences: sentences.lark."""

from typing import Any

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, builder, require
from takusen.compile.lowering.phrases import moods
from takusen.compile.lowering.phrases.combat_costs import combat_cost
from takusen.compile.lowering.phrases.damage import deal
from takusen.compile.lowering.phrases.distribution import SAME_SUBJECT, Effects, lasting, scaled, supply
from takusen.compile.lowering.phrases.moods import SOMEONE
from takusen.compile.lowering.phrases.times import When
from takusen.compile.lowering.phrases.triggers import any_of_events
from takusen.compile.lowering.valency import Clause
from takusen.compile.sorts import names_player, sorts_of

_UNSAID_CAUSE = a.CausedBy(d.Unsaid("cause", subject=True))


@builder
def last_step(clause: Clause) -> Effects:
    return moods.effects(clause)


@builder
def last_declaration(clause: Clause) -> Effects:
    effects = moods.effects(clause)
    require(isinstance(effects[-1], d.Declare))
    return effects


def _open_may(effect: a.Effect) -> bool:
    """A "may" whose player is not yet said reaches back over the clauses before it."""
    return isinstance(effect, a.May) and effect.player == SOMEONE


def _completes(steps: Effects) -> a.May | None:
    """その後…てもよい reaches back too, where it only finishes what was begun: a search, or an exile and return."""
    match steps:
        case (d.Then(), a.May(_, (a.Shuffle(what=None) | a.Move(back=True), *_)) as may, *_) if _open_may(may):
            return may
    return None


def _is_copying(effect: a.Effect) -> bool:
    if isinstance(effect, a.Modify):
        return any(change.exceptions for change in effect.find_all(a.BecomeCopy))
    return isinstance(effect, a.Create) and any(effect.find_all(d.CopyOf))


@builder
def chain(clause: Clause, steps: Effects) -> Effects:
    if clause.predicate.form.mood == "or":
        return either_step(clause, steps)
    *markers, left = moods.effects(clause)
    first, *rest = steps
    # 1/1であり、…であることを除き says what the copy is.
    require(not (isinstance(left, a.Modify) and clause.predicate.verb.stative and _is_copying(first)))
    # それのコピーであり、… before a token that is made describes that token.
    require(not (clause.predicate.verb.stative and isinstance(first, a.Create) and any(left.find_all(a.BecomeCopy))))
    match left, first:
        case a.SetState(what, "face_down"), a.Exile(d.Unsaid()) as exile:
            # 裏向きにして追放する says how it is exiled.
            return (*markers, exile.replace(what=what, manner=(a.Way("face_down"), *exile.manner)), *rest)
    if isinstance(left, a.Cant) and isinstance(first, a.Cant):
        steps = (_from_same_place(left.action, first), *rest)
    elif isinstance(left, a.May) and isinstance(first, a.May) and len(first.effects) == 1:
        steps = (first.replace(effects=(_from_same_place(left.effects[0], first.effects[0]),)), *rest)
    elif isinstance(left, a.Modify) and isinstance(first, a.Modify) and isinstance(first.what, d.Unsaid):
        if first.duration is None:
            return (*markers, left.replace(changes=left.changes + first.changes), *rest)
    elif isinstance(first, a.May) and _open_may(first) and isinstance(left, a.Action) and left.actor == SOMEONE:
        return (*markers, first.replace(effects=(left, d.And(), *first.effects)), *rest)
    elif (may := _completes(steps)) and isinstance(left, (a.Search, a.Reveal, a.Move, a.Exile)):
        return (*markers, may.replace(effects=(left, first, *may.effects)), *rest[1:])
    return (*markers, left, *steps) if isinstance(first, d.Then) else (*markers, left, d.And(), *steps)


@builder
def together_with(clause: Clause, steps: Effects) -> Effects:
    """A につき before two actions is said of both, so the first may not take it alone."""
    require(not (clause.per and isinstance(steps[0], a.Action)))
    return chain(clause, steps)


def _from_same_place(left: a.Node, right: Any) -> Any:
    """In 墓地から土地をプレイしたり呪文を唱えたり both come from the graveyard."""
    if isinstance(right, (a.Cant, a.Can)):
        return right.replace(action=_from_same_place(left, right.action))
    played = isinstance(left, (a.Play, a.Cast)) and isinstance(right, (a.Play, a.Cast))
    if played and right.source is None and isinstance(right.what, a.Selection) and not any(right.find_all(a.Zone)):
        return _played_alike(left, right)
    return right


def _played_alike(left: Any, right: Any) -> Any:
    group = tuple(q for q in getattr(left.what, "qualities", ()) if isinstance(q, a.Such) or q == a.Category("card"))
    source = left.source or (a.Selection(group) if len(group) > 1 else None)
    return right.replace(source=source, manner=right.manner or left.manner)


@builder
def either_step(clause: Clause, steps: Effects) -> Effects:
    require(not (clause.per and clause.per.each))  # それぞれについて is said of the whole choice.
    *markers, left = moods.effects(clause)
    first, *rest = steps
    if isinstance(first, a.May) and _open_may(first):
        return (*markers, first.replace(effects=either_step(clause, first.effects)), *rest)
    require(not isinstance(first, (d.Marker, d.Quoted)) and not (isinstance(left, a.Must) and type(first) is a.Doesnt))
    first = _from_same_place(left, first)
    if isinstance(left, (a.Cant, a.Can)) and type(first) is type(left):
        return (*markers, left.replace(action=any_of_events(left.action, first.action)), *rest)
    if isinstance(left, a.Action) and isinstance(first, (a.Cant, a.Can)):
        if purposes := tuple(way for way in left.manner if isinstance(way, a.InOrderTo)):
            # 呪文を唱えるために、AすることもBすることもできない: the purpose is that of both, whoever has it.
            purposes = tuple(map(_by_anyone, purposes))
            require(isinstance(first.action, a.Action) and not first.action.manner and len(left.manner) == 1)
            left, first = left.replace(manner=purposes), first.replace(action=first.action.replace(manner=purposes))
        return (*markers, first.replace(action=any_of_events(left, first.action)), *rest)
    if rest:
        return (*markers, a.Either((left, a.Steps(steps))))
    return (*markers, a.Either((left, *(first.options if isinstance(first, a.Either) else (first,)))))


def _by_anyone(node: Any) -> Any:
    return node.replace(actor=None) if getattr(node, "actor", None) == SOMEONE else node.map(_by_anyone)


@builder
def may_step(clause: Clause) -> Effects:
    require(not clause.predicate.form.linking or clause.predicate.form.mood == "or")
    return (a.May(SOMEONE, moods.effects(clause)),)


@builder
def gapped(clause: Clause, steps: Effects) -> Effects:
    """The first of two clauses leaves out the verb that they share."""
    (left,), first = moods.effects(clause), steps[0]
    shared = first.effects[0] if isinstance(first, a.May) else first
    require(type(left) is type(shared) and not isinstance(getattr(left, "what", getattr(left, "on", None)), d.Unsaid))
    match left, shared:
        case a.Move(source=a.Ref() as source), a.Move(a.Selection(nouns) as what, source=None) if nouns:
            if not any(what.find_all(a.Zone)):
                shared = shared.replace(source=source)
    if isinstance(first, a.May):
        return (first.replace(effects=(left, d.And(), shared, *first.effects[1:])), *steps[1:])
    return (left, d.And(), shared, *steps[1:])


@builder
def gapped_damage(to: a.Ref, damage: d.Damage, steps: Effects) -> Effects:
    first = steps[0]
    if not isinstance(first, a.DealDamage) or "any" not in sorts_of(to) or damage.amount is None:
        raise Mismatch
    return (deal(first.actor, damage, to), d.And(), *steps)


@builder
def may_choose(clause: Clause) -> Effects:
    return (a.May(SOMEONE, moods.effects(clause)),)


@builder
def wide_topic(phrase: d.Wide, particle: str, steps: Effects) -> Effects:
    return topic(phrase.ref, particle, steps)


def _about(ref: a.Ref, node: Any) -> Any:
    """In エンチャントしているクリーチャーは、それが人間であるかぎり the pronoun is the topic."""
    match node:
        case a.Is(d.Anaphor("it")):
            return node.replace(subject=ref)
        case a.Is(a.ControllerOf(d.Anaphor("it"))):
            return node.replace(subject=a.ControllerOf(ref))
        case a.Unless((a.Action(actor=a.ControllerOf(d.Anaphor("it"))) as payment,)):
            return node.replace(payment=(payment.replace(actor=a.ControllerOf(ref)),))
        case a.Continuous() | a.While() | a.Negation() | a.Unless():
            return node.map(lambda child: _about(ref, child) if isinstance(child, (a.While, a.Condition)) else child)
    return node


def _asks_of_each(ref: a.Ref, steps: Effects) -> bool:
    """各プレイヤーは、自分の…1つにつき or 自分の…なら: each of several players has an answer of their own."""
    asked = getattr(steps[0], "each", None) or getattr(steps[0], "condition", None)
    several = isinstance(ref, (a.Selection, a.Together)) or getattr(ref, "word", None) == "those"
    return several and "player" in sorts_of(ref) and isinstance(asked, a.Node) and d.Anaphor("oneself") in asked.walk()


def _narrowed(ref: a.Selection, steps: Effects) -> tuple[a.Selection, Effects]:
    """…の起動型能力は、それがマナ能力でないかぎり起動できない is a rule about those that are not."""
    match steps:
        case (a.Cant(duration=a.While(a.Is(d.Anaphor("it" | "they") | d.Unsaid(), qualities))) as rule,):
            return ref.replace(qualities=ref.qualities + qualities), (rule.replace(duration=None),)
        case (a.Modify(d.Unsaid(), duration=a.While(a.Is(d.Anaphor("it" | "they"), qualities))) as change,):
            require(not any(isinstance(quality, a.Shares) for quality in qualities))
            return ref.replace(qualities=ref.qualities + qualities), (change.replace(duration=None),)
    return ref, steps


def _tests_each(step: a.Effect) -> bool:
    tests = (*step.payment, step.condition) if isinstance(step, a.Unless) else (getattr(step, "condition", None),)
    return any(test and d.Anaphor("it") in test.walk() for test in tests)


def _taken_up(ref: a.Ref, steps: Effects) -> Effects | None:
    """…は、それではブロックできない says the subject twice."""
    match steps:
        case (
            a.Cant(a.Block(actor=d.Anaphor("it" | "they")) | a.Attack(actor=d.Anaphor("it" | "they")) as act) as rule,
        ):
            return (rule.replace(action=act.replace(actor=ref)),) if "object" in sorts_of(ref) else None
        case (a.Cant(a.PutCounters(d.Anaphor("it")) as putting) as rule,):
            return (rule.replace(action=putting.replace(on=ref)),) if "object" in sorts_of(ref) else None
    return None


def _said_again(ref: a.Ref, steps: Effects) -> Effects:
    """In これは+1/+1の修整を受け、それは飛行を得る the pronoun is the topic."""
    match steps:
        case (a.Modify(d.Unsaid(), (a.Boost() | a.SetSize(),)) as first, d.And() as joint, last):
            if isinstance(last, a.Modify) and last.what == d.Anaphor("it"):
                return (first, joint, last.replace(what=ref))
            return (first, joint, *(_taken_up(ref, (last,)) or (last,)))
    return steps


def _without_cause(node: Any) -> Any:
    """あなたはそのプレイヤーに…させてもよい only says who chooses."""
    if isinstance(node, a.Action):
        return node.replace(manner=node.manner[1:]) if node.manner[:1] == (_UNSAID_CAUSE,) else node
    return node.map(_without_cause) if isinstance(node, a.May) else node


def _chooses_targets(ref: a.Ref) -> bool:
    """それのコントローラーはクリーチャー1体を対象とする."""
    return isinstance(ref, a.ControllerOf)


@builder
def topic(ref: a.Ref, particle: str, steps: Effects) -> Effects:
    require("any" in sorts_of(ref))
    if cost := combat_cost(ref, steps):
        return (cost,)
    if ref == d.Anaphor("that", (a.Category("effect"),)):
        # 代わりにその効果は…を生成する: the replaced event has that cause already.
        require(all(isinstance(step, (a.Create, a.PutCounters)) for step in steps))
        return steps
    if isinstance(ref, (a.This, d.OwnName, a.Attached)) and "object" in sorts_of(ref):
        steps = _said_again(ref, tuple(_about(ref, step) for step in steps))
    match steps:
        case (d.Declare(a.This() | d.OwnName() | d.Anaphor() as to),) if ref == d.Anaphor(
            "that", (a.Category("copy"),)
        ):
            return (a.Retarget(ref, True, to, actor=a.You()),)
        case (d.Declare(a.Selection(qualities) as what) as declaration,) if _chooses_targets(ref):
            if not any(isinstance(part, a.OfChoice) or part == a.Category("opponent") for part in what.walk()):
                return (declaration.replace(what=what.replace(qualities=(a.OfChoice("object", ref), *qualities))),)
    if _asks_of_each(ref, steps):
        return (a.ForEach(ref, topic(d.Anaphor("that", (a.Category("player"),)), particle, steps)),)
    if isinstance(ref, a.Selection) and "player" not in sorts_of(ref):
        ref, steps = _narrowed(ref, steps)
        if _tests_each(steps[0]):
            # 各クリーチャーは、それのコントローラーが…支払わないかぎり: the test is made of each in turn.
            require(not any(steps[0].find_all(a.Cant)))
            return (a.ForEach(ref, topic(d.Anaphor("it"), particle, steps)),)
    if ref == a.You():
        steps = tuple(map(_without_cause, steps))
    before_test = isinstance(ref, d.Anaphor) and isinstance(steps[0], a.If) and names_player(ref.qualities)
    if before_test and (fronted := supply(d.Topic(ref, fronted=True), steps, sorts=sorts_of(ref))):
        return fronted
    filled = supply(ref, steps) or supply(ref, steps, subjects=False) or _taken_up(ref, steps)
    if filled is None:
        match steps:
            case (a.Cant(a.Attack(actor=d.Unsaid()) as attack) as rule,) if "player" in sorts_of(ref):
                return (rule.replace(action=attack.replace(actor=ref)),)  # A player attacks too (CR 508.1).
        require(isinstance(ref, a.You) and particle == "は")
        return steps
    return filled


def _happened_in(period: a.Period, condition: Any) -> Any:
    match condition:
        case a.Happened(_, None, False):
            return condition.replace(period=period)
        case a.Negation(a.Happened(_, None, False)):
            return condition.map(lambda happened: _happened_in(period, happened))
    return condition


@builder
def lasting_steps(duration: a.Duration, steps: Effects) -> Effects:
    match duration, steps:
        case a.During(a.Period(which="this") as period), (a.If(condition) | a.Unless(condition=condition), *rest):
            # このターン、あなたが呪文を唱えているなら: the period is the one in which it happened.
            if (timed := _happened_in(period, condition)) is not condition:
                return (steps[0].replace(condition=timed), *rest)
    return lasting(duration, steps)


@builder
def as_(event: a.Event, steps: Effects) -> Effects:
    require(not isinstance(event, a.StateReached))
    # この呪文を唱える際に…していた鳥1体につき tells when they are counted, not when the effect is made.
    require(not (isinstance(event, a.Cast) and isinstance(steps[0], a.Modify) and any(steps[0].find_all(a.Product))))
    return (a.As(event, steps),)


def _means_member(node: a.Node, per: d.Per) -> bool:
    if isinstance(node, (a.ControllerOf, a.OwnerOf)):
        return node.of in (d.Anaphor("it"), a.Itself())
    return isinstance(node, d.Anaphor) and (node.word == "that" or per.each)


def _means_value(steps: Effects) -> bool:
    """そのタイプ, その種類のカウンター. Mana of その色 is one of each colour, and needs no loop."""
    return any(isinstance(node, (a.Chosen, a.ThatKind)) for step in steps for node in step.walk())


@builder
def per_steps(per: d.Per, steps: Effects) -> Effects:
    if per.members and (cost := combat_cost(per.members, steps)):
        return (cost,)
    match steps:
        case (a.Can(a.KeywordAction(actor=d.Anaphor("that")) as act) as rule,) | (
            a.May(_, (a.Can(a.KeywordAction(actor=d.Anaphor("that")) as act) as rule,)),
        ) if per.members:
            return (rule.replace(action=act.replace(actor=per.members)),)  # Each of them has the permission.
    if isinstance(per.amount, a.Kinds) and _means_value(steps):
        per = d.Per(per.amount, a.EachValue(per.amount.characteristic, per.amount.among), each=True)
    if isinstance(per.members, a.EachValue):
        require(_means_value(steps) and not any(d.Anaphor("rest") in step.walk() for step in steps))
        if not isinstance(steps[-1], d.Declare):
            return (a.ForEach(per.members, steps),)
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
def option(quoted: d.Quoted) -> Effects:
    return (a.May(SOMEONE, (quoted,)),)


@builder
def once_in(when: When, number: a.Amount, steps: Effects) -> Effects:
    """あなたの各ターン中に1回、…してもよい."""
    permission, *rest = lasting(a.During(when.period), steps)
    if not isinstance(permission, (a.Can, a.AlternativeCost)) or not isinstance(number, int):
        raise Mismatch
    return (permission.replace(times=number), *rest)


@builder
def if_able(steps: Effects) -> Effects:
    """Attacking or blocking as an instruction is a requirement already."""
    require(isinstance(steps[0], a.Must))
    return steps


@builder
def rule_and(effect: a.Effect, steps: Effects) -> Effects:
    match effect, steps:
        case a.Modify(d.Unsaid(), (a.SetSize(base=True),)), (a.Modify(d.Unsaid(), more, duration=None), *rest):
            return (effect.replace(changes=effect.changes + more), *rest)
    if isinstance(effect, a.Modify) and not isinstance(effect.what, d.Unsaid):
        steps = supply(SAME_SUBJECT, steps, sorts=sorts_of(effect.what)) or steps
    return (effect, d.And(), *steps)


@builder
def points(amount: a.Amount) -> d.Damage:
    return d.Damage(amount=amount)


@builder
def besides_tokens(steps: Effects) -> Effects:
    first = steps[0]
    if not isinstance(first, a.Create):
        raise Mismatch
    return (first.replace(what=d.Anaphor("those", (a.Category("token"),)), manner=()), d.And(), *steps)


@builder
def unless_chosen(player: a.Ref, quoted: d.Quoted, steps: Effects) -> Effects:
    require("player" in sorts_of(player) and not any(any(step.find_all(a.ThatMuch)) for step in steps))
    return (a.IfYouDont((a.May(player, (quoted,)),), steps),)


@builder
def only_within(period: a.Period, steps: Effects) -> Effects:
    require(all(isinstance(step, (a.Cant, d.And)) for step in steps))
    elsewhen = a.Negation(a.During(period))
    return tuple(s.replace(action=a.EventWhile(s.action, elsewhen)) if isinstance(s, a.Cant) else s for s in steps)


@builder
def only_during(period: a.Period, steps: Effects) -> Effects:
    """…にのみ唱えられる is …にしか唱えられない."""
    match steps:
        case (a.Can(a.Cast() | a.Play() as action, None | False, None, duration=None),):
            return only_within(period, (a.Cant(action),))
    raise Mismatch


@builder
def besides(steps: Effects) -> Effects:
    """Before a trigger, また may mean that it lasts as long as the effect before it."""
    require(not isinstance(steps[0], (d.Opening, a.DelayedTrigger)))
    return steps
