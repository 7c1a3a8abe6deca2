"""Words that a translation must keep, and the test of whether it has."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from msgspec import Struct

from takusen.lint.finding import Slip, Words
from takusen.lint.pair import Pair
from takusen.lint.passage import Hit

_MISSING = Words(
    'The English has "{english}", but the Japanese has nothing for it, such as {usual}.',
    "英語版には「{english}」がありますが、日本語版には{meaning}に当たる語がありません。",
)
_EXTRA = Words(
    "The Japanese has 「{japanese}」, but the English does not say {meaning}.",
    "日本語版には「{japanese}」がありますが、英語版には {usual} に当たる語がありません。",
)
_FEWER = Words(
    "The English says {meaning} in {theirs} places, the Japanese in {ours}.",
    "{meaning}を表す語が、英語版には{theirs}か所、日本語版には{ours}か所あります。",
)
# A pattern that opens with one of these is tried at every place, where one that opens with a word skips to that word.
_LOOKING_BACK = re.compile(r"\(\?<![^()]*\)|\\b")


class Spelling(Struct, frozen=True):
    """How one language says a term."""

    plainly: re.Pattern[str]
    """What can only be this term."""
    somehow: re.Pattern[str]
    """That, and every other wording that may carry its meaning. The term is absent only where this finds nothing."""
    possibly: Callable[[str], object]
    """A quick search that finds all that `plainly` does, and more."""


class Term(Struct, frozen=True):
    meaning: Words
    japanese: Spelling
    english: Spelling
    proof: Literal["words", "reading", "likeness"]
    """What it takes to show that one side lacks the term. `words`: they alone will do. `reading`: the ability must be
    understood, since an unknown word could carry the meaning. `likeness`: its English must also be Oracle's but for a
    few words, since idiom may leave the term out."""
    cr: str
    repeats: bool
    """Whether both languages say it each time it applies. Most terms can be said once for several things."""


def _spelling(patterns: str | tuple[str, str]) -> Spelling:
    plainly, other = (patterns, "") if isinstance(patterns, str) else patterns
    somehow = re.compile("|".join(filter(None, (plainly, other))))
    plainly = plainly or r"\A(?!)"
    return Spelling(re.compile(plainly), somehow, re.compile(_LOOKING_BACK.sub("", plainly)).search)


def term(
    meaning: tuple[str, str],
    japanese: str | tuple[str, str],
    english: str | tuple[str, str],
    proof: Literal["words", "reading", "likeness"] = "reading",
    cr: str = "",
    *,
    repeats: bool = False,
) -> Term:
    """Each language has one pattern, or one for the plain wording and one for the others."""
    label = Words(f'"{meaning[0]}"', f"「{meaning[1]}」")
    return Term(label, _spelling(japanese), _spelling(english), proof, cr, repeats)


def _surplus(term: Term, japanese: str, english: str, ours: Spelling) -> int:
    """How much oftener the first side says the term than the second; below zero, how much more seldom."""
    said, theirs = len(ours.plainly.findall(japanese)), len(term.english.plainly.findall(english))
    if said == theirs:
        return 0
    more, fewer = said - len(term.english.somehow.findall(english)), theirs - len(ours.somehow.findall(japanese))
    return more if more > 0 else -fewer if fewer > 0 else 0


class _Uneven(NamedTuple):
    term: Term
    surplus: int
    one_sided: bool


def _is_proved(uneven: _Uneven, pair: Pair) -> bool:
    term, surplus, one_sided = uneven
    if pair.whole and _surplus(term, pair.whole[0].words, pair.whole[1].words, term.japanese) * surplus <= 0:
        return False
    if pair.rendered is None:
        return one_sided and term.proof == "words"
    if _surplus(term, pair.rendered.words, pair.english.words, term.english) * surplus <= 0:
        return False
    return (one_sided and term.proof != "likeness") or pair.is_alike


def differences(pair: Pair, terms: Iterable[Term]) -> Iterator[Slip]:
    """Each term that one side says and the other does not. The words and the reading must both show it.

    A term that both say, but not equally often, counts where it `repeats` or where another has taken its place.
    """
    if not (pair.japanese and pair.english):
        return
    japanese, english = pair.japanese.words, pair.english.words
    uneven = []
    for term in [term for term in terms if term.japanese.possibly(japanese) or term.english.possibly(english)]:
        if surplus := _surplus(term, japanese, english, term.japanese):
            both = term.japanese.somehow.search(japanese) and term.english.somehow.search(english)
            uneven.append(_Uneven(term, surplus, not both))
    if not uneven:
        return
    if len(uneven) == 1 and not (uneven[0].one_sided or uneven[0].term.repeats):
        return
    proved = [one for one in uneven if _is_proved(one, pair)]
    for term, surplus, one_sided in proved:
        if one_sided or term.repeats or any(other.surplus == -surplus for other in proved):
            yield _slip(term, pair, pair.japanese.find(term.japanese.plainly), pair.english.find(term.english.plainly))


def _slip(term: Term, pair: Pair, ours: list[Hit], theirs: list[Hit]) -> Slip:
    span, english_span = pair.japanese.span, pair.english.span
    if ours and theirs:
        problem = _FEWER.filled(meaning=term.meaning, ours=str(len(ours)), theirs=str(len(theirs)))
    elif ours:
        span = ours[0].span
        problem = _EXTRA.filled(meaning=term.meaning, usual=term.meaning.en, japanese=pair.ours(span))
    else:
        english_span = theirs[0].span
        problem = _MISSING.filled(meaning=term.meaning, usual=term.meaning.ja, english=pair.theirs(english_span))
    return Slip(problem, span, english_span, topic=term.meaning.en, cr=term.cr)
