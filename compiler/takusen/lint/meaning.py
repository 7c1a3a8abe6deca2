"""Mistranslations as slips, with the words on both sides."""

from collections.abc import Iterator

from takusen.abilities import Span
from takusen.english.anaphora import MARK
from takusen.lint.corrections import correction
from takusen.lint.differences import Text
from takusen.lint.finding import Slip, Words
from takusen.lint.glossary import term_of
from takusen.lint.kinds import KINDS
from takusen.lint.locating import located
from takusen.lint.mistranslations import Mistranslation
from takusen.lint.pair import Pair

_CHANGED = Words(
    'The {kind} differs: the Japanese has 「{japanese}」 where the English has "{english}".',
    "{kind}が異なります。英語版の「{english}」が、日本語版では「{japanese}」になっています。",
)
_MISSING = Words(
    'The {kind} differs: the English has "{english}", but the Japanese has nothing for it, such as 「{usual}」.',
    "{kind}が異なります。英語版には「{english}」がありますが、日本語版には「{usual}」に当たる語がありません。",
)
_EXTRA = Words(
    "The {kind} differs: the Japanese has 「{japanese}」, but the English has nothing for it.",
    "{kind}が異なります。日本語版には「{japanese}」がありますが、英語版にはそれに当たる語がありません。",
)
_ORDER = Words(
    'The {kind} differs: the Japanese has 「{japanese}」 first, and the English "{english}".',
    "{kind}が異なります。日本語版では「{japanese}」が先ですが、英語版では「{english}」が先です。",
)


def mistranslated(pair: Pair, rule: str) -> Iterator[Slip]:
    """The differences in meaning that are this rule's to report."""
    return (_slip(pair, fault) for fault in pair.mistranslations if _rule_of(pair, fault) == rule)


def _rule_of(pair: Pair, fault: Mistranslation) -> str:
    term = fault.missing or fault.extra
    if term and term.english == "up_to":
        return "target-mismatch" if "target" in pair.comparison.theirs.terms else "number-mismatch"
    return (term and term.rule) or KINDS[fault.kind].rule


def _slip(pair: Pair, fault: Mistranslation) -> Slip:
    kind, extra, missing, _ = fault
    fix = None if kind == "order" else correction(pair, fault)
    span = fix.span if fix and extra else _in_japanese(pair, fault)
    english_span = _in_english(pair, fault)
    shown = extra is not None and bool(pair.witnesses.japanese.plainly(extra))
    problem = _ORDER if kind == "order" else _EXTRA if missing is None else _CHANGED if shown else _MISSING
    words = problem.filled(
        kind=KINDS[kind].name,
        japanese=pair.ours(span) if shown else extra.usual if extra else "",
        english=pair.theirs(english_span),
        usual=missing.usual.rstrip("、") if missing else "",
    )
    return Slip(words, span, english_span, fix, kind, KINDS[kind].cr, KINDS[kind].consequence, fault)


def _in_japanese(pair: Pair, fault: Mistranslation) -> Span:
    """The word, if there is one; else the phrase that lacks it."""
    hits = [hit.span for hit in pair.witnesses.japanese.plainly(fault.extra)] if fault.extra else []
    phrases = _phrases_at(pair, fault.difference.ours) if fault.difference and len(hits) != 1 else iter(())
    if not hits:
        return next(phrases, pair.japanese.span)
    inside = (hit for phrase in phrases for hit in hits if phrase.start <= hit.start < phrase.end)
    return next(inside, hits[0])


def _phrases_at(pair: Pair, places: range) -> Iterator[Span]:
    """The Japanese of the smallest nodes whose English has these terms, with as much around them as possible."""
    terms = pair.comparison.ours.keys()
    nodes = () if pair.reading.is_draft else pair.reading.sources
    own = [(span, f" {' '.join(Text.of(words).keys())} ") for span, words in nodes if pair.holds(span)]
    for before, after in ((1, 1), (2, 0), (0, 2), (1, 0), (0, 1)):
        wanted = terms[max(places.start - before, 0) : places.stop + after]
        if len(wanted) == before + len(places) + after > 1:
            found = (span for span, words in own if f" {' '.join(wanted)} " in words)
            yield from sorted(found, key=lambda span: span.end - span.start)[:1]


def _in_english(pair: Pair, fault: Mistranslation) -> Span:
    """The term that the Japanese lacks, if it can be found; else what stands at the place of the difference."""
    terms = pair.comparison.theirs.terms
    places = fault.difference.theirs if fault.difference else range(len(terms))
    own = [place for place in places if fault.missing and term_of(terms[place]) == fault.missing]
    if fault.missing and fault.missing.english[0] == MARK and not fault.difference:
        # The Japanese lacks the pronoun for what the English calls a target.
        own = [place for place in places if terms[place] == "target"]
    if own:
        places = range(own[0], own[0] + 1)
    hit = located(pair.english, terms, places) if own or fault.difference else None
    return hit.span if hit else pair.english.span
