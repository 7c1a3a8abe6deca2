"""A mutating creature spell merges with its target (CR 702.140, 730)."""

from msgspec import structs

from takusen import abilities as a
from takusen.game.queries.asking import decide
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import Component, GameObject
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope
from takusen.game.support.intrinsic import CREATURE, THIS

HOST = a.Target(1, a.Selection((CREATURE, a.Not(a.Subtype("Human")), a.OwnedBy(a.OwnerOf(THIS))), 1))


def _component(item: GameObject) -> Component:
    kind = "card" if item.kind == "card" else "token"
    return Component(item.printed, kind, item.card, item.face, item.other_side, item.face_down)  # type: ignore[arg-type]


def merge(game: GameState, spell: GameObject, host: GameObject) -> None:
    """The host stays the same object, so nothing enters the battlefield (CR 730.2b, 730.2c)."""
    seat = game.controller(spell)
    side = decide(Scope(game, spell, seat), seat, "option", ("top", "bottom"), "mutate")
    # Its abilities are linked to each other, and not to those of another component.
    apart = tuple(structs.replace(held, origin=f"merged {spell.timestamp}") for held in spell.printed.abilities)
    added = _component(spell)._replace(printed=structs.replace(spell.printed, abilities=apart))
    top, *under = (added, _component(host), *host.under) if side == "top" else (_component(host), *host.under, added)
    host.printed, host.kind, host.card, host.face, host.other_side, host.face_down = top
    host.under = tuple(under)
    game.stack.remove(spell)
    spell.last_known, spell.successor = spell.printed, host
    for effect in game.standing:
        # CR 702.140f
        if effect.affected and spell in effect.affected:
            effect.affected += (host,)
    game.emit(Occurrence("mutate", host))
