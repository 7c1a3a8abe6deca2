"""Which differences between a rendering and the English are the translation's fault.

The more of an ability agrees, the less the Japanese words have to show. Where the rest is the same, it is enough that
they do not contradict the difference; in an ability that is not understood, they must show it by themselves.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, combinations, islice, pairwise
from typing import NamedTuple

from takusen.english import anaphora
from takusen.english.normal_form import EVERY, NAME, UNKNOWN
from takusen.lint.differences import JOINING, Difference
from takusen.lint.finding import Kind
from takusen.lint.glossary import Term, listed_terms, term_of, terms
from takusen.lint.witnesses import Witnesses

# Kinds whose words can stand in one another's place.
_RELATED = (
    {"type", "subtype", "color", "qualifier"},
    {"number", "amount", "bound"},
    {"duration", "timing", "limit"},
    {"verb", "keyword"},
    {"verb", "zone"},
    {"verb", "qualifier"},
)
# What one instruction does to the cards that the next finds.
_IN_ORDER = frozenset({"draw", "discard", "mill", "scry", "surveil", "sacrifice", "create", "destroy", "shuffle"})
_SLIGHT = frozenset({"a", "the", "every", "each", "and", "or", "of", "that", "you", ";", "in_any_case", "in_that_case"})
_ECHOES = frozenset({"your", "'s"})
"""What else changes, with the pronouns, when one player is put for another."""
_VAGUE = frozenset({"@this", "@other", "@player", "a", "every", "you", "and", "or", "for_each", "1"})
"""Terms that one language leaves unsaid, or that change whenever a sentence is built otherwise."""
_NOUNS = frozenset({"card", "creature", "permanent", "spell", "token"})
_MOST_DIFFERING, _MOST_ELSEWHERE = 6, 3


class Mistranslation(NamedTuple):
    kind: Kind
    extra: Term | None
    """What the Japanese says and the English does not."""
    missing: Term | None
    difference: Difference | None = None
    """Where it is in the two normal forms; `None` where only the words show it."""


def mistranslations(w: Witnesses) -> list[Mistranslation]:
    comparison = w.comparison
    found = [one for difference in comparison.differences for one in _in(w, difference)]
    found = found or [*_transposed(w)] or [*_reordered(w)] or [*_misdirected(w)]
    told = (word for one in found if one.difference for side in comparison.terms(one.difference) for word in side)
    known = {*map(term_of, told), *(term for one in found for term in (one.extra, one.missing))} - {None}
    found += islice((one for one in _in_words(w) if known.isdisjoint((one.extra, one.missing))), 1)
    return list({one[:3]: one for one in reversed(found)}.values())[::-1]


def is_borne_out(w: Witnesses, fault: Mistranslation) -> bool:
    """Whether a fault that was found against other English, or in a part of this, shows here too."""
    if fault.kind == "order":
        return any(_reordered(w))
    if fault[:3] in (one[:3] for one in mistranslations(w)):
        return True
    extra = fault.extra and w.adds(fault.extra) and w.has_more(fault.extra)
    return bool(extra or (fault.missing and w.lacks(fault.missing) and w.has_fewer(fault.missing)))


def _are_related(one: Term, other: Term) -> bool:
    return (
        one.kind == other.kind
        or other.english in one.rivals
        or any({one.kind, other.kind} <= kinds for kinds in _RELATED)
    )


def _content(words: Iterable[str]) -> list[str]:
    return [word for word in words if word not in _SLIGHT and word not in _ECHOES and word[0] != anaphora.MARK]


def _is_nothing(words: Iterable[str]) -> bool:
    """Whether some words stand for nothing that the other text could be spelling out, as a pronoun might."""
    return all(word in _SLIGHT for word in words)


def _in(w: Witnesses, difference: Difference) -> Iterator[Mistranslation]:
    ours, theirs = w.comparison.terms(difference)
    if w.comparison.ours.terms and UNKNOWN not in ours and NAME not in (*ours, *theirs):
        yield from islice(chain(_targeted(w, difference), _swapped(w, difference), _one_sided(w, difference)), 1)


def _targeted(w: Witnesses, difference: Difference) -> Iterator[Mistranslation]:
    """A target where the English has none at all, which matters more than whatever else has changed with it."""
    target = terms()["target"]
    if "target" in w.comparison.terms(difference)[0] and w.has_surplus(target) and not w.english_may_say(target):
        yield Mistranslation("target", target, None, difference)


def _elsewhere(w: Witnesses, difference: Difference) -> int:
    """How many words that carry meaning differ in the rest of the ability. The more, the freer the translation."""
    comparison = w.comparison
    here = Counter(chain(*comparison.unmoved(*comparison.terms(difference))))
    return len(_content((comparison.extra + comparison.missing - here).elements()))


def _is_alone(w: Witnesses, difference: Difference) -> bool:
    """Whether the rest of the ability is understood and the same, word for word, but for its pronouns."""
    others = (w.comparison.terms(other) for other in w.comparison.differences if other != difference)
    return w.is_understood and not _content(word for sides in others for word in chain(*sides))


def _swapped(w: Witnesses, difference: Difference) -> Iterator[Mistranslation]:
    """A term for a term, in a clause that is much the same."""
    comparison = w.comparison
    (ours, theirs), beside = comparison.unmoved(*comparison.terms(difference)), comparison.beside(difference)
    if sum(word not in _SLIGHT for word in chain(ours, theirs, *beside)) > _MOST_DIFFERING:
        return
    elsewhere = _elsewhere(w, difference)
    is_short = max(len(_content(ours)), len(_content(theirs))) <= (1 if elsewhere else 2)
    is_plain = is_short and not _content(chain(*beside)) and elsewhere <= _MOST_ELSEWHERE
    extra = [term for term in map(term_of, ours) if term and w.adds(term)]
    missing = [term for term in map(term_of, (*theirs, *beside[1])) if term and w.lacks(term)]
    if ours == ["you"] and theirs == ["@they"]:
        missing.append(terms()["@player"])
    swaps = [(one, other) for one in extra for other in missing if one != other]
    for one, other in sorted(swaps, key=lambda swap: (swap[0].kind != swap[1].kind, swap[0].proof == "swap")):
        if not _VAGUE.isdisjoint((one.english, other.english)):
            shows = is_plain and _is_put_for(w, one, other, difference)
        elif is_plain:
            are_distinct = "swap" not in (one.proof, other.proof)
            is_only = are_distinct and w.is_understood and not elsewhere
            shows = (is_only or _are_related(one, other)) and (w.has_more(one) or (are_distinct and w.has_fewer(other)))
        else:
            shows = _are_related(one, other) and w.has_more(one) and w.has_fewer(other)
        if shows:
            yield Mistranslation(one.kind if one.kind == "qualifier" else other.kind, one, other, difference)


def _is_put_for(w: Witnesses, one: Term, other: Term, difference: Difference) -> bool:
    """For a small word, the glossary must name the other as its rival, and nothing may have changed with it."""
    ours, theirs = w.comparison.unmoved(*w.comparison.terms(difference))
    besides = {*_content((*ours, *theirs))} - _NOUNS - {one.english, other.english}
    is_word_for_word = len(ours) == len(theirs) == 1 or (one.kind in ("player", "reference") and not besides)
    if not (is_word_for_word and {other.english, other.kind} & {*one.rivals} and w.japanese.plainly(one)):
        return False
    more, fewer = w.has_more(one), w.has_fewer(other)
    # Pronouns are where takusen itself goes wrong most, so there the Japanese must have one too many.
    return (more and fewer) or ((more or (fewer and one.kind != "reference")) and _is_alone(w, difference))


def _one_sided(w: Witnesses, difference: Difference) -> Iterator[Mistranslation]:
    """Words with nothing in their place, in a clause where nothing else differs."""
    comparison = w.comparison
    ours, theirs = comparison.terms(difference)
    written = _content(chain(ours, theirs))
    has_moved = 3 * len(_content(chain(*comparison.unmoved(ours, theirs)))) < 2 * len(written)
    if has_moved or not _is_nothing(chain(*comparison.beside(difference))):
        return
    if _elsewhere(w, difference) > _MOST_ELSEWHERE if w.is_understood else len(written) > _MOST_DIFFERING:
        return
    if _is_nothing(theirs):
        for term in filter(None, map(term_of, ours)):
            # Japanese repeats a pronoun where English leaves it out.
            is_extra = term.proof != "lack" and term.english not in _VAGUE and w.extra[term.english]
            is_extra = is_extra and w.adds(term) and w.has_more(term)
            if is_extra and _stands_alone(w, term, difference, ours):
                yield Mistranslation(term.kind, term, None, difference)
    elif _is_nothing(word for word in ours if not any(other.endswith(f" {word}") for other in theirs)):
        for term in filter(None, map(term_of, theirs)):
            if w.lacks(term) and w.has_fewer(term) and _stands_alone(w, term, difference, theirs):
                yield Mistranslation(term.kind, None, term, difference)


def _stands_alone(w: Witnesses, term: Term, difference: Difference, words: list[str]) -> bool:
    """Whether it is a fault that one text has the term here and the other nothing."""
    comparison = w.comparison
    if term.proof == "swap" or (term.proof == "single" and len({*words} - {EVERY}) > 1):
        return False
    if term.english == "if you do":
        # "You may A, then B" offers the two together, as "You may A. If you do, B" does.
        return ";" in chain(*comparison.terms(difference)) or not w.theirs["may"]
    before, after = comparison.neighbours(difference)
    if term.english in ("creature", "token") and (other := term_of(before)) and other.kind == "subtype":
        # Only creatures are Soldiers, but for a few kindred cards, and nearly all Treasures are tokens.
        return after == "spell"
    if not (w.ours[term.english] and w.theirs[term.english]):
        return True
    # Both texts have the term. One may say once what the other repeats, or repeat a noun in place of a pronoun.
    if term.kind == "type":
        return "or" in words or (len(words) == 1 and after in ("card", "spell", "creature"))
    is_repeated = (
        term.kind in ("duration", "zone", "value")
        or (term.kind == "counter" and term.english in w.extra)
        or comparison.is_coordinated(difference, term.english)
    )
    return not is_repeated


def _transposed(w: Witnesses) -> Iterator[Mistranslation]:
    """Two terms in each other's places, in an ability that is otherwise the same."""
    comparison = w.comparison
    if len(comparison.differences) != 2 or not w.is_understood:
        return
    first, second = comparison.differences
    (ours, theirs), mirrored = comparison.terms(first), comparison.terms(second)
    between = comparison.ours.terms[first.ours.stop : second.ours.start]
    is_symmetric = not JOINING.isdisjoint(between) or "equal to" in between
    if len(ours) == len(theirs) == 1 and mirrored == (theirs, ours) and not is_symmetric:
        one, other = term_of(ours[0]), term_of(theirs[0])
        if one and other and _are_related(one, other) and w.japanese.plainly(one):
            yield Mistranslation(other.kind, one, other, first)


