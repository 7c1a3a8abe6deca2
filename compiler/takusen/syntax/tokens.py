"""Normalised text to tokens: the game's symbols, and between them SudachiPy's morphemes."""

import re
from functools import cache, lru_cache
from itertools import pairwise

from takusen import lexicon
from takusen.span import Span
from takusen.syntax.node import Token
from takusen.text.morphemes import Morpheme, morphemes

_NUMBER = r"(?:\d{1,7}|[XY])"
SYMBOL = re.compile(
    r"(?P<ENERGY>(?:\{E\})+)|(?P<TAP>\{[TQ]\})|(?P<MANA>(?:\{(?:\d{1,7}|[WUBRGCSXYZ])(?:/[WUBRGP]){0,2}\})+)"
    rf"|(?P<BOOST>[+-]{_NUMBER}/[+-]{_NUMBER})|(?P<SIZE>{_NUMBER}/{_NUMBER})|(?P<DIE>[dD]\d{{1,3}})"
    rf"|(?P<SIGNED>[+-]{_NUMBER})|(?P<NUMBER>{_NUMBER})|(?P<NAME>《[^《》]+》)"
)
"""Each group is named for its terminal."""
_PIECE = re.compile(rf"(?P<JAPANESE>[ぁ-ゑんァ-ヶー一-龥々]{{1,5000}}[を、]?|[を、])|{SYMBOL.pattern}|(?P<OTHER>\S)")
"""A piece of Japanese ends at を or a comma, which no word goes across. Short pieces recur, and are cut only once."""
_PARTS_OF_SPEECH = {"NUMBER": "名詞", "NAME": "名詞", "OTHER": "補助記号"}
# Sudachi would run symbols together with their neighbours. It gets a plain word in place of the one before.
_STAND_IN = "Z"
_STAND_INS: dict[str | None, str] = {"NUMBER": "12"}
_LONGEST_WORD = 12


@cache
def _miscuts() -> re.Pattern[str]:
    return re.compile("|".join(lexicon.table("miscuts")["ends"]))


@lru_cache(maxsize=30_000)
def _morphemes(japanese: str, after: str) -> tuple[Morpheme, ...]:
    found = []
    ends = [miscut.end() for miscut in _miscuts().finditer(japanese)]
    for start, end in pairwise([0, *ends, len(japanese)]):
        found += morphemes(japanese[start:end], after=_STAND_IN if start else after)
    return tuple(found)


def tokenize(text: str, start: int, end: int) -> list[Token]:
    """The tokens of `text[start:end]`. Only white space lies between them."""
    tokens = []
    after = ""
    for piece in _PIECE.finditer(text, start, end):
        kind, (start, end) = piece.lastgroup, piece.span()
        if kind == "JAPANESE":
            for surface, lemma, part_of_speech in _morphemes(piece[0], after):
                tokens.append(Token(Span(start, start := start + len(surface)), surface, lemma, part_of_speech))
        else:
            tokens.append(Token(Span(start, end), piece[0], piece[0], _PARTS_OF_SPEECH.get(str(kind), "記号")))
        after = text[end - 1] if kind == "JAPANESE" else _STAND_INS.get(kind, _STAND_IN)
    return tokens


_COMPOUND = re.compile(r"[ァ-ヶー一-龥々]{2}")


def begins_word(text: str, place: int) -> bool:
    """False inside a word of kanji or katakana, as between 上 and 場 in 上場合."""
    if not place or not _COMPOUND.match(text, place - 1):
        return True
    near = tokenize(text, max(place - _LONGEST_WORD, 0), place + _LONGEST_WORD)
    return any(token.span.start == place for token in near)
