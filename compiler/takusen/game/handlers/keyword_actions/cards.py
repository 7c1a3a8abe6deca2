"""The keyword actions of CR 701 that work on libraries, hands and graveyards."""

from takusen import abilities as a
from takusen.game.handlers.actions.libraries import show
from takusen.game.queries import amounts, picking, refs
from takusen.game.queries.asking import agrees, several
from takusen.game.rules import casting, counters, damage, replacement, resolution, status, zones
from takusen.game.state.errors import countable
from takusen.game.state.objects import Entry, GameObject, Location, Seat
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope, objects
from takusen.game.support import checks
from takusen.game.support.checks import NUMBER, OBJECT
from takusen.game.support.intrinsic import YOU, YOURS, cards
from takusen.game.support.registry import ACTIONS
from takusen.game.support.tables import checked_as


def _sort_top(scope: Scope, seat: Seat, owner: Seat, number: int, away: Location) -> None:
    seen = owner.library[:number]
    show(scope, seat, seen, "look")
    sent = several(scope, seat, "spare", seen, 0, len(seen))
    kept = [card for card in seen if card not in sent]
    zones.move(scope.game, sent, away, Entry(depth=None), seat)
    if kept[1:]:
        owner.library[: len(kept)] = several(scope, seat, "order", kept, len(kept), len(kept))
        scope.game.touch()


@ACTIONS.handles(a.KeywordAction, "scry", "fateseal", "surveil", amount=NUMBER)
def _look_at_top(scope: Scope, node: a.KeywordAction, seat: Seat) -> None:
    """CR 701.22, 701.29 and 701.25."""
    if number := amounts.natural(scope, node.amount):
        owner = scope.game.opponent(seat) if node.name == "fateseal" else seat
        _sort_top(scope, seat, owner, number, "graveyard" if node.name == "surveil" else "library")
        scope.game.emit(Occurrence(node.name, seat, amount=number))


def _is_with_the_opponent(node: a.KeywordAction) -> bool:
    return node.what == a.Role("defending_player") or getattr(node.what, "qualities", ()) == (a.Category("opponent"),)


@ACTIONS.handles(a.KeywordAction, "clash", what=checks.described, when=_is_with_the_opponent)
def _clash(scope: Scope, node: a.KeywordAction, seat: Seat) -> bool:
    """CR 701.30."""
    # Later words may speak of that opponent.
    refs.named(scope, node.what)
    game, shown = scope.game, {}
    for each in game.in_turn_order():
        show(scope, each, each.library[:1], "reveal")
        shown[each] = max((amounts.VALUES["mana_value"](scope, card) for card in each.library[:1]), default=-1)
    for each in game.in_turn_order():
        _sort_top(scope, each, each, 1, "library")
    with game.simultaneously():
        for each in game.in_turn_order():
            game.emit(Occurrence("clash", each))
            game.emit(Occurrence("win" if shown[each] > shown[game.opponent(each)] else "lose", each, name="clash"))
    return True


@ACTIONS.handles(a.KeywordAction, "explore", actor=checks.picked)
def _explore(scope: Scope, _node: a.KeywordAction, item: GameObject) -> None:
    """CR 701.44."""
    game, seat = scope.game, scope.game.controller(item)
    if replacement.replaced(game, Occurrence("explore", item)):
        return
    top = seat.library[:1]
    show(scope, seat, top, "reveal")
    if top and "land" in game.traits(top[0]).types:
        zones.move(game, top, "hand", actor=seat)
    else:
        counters.put(game, item, "+1/+1", 1, seat)
        zones.move(game, several(scope, seat, "spare", top, 0, 1), "graveyard", actor=seat)
    game.emit(Occurrence("explore", item))


@ACTIONS.handles(a.KeywordAction, "connive", actor=checks.picked, amount=checks.amount)
def _connive(scope: Scope, node: a.KeywordAction, item: GameObject) -> None:
    """CR 701.50."""
    number = None if node.amount is None else amounts.natural(scope, node.amount)
    game, seat = scope.game, scope.game.controller(item)
    number = 1 if number is None else countable(number, "draws")
    damage.draw(game, seat, number)
    discarded = several(scope, seat, "objects", list(seat.hand), number, number)
    zones.move(game, discarded, "graveyard", actor=seat, verb="discard")
    counters.put(game, item, "+1/+1", sum("land" not in game.traits(card).types for card in discarded), seat)
    game.emit(Occurrence("connive", item))


def _manifest(scope: Scope, seat: Seat, chosen: list[GameObject], verb: str) -> bool:
    """CR 701.40 and 701.58."""
    way = Entry(seat, face_down=status.face_down_with_ward() if verb == "cloak" else status.FACE_DOWN)
    made = zones.move(scope.game, chosen, "battlefield", way, seat, verb)
    for item in made:
        item.marks |= {"manifested"}
    return bool(made)


