"""Effects that hold effects, and the marks that stand between them."""

from typing import Any

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.passes.resolve.actions import is_theirs
from takusen.compile.passes.resolve.instead import either_way, share_result
from takusen.compile.passes.resolve.mentions import Fork, Mention, Unresolved
from takusen.compile.passes.resolve.paths import Effects
from takusen.compile.passes.resolve.resolver import Resolver, handles

_THE_SPELL = d.Anaphor("that", (a.AnyOf((a.Category("spell"), a.Category("ability"))),))


@handles(d.At)
def _at(r: Resolver, node: d.At) -> None:
    r.span = node.span
    r.refs.topics.clear()
    for mention in r.refs.mentions.all:
        mention.called = ()


@handles(d.Then)
def _then(r: Resolver, node: d.Then) -> None:
    """It leaves no node. `References.open_sentence` has seen it."""


@handles(d.Limited)
def _limited(r: Resolver, node: d.Limited) -> None:
    with r.refs.within("event", deeper=True):
        r.limits += (r.visit(_of_the_activator(limit)) for limit in node.limits)


def _of_the_activator(node: Any) -> Any:
    """Whoever activates an ability controls it (CR 602.2a), so 自分 in a limit is "you"."""
    return a.You() if node == d.Anaphor("oneself") else node.map(_of_the_activator)


@handles(d.Amend)
def _amend(r: Resolver, node: d.Amend) -> None:
    if node.of not in r.latest:
        raise Unresolved("this sentence has nothing before it to complete")
    with r.refs.within("event", deeper=True):
        value = r.visit(node.value) if isinstance(node.value, a.Node) else node.value
    if isinstance(value, tuple):
        value = r.effects(value)
    r.backfill(r.latest[node.of], **{node.field: value})


@handles(a.Steps)
def _steps(r: Resolver, node: a.Steps) -> a.Effect | None:
    effects = r.effects(node.effects)
    return a.Steps(effects) if len(effects) > 1 else effects[0] if effects else None


@handles(a.May)
def _may(r: Resolver, node: a.May) -> a.Effect:
    if isinstance(node.player, d.Unsaid) and r.refs.said_player and is_theirs(r, node.effects[0]):
        node = _by_oneself(node, node.player)
    player = r.refs.as_subject(node.player)
    refs = r.refs
    chooser = refs.subject, refs.subject_node, refs.said_player
    with r.branching("effects", links=("needs", "settles")):
        effects = r.effects(node.effects)
    # そうしたなら after it is about who chose, whoever acted.
    refs.subject, refs.subject_node, refs.said_player = chooser
    return a.May(player, effects)


def _by_oneself(node: Any, unsaid: a.Ref) -> Any:
    return d.Anaphor("oneself") if node == unsaid else node.map(lambda part: _by_oneself(part, unsaid))


@handles(a.If)
def _if(r: Resolver, node: a.If) -> a.Effect:
    inside = [part for effect in node.then for part in effect.walk()]
    if topic := next((part for part in inside if type(part) is d.Topic and part.fronted), None):
        r.refs.topic_of(topic)
    amends = any(type(part) is d.Amend and part.of == "deal_damage" for part in inside)
    if amends and a.DealDamage not in map(type, inside):
        raise Unresolved("the damage named before cannot be changed under a condition")
    if node.instead:
        return _instead(r, node)
    if node.otherwise:
        named, condition = len(r.refs.mentions.all), r.condition(node.condition)
        tested = [mention for mention in r.refs.mentions.all[named:] if mention.tested and not mention.player]
        return a.If(condition, *_sides(r, node.then, node.otherwise, [] if isinstance(condition, a.Is) else tested))
    with r.branching("then", default="resumed"):
        condition, mentions = r.condition(node.condition), r.refs.mentions
        denied = isinstance(condition, a.Negation) and isinstance(condition.condition, a.Happened)
        with mentions.hiding([m for m in mentions.recent() if denied and m.tested and not m.player]):
            return a.If(condition, r.effects(node.then))


