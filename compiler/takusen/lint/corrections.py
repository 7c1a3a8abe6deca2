"""The corrected Japanese for a mistranslation. A guess counts only if the ability is then verified."""

import re
from collections.abc import Iterator
from itertools import islice

from takusen.abilities import Span
from takusen.lint.finding import Fix
from takusen.lint.glossary import Term
from takusen.lint.mistranslations import Mistranslation
from takusen.lint.pair import Pair, pairs
from takusen.lint.passage import Hit

WIDE = {ord(character): ord(character) + 0xFEE0 for character in "0123456789+-X"}
_MOST_GUESSES = 12
_CLAUSE = re.compile(r"(?m)^(?=.)|(?<=[。：、「•])(?=[^」\n])")
_PHRASE = re.compile(r"(?m)^(?=.)|(?<=[。：、「•はをにがのるら])(?=[ァ-ヶ一-龥あ])")
_TRAILING = re.compile("[、ので]")
# The dictionary form of a verb, and the forms in which it goes on, is past, and takes てもよい.
_ENDINGS = (
    ("する", "し", "した", "して"),
    ("く", "き", "いた", "いて"),
    ("す", "し", "した", "して"),
    ("う", "い", "った", "って"),
    ("る", "", "た", "て"),
)


def correction(pair: Pair, fault: Mistranslation) -> Fix | None:
    if pair.reading.is_draft or len(pair.comparison.differences) > 2:
        return None
    return next((fix for fix in islice(_guesses(pair, fault), _MOST_GUESSES) if _verifies(pair, fix)), None)


def _verifies(pair: Pair, fix: Fix) -> bool:
    corrected = pair.reading.corrected(fix)
    if corrected.verifies(pair.english_text):
        return True
    others = (one for one in pairs(corrected, pair.english_text) if one.english == pair.english)
    return corrected.compiled.status == pair.reading.compiled.status and any(one.is_verified for one in others)


def _guesses(pair: Pair, fault: Mistranslation) -> Iterator[Fix]:
    _, extra, missing, _ = fault
    if extra is None:
        yield from _insertions(pair, missing.usual) if missing and missing.kind != "verb" else ()
        return
    for hit in pair.witnesses.japanese.plainly(extra):
        if missing:
            written = pair.ours(hit.span)
            yield from (Fix(hit.span, form if written.isascii() else form.translate(WIDE)) for form in _forms(missing))
        else:
            yield from (Fix(stretch.span, "") for stretch in (_with_particle(hit), hit))


def _forms(term: Term) -> Iterator[str]:
    yield term.usual
    endings = next((endings for endings in _ENDINGS if term.usual.endswith(endings[0])), None)
    if term.kind == "verb" and endings:
        yield from (term.usual.removesuffix(endings[0]) + ending for ending in endings[1:])
    elif _TRAILING.fullmatch(term.usual[-1]):
        yield term.usual[:-1]


def _with_particle(hit: Hit) -> Hit:
    return hit._replace(end=hit.end + bool(_TRAILING.match(hit.text.text, hit.end)))


def _insertions(pair: Pair, words: str) -> Iterator[Fix]:
    """An adverbial opens its clause, and a modifier stands as near to its word as it can."""
    opens = words.endswith("、")
    places = pair.japanese.find(_CLAUSE if opens else _PHRASE)
    for hit in places if opens else reversed(places):
        yield Fix(Span(hit.span.start, hit.span.start), words)
