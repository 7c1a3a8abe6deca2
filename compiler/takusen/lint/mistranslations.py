"""Which differences between a rendering and the English are the translation's fault.

A difference alone proves nothing, since takusen may have misread the Japanese or worded it otherwise. So the Japanese
words are asked too: a term that the rendering adds must stand in them, and one that it lacks must not.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, combinations, islice, pairwise
from typing import NamedTuple

from takusen.english import anaphora
from takusen.english.normal_form import NAME, UNKNOWN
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
    {"verb", "zone"},
    {"verb", "qualifier"},
)
# What one instruction does to the cards that the next finds.
_IN_ORDER = frozenset({"draw", "discard", "mill", "scry", "surveil", "sacrifice", "create", "destroy", "shuffle"})
_SLIGHT = frozenset({"a", "the", "every", "each", "and", "or", "of", "that", ";", "in_any_case", "in_that_case"})
_VAGUE = frozenset({"@this", "@other", "@player", "a", "every", "for_each"})
"""Terms that change whenever a sentence is built otherwise."""
_NOUNS = frozenset({"card", "creature", "permanent", "spell", "token"})
_ECHOES = frozenset({"you", "your", "'s"})
"""What else changes, with the pronouns, when one player is put for another."""
_MOST_DIFFERING = 6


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
        written = self._comparison.terms(difference)
        if UNKNOWN not in written[0] and NAME not in (*written[0], *written[1]):
            yield from islice(chain(self._swapped(difference), self._one_sided(difference)), 1)

    def _swapped(self, difference: Difference) -> Iterator[Mistranslation]:
        """A term for a term, in a clause that is much the same."""
        comparison = self._comparison
        (ours, theirs), beside = comparison.unmoved(*comparison.terms(difference)), comparison.beside(difference)
        differing = [word for word in (*ours, *theirs, *beside[0], *beside[1]) if word not in _SLIGHT]
        if len(differing) > _MOST_DIFFERING:
            return
        extra = [term for term in map(term_of, ours) if term and self._adds(term)]
        missing = [term for term in map(term_of, (*theirs, *beside[1])) if term and self._lacks(term)]
        swaps = [(one, other) for one in extra for other in missing if one != other and _are_related(one, other)]
        for one, other in sorted(swaps, key=lambda swap: (swap[0].kind != swap[1].kind, swap[0].proof == "swap")):
            shown = self._has_more(one), self._has_fewer(other)
            # Japanese has no article, and pronouns are where takusen itself goes wrong most.
            telling = shown[one.english == "a"] if "swap" in (one.proof, other.proof) else any(shown)
            alone = len(ours) == len(theirs) == 1 and all(
                word[0] == anaphora.MARK or word in _ECHOES for word in chain(*beside)
            )
            is_vague = not _VAGUE.isdisjoint((one.english, other.english))
            if (all(shown) and (alone or not is_vague)) or (alone and telling and other.kind != "reference"):
                yield Mistranslation(other.kind, one, other, difference)

    def _one_sided(self, difference: Difference) -> Iterator[Mistranslation]:
        """Words with nothing in their place, in a clause where nothing else differs."""
        comparison = self._comparison
        ours, theirs = comparison.terms(difference)
        unmoved = sum(map(len, comparison.unmoved(ours, theirs)))
        size = len(ours) + len(theirs)
        if not _is_nothing([*chain(*comparison.beside(difference))]) or 2 * unmoved < size:
            return
        if not self._is_understood and size > _MOST_DIFFERING:
            return
        if _is_nothing(theirs):
            for term in filter(None, map(term_of, ours)):
                is_extra = self._extra[term.english] and self._adds(term) and self._has_more(term)
                if is_extra and self._stands_alone(term, difference, ours):
                    yield Mistranslation(term.kind, term, None, difference)
        elif _is_nothing([word for word in ours if not any(other.endswith(f" {word}") for other in theirs)]):
            for term in filter(None, map(term_of, theirs)):
                if self._lacks(term) and self._has_fewer(term) and self._stands_alone(term, difference, theirs):
                    yield Mistranslation(term.kind, None, term, difference)

    def _stands_alone(self, term: Term, difference: Difference, words: list[str]) -> bool:
        """Whether it is a fault that one text has the term here and the other nothing."""
        if term.proof == "swap" or (term.proof == "single" and len(words) > 1):
            return False
        comparison = self._comparison
        if term.english == "if you do":
            # "You may A, then B" offers the two together, as "You may A. If you do, B" does.
            return ";" in chain(*comparison.terms(difference)) or not self._theirs["may"]
        before, after = comparison.neighbours(difference)
        if term.english == "creature" and (other := term_of(before)) and other.kind == "subtype":
            # Only creatures are Soldiers, but for a few kindred cards.
            return False
        if not (self._ours[term.english] and self._theirs[term.english]):
            return True
        # Both texts have the term. One may say once what the other repeats, or repeat a noun in place of a pronoun.
        if term.kind == "type":
            return "or" in words or (len(words) == 1 and after in ("card", "spell"))
        is_repeated = (
            term.kind in ("duration", "zone", "value")
            or (term.kind == "counter" and term.english in self._extra)
            or comparison.is_coordinated(difference, term.english)
        )
        return not is_repeated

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

    def _modifies_noun(self, term: Term) -> bool:
        """Whether the English has it as in "Zombie creatures", where it cannot be a name or a word of another sense."""
        words = self._comparison.theirs.terms
        following = (after for word, after in pairwise(words) if word == term.english)
        return term.kind in ("type", "subtype") and not _NOUNS.isdisjoint(following)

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
            if (other.proof in ("words", "absence") or self._modifies_noun(other)) and not self.japanese.somehow(other):
                yield Mistranslation(other.kind, None, other)
