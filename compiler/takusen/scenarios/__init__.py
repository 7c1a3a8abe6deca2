"""Scenario files: games that must play out as stated. docs/scenarios.md is the guide."""

from takusen.scenarios.files import Scenario, ScenarioError, load
from takusen.scenarios.library import Library
from takusen.scenarios.running import run

__all__ = ["Library", "Scenario", "ScenarioError", "load", "run"]
