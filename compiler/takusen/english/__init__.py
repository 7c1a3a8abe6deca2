"""Ability objects to English Oracle wording, from the objects alone. docs/english.md is the guide."""

# Each topic module fills the tables of `writer` as it is imported.
from takusen.english import (  # noqa: F401
    actions,
    amounts,
    branches,
    changes,
    choices,
    conditions,
    continuous,
    counters,
    damage,
    events,
    flow,
    keyword_actions,
    keywords,
    mana,
    manners,
    mentions,
    modes,
    movement,
    prices,
    qualities,
    quantities,
    references,
    relatives,
    resources,
    rules,
    times,
)
from takusen.english.paragraphs import render, render_ability

__all__ = ["render", "render_ability"]
