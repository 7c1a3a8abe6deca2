"""Effects that hold effects, and the marks that stand between them."""

from typing import Any

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.passes.resolve.instead import either_way
from takusen.compile.passes.resolve.mentions import THE_SPELL, Unresolved
from takusen.compile.passes.resolve.resolver import Effects, Resolver, handles


@handles(d.At)
def _at(r: Resolver, node: d.At) -> None:
    r.span = node.span
    r.refs.topics.clear()


@handles(d.Then)
def _then(r: Resolver, node: d.Then) -> None:
    r.after_then = True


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
    if isinstance(node.player, d.Unsaid) and isinstance(r.before, a.Look) and r.before.actor != a.You():
        # Only the player who looked knows the cards.
        node = _by_oneself(node, node.player)
    return a.May(r.refs.as_subject(node.player), r.effects(node.effects))


def _by_oneself(node: Any, unsaid: a.Ref) -> Any:
    return d.Anaphor("oneself") if node == unsaid else node.map(lambda part: _by_oneself(part, unsaid))


@handles(a.If)
def _if(r: Resolver, node: a.If) -> a.Effect:
    span = r.span
    otherwise = r.effects(node.otherwise) if node.instead else ()
    r.span = span
    if node.instead and node.otherwise and not otherwise:
        raise Unresolved("one target cannot be chosen instead of another")
    amends = any(amend.of == "deal_damage" for effect in node.then for amend in effect.find_all(d.Amend))
    if amends and not any(any(effect.find_all(a.DealDamage)) for effect in node.then):
        raise Unresolved("the damage named before cannot be changed under a condition")
    condition, then = r.condition(node.condition), r.effects(node.then)
    if node.instead:
        return either_way(r.refs, a.If(condition, then, otherwise, instead=True))
    return a.If(condition, then, r.effects(node.otherwise))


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
    return a.ControllerOf(THE_SPELL) if node == a.ControllerOf(d.Anaphor("it")) else node.map(_about_the_spell)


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
    earlier = list(r.refs.mentions.all)
    action = _action_before(r, node)
    paid = [mention for mention in r.refs.mentions.all if mention not in earlier and mention.player is False]
    outer, r.after_branch = r.after_branch, True
    node = node.replace(action=action, then=r.effects(node.then))
    if isinstance(node, a.IfYouDo):
        match action:
            case (a.May(_, (a.Discard(a.Selection()) | a.Sacrifice(a.Selection()),)),) if node.otherwise:
                # Where nothing was given up, それ cannot mean it.
                for mention in paid:
                    mention.weak = True
        node = node.replace(otherwise=r.effects(node.otherwise))
    r.after_branch = outer
    return node


def _action_before(r: Resolver, node: Any) -> Effects:
    return r.effects(node.action) or (r.refuse(node.span, "there is no action before it"),)


@handles(a.ReflexiveTrigger, a.LinkedTrigger)
def _reflexive(r: Resolver, node: a.ReflexiveTrigger | a.LinkedTrigger) -> a.Effect:
    action = _action_before(r, node)
    event = node.event and r.event(_bare(node.event), node.span or r.span)
    condition = r.condition(node.condition)
    effects, targets = r.owning(node.effects)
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
    event, condition = r.event(event, node.span or r.span), r.condition(node.condition)
    effects, targets = r.owning(node.effects)
    return a.DelayedTrigger(event, effects, targets, duration, repeats, condition, span=node.span)


@handles(a.Modal)
def _modal(r: Resolver, node: a.Modal) -> a.Effect:
    chooser = node.chooser and r.refs.as_subject(node.chooser)
    mentions = r.refs.mentions
    modes = []
    for mode in node.modes:
        saved = list(mentions.all), list(mentions.targets), dict(r.defined), [m.fresh for m in mentions.targets]
        effects, targets = r.owning(mode.effects)
        modes.append(mode.replace(effects=effects, targets=targets, costs=r.costs(mode.costs, r.span)))
        mentions.all, mentions.targets, r.defined, fresh = saved
        for mention, was in zip(mentions.targets, fresh, strict=True):
            mention.fresh = was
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
    fresh = [mention for mention in r.refs.mentions.targets if mention.fresh]
    # An X that is used before the table cannot have a value for each row.
    outer, ability, r.variables, r.ability = r.variables, r.ability, [], node
    row = node.replace(effects=r.effects(node.effects))
    r.variables, r.ability = outer + r.variables, ability
    for mention in fresh:
        mention.fresh = True
    return row


def _bare(event: a.Event) -> a.Event:
    """Without its これにより, which a reflexive trigger means in any case."""
    if isinstance(event, a.EventWhile):
        return event.replace(event=_bare(event.event))
    return event.event if isinstance(event, d.ThisWay) else event
