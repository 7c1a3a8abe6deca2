"""Actions that show cards, or work on a library."""

from takusen import abilities as a
from takusen.game.handlers.actions.moving import in_full, movable, own, take
from takusen.game.queries import amounts, continuous, picking, refs
from takusen.game.queries.asking import several
from takusen.game.rules import damage, zones
from takusen.game.state.objects import GameObject, Seat, Thing
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope, objects, seats
from takusen.game.support import checks
from takusen.game.support.checks import manners, picked
from takusen.game.support.registry import ACTIONS
from takusen.game.support.tables import Audit, checked, checked_as


def _plain_cards(what: a.Ref, audit: Audit) -> None:
    if type(what) is not a.Selection or what.qualities != (a.Category("card"),) or what.count in (None, a.All()):
        audit.lacks("drawing or milling what is not a number of cards")
    picked(what, audit)


def _can_draw(scope: Scope, node: a.Draw, seat: Seat) -> bool:
    """CR 121.2b and 121.3: an empty library is no obstacle, but a prohibition is."""
    top = seat.library[:1]
    return not (top and continuous.forbidden(scope.game, Occurrence("draw", seat, top[0], origin="library")))


@ACTIONS.handles(a.Draw, possible=_can_draw, what=_plain_cards, manner=manners("additional"))
def _draw(scope: Scope, node: a.Draw, seat: Seat) -> bool:
    what = checked_as(a.Selection, node.what)
    number, held = picking.choose_number(scope, seat, what.count, len(seat.library)), set(seat.hand)
    drawn = damage.draw(scope.game, seat, number)
    if what.label is not None:
        scope.bound[what.label] = [card for card in seat.hand if card not in held]
    return drawn


@ACTIONS.handles(
    a.Mill,
    possible=lambda scope, node, seat: picking.enough(scope, node.what, own(scope, seat, "library", "top")),
    what=_plain_cards,
)
def _mill(scope: Scope, node: a.Mill, seat: Seat) -> bool:
    number = picking.least(scope, checked_as(a.Selection, node.what).count)
    if number and damage.is_replaced_in_bulk(scope.game, "mill", seat, number):
        return True
    cards = take(scope, node, seat, own(scope, seat, "library", "top"))
    zones.move(scope.game, cards, "graveyard", actor=seat, verb="mill")
    return in_full(scope, node.what, cards)


def show(scope: Scope, seat: Seat, cards: list[GameObject], kind: str) -> None:
    with scope.game.simultaneously():
        for card in cards:
            card.marks |= {f"seen by {viewer}" for viewer in (scope.game.seats if kind == "reveal" else (seat,))}
            scope.game.emit(Occurrence(kind, seat, card, origin=card.zone))


def _shown_from(scope: Scope, node: a.Reveal | a.Look, seat: Seat) -> a.Ref | None:
    """Where a description of cards names no place, it means the actor's hand."""
    anywhere = type(node.what) is a.Selection and refs.habitat(node.what) == refs.CARD_ZONES
    found: a.Ref | None = node.source or (own(scope, seat, "hand") if anywhere else None)
    return found


def _show(scope: Scope, node: a.Reveal | a.Look, seat: Seat) -> bool:
    cards = take(scope, node, seat, _shown_from(scope, node, seat))
    show(scope, seat, cards, node.kind)
    return in_full(scope, node.what, cards)


ACTIONS.handles(
    a.Reveal,
    possible=lambda scope, node, seat: picking.enough(scope, node.what, _shown_from(scope, node, seat)),
    what=picked,
    source=picking.source,
    manner=manners("at_random"),
)(_show)
ACTIONS.handles(a.Look, what=picked, source=picking.source, manner=manners("at_random"))(_show)


@ACTIONS.handles(
    a.Dig,
    how={"reveal", "exile"},
    source=checks.every,
    until=checks.refs(checks.amount),
    when=lambda node: type(node.source) is a.Zone and node.source.name == "library" and type(node.until) is a.Selection,
)
def _dig(scope: Scope, node: a.Dig, seat: Seat) -> bool:
    until, library = checked_as(a.Selection, node.until), checked_as(a.Zone, node.source)
    wanted = 1 if until.count is None else amounts.natural(scope, until.count)
    found: list[Thing] = []
    for card in [card for owner in refs.owners(scope, library)[:1] for card in owner.library]:
        if len(found) >= wanted:
            break
        if refs.satisfies(scope, until, card):
            found.append(card)
        if node.how == "reveal":
            show(scope, seat, [card], "reveal")
        else:
            zones.move(scope.game, [card], "exile", actor=seat, verb="exile")
    if until.label is not None:
        scope.bound[until.label] = found
    scope.picks += tuple((until.label, card) for card in found)
    return len(found) >= wanted


@ACTIONS.handles(a.Search, source=checks.described, what=picked, when=lambda node: node.what)
def _search(scope: Scope, node: a.Search, seat: Seat) -> bool:
    """CR 701.23b: cards of a stated quality need not be found in a hidden zone."""
    for place in node.source.find_all(a.Zone):
        for owner in refs.owners(scope, place):
            event = Occurrence("search_zone", seat, to=owner, name=place.name)
            if continuous.forbidden(scope.game, event):
                return False
            scope.game.emit(event)
    any_card = getattr(node.what, "qualities", None) == (a.Category("card"),)
    for card in picking.pick(scope, seat, checked(node.what), node.source, may_fail=not any_card):
        scope.game.emit(Occurrence("search", seat, card))
    return True


@ACTIONS.handles(
    a.Shuffle,
    zone=checks.described,
    what=picked,
    source=picking.source,
    when=lambda node: type(node.zone) is a.Zone and node.zone.name == "library",
)
def _shuffle(scope: Scope, node: a.Shuffle, seat: Seat) -> bool:
    cards = take(scope, node, seat, node.source, movable) if node.what else []
    owners = [card.owner for card in cards] or seats(refs.named(scope, checked_as(a.Zone, node.zone).owner or a.You()))
    zones.move(scope.game, cards, "library", actor=seat)
    # What is shuffled in can no longer be told from the other cards.
    scope.trail -= set(cards)
    for owner in dict.fromkeys(owners):
        zones.shuffle(scope.game, owner)
    return not node.what or in_full(scope, node.what, cards)


@ACTIONS.handles(a.Reorder, what=checks.every, manner=manners("any_order"))
def _reorder(scope: Scope, node: a.Reorder, seat: Seat) -> bool:
    cards = [card for card in objects(refs.present(scope, node.what)) if card.zone == "library"]
    places = sorted(card.owner.library.index(card) for card in cards)
    for place, card in zip(places, several(scope, seat, "order", cards, len(cards), len(cards)), strict=True):
        card.owner.library[place] = card
    scope.game.touch()
    return True
