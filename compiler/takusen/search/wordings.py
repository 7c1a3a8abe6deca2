"""The Japanese phrases that set some abilities apart from all others: for those with "when you do", そうしたとき."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from takusen.syntax.tokens import tokenize

_SAMPLE = 100
_LONGEST_PHRASE = 12
_CANDIDATES = 30
_COUNTED = 1_500
_MOST_WORDINGS = 4
_LEAST_LIKENESS = 0.2
_CLAUSE = re.compile("[^。：\n「」〔〕]+")
_NEVER_FIRST = ("助詞", "助動詞", "補助記号", "接尾辞")


def _phrases(text: str) -> Iterator[str]:
    for clause in _CLAUSE.finditer(text):
        tokens = tokenize(text, *clause.span())
        for first, token in enumerate(tokens):
            if token.part_of_speech not in _NEVER_FIRST or token.surface == "~":
                ends = (last for last in tokens[first : first + _LONGEST_PHRASE] if last.surface not in "、・")
                yield from (text[token.span.start : last.span.end] for last in ends)


def _candidates(texts: Sequence[str]) -> list[str]:
    """The phrases that recur in a sample, less those that are nearly always part of one longer phrase."""
    sample = texts[:: max(1, len(texts) // _SAMPLE)]
    counts = Counter(phrase for text in sample for phrase in dict.fromkeys(_phrases(text)))
    common = [phrase for phrase, count in counts.most_common(8 * _CANDIDATES) if count > 1 and len(phrase) > 1]
    whole = (
        phrase
        for phrase in common
        if not any(phrase in other and phrase != other and counts[other] > 0.9 * counts[phrase] for other in common)
    )
    return list(whole)[:_CANDIDATES]


def distinctive(texts: Sequence[str], everything: str) -> list[tuple[str, int]]:
    """Phrases that together cover `texts`, each with how many of them have it. `everything` is the whole file's text.

    Each is the phrase with the highest Dice coefficient among the texts that no earlier one covers.
    """
    found: dict[str, int] = {}
    left = list(texts)
    while len(left) > max(1, len(texts) // 100) and len(found) < _MOST_WORDINGS:
        likeness, sample = {}, left[:: max(1, len(left) // _COUNTED)]
        for phrase in _candidates(left):
            here = sum(phrase in text for text in sample) * len(left) / len(sample)
            likeness[phrase] = 2 * here / (len(left) + max(everything.count(phrase), here))
        best = max(likeness, key=likeness.__getitem__, default=None)
        if best is None or (found and likeness[best] < _LEAST_LIKENESS):
            break
        found[best] = sum(best in text for text in texts)
        left = [text for text in left if best not in text]
    return sorted(found.items(), key=lambda wording: -wording[1])
