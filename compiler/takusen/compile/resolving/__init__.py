"""Drafts into ability objects: pronouns get their meaning, targets their owners and X its value.

Importing the topic modules registers their handlers.
"""

from takusen.compile.resolving import actions, continuous, descriptions, effects, numbers, targets
from takusen.compile.resolving.references import Setting
from takusen.compile.resolving.resolver import Resolver

__all__ = ["Resolver", "Setting", "actions", "continuous", "descriptions", "effects", "numbers", "targets"]
