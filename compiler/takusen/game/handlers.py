"""Importing this fills the tables of `roles`."""

from takusen.game import arrival, continuous, effects
from takusen.game.actions import choosing, keyword_actions, moving, resources, spells, states, tokens
from takusen.game.keywords import fixed, permanents
from takusen.game.reading import groups, patterns, qualities

MODULES = (
    *(arrival, continuous, effects, groups, patterns, qualities, fixed, permanents),
    *(choosing, keyword_actions, moving, resources, spells, states, tokens),
)