@ACTIONS.handles(a.KeywordAction, "manifest", "cloak", what=OBJECT)
def _manifest_or_cloak(scope: Scope, node: a.KeywordAction, seat: Seat) -> bool:
    return _manifest(scope, seat, picking.pick_objects(scope, seat, node.what), node.name)


@ACTIONS.handles(a.KeywordAction, "manifest_dread")
def _manifest_dread(scope: Scope, _node: a.KeywordAction, seat: Seat) -> None:
    """CR 701.62."""
    seen = seat.library[:2]
    show(scope, seat, seen, "look")
    _manifest(scope, seat, several(scope, seat, "objects", seen, 1, 1), "manifest_dread")
    zones.move(scope.game, seen, "graveyard", actor=seat)


def exile_until_cheap(scope: Scope, seat: Seat, most: int, otherwise: Location | None) -> None:
    """What cascade (CR 702.85a) and discover (CR 701.57a) share."""
    game, exiled = scope.game, []
    for card in list(seat.library):
        exiled += zones.move(game, [card], "exile", actor=seat, verb="exile")
        if exiled and "land" not in game.traits(card).types and amounts.VALUES["mana_value"](scope, card) <= most:
            if (
                not (agrees(scope, seat, purpose="cast") and casting.play_now(scope, seat, exiled[-1], (), most=most))
                and otherwise
            ):
                zones.move(game, exiled[-1:], otherwise, actor=seat)
            break
    game.random.shuffle(exiled)
    zones.move(game, exiled, "library", Entry(depth=None), seat)


@ACTIONS.handles(a.KeywordAction, "discover", amount=NUMBER)
def _discover(scope: Scope, node: a.KeywordAction, seat: Seat) -> None:
    number = amounts.natural(scope, node.amount)
    exile_until_cheap(scope, seat, number, "hand")
    scope.game.emit(Occurrence("discover", seat, amount=number))


@ACTIONS.handles(a.KeywordAction, "learn")
def _learn(scope: Scope, _node: a.KeywordAction, seat: Seat) -> None:
    """CR 701.48."""
    if resolution.offer(scope, seat, (a.Discard(cards()),)):
        damage.draw(scope.game, seat)
        return
    lessons = [card for card in seat.outside_the_game if "Lesson" in card.printed.subtypes]
    chosen = several(scope, seat, "spare", lessons, 0, 1)
    show(scope, seat, chosen, "reveal")
    zones.move(scope.game, chosen, "hand", actor=seat)


def _evidence(scope: Scope, items: list[GameObject]) -> int:
    return sum(amounts.VALUES["mana_value"](scope, card) for card in items)


@ACTIONS.handles(
    a.KeywordAction,
    "collect_evidence",
    amount=NUMBER,
    possible=lambda scope, node, seat: _evidence(scope, seat.graveyard) >= amounts.natural(scope, node.amount),
)
def _collect_evidence(scope: Scope, node: a.KeywordAction, seat: Seat) -> bool:
    """CR 701.59."""
    number = amounts.natural(scope, node.amount)
    if _evidence(scope, seat.graveyard) < number:
        return False
    chosen: list[GameObject] = []
    while _evidence(scope, chosen) < number:
        chosen += several(scope, seat, "objects", [card for card in seat.graveyard if card not in chosen], 1, 1)
    zones.move(scope.game, chosen, "exile", actor=seat, verb="exile")
    scope.game.emit(Occurrence("collect_evidence", seat, amount=number))
    return True


# CR 701.61
_FORAGE = a.Either(
    (a.Exile(cards(3), a.Zone("graveyard", YOU)), a.Sacrifice(a.Selection((a.Subtype("Food"), YOURS), 1)))
)


@ACTIONS.handles(a.KeywordAction, "forage", possible=lambda scope, _node, _seat: resolution.is_possible(scope, _FORAGE))
def _forage(scope: Scope, _node: a.KeywordAction, seat: Seat) -> bool:
    if done := resolution.run(scope, _FORAGE):
        scope.game.emit(Occurrence("forage", seat))
    return done


def _to_behold(node: a.KeywordAction) -> a.Selection:
    places = a.AllOf((a.InZone(a.Zone("battlefield")), YOURS)), a.InZone(a.Zone("hand", YOU))
    what = checked_as(a.Selection, node.what)
    return what.replace(qualities=(*what.qualities, a.AnyOf(places)))


@ACTIONS.handles(
    a.KeywordAction,
    "behold",
    possible=lambda scope, node, _: picking.enough(scope, _to_behold(node)),
    what=checks.picked,
    when=lambda node: type(node.what) is a.Selection,
)
def _behold(scope: Scope, node: a.KeywordAction, seat: Seat) -> bool:
    """CR 701.4."""
    beheld = objects(picking.pick(scope, seat, _to_behold(node)))
    show(scope, seat, [card for card in beheld if card.zone == "hand"], "reveal")
    for item in beheld:
        scope.game.emit(Occurrence("behold", seat, item))
    return bool(beheld)
