"""Symbols and numbers, which are the same in both languages and so can be matched one for one."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from takusen.lint.pair import Pair
from takusen.lint.passage import Hit, Side

MISSPELT_SYMBOL = re.compile(r"\{(?:\d+[WUBRGCX]+|[WUBRGCXE]{2,})\}|\bo[TQ](?=[,、：])|(?<=\})o(?=\{)|\(\w/\w\)")
"""What databases make of {2}{B}, {T} and {W/P}: {2B}, oT and (w/p)."""


class Value(NamedTuple):
    key: str
    hit: Hit
    counted: bool = False
    """Whether each occurrence needs its own counterpart. Elsewhere a language may say once what the other repeats."""
    required: bool = True
    """Whether it is a fault to have none. Japanese counts １体 where English has "a"."""
    cut: int | None = None
    """Of a bound, the highest number on its lower side: "more than one" and ２体以上 both have 1."""


Values = Callable[[Side], Iterable[Value]]


def _left_over(values: list[Value], others: list[Value]) -> list[Value]:
    """The values that no other answers to. Of equal ones, those that are counted are answered first."""
    supply = Counter(other.key for other in others)
    cuts = {other.cut for other in others} - {None}
    left = []
    for value in sorted(values, key=lambda value: (not value.required, not value.counted)):
        supply[value.key] -= 1
        if supply[value.key] < 0 and value.required and value.cut not in cuts:
            left.append(value)
    return sorted(left, key=lambda value: value.hit.start)


def _unmatched(ours: list[Value], theirs: list[Value]) -> tuple[list[Value], list[Value]]:
    extra, missing = _left_over(ours, theirs), _left_over(theirs, ours)
    if extra and missing:
        return extra, missing
    shared = {value.key for value in ours} & {value.key for value in theirs}
    extra, missing = ([v for v in left if v.counted or v.key not in shared] for left in (extra, missing))
    return extra, missing


def unmatched(pair: Pair, japanese: Values, english: Values) -> tuple[list[Hit], list[Hit]]:
    """The values that only the Japanese has, and those that only the English has."""
    extra, missing = _unmatched(list(japanese(pair.japanese)), list(english(pair.english)))
    if pair.reading.is_reminder and not (extra and missing):
        return [], []
    if (extra or missing) and pair.whole:
        extra, missing = _also_in(
            extra, missing, _unmatched(list(japanese(pair.whole.japanese)), list(english(pair.whole.english)))
        )
    if (extra or missing) and pair.is_understood:
        extra, missing = _also_in(
            extra, missing, _unmatched(list(english(pair.paraphrase)), list(english(pair.english)))
        )
    return [value.hit for value in extra], [value.hit for value in missing]


def _also_in(
    extra: list[Value], missing: list[Value], other: tuple[list[Value], list[Value]]
) -> tuple[list[Value], list[Value]]:
    more, fewer = ({value.key for value in values} for values in other)
    return [value for value in extra if value.key in more], [value for value in missing if value.key in fewer]
