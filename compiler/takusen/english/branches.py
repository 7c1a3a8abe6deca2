"""Effects that hang on a condition, on an earlier action or on a later event."""

from itertools import pairwise

from takusen import abilities as a
from takusen.english.discourse import own_nodes
from takusen.english.events import extended
from takusen.english.flow import chained, declaring, in_place, sentences
from takusen.english.scopes import is_trailing, last_body
from takusen.english.words import listed, words
from takusen.english.writer import CLAUSES, YOU, Clause, Writer


def _mentions(node: a.Node, ref: a.Ref) -> bool:
    return any(inner == ref for inner in own_nodes(node))


def _enters_with_counters(effect: a.Effect) -> bool:
    return any(enter.actor == a.This() for enter in effect.find_all(a.Enter)) and any(effect.find_all(a.WithCounters))


def _is_history(condition: a.Condition) -> bool:
    return isinstance(condition, a.Controls) or (
        isinstance(condition, a.Happened) and not isinstance(condition.event, a.Pay)
    )


def _adds_to_change(w: Writer, branch: a.If) -> bool:
    """Whether it changes an object that the effect before it has changed: "If it's legendary, it also gains…"."""
    for before, effect in pairwise(getattr(w.said.ability, "effects", ())):
        match before, branch.then:
            case a.Modify(what), (a.Modify(other),) if effect is branch:
                return what == other and isinstance(what, a.Targeted | a.Bound)
    return False


@CLAUSES.of(a.If)
def _if(w: Writer, branch: a.If) -> Clause:
    condition = w.statement(branch.condition)
    if branch.instead:
        if not branch.otherwise and len(branch.then) == 1 and isinstance(branch.then[0], a.DealDamage | a.Modify):
            return Clause(None, f"{in_place(w, branch.then)} if {condition}")
        first = sentences(w, branch.otherwise) + w.next_sentence() if branch.otherwise else ""
        return Clause(None, f"{first}if {condition}, {in_place(w, branch.then, branch)}")
    otherwise = (
        f"{w.next_sentence()}otherwise, {sentences(w, branch.otherwise, under=branch)}" if branch.otherwise else ""
    )
    is_static = isinstance(w.said.ability, a.Static) and branch in w.said.ability.effects and branch.then
    if is_static and branch.otherwise and isinstance(branch.then[0], a.Modify):
        return Clause(None, f"{sentences(w, branch.then)} as long as {condition}{otherwise}")
    if is_static and isinstance(branch.then[0], a.Enter) and branch.then[0].actor != a.This():
        return Clause(None, f"as long as {condition}, {sentences(w, branch.then, under=branch)}{otherwise}")
    if branch.otherwise and [type(effect) for effect in branch.then] == [a.Draw]:
        return Clause(None, f"{sentences(w, branch.then)} if {condition}{otherwise}")
    targets = [node for node in own_nodes(branch.condition) if isinstance(node, a.Targeted)]

    def say() -> str:
        # A target is named in the instruction, so the condition on it follows: "Counter target spell if it's blue."
        introduces = any(target not in w.said.plural and _mentions(a.Steps(branch.then), target) for target in targets)
        if (
            len(branch.then) == 1
            and not branch.otherwise
            and (
                introduces
                or (isinstance(branch.then[0], a.Doesnt | a.Cant) and isinstance(w.said.ability, a.Static))
                or isinstance(branch.then[0], a.CostChange)
                or (_enters_with_counters(branch.then[0]) and _is_history(branch.condition))
            )
        ):
            return f"{sentences(w, branch.then)} if {condition}"
        if not branch.otherwise and _adds_to_change(w, branch):
            clause = w.clause(branch.then[0])
            return f"if {condition}, {w.whole(clause._replace(predicate=f'also {clause.predicate}'))}"
        return f"if {condition}, {sentences(w, branch.then, under=None if branch.otherwise else branch)}"

    return Clause(None, w.later(say) + otherwise)


@CLAUSES.of(a.Unless)
def _unless(w: Writer, unless: a.Unless) -> Clause:
    reasons = [w.whole(chained(w.afresh, unless.payment))] if unless.payment else []
    reasons += [w.statement(unless.condition)] if unless.condition else []
    return extended(chained(w, unless.effects), "unless", listed(reasons))


