"""A permanent's status (CR 110.5), faces and designations."""

from functools import cache

from msgspec import structs

from takusen import abilities as a
from takusen.game.queries import continuous
from takusen.game.rules import counters, replacement
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import Component, GameObject, Seat, Thing, Traits
from takusen.game.state.occurrences import Occurrence
from takusen.game.support.expansion import hold
from takusen.game.support.intrinsic import pay


def is_creature(game: GameState, thing: Thing) -> bool:
    return isinstance(thing, GameObject) and thing.on_battlefield and "creature" in game.traits(thing).types


def creatures(game: GameState, seat: Seat) -> list[GameObject]:
    return [item for item in game.battlefield if is_creature(game, item) and item.controller is seat]


def defenders(game: GameState) -> list[Thing]:
    """What the active player can attack (CR 506.2). A Siege's protector is its controller's opponent (CR 310.11a)."""
    seat, enemy = game.in_turn_order()
    walkers = [i for i in game.battlefield if "planeswalker" in game.traits(i).types and i.controller is enemy]
    sieges = [i for i in game.battlefield if "battle" in game.traits(i).types and i.controller is seat]
    return [enemy, *walkers, *sieges]


def is_summoning_sick(game: GameState, item: GameObject) -> bool:
    """CR 302.6."""
    traits = game.traits(item)
    return "creature" in traits.types and item.controlled_since > item.controller.turn_began and not traits.has("haste")


def tap(game: GameState, item: GameObject, actor: Thing | None) -> bool:
    if item.tapped:
        return False
    item.tapped = True
    game.emit(Occurrence("tap", actor, item))
    return True


def untap(game: GameState, item: GameObject, actor: Thing | None) -> bool:
    event = Occurrence("untap", actor, item)
    # CR 122.1d
    if not item.tapped or continuous.forbidden(game, event) or counters.remove(game, item, "stun", 1, actor):
        return False
    if replacement.replaced(game, event):
        return not item.tapped
    item.tapped = False
    game.emit(event)
    return True


def become(game: GameState, thing: Thing, state: str, amount: int | None = None) -> bool:
    """Gives a designation."""
    if state in thing.marks:
        return False
    thing.marks |= {state}
    game.emit(Occurrence("become", game.controller(thing), thing, amount=amount, name=state))
    return True


def turn_face_up(game: GameState, item: GameObject, actor: Seat) -> bool:
    """CR 708.8. An instant or sorcery stays face down (CR 701.40g)."""
    types = item.printed.types.union(*(part.printed.types for part in item.under))
    if not item.face_down or (item.zone == "battlefield" and types & {"instant", "sorcery"}):
        return False
    if continuous.forbidden(game, event := Occurrence("become", actor, item, name="face_up")):
        return False
    item.face_down, item.timestamp = None, game.tick()
    item.under = tuple(part._replace(face_down=None) for part in item.under)
    game.touch()
    with game.simultaneously():
        replacement.accompany(game, event)
        game.emit(event)
    return True


def turn_face_down(game: GameState, item: GameObject, actor: Seat) -> bool:
    """CR 708.2a; but a double-faced permanent cannot be (CR 712.16)."""
    if item.face_down or item.double_faced or any(map(other_side, item.under)):
        return False
    item.face_down, item.timestamp = FACE_DOWN, game.tick()
    item.under = tuple(part._replace(face_down=FACE_DOWN) for part in item.under)
    game.emit(Occurrence("become", actor, item, name="face_down"))
    return True


def transform(game: GameState, item: GameObject, actor: Thing | None) -> bool:
    """CR 701.27: what has no other face, or has an instant or sorcery there, stays as it is."""
    event, design = Occurrence("transform", actor, item), item.card
    if item.under and not continuous.forbidden(game, event):
        # CR 730.2i
        item.under = tuple(map(_transformed, item.under))
        game.touch()
    if item.other_side is not None and not continuous.forbidden(game, event):
        item.printed, item.other_side, item.face = item.other_side, item.printed, 1 - item.face
    elif (
        not (design and design.double_faced)
        or item.face_down
        or continuous.forbidden(game, event)
        or design.faces[1 - item.face].types & {"instant", "sorcery"}
    ):
        return False
    else:
        show_face(item, 1 - item.face)
    item.timestamp = item.transformed_at = game.tick()
    game.touch()
    with game.simultaneously():
        replacement.accompany(game, event)
        game.emit(event)
    return True


def _transformed(part: Component) -> Component:
    back = None if part.face_down else other_side(part)
    return (
        part._replace(printed=back, face=1 - part.face, other_side=part.other_side and part.printed) if back else part
    )


def unlock(game: GameState, room: GameObject, door: int, actor: Seat) -> None:
    """CR 709.5f."""
    room.marks |= {f"door {door}"}
    fully = {"door 0", "door 1"} <= room.marks
    game.emit(Occurrence("unlock", actor, room, name=f"door {door}", tags=("fully",) * fully))


def set_daytime(game: GameState, name: str) -> None:
    """CR 731, with daybound and nightbound (CR 702.145)."""
    before, game.daytime = game.daytime, name
    if before == name:
        return
    with game.simultaneously():
        game.emit(Occurrence("set_game_state", name=name, origin=before))
        for item in list(game.battlefield):
            if game.traits(item).has("daybound" if name == "night" else "nightbound"):
                transform(game, item, None)


def phase(game: GameState, item: GameObject, *, out: bool) -> None:
    """CR 702.26. What is attached to it goes along."""
    here, there = (game.battlefield, game.phased_out) if out else (game.phased_out, game.battlefield)
    event = Occurrence("phase_out" if out else "phase_in", item, item)
    if item not in here or continuous.forbidden(game, event):
        return
    with game.simultaneously():
        here.remove(item)
        there.append(item)
        item.marks ^= {"phased_out"}
        leave_combat(game, item)
        game.emit(event)
        for attached in [other for other in here if other.attached_to is item]:
            phase(game, attached, out=out)


FACE_DOWN = Traits(types=frozenset({"creature"}), power=2, toughness=2)


@cache
def face_down_with_ward() -> Traits:
    """CR 701.58a and 702.168a."""
    return structs.replace(FACE_DOWN, abilities=hold((a.Keyword("ward", (pay("2"),)),), "face down"))


def show_face(item: GameObject, face: int) -> None:
    """Gives a permanent or spell the characteristics of one face; for a Room, that door is unlocked too."""
    design = item.card
    if item.zone == "battlefield" and item.printed.doors:
        item.marks |= {f"door {face}"}
    elif design is None:
        return
    elif design.layout == "flip" and face:
        # CR 710.1c
        front = design.faces[0]
        item.face, item.printed = face, structs.replace(design.faces[1], mana_cost=front.mana_cost, colors=front.colors)
    else:
        item.face, item.printed = face, design.faces[face]


def other_side(item: GameObject | Component) -> Traits | None:
    """The face that a double-faced card or token does not show."""
    return item.card.faces[1 - item.face] if item.card and item.card.double_faced else item.other_side


def leave_combat(game: GameState, item: GameObject) -> None:
    """CR 506.4."""
    game.attackers.pop(item, None)
    game.blocked.discard(item)
    game.blocks = [pair for pair in game.blocks if item not in pair]
    item.marks -= {"blocking", "unblocked"}
