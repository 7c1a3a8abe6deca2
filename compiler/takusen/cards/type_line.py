"""Type lines (CR 205), in English or Japanese, to English identifiers."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from takusen import lexicon
from takusen.cards.card import Note

# The order in which English Oracle prints them; Japanese has its own (クリーチャー・エンチャント).
_ORDER = ("basic", "legendary", "ongoing", "snow", "world", "kindred", "enchantment", "artifact", "land")
_SUBTYPE_GROUPS = {"kindred": "creature", "instant": "spell", "sorcery": "spell"} | {
    name: name for name in ("creature", "planeswalker", "battle", "land", "enchantment", "artifact")
}
_OLD_TYPES = {"tribal": "kindred", "summon": "creature", "interrupt": "instant"}
_OLD_SUBTYPES = {"cephalid": "Octopus", "hound": "Dog", "naga": "Snake", "viashino": "Lizard"}
# ー and ? are what people type, and what Shift_JIS leaves, in place of the dash.
_DASH = re.compile(r"[—―–−─]|--+|(?<![A-Za-z])-|-(?![A-Za-z])|\s[ー?]\s")
_FURIGANA = re.compile(r"\([ぁ-ゖー]+\)")
_GLOSS = re.compile(r"\(([A-Za-z][A-Za-z' -]*)\)")
# Before 2005 an Aura's type line says what it enchants, and a global enchantment's says 場.
_OLD_ENCHANTMENT = re.compile(r"(?<=エンチャント) ?\(([^A-Za-z()]+)\)")
_INDICATOR = re.compile(r"〔([白青黒赤緑/・]+)〕")
_TOKEN = re.compile(r"\btoken\b|トークン", re.IGNORECASE)
_SEPARATORS = " ・·,、/"


class TypeLine(NamedTuple):
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()
    """Words that are no type that the lexicon knows."""
    color_indicator: str = ""
    is_token: bool = False
    new_subtype: str = ""
    """The first of `unknown` that stands after the dash."""

    @property
    def notes(self) -> tuple[Note, ...]:
        message = f"{'、'.join(self.unknown)} in the type line is not a known type"
        if self.new_subtype:
            group = next((group for one, group in _SUBTYPE_GROUPS.items() if one in self.types), "creature")
            message += lexicon.entry_for(self.new_subtype, "subtype", f"subtypes.{group}")
        return (Note("unknown-type", message),) if self.unknown else ()


class _Vocabulary(NamedTuple):
    supertypes: frozenset[str]
    types: dict[str, str]
    subtypes: dict[str, str]
    creature_types: frozenset[str]
    type_word: re.Pattern[str]
    subtype_word: re.Pattern[str]
    known_subtype: re.Pattern[str]


def _fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("’", "'")


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


@cache
def _vocabulary() -> _Vocabulary:
    table = lexicon.table("types")
    types = table["supertype"] | table["type"]
    types |= {english: english for english in types.values()} | _OLD_TYPES
    groups = [*table["subtype"].values(), table["planar"]]
    japanese = {_fold(word): english for group in groups for word, english in group.items()}
    english = {english.lower(): english for english in japanese.values()} | _OLD_SUBTYPES
    phrases = [word for word in japanese | english if not set(word).isdisjoint(_SEPARATORS)]
    return _Vocabulary(
        frozenset(table["supertype"].values()),
        types,
        japanese | english,
        frozenset(table["subtype"]["creature"].values()),
        # Types run together, as 伝説の氷雪土地.
        re.compile(f"({_any_of(types)})(?![a-z])の?|[^{_SEPARATORS}]+"),
        re.compile(f"({_any_of(phrases)}|[^{_SEPARATORS}(]+)(?: ?{_GLOSS.pattern})?", re.IGNORECASE),
        re.compile(_any_of(japanese)),
    )


def _subtypes(word: str, gloss: str) -> list[str]:
    """What one word after the dash stands for; nothing where it is unknown."""
    words = _vocabulary()
    if word.lower() in words.subtypes:
        return [words.subtypes[word.lower()]]
    if gloss or (word.isascii() and word[0].isalpha()):
        return [gloss or word]
    # ウルザの鉱山 is two types, and some records lose the dot between others.
    parts = words.known_subtype.findall(word)
    return [words.subtypes[part] for part in parts] if "".join(parts) == word else []


@lru_cache(maxsize=4096)
def read_type_line(line: str) -> TypeLine:
    if not line:
        return TypeLine()
    words = _vocabulary()
    line = _FURIGANA.sub("", " ".join(_fold(line).split()))
    indicator, is_token = "".join(_INDICATOR.findall(line)), bool(_TOKEN.search(line))
    line = _TOKEN.sub(" ", _INDICATOR.sub(" ", line))
    old_aura = any(enchants != "場" for enchants in _OLD_ENCHANTMENT.findall(line))
    left, *right = _DASH.split(_OLD_ENCHANTMENT.sub("", line))
    found, subtypes, unknown = [], ["Aura"] * old_aura, []
    for match in words.type_word.finditer(_GLOSS.sub(" ", left).lower()):
        if match[1]:
            found.append(words.types[match[1]])
        else:
            unknown.append(match[0])
    before_dash = len(unknown)
    for word, gloss in words.subtype_word.findall(" ".join(right)):
        if known := _subtypes(word, gloss):
            subtypes += known
        else:
            unknown.append(word)
    found = sorted(dict.fromkeys(found), key=lambda word: _ORDER.index(word) if word in _ORDER else len(_ORDER))
    return TypeLine(
        tuple(word for word in found if word in words.supertypes),
        tuple(word for word in found if word not in words.supertypes),
        # English has Saga Knight where Japanese has 騎士・英雄譚.
        tuple(sorted(dict.fromkeys(subtypes), key=lambda word: word in words.creature_types)),
        tuple(unknown),
        indicator,
        is_token,
        "".join(unknown[before_dash:][:1]),
    )
