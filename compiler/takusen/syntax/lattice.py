"""The words that a clause can be read as. Every reading is offered, and the grammar picks."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from typing import Any

from msgspec import Struct

from takusen import abilities as a
from takusen.syntax import conjugation, vocabulary
from takusen.syntax.drafts import Quoted
from takusen.syntax.frames import Predicate, verbs
from takusen.text.morphemes import cuts
from takusen.text.names import SELF

_STEM, _ENDING = "stem", "ending"
_NUMBER = r"(?:\d{1,7}|[XY])"
_PATTERNS = re.compile(
    r"(?=[{+\-\dXYdD《「」])"
    r"(?:(?P<ENERGY>(?:\{E\})+)|(?P<TAP>\{[TQ]\})|(?P<MANA>(?:\{(?:\d{1,7}|[WUBRGCSXYZ])(?:/[WUBRGP]){0,2}\})+)"
    rf"|(?P<BOOST>[+-]{_NUMBER}/[+-]{_NUMBER})|(?P<SIZE>{_NUMBER}/{_NUMBER})|(?P<DIE>[dD]\d{{1,3}})"
    rf"|(?P<SIGNED>[+-]{_NUMBER})|(?P<NUMBER>{_NUMBER})|(?P<NAME>《[^《》]+》)|(?P<QUOTE>[「」]))"
)


class Word(Struct, frozen=True, gc=False):
    length: int
    terminal: str
    value: Any


class Words(Struct, frozen=True, gc=False):
    """All that end at one place, longest first."""

    words: tuple[Word, ...]
    terminals: str
    """Theirs, with spaces between. It is one string because the parser looks its moves up by it."""


def _words(words: Iterable[Word]) -> Words:
    ordered = tuple(sorted(words, key=lambda word: -word.length))
    return Words(ordered, sys.intern(" ".join([word.terminal for word in ordered])))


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


def _spelled(surface: str, *, pause: bool) -> Iterator[Word]:
    """The words that are spelled so. With a comma after them, which they take in, those that a pause may follow."""
    entries, length = _entries(), len(surface) + pause
    for split in range(len(surface) + 1):
        for terminal, value in entries.get(surface[split:], ()):
            if terminal == _ENDING:
                for other, verb in entries.get(surface[:split], ()):
                    for form in value.get(verb.conjugation, ()) if other == _STEM else ():
                        predicate = Predicate(verb, form, pause)
                        yield from (Word(length, name, predicate) for name in predicate.terminals())
            elif split:
                continue
            elif terminal == _STEM:
                if value.conjugation == "する" and not pause:
                    yield Word(length, "VERBAL_NOUN", value)
            elif not pause:
                yield Word(length, terminal, value)
            elif terminal not in vocabulary.NOUN_TERMINALS:
                yield Word(length, terminal, value._replace(pause=True) if terminal == "CASE" else value)


def _ends_a_word(tail: str) -> bool:
    entries = _entries()
    return tail in entries or any(
        tail[:split] in entries and any(terminal == _ENDING for terminal, _ in entries.get(tail[split:], ()))
        for split in range(1, len(tail))
    )


class _Tail(dict[str, "_Tail | None"]):
    """A trie of the words from their last character back, which grows as it is used: verbs have too many forms to list.

    It leads from a character to the longer tail, or to `None` where no word ends so.
    """

    __slots__ = ("found", "text")

    def __init__(self, text: str, found: Words) -> None:
        self.text, self.found = text, found

    def __missing__(self, character: str) -> "_Tail | None":
        text, longer = character + self.text, None
        bare = text.removesuffix("、")
        if _ends_a_word(text) or _ends_a_word(bare):
            new = [*_spelled(text, pause=False), *(_spelled(bare, pause=True) if bare not in ("", text) else ())]
            longer = _Tail(text, _words((*new, *self.found.words)) if new else self.found)
        self[character] = longer
        return longer


_ROOT = _Tail("", _words(()))


@lru_cache(maxsize=5_000)
def _pattern_word(terminal: str, text: str) -> Words:
    return _words([Word(len(text), terminal, _VALUES[terminal](text))])


class Lattice(dict[int, Words]):
    """For each place in the text, the words that end there. Of these, only one that begins at a cut is really there."""

    __slots__ = ("_patterns", "cuts", "text")

    def __init__(self, text: str) -> None:
        self.text, self.cuts = text, cuts(text)
        self._patterns = dict(self._find_patterns())

    def _find_patterns(self) -> Iterator[tuple[int, Words]]:
        depth = quotes = opened = 0
        for match in _PATTERNS.finditer(self.text):
            if match[0] == "「":
                opened = opened if depth else match.start()
                depth += 1
            elif match[0] == "」":
                depth -= 1
                if not depth:
                    yield match.end(), _words([Word(match.end() - opened, "QUOTE", Quoted(quotes))])
                    quotes += 1
            elif not depth:
                yield match.end(), _pattern_word(str(match.lastgroup), match[0])

    def __missing__(self, end: int) -> Words:
        text, tail = self.text, _ROOT
        for character in text[end - 1 :: -1]:
            if (longer := tail[character]) is None:
                break
            tail = longer
        found = tail.found
        if pattern := self._patterns.get(end):
            found = _words(pattern.words + found.words) if found.words else pattern
        elif text[end - 1 : end + 2] == "である":
            # It is one copula, never "is, and" before "a certain".
            found = _words(word for word in found.words if word.terminal != "LINKING_COPULA")
        self[end] = found
        return found

    def starts(self, end: int) -> list[int]:
        """Where the words that end here begin."""
        return [start for word in self[end].words if self.cuts[start := end - word.length]]

    def unknown(self) -> int | None:
        """Where the last stretch that no word covers ends, if there is one."""
        reached = {len(self.text)}
        for place in range(len(self.text), 0, -1):
            if place in reached:
                reached.update(self.starts(place))
        return min(reached) or None
