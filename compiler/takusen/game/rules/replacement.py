"""Replacement and prevention effects (CR 614 to 616)."""

from collections.abc import Iterator

from takusen import abilities as a
from takusen.game.queries import amounts, continuous, events, refs
from takusen.game.rules import resolution
from takusen.game.state.choices import Choice
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import Seat
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import ActiveEffect, Scope, objects
from takusen.game.support.instructions import own_steps, verb_of
from takusen.game.support.registry import ACTIONS, EVENTS
from takusen.game.support.tables import Audit

_REPLACEABLE = continuous.asked(
    "replacing",
    a.Die,
    a.Move,
    a.Leave,
    a.Destroy,
    a.Discard,
    (a.KeywordAction, "explore"),
    a.Draw,
    a.DealDamage,
    a.GainLife,
    a.PutCounters,
    a.GetCounters,
    a.Untap,
    (a.KeywordAction, "proliferate"),
    a.Lose,
    a.RollDice,
)


_RECIPIENT = a.Bound(-10)


def replaceable(event: a.Event, audit: Audit) -> None:
    if type(event) is a.Move and a.Zone("battlefield") in event.to.walk():
        audit.lacks("replacing a move to the battlefield")
    is_in_bulk = type(event) is a.Mill and events.is_plural(event.what)
    if is_in_bulk or (type(event) is a.Create and type(event.what) is a.Selection):
        EVENTS(event, audit)
    else:
        _REPLACEABLE(event, audit)


def _event_of(node: a.Replace | a.Prevent | a.Redirect) -> a.Event | None:
    return node.event if isinstance(node, a.Replace) else node.damage


def _applicable(game: GameState, proposed: Occurrence) -> Iterator[ActiveEffect]:
    kinds: tuple[type[a.Effect], ...] = (a.Replace,)
    if proposed.kind == "deal_damage":
        kinds += (a.Redirect,) if "unpreventable" in proposed.tags else (a.Redirect, a.Prevent)
    for kind in kinds:
        for effect in continuous.in_force(game, kind):
            event = _event_of(effect.node)
            if type(event) is a.Draw and events.is_plural(event.what) != (proposed.amount is not None):
                # CR 121.2a: the number of draws is replaced first, and then each of them.
                continue
            # CR 614.5: each applies once to an event and to what it is turned into.
            if event and effect.key not in game.applying and continuous.applies(effect, event, [proposed]):
                yield effect


def _affected_player(game: GameState, proposed: Occurrence) -> Seat:
    subject = proposed.to or proposed.what or proposed.actor
    return game.controller(subject) if subject else game.active


def replaced(game: GameState, proposed: Occurrence) -> bool:
    """Whether something else has happened in its place. Prevention lowers its `amount` and leaves the rest."""
    while found := list(_applicable(game, proposed)):
        effect = found[0]
        if len(found) > 1:
            # CR 616.1
            sources = [each.scope.source for each in found]
            choice = Choice(
                _affected_player(game, proposed), "order", list(dict.fromkeys(sources)), purpose="replacement"
            )
            effect = found[sources.index(game.ask(choice)[0])]
        event = _event_of(effect.node)
        assert event is not None
        scope = events.bind(effect.scope, event, [proposed])
        scope.itself, scope.events = proposed.to or proposed.what, ()
        if type(event) is a.Move and type(event.what) is not a.Selection:
            # CR 400.7h: the card that it let be cast is now this spell.
            cards = objects(map(scope.current, refs.named(scope, event.what)))
            scope.trail |= {card for card in cards if card.successor is proposed.what}
        with game.setting(applying=(*game.applying, effect.key)):
            logged = len(game.log)
            is_replaced = _apply(game, effect, scope, proposed)
            if scope.riders and (prevented := tuple(e for e in game.log[logged:] if e.kind == "prevent")):
                scope.events, scope.latest, scope.earlier_events, scope.variables = prevented, prevented, 0, {}
                with game.setting(acting=scope):
                    resolution.run_all(scope, scope.riders)
            if is_replaced:
                game.replacements += 1
                return True
            # Whatever is left of the event is not offered to this effect again.
            return replaced(game, proposed)
    return False


