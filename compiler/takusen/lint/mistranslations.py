"""Which differences between a rendering and the English are the translation's fault.

A difference alone proves nothing, since takusen may have misread the Japanese or worded it otherwise. So the Japanese
words are asked too: a term that the rendering adds must stand in them, and one that it lacks must not.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, islice
from typing import NamedTuple

from takusen.english.normal_form import UNKNOWN
from takusen.lint.differences import JOINING, Comparison, Difference
from takusen.lint.finding import Kind
from takusen.lint.glossary import Japanese, Term, listed_terms, term_of, terms
from takusen.lint.passage import Side

# Kinds whose words can stand in one another's place.
_RELATED = (
    {"type", "subtype", "color", "qualifier"},
    {"player", "reference"},
    {"number", "amount"},
    {"player", "amount"},
    {"duration", "timing", "limit"},
    {"verb", "keyword"},
)
# What one instruction does to the cards that the next finds.
_IN_ORDER = frozenset({"draw", "discard", "mill", "scry", "surveil", "sacrifice", "create", "destroy", "shuffle"})
_SLIGHT = frozenset({"a", "the", "every", "each", "and", "or", "of", "that", ";"})
_MOST_NOISE = 6


class Mistranslation(NamedTuple):
    kind: Kind
    extra: Term | None
    """What the Japanese says and the English does not."""
    missing: Term | None
    difference: Difference | None = None
    """Where it is in the two normal forms; `None` where only the words show it."""


def _are_related(one: Term, other: Term) -> bool:
    return one.kind == other.kind or any({one.kind, other.kind} <= kinds for kinds in _RELATED)


def _is_nothing(words: list[str]) -> bool:
    """Whether some words stand for nothing that the other text could be spelling out, as a pronoun might."""
    return all(word in _SLIGHT for word in words)


def _counted(words: list[str]) -> Counter[str]:
    """Pronouns are counted under their own word and under their term's."""
    counts = Counter(words)
    counts.update(term.english for word in words if (term := term_of(word)) and term.english != word)
    return counts


