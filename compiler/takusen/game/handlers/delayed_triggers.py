"""Delayed, reflexive and linked triggered abilities (CR 603.7, 603.11, 603.12)."""

from takusen import abilities as a
from takusen.game.handlers.actions import mana
from takusen.game.queries import events, refs
from takusen.game.queries.qualities import ONE_EVENT
from takusen.game.rules import durations, resolution, triggers
from takusen.game.state.scope import ActiveEffect, Scope, objects
from takusen.game.support import executable
from takusen.game.support.instructions import own_effects
from takusen.game.support.intrinsic import THIS_TURN, Test
from takusen.game.support.registry import CONDITIONS, EFFECTS, EVENTS
from takusen.game.support.tables import Audit, anything, inside

_SHIELDED = -16


def _reflexive(scope: Scope, node: a.ReflexiveTrigger | a.LinkedTrigger) -> bool:
    """CR 603.12: it is checked at once, against what really happened in this resolution."""
    game, replacements, logged = scope.game, scope.game.replacements, len(scope.game.log)
    done = resolution.run_all(scope, node.action)
    if node.event and "regenerate" in events.kinds(node.event) and not scope.replacing:
        _when_regenerated(scope, node, node.event)
        return done
    if node.event is None:
        # What was replaced counts only if the same kind of thing was done in its place.
        meant = {part.kind for part in own_effects(node.action) if isinstance(part, a.Action)}
        # Where the text demands "any number", none is one of them.
        is_open = getattr(getattr(node.action[-1], "what", None), "count", None) == a.AnyNumber()
        happened = (done or is_open) and (
            game.replacements == replacements or any(e.kind in meant for e in game.log[logged:])
        )
        firings = [scope] * (happened != node.negated)
        if firings and _creates_one_token(node.action) and not node.negated:
            # CR 603.12a: where the token is doubled, one has been created twice.
            firings *= sum(event.kind == "create" for event in game.log[logged:])
    else:
        # CR 603.12a: once for each occurrence.
        groups = events.firings(scope, node.event, scope.events[scope.earlier_events :])
        firings = [scope] * (not groups) if node.negated else [events.bind(scope, node.event, g) for g in groups]
    for firing in firings:
        triggers.queue(firing, "linked_trigger" if type(node) is a.LinkedTrigger else "reflexive_trigger", node)
    return done


def _creates_one_token(action: tuple[a.Effect, ...]) -> bool:
    last = [part for part in own_effects(action) if isinstance(part, a.Action)][-1:]
    return any(type(part) is a.Create and getattr(part.what, "count", None) == 1 for part in last)


def _when_regenerated(scope: Scope, node: a.ReflexiveTrigger | a.LinkedTrigger, event: a.Event) -> None:
    """CR 701.19a: the resolution only sets up a shield, so the trigger is a delayed one that waits for its use."""
    shielded = (part.what for part in own_effects(node.action) if type(part) is a.KeywordAction)
    items = [item for what in shielded for item in objects(refs.present(scope, what))]
    scope.bound[_SHIELDED], shields = list(items), [item.regenerations for item in items]
    used = Test(lambda s: any(i.regenerations < n for i, n in zip(objects(s.bound[_SHIELDED]), shields, strict=True)))
    waiting = a.EventWhile(event, used)
    _delayed(scope, a.DelayedTrigger(waiting, node.effects, node.targets, THIS_TURN, condition=node.condition))


def _body(value: tuple[a.Effect, ...], found: Audit) -> None:
    """The effects of another stack object, which cannot reach into the event that created it."""
    outer, found.inside = found.inside, frozenset({"the stack"})
    EFFECTS(value, found)
    found.inside = outer


for _cls in (a.ReflexiveTrigger, a.LinkedTrigger):
    EFFECTS.handles(
        _cls,
        action=EFFECTS,
        effects=_body,
        targets=executable.targets,
        event=inside("a reflexive trigger", EVENTS),
        negated=anything,
        condition=CONDITIONS,
        when=lambda node: node.action or node.event,
    )(_reflexive)


@EFFECTS.handles(
    a.DelayedTrigger,
    event=inside(ONE_EVENT, EVENTS),
    effects=_body,
    targets=executable.targets,
    duration=durations.OF_RESOLUTIONS,
    repeats=anything,
    condition=CONDITIONS,
)
def _delayed(scope: Scope, node: a.DelayedTrigger) -> bool:
    """CR 603.7."""
    if type(node.event) is a.ManaSpent:
        return mana.add_rider(scope, node)
    if node.repeats and any(node.event.find_all(a.Next)):
        node = node.replace(repeats=False)
    if type(node.event) is a.Beginning and node.event.period.which == "next_turn" and not node.duration:
        # If that step of that turn never comes, it does not wait for a later one.
        node = node.replace(duration=a.UntilEnd(a.Period("turn", node.event.period.whose, "next")))
    durations.start(scope.game, ActiveEffect(node, scope.copy(turn=scope.game.turn, variables=None), scope.game.tick()))
    return True
