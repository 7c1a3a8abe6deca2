"""A reference two-player game that runs ability objects by the Comprehensive Rules. docs/game.md is the guide."""

from takusen.game import handlers  # noqa: F401
from takusen.game.card import GameCard, NotExecutable
from takusen.game.game import Game, Player
from takusen.game.players.random_player import RandomPlayer
from takusen.game.players.scripted import ScriptedPlayer, ScriptError
from takusen.game.state.choices import (
    ActivateAbility,
    CastSpell,
    Choice,
    IllegalAction,
    Option,
    PlayLand,
    SpecialAction,
)
from takusen.game.state.errors import GameError
from takusen.game.state.objects import GameObject, Seat, Traits
from takusen.game.state.occurrences import Occurrence
from takusen.game.support.executable import missing

__all__ = [
    "ActivateAbility",
    "CastSpell",
    "Choice",
    "Game",
    "GameCard",
    "GameError",
    "GameObject",
    "IllegalAction",
    "NotExecutable",
    "Occurrence",
    "Option",
    "PlayLand",
    "Player",
    "RandomPlayer",
    "ScriptError",
    "ScriptedPlayer",
    "Seat",
    "SpecialAction",
    "Traits",
    "missing",
]
