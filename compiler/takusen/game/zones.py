"""Moves objects between zones (CR 400.7)."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from msgspec import structs

from takusen import abilities as a
from takusen.game import arrival, card, replacement
from takusen.game.holding import hold
from takusen.game.native import pay
from takusen.game.objects import BLANK, PERMANENT_TYPES, GameObject, Seat, Thing, Traits
from takusen.game.occurrences import Occurrence

if TYPE_CHECKING:
    from takusen.game.game import Game
    from takusen.game.layers import Board

Instead = Callable[[GameObject], object]
FACE_DOWN = Traits(types=frozenset({"creature"}), power=2, toughness=2)
_EXILED_FROM_THE_STACK = ("flashback", "jump_start", "aftermath", "harmonize")


class Entry(NamedTuple):
    """How objects are put into their new zone."""

    controller: Seat | None = None
    tapped: bool = False
    attacking: bool = False
    face: int | None = None
    face_down: Traits | None = None
    counters: Mapping[str, int] = {}
    attached_to: Thing | None = None
    depth: int | None = 0
    """In a library, how many cards are above it; `None` for the bottom."""


@cache
def face_down_with_ward() -> Traits:
    """CR 701.58a and 702.168a."""
    return structs.replace(FACE_DOWN, abilities=hold((a.Keyword("ward", (pay("2"),)),), "face down"))


def show_face(item: GameObject, face: int) -> None:
    """Gives a permanent or spell the characteristics of one face; for a Room, that door is unlocked too."""
    design = item.card
    if design is None:
        return
    if design.is_room and item.zone == "battlefield":
        item.marks |= {f"door {face}"}
        show_doors(item)
    elif design.layout == "flip" and face:
        # CR 710.1c
        front = design.faces[0]
        item.face, item.printed = face, structs.replace(design.faces[1], mana_cost=front.mana_cost, colors=front.colors)
    else:
        item.face, item.printed = face, design.faces[face]


def show_doors(room: GameObject) -> None:
    """CR 709.5."""
    assert room.card is not None
    unlocked = [half for index, half in enumerate(room.card.faces) if f"door {index}" in room.marks]
    room.printed = card.combined(unlocked, room.card.whole)


def _successor(game: Game, old: GameObject, zone: str, entry: Entry) -> GameObject | None:
    """What the object would be in the new zone; `None` where it cannot go there."""
    seat = (entry.controller if zone in ("battlefield", "stack") else None) or old.owner
    printed = old.card.whole if old.card else old.printed
    new = GameObject(printed, old.owner, zone, seat, seat, game.tick(), old.kind, old.card)
    new.face_down = entry.face_down
    if zone == "exile" and entry.face_down:
        new.face_down = BLANK
    if zone != "battlefield":
        return new
    design, resolving = old.card, old.zone == "stack" and old.casting is not None
    if resolving:
        new.casting, new.face_down, new.printed = old.casting, old.face_down, old.printed
        new.kind = "token" if old.kind == "copy" else old.kind
        new.face, new.marks = old.face, old.marks & {"bestowed"}
    if design and design.is_room:
        show_doors(new)
    elif entry.face is not None:
        if not (design and design.double_faced):
            # CR 712.14a
            return None
        show_face(new, entry.face)
    return new if (new.face_down or new.printed).types & PERMANENT_TYPES else None


def move(
    game: Game,
    items: Iterable[GameObject],
    zone: str,
    entry: Entry = Entry(),  # noqa: B008
    actor: Thing | None = None,
    verb: str | None = None,
) -> list[GameObject]:
    """Moves them all at once, and gives the new objects that are in `zone`. `verb` names the action, as `discard`."""
    items = [item for item in items if not item.gone and (item.kind != "token" or item.zone in ("battlefield", "new"))]
    going: list[tuple[GameObject, GameObject]] = []
    with game.simultaneously() as before:
        for old in items:
            to = _destination(game, old, zone, verb)
            proposed = Occurrence("move", actor, old, origin=old.zone, destination=to)
            if old.gone or (to not in ("battlefield", old.zone) and replacement.replaced(game, proposed)):
                continue
            new = _successor(game, old, to, entry)
            if new and (to != "battlefield" or arrival.prepare(game, old, new, entry)):
                going.append((old, new))
        # How one of them enters may have moved another away.
        going = [(old, new) for old, new in going if not old.gone]
        for old, _ in going:
            _leave(game, before, old)
        for place, (old, new) in enumerate(going):
            old.successor = new
            cards = game.zone(new.zone, new.owner)
            cards.insert(len(cards) if new.zone != "library" or entry.depth is None else entry.depth + place, new)
        for old, new in going:
            origin = None if old.zone == "new" else old.zone
            game.emit(Occurrence("move", actor, old, origin=origin, destination=new.zone, new=new))
            _after(game, old, new, entry)
        for old in items if verb else ():
            if old.successor:
                game.emit(Occurrence(verb or "", actor, old, origin=old.zone, new=old.successor))
    return [new for _, new in going if new.zone == zone]


def _destination(game: Game, old: GameObject, zone: str, verb: str | None) -> str:
    """Where the rules of a keyword or counter send it instead."""
    if old.zone == "stack" and old.casting and old.casting.way in _EXILED_FROM_THE_STACK and zone != "battlefield":
        return "exile"
    if old.zone == "battlefield" and zone == "graveyard" and "finality" in old.counters:
        return "exile"
    if verb == "discard" and game.traits(old).has("madness"):
        return "exile"
    return zone


def _leave(game: Game, before: Board, old: GameObject) -> None:
    old.last_known = before.views.get(old) or game.traits(old)
    if old.zone == "battlefield":
        states = {"attacking": old in game.attackers, "blocked": old in game.blocked}
        for item in game.battlefield:
            if item.attached_to is old:
                states["enchanted" if "Aura" in before.traits(item).subtypes else "equipped"] = True
        old.marks |= {f"was {state}" for state, held in states.items() if held}
        marks = old.marks
        leave_combat(game, old)
        old.marks = marks
    if old.zone != "new":
        game.zone(old.zone, old.owner).remove(old)


def leave_combat(game: Game, item: GameObject) -> None:
    """CR 506.4."""
    game.attackers.pop(item, None)
    game.blocked.discard(item)
    game.blocks = [pair for pair in game.blocks if item not in pair]
    item.marks -= {"blocking", "unblocked"}


def _after(game: Game, old: GameObject, new: GameObject, entry: Entry) -> None:
    scope = game.acting
    if new.zone == "battlefield":
        arrival.finish(game, old, new, entry)
    elif new.zone == "exile":
        new.counters = dict(entry.counters)
        if scope:
            game.links[scope.link("exile")] = (*game.links.get(scope.link("exile"), ()), new)
    elif new.zone == "graveyard" and new.kind == "card" and new.printed.types & PERMANENT_TYPES:
        # CR 700.11
        game.record(Occurrence("descend", new.owner))


def create(game: Game, designs: Iterable[Traits], seat: Seat, entry: Entry = Entry()) -> list[GameObject]:  # noqa: B008
    """Tokens (CR 111.2)."""
    tokens = [GameObject(traits, seat, "new", seat, seat, 0, "token") for traits in designs]
    with game.simultaneously():
        made = move(game, tokens, "battlefield", entry._replace(controller=entry.controller or seat), seat)
        for token in made:
            game.emit(Occurrence("create", seat, token, new=token))
    return made


def shuffle(game: Game, seat: Seat) -> None:
    for item in seat.library:
        item.marks = frozenset()
    game.random.shuffle(seat.library)
    game.emit(Occurrence("shuffle", seat, to=seat, name="library"))


def vanish(game: Game, item: GameObject) -> None:
    """CR 704.5d and 704.5e."""
    game.zone(item.zone, item.owner).remove(item)
    item.last_known = item.printed
    game.touch()
