"""SudachiPy's reading of normalised text: where words may begin and end, and what they are."""

import re
import threading
from functools import cache
from typing import NamedTuple

from sudachipy import Dictionary, SplitMode, Tokenizer  # type: ignore[import-untyped]

# Unmasked, a run of symbols becomes one noun and swallows its neighbours. Masks keep the length, and so the offsets.
_NOT_JAPANESE = re.compile(r"《[^《》]*》|[^ぁ-んァ-ヶー一-龥々、。「」]")
# Colours run together, as in 白黒, which Sudachi knows as one word.
_OPEN = re.compile(r"[^ァ-ヶー一-龥々]|[白青黒赤緑](?=[白青黒赤緑])")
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


def morphemes(text: str) -> list[Morpheme]:
    return [
        Morpheme(text[start:end], m.dictionary_form() if "*" not in m.surface() else text[start:end], pos, start, end)
        for m in _tokenizer().tokenize(_masked(text))
        for start, end, pos in [(m.begin(), m.end(), m.part_of_speech()[0])]
    ]


def cuts(text: str) -> bytes:
    """For each offset, whether a word of the lexicon may begin or end there.

    Sudachi decides inside runs of kanji and katakana, so that no known word is found within an unknown one. Beside
    hiragana and symbols every place is open: there the lexicon's own particles and endings are the better judge.
    """
    marks = bytearray(len(text) + 1)
    marks[0] = 1
    for morpheme in _tokenizer().tokenize(_masked(text)):
        marks[morpheme.end()] = 1
    for match in _OPEN.finditer(text):
        place = match.start()
        marks[place] = marks[place + 1] = 1
    return bytes(marks)


def conjugation_type(verb: str) -> str:
    """As 五段-カ行 or 下一段-ア行, for a verb or adjective in its dictionary form."""
    return str(_tokenizer().tokenize(verb)[-1].part_of_speech()[4])
