"""One run of words through the phrase grammar, with the place and the reason where it has no reading."""

from functools import lru_cache
from typing import Any

import takusen.syntax.phrases  # noqa: F401
from takusen.abilities import Span
from takusen.syntax import driver
from takusen.syntax.lattice import Lattice
from takusen.syntax.tree import Problem
from takusen.text.morphemes import morpheme_before


@lru_cache(maxsize=20_000)
def read(rule: str, text: str) -> Any:
    """The reading of `text` as a `rule`, or a `Problem` whose place counts from the start of `text`."""
    lattice = Lattice(text)
    try:
        result = driver.parse(rule, lattice)
    except RecursionError:
        return Problem("the phrases are nested too deeply", Span(0, len(text)))
    return _problem(lattice, result.place) if isinstance(result, driver.Failure) else result


def _problem(lattice: Lattice, stopped: int) -> Problem:
    text = lattice.text
    unknown = lattice.unknown()
    if unknown is None and not stopped:
        return Problem("the words are known, but they make no instruction or statement", Span(0, len(text)))
    end = unknown or stopped
    word = morpheme_before(text, end)
    if word is None:
        return Problem("the clause is empty", Span(0, len(text)))
    if unknown:
        return Problem(f"unknown word 「{word.lemma}」", Span(word.start, word.end))
    start = min([word.start, *lattice.starts(end)])
    return Problem(f"「{text[start:end]}」 fits nothing in what follows it", Span(start, end))
