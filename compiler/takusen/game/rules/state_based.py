"""State-based actions (CR 704)."""

from collections import defaultdict

from takusen.game.queries import continuous
from takusen.game.rules import (
    attachment,
    counters,
    damage,
    designations,
    destruction,
    durations,
    preparation,
    status,
    zones,
)
from takusen.game.state.choices import Choice
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import GameObject, Held, Seat
from takusen.game.state.occurrences import Occurrence
from takusen.game.support.expansion import chapter_of


def perform(game: GameState) -> bool:
    """All that apply, as one event (CR 704.3). It says whether there were any."""
    changed = durations.end_lapsed(game)
    if game.quiet is game.current() and not any(map(_has_lost, game.seats)):
        return False
    board = game.current()
    _tidy(game)
    designations.ascend_by_permanents(game)
    logged = len(game.log)
    suspects = _suspects(game)
    dying = [item for item in suspects if _cannot_stay(game, item)] + _duplicates(game, suspects)
    destroyed = [item for item in suspects if _has_lethal_damage(game, item) and item not in dying]
    finished = [item for item in suspects if _is_finished_saga(game, item)]
    loose = [item for item in suspects if item.attached_to and item not in dying and _is_loose(game, item)]
    with game.simultaneously():
        for seat in game.in_turn_order():
            if _has_lost(seat):
                damage.lose_game(game, seat)
            seat.marks -= {"drew_from_nothing"}
        if destroyed or dying:
            destruction.destroy(game, destroyed, None)
            zones.move(game, dict.fromkeys(dying), "graveyard")
        for saga in finished:
            destruction.sacrifice(game, [saga], saga.controller)
        for item in list(game.command):
            # CR 309.6
            if "bottommost room" in item.marks and not _waiting_abilities(game, item):
                designations.complete_dungeon(game, item)
        for item in loose:
            attachment.unattach(game, item, None)
        for item in (item for item in suspects if not item.gone):
            item.marks -= {"deathtouched"}
            if pairs := min(item.counters.get("+1/+1", 0), item.counters.get("-1/-1", 0)):
                counters.remove(game, item, "+1/+1", pairs, None)
                counters.remove(game, item, "-1/-1", pairs, None)
    changed |= len(game.log) > logged
    game.quiet = None if changed else board
    return changed


def _has_lost(seat: Seat) -> bool:
    return seat.life <= 0 or seat.counters.get("poison", 0) >= 10 or "drew_from_nothing" in seat.marks


def _suspects(game: GameState) -> list[GameObject]:
    """The permanents that any state-based action could be about. Most are passed over at a glance."""
    views = game.current().views
    return [i for i in game.battlefield if i.damage or i.counters or i.marks or i.attached_to or views[i].is_precarious]


def _tidy(game: GameState) -> None:
    """What changes without an event that anything could see."""
    for item in [item for item in game.objects() if item.kind in ("token", "copy")]:
        if item.zone not in ("battlefield", "stack") and not preparation.is_waiting(item):
            zones.vanish(game, item)
    preparation.make_copies(game)
    # CR 506.4
    for item in [*game.attackers, *(blocker for blocker, _ in game.blocks)]:
        if not status.is_creature(game, item) or (item.controller is game.active) != (item in game.attackers):
            status.leave_combat(game, item)
            game.touch()
    has_engines = "start_your_engines" in game.current().keywords
    for item in list(game.battlefield):
        if item.controller is not (loser := item.usurper or item.first_controller):
            item.usurper = item.controller
            game.emit(Occurrence("lose_control", loser, item))
        if "bestowed" in item.marks and (not item.attached_to or _is_loose(game, item)):
            # CR 702.103f
            item.marks, item.attached_to = item.marks - {"bestowed"}, None
            game.touch()
        if (partner := item.paired_with) and not _stay_paired(game, item, partner):
            item.paired_with = partner.paired_with = None
            game.touch()
        if item.marks and (former := f"ring bearer of {game.opponent(game.controller(item))}") in item.marks:
            # CR 701.54a
            item.marks -= {former}
            game.touch()
        if has_engines and game.traits(item).has("start_your_engines") and not item.controller.speed:
            designations.start_engines(game, item, item.controller)


def _stay_paired(game: GameState, item: GameObject, partner: GameObject) -> bool:
    """CR 702.95e."""
    return (
        status.is_creature(game, item) and status.is_creature(game, partner) and item.controlled_since < item.paired_at
    )


def _is_loose(game: GameState, item: GameObject) -> bool:
    return item.attached_to is None or not attachment.can_attach(game, item, item.attached_to)


def _cannot_stay(game: GameState, item: GameObject) -> bool:
    traits = game.traits(item)
    return (
        ("creature" in traits.types and traits.toughness <= 0)
        or ("planeswalker" in traits.types and not item.counters.get("loyalty"))
        or ("battle" in traits.types and not item.counters.get("defense") and not _waiting_abilities(game, item))
        or ("Aura" in traits.subtypes and _is_loose(game, item))
    )


def _has_lethal_damage(game: GameState, item: GameObject) -> bool:
    traits = game.traits(item)
    return "creature" in traits.types and (item.damage >= traits.toughness or "deathtouched" in item.marks)


def _waiting_abilities(game: GameState, item: GameObject) -> list[Held]:
    """Its own that have triggered and not yet left the stack."""
    scopes = (other.work.scope for other in (*game.stack, *game.pending) if other.work and other.kind == "triggered")
    return [scope.held for scope in scopes if scope.source is item and scope.held]


def _is_finished_saga(game: GameState, item: GameObject) -> bool:
    """CR 714.4."""
    traits = game.traits(item)
    last = max(map(chapter_of, traits.abilities), default=0) if "Saga" in traits.subtypes else 0
    return 0 < last <= item.counters.get("lore", 0) and not any(map(chapter_of, _waiting_abilities(game, item)))


def _duplicates(game: GameState, permanents: list[GameObject]) -> list[GameObject]:
    """The legend rule (CR 704.5j), the world rule (CR 704.5k) and Roles (CR 704.5y)."""
    legends: dict[tuple[Seat, str], list[GameObject]] = defaultdict(list)
    newest_only: dict[object, list[GameObject]] = defaultdict(list)
    for item in permanents:
        traits = game.traits(item)
        if (
            "legendary" in traits.supertypes
            and traits.name
            and not continuous.has_rule(game, "ignores_legend_rule", item)
        ):
            legends[item.controller, traits.name].append(item)
        if "world" in traits.supertypes:
            newest_only["world"].append(item)
        if "Role" in traits.subtypes:
            newest_only[item.controller, item.attached_to].append(item)
    found = [item for group in newest_only.values() for item in sorted(group, key=lambda i: i.timestamp)[:-1]]
    for (seat, _), group in legends.items():
        if len(group) > 1:
            kept = game.ask(Choice(seat, "objects", group, purpose="legend_rule"))
            found += [item for item in group if item not in kept]
    return found
