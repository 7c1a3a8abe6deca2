"""How effects are strung into sentences: sequences, choices and loops."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import TypeVar

from takusen import abilities as a
from takusen.english.amounts import unit
from takusen.english.discourse import own_nodes
from takusen.english.durations import leads
from takusen.english.events import extended, same_subject, shared_object
from takusen.english.keywords import ability_list
from takusen.english.mentions import is_player
from takusen.english.scopes import connective, declared_early, is_trailing, reaches_on
from takusen.english.words import listed, words
from takusen.english.writer import CLAUSES, SUBJECT, YOU, Clause, Writer

N = TypeVar("N", bound=a.Node)
_CONTRASTED = ("choose", "create", "discard", "draw", "gain", "mill")
"""Commands that take their "you" once another player has acted."""
_FOLLOWS = ((a.Draw, a.Discard), (a.Discard, a.Draw), (a.Look, a.Reorder), (a.KeywordAction, a.Draw), (a.Exile, a.Move))
"""Pairs of actions that Oracle joins with "then"."""


def ordered(w: Writer, clause: Clause) -> str:
    """A clause as an instruction."""
    if not (clause.command and clause.subject == YOU):
        return w.whole(clause)
    contrasts = clause.predicate.startswith(_CONTRASTED)
    you = w.later(lambda: w.noun(YOU, SUBJECT) if contrasts and w.said.speaker is not None else "")
    return words(clause.front, you, clause.predicate)


def _is_new(effect: a.Effect, branch: a.Node | None) -> bool:
    """Whether what is done instead has targets of its own, or is more than one change."""
    if not isinstance(branch, a.If):
        return False
    replaced = {target for one in branch.otherwise for target in one.find_all(a.Targeted)}
    is_long = isinstance(effect, a.Modify) and len(effect.changes) > 1
    return is_long or not (isinstance(effect, a.DealDamage) or replaced.issuperset(effect.find_all(a.Targeted)))


def in_place(w: Writer, effects: Sequence[a.Effect], under: a.Node | None = None) -> str:
    """Effects that replace something. "Instead" follows one short clause, and leads anything longer."""
    if len(effects) == 1 and isinstance(branch := effects[0], a.IfYouDo | a.IfYouDont) and len(branch.action) == 1:
        return in_place(w, branch.action) + w.next_sentence() + sentences(w, [branch.replace(action=())])
    if len(effects) == 1 and not isinstance(effects[0], a.Steps | a.Search | a.Dig) and not _is_new(effects[0], under):
        return sentences(w, effects, "instead")
    return f"instead {sentences(w, effects, under=under)}"


def _repeats_verb(before: a.Node, effect: a.Node) -> bool:
    """Whether the second verb is left out: "deals 2 damage to you and 1 damage to…", "and the rest on the bottom"."""
    if isinstance(before, a.Move) and isinstance(effect, a.Move):
        return isinstance(effect.what, a.Rest | a.Pile) or effect.source == before.source is not None
    return type(before) is type(effect) and isinstance(
        effect, a.DealDamage | a.PutCounters | a.Create | a.Destroy | a.Exile
    )


def _is_boost(effect: a.Node) -> bool:
    return isinstance(effect, a.Modify) and [type(change) for change in effect.changes] == [a.Boost]


def _goes_on_about(first: a.Modify, second: a.Node) -> bool:
    """Whether a rule about an object follows its changes."""
    is_rule = isinstance(second, a.Cant | a.Can | a.Must) and getattr(second.action, "actor", None) in (
        first.what,
        None,
    )
    return is_rule and first.duration is None and isinstance(first.what, a.This | a.Attached)


def _uses_variable(effect: a.Node) -> bool:
    return any(isinstance(node, a.Variable) and node.value is not None for node in own_nodes(effect))


def _share_duration(w: Writer, effects: Sequence[a.Node]) -> tuple[str, list[a.Node]]:
    """A duration that all the effects have is said once: before them all, or with the last."""
    lasting = [effect for effect in effects if isinstance(effect, a.Continuous)]
    if len(lasting) < len(effects) or len({effect.duration for effect in lasting}) > 1 or not lasting[0].duration:
        return "", list(effects)
    bare: list[a.Node] = [effect.replace(duration=None) for effect in lasting]
    static = isinstance(lasting[0].duration, a.While) and isinstance(w.said.ability, a.Static)
    are_apart = all(map(_is_boost, lasting)) and len({getattr(effect, "what", None) for effect in lasting}) > 1
    if static or are_apart or any(leads(w, effect) for effect in lasting):
        return f"{w.phrase(lasting[0].duration)},", bare
    return "", [*bare[:-1], effects[-1]]


def _where_lasting_changes(effects: Sequence[a.Node]) -> int:
    """Where an effect with a duration meets one without. In one sentence it would be read as the duration of both."""
    for index, (before, effect) in enumerate(pairwise(effects), 1):
        if (
            isinstance(effect, a.Must | a.Doesnt | a.Cant)
            and isinstance(effect.duration, a.During)
            and effect.duration.period.which is None
        ):
            # "Each combat" and "during your untap step" say when the rule applies, not how long.
            continue
        if (
            isinstance(before, a.Continuous)
            and isinstance(effect, a.Continuous)
            and (before.duration is None) != (effect.duration is None)
        ):
            return index
    return 0


def _agree(w: Writer, subject: a.Ref | None, numbers: list[bool]) -> str:
    """Gives every verb of a subject the number of the first, whatever pronouns come between."""
    if subject is not None:
        numbers.append(w.said.plural.get(subject, False))
        w.said.plural[subject] = numbers[0]
    return ""


def _with_rest_joined(effects: Sequence[a.Node]) -> Sequence[a.Node]:
    """In a longer list, "put one into your hand and the rest on the bottom" is one item."""
    for index, (one, rest) in enumerate(pairwise(effects) if len(effects) > 3 else ()):
        if index and isinstance(one, a.Move) and isinstance(rest, a.Move) and isinstance(rest.what, a.Rest):
            return [*effects[:index], a.Steps((one, rest)), *effects[index + 2 :]]
    return effects


def chained(w: Writer, effects: Sequence[a.Node], conjunction: str = "and") -> Clause:
    """Effects in one sentence. A subject is said again only where it changes."""
    if len(effects) <= 1:
        return w.clause(effects[0]) if effects else Clause(None, "")
    effects = _with_rest_joined(effects)
    cuts = (index for index, two in enumerate(pairwise(effects), 1) if reaches_on(*two))
    if conjunction != "or" and not w.modal and (cut := next(cuts, 0)):
        before, after = chained(w, effects[:cut]), chained(w, effects[cut:], conjunction)
        apart = connective(None, effects[:cut], effects[cut])
        return extended(before, w.next_sentence() + words(apart, ordered(w, after)))
    if conjunction == "and" and (cut := _where_lasting_changes(effects)):
        before, after = chained(w, effects[:cut]), chained(w.afresh, effects[cut:])
        return extended(before, w.next_sentence() + ordered(w, after))
    match effects:
        case (a.Enter(actor=a.This()) as enter, a.Modify(a.This(), (a.Gain(choice=False) as gain,), duration=None)):
            return extended(w.clause(enter), "and with", ability_list(w, gain.abilities, "creature"))
    rest = w.under("") if w.modal else w
    front, shared = _share_duration(w, effects)
    if conjunction == "and" and isinstance(one := shared[0], a.Modify) and _goes_on_about(one, shared[1]):
        # One list: "gets +2/+2, has flying, and can't attack you".
        effects = shared = [*(one.replace(changes=(change,)) for change in one.changes), *shared[1:]]
    clauses = [(rest if index else w).clause(effect) for index, effect in enumerate(shared)]
    first = clauses[0]
    if first.subject == YOU and isinstance(effects[0], a.Draw) and isinstance(effects[1], a.LoseLife | a.GainLife):
        first = first._replace(command=False)
    numbers: list[bool] = []
    texts = [w.later(partial(_agree, w, first.subject, numbers)) + first.predicate]
    if first.subject == YOU:
        texts = [first.predicate]
    subject, spoken = first.subject, not clauses[0].command
    for index, clause in enumerate(clauses[1:], 1):
        stated = not clause.command and (not spoken or clause.predicate.startswith(("may ", "can't ")))
        goes_on = subject != YOU or not stated or w.tense == "infinitive"
        if same_subject(subject, clause.subject) and not clause.front and goes_on:
            gapped = conjunction == "and" and _repeats_verb(effects[index - 1], effects[index])
            gapped = gapped or (conjunction == "or" and all(map(_is_boost, effects)))
            again = (
                w.later(partial(_agree, w, clause.subject, numbers))
                if same_subject(first.subject, clause.subject)
                else ""
            )
            texts.append(
                again * (subject != YOU) + (clause.predicate.partition(" ")[2] if gapped else clause.predicate)
            )
        else:
            texts.append(ordered(w, clause) if subject is None or is_player(w.said, subject) else w.whole(clause))
            subject, spoken = clause.subject, not clause.command
    defining = [index for index, effect in enumerate(effects) if _uses_variable(effect)]
    if defining and defining[-1] < len(effects) - 1:
        texts[defining[-1]] += w.definitions("," if len(texts) == 2 and conjunction != "then" else "")
    joined = f"{', '.join(texts[:-1])}, then {texts[-1]}" if conjunction == "then" else listed(texts, conjunction)
    return first._replace(predicate=joined, front=words(front, first.front))


def flat(effect: a.Effect) -> tuple[a.Effect, ...]:
    return effect.effects if isinstance(effect, a.Steps) else (effect,)


def _go_together(before: a.Effect, effect: a.Effect) -> bool:
    """Whether Oracle joins two sentences with "and": "untap it and gain control of it"."""
    match before, effect:
        case a.Untap(what), a.Modify(other, (a.Control(),)):
            return what == other
        case a.Tap(a.Bound() as what), a.Doesnt(a.Untap(other)):
            return what == other
    return False


def _continues(before: a.Effect, effect: a.Effect) -> bool:
    """Whether an effect is joined to the one before with "then", as against starting a sentence."""
    last = flat(before)[-1]
    if _go_together(before, effect):
        return True
    if not (isinstance(last, a.Action) and isinstance(effect, a.Action) and same_subject(last.actor, effect.actor)):
        return False
    if isinstance(effect, a.Shuffle) and effect.what is None:
        return True
    if isinstance(last, a.Shuffle) and isinstance(effect, a.Move):
        return True
    return last.actor != YOU or (type(last), type(effect)) in _FOLLOWS


def _sequence(w: Writer, effects: Sequence[a.Effect]) -> Clause:
    """Effects in one sentence, with "then" before the last."""
    if len(effects) == 1:
        return w.clause(effects[0])
    conjunction = "and" if _go_together(effects[0], effects[1]) else "then"
    return chained(w, [*(step for effect in effects[:-1] for step in flat(effect)), effects[-1]], conjunction)


def _with_choice_inside(effects: Sequence[a.Effect]) -> Sequence[a.Effect]:
    """A color that is chosen for one object's sake is "the color of your choice"."""
    match effects:
        case (a.ChooseValue("color", (), actor=a.You(), manner=()), a.Modify(a.This() | a.Targeted()) as modify, *rest):
            if sum(node == a.Chosen("color") for effect in effects for node in effect.walk()) == 1 and any(
                modify.find_all(a.Chosen)
            ):
                return [_chosen_there(modify), *rest]
    return effects


