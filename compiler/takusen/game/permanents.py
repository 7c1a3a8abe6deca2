"""What is done to permanents, by an effect or by the rules."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from takusen import abilities as a
from takusen.game import counters, replacement, rules, targeting, zones
from takusen.game.objects import GameObject, Seat, Thing
from takusen.game.occurrences import Occurrence
from takusen.game.reading import refs
from takusen.game.scope import Scope

if TYPE_CHECKING:
    from takusen.game.game import Game


def is_creature(game: Game, thing: Thing) -> bool:
    return isinstance(thing, GameObject) and thing.on_battlefield and "creature" in game.traits(thing).types


def creatures(game: Game, seat: Seat) -> list[GameObject]:
    return [item for item in game.battlefield if is_creature(game, item) and item.controller is seat]


def is_summoning_sick(game: Game, item: GameObject) -> bool:
    """CR 302.6."""
    traits = game.traits(item)
    return "creature" in traits.types and item.controlled_since > item.controller.turn_began and not traits.has("haste")


def tap(game: Game, item: GameObject, actor: Thing | None) -> bool:
    if item.tapped:
        return False
    item.tapped = True
    game.emit(Occurrence("tap", actor, item))
    return True


def untap(game: Game, item: GameObject, actor: Thing | None) -> bool:
    event = Occurrence("untap", actor, item)
    # CR 122.1d
    if not item.tapped or rules.forbidden(game, event) or counters.remove(game, item, "stun", 1, actor):
        return False
    item.tapped = False
    game.emit(event)
    return True


def destroy(game: Game, items: Iterable[GameObject], actor: Thing | None) -> list[GameObject]:
    """CR 701.8. It gives those that were destroyed. Without an actor it is by damage, not by an effect."""
    with game.simultaneously():
        doomed = [item for item in items if not game.traits(item).has("indestructible")]
        doomed = [item for item in doomed if not _is_saved(game, item, actor)]
        zones.move(game, doomed, "graveyard", actor=actor, verb="destroy")
    return doomed


def _is_saved(game: Game, item: GameObject, actor: Thing | None) -> bool:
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


def regenerate(game: Game, item: GameObject) -> bool:
    """What takes the place of destruction (CR 701.19a)."""
    event = Occurrence("regenerate", game.controller(item), item)
    if game.burying or rules.forbidden(game, event):
        return False
    item.damage, item.marks = 0, item.marks - {"deathtouched"}
    tap(game, item, item.controller)
    zones.leave_combat(game, item)
    game.emit(event)
    return True


def can_sacrifice(game: Game, seat: Seat, item: Thing) -> bool:
    """CR 701.21a."""
    yours = isinstance(item, GameObject) and item.on_battlefield and game.controller(item) is seat
    return yours and not rules.forbidden(game, Occurrence("sacrifice", seat, item))


def sacrifice(game: Game, items: Iterable[GameObject], seat: Seat) -> None:
    zones.move(game, items, "graveyard", actor=seat, verb="sacrifice")


def can_attach(game: Game, item: GameObject, host: Thing) -> bool:
    """CR 301.5, 301.6 and 303.4."""
    traits, scope = game.traits(item), Scope(game, item, item.controller)
    if host is item or host.gone or "phased_out" in host.marks or targeting.is_protected(host, item, scope):
        return False
    if rules.forbidden(game, Occurrence("attach", item.controller, item, host)):
        return False
    if "bestowed" in item.marks:
        return is_creature(game, host)
    if "creature" in traits.types and not traits.has("reconfigure"):
        return False
    if "Aura" in traits.subtypes:
        wanted = traits.keywords("enchant")
        return all(refs.fits(scope, a.Selection(keyword.qualities), host) for keyword in wanted) and (
            bool(wanted) or host.zone in ("battlefield", "players")
        )
    if "Equipment" in traits.subtypes:
        return is_creature(game, host)
    return "Fortification" in traits.subtypes and host.zone == "battlefield" and "land" in game.traits(host).types


def attach(game: Game, item: GameObject, host: Thing, actor: Thing | None) -> bool:
    if item.attached_to is host or not can_attach(game, item, host):
        return False
    with game.simultaneously():
        unattach(game, item, actor)
        # CR 613.7e
        item.attached_to, item.timestamp = host, game.tick()
        game.emit(Occurrence("attach", actor, item, host))
    return True


def unattach(game: Game, item: GameObject, actor: Thing | None) -> bool:
    host, item.attached_to = item.attached_to, None
    if host:
        game.emit(Occurrence("unattach", actor, item, host))
    return host is not None


def become(game: Game, thing: Thing, state: str, amount: int | None = None) -> bool:
    """Gives a designation."""
    if state in thing.marks:
        return False
    thing.marks |= {state}
    game.emit(Occurrence("become", game.controller(thing), thing, amount=amount, name=state))
    return True


def turn_face_up(game: Game, item: GameObject, actor: Seat) -> bool:
    """CR 708.8. An instant or sorcery stays face down (CR 701.40g)."""
    if not item.face_down or (item.zone == "battlefield" and item.printed.types & {"instant", "sorcery"}):
        return False
    item.face_down, item.timestamp = None, game.tick()
    game.emit(Occurrence("become", actor, item, name="face_up"))
    return True


def turn_face_down(game: Game, item: GameObject, actor: Seat) -> bool:
    """CR 708.2a; but a double-faced permanent cannot be (CR 712.16)."""
    if item.face_down or (item.card and item.card.double_faced):
        return False
    item.face_down, item.timestamp = zones.FACE_DOWN, game.tick()
    game.emit(Occurrence("become", actor, item, name="face_down"))
    return True


def transform(game: Game, item: GameObject, actor: Thing | None) -> bool:
    """CR 701.27: what has no other face, or has an instant or sorcery there, stays as it is."""
    event, design = Occurrence("transform", actor, item), item.card
    if item.other_side is not None:
        item.printed, item.other_side, item.face = item.other_side, item.printed, 1 - item.face
    elif (
        not (design and design.double_faced)
        or item.face_down
        or rules.forbidden(game, event)
        or design.faces[1 - item.face].types & {"instant", "sorcery"}
    ):
        return False
    else:
        zones.show_face(item, 1 - item.face)
    item.timestamp = item.transformed_at = game.tick()
    game.emit(event)
    return True


def unlock(game: Game, room: GameObject, door: int, actor: Seat) -> None:
    """CR 709.5f."""
    zones.show_face(room, door)
    fully = {"door 0", "door 1"} <= room.marks
    game.emit(Occurrence("unlock", actor, room, name=f"door {door}", tags=("fully",) * fully))


def set_daytime(game: Game, name: str) -> None:
    """CR 731, with daybound and nightbound (CR 702.145)."""
    before, game.daytime = game.daytime, name
    if before == name:
        return
    with game.simultaneously():
        game.emit(Occurrence("set_game_state", name=name))
        for item in list(game.battlefield):
            if game.traits(item).has("daybound" if name == "night" else "nightbound"):
                transform(game, item, None)


def phase(game: Game, item: GameObject, *, out: bool) -> None:
    """CR 702.26. What is attached to it goes along."""
    here, there = (game.battlefield, game.phased_out) if out else (game.phased_out, game.battlefield)
    if item in here:
        here.remove(item)
        there.append(item)
        item.marks ^= {"phased_out"}
        zones.leave_combat(game, item)
        game.emit(Occurrence("phase_out" if out else "phase_in", what=item))
        for attached in [other for other in here if other.attached_to is item]:
            phase(game, attached, out=out)
