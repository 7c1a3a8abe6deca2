"""SudachiPy: the morphemes of a stretch of Japanese, and what its dictionary says of an inflected one."""

import threading
from functools import cache, lru_cache
from typing import NamedTuple

from sudachipy import Dictionary, SplitMode, Tokenizer  # type: ignore[import-untyped]
from sudachipy import Morpheme as SudachiMorpheme

_local = threading.local()


class Morpheme(NamedTuple):
    surface: str
    lemma: str
    """The dictionary form."""
    part_of_speech: str


class Analysis(NamedTuple):
    """One entry of the dictionary for a verb, an adjective or an auxiliary."""

    lemma: str
    conjugation: str
    """As 五段-カ行 or 形容詞."""
    form: str
    """As 連用形-イ音便."""


class Spelling(NamedTuple):
    """What a morpheme has in common with its other spellings."""

    surface: str
    normalised: str
    """生け贄 for 生贄 and いけにえ."""
    reading: str
    """In katakana."""
    part_of_speech: str


@cache
def _dictionary() -> Dictionary:
    return Dictionary(dict="small")


def _tokenizer() -> Tokenizer:
    """A tokenizer is not thread-safe, so each thread has its own."""
    if not hasattr(_local, "tokenizer"):
        _local.tokenizer = _dictionary().tokenizer(SplitMode.A, fields={"pos", "dictionary_form"})
    tokenizer: Tokenizer = _local.tokenizer
    return tokenizer


_shared = lru_cache(maxsize=20_000)(Morpheme)


def morphemes(text: str, *, after: str = "") -> list[Morpheme]:
    """`after` is a word that stands before the text and bears on how it is cut."""
    found = _tokenizer().tokenize(after + text)
    if after and found[0].surface() != after:
        return morphemes(text)
    return [_shared(m.surface(), m.dictionary_form(), m.part_of_speech()[0]) for m in found][bool(after) :]


@lru_cache(maxsize=20_000)
def analyses(surface: str) -> tuple[Analysis, ...]:
    """Every way to take a morpheme as an inflected word of modern Japanese.

    In a sentence Sudachi picks one, and in this jargon often the wrong one: 支払い as a noun, 行った as 行く.
    """
    entries = (Analysis(m.dictionary_form(), *m.part_of_speech()[4:]) for m in _dictionary().lookup(surface))
    return tuple(dict.fromkeys(e for e in entries if e.form != "*" and not e.conjugation.startswith("文語")))


def _spelling(found: SudachiMorpheme) -> Spelling:
    return Spelling(found.surface(), found.normalized_form(), found.reading_form(), found.part_of_speech()[0])


def spellings(text: str) -> list[Spelling]:
    """The morphemes of a text. Their readings cost time, so `morphemes` leaves them out."""
    if not hasattr(_local, "speller"):
        _local.speller = _dictionary().tokenizer(SplitMode.A)
    return list(map(_spelling, _local.speller.tokenize(text)))


@lru_cache(maxsize=20_000)
def homographs(surface: str) -> tuple[Spelling, ...]:
    """Every entry that is written so: 度 is read ド and タビ."""
    return tuple(dict.fromkeys(map(_spelling, _dictionary().lookup(surface))))
