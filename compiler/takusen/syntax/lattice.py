"""The words that a clause can be read as. Every reading is offered, and the grammar picks."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

from takusen import abilities as a
from takusen.syntax import conjugation, vocabulary
from takusen.syntax.drafts import Quoted
from takusen.syntax.frames import Predicate, verbs
from takusen.text.names import SELF

_STEM, _ENDING = "stem", "ending"
_NUMBER = r"(?:\d{1,7}|[XY])"
_PATTERNS = re.compile(
    r"(?P<ENERGY>(?:\{E\})+)|(?P<TAP>\{[TQ]\})|(?P<MANA>(?:\{(?:\d{1,7}|[WUBRGCSXYZ])(?:/[WUBRGP]){0,2}\})+)"
    rf"|(?P<BOOST>[+-]{_NUMBER}/[+-]{_NUMBER})|(?P<SIZE>{_NUMBER}/{_NUMBER})|(?P<DIE>[dD]\d{{1,3}})"
    rf"|(?P<SIGNED>[+-]{_NUMBER})|(?P<NUMBER>{_NUMBER})|(?P<NAME>《[^《》]+》)|(?P<QUOTE>[「」])"
)


class Word(NamedTuple):
    start: int
    terminal: str
    value: Any


def _number(text: str) -> a.Amount:
    digits = text.lstrip("+-")
    if digits.isdigit():
        return int(text)
    return a.Product(-1, a.Variable(digits)) if text[0] == "-" else a.Variable(digits)


_VALUES: dict[str, Callable[[str], object]] = {
    "ENERGY": lambda text: a.Counters("energy", text.count("E")),
    "TAP": lambda text: a.TapSymbol() if text == "{T}" else a.UntapSymbol(),
    "MANA": lambda text: a.Mana(tuple(text[1:-1].split("}{"))),
    "BOOST": str,
    "SIZE": lambda text: a.Size(*map(_number, text.split("/"))),
    "DIE": lambda text: int(text[1:]),
    "SIGNED": _number,
    "NUMBER": _number,
    "NAME": lambda text: a.Named(text[1:-1].removeprefix(SELF), own=text[1] == SELF),
}


def boost(text: str) -> a.Boost:
    power, toughness = text.split("/")
    return a.Boost(_number(power), _number(toughness))


@cache
def _entries() -> dict[str, list[tuple[str, Any]]]:
    """Each word, stem and ending by its spelling. Every tail of a spelling is a key too, so that a search can stop."""
    entries: dict[str, list[tuple[str, Any]]] = {}
    for surface, terminal, value in vocabulary.words():
        entries.setdefault(surface, []).append((terminal, value))
    by_ending: dict[str, dict[str, list[conjugation.Form]]] = {}
    for verb in verbs():
        entries.setdefault(verb.stem, []).append((_STEM, verb))
    for kind in dict.fromkeys(verb.conjugation for verb in verbs()):
        for ending, form in conjugation.endings(kind):
            by_ending.setdefault(ending, {}).setdefault(kind, []).append(form)
    for ending, forms in by_ending.items():
        entries.setdefault(ending, []).append((_ENDING, forms))
    for surface in list(entries):
        for start in range(1, len(surface)):
            entries.setdefault(surface[start:], [])
    return entries


class Lattice:
    def __init__(self, text: str, cuts: bytes) -> None:
        self.text, self.cuts = text, cuts
        self._entries = _entries()
        self._spelled: dict[int, list[tuple[int, str, Any]]] = {}
        self._words: dict[int, tuple[tuple[str, ...], list[Word]]] = {}
        self._patterns = dict(self._find_patterns())

    def _find_patterns(self) -> Iterator[tuple[int, Word]]:
        depth = quotes = opened = 0
        for match in _PATTERNS.finditer(self.text):
            terminal = str(match.lastgroup)
            if match[0] == "「":
                opened = opened if depth else match.start()
                depth += 1
            elif match[0] == "」":
                depth -= 1
                if not depth:
                    yield match.end(), Word(opened, "QUOTE", Quoted(quotes))
                    quotes += 1
            elif not depth:
                yield match.end(), Word(match.start(), terminal, _VALUES[terminal](match[0]))

    def _spelled_to(self, end: int) -> list[tuple[int, str, Any]]:
        """The entries that end here, longest first; the empty stems and endings come last."""
        found = self._spelled.get(end)
        if found is None:
            text, entries = self.text, self._entries
            found = [(end, terminal, value) for terminal, value in entries[""]]
            for start in range(end - 1, -1, -1):
                here = entries.get(text[start:end])
                if here is None:
                    break
                if here:
                    found[:0] = [(start, terminal, value) for terminal, value in here]
            self._spelled[end] = found
        return found

    def _bare(self, end: int, *, pause: bool) -> list[Word]:
        """The words that end here. Before a comma, which they then take in, only those that a pause may follow."""
        words = []
        if not pause and end in self._patterns:
            words.append(self._patterns[end])
        cuts = self.cuts
        for start, terminal, value in self._spelled_to(end):
            if terminal == _ENDING:
                for begin, other, verb in self._spelled_to(start):
                    if other == _STEM and cuts[begin] and begin < end:
                        for form in value.get(verb.conjugation, ()):
                            predicate = Predicate(verb, form, pause)
                            words += [Word(begin, name, predicate) for name in predicate.terminals()]
            elif not cuts[start]:
                continue
            elif terminal == _STEM:
                if value.conjugation == "する" and start < end and not pause:
                    words.append(Word(start, "VERBAL_NOUN", value))
            elif not pause:
                words.append(Word(start, terminal, value))
            elif terminal not in vocabulary.NOUN_TERMINALS:
                words.append(Word(start, terminal, value._replace(pause=True) if terminal == "CASE" else value))
        return words

    def ending_at(self, end: int) -> tuple[tuple[str, ...], list[Word]]:
        """The words that end here, longest first, and their terminals."""
        found = self._words.get(end)
        if found is None:
            words = self._bare(end, pause=False)
            if self.text.startswith("である", end - 1):
                # It is one copula, never "is, and" before "a certain".
                words = [word for word in words if word.terminal != "LINKING_COPULA"]
            if self.text[end - 1] == "、" and end > 1:
                words += self._bare(end - 1, pause=True)
            words.sort(key=_start)
            found = self._words[end] = (tuple([word.terminal for word in words]), words)
        return found

    def unknown(self) -> int | None:
        """Where the last stretch that no word covers ends, if there is one."""
        reached = {len(self.text)}
        for place in range(len(self.text), 0, -1):
            if place in reached:
                reached.update(word.start for word in self.ending_at(place)[1])
        return min(reached) or None


def _start(word: Word) -> int:
    return word.start