def _reordered(w: Witnesses) -> Iterator[Mistranslation]:
    """Two instructions that the rendering and the Japanese words both have the other way round."""
    texts = w.comparison.ours, w.comparison.theirs
    ours, theirs = ([term for term in text.terms if term in _IN_ORDER] for text in texts)
    for first, second in combinations(ours, 2) if w.is_understood else ():
        one, other = term_of(first), term_of(second)
        once = ours.count(first) == ours.count(second) == theirs.count(first) == theirs.count(second) == 1
        if one and other and once and theirs.index(first) > theirs.index(second):
            early, late = w.japanese.plainly(one), w.japanese.plainly(other)
            if len(early) == len(late) == 1 and early[0].start < late[0].start:
                yield Mistranslation("order", one, other)
                return


def _misdirected(w: Witnesses) -> Iterator[Mistranslation]:
    """A target that is declared and never referred to, while the effect goes to something else."""
    pronoun, this, you = terms()["@other"], terms()["@this"], terms()["you"]
    may_be_unused = w.declares_targets and not (w.is_understood or w.theirs["choose"] or w.japanese.somehow(pronoun))
    if w.theirs["target"] and (w.has_unused_target or may_be_unused):
        if w.has_more(this):
            yield Mistranslation("reference", this, pronoun)
        elif w.japanese.plainly(you) and any(w.theirs[noun] for noun in ("player", "opponent")):
            yield Mistranslation("player", you, terms()["@player"])