def _chosen_there(node: N) -> N:
    return node.map(lambda child: a.OfChoice("color", YOU) if child == a.Chosen("color") else _chosen_there(child))


def sentences(w: Writer, effects: Sequence[a.Effect], closing: str = "", *, under: a.Node | None = None) -> str:
    """Effects as sentences, less the first capital and the last full stop.

    `closing` ends the first of them. `under` is the condition, loop or trigger whose English they end.
    """
    groups: list[list[a.Effect]] = []
    for effect in _with_choice_inside(effects):
        if groups and len(groups[-1]) == 1 and _continues(groups[-1][-1], flat(effect)[0]):
            groups[-1].append(effect)
        else:
            groups.append([effect])
    texts, said = [], list[a.Effect]()
    for group in groups:
        texts.append(words(connective(under, said, group[0]) if said else "", ordered(w, _sequence(w, group))))
        said += group
    return w.next_sentence().join([words(*texts[:1], closing), *texts[1:]])


def declaring(
    w: Writer, targets: tuple[a.Target, ...], effects: Sequence[a.Effect], under: a.Node | None = None
) -> str:
    """Effects, behind "Choose target…" for the targets that they never mention, or first mention in a trigger."""
    body = sentences(w, effects, under=under)
    if early := declared_early(targets, effects):
        body = f"choose {listed(map(w.noun, early))}{w.next_sentence()}{body}"

    def say() -> str:
        text = w.said.read(body)
        unsaid = [a.Targeted(target.index) for target in targets if a.Targeted(target.index) not in w.said.plural]
        if not unsaid:
            return text
        return f"choose {listed(map(w.noun, unsaid))}" + (w.next_sentence() + text if text else "")

    loops = "".join(f"for each {unit(w, a.Count(target.each))}, " for target in targets if target.each)
    return loops + w.later(say) if targets else body


