"""When a continuous effect applies, and when it ends (CR 611.2)."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from takusen import abilities as a
from takusen.game.objects import Thing
from takusen.game.occurrences import Occurrence
from takusen.game.reading import conditions, events, periods
from takusen.game.roles import CONDITIONS, EVENTS
from takusen.game.scope import Standing
from takusen.game.tables import Table

if TYPE_CHECKING:
    from takusen.game.game import Game

OF_STATICS: Table[None] = Table("duration of a static effect")
OF_STATICS.add(None, a.While, condition=CONDITIONS)
OF_STATICS.add(None, a.During, period=periods.periods())

OF_RESOLUTIONS: Table[None] = Table("duration")
OF_RESOLUTIONS.add(None, a.While, condition=CONDITIONS)
OF_RESOLUTIONS.add(None, a.UntilEvent, event=EVENTS)
OF_RESOLUTIONS.add(None, a.Until, period=periods.periods("next"))
OF_RESOLUTIONS.add(None, a.UntilEnd, period=periods.periods("this", "next"))
OF_RESOLUTIONS.add(None, a.During, period=periods.periods("this", "next"), when=lambda node: node.period.which)


def is_active(effect: Standing, subject: Thing | None = None) -> bool:
    """Whether it applies now. `subject` is what it would apply to, which its words may call "it"."""
    duration, scope = getattr(effect.node, "duration", None), effect.scope
    if not effect.static:
        return effect.begun if type(duration) is a.During and duration.period.which == "next" else True
    scope.itself = subject or scope.itself
    if not all(conditions.holds(scope, condition) for condition in effect.conditions):
        return False
    if type(duration) is a.While:
        return conditions.holds(scope, duration.condition)
    return duration is None or periods.is_now(scope, duration.period)


def start(game: Game, effect: Standing) -> None:
    """Puts the effect of a resolution in force, unless its duration is over already (CR 611.2b)."""
    if not _has_lapsed(effect) and not _awaits_the_past(effect):
        game.standing.append(effect)
        game.touch()


def _has_lapsed(effect: Standing) -> bool:
    duration = effect.node.duration
    return type(duration) is a.While and not conditions.holds(effect.scope, duration.condition)


def _awaits_the_past(effect: Standing) -> bool:
    """Until this leaves the battlefield, where it has left (CR 610.3a)."""
    return has_passed(effect.scope.current(effect.scope.source), effect.node.duration)


def has_passed(source: Thing, duration: a.Duration | None) -> bool:
    match duration:
        case a.UntilEvent(a.Leave(actor=a.This())):
            return source.gone or source.zone != "battlefield"
    return False


def _end(game: Game, is_over: Callable[[Standing, Any], bool]) -> bool:
    ended = [effect for effect in game.standing if is_over(effect, effect.node.duration)]
    if ended:
        game.standing = [effect for effect in game.standing if effect not in ended]
        game.touch()
    for effect in ended:
        if effect.at_end:
            effect.at_end()
    return bool(ended)


def end_lapsed(game: Game) -> bool:
    """Ends what lasted as long as something that is now false, or whose objects are all gone."""
    return _end(game, lambda e, _: _has_lapsed(e) or (e.affected is not None and all(t.gone for t in e.affected)))


def after_events(game: Game, happened: Sequence[Occurrence]) -> None:
    def is_over(effect: Standing, duration: Any) -> bool:
        node = effect.node
        # What changes the cost of "the next" spell is used up by that spell.
        if (
            type(node) is a.CostChange
            and a.Next() in node.walk()
            and events.matches(effect.scope, node.action, happened)
        ):
            return True
        return type(duration) is a.UntilEvent and bool(events.matches(effect.scope, duration.event, happened))

    _end(game, is_over)


def _is_at(effect: Standing, duration: Any, edge: Callable[[str, str], bool]) -> bool:
    return edge(duration.period.part, effect.scope.game.step) and periods.is_now(effect.scope, duration.period)


def at_step_beginning(game: Game) -> None:
    _end(game, lambda effect, duration: type(duration) is a.Until and _is_at(effect, duration, periods.begins_with))
    for effect in game.standing:
        duration = effect.node.duration
        if isinstance(duration, a.During | a.UntilEnd) and _is_at(effect, duration, periods.begins_with):
            effect.begun = True
            game.touch()


def at_step_end(game: Game) -> None:
    def is_over(effect: Standing, duration: Any) -> bool:
        if not isinstance(duration, a.During | a.UntilEnd):
            return False
        ending = periods.ends_with(duration.period.part, game.step) or game.step == "cleanup_step"
        return ending and (effect.begun or duration.period.which != "next")

    _end(game, is_over)