def _use_up(game: GameState, effect: ActiveEffect) -> None:
    if effect in game.standing:
        game.standing.remove(effect)
        game.touch()


def after_damage(game: GameState) -> None:
    """Ends the effects that were for this one time."""
    for effect in [effect for effect in game.standing if effect in game.once_in_event]:
        _use_up(game, effect)


def _apply(game: GameState, effect: ActiveEffect, scope: Scope, proposed: Occurrence) -> bool:
    node = effect.node
    if getattr(node, "once", False):
        if proposed.kind == "deal_damage":
            # CR 615.8: "the next time" is all the damage that is dealt at that time.
            game.once_in_event |= {effect}
        else:
            _use_up(game, effect)
    if type(node) is a.Replace:
        return _replace(game, node, scope, proposed)
    assert proposed.amount is not None
    limit = effect.shield if effect.shield is not None else node.amount and amounts.natural(scope, node.amount)
    points = proposed.amount if limit is None else min(proposed.amount, limit)
    if type(node) is a.Redirect:
        others = [t for t in refs.present(scope, node.to) if t.zone in ("players", "battlefield")]
        # CR 614.9: with nothing to take the damage, the effect does nothing.
        if not others:
            return False
        scope.bound[_RECIPIENT.label], scope.replacing = others[:1], proposed
        ACTIONS[dealt := a.DealDamage(_RECIPIENT, points)](scope, dealt, proposed.actor)
        proposed.amount -= points
    else:
        prevent(game, proposed, points)
    if effect.shield is not None:
        effect.shield -= points
        if not effect.shield:
            _use_up(game, effect)
    return not proposed.amount


def prevent(game: GameState, proposed: Occurrence, points: int) -> None:
    if proposed.amount and "unpreventable" not in proposed.tags:
        points = min(points, proposed.amount)
        proposed.amount -= points
        game.emit(Occurrence("prevent", proposed.actor, to=proposed.to, amount=points))


def _is_per_event(node: a.Replace) -> bool:
    """Whether it does its fixed part once for all the damage that one thing is dealt at the same time."""
    if type(node.event) is not a.DealDamage or node.event.actor is not None:
        return False
    varying = (a.ThatMuch, a.Outcome, a.DealDamage, a.If, a.May)
    return not any(isinstance(part, varying) for effect in node.effects for part in effect.walk())


def _replace(game: GameState, node: a.Replace, scope: Scope, proposed: Occurrence) -> bool:
    outer, original = game.acting, Occurrence(proposed.kind, proposed.actor, amount=proposed.amount)
    scope.latest, scope.replacing = (original,), proposed
    text = node.effects
    if _is_per_event(node) and not game.is_first_in_event((scope.author, node, proposed.to)):
        text = tuple(part for part in own_steps(text) if type(part) is a.Prevent)
    with game.setting(acting=scope):
        done = resolution.run_all(scope, text)
    if outer:
        # CR 614.6: what is done in its place is done by the same instruction.
        outer.events += tuple(event for event in scope.events if event.kind == proposed.kind)
        # What was to be moved can still be followed to where it went instead.
        outer.trail |= scope.trail & {proposed.what}
    if any(type(part) is a.Prevent for effect in node.effects for part in effect.walk()):
        return not proposed.amount
    # A replacement that is optional, or has a condition, leaves the event alone unless it is carried out.
    first = node.effects[0]
    is_conditional = type(first) is a.May or (type(first) is a.If and not first.otherwise)
    # CR 701.19c: so does regeneration, of what can't be regenerated.
    return done or not (is_conditional or verb_of(first) == "regenerate")


def accompany(game: GameState, event: Occurrence) -> None:
    """Follows what is done "as" it happens (CR 614.1e)."""
    for effect in [e for e in continuous.in_force(game, a.As) if continuous.applies(e, e.node.event, [event])]:
        scope = events.bind(effect.scope, effect.node.event, [event])
        if effect.node.once:
            _use_up(game, effect)
        with game.setting(acting=scope):
            resolution.run_all(scope, effect.node.effects)
