"""References: pronouns get their meaning, targets their owners and X its value.

Importing the topic modules registers their handlers.
"""

from takusen.compile.passes.resolve import actions, choices, continuous, descriptions, effects, numbers, targets
from takusen.compile.passes.resolve.abilities import resolve

__all__ = ["actions", "choices", "continuous", "descriptions", "effects", "numbers", "resolve", "targets"]
