"""The words that the lexicon lists and the rules spell out, each with its terminal."""

from collections.abc import Iterator

from msgspec import Struct

from takusen import lexicon
from takusen.syntax.frames import verbs
from takusen.syntax.inflection import Inflection
from takusen.syntax.tables import tables
from takusen.text.names import SELF

NOUN_TERMINALS = frozenset(
    {"NOUN", "COLOR", "STATE", "KEYWORD", "PRONOUN", "ZONE", "COUNTER", "VALUE", "CHARACTERISTIC", "PERIOD", "JOINER"}
)
"""A comma after one of these parts a list; after any other word it is only a pause."""
_TERMINALS = {"category": "NOUN", "modifying_noun": "NOUN", "predefined": "NOUN", "role": "PRONOUN"}
"""Of the tables of nouns.toml. The others are their own terminal."""


class Lexeme(Struct, frozen=True, gc=False, cache_hash=True):
    """One sense of a word."""

    terminal: str
    lemma: str
    """The dictionary form, or the symbol as it is written."""
    word_class: str = ""
    """Its table in the lexicon, as `subtype`."""
    gloss: str = ""
    """Its English name there."""
    inflection: Inflection | None = None
    pause: bool = False
    """It takes in the comma after it."""


def _listed(terminal: str, word_class: str, entries: dict[str, str]) -> Iterator[Lexeme]:
    return (Lexeme(terminal, lemma, word_class, gloss) for lemma, gloss in entries.items())


def uninflected() -> Iterator[Lexeme]:
    """Of two that are spelled alike, the parser tries the earlier first."""
    yield Lexeme("PRONOUN", SELF, "pronoun", "own_name")
    for word_class, entries in lexicon.table("nouns").items():
        yield from _listed(_TERMINALS.get(word_class, word_class.upper()), word_class, entries)
    types = lexicon.table("types")
    yield from _listed("NOUN", "type", types["type"])
    yield from _listed("NOUN", "supertype", types["supertype"])
    for entries in types["subtype"].values():
        yield from _listed("NOUN", "subtype", entries)
    for shape, entries in lexicon.table("keywords").items():
        yield from _listed("KEYWORD", shape, entries)
    yield from _listed("COUNTER", "counter", lexicon.table("counters")["counter"])
    for sort, entries in lexicon.table("verbs")["deeds"].items():
        yield from _listed("DEED", sort, entries)
    for spelling, terminals in tables().words.items():
        yield from (Lexeme(terminal, spelling) for terminal in terminals)
    for lemma in verbs():
        if lemma.endswith("する") and lemma != "する":
            yield Lexeme("VERBAL_NOUN", lemma.removesuffix("する"))
