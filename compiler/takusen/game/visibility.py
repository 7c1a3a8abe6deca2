"""Who may know what an object is (CR 400.2, 406.3, 708.5)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from takusen import abilities as a
from takusen.game import durations, rules
from takusen.game.objects import GameObject, Seat
from takusen.game.reading import picking, refs

if TYPE_CHECKING:
    from takusen.game.game import Game


def can_see(game: Game, seat: Seat, item: GameObject) -> bool:
    if f"seen by {seat}" in item.marks:
        return True
    if item.zone == "hand":
        allowed = item.owner is seat or rules.has_rule(game, "hand_revealed", item.owner)
    elif item.zone == "library":
        allowed = [item] == item.owner.library[:1] and rules.has_rule(game, "top_card_revealed", item.owner)
    elif item.zone == "exile":
        allowed = not item.face_down or ("foretold" in item.marks and item.owner is seat)
    else:
        allowed = not item.face_down or game.controller(item) is seat
    return allowed or any(
        type(look := effect.node.action) is a.Look
        and refs.fits(effect.scope, look.actor, seat)
        and item in picking.candidates(effect.scope, look.what, look.source, None)
        and durations.is_active(effect)
        for effect in rules.in_force(game, a.Can)
    )
