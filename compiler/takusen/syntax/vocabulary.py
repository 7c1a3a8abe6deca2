"""Every word that does not inflect, with its terminal and value: from the lexicon, and as the rules spell them."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from takusen import abilities as a
from takusen.syntax.drafts import Anaphor, Case, Deed, KeywordEntry, OwnName
from takusen.syntax.tables import tables
from takusen.text import lexicon
from takusen.text.names import SELF

NOUN_TERMINALS = frozenset(
    {"NOUN", "COLOR", "STATE", "KEYWORD", "PRONOUN", "ZONE", "COUNTER", "VALUE", "CHARACTERISTIC", "PERIOD", "JOINER"}
)
"""A comma after one of these parts a list; after any other word it is only a pause."""


def _pronoun(name: str) -> a.Ref:
    fixed = {"you": a.You(), "this": a.This()}
    return fixed.get(name) or Anaphor(name)


# Each table of nouns.toml: its terminal, and how its English name becomes a value.
_CLASSES: dict[str, tuple[str, Callable[[Any], object]]] = {
    "category": ("NOUN", a.Category),
    "modifying_noun": ("NOUN", a.State),
    "predefined": ("NOUN", a.Predefined),
    "state": ("STATE", a.State),
    "color": ("COLOR", a.Color),
    "pronoun": ("PRONOUN", _pronoun),
    "role": ("PRONOUN", a.Role),
    "zone": ("ZONE", str),
    "value": ("VALUE", str),
    "characteristic": ("CHARACTERISTIC", str),
    "period": ("PERIOD", str),
    "way": ("WAY", a.Way),
    "designation": ("DESIGNATION", a.State),
    "game_state": ("GAME_STATE", str),
    "case": ("CASE", Case),
}


@cache
def keyword_shapes() -> dict[str, str]:
    """For each keyword's English name, its table in keywords.toml."""
    return {name: shape for shape, entries in lexicon.table("keywords").items() for name in entries.values()}


def words() -> Iterator[tuple[str, str, Any]]:
    """As (spelling, terminal, value)."""
    yield SELF, "PRONOUN", OwnName()
    for name, entries in lexicon.table("nouns").items():
        terminal, value = _CLASSES[name]
        yield from ((surface, terminal, value(english)) for surface, english in entries.items())
    types = lexicon.table("types")
    yield from ((surface, "NOUN", a.Type(name)) for surface, name in types["type"].items())
    yield from ((surface, "NOUN", a.Supertype(name)) for surface, name in types["supertype"].items())
    for group in types["subtype"].values():
        yield from ((surface, "NOUN", a.Subtype(name)) for surface, name in group.items())
    for shape, entries in lexicon.table("keywords").items():
        yield from ((surface, "KEYWORD", KeywordEntry(name, shape)) for surface, name in entries.items())
    yield from ((surface, "COUNTER", name) for surface, name in lexicon.table("counters")["counter"].items())
    for sort, entries in lexicon.table("verbs")["deeds"].items():
        yield from ((surface, "DEED", Deed(name, sort)) for surface, name in entries.items())
    for surface, terminals in tables().words.items():
        yield from ((surface, terminal, surface) for terminal in terminals)