def _doer(action: tuple[a.Effect, ...]) -> a.Ref:
    """The player of "If you do"."""
    last = action[-1] if action else None
    match last:
        case a.May():
            player: a.Ref | None = last.player
        case a.Unless():
            return _doer(last.payment)
        case a.Steps() | a.As():
            return _doer(last.effects)
        case a.If():
            return _doer(last.then)
        case a.Modify(changes=(a.Control() as control,)):
            player = control.player
        case _:
            player = last.actor if isinstance(last, a.Action) else None
    if isinstance(player, a.Selection) and player.label is not None:
        return a.Bound(player.label)
    return player or YOU


def _does(w: Writer, action: tuple[a.Effect, ...], verb: str) -> str:
    if _doer(action) in (a.Role("any_player"), a.Role("any_opponent")):
        return {"do": "a player does", "don't": "no one does", "can't": "no one can"}[verb]
    return f"{'you' if _doer(action) == YOU else 'they'} {verb}"


def _after(w: Writer, action: tuple[a.Effect, ...]) -> str:
    return sentences(w, action) + w.next_sentence() if action else ""


@CLAUSES.of(a.IfYouDo)
def _if_you_do(w: Writer, branch: a.IfYouDo) -> Clause:
    sides = [("do", branch.then), ("don't", branch.otherwise)]
    bodies = [(verb, effects, branch if effects is last_body(branch) else None) for verb, effects in sides if effects]
    texts = [f"if {_does(w, branch.action, verb)}, {sentences(w, body, under=under)}" for verb, body, under in bodies]
    return Clause(None, _after(w, branch.action) + w.next_sentence().join(texts))


@CLAUSES.of(a.IfYouDont)
def _if_you_dont(w: Writer, branch: a.IfYouDont) -> Clause:
    fails = _does(w, branch.action, "can't" if branch.unable else "don't")
    return Clause(None, f"{_after(w, branch.action)}if {fails}, {sentences(w, branch.then, under=branch)}")


@CLAUSES.of(a.ReflexiveTrigger, a.LinkedTrigger)
def _reflexive(w: Writer, node: a.ReflexiveTrigger | a.LinkedTrigger) -> Clause:
    if node.event is None:
        event = _does(w, node.action, "don't" if node.negated else "do")
    else:
        inner = w.afresh._replace(event=True, negated=node.negated)
        is_evident = any(cost.name == "this" for cost in node.event.find_all(a.CostOf))
        event = words(inner.whole(inner.clause(node.event)), "" if is_evident else "this way")
    condition = f"if {w.statement(node.condition)}," if node.condition else ""
    effects = declaring(w.afresh._replace(resolving=True), node.targets, node.effects, node)
    return Clause(None, _after(w, node.action) + words(f"when {event},", condition, effects))


def _awaited(w: Writer, node: a.DelayedTrigger) -> str:
    """A trigger that waits for just one of your spells says "when you next cast"."""
    event = node.event
    if isinstance(event, a.Cast | a.Activate) and isinstance(what := event.what, a.Selection) and not node.repeats:
        event = event.replace(what=what.replace(qualities=tuple(q for q in what.qualities if q != a.Next())))
        clause = w.afresh._replace(event=True).clause(event)
        return w.whole(clause._replace(predicate=f"next {clause.predicate}"))
    return w.statement(event)


@CLAUSES.of(a.DelayedTrigger)
def _delayed(w: Writer, node: a.DelayedTrigger) -> Clause:
    effects = declaring(w.afresh._replace(resolving=True), node.targets, node.effects, node)
    if is_trailing(node):
        return Clause(None, f"{effects} at {w.statement(node.event)}")
    word = "at" if isinstance(node.event, a.Beginning) else "whenever" if node.repeats else "when"
    during = isinstance(node.duration, a.During)
    opening = words(word, _awaited(w, node), w.phrase(node.duration) if during else "")
    condition = f"if {w.statement(node.condition)}," if node.condition else ""
    front = f"{w.phrase(node.duration)}," if node.duration and not during else ""
    return Clause(None, words(front, f"{opening},", condition, effects))
