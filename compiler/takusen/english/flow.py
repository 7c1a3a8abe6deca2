"""How effects are strung into sentences: sequences, choices, branches and the triggers that effects create."""

from collections.abc import Sequence

from takusen import abilities as a
from takusen.english.amounts import unit
from takusen.english.discourse import own_nodes
from takusen.english.events import extended, same_subject, shared_object
from takusen.english.words import listed, words
from takusen.english.writer import CLAUSES, YOU, Clause, Writer

_FOLLOWS = ((a.Draw, a.Discard), (a.Discard, a.Draw), (a.Look, a.Reorder), (a.KeywordAction, a.Draw), (a.Exile, a.Move))
"""Pairs of actions that Oracle joins with "then"."""


def ordered(w: Writer, clause: Clause) -> str:
    """A clause as an instruction."""
    return words(clause.front, clause.predicate) if clause.command and clause.subject == YOU else w.whole(clause)


def _uses_variable(effect: a.Node) -> bool:
    return any(isinstance(node, a.Variable) and node.value is not None for node in own_nodes(effect))


def _share_duration(effects: Sequence[a.Node]) -> list[a.Node]:
    """A duration that all the effects have is said once."""
    durations = {effect.duration if isinstance(effect, a.Continuous) else None for effect in effects}
    if len(durations) > 1 or durations == {None}:
        return list(effects)
    keeper = 0 if isinstance(next(iter(durations)), a.While) else len(effects) - 1
    return [effect if index == keeper else effect.replace(duration=None) for index, effect in enumerate(effects)]


def chained(w: Writer, effects: Sequence[a.Node], conjunction: str = "and") -> Clause:
    """Effects in one sentence. A subject is said again only where it changes."""
    if len(effects) <= 1:
        return w.clause(effects[0]) if effects else Clause(None, "")
    rest = w.under("") if w.modal else w
    clauses = [(rest if index else w).clause(effect) for index, effect in enumerate(_share_duration(effects))]
    first = clauses[0]
    texts = [first.predicate]
    subject, spoken = first.subject, not first.command
    for clause in clauses[1:]:
        if (
            same_subject(subject, clause.subject)
            and not clause.front
            and (subject != YOU or clause.command or spoken or w.modal)
        ):
            texts.append(clause.predicate)
        else:
            texts.append(w.whole(clause) if subject not in (YOU, None) else ordered(w, clause))
            subject, spoken = clause.subject, not clause.command
    defining = [index for index, effect in enumerate(effects) if _uses_variable(effect)]
    if defining and defining[-1] < len(effects) - 1:
        texts[defining[-1]] += w.definitions("," if len(texts) == 2 and conjunction != "then" else "")
    if conjunction == "then":
        return first._replace(predicate=f"{', '.join(texts[:-1])}, then {texts[-1]}")
    return first._replace(predicate=listed(texts, conjunction))


def _flat(effect: a.Effect) -> tuple[a.Effect, ...]:
    return effect.effects if isinstance(effect, a.Steps) else (effect,)


def _continues(before: a.Effect, effect: a.Effect) -> bool:
    """Whether an effect is joined to the one before with "then", as against starting a sentence."""
    last = _flat(before)[-1]
    if not (isinstance(last, a.Action) and isinstance(effect, a.Action) and same_subject(last.actor, effect.actor)):
        return False
    if isinstance(effect, a.Shuffle) and effect.what is None:
        return True
    return last.actor != YOU or (type(last), type(effect)) in _FOLLOWS


def sentences(w: Writer, effects: Sequence[a.Effect], closing: str = "") -> str:
    """Effects as sentences, less the first capital and the last full stop. `closing` ends the first of them."""
    groups: list[list[a.Effect]] = []
    for effect in effects:
        if groups and len(groups[-1]) == 1 and _continues(groups[-1][-1], effect):
            groups[-1].append(effect)
        else:
            groups.append([effect])
    texts = [
        ordered(
            w,
            chained(w, [step for effect in group for step in _flat(effect)], "then")
            if len(group) > 1
            else w.clause(group[0]),
        )
        for group in groups
    ]
    return w.next_sentence().join([words(*texts[:1], closing), *texts[1:]])


def declaring(w: Writer, targets: tuple[a.Target, ...], body: str) -> str:
    """Effects, behind "Choose target…" for the targets that they never mention."""

    def say() -> str:
        text = w.said.read(body)
        unsaid = [a.Targeted(target.index) for target in targets if a.Targeted(target.index) not in w.said.plural]
        if not unsaid:
            return text
        return f"choose {listed(map(w.noun, unsaid))}" + (w.next_sentence() + text if text else "")

    return w.later(say) if targets else body


@CLAUSES.of(a.Steps)
def _steps(w: Writer, steps: a.Steps) -> Clause:
    return chained(w, steps.effects)


@CLAUSES.of(a.Either)
def _either(w: Writer, either: a.Either) -> Clause:
    return shared_object(w, either.options, "or") or chained(w, either.options, "or")


@CLAUSES.of(a.May)
def _may(w: Writer, may: a.May) -> Clause:
    steps = [step for effect in may.effects for step in _flat(effect)]
    inner = w.under("")
    clause = chained(inner._replace(modal=""), steps, "then" if len(may.effects) > 1 else "and")
    if clause.subject is None or same_subject(may.player, clause.subject):
        return Clause(may.player, f"may {clause.predicate}", front=clause.front)
    return Clause(
        may.player,
        f"may have {w.noun(clause.subject, clause.form._replace(case='object'))} {clause.predicate}",
        front=clause.front,
    )


