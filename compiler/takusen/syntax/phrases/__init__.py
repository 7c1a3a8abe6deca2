"""The builders of the phrase grammar, one module for each `.lark` file. Importing registers them."""

from takusen.syntax.phrases import (
    amounts,
    clauses,
    coordination,
    costs,
    keywords,
    nouns,
    relatives,
    resources,
    rules,
    sentences,
    states,
    times,
    verbs,
)

__all__ = [
    "amounts",
    "clauses",
    "coordination",
    "costs",
    "keywords",
    "nouns",
    "relatives",
    "resources",
    "rules",
    "sentences",
    "states",
    "times",
    "verbs",
]
