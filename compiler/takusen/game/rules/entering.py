"""How a permanent enters the battlefield (CR 614.12)."""

from collections import Counter
from collections.abc import Hashable, Iterable

from takusen import abilities as a
from takusen.game.queries import continuous, events
from takusen.game.queries.asking import decide
from takusen.game.rules import attachment, counters, layers, resolution, status
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import Entry, GameObject, Thing, Traits
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import ActiveEffect, Scope
from takusen.game.state.steps import COMBAT
from takusen.game.support.instructions import ARRIVING
from takusen.game.support.tables import checked


def _is_own(effect: ActiveEffect) -> bool:
    return type(effect.node) is a.As and effect.node.event == a.Enter(actor=a.This())


def _changes_only_size(node: a.Modify) -> bool:
    return all(isinstance(change, a.Boost | a.SetSize) for change in node.changes)


def _project(game: GameState, new: GameObject) -> Traits:
    """Works out what it would be on the battlefield, under its own static abilities and the effects that exist."""
    board, new.projected = game.current(), None
    own = new.face_down or new.printed
    modifying = [effect for effect in board.rules.get(a.Modify, ()) if effect.static or new in (effect.affected or ())]
    # Its size matters only to an effect that says how it enters.
    kinds = {type(node) for held in own.statics for _, node in held.statements}
    is_asked = a.As in kinds or any(not _is_own(effect) for effect in board.rules.get(a.As, ()))
    if a.Modify in kinds or any(is_asked or not _changes_only_size(effect.node) for effect in modifying):
        control = [(item, item.controller, item.controlled_since) for item in (*game.battlefield, new)]
        with game.setting(battlefield=[*game.battlefield, new], board=None):
            own = game.traits(new)
        for item, controller, since in control:
            item.controller, item.controlled_since = controller, since
    else:
        own = layers.own_traits(new, own)
    new.projected = own
    return own


def _modifications(game: GameState, new: GameObject) -> list[ActiveEffect]:
    """The effects that may say how it enters. Those that make it a copy come first (CR 616.1c), then its own."""
    own = filter(_is_own, layers.own_statements(game, new, new.controller, _project(game, new)))
    others = (effect for effect in continuous.in_force(game, a.As) if not (effect.static and _is_own(effect)))
    return sorted((*own, *others), key=lambda effect: not any(effect.node.find_all(a.AsCopy)))


def _modify(game: GameState, new: GameObject, proposed: Occurrence) -> None:
    """Applies each once. One may change the permanent so that others apply, or no longer do (CR 616.1f)."""
    done: set[Hashable] = set()
    while not checked(proposed.what).gone:
        fresh = (effect for effect in _modifications(game, new) if (effect.key, effect.node) not in done)
        effect = next((e for e in fresh if continuous.applies(e, e.node.event, [proposed])), None)
        if effect is None:
            return
        done.add((effect.key, effect.node))
        scope = events.bind(effect.scope, effect.node.event, [proposed])
        scope.arriving, scope.itself, scope.variables = new, new, {}
        with game.setting(acting=scope, entering_as=None):
            resolution.run_all(scope, effect.node.effects)


def _carry_over(game: GameState, spell: GameObject, new: GameObject) -> None:
    """CR 400.7a and 400.7b: what has changed the spell goes on applying to the permanent."""
    for effect in game.standing:
        if effect.affected and spell in effect.affected and type(effect.node) is a.Modify:
            effect.affected += (new,)
            game.touch()
    keywords = {
        held.keyword: None
        for held in game.traits(spell).abilities
        if held.keyword and held.granter and getattr(held.node, "zone", None) == "battlefield"
    }
    if kept := tuple(keyword for keyword in keywords if keyword not in _project(game, new).keywords()):
        resolution.run(Scope(game, new, new.controller), a.Modify(a.This(), (a.Gain(kept),)))