class Witnesses:
    """The rendering and the words of one Japanese ability, beside its English."""

    def __init__(self, japanese: Side, comparison: Comparison, *, is_understood: bool) -> None:
        self.japanese, self._comparison, self._is_understood = Japanese(japanese), comparison, is_understood
        self._ours, self._theirs = _counted(comparison.ours.terms), _counted(comparison.theirs.terms)
        self._extra, self._missing = (_counted([*net.elements()]) for net in (comparison.extra, comparison.missing))

    def mistranslations(self) -> list[Mistranslation]:
        comparison = self._comparison
        found = [one for difference in comparison.differences for one in self._in(difference)]
        found = found or [*self._transposed()] or [*self._reordered()] or [*self._misdirected()]
        told = (word for one in found if one.difference for side in comparison.terms(one.difference) for word in side)
        known = {*map(term_of, told), *(term for one in found for term in (one.extra, one.missing))} - {None}
        found += (one for one in self._in_words() if known.isdisjoint((one.extra, one.missing)))
        return list({one[:3]: one for one in reversed(found)}.values())[::-1]

    def bear_out(self, fault: Mistranslation) -> bool:
        """Whether a fault that was found against other English, or in a part of this, shows here too."""
        if fault.kind == "order":
            return any(self._reordered())
        if fault[:3] in (one[:3] for one in (*self._transposed(), *self._misdirected())):
            return True
        extra = fault.extra and self._adds(fault.extra) and self._has_more(fault.extra)
        return bool(extra or (fault.missing and self._lacks(fault.missing) and self._has_fewer(fault.missing)))

    # The rendering's evidence.

    def _adds(self, term: Term) -> bool:
        if not self._is_understood and not self._extra[term.english]:
            return len(self.japanese.plainly(term)) > self._said(self._theirs, term)
        return bool(self._extra[term.english]) and not self._is_carried(term, self._missing)

    def _lacks(self, term: Term) -> bool:
        return bool(self._missing[term.english]) and not self._is_carried(term, self._extra)

    @staticmethod
    def _is_carried(term: Term, others: Counter[str]) -> bool:
        """Whether the other text has words to spare that may say it."""
        return any(map(term.may_be_said_by, others))

    # The evidence of the Japanese words.

    @staticmethod
    def _said(counts: Counter[str], term: Term) -> int:
        """At most how often an English text says the term."""
        return counts[term.english] + sum(count for other, count in counts.items() if term.may_be_said_by(other))

    def _has_more(self, term: Term) -> bool:
        return len(self.japanese.plainly(term)) > self._theirs[term.english]

    def _has_fewer(self, term: Term) -> bool:
        said = self.japanese.somehow(term)
        return said < self._theirs[term.english] or (self._is_understood and said <= self._said(self._ours, term))

    # Judging.

    def _in(self, difference: Difference) -> Iterator[Mistranslation]:
        """A term for a term counts in a clause that is much the same; one by itself, where nothing else differs."""
        ours, theirs = self._comparison.terms(difference)
        if UNKNOWN in ours:
            return
        extra = [term for term in map(term_of, ours) if term and self._extra[term.english] and self._adds(term)]
        missing = [term for term in map(term_of, theirs) if term and self._lacks(term)]
        beside = self._comparison.beside(difference)
        noise = len(beside)
        swaps = [(one, other) for one in extra for other in missing if _are_related(one, other)]
        swaps.sort(key=lambda swap: (swap[0].kind != swap[1].kind, swap[0].proof == "swap"))
        for one, other in swaps if noise + len(ours) + len(theirs) <= _MOST_NOISE else ():
            shown = self._has_more(one), self._has_fewer(other)
            plain = len(ours) == len(theirs) == 1 and not noise
            # Pronouns are where takusen itself goes wrong most, and Japanese has no article.
            telling = shown[one.english == "a"] if "swap" in (one.proof, other.proof) else any(shown)
            if one != other and (all(shown) or (plain and telling and other.kind != "reference")):
                yield Mistranslation(other.kind, one, other, difference)
                return
        if not _is_nothing(beside) or (not self._is_understood and len(ours) + len(theirs) > _MOST_NOISE):
            return
        if _is_nothing(theirs):
            found = (term for term in extra if self._stands_alone(term, difference, ours) and self._has_more(term))
            yield from islice((Mistranslation(term.kind, term, None, difference) for term in found), 1)
        elif _is_nothing(ours):
            found = (term for term in missing if self._stands_alone(term, difference, theirs) and self._has_fewer(term))
            yield from islice((Mistranslation(term.kind, None, term, difference) for term in found), 1)

    def _stands_alone(self, term: Term, difference: Difference, words: list[str]) -> bool:
        """Whether it is a fault that one text has the term here and the other nothing."""
        if term.proof == "swap" or (term.proof == "single" and len(words) > 1):
            return False
        comparison = self._comparison
        if term.english == "if you do" and self._extra[term.english]:
            # "You may A, then B" offers the two together, as "You may A. If you do, B" does.
            return ";" in comparison.terms(difference)[1] or not self._theirs["may"]
        before = comparison.theirs.terms[difference.theirs.start - 1 : difference.theirs.start]
        if term.english == "creature" and any(other and other.kind == "subtype" for other in map(term_of, before)):
            # Only creatures are Soldiers, but for a few kindred cards.
            return False
        if not (self._ours[term.english] and self._theirs[term.english]):
            return True
        # One language says once for several things what the other repeats.
        return term.kind != "duration" and not comparison.is_coordinated(difference, term.english)

    def _transposed(self) -> Iterator[Mistranslation]:
        """Two terms in each other's places, in an ability that is otherwise the same."""
        comparison = self._comparison
        if len(comparison.differences) != 2 or not self._is_understood:
            return
        first, second = comparison.differences
        (ours, theirs), mirrored = comparison.terms(first), comparison.terms(second)
        between = comparison.ours.terms[first.ours.stop : second.ours.start]
        if len(ours) == len(theirs) == 1 and mirrored == (theirs, ours) and JOINING.isdisjoint(between):
            one, other = term_of(ours[0]), term_of(theirs[0])
            if one and other and _are_related(one, other) and self.japanese.plainly(one):
                yield Mistranslation(other.kind, one, other, first)

    def _reordered(self) -> Iterator[Mistranslation]:
        """Two instructions that the rendering and the Japanese words both have the other way round."""
        texts = self._comparison.ours, self._comparison.theirs
        ours, theirs = ([term for term in text.terms if term in _IN_ORDER] for text in texts)
        for first, second in combinations(ours, 2) if self._is_understood else ():
            one, other = term_of(first), term_of(second)
            once = ours.count(first) == ours.count(second) == theirs.count(first) == theirs.count(second) == 1
            if one and other and once and theirs.index(first) > theirs.index(second):
                early, late = self.japanese.plainly(one), self.japanese.plainly(other)
                if len(early) == len(late) == 1 and early[0].start < late[0].start:
                    yield Mistranslation("order", one, other)
                    return

    def _misdirected(self) -> Iterator[Mistranslation]:
        """A target that is declared and never referred to, while the effect goes to something else."""
        pronoun = terms()["@other"]
        if (
            self._ours["target"]
            and self._theirs["target"]
            and self._extra["choose"]
            and not self.japanese.somehow(pronoun)
        ):
            for term in (terms()["@this"], terms()["you"]):
                if self._extra[term.english] and self.japanese.plainly(term):
                    yield Mistranslation("reference", term, pronoun)
                    return

    def _in_words(self) -> Iterator[Mistranslation]:
        """What the words show by themselves, as they must where the Japanese is not understood."""
        said = [*listed_terms(), *self.japanese.lexical_terms()]
        if self._is_understood:
            said = [term for term in said if self._extra[term.english]]
        extra = [term for term in said if len(self.japanese.plainly(term)) > self._said(self._theirs, term)]
        wanted = filter(None, map(term_of, self._missing))
        lacking = (term for term in dict.fromkeys(wanted) if self._lacks(term))
        missing = [term for term in lacking if self.japanese.somehow(term) < self._theirs[term.english]]
        for one in extra:
            swap = [other for other in missing if other.kind == one.kind and "swap" not in (one.proof, other.proof)]
            if swap and not (self._said(self._theirs, one) and self.japanese.somehow(swap[0])):
                missing.remove(swap[0])
                yield Mistranslation(one.kind, one, swap[0])
            elif one.proof == "words" and not self._said(self._theirs, one):
                yield Mistranslation(one.kind, one, None)
        for other in missing:
            if other.proof in ("words", "absence") and not self.japanese.somehow(other):
                yield Mistranslation(other.kind, None, other)
