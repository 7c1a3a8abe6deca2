"""Type lines (CR 205), in English or Japanese, to English identifiers."""

import re
import tomllib
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

# The order in which English Oracle prints them; Japanese has its own (クリーチャー・エンチャント).
_ORDER = ("basic", "legendary", "ongoing", "snow", "world", "kindred", "enchantment", "artifact", "land")
_OLD_TYPES = {"tribal": "kindred", "summon": "creature", "interrupt": "instant"}
# ー and ? are what people type, and what Shift_JIS leaves, in place of the dash.
_DASH = re.compile(r"[—―–−─]|--+|(?<![A-Za-z])-|-(?![A-Za-z])|\s[ー?]\s")
_FURIGANA = re.compile(r"\([ぁ-ゖー]+\)")
_GLOSS = re.compile(r"\(([A-Za-z][A-Za-z' -]*)\)")
# Before 2005 an Aura's type line says what it enchants, and a global enchantment's says 場.
_OLD_ENCHANTMENT = re.compile(r"(?<=エンチャント) ?\(([^A-Za-z()]+)\)")
_SEPARATORS = " ・·,、/"


class TypeLine(NamedTuple):
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()
    """Words that are no type that the lexicon knows."""


class _Vocabulary(NamedTuple):
    supertypes: frozenset[str]
    types: dict[str, str]
    subtypes: dict[str, str]
    type_word: re.Pattern[str]
    subtype_word: re.Pattern[str]


def _fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("’", "'")


def _longest_first(words: dict[str, str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


@cache
def _vocabulary() -> _Vocabulary:
    lexicon = tomllib.loads(files("takusen_grammar").joinpath("lexicon/types.toml").read_text(encoding="utf-8"))
    types = lexicon["supertype"] | lexicon["type"]
    types |= {english: english for english in types.values()} | _OLD_TYPES
    subtypes = {_fold(word): english for group in lexicon["subtype"].values() for word, english in group.items()}
    subtypes |= {english.lower(): english for english in subtypes.values()}
    other = f"[^{_SEPARATORS}]+"
    return _Vocabulary(
        frozenset(lexicon["supertype"].values()),
        types,
        subtypes,
        # Types run together (伝説の氷雪土地), while a subtype ends at a separator, a gloss or ウルザの's の.
        re.compile(f"({_longest_first(types)})(?![a-z])の?|{other}"),
        re.compile(
            f"(?:(?P<known>{_longest_first(subtypes)})(?:(?![^{_SEPARATORS}(])|(?<=の))|[^{_SEPARATORS}(]+)"
            f"(?: ?{_GLOSS.pattern})?",
            re.IGNORECASE,
        ),
    )


@lru_cache(maxsize=4096)
def read_type_line(line: str) -> TypeLine:
    words = _vocabulary()
    line = _FURIGANA.sub("", " ".join(_fold(line).split()))
    old_aura = any(enchants != "場" for enchants in _OLD_ENCHANTMENT.findall(line))
    left, *right = _DASH.split(_OLD_ENCHANTMENT.sub("", line))
    found, subtypes, unknown = [], ["Aura"] * old_aura, []
    for match in words.type_word.finditer(_GLOSS.sub(" ", left).lower()):
        if match[1]:
            found.append(words.types[match[1]])
        else:
            unknown.append(match[0])
    for match in words.subtype_word.finditer(" ".join(right)):
        if subtype := words.subtypes.get((match["known"] or "").lower()) or match[2]:
            subtypes.append(subtype)
        elif match[0].isascii() and match[0][0].isalpha():
            subtypes.append(match[0])
        else:
            unknown.append(match[0])
    found = sorted(dict.fromkeys(found), key=lambda word: _ORDER.index(word) if word in _ORDER else len(_ORDER))
    return TypeLine(
        tuple(word for word in found if word in words.supertypes),
        tuple(word for word in found if word not in words.supertypes),
        tuple(dict.fromkeys(subtypes)),
        tuple(unknown),
    )
