"""Attaching Auras, Equipment and Fortifications (CR 701.3)."""

from takusen import abilities as a
from takusen.game.queries import continuous, refs
from takusen.game.rules import targeting
from takusen.game.rules.status import is_creature
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import GameObject, Thing
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope


def _is_repelled(scope: Scope, item: GameObject, host: Thing) -> bool:
    """CR 702.16n: the protection that an effect gives may spare what is attached already."""
    sparing = continuous.rules_for(scope.game, "spared_by_this_protection", item) if item.attached_to is host else []
    return targeting.is_protected(host, item, scope, but=[effect.scope.source for effect in sparing])


def can_attach(game: GameState, item: GameObject, host: Thing) -> bool:
    """CR 301.5, 301.6 and 303.4."""
    traits, scope = game.traits(item), Scope(game, item, item.controller)
    if host is item or host.gone or "phased_out" in host.marks or _is_repelled(scope, item, host):
        return False
    if continuous.forbidden(game, Occurrence("attach", item.controller, item, host)):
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


def attach(game: GameState, item: GameObject, host: Thing, actor: Thing | None) -> bool:
    if item.attached_to is host or not can_attach(game, item, host):
        return False
    with game.simultaneously():
        unattach(game, item, actor)
        # CR 613.7e
        item.attached_to, item.timestamp = host, game.tick()
        game.emit(Occurrence("attach", actor, item, host))
    return True


def unattach(game: GameState, item: GameObject, actor: Thing | None) -> bool:
    host, item.attached_to = item.attached_to, None
    if host:
        game.emit(Occurrence("unattach", actor, item, host))
    return host is not None
