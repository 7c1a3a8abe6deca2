"""What the rendering and the Japanese words each say about a term, beside the English.

A difference in the rendering alone proves nothing, since takusen may have misread the Japanese or worded it otherwise.
So the Japanese words are asked too: a term that the rendering adds must stand in them, and one that it lacks must not.
"""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from takusen.abilities import Diagnostic
from takusen.compile.passes.check.references import UNUSED_TARGET
from takusen.english.normal_form import literal_form
from takusen.lint.differences import Comparison
from takusen.lint.glossary import Japanese, Term, in_terms, term_of
from takusen.lint.passage import Side

_UNKNOWN_NOUN = re.compile("unknown word 「[ァ-ヶー一-龥]+」")


def _counted(words: Iterable[str]) -> Counter[str]:
    """Pronouns are counted under their own word and under their term's."""
    counts = Counter(words)
    counts.update({term.english: n for word, n in counts.items() if (term := term_of(word)) and term.english != word})
    return counts


def _at_most(counts: Counter[str], term: Term) -> int:
    """At most how often an English text says the term."""
    return counts[term.english] + sum(count for other, count in counts.items() if term.may_be_said_by(other))


class Witnesses:
    def __init__(self, japanese: Side, english: Side, comparison: Comparison, refusals: list[Diagnostic]) -> None:
        self.japanese, self.comparison = Japanese(japanese), comparison
        self.is_understood = bool(comparison.ours.terms) and not refusals
        self.has_unknown_noun = any(_UNKNOWN_NOUN.search(note.message) for note in refusals)
        self.has_unused_target = any(note.message == UNUSED_TARGET for note in refusals)
        self.declares_targets = bool(japanese.targets)
        self._english = english
        self.ours, self.theirs = _counted(comparison.ours.terms), _counted(comparison.theirs.terms)
        self.extra, self.missing = (_counted(net.elements()) for net in (comparison.extra, comparison.missing))

    @cached_property
    def _written(self) -> Counter[str]:
        """The terms of the English as it stands, which may repeat what its normal form says once."""
        return _counted(in_terms(literal_form(self._english.words))) | self.theirs

    def adds(self, term: Term) -> bool:
        """Whether the rendering has the term more often, and the English no words to spare that may say it."""
        if not self.is_understood and not self.extra[term.english]:
            return self.has_surplus(term)
        return bool(self.extra[term.english]) and not any(map(term.may_be_said_by, self.missing))

    def lacks(self, term: Term) -> bool:
        return bool(self.missing[term.english]) and not any(map(term.may_be_said_by, self.extra))

    def has_more(self, term: Term) -> bool:
        """Whether the Japanese words have the term more often than the English."""
        return len(self.japanese.plainly(term)) > self._written[term.english]

    def has_fewer(self, term: Term) -> bool:
        """Whether they have it less often, or no more often than the rendering accounts for."""
        said, wanted = self.japanese.somehow(term), self.theirs[term.english]
        is_accounted_for = self.is_understood and said <= _at_most(self.ours, term)
        return said < wanted or (is_accounted_for and len(self.japanese.plainly(term)) < wanted)

    def has_surplus(self, term: Term) -> bool:
        """Whether they have it more often than the English could be saying it in any words."""
        said = len(self.japanese.plainly(term))
        return bool(said) and said > _at_most(self._written, term)

    def english_may_say(self, term: Term) -> bool:
        return bool(_at_most(self._written, term))
