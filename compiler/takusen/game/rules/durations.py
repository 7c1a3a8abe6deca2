"""When a continuous effect begins and ends (CR 611.2)."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext

from takusen import abilities as a
from takusen.game.queries import conditions, events, periods
from takusen.game.rules import zones
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import Thing
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import ActiveEffect
from takusen.game.support.registry import CONDITIONS, EVENTS
from takusen.game.support.tables import Audit, Table

OF_STATICS: Table[None] = Table("duration of a static effect")
OF_STATICS.accepts(a.While, condition=CONDITIONS)
OF_STATICS.accepts(a.During, period=periods.periods())

OF_RESOLUTIONS: Table[None] = Table("duration")
OF_RESOLUTIONS.accepts(a.While, condition=CONDITIONS)
OF_RESOLUTIONS.accepts(a.UntilEvent, event=EVENTS)
OF_RESOLUTIONS.accepts(a.Until, period=periods.periods("next"))
_GAME = a.Period("game", which="this")
_PERIODS = periods.or_added(periods.periods("this", "next"))


def _lasts_for(period: a.Period, audit: Audit) -> None:
    if period != _GAME:
        _PERIODS(period, audit)


OF_RESOLUTIONS.accepts(a.UntilEnd, period=_lasts_for)
OF_RESOLUTIONS.accepts(a.During, period=_lasts_for, when=lambda node: node.period.which)


def start(game: GameState, effect: ActiveEffect) -> None:
    """Puts the effect of a resolution in force, unless its duration is over already (CR 611.2b)."""
    if getattr(effect.node.duration, "period", None) == _GAME:
        effect.node = effect.node.replace(duration=None)
    if not _has_lapsed(effect) and not _awaits_the_past(effect):
        game.standing.append(effect)
        game.touch()


def _has_lapsed(effect: ActiveEffect) -> bool:
    duration = effect.node.duration
    if type(duration) is not a.While or duration.is_any_such_turn:
        return False
    return not conditions.holds(effect.scope, duration.condition)


def _awaits_the_past(effect: ActiveEffect) -> bool:
    """Until this leaves the battlefield, where it has left (CR 610.3a)."""
    return has_passed(effect.scope.current(effect.scope.source), effect.node.duration)


def has_passed(source: Thing, duration: a.Duration | None) -> bool:
    match duration:
        case a.UntilEvent(a.Leave(actor=a.This())):
            return source.gone or source.zone != "battlefield"
    return False


def _end(game: GameState, is_over: Callable[[ActiveEffect, a.Duration | None], bool]) -> bool:
    ended = [effect for effect in game.standing if is_over(effect, effect.node.duration)]
    if not ended:
        return False
    game.standing = [effect for effect in game.standing if effect not in ended]
    game.touch()
    with game.simultaneously() if any(effect.exiled for effect in ended) else nullcontext():
        for old in (old for effect in ended for old in effect.exiled):
            if old.successor and old.successor.zone == "exile" and old.zone != "new":
                # CR 610.3
                zones.move(game, [old.successor, *old.scattered], old.zone)
    return True


def end_lapsed(game: GameState) -> bool:
    """Ends what lasted as long as something that is now false, or whose objects are all gone."""
    return bool(game.standing) and _end(
        game, lambda e, _: _has_lapsed(e) or (e.affected is not None and all(t.gone for t in e.affected))
    )


def end_on_payment(game: GameState, timestamp: int) -> None:
    """CR 116.2c: ends the offer with this timestamp, and the effects of the same resolution."""
    offered = next(effect.scope for effect in game.standing if effect.timestamp == timestamp)
    _end(game, lambda e, _: e.scope.author == offered.author)


def after_events(game: GameState, happened: Sequence[Occurrence]) -> None:
    def is_over(effect: ActiveEffect, duration: a.Duration | None) -> bool:
        node = effect.node
        # What is said of "the next" spell is used up by that spell.
        if (
            isinstance(node, a.CostChange | a.Can)
            and a.Next() in node.walk()
            and events.matches(effect.scope, node.action, happened)
        ):
            return True
        return type(duration) is a.UntilEvent and bool(events.matches(effect.scope, duration.event, happened))

    if game.standing:
        _end(game, is_over)


def _is_at(effect: ActiveEffect, duration: a.Until | a.UntilEnd | a.During, edge: Callable[[str, str], bool]) -> bool:
    return edge(duration.period.part, effect.scope.game.step) and periods.is_now(effect.scope, duration.period)


def at_step_beginning(game: GameState) -> None:
    _end(game, lambda effect, duration: type(duration) is a.Until and _is_at(effect, duration, periods.begins_with))
    for effect in game.standing:
        duration = effect.node.duration
        if isinstance(duration, a.During | a.UntilEnd) and _is_at(effect, duration, periods.begins_with):
            effect.begun = True
            game.touch()


def at_step_end(game: GameState) -> None:
    def is_over(effect: ActiveEffect, duration: a.Duration | None) -> bool:
        if not isinstance(duration, a.During | a.UntilEnd):
            return False
        ending = periods.ends_with(duration.period.part, game.step) or game.step == "cleanup_step"
        return ending and (effect.begun or duration.period.which not in ("next", "that"))

    _end(game, is_over)