def prepare(game: GameState, old: GameObject, new: GameObject, entry: Entry) -> bool:
    """Settles how it enters, before it is there. An Aura with nothing to enchant stays where it is (CR 303.4g)."""
    new.tapped, new.counters, new.controlled_since = entry.tapped, dict(entry.counters), game.tick()
    old.successor, new.attached_to = new, entry.attached_to
    if old.zone == "stack":
        _carry_over(game, old, new)
    if game.entering_as:
        scope = game.entering_as[0].copy(arriving=new)
        scope.bound[ARRIVING.label] = [new]
        resolution.run_all(scope, game.entering_as[1])
    _modify(game, new, Occurrence("move", None, old, origin=old.zone, destination="battlefield", new=new))
    if old.gone:
        return False
    traits = game.traits(new)
    for name, number in _inherent_counters(new, traits).items():
        add_counters(new, name, number)
    may_enter = _find_host(game, new, traits)
    new.projected = None
    if old.successor is new and not old.gone:
        old.successor = None
    return may_enter


def _inherent_counters(new: GameObject, traits: Traits) -> dict[str, int]:
    found = traits.first_counters()
    if "loyalty" in found and new.casting and traits.has("compleated"):
        # CR 702.150a
        found["loyalty"] -= 2 * new.casting.life_symbols
    # CR 714.3a
    return found | ({"lore": 1} if "Saga" in traits.subtypes and not traits.has("read_ahead") else {})


def own_counters(game: GameState, item: GameObject) -> dict[str, int]:
    """Those that a permanent would enter with by itself, without a choice and with X as zero."""
    traits = game.traits(item)
    found = Counter(_inherent_counters(item, traits))
    for effect in filter(_is_own, layers.own_statements(game, item, item.controller, traits)):
        plain = all(type(part) is a.Enter for part in effect.node.effects) and continuous.is_active(effect)
        for manner in effect.node.find_all(a.WithCounters) if plain else ():
            found.update(dict(counters.given(effect.scope, manner.counters)))
    return dict(found)


def _find_host(game: GameState, new: GameObject, traits: Traits) -> bool:
    """CR 303.4f."""
    host, new.attached_to = new.attached_to, None
    if "Aura" in traits.subtypes and host is None:
        everything: tuple[Thing, ...] = (
            *game.battlefield,
            *game.seats,
            *(card for seat in game.seats for card in seat.graveyard),
        )
        hosts = [thing for thing in everything if attachment.can_attach(game, new, thing)]
        if not hosts:
            return False
        host = decide(Scope(game, new, new.controller), new.controller, "objects", hosts, "attach")
    if host and not attachment.can_attach(game, new, host):
        return "Aura" not in traits.subtypes
    new.attached_to = host
    return True


def add_counters(item: GameObject, name: str, number: int) -> None:
    item.counters = {**item.counters, name: item.counters.get(name, 0) + number}


def finish(game: GameState, old: GameObject, new: GameObject, entry: Entry) -> None:
    """What is part of the same event once it is there."""
    brought, new.counters = new.counters, {}
    for name, number in brought.items():
        # CR 122.6: these count as put on it.
        counters.put(game, new, name, number, new.controller)
    if old.zone == "stack" and "Room" in old.printed.subtypes and old.casting and old.casting.origin:
        status.unlock(game, new, old.face, new.controller)
    if new.attached_to:
        game.emit(Occurrence("attach", new.controller, new, new.attached_to))
    is_attacking, new.marks = entry.attacking or "enters attacking" in new.marks, new.marks - {"enters attacking"}
    if is_attacking and new.controller is game.active and game.step in COMBAT:
        _join_the_attack(game, new, entry.defender)


def _join_the_attack(game: GameState, new: GameObject, defender: Thing | None) -> None:
    """CR 508.4."""
    options = [thing for thing in status.defenders(game) if defender in (None, thing)]
    if options and status.is_creature(game, new):
        scope = Scope(game, new, new.controller)
        game.attackers[new] = decide(scope, new.controller, "defender", options) if options[1:] else options[0]
        if game.step != "declare_attackers_step":
            new.marks |= {"unblocked"}
        game.touch()


def begin_day_or_night(game: GameState, entered: Iterable[GameObject]) -> None:
    """CR 702.145d and 702.145g."""
    for traits in map(game.traits, entered):
        if game.daytime is None and (traits.has("daybound") or traits.has("nightbound")):
            status.set_daytime(game, "day" if traits.has("daybound") else "night")
