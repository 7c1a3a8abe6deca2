"""Ability objects to English Oracle wording, from the objects alone. docs/english.md is the guide."""

# Each topic module fills the tables of `writer` as it is imported.
from takusen.english import (  # noqa: F401
    actions,
    amounts,
    changes,
    conditions,
    continuous,
    events,
    flow,
    keywords,
    manners,
    mentions,
    modes,
    movement,
    qualities,
    references,
    resources,
    times,
)
from takusen.english.paragraphs import render, render_ability

__all__ = ["render", "render_ability"]
