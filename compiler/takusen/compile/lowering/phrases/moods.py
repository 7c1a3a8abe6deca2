"""One clause as an instruction, as an event or as a condition."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from msgspec.structs import replace

from takusen import abilities as a
from takusen.abilities import terms
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, require
from takusen.compile.lowering.phrases.descriptions import negated
from takusen.compile.lowering.phrases.distribution import Effects, lasting, scaled
from takusen.compile.lowering.valency import Clause
from takusen.compile.sorts import sorts_of

T = TypeVar("T")
SOMEONE = d.Unsaid("player", subject=True)
_PARTICIPLES: dict[str, terms.StateName] = {
    "kick": "kicked",
    "bargain": "bargained",
    "goad": "goaded",
    "suspect": "suspected",
    "saddle": "saddled",
    "foretell": "foretold",
    "transform": "transformed",
    "modify": "modified",
}
_LEFT_OUT = (d.Unsaid("object"), d.Unsaid("cards"), d.Unsaid("card"))
_SETTABLE = (
    *(a.Type, a.Subtype, a.Supertype, a.Color, a.Size, d.BaseSize, a.HasAbility, a.Named),
    *(a.Chosen, a.OfChoice, a.Every, a.Not, a.AnyOf),
)


def first_fit(nodes: Iterable[a.Node], convert: Callable[[a.Node, Clause], T], clause: Clause) -> T:
    for node in nodes:
        try:
            return convert(node, clause)
        except Mismatch:
            continue
    raise Mismatch


def _each_verb(clause: Clause, convert: Callable[[a.Node, Clause], T]) -> list[T]:
    if not clause.also:
        return [first_fit(clause.nodes(), convert, clause)]
    return [first_fit(one.nodes(), convert, one) for one in (*map(clause.for_verb, clause.also), clause)]


def effects(clause: Clause) -> Effects:
    require(
        not clause.predicate.form.past and clause.notes <= {"each", "instead", "if_able", "only", "far", "after_this"}
    )
    found = _each_verb(clause, _effect)
    require("after_this" not in clause.notes or isinstance(found[0], a.ExtraPeriod))
    effect = found[0] if len(found) == 1 else _joined(found)
    match effect:
        case a.PutCounters(a.Selection(count=None) as things) if "each" in clause.notes and not clause.per:
            effect = effect.replace(on=things.replace(count=a.All()))  # …の上にそれぞれ
    if clause.per:
        effect = scaled(effect, clause.per.amount)
    result = lasting(a.During(clause.period), (effect,)) if clause.period else (effect,)
    return (d.Instead(), *result) if "instead" in clause.notes else result


def _joined(found: list[a.Effect]) -> a.Effect:
    """攻撃もブロックもできない is one rule about two events; タップまたはアンタップする is a choice."""
    last = found[-1]
    if isinstance(last, (a.Cant, a.Can, a.Must)):
        return last.replace(action=a.AnyEvent(tuple(rule.action for rule in found)))  # type: ignore[attr-defined]
    if isinstance(last, a.May):
        return a.May(last.player, (a.Either(tuple(may.effects[0] for may in found)),))  # type: ignore[attr-defined]
    return a.Either(tuple(found))


def _effect(node: a.Node, clause: Clause) -> a.Effect:
    form = clause.predicate.form
    goaded = form.passive and isinstance(node, a.KeywordAction) and node.name == "goad"
    if (form.progressive or goaded) and not form.negative and (state := _state(node, clause)):
        require(isinstance(state, a.Is) and state.qualities == (a.State("goaded"),))
        return a.Modify(state.subject, (a.Become(state.qualities),))  # type: ignore[attr-defined]
    if isinstance(node, a.Action):
        return _instruction(node, clause)
    require(not clause.notes & {"only", "if_able"})
    if isinstance(node, a.Prevent) and form.negative:
        require(node.damage and node.amount is None)
        return a.Unpreventable(node.damage, duration=node.duration)  # type: ignore[arg-type]
    if isinstance(node, a.Condition):
        require(not (isinstance(node, a.Controls) and form.progressive))
        node = asserted(_negative(node) if form.negative else node)
    else:
        require(not form.negative)
    if not isinstance(node, a.Effect) or form.potential or form.mood not in (None, "may", "or"):
        raise Mismatch
    return a.May(SOMEONE, (node,)) if form.mood == "may" else node


def _instruction(action: a.Action, clause: Clause) -> a.Effect:
    form, only = clause.predicate.form, "only" in clause.notes
    require(not form.progressive and form.mood != "keep")
    if form.negative and action == a.Search(a.Zone("library"), d.Unsaid("card"), actor=SOMEONE):
        action = a.Search(a.Zone("library", a.Selection((a.Category("player"),))), actor=SOMEONE)
    if (form.potential or form.negative) and action.actor == SOMEONE and getattr(action, "what", None) in _LEFT_OUT:
        # それは再生できない: the topic is the object, and nobody may do it.
        action = action.replace(actor=None, what=d.Unsaid("object", subject=True))
    if form.negative:
        # With を, 唱えられない is the potential, whose subject is the player, and not the passive.
        require(not form.passive or action.actor or all(case != "を" for case, _ in clause.arguments))
        if only and form.passive:
            return a.Cant(action.replace(actor=None), except_by=action.actor)
        if only:
            require(not isinstance(action, a.Attack) or "player" in sorts_of(action.what))
            require(not isinstance(action, a.Block) or getattr(action.what, "count", None) is None)
            return a.Can(action, only=True)
        require(form.potential or not isinstance(action, a.Pay))
        forbidden = form.potential or form.passive or isinstance(action, (a.Targets, a.Lose, a.Win))
        return a.Cant(action) if forbidden else a.Doesnt(action)
    if form.potential:
        # …なら唱えられる with nothing more is a limit on what is allowed anyway.
        require(only or not isinstance(action, (a.Cast, a.Activate)) or len(list(action.children())) > 1)
        return a.Can(action, only=only)
    require(not only)
    if form.mood == "must" or "if_able" in clause.notes:
        if form.passive and isinstance(action.actor, a.Selection) and action.actor.count is None:
            # 壁でブロックされなければならない asks for one wall, not for all.
            action = action.replace(actor=action.actor.replace(count=1))
        return a.Must(action)
    combat = isinstance(action, (a.Attack, a.Block))
    if (combat or isinstance(action, a.Targets)) and any(isinstance(way, a.AsThough) for way in action.manner):
        return a.Can(action)
    require(not form.passive or isinstance(action, (a.DealDamage, a.Create)))
    if form.passive and isinstance(action, a.Create):
        action = action.replace(actor=SOMEONE)
    require(action.actor != d.Anaphor("oneself") or not form.mood)  # 自分が is the subject of a relative clause.
    if form.mood == "may":
        spending = isinstance(action, a.Pay) and any(isinstance(way, a.InOrderTo) for way in action.manner)
        return a.Can(action) if combat or spending else a.May(SOMEONE, (action,))
    return a.Must(action) if combat else action


def changes_of(qualities: tuple[a.Quality, ...]) -> tuple[a.Change, ...]:
    """What makes something so."""
    if qualities and all(isinstance(quality, a.HasAbility) for quality in qualities):
        return (a.Gain(tuple(quality.ability for quality in qualities)),)  # type: ignore[attr-defined]
    match qualities:
        case (d.BaseSize(power, toughness, base),):
            return (a.SetSize(power, toughness, base),)
        case (d.CopyOf(of),):
            return (a.BecomeCopy(of),)
    require(all(isinstance(quality, _SETTABLE) for quality in qualities))
    require(not any(isinstance(getattr(quality, "quality", None), (a.Such, a.State)) for quality in qualities))
    require(a.Not(a.State("enchanted")) not in qualities)  # エンチャントされない forbids an act.
    return (a.Become(tuple(a.Size(q.power, q.toughness) if isinstance(q, d.BaseSize) else q for q in qualities)),)


def asserted(condition: a.Condition) -> a.Effect:
    """A statement in the main clause makes itself true: それは飛行を持つ."""
    match condition:
        case a.Is(subject, qualities, False):
            return a.Modify(subject, changes_of(qualities))
        case d.Asserted(effect):
            return effect
        case a.Controls(player, what, False):
            return a.Modify(what, (a.Control(player),))
    raise Mismatch


def event(clause: Clause) -> a.Event:
    require(clause.per is None and clause.notes <= {"each", "this_way", "first_time", "next", "far", "only"})
    found = _each_verb(clause, _event)
    result = found[0] if len(found) == 1 else a.AnyEvent(tuple(found))
    if "first_time" in clause.notes:
        if clause.period is None:
            raise Mismatch
        result = a.NthTime(result, 1, clause.period)
    elif clause.period:
        result = a.EventWhile(result, a.During(clause.period))
    if "next" in clause.notes:
        result = d.NextEvent(result)
    return d.ThisWay(result) if "this_way" in clause.notes else result


def _event(node: a.Node, clause: Clause) -> a.Event:
    form = clause.predicate.form
    require(form.mood in (None, "or") and not form.potential)
    if isinstance(node, a.Condition) or form.progressive or form.negative:
        require(not (form.negative and isinstance(node, a.Pay)))  # Declining to pay is an event, and no state.
        return a.StateReached(as_condition(node, replace(clause, period=None)))
    return plain_event(node, clause)


def plain_event(node: a.Node, clause: Clause) -> a.Event:
    if "only" in clause.notes:
        require(isinstance(node, a.Targets))
        node = node.replace(only=True)
    match node:
        case a.Block(what, manner=()) if clause.predicate.form.passive:
            return a.BeBlocked(node.actor, actor=what)
        case a.Event():
            return node
    raise Mismatch


def condition(clause: Clause) -> a.Condition:
    require(clause.notes <= {"each", "this_way", "far", "only", "next"})
    found = _each_verb(clause, as_condition)
    if len(found) == 1:
        return found[0]
    return (a.AllConditions if clause.predicate.form.negative else a.AnyCondition)(tuple(found))


def as_condition(node: a.Node, clause: Clause) -> a.Condition:
    form, this_way = clause.predicate.form, "this_way" in clause.notes
    require(form.mood in (None, "keep", "or", "unless"))
    found: a.Condition
    if clause.per:
        require(isinstance(node, a.Pay) and form.negative)
        node = scaled(node, clause.per.amount)
    if form.potential:
        require(
            isinstance(node, (a.Attack, a.Block, a.Attach, a.AddMana))
            and not form.past
            and not clause.period
            and not this_way
        )
        found = a.Able(node)  # type: ignore[arg-type]
    elif isinstance(node, a.Condition):
        require(clause.period is None and not clause.notes & {"this_way", "only", "next"})
        found = node.replace(past=True) if form.past and isinstance(node, (a.Is, a.Controls)) else node
    elif (form.progressive or form.past) and not clause.period and not this_way and (state := _state(node, clause)):
        found = state
    elif (
        form.past
        or (form.progressive and not isinstance(node, (a.Attack, a.Block, a.Targets)))
        or (form.progressive and clause.period)
    ):
        require("next" not in clause.notes)
        period = clause.period
        require(period is None or period.which or period.whose or period.part == "turn")
        found = a.Happened(plain_event(node, clause), clause.period, this_way)
    elif form.progressive:
        require(not this_way)
        found = a.Happening(node if isinstance(node, a.Block) else plain_event(node, clause))
    else:
        happening = node if isinstance(node, a.Block) else plain_event(node, clause)
        found = d.Would(happening, clause.period, this_way, "next" in clause.notes)
    return _negative(found) if form.negative else found


def _state(node: a.Node, clause: Clause) -> a.Condition | None:
    """The state that ている leaves, where the game has a name for it."""
    form = clause.predicate.form
    if not isinstance(node, a.Action) or node.manner:
        return None
    if isinstance(node, a.KeywordAction) and node.name in _PARTICIPLES and node.what and node.actor is None:
        return a.Is(node.what, (a.State(_PARTICIPLES[node.name]),))
    if isinstance(node, a.PutCounters) and form.passive and node.actor is None:
        return a.Is(node.on, (a.HasCounters(node.counters),), form.past and form.progressive)
    if isinstance(node, a.Attach) and form.passive and node.to:
        return a.Is(node.what, (a.AttachedTo(node.to),), form.past and form.progressive)
    if not form.progressive:
        return None
    match node:
        case a.Attack(None, None, actor=a.Ref() as subject):
            return a.Is(subject, (a.State("attacking"),), form.past)
        case a.Block(None, actor=a.Ref() as subject):
            return a.Is(subject, (a.State("blocking"),), form.past)
        case a.Block(a.Ref() as subject, actor=None):
            return a.Is(subject, (a.State("blocked"),), form.past)
        case a.Tap(subject, actor=None) | a.Untap(subject, actor=None) if not form.past:
            return a.Is(subject, (a.State("tapped" if isinstance(node, a.Tap) else "untapped"),))
        case a.Exile(subject, None, actor=None) if not form.past and subject != a.Itself():
            return a.Is(subject, (a.InZone(a.Zone("exile")),))
        case a.Enter(None, actor=a.Ref() as subject) if not form.past:
            return a.Is(subject, (a.InZone(a.Zone("battlefield")),))
    return None


def _negative(found: a.Condition) -> a.Condition:
    match found:
        case a.Is(subject, qualities) if not isinstance(subject, a.Selection):
            return found.replace(qualities=negated(qualities))
    return a.Negation(found)