@CLAUSES.of(a.Steps)
def _steps(w: Writer, steps: a.Steps) -> Clause:
    looks = len(steps.effects) == 2 and isinstance(steps.effects[1], a.Reorder | a.Shuffle)
    return chained(w, steps.effects, "then" if looks else "and")


@CLAUSES.of(a.Either)
def _either(w: Writer, either: a.Either) -> Clause:
    return shared_object(w, either.options, "or") or chained(w, either.options, "or")


@CLAUSES.of(a.May)
def _may(w: Writer, may: a.May) -> Clause:
    if len(may.effects) == 1 and isinstance(may.effects[0], a.Doesnt):
        declined = w.under("")._replace(event=True).clause(may.effects[0].action)
        return extended(
            Clause(may.player, f"may choose not to {declined.predicate}"), w.phrase(may.effects[0].duration)
        )
    clause = _sequence(w.under(""), may.effects) if may.effects else Clause(None, "")
    if clause.subject is None and may.effects and isinstance(may.effects[0], a.Modify | a.SetLife):
        return Clause(may.player, f"may have {clause.predicate}", front=clause.front)
    if clause.subject is None or same_subject(may.player, clause.subject):
        return Clause(may.player, f"may {clause.predicate}", front=clause.front)
    other = w.noun(clause.subject, clause.form._replace(case="object"))
    return Clause(may.player, f"may have {other} {clause.predicate}", front=clause.front)


@CLAUSES.of(a.ForEach)
def _for_each(w: Writer, loop: a.ForEach) -> Clause:
    if isinstance(loop.each, a.Ref):
        each = unit(w, a.Count(loop.each))
    else:
        each = unit(w, loop.each) or f"1 of {w.phrase(loop.each)}"
    if is_trailing(loop) and isinstance(action := loop.effects[0], a.Action):
        once = tuple(manner for manner in action.manner if manner != a.Times(1))
        return extended(w.clause(action.replace(manner=once)), "for each", each)
    return Clause(None, f"for each {each}, {sentences(w, loop.effects, under=loop)}")


@CLAUSES.of(a.Repeat)
def _repeat(w: Writer, repeat: a.Repeat) -> Clause:
    count = "" if repeat.times is None else w.phrase(a.Times(repeat.times))
    return w.states(YOU, "repeat", "this process", count)._replace(command=True)
