"""Destroying, regenerating and sacrificing (CR 701.8, 701.19, 701.21)."""

from collections.abc import Iterable

from takusen.game.queries import continuous
from takusen.game.rules import counters, replacement, status, zones
from takusen.game.rules.status import tap
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import GameObject, Seat, Thing
from takusen.game.state.occurrences import Occurrence


def destroy(game: GameState, items: Iterable[GameObject], actor: Thing | None) -> list[GameObject]:
    """CR 701.8. It gives those that were destroyed. Without an actor it is by damage, not by an effect."""
    with game.simultaneously():
        doomed = [item for item in items if not game.traits(item).has("indestructible")]
        doomed = [item for item in doomed if not _is_saved(game, item, actor)]
        zones.move(game, doomed, "graveyard", actor=actor, verb="destroy")
    return doomed


def _is_saved(game: GameState, item: GameObject, actor: Thing | None) -> bool:
    # CR 122.1c
    if actor and counters.remove(game, item, "shield", 1, None):
        return True
    if replacement.replaced(game, Occurrence("destroy", actor, item)):
        return True
    if item.regenerations and regenerate(game, item):
        item.regenerations -= 1
        return True
    for aura in game.battlefield:
        if aura.attached_to is item and game.traits(aura).has("umbra_armor"):
            # CR 702.89a
            item.damage, item.marks = 0, item.marks - {"deathtouched"}
            destroy(game, [aura], actor)
            return True
    return False


def regenerate(game: GameState, item: GameObject) -> bool:
    """What takes the place of destruction (CR 701.19a)."""
    event = Occurrence("regenerate", game.controller(item), item)
    if game.no_regeneration or continuous.forbidden(game, event):
        return False
    item.damage, item.marks = 0, item.marks - {"deathtouched"}
    tap(game, item, item.controller)
    status.leave_combat(game, item)
    game.emit(event)
    return True


def can_sacrifice(game: GameState, seat: Seat, item: Thing) -> bool:
    """CR 701.21a."""
    yours = isinstance(item, GameObject) and item.on_battlefield and game.controller(item) is seat
    return yours and not continuous.forbidden(game, Occurrence("sacrifice", seat, item))


def sacrifice(game: GameState, items: Iterable[GameObject], seat: Seat) -> None:
    zones.move(game, items, "graveyard", actor=seat, verb="sacrifice")
