"""From a place in a normal form back to the words of the text."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from takusen.english.normal_form import normal_form
from takusen.lint.differences import key
from takusen.lint.passage import Hit, Side

_WORD = re.compile(r"\{[^{}]*\}|[\w+/*~'@|-]+")
_PART = re.compile(r"[ _]")


def located(side: Side, terms: Sequence[str], places: range) -> Hit | None:
    """The English of `side` that became `terms[places]`; for no terms, the word before the gap."""
    written = [(part, hit) for hit in side.find(_WORD) for part in _parts(hit.words)]
    words = [lemma for lemma, _ in written]
    wanted = [part for place in places for part in _PART.split(key(terms[place]))]
    starts = [start for start in range(len(words)) if wanted and words[start : start + len(wanted)] == wanted]
    if len(starts) == 1:
        return _joined(written[starts[0]][1], written[starts[0] + len(wanted) - 1][1])
    # Rewriting has changed or repeated them, so they are found by the words on either side.
    parts = [(part, place) for place, term in enumerate(terms) for part in _PART.split(key(term))]
    blocks = SequenceMatcher(None, [part for part, _ in parts], words, autojunk=False).get_matching_blocks()
    matched = [(parts[one + step][1], other + step) for one, other, size in blocks for step in range(size)]
    first = max((index + 1 for place, index in matched if place < places.start), default=0)
    last = min((index - 1 for place, index in matched if place >= places.stop), default=len(words) - 1)
    if first > last:
        first = last = max(last, 0)
    return _joined(written[first][1], written[last][1]) if written else None


def _parts(word: str) -> list[str]:
    """What one word becomes: "nontoken" is two terms. Alone, a verb would be a command."""
    terms = normal_form(word)
    return [part for term in terms[terms[:1] == ("you",) and word != "you" :] for part in _PART.split(key(term))]


def _joined(first: Hit, last: Hit) -> Hit:
    return Hit(first.text.text[first.start : last.end], first.start, last.end, first.text)
