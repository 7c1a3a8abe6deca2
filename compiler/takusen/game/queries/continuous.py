"""Continuous effects that change the rules (CR 613.11): which are in force, and what they forbid."""

from collections.abc import Hashable, Iterator, Sequence

from takusen import abilities as a
from takusen.game.queries import amounts, conditions, events, periods, refs
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import Seat, Thing
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import ActiveEffect, Scope
from takusen.game.support import checks
from takusen.game.support.instructions import manner_of
from takusen.game.support.registry import CONDITIONS, EVENTS
from takusen.game.support.tables import Audit, Check, describe, inside


def in_force(game: GameState, cls: type[a.Effect]) -> Sequence[ActiveEffect]:
    """The effects of this kind. Each still has to be asked whether it is active."""
    return game.current().rules.get(cls, ())


def concerns(game: GameState, cls: type[a.Effect], kind: str) -> bool:
    """Whether any such effect has an `action` that describes this kind of occurrence."""
    effects = in_force(game, cls)
    return bool(effects) and any(kind in events.kinds(effect.node.action) for effect in effects)


def applies(effect: ActiveEffect, event: a.Event, proposed: Sequence[Occurrence]) -> list[list[Occurrence]]:
    """The proposed events that the effect is about, where it is active."""
    if proposed[0].kind not in events.kinds(event):
        return []
    last = proposed[-1]
    subject = (
        last.new if last.kind == "cast" else last.actor if last.kind in ("attack", "block") else None
    ) or last.what
    effect.scope.itself = subject
    found = events.matches(effect.scope, event, proposed)
    return found if found and is_active(effect, subject) else []


def is_about_many(event: a.Event) -> bool:
    return any(events.is_plural(part) for part in event.children() if isinstance(part, a.Ref))


def forbidden(game: GameState, proposed: Occurrence, kind: type[a.Effect] = a.Cant) -> bool:
    """CR 101.2. A limit on how many counts this turn's events; combat tests it on the whole declaration."""
    for effect in in_force(game, kind):
        node = effect.node
        if proposed.kind not in events.kinds(node.action):
            continue
        for event in events.alternatives(node.action):
            together = [proposed]
            if is_about_many(event) and proposed.kind in ("draw", "cast", "play", "untap"):
                together[:0] = (e for e in game.this_turn() if e.kind == proposed.kind)
            if any(proposed in group for group in applies(effect, event, together)):
                only = manner_of(event, a.InOrderTo) if isinstance(event, a.Action) else None
                if only and not _is_paying_for(effect.scope, only.purpose):
                    continue
                exception = getattr(node, "except_by", None)
                if exception is None or not refs.fits(effect.scope, exception, proposed.actor):
                    return True
    return False


def covered(game: GameState, kind: type[a.Effect], proposed: Occurrence) -> Iterator[ActiveEffect]:
    """The effects of this kind whose `action` describes the proposal."""
    return (effect for effect in in_force(game, kind) if applies(effect, effect.node.action, [proposed]))


def rules_for(game: GameState, name: str, thing: Thing) -> list[ActiveEffect]:
    named = (effect for effect in in_force(game, a.Rule) if effect.node.name == name)
    return [effect for effect in named if refs.fits(effect.scope, effect.node.what, thing) and is_active(effect, thing)]


def has_rule(game: GameState, name: str, thing: Thing) -> bool:
    return bool(rules_for(game, name, thing))


def rule_amount(game: GameState, name: str, thing: Thing) -> int:
    return sum(amounts.natural(effect.scope, effect.node.amount) for effect in rules_for(game, name, thing))


def decider(game: GameState, seat: Seat) -> Seat:
    """Who makes this player's choices: the latest to have taken control of them (CR 723.1a)."""
    effects = (e for e in game.standing[::-1] if type(e.node) is a.ControlPlayer and is_active(e))
    return next((e.scope.controller for e in effects if refs.fits(e.scope, e.node.player, seat)), seat)


def hand_size(game: GameState, seat: Seat) -> int | None:
    """CR 402.2, in timestamp order (CR 613.11)."""
    size: int | None = 7
    for effect in sorted(in_force(game, a.HandSize), key=lambda effect: effect.timestamp):
        node, scope = effect.node, effect.scope
        if refs.fits(scope, node.player, seat) and is_active(effect):
            if node.change is None:
                size = None if node.size is None else amounts.natural(scope, node.size)
            elif size is not None:
                size = max(0, size + amounts.value(scope, node.change))
    return size


def _is_paying_for(scope: Scope, purpose: a.Event) -> bool:
    """Whether the costs of such a spell or ability are being paid."""
    item = scope.game.announcing
    if item is None or item.kind not in ("card", "copy", "activated"):
        return False
    event = (
        Occurrence("activate", item.controller, item)
        if item.is_ability
        else Occurrence("cast", item.controller, item, new=item)
    )
    return bool(events.matches(scope, purpose, [event]))


def asked(role: str, *keys: Hashable) -> Check:
    """The check of an event under `role`, where the game asks only about these."""

    def check(event: a.Event, audit: Audit) -> None:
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


_FORBIDDEN = asked(
    "forbidding",
    *(a.Attack, a.Block, a.BeBlocked, a.Cast, a.Play, a.Activate, a.Counter, a.Copy, a.Targets, a.Draw, a.GainLife),
    *(
        a.Sacrifice,
        a.Search,
        a.PutCounters,
        a.GetCounters,
        a.Untap,
        a.Win,
        a.Lose,
        a.Attach,
        a.Enter,
        (a.SetState, "face_up"),
    ),
    (a.BecomeState, "untapped"),
    *((a.KeywordAction, name) for name in ("regenerate", "transform", "crew", "phase_out", "phase_in")),
)


def forbiddable(event: a.Event, audit: Audit) -> None:
    for option in events.alternatives(event) if any(event.find_all(a.InOrderTo)) else (event,):
        if type(option) is a.Trigger:
            inside("a replacement", EVENTS)(option, audit)
        elif isinstance(option, a.Pay | a.Sacrifice) and option.manner:
            checks.described((option.actor, *[option.what] * (option.what != _ANY_LIFE)), audit)
            _PURPOSES(option.manner, audit)
        else:
            _FORBIDDEN(option, audit)


_ANY_LIFE = a.Life(a.AnyNumber())
_PURPOSES = checks.manners(InOrderTo={"purpose": asked("paying for", a.Cast, a.Activate)})
LEFT_OUT = inside("leaving out", asked("leaving out", a.Untap, (a.KeywordAction, "assign_combat_damage")))
REQUIRED = asked("requiring", a.Attack, a.Block, a.BeBlocked)


def is_active(effect: ActiveEffect, subject: Thing | None = None) -> bool:
    """Whether it applies now. `subject` is what it would apply to, which its words may call "it"."""
    duration, scope = getattr(effect.node, "duration", None), effect.scope
    if not (effect.static or (type(duration) is a.While and duration.is_any_such_turn)):
        return effect.begun if type(duration) is a.During and duration.period.which in ("next", "that") else True
    scope.itself = subject or scope.itself
    if not all(conditions.holds(scope, condition) for condition in effect.conditions):
        return False
    if type(duration) is a.While:
        return conditions.holds(scope, duration.condition)
    return duration is None or periods.is_now(scope, duration.period)
