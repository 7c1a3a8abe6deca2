"""One clause through the phrase grammar, with the place and the reason where it has no reading."""

import re
from collections.abc import Iterator

from takusen.span import Span
from takusen.syntax.driver import Accept, Failure, M, Reading, readings
from takusen.syntax.frames import verbs
from takusen.syntax.inflection import are_auxiliaries
from takusen.syntax.lattice import Lattice
from takusen.syntax.node import Token
from takusen.syntax.preferences import Preference, marks
from takusen.syntax.tree import Problem

_JOINED = re.compile("[ァ-ヶー一-龥々]{2}|[ァ-ヶー][らりるれろっ]")


def parse_clause(rule: str, lattice: Lattice, accept: Accept[M]) -> Reading[M] | Problem:
    """The lattice's text as a `rule` of the grammar."""
    try:
        best = _best(readings(rule, lattice, accept), lattice.span)
    except RecursionError:
        return Problem("the phrases are nested too deeply", lattice.span)
    return _problem(lattice, best.place) if isinstance(best, Failure) else best


def _best(found: Iterator[Reading[M] | Failure], span: Span) -> Reading[M] | Problem | Failure:
    """The first reading that breaks fewest preferences. Two that break different ones, and differ, are ambiguous."""
    marked: list[tuple[list[Preference], Reading[M]]] = []
    for reading in found:
        if isinstance(reading, Failure):
            if not marked:
                return reading
        elif broken := marks(reading.tree):
            marked.append((broken, reading))
        else:
            return reading
    fewest, best = min(marked, key=lambda one: len(one[0]))
    for broken, rival in marked:
        if len(broken) == len(fewest) and set(broken) != set(fewest) and rival.meaning != best.meaning:
            one, other = (next(iter(set(x) - set(y)), x[0]).__doc__ for x, y in ((broken, fewest), (fewest, broken)))
            return Problem(f"it reads in two ways. One has it that: {one}. The other: {other}", span, "ambiguous")
    return best


def _problem(lattice: Lattice, stopped: int) -> Problem:
    text, span = lattice.text, lattice.span
    if unknown := lattice.unknown():
        word = _whole(lattice, _head(lattice.tokens, unknown))
        return Problem(f"unknown word 「{word.lemma}」", word.span)
    if not stopped:
        return Problem("the words are known, but they make no instruction or statement", span)
    first = min([stopped - 1, *lattice.starts(stopped)])
    place = Span(lattice.tokens[first].span.start, lattice.tokens[stopped - 1].span.end)
    return Problem(f"「{text[place.start : place.end]}」 fits nothing in what follows it", place)


def _head(tokens: list[Token], end: int) -> Token:
    """The word to blame: the token before `end`, its unknown verb, or the unknown auxiliary of a known verb."""
    last = tokens[end - 1]
    head = next((token for token in reversed(tokens[:end]) if not are_auxiliaries([token.surface])), last)
    if head.part_of_speech not in ("動詞", "形容詞"):
        return last
    if not any(lemma.endswith(head.lemma) for lemma in verbs()):
        return head
    return tokens[end] if head is last and end < len(tokens) and tokens[end].part_of_speech == "助動詞" else last


def _whole(lattice: Lattice, word: Token) -> Token:
    """Sudachi cuts a word that it does not know into pieces: 灰 and 竜, or サク and る."""
    place = lattice.tokens.index(word)
    while place and _JOINED.fullmatch((before := lattice.tokens[place - 1]).surface[-1] + word.surface[0]):
        if lattice.ending[place].words:
            break
        place, surface = place - 1, before.surface + word.surface
        lemma = before.surface + word.lemma if word.part_of_speech == "動詞" else surface
        word = Token(Span(before.span.start, word.span.end), surface, lemma, word.part_of_speech)
    return word
