"""SudachiPy's reading of normalised text: where words may begin and end, and what they are."""

import re
import threading
from functools import cache, lru_cache
from typing import Any, NamedTuple

from sudachipy import Dictionary, SplitMode, Tokenizer  # type: ignore[import-untyped]

# Unmasked, a run of symbols becomes one noun and swallows its neighbours. Masks keep the length, and so the offsets.
_NOT_JAPANESE = re.compile(r"《[^《》]*》|[^ぁ-んァ-ヶー一-龥々、。「」]")
# The hiragana after a run show whether it ends in a verb.
_RUN = re.compile(r"[ァ-ヶー一-龥々]{2,}[ぁ-ん]{0,2}")
# Colours run together, as in 白黒, which Sudachi knows as one word.
_OPEN = re.compile(r"[ぁ-ん]|(?<=[白青黒赤緑])[白青黒赤緑]")
_LONGEST_RUN = 12
_local = threading.local()


class Morpheme(NamedTuple):
    surface: str
    lemma: str
    part_of_speech: str
    start: int
    end: int


@cache
def _dictionary() -> Dictionary:
    return Dictionary(dict="small")


def _tokenizer() -> Tokenizer:
    """A tokenizer is not thread-safe, so each thread has its own."""
    if not hasattr(_local, "tokenizer"):
        _local.tokenizer = _dictionary().tokenizer(SplitMode.A)
    tokenizer: Tokenizer = _local.tokenizer
    return tokenizer


def _masked(text: str) -> str:
    return _NOT_JAPANESE.sub(lambda match: "*" * len(match[0]), text)


def _morpheme(text: str, found: Any, offset: int = 0) -> Morpheme:
    start, end = found.begin() + offset, found.end() + offset
    lemma = text[start:end] if "*" in found.surface() else found.dictionary_form()
    return Morpheme(text[start:end], lemma, found.part_of_speech()[0], start, end)


def morphemes(text: str) -> list[Morpheme]:
    return [_morpheme(text, found) for found in _tokenizer().tokenize(_masked(text))]


def morpheme_before(text: str, end: int) -> Morpheme | None:
    """The one that has the character before `end`."""
    start, masked = max(end - _LONGEST_RUN, 0), _masked(text)
    for m in _tokenizer().tokenize(masked[start : end + _LONGEST_RUN // 2]):
        if m.begin() < end - start <= m.end():
            return _morpheme(text, m, start)
    return None


def cuts(text: str) -> bytearray:
    """For each offset, whether a word of the lexicon may begin there.

    Sudachi decides inside runs of kanji and katakana, so that no known word is found within an unknown one. Beside
    hiragana and symbols every place is open: there the lexicon's own particles and endings are the better judge.
    """
    marks = bytearray(b"\1") * len(text)
    for run in _RUN.finditer(text):
        marks[run.start() : run.end()] = _cuts_in(run[0])
    return marks


def begins_word(text: str, place: int) -> bool:
    """`cuts` for one offset."""
    if not place or not _RUN.match(text, place - 1):
        return True
    start = max(place - _LONGEST_RUN, 0)
    return bool(cuts(text[start : place + _LONGEST_RUN])[place - start])


@lru_cache(maxsize=50_000)
def _cuts_in(run: str) -> bytes:
    starts = {morpheme.begin() for morpheme in _tokenizer().tokenize(run)}
    starts.update(match.end() - 1 for match in _OPEN.finditer(run))
    return bytes([place in starts for place in range(len(run))])


def conjugation_type(verb: str) -> str:
    """As 五段-カ行 or 下一段-ア行, for a verb or adjective in its dictionary form."""
    return str(_tokenizer().tokenize(verb)[-1].part_of_speech()[4])
