"""Revealing a companion before the game (CR 103.2b), and what it asks of the starting deck (CR 702.139)."""

from takusen import abilities as a
from takusen.game.queries import conditions, qualities, refs
from takusen.game.state.choices import Choice
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import GameObject, Seat
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope
from takusen.game.support import checks
from takusen.game.support.registry import CONDITIONS, QUALITIES
from takusen.game.support.tables import Table, checked_as

_DEMANDS: Table[None] = Table("quality", QUALITIES)
_DEMANDS.accepts(a.Distinct, characteristic=qualities.COMPARABLE)


@CONDITIONS.handles(
    a.EachInDeck, cards=checks.every, qualities=_DEMANDS, when=lambda node: type(node.cards) is a.Selection
)
def _each_in_deck(scope: Scope, node: a.EachInDeck) -> bool:
    """It is asked while the whole deck is still the library."""
    cards = [
        card for card in scope.controller.library if refs.satisfies(scope, checked_as(a.Selection, node.cards), card)
    ]
    for quality in node.qualities:
        if type(quality) is a.Distinct:
            values = [value for card in cards for value in qualities.values(scope, quality.characteristic, card)]
            if len(set(values)) < len(values):
                return False
    return all(refs.has_all(scope, node.qualities, card) for card in cards)


def _is_fulfilled(game: GameState, card: GameObject) -> bool:
    asked = (held.node for held in card.printed.abilities if type(held.node) is a.Requirement)
    return any(conditions.holds(Scope(game, card, card.owner), node.condition) for node in asked)


def reveal(game: GameState, seat: Seat) -> None:
    offered = [card for card in seat.outside_the_game if _is_fulfilled(game, card)]
    for card in game.ask(Choice(seat, "objects", offered, 0, min(1, len(offered)), purpose="companion")):
        card.marks |= {"companion", *(f"seen by {viewer}" for viewer in game.seats)}
        game.record(Occurrence("reveal", seat, card, origin=card.zone))
