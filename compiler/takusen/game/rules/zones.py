"""Moves objects between zones (CR 400.7)."""

import dataclasses
from collections.abc import Callable, Iterable

from msgspec import structs

from takusen.game.queries import continuous
from takusen.game.rules import entering, replacement
from takusen.game.rules.status import leave_combat, show_face
from takusen.game.state.errors import countable
from takusen.game.state.game_state import Board, GameState
from takusen.game.state.objects import (
    BLANK,
    PERMANENT_TYPES,
    CardDesign,
    Entry,
    GameObject,
    Location,
    Seat,
    Thing,
    Traits,
)
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import objects
from takusen.game.support.tables import checked

Instead = Callable[[GameObject], object]
_EXILED_FROM_THE_STACK = ("flashback", "jump_start", "harmonize")


def _successor(game: GameState, old: GameObject, zone: Location, entry: Entry) -> GameObject | None:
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
    if old.kind in ("token", "copy"):
        new.other_side, new.face = old.other_side, old.face
    if design and design.is_room:
        new.printed = design.whole
    elif entry.face is not None:
        if not (design and design.double_faced):
            # CR 712.14a
            return None
        show_face(new, entry.face)
    return new if (new.face_down or new.printed).types & PERMANENT_TYPES else None


def move(
    game: GameState,
    items: Iterable[GameObject],
    zone: Location,
    entry: Entry = Entry(),  # noqa: B008
    actor: Thing | None = None,
    verb: str | None = None,
) -> list[GameObject]:
    """Moves them all at once, and gives the new objects that are in `zone`. `verb` names the action, as `discard`."""
    if (scope := game.acting) and scope.arriving:
        # What is about to enter goes there instead, from where it still is.
        items = [objects([scope.causes[0].what])[0] if item is scope.arriving else item for item in items]
    items = [item for item in items if not item.gone and "phased_out" not in item.marks]
    # CR 111.8
    items = [item for item in items if item.kind != "token" or item.zone in ("battlefield", "new")]
    going: list[tuple[GameObject, GameObject]] = []
    with game.simultaneously() as before:
        for old in items:
            to = _destination(game, old, zone, verb)
            proposed = Occurrence("move", actor, old, origin=old.zone, destination=to)
            if verb == "discard" and replacement.replaced(game, Occurrence(verb, actor, old, origin=old.zone)):
                continue
            if old.gone or (to not in ("battlefield", old.zone) and replacement.replaced(game, proposed)):
                continue
            if to == "battlefield" and continuous.forbidden(game, structs.replace(proposed, new=old)):
                continue
            new = _successor(game, old, to, entry)
            if new and (to != "battlefield" or entering.prepare(game, old, new, entry)):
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
            _scatter(game, old, new, entry)
        entering.begin_day_or_night(game, [new for _, new in going if new.zone == "battlefield"])
        for old in items if verb else ():
            if old.successor:
                game.emit(Occurrence(verb or "", actor, old, origin=old.zone, new=old.successor))
    return [new for _, new in going if new.zone == zone]


def _destination(game: GameState, old: GameObject, zone: Location, verb: str | None) -> Location:
    """Where the rules of a keyword or counter send it instead."""
    is_spent = old.zone == "stack" and old.casting and zone != "battlefield"
    if is_spent and old.casting and (old.casting.way in _EXILED_FROM_THE_STACK or old.printed.has("aftermath")):
        return "exile"
    if old.zone == "battlefield" and zone == "graveyard" and "finality" in old.counters:
        return "exile"
    if verb == "discard" and game.traits(old).has("madness"):
        return "exile"
    return zone


def _leave(game: GameState, before: Board, old: GameObject) -> None:
    old.last_known = before.views.get(old) or game.traits(old)
    if old.zone == "battlefield":
        states = {"attacking": old in game.attackers, "blocked": old in game.blocked}
        for item in game.battlefield:
            if item.attached_to is old:
                states["enchanted" if "Aura" in before.traits(item).subtypes else "equipped"] = True
        old.marks |= {f"was {state}" for state, held in states.items() if held}
        marks, old.attacked = old.marks, game.attackers.get(old)
        if old.paired_with:
            old.paired_with.paired_with = None
        leave_combat(game, old)
        old.marks = marks
    if old.zone != "new":
        game.zone(old.zone, old.owner).remove(old)


def _after(game: GameState, old: GameObject, new: GameObject, entry: Entry) -> None:
    scope = game.acting
    if new.zone == "battlefield":
        entering.finish(game, old, new, entry)
    elif new.zone == "exile":
        new.counters = dict(entry.counters)
        if scope:
            game.links[scope.link("exile")] = (*game.links.get(scope.link("exile"), ()), new)
    elif new.zone == "graveyard" and new.kind == "card" and new.printed.types & PERMANENT_TYPES:
        # CR 700.11
        game.record(Occurrence("descend", new.owner))


def _scatter(game: GameState, old: GameObject, new: GameObject, entry: Entry) -> None:
    """CR 730.3: one permanent has left, and each of its components is put where the topmost was."""
    for part in old.under:
        card = GameObject(part.printed, old.owner, "new", old.owner, old.owner, 0, part.kind, part.card)
        card.last_known = part.printed
        card.successor = arrived = checked(_successor(game, card, new.zone, entry))
        cards = game.zone(new.zone, new.owner)
        cards.insert(cards.index(new) + 1, arrived)
        old.scattered += (arrived,)
        game.emit(Occurrence("move", None, card, destination=new.zone, new=arrived))
        _after(game, card, arrived, entry)


def copy_of_card(game: GameState, printed: Traits, seat: Seat, zone: Location, card: CardDesign | None) -> GameObject:
    """CR 707.12: it is made outside the stack, and ceases to exist unless it is cast."""
    made = GameObject(printed, seat, zone, seat, seat, game.tick(), "copy", card)
    game.zone(zone, seat).append(made)
    game.touch()
    return made


def create(game: GameState, model: GameObject, number: int, entry: Entry) -> list[GameObject]:
    """Tokens (CR 111.2)."""
    tokens, seat = [dataclasses.replace(model, zone="new") for _ in range(countable(number, "tokens"))], model.owner
    with game.simultaneously():
        made = move(game, tokens, "battlefield", entry._replace(controller=entry.controller or seat), seat)
        for token in made:
            game.emit(Occurrence("create", seat, token, new=token))
    return made


def shuffle(game: GameState, seat: Seat) -> None:
    for item in seat.library:
        item.marks = frozenset()
    # In what may be a loop, chance that can make no difference is not drawn on, or the loop would never be seen.
    if not game.landmark or len({item.card for item in seat.library}) > 1:
        game.random.shuffle(seat.library)
    game.emit(Occurrence("shuffle", seat, to=seat, name="library"))


def vanish(game: GameState, item: GameObject) -> None:
    """CR 704.5d and 704.5e."""
    game.zone(item.zone, item.owner).remove(item)
    item.last_known = item.printed
    game.touch()
