"""Who may know what an object is (CR 400.2, 406.3, 708.5)."""

from takusen import abilities as a
from takusen.game.queries import continuous, picking, refs
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import GameObject, Seat


def can_see(game: GameState, seat: Seat, item: GameObject) -> bool:
    """A player sees what one whom they control sees, but for the cards outside the game (CR 723.4)."""
    other = game.opponent(seat)
    controls = continuous.decider(game, other) is seat and item.zone != "outside_the_game"
    return _can_see(game, seat, item) or (controls and _can_see(game, other, item))


def _can_see(game: GameState, seat: Seat, item: GameObject) -> bool:
    if f"seen by {seat}" in item.marks:
        return True
    if item.zone == "hand":
        allowed = item.owner is seat or continuous.has_rule(game, "hand_revealed", item.owner)
    elif item.zone == "library":
        allowed = [item] == item.owner.library[:1] and continuous.has_rule(game, "top_card_revealed", item.owner)
    elif item.zone == "outside_the_game":
        allowed = item.owner is seat
    elif item.zone == "exile":
        allowed = not item.face_down or ("foretold" in item.marks and item.owner is seat)
    else:
        allowed = not item.face_down or game.controller(item) is seat
    return allowed or any(
        type(look := effect.node.action) is a.Look
        and refs.fits(effect.scope, look.actor, seat)
        and item in picking.candidates(effect.scope, look.what, look.source, None)
        and continuous.is_active(effect)
        for effect in continuous.in_force(game, a.Can)
    )
