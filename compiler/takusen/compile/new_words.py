"""The entry of a user's lexicon that an unknown word seems to want, judged by where it stands."""

import re

from takusen.abilities import Diagnostic
from takusen.lexicon import DEFINED, entry_for

_LETTER = r"(?:[ァ-ヶー一-龥々]|(?<=[一-龥])[りみきびちけ](?=[一-龥]))"
_NOUN = rf"(?:(?<![ァ-ヶー一-龥々])(?![各非全])|(?<=[各非全]))(?P<word>{_LETTER}{{1,16}}?)"
_COMPOUND = r"(?:・[ァ-ヶー一-龥々]+)*・"
_ARGUMENT = r"[\dX―]*(?:\{[^。：{}]*\})*"
_CREATURE, _KEYWORD = ("subtype", "subtypes.creature"), ("keyword", "keywords", DEFINED)
_PLACES: dict[str, tuple[str, ...]] = {
    rf"{_NOUN}[\dX]*を行[ういっわ]": ("keyword action", "keyword_actions"),
    rf"{_NOUN}カウンター": ("counter", "counters"),
    rf"(?<!\dの)(?<!・){_NOUN}・トークン": ("token", "tokens", DEFINED),
    rf"{_NOUN}(?={_COMPOUND}アーティファクト(?!・クリ))": ("subtype", "subtypes.artifact"),
    rf"{_NOUN}(?={_COMPOUND}(?:クリーチャー|カード|パーマネント|トークン|呪文))": _CREATURE,
    rf"{_NOUN}(?:(?:最大)?[\dX]+体|で(?:ない|ある)(?:クリーチャー|他の))": _CREATURE,
    rf"コントロールしている(?:すべての|他の|各)*{_NOUN}[はがを]": _CREATURE,
    rf"(?<![の\d]){_NOUN}{_ARGUMENT}を(?:得|持[つた])": _KEYWORD,
    rf"(?:^|、)(?P<word>[ぁ-ゖァ-ヶー一-龥々・]{{1,16}}(?<![るくすう])!?){_ARGUMENT}(?=、[^。：]*$|$)": _KEYWORD,
}


def advised(note: Diagnostic, text: str, offset: int) -> str:
    """Its message, with the entry where there is one. Its span counts from `offset` in the normalised `text`."""
    place = offset + note.span.start
    start = text.rfind("\n", 0, place) + 1
    line = text[start:].partition("\n")[0]
    for pattern, entry in _PLACES.items() if note.message.startswith("unknown word") else ():
        for found in re.finditer(pattern, line):
            if found.start("word") <= place - start < found.end("word"):
                return note.message + entry_for(found["word"], *entry)
    return note.message
