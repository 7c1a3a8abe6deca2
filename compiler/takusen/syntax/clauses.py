"""One clause through the phrase grammar, with the place and the reason where it has no reading."""

from takusen.span import Span
from takusen.syntax.driver import Accept, Failure, M, Reading, readings
from takusen.syntax.frames import verbs
from takusen.syntax.inflection import are_auxiliaries
from takusen.syntax.lattice import Lattice
from takusen.syntax.marks import quotations
from takusen.syntax.node import Token
from takusen.syntax.tree import Problem


def parse_clause(rule: str, text: str, span: Span, accept: Accept[M]) -> Reading[M] | Problem:
    """`text[span]` as a `rule` of the grammar."""
    lattice = Lattice(text, span, quotations(text, span))
    try:
        first = next(readings(rule, lattice, accept))
    except RecursionError:
        return Problem("the phrases are nested too deeply", span)
    return _problem(text, span, lattice, first.place) if isinstance(first, Failure) else first


def _problem(text: str, span: Span, lattice: Lattice, stopped: int) -> Problem:
    if unknown := lattice.unknown():
        word = _head(lattice.tokens, unknown)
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