def _modifies_noun(w: Witnesses, term: Term) -> bool:
    """Whether the English has it as in "Zombie creatures", where it cannot be a name or a word of another sense."""
    following = (after for word, after in pairwise(w.comparison.theirs.terms) if word == term.english)
    return term.kind in ("type", "subtype") and not _NOUNS.isdisjoint(following)


def _in_words(w: Witnesses) -> Iterator[Mistranslation]:
    """What the words show by themselves, as they must where the Japanese is not understood."""
    said = filter(None, map(term_of, w.extra)) if w.is_understood else (*listed_terms(), *w.japanese.lexical_terms())
    lacking = (term for term in dict.fromkeys(map(term_of, w.missing)) if term and w.lacks(term))
    missing = [term for term in lacking if w.japanese.somehow(term) < w.theirs[term.english]]
    # A noun that the lexicon lacks may be a new translation of one that it has.
    missing = [term for term in missing if term.plainly or not w.has_unknown_noun]
    kinds = {term.kind for term in missing}
    for one in (term for term in said if (term.proof == "words" or term.kind in kinds) and w.has_surplus(term)):
        swaps = (other for other in missing if other.kind == one.kind and not w.japanese.somehow(other))
        rivals = () if one.english in _VAGUE or one.kind in ("player", "type") else one.rivals
        sure = (other for other in swaps if other.english in rivals or "swap" not in (one.proof, other.proof))
        if other := next(sure, None):
            missing.remove(other)
            yield Mistranslation(one.kind, one, other)
        elif one.proof == "words" and not w.english_may_say(one):
            yield Mistranslation(one.kind, one, None)
    for other in missing:
        if (other.proof in ("words", "absence") or _modifies_noun(w, other)) and not w.japanese.somehow(other):
            yield Mistranslation(other.kind, None, other)