def _mentions(node: a.Node, ref: a.Ref) -> bool:
    return any(inner == ref for inner in own_nodes(node))


@CLAUSES.of(a.If)
def _if(w: Writer, branch: a.If) -> Clause:
    condition = w.statement(branch.condition)
    if branch.instead:
        first = sentences(w, branch.otherwise) + w.next_sentence() if branch.otherwise else ""
        return Clause(None, f"{first}if {condition}, {sentences(w, branch.then, 'instead')}")
    otherwise = f"{w.next_sentence()}otherwise, {sentences(w, branch.otherwise)}" if branch.otherwise else ""
    targets = [node for node in own_nodes(branch.condition) if isinstance(node, a.Targeted)]

    def say() -> str:
        # A target is named in the instruction, so the condition on it follows: "Counter target spell if it's blue."
        introduces = any(target not in w.said.plural and _mentions(a.Steps(branch.then), target) for target in targets)
        if len(branch.then) == 1 and (introduces or isinstance(branch.then[0], a.CostChange | a.Doesnt | a.Cant)):
            return f"{sentences(w, branch.then)} if {condition}"
        return f"if {condition}, {sentences(w, branch.then)}"

    return Clause(None, w.later(say) + otherwise)


@CLAUSES.of(a.Unless)
def _unless(w: Writer, unless: a.Unless) -> Clause:
    reasons = [w.whole(chained(w.afresh, unless.payment))] if unless.payment else []
    reasons += [w.statement(unless.condition)] if unless.condition else []
    return extended(chained(w, unless.effects), "unless", listed(reasons))


@CLAUSES.of(a.ForEach)
def _for_each(w: Writer, loop: a.ForEach) -> Clause:
    if isinstance(loop.each, a.Ref):
        each = unit(w, a.Count(loop.each))
    else:
        each = unit(w, loop.each) or f"1 of {w.phrase(loop.each)}"
    label = loop.each.label if isinstance(loop.each, a.Selection) else None
    if (
        len(loop.effects) == 1
        and isinstance(loop.effects[0], a.Action)
        and label is None
        and not isinstance(loop.each, a.Bound | a.Targeted)
    ):
        return extended(w.clause(loop.effects[0]), "for each", each)
    return Clause(None, f"for each {each}, {sentences(w, loop.effects)}")


def _doer(action: tuple[a.Effect, ...]) -> a.Ref:
    """The player of "If you do"."""
    last = action[-1] if action else None
    match last:
        case a.May():
            player: a.Ref | None = last.player
        case a.Steps() | a.As() | a.Unless():
            return _doer(last.effects)
        case a.If():
            return _doer(last.then)
        case _:
            player = last.actor if isinstance(last, a.Action) else None
    if isinstance(player, a.Selection) and player.label is not None:
        return a.Bound(player.label)
    return player or YOU


def _does(w: Writer, action: tuple[a.Effect, ...], verb: str) -> str:
    return f"{'you' if _doer(action) == YOU else 'they'} {verb}"


def _after(w: Writer, action: tuple[a.Effect, ...]) -> str:
    return sentences(w, action) + w.next_sentence() if action else ""


@CLAUSES.of(a.IfYouDo)
def _if_you_do(w: Writer, branch: a.IfYouDo) -> Clause:
    sides = [("do", branch.then), ("don't", branch.otherwise)]
    texts = [f"if {_does(w, branch.action, verb)}, {sentences(w, effects)}" for verb, effects in sides if effects]
    return Clause(None, _after(w, branch.action) + w.next_sentence().join(texts))


@CLAUSES.of(a.IfYouDont)
def _if_you_dont(w: Writer, branch: a.IfYouDont) -> Clause:
    fails = _does(w, branch.action, "can't" if branch.unable else "don't")
    return Clause(None, f"{_after(w, branch.action)}if {fails}, {sentences(w, branch.then)}")


@CLAUSES.of(a.ReflexiveTrigger, a.LinkedTrigger)
def _reflexive(w: Writer, node: a.ReflexiveTrigger | a.LinkedTrigger) -> Clause:
    if node.event is None:
        event = _does(w, node.action, "don't" if node.negated else "do")
    else:
        inner = w.afresh._replace(event=True, negated=node.negated)
        event = f"{inner.whole(inner.clause(node.event))} this way"
    condition = f"if {w.statement(node.condition)}," if node.condition else ""
    effects = declaring(w, node.targets, sentences(w.afresh, node.effects))
    return Clause(None, _after(w, node.action) + words(f"when {event},", condition, effects))


@CLAUSES.of(a.DelayedTrigger)
def _delayed(w: Writer, node: a.DelayedTrigger) -> Clause:
    effects = declaring(w, node.targets, sentences(w.afresh, node.effects))
    simple = len(node.effects) == 1 and isinstance(node.effects[0], a.Action)
    if isinstance(node.event, a.Beginning) and simple and not (node.duration or node.condition or node.repeats):
        return Clause(None, f"{effects} at {w.statement(node.event)}")
    word = "at" if isinstance(node.event, a.Beginning) else "whenever" if node.repeats else "when"
    during = isinstance(node.duration, a.During)
    opening = words(word, w.statement(node.event), w.phrase(node.duration) if during else "")
    condition = f"if {w.statement(node.condition)}," if node.condition else ""
    front = f"{w.phrase(node.duration)}," if node.duration and not during else ""
    return Clause(None, words(front, f"{opening},", condition, effects))
