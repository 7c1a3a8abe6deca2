"""Notices trigger events (CR 603), and puts the abilities on the stack."""

from collections.abc import Sequence
from functools import lru_cache

from takusen import abilities as a
from takusen.game.queries import amounts, conditions, continuous, events
from takusen.game.rules import durations, stack, targeting
from takusen.game.state.choices import Choice
from takusen.game.state.errors import countable
from takusen.game.state.game_state import Board, GameState
from takusen.game.state.objects import AbilityKind, GameObject, Held, Work
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope
from takusen.game.support.instructions import manner_of
from takusen.game.support.registry import LIMITS
from takusen.game.support.tables import checked, checked_as


def notice(game: GameState, before: Board, happened: Sequence[Occurrence]) -> None:
    """`happened` is one event, and `before` the board just before it."""
    kinds = {event.kind for event in happened}
    after = game.current()
    for board, looking_back in ((before, True), (after, False)):
        for source, held in () if kinds.isdisjoint(board.awaited) else board.watchers:
            if not kinds.isdisjoint(events.awaited(held)) and (event := _seen(held, looking_back)):
                _check(game, source, held, event, happened)
    for effect in list(after.rules.get(a.DelayedTrigger, ())):
        node = effect.node
        if effect in game.standing and not kinds.isdisjoint(events.kinds(node.event)):
            groups = events.firings(effect.scope, node.event, happened)
            for group in groups if node.repeats else groups[:1]:
                queue(events.bind(effect.scope, node.event, group), "delayed_trigger", node)
            if groups and not node.repeats:
                game.standing.remove(effect)
                game.touch()
    durations.after_events(game, happened)
    _state_triggers(game)


@lru_cache(maxsize=4096)
def _seen(held: Held, looking_back: bool) -> a.Event | None:
    """Those of its trigger events that it sees as it was just before them (CR 603.10), or else the others."""
    options = events.alternatives(checked_as(a.Triggered, held.node).event)
    found = tuple(option for option in options if events.looks_back(option) == looking_back)
    return a.AnyEvent(found) if found[1:] else next(iter(found), None)


def _scope(game: GameState, source: GameObject, held: Held) -> Scope:
    x = source.casting.x if source.casting else 0
    return Scope(game, source, source.controller, held, x, host=source.attached_to)


def _check(game: GameState, source: GameObject, held: Held, event: a.Event, happened: Sequence[Occurrence]) -> None:
    node = checked_as(a.Triggered, held.node)
    scope = _scope(game, source, held)
    if happened[0].kind == "lose_control" and happened[0].what is source:
        # CR 603.10d: it triggers for the player who had it.
        scope.controller = game.controller(checked(happened[0].actor))
    for group in events.firings(scope.copy(), event, happened):
        bound = events.bind(scope, node.event, group)
        if group[0].kind == "cycle":
            # CR 107.3e: X is the one of the cost that the ability refers to.
            bound.x, bound.has_x = group[0].amount or 0, True
        elif (spell := group[0].new) and spell.casting and a.Some("x") in event.walk():
            bound.x, bound.has_x = spell.casting.x, True
        if conditions.holds(bound, node.condition) and _within_limits(bound, node):
            queue(bound, "triggered", node)


def _within_limits(scope: Scope, node: a.Triggered) -> bool:
    for limit in node.limits:
        if not LIMITS[limit](scope, limit):
            return False
        if not checked_as(a.Frequency, limit).doing:
            scope.game.use(scope.ability)
    return True


def queue(
    scope: Scope, kind: AbilityKind, node: a.Triggered | a.DelayedTrigger | a.ReflexiveTrigger | a.LinkedTrigger
) -> None:
    """The ability triggers, if its intervening "if" holds (CR 603.4). It waits for the stack."""
    game = scope.game
    if not conditions.holds(scope, node.condition):
        return
    item = stack.ability(scope, kind, node.effects, node.targets, node.condition)
    if continuous.forbidden(game, Occurrence("trigger", item)):
        return
    # Only the abilities that an object has can be made to trigger again: delayed and reflexive ones are not its own.
    again = _additional_times(game, item) if kind in ("triggered", "linked_trigger") else 0
    for copy in (
        item,
        *(
            stack.ability(scope, kind, node.effects, node.targets, node.condition)
            for _ in range(countable(again, "triggers"))
        ),
    ):
        game.record(Occurrence("trigger", copy))
        if getattr(node, "is_mana_ability", False):
            # CR 605.4a
            stack.carry_out(game, copy)
        else:
            game.pending.append(copy)


def extra_triggering(node: a.Replace) -> a.Amount | None:
    """How many more times this replacement makes an ability trigger (CR 603.2d)."""
    match node:
        case a.Replace(a.Trigger(), (a.Trigger() as again,), once=False) if len(again.manner) == 1:
            times = manner_of(again, a.Times)
            return times.amount if times and times.additional else None
    return None


def _additional_times(game: GameState, item: GameObject) -> int:
    proposed = [Occurrence("trigger", item)]
    return sum(
        amounts.natural(effect.scope, extra_triggering(effect.node))
        for effect in continuous.in_force(game, a.Replace)
        if type(effect.node.event) is a.Trigger and continuous.applies(effect, effect.node.event, proposed)
    )


def _state_triggers(game: GameState) -> None:
    """CR 603.8: they trigger as soon as it is so, even in the middle of a resolution."""
    board = game.current()
    for source, held in board.watchers if "state" in board.awaited else ():
        node = held.node
        if type(node) is a.Triggered and type(node.event) is a.StateReached:
            waiting = (i.work.scope for i in (*game.stack, *game.pending) if i.work and i.is_ability)
            if not any(s.source is source and s.held and s.held.key == held.key for s in waiting):
                scope = _scope(game, source, held)
                if conditions.holds(scope, node.event.condition) and _within_limits(scope, node):
                    queue(scope, "triggered", node)


def put_on_stack(game: GameState) -> bool:
    """CR 603.3b: the active player's first, each player's in the order that they choose."""
    _state_triggers(game)
    waiting, game.pending = game.pending, []
    for seat in game.in_turn_order() if waiting else ():
        own = [item for item in waiting if item.controller is seat]
        for item in (
            game.ask(Choice(seat, "order", own, len(own), len(own), purpose="triggers")) if len(own) > 1 else own
        ):
            assert isinstance(item.work, Work)
            game.stack.append(item)
            game.stir("stack")
            with game.setting(announcing=item):
                chosen = targeting.announce(item)
            if chosen:
                targeting.report(item)
            else:
                # CR 603.3d
                stack.remove(game, item)
                game.emit(Occurrence("no_legal_targets", item))
    return bool(waiting)