def _instead(r: Resolver, node: a.If) -> a.Effect:
    """Its words come after those that they replace, and may point back to them."""
    span, mentions = r.span, r.refs.mentions
    fork = Fork(mentions)
    otherwise, done = r.effects(node.otherwise), dict(r.refs.done)
    if node.otherwise and not otherwise:
        raise Unresolved("one target cannot be chosen instead of another")
    fork.undo_moves()
    for mention in mentions.all if not otherwise else ():
        # It replaces the paragraph before, and so the moves of that one.
        mention.places |= mention.moved[1] if mention.moved else frozenset()
    r.span = span
    with r.branching("then", links=("names", "follows")) if otherwise else r.branching("then", default="resumed"):
        condition, then = r.condition(node.condition), r.effects(node.then)
    r.refs.done |= done if otherwise else {}
    return either_way(r.refs, a.If(condition, then, otherwise, instead=True))


def _sides(
    r: Resolver, then: Effects, otherwise: Effects, missing: list[Mention], *, of_choice: bool = False
) -> tuple[Effects, Effects]:
    """What is `missing` exists on the first side alone."""
    refs, fork = r.refs, Fork(r.refs.mentions)
    speakers, before = (refs.subject, refs.player, refs.said_player), dict(refs.done)
    with r.branching("then") as first:
        then = r.effects(then, continuing=of_choice)
    fork.end_side()
    (refs.subject, refs.player, refs.said_player), done, refs.done = speakers, refs.done, before
    with (
        r.branching("otherwise", default="inside" if of_choice else "resumed") as second,
        refs.mentions.hiding(missing),
    ):
        otherwise = r.effects(otherwise, continuing=of_choice)
    fork.end_side()
    fork.join()
    for name, deed in done.items():
        if name not in refs.done or not refs.done[name].path.leads_through(second):
            refs.done[name] = deed
        elif deed.path.leads_through(first):
            refs.done[name] = deed._replace(path=refs.mentions.path)
    share_result(refs, otherwise, then)
    return then, otherwise


@handles(a.Unless)
def _unless(r: Resolver, node: a.Unless) -> a.Effect:
    named = len(r.refs.mentions.all)
    if node.effects and isinstance(node.effects[0], a.Counter):
        node = node.replace(payment=tuple(map(_about_the_spell, node.payment)))
    payment, condition = r.effects(node.payment), r.condition(node.condition)
    # What is paid is not what the sentence is about.
    later = r.refs.mentions.all[named:]
    new = [m for m in later if m.player is False and m not in r.refs.mentions.all[:named] and not m.this]
    for mention in new:
        mention.weak = True
    with r.refs.mentions.hiding([m for m in new if m.known is None and not condition]):
        return a.Unless(payment, r.effects(node.effects), condition)


def _about_the_spell(node: Any) -> Any:
    return a.ControllerOf(_THE_SPELL) if node == a.ControllerOf(d.Anaphor("it")) else node.map(_about_the_spell)


@handles(a.ForEach)
def _for_each(r: Resolver, node: a.ForEach) -> a.Effect:
    each = r.each(node.each) if isinstance(node.each, a.Ref) else r.amount(node.each)
    declared, named = len(r.targets), len(r.refs.mentions.all)
    effects = r.effects(node.effects)
    inside = dict.fromkeys(r.refs.mentions.all[named:])
    made = [mention for mention in inside if mention not in r.refs.mentions.all[:named]]
    for mention in made:
        mention.plural = True
    r.refs.mentions.all += made
    if len(r.targets) > declared:
        raise Unresolved("a target for each of several things")
    return a.ForEach(each, effects)


@handles(a.IfYouDo, a.IfYouDont)
def _branch(r: Resolver, node: a.IfYouDo | a.IfYouDont) -> a.Effect:
    node = node.replace(action=_action_before(r, node))
    outer, r.after_branch = r.after_branch, True
    if isinstance(node, a.IfYouDo) and node.otherwise:
        then, otherwise = _sides(r, node.then, node.otherwise, _left_undone(r, node.action), of_choice=True)
        node = node.replace(then=then, otherwise=otherwise)
    else:
        missing = _left_undone(r, node.action) if isinstance(node, a.IfYouDont) else []
        with r.branching("then", default="inside"), r.refs.mentions.hiding(missing):
            node = node.replace(then=r.effects(node.then, continuing=True))
    r.after_branch = outer
    return node


