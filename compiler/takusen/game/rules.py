"""Effects that change the rules: what can't, may and must be done. Each table lists what the game really asks about."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from takusen import abilities as a
from takusen.game import durations
from takusen.game.objects import Seat, Thing
from takusen.game.occurrences import Occurrence
from takusen.game.reading import amounts, events, history, refs
from takusen.game.roles import CONDITIONS, EVENTS
from takusen.game.scope import Standing
from takusen.game.tables import Audit, Check, describe, inside

if TYPE_CHECKING:
    from takusen.game.game import Game


def in_force(game: Game, cls: type[a.Effect]) -> Sequence[Standing]:
    """The effects of this kind. Each still has to be asked whether it is active."""
    return game.current().rules.get(cls, ())


def applies(effect: Standing, event: a.Event, proposed: Sequence[Occurrence]) -> list[list[Occurrence]]:
    """The proposed events that the effect is about, where it is active."""
    if proposed[0].kind not in events.kinds(event):
        return []
    last = proposed[-1]
    subject = (
        last.new if last.kind == "cast" else last.actor if last.kind in ("attack", "block") else None
    ) or last.what
    effect.scope.itself = subject
    found = events.matches(effect.scope, event, proposed)
    return found if found and durations.is_active(effect, subject) else []


def is_about_many(event: a.Event) -> bool:
    return any(events.is_plural(part) for part in event.children() if isinstance(part, a.Ref))


def forbidden(game: Game, proposed: Occurrence, kind: type[a.Effect] = a.Cant) -> bool:
    """CR 101.2. A limit on how many counts this turn's events; combat tests it on the whole declaration."""
    for effect in in_force(game, kind):
        node = effect.node
        if proposed.kind not in events.kinds(node.action):
            continue
        for event in events.alternatives(node.action):
            together = [proposed]
            if is_about_many(event) and proposed.kind in ("draw", "cast", "play", "untap"):
                together[:0] = (e for e in history.this_turn(game) if e.kind == proposed.kind)
            if any(proposed in group for group in applies(effect, event, together)):
                exception = getattr(node, "except_by", None)
                if exception is None or not refs.fits(effect.scope, exception, proposed.actor):
                    return True
    return False


def covered(game: Game, kind: type[a.Effect], proposed: Occurrence) -> Iterator[Standing]:
    """The effects of this kind whose `action` describes the proposal."""
    return (effect for effect in in_force(game, kind) if applies(effect, effect.node.action, [proposed]))


def has_rule(game: Game, name: str, thing: Thing) -> bool:
    return any(
        effect.node.name == name
        and refs.fits(effect.scope, effect.node.what, thing)
        and durations.is_active(effect, thing)
        for effect in in_force(game, a.Rule)
    )


def hand_size(game: Game, seat: Seat) -> int | None:
    """CR 402.2, in timestamp order (CR 613.11)."""
    size: int | None = 7
    for effect in sorted(in_force(game, a.HandSize), key=lambda effect: effect.timestamp):
        node, scope = effect.node, effect.scope
        if refs.fits(scope, node.player, seat) and durations.is_active(effect):
            if node.change is None:
                size = None if node.size is None else amounts.natural(scope, node.size)
            elif size is not None:
                size = max(0, size + amounts.value(scope, node.change))
    return size


def asked(role: str, *keys: Any) -> Check:
    """The check of an event under `role`, where the game asks only about these."""

    def check(event: Any, audit: Audit) -> None:
        if type(event) is a.AnyEvent:
            for option in event.options:
                check(option, audit)
        elif type(event) is a.EventWhile:
            CONDITIONS(event.condition, audit)
            check(event.event, audit)
        elif EVENTS.key(event) in keys:
            EVENTS(event, audit)
            if getattr(event, "sort", None) == "excess":
                audit.lacks(f"{role} excess damage")
            if is_about_many(event) and not isinstance(event, a.Draw | a.Cast | a.Attack | a.Block | a.Untap):
                audit.lacks(f"{role} {describe(event)} of several things")
        else:
            audit.lacks(f"{role} {describe(event)}")

    return check


FORBIDDEN = asked(
    "forbidding",
    *(a.Attack, a.Block, a.BeBlocked, a.Cast, a.Play, a.Activate, a.Counter, a.Copy, a.Targets, a.Draw, a.GainLife),
    *(a.Sacrifice, a.Search, a.PutCounters, a.GetCounters, a.Untap, a.Win, a.Lose, a.Attach),
    *((a.KeywordAction, name) for name in ("regenerate", "transform", "crew")),
)
LEFT_OUT = inside("leaving out", asked("leaving out", a.Untap, (a.KeywordAction, "assign_combat_damage")))
REQUIRED = asked("requiring", a.Attack, a.Block, a.BeBlocked)
