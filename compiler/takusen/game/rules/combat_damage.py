"""Combat damage (CR 510)."""

from collections.abc import Iterator, Sequence

from takusen import abilities as a
from takusen.game.queries import continuous
from takusen.game.queries.asking import agrees
from takusen.game.rules import damage
from takusen.game.state.choices import Choice
from takusen.game.state.errors import countable
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import GameObject, Thing
from takusen.game.state.occurrences import Occurrence


def _fighters(game: GameState) -> list[GameObject]:
    return list(dict.fromkeys((*game.attackers, *(blocker for blocker, _ in game.blocks))))


def _strikes_first(game: GameState, item: GameObject) -> bool:
    traits = game.traits(item)
    return traits.has("first_strike") or traits.has("double_strike")


def has_first_strikers(game: GameState) -> bool:
    return any(_strikes_first(game, item) for item in _fighters(game))


def deal_damage(game: GameState, *, first: bool) -> None:
    """CR 510.4."""
    if first:
        striking = [item for item in _fighters(game) if _strikes_first(game, item)]
        game.struck_first = set(striking)
    else:
        striking = [i for i in _fighters(game) if i not in game.struck_first or game.traits(i).has("double_strike")]
    hits = [(item, victim, amount) for item in striking for victim, amount in _assign(game, item)]
    damage.deal(game, hits, combat=True)


def _assigns_as_unblocked(game: GameState, item: GameObject) -> bool:
    offers = continuous.covered(game, a.Can, Occurrence("assign_combat_damage", item))
    return any(agrees(effect.scope, item.controller, purpose="combat_damage") for effect in list(offers)[:1])


def _assign(game: GameState, item: GameObject) -> Iterator[tuple[Thing, int]]:
    """CR 510.1. The first option of each choice is lethal damage."""
    traits, defender = game.traits(item), game.attackers.get(item)
    left = traits.toughness if continuous.has_rule(game, "assigns_by_toughness", item) else traits.power
    if left <= 0 or continuous.forbidden(game, Occurrence("assign_combat_damage", item), a.Doesnt):
        return
    if defender and (item not in game.blocked or _assigns_as_unblocked(game, item)):
        yield defender, left
        return
    opposed = [one if other is item else other for one, other in game.blocks if item in (one, other)]
    tramples = defender is not None and traits.has("trample")
    # CR 702.22j and 702.22k
    meets_banding = any(game.traits(other).has("banding") for other in opposed)
    assigner = game.opponent(item.controller) if meets_banding else item.controller
    for victim in opposed:
        lethal = min(left, damage.lethal(game, item, victim))
        share = left
        if victim is not opposed[-1] or tramples:
            # The last one takes all that does not trample over.
            options: Sequence[int] = range(lethal, left + 1)
            if victim is not opposed[-1]:
                countable(left, "points of combat damage to divide")
                options = [*options, *range(lethal)]
            share = game.ask(Choice(assigner, "number", options, source=item, purpose="combat_damage"))[0]
        # CR 702.19b: nothing tramples over unless every blocker has been assigned lethal damage.
        tramples &= share >= lethal
        left -= share
        yield victim, share
    if defender and tramples:
        yield defender, left
