"""How a permanent enters the battlefield (CR 614.12)."""

from takusen import abilities as a
from takusen.game.queries import continuous, events
from takusen.game.queries.asking import decide
from takusen.game.rules import attachment, counters, layers, resolution, status
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import Entry, GameObject, Thing
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import ActiveEffect, Scope
from takusen.game.state.steps import COMBAT


def _is_own(effect: ActiveEffect) -> bool:
    return type(effect.node) is a.As and effect.node.event == a.Enter(actor=a.This())


def _modify(game: GameState, effect: ActiveEffect, proposed: Occurrence) -> None:
    if continuous.applies(effect, effect.node.event, [proposed]):
        scope = events.bind(effect.scope, effect.node.event, [proposed])
        scope.arriving, scope.itself, scope.variables = proposed.new, proposed.new, {}
        with game.setting(acting=scope):
            resolution.run_all(scope, effect.node.effects)


def prepare(game: GameState, old: GameObject, new: GameObject, entry: Entry) -> bool:
    """Settles how it enters, before it is there. An Aura with nothing to enchant stays where it is (CR 303.4g)."""
    new.tapped, new.counters, new.controlled_since = entry.tapped, dict(entry.counters), game.tick()
    proposed = Occurrence("move", None, old, origin=old.zone, destination="battlefield", new=new)
    done: set[object] = set()
    # Entering as a copy brings the copied abilities, which then apply in their turn.
    while fresh := [
        effect
        for effect in layers.own_statements(game, new, new.controller, new.face_down or new.printed)
        if _is_own(effect) and effect.scope.held and not effect.scope.held.level and effect.scope.held not in done
    ]:
        printed = new.printed
        for effect in fresh:
            done.add(effect.scope.held)
            if new.printed is printed:
                _modify(game, effect, proposed)
    for effect in list(continuous.in_force(game, a.As)):
        _modify(game, effect, proposed)
    traits = new.face_down or new.printed
    for name, number in traits.first_counters().items():
        add_counters(new, name, number)
    if "Saga" in traits.subtypes and not traits.has("read_ahead"):
        add_counters(new, "lore", 1)
    host = entry.attached_to
    if "Aura" in traits.subtypes and host is None and "bestowed" not in new.marks:
        everything: tuple[Thing, ...] = (
            *game.battlefield,
            *game.seats,
            *(card for seat in game.seats for card in seat.graveyard),
        )
        hosts = [thing for thing in everything if attachment.can_attach(game, new, thing)]
        if not hosts:
            return False
        host = decide(Scope(game, new, new.controller), new.controller, "objects", hosts)
    if host and not attachment.can_attach(game, new, host):
        return "Aura" not in traits.subtypes
    new.attached_to = host
    return True


def add_counters(item: GameObject, name: str, number: int) -> None:
    item.counters = {**item.counters, name: item.counters.get(name, 0) + number}


def finish(game: GameState, old: GameObject, new: GameObject, entry: Entry) -> None:
    """What is part of the same event once it is there."""
    brought, new.counters = new.counters, {}
    game.touch()
    for name, number in brought.items():
        # CR 122.6: these count as put on it.
        counters.put(game, new, name, number, new.controller)
    if old.zone == "stack":
        # CR 400.7a: what has changed the spell goes on applying.
        for effect in game.standing:
            if effect.affected and old in effect.affected:
                effect.affected += (new,)
        if new.card and new.card.is_room and old.casting and old.casting.origin:
            status.unlock(game, new, old.face, new.controller)
    if new.attached_to:
        game.emit(Occurrence("attach", new.controller, new, new.attached_to))
    if entry.attacking and new.controller is game.active and game.step in COMBAT:
        # CR 508.4
        game.attackers[new] = game.opponent(game.active)
        if game.step != "declare_attackers_step":
            new.marks |= {"unblocked"}
    traits = game.traits(new)
    if game.daytime is None and (traits.has("daybound") or traits.has("nightbound")):
        status.set_daytime(game, "day" if traits.has("daybound") else "night")
    game.touch()
