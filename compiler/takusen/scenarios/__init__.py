"""Scenario files: games that must play out as stated. docs/scenarios.md is the guide."""

from takusen.scenarios.decks import Deck, DeckError, parse_deck, read_deck
from takusen.scenarios.files import Scenario, ScenarioError, load
from takusen.scenarios.library import Library
from takusen.scenarios.running import run

__all__ = ["Deck", "DeckError", "Library", "Scenario", "ScenarioError", "load", "parse_deck", "read_deck", "run"]
