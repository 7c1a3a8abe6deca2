"""Where a rendering and an English text part ways."""

from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from takusen.english import anaphora
from takusen.english.normal_form import EVERY, NAME, UNKNOWN
from takusen.lint.glossary import in_terms

JOINING = frozenset({"and", "or", "or_else"})
_UNPROVED = frozenset({UNKNOWN, NAME})
_CLAUSE_ENDS = frozenset(',.:;"')


class Text(NamedTuple):
    """A normal form in terms, without its commas and full stops."""

    terms: list[str]
    clauses: list[int]
    """The number of the clause in which each term stands."""

    @classmethod
    def of(cls, normal_form: tuple[str, ...]) -> "Text":
        text, clause = cls([], []), 0
        for term in in_terms(normal_form):
            if term not in ",.":
                text.terms.append(term)
                text.clauses.append(clause)
            clause += term in _CLAUSE_ENDS
        return text

    def keys(self) -> list[str]:
        return [key(term) for term in self.terms]

    def around(self, places: range) -> set[int]:
        """The clauses that some terms stand in, or that a gap touches."""
        return set(self.clauses[places.start : places.stop] or self.clauses[max(places.start - 1, 0) : places.stop + 1])


def key(term: str) -> str:
    return anaphora.MARK if term[0] == anaphora.MARK and " " not in term else term


class Difference(NamedTuple):
    """The places of some terms of the rendering, and of those that the English has there."""

    ours: range
    theirs: range


class Comparison:
    def __init__(self, rendered: tuple[str, ...], english: tuple[str, ...]) -> None:
        self.ours, self.theirs = Text.of(rendered), Text.of(english)
        self.differences = list(self._differences())
        ours = Counter(self.ours.terms[place] for one in self.differences for place in one.ours)
        theirs = Counter(self.theirs.terms[place] for one in self.differences for place in one.theirs)
        self.extra, self.missing = ours - theirs, theirs - ours
        """The terms that one side has more often, and that have therefore not just moved."""

    @property
    def is_same(self) -> bool:
        return not self.differences and _UNPROVED.isdisjoint(self.ours.terms)

    def _differences(self) -> Iterator[Difference]:
        matcher = SequenceMatcher(None, self.ours.keys(), self.theirs.keys(), autojunk=False)
        for tag, start, end, their_start, their_end in matcher.get_opcodes():
            if tag != "equal":
                if {*self.ours.terms[start:end], *self.theirs.terms[their_start:their_end]} != {EVERY}:
                    yield Difference(range(start, end), range(their_start, their_end))
                continue
            for ours, theirs in zip(range(start, end), range(their_start, their_end), strict=True):
                if not anaphora.agrees(self.ours.terms[ours], self.theirs.terms[theirs]):
                    yield Difference(range(ours, ours + 1), range(theirs, theirs + 1))

    def terms(self, difference: Difference) -> tuple[list[str], list[str]]:
        ours, theirs = difference
        return self.ours.terms[ours.start : ours.stop], self.theirs.terms[theirs.start : theirs.stop]

    def neighbours(self, difference: Difference) -> tuple[str, str]:
        """The English terms on either side, with a full stop at the ends."""
        terms = [".", *self.theirs.terms, "."]
        return terms[difference.theirs.start], terms[difference.theirs.stop + 1]

    def is_coordinated(self, difference: Difference, term: str) -> bool:
        """Whether the English says the term in the same clause, joined to this place by "and" or "or"."""
        terms, clauses = self.theirs.terms, self.theirs.around(difference.theirs)
        start, stop = difference.theirs.start, difference.theirs.stop
        others = (
            place
            for place, other in enumerate(terms)
            if other == term and place not in difference.theirs and self.theirs.clauses[place] in clauses
        )
        return any(not JOINING.isdisjoint(terms[min(place, start) : max(place, stop)]) for place in others)

    def beside(self, difference: Difference) -> tuple[list[str], list[str]]:
        """The other terms of the same clause that each side has and the other has not."""
        ours, theirs = self.ours.around(difference.ours), self.theirs.around(difference.theirs)
        others = [other for other in self.differences if other != difference]
        extra = (self.ours.terms[at] for other in others for at in other.ours if self.ours.clauses[at] in ours)
        missing = (
            self.theirs.terms[at] for other in others for at in other.theirs if self.theirs.clauses[at] in theirs
        )
        return self.unmoved(extra, missing)

    def unmoved(self, ours: Iterable[str], theirs: Iterable[str]) -> tuple[list[str], list[str]]:
        """The terms that the other side does not have in another place."""
        return [term for term in ours if term in self.extra], [term for term in theirs if term in self.missing]
