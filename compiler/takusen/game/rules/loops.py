"""Loops of mandatory actions (CR 104.4b)."""

from takusen.game.state.errors import MOST_ROUNDS, GameError
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import GameObject
from takusen.game.state.occurrences import Occurrence

_PATIENCE = 64
"""Rounds before the first look. An ability may count its own resolutions, which no position shows."""


def _outline(game: GameState) -> object:
    return len(game.stack), len(game.battlefield), [seat.life for seat in game.seats]


def _position(game: GameState) -> object:
    """Equal for positions that differ only in which incarnation of a card is there."""

    def seen(item: GameObject) -> object:
        traits = game.traits(item)
        size = traits.power, traits.toughness
        return traits.name, item.kind, item.zone, item.controller, size, item.tapped, item.damage, item.counters

    players = [(seat.counters, len(seat.pool)) for seat in game.seats]
    return [seen(item) for item in game.objects()], players, game.random.getstate()


def note_round(game: GameState) -> None:
    """Ends the game in a draw if a position has come back, and no player could have chosen otherwise."""
    game.rounds += 1
    if game.rounds > MOST_ROUNDS:
        raise GameError(f"a loop has gone on for more than the limit of {MOST_ROUNDS:,} rounds")
    if game.landmark and game.landmark[0] == _outline(game) and game.landmark[1] == _position(game):
        game.record(Occurrence("draw_by_loop"))
        game.over = True
    elif game.rounds >= _PATIENCE and game.rounds.bit_count() == 1:
        # Brent's method: one position is kept, and replaced each time that the count has doubled.
        game.landmark = _outline(game), _position(game)
