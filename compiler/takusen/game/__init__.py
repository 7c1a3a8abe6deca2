"""A reference two-player game that runs ability objects by the Comprehensive Rules. docs/game.md is the guide."""

from takusen.game import handlers  # noqa: F401
from takusen.game.audit import missing
from takusen.game.card import GameCard, NotExecutable
from takusen.game.choices import (
    ActivateAbility,
    CastSpell,
    Choice,
    IllegalAction,
    Option,
    Player,
    PlayLand,
    SpecialAction,
)
from takusen.game.game import Game
from takusen.game.objects import GameObject, Seat, Traits
from takusen.game.occurrences import Occurrence
from takusen.game.random_player import RandomPlayer
from takusen.game.scripted import ScriptedPlayer, ScriptError

__all__ = [
    "ActivateAbility",
    "CastSpell",
    "Choice",
    "Game",
    "GameCard",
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