def _left_undone(r: Resolver, action: Effects) -> list[Mention]:
    """What does not exist where the action was not taken."""
    last = action[-1] if action else None
    if isinstance(last, a.Steps):
        return _left_undone(r, last.effects)
    chosen = {id(node) for node in last.walk()} if last else set()
    return [m for m in r.refs.mentions.recent() if id(m.node) in chosen and m.player is False and not m.this]


def _action_before(r: Resolver, node: Any) -> Effects:
    return r.effects(node.action) or (r.refuse(node.span, "there is no action before it"),)


@handles(a.ReflexiveTrigger, a.LinkedTrigger)
def _reflexive(r: Resolver, node: a.ReflexiveTrigger | a.LinkedTrigger) -> a.Effect:
    action = _action_before(r, node)
    event = node.event and r.event(_bare(node.event), node.span or r.span)
    with r.branching("effects", default="inside"):
        condition = r.condition(node.condition)
        effects, targets = r.owning(node.effects, continuing=True)
    return node.replace(action=action, event=event, condition=condition, effects=effects, targets=targets)


@handles(a.DelayedTrigger)
def _delayed(r: Resolver, node: a.DelayedTrigger) -> a.Effect:
    event, repeats = node.event, node.repeats
    if isinstance(event, d.NextEvent):
        event, repeats = event.event, False
    duration = node.duration
    match event:
        case a.EventWhile(inner, a.During() as during) if duration is None:
            event, duration = inner, during
        case a.AnyEvent((a.EventWhile(inner, a.During() as during), *others)) if duration is None:
            # この戦闘で…するか…するたび.
            event, duration = a.AnyEvent((inner, *others)), during
    if isinstance(event, d.NextEvent):
        event, repeats = event.event, False
    duration = duration and r.visit(duration)
    with r.branching("effects", links=("names", "follows", "settles")):
        event, condition = r.event(event, node.span or r.span), r.condition(node.condition)
        effects, targets = r.owning(node.effects)
    return a.DelayedTrigger(event, effects, targets, duration, repeats, condition, span=node.span)


@handles(a.Modal)
def _modal(r: Resolver, node: a.Modal) -> a.Effect:
    chooser = node.chooser and r.refs.as_subject(node.chooser)
    fork, defined, modes = Fork(r.refs.mentions), r.defined, []
    for mode in node.modes:
        r.defined = dict(defined)
        effects, targets = r.owning(mode.effects)
        modes.append(mode.replace(effects=effects, targets=targets, costs=r.costs(mode.costs, r.span)))
        fork.end_side()
    r.defined = defined
    if not modes:
        raise Unresolved("no modes follow")
    count = r.amount(node.count)
    more_if = r.condition(node.more_if)
    modal = node.replace(
        count=count, modes=tuple(modes), chooser=None if chooser == a.You() else chooser, more_if=more_if
    )
    r.latest["modal"] = modal
    return modal


@handles(a.Row)
def _row(r: Resolver, node: a.Row) -> a.Row:
    fork = Fork(r.refs.mentions)
    # An X that is used before the table cannot have a value for each row.
    outer, ability, r.variables, r.ability = r.variables, r.ability, [], node
    row = node.replace(effects=r.effects(node.effects))
    r.variables, r.ability = outer + r.variables, ability
    fork.end_side()
    return row


def _bare(event: a.Event) -> a.Event:
    """Without its これにより, which a reflexive trigger means in any case."""
    if isinstance(event, a.EventWhile):
        return event.replace(event=_bare(event.event))
    return event.event if isinstance(event, d.ThisWay) else event


@handles(d.Instead)
def _entering_instead(r: Resolver, node: d.Instead) -> None:
    """Within 戦場に出るに際し, how it enters takes the place of the usual way anyhow."""
    if node.of or not r.after_branch or r.refs.awaited != {"enter"} or not isinstance(r.ability, a.Static):
        raise Unresolved("代わりに has nothing to replace")
