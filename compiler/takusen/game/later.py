"""Effects that create triggered abilities, and effects whose parts were chosen or rolled for earlier."""

from typing import Any

from takusen import abilities as a
from takusen.game import audit, durations, effects, roles, triggers
from takusen.game.instructions import own_effects
from takusen.game.native import THIS_TURN, Test
from takusen.game.reading import events, refs
from takusen.game.reading.qualities import ONE_EVENT
from takusen.game.roles import CONDITIONS, COSTS, EFFECTS, EVENTS
from takusen.game.scope import Scope, Standing, all_done, objects
from takusen.game.tables import Audit, Table, anything, inside


def _reflexive(scope: Scope, node: a.ReflexiveTrigger | a.LinkedTrigger) -> bool:
    """CR 603.12: it is checked at once, against what really happened in this resolution."""
    game, replacements, logged = scope.game, scope.game.replacements, len(scope.game.log)
    done = effects.run_all(scope, node.action)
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
        firings = [scope] if happened != node.negated else []
    else:
        # CR 603.12a: once for each occurrence.
        groups = events.matches(scope, node.event, scope.events[scope.earlier_events :])
        firings = [scope] * (not groups) if node.negated else [events.bind(scope, node.event, g) for g in groups]
    for firing in firings:
        triggers.queue(firing, node.kind, node)
    return done


def _when_regenerated(scope: Scope, node: a.ReflexiveTrigger | a.LinkedTrigger, event: a.Event) -> None:
    """CR 701.19a: the resolution only sets up a shield, so the trigger is a delayed one that waits for its use."""
    shielded = (part.what for part in own_effects(node.action) if type(part) is a.KeywordAction)
    shields = {item: item.regenerations for what in shielded for item in objects(refs.present(scope, what))}
    used = Test(lambda _: any(item.regenerations < number for item, number in shields.items()))
    waiting = a.EventWhile(event, used)
    _delayed(scope, a.DelayedTrigger(waiting, node.effects, node.targets, THIS_TURN, condition=node.condition))


def _body(value: Any, found: Audit) -> None:
    """The effects of another stack object, which cannot reach into the event that created it."""
    outer, found.inside = found.inside, frozenset({"the stack"})
    EFFECTS(value, found)
    found.inside = outer


for _cls in (a.ReflexiveTrigger, a.LinkedTrigger):
    EFFECTS.add(
        _reflexive,
        _cls,
        action=EFFECTS,
        effects=_body,
        targets=audit.targets,
        event=inside("a reflexive trigger", EVENTS),
        negated=anything,
        condition=CONDITIONS,
        when=lambda node: node.action or node.event,
    )


@EFFECTS.handles(
    a.DelayedTrigger,
    event=inside(ONE_EVENT, EVENTS),
    effects=_body,
    targets=audit.targets,
    duration=durations.OF_RESOLUTIONS,
    repeats=anything,
    condition=CONDITIONS,
)
def _delayed(scope: Scope, node: a.DelayedTrigger) -> bool:
    """CR 603.7."""
    if node.repeats and any(node.event.find_all(a.Next)):
        node = node.replace(repeats=False)
    durations.start(scope.game, Standing(node, scope.copy(turn=scope.game.turn, variables=None), scope.game.tick()))
    return True


_MODES: Table[None] = Table("mode")
_MODES.add(
    None,
    a.Mode,
    effects=EFFECTS,
    targets=audit.targets,
    costs=COSTS,
    when=lambda mode: not any(type(part) is a.Modal for part in own_effects(mode.effects)),
)


@EFFECTS.handles(
    a.Modal,
    needs="the stack",
    when=lambda node: node.modes,
    count=roles.how_many,
    modes=_MODES,
    chooser=roles.described,
    rule={"repeatable", "at_random", "not_chosen_before", "not_chosen_this_turn"},
    more_if=CONDITIONS,
    more=roles.how_many,
)
def _modal(scope: Scope, node: a.Modal) -> bool:
    """The modes were chosen as it was put on the stack (CR 700.2)."""
    outer = scope.mode
    for number, (modal, mode) in enumerate(scope.modes, 1):
        if modal is node:
            scope.mode = number
            effects.follow(scope, mode.effects)
    scope.mode = outer
    return True


_ROWS: Table[None] = Table("row")
_ROWS.add(None, a.Row, low=anything, high=anything, effects=EFFECTS)


@EFFECTS.handles(a.Results, rows=_ROWS)
def _results(scope: Scope, node: a.Results) -> bool:
    """CR 706.3."""
    rolls = [event.amount or 0 for event in scope.events if event.kind == "roll_dice"][-1:]
    rows = (row for roll in rolls for row in node.rows if row.low <= roll and (row.high is None or roll <= row.high))
    return all_done(effects.run_all(scope, row.effects) for row in rows)
