"""A card's references to itself by name (CR 201.5)."""

import re
from collections.abc import Iterator
from functools import cache

from takusen import lexicon
from takusen.text.mapped import MappedText

SELF = "~"
_KATAKANA = "ァ-ヶー"
_WORD = _KATAKANA + "一-龥々"
_AS_NOUN = re.compile(r"に(?!捧げ)|[はがをのでかとやもへ、]|以外|自身|より")
# What card designers write for the name, whether or not the card has one. 「〜とき」 and 1〜6 are not it.
_STAND_IN = re.compile(rf"(?:(?<![\d《])〜(?!とき|との)|CARDNAME)(?={_AS_NOUN.pattern})")
# Arena puts it before the name of a rebalanced card, and not always in its text.
_REBALANCED = "A-"
_AS_SUBJECT = re.compile(r"は|が|を(追放|オーナー|生け贄)|の(パワー|タフネス)")
_AS_SHORT_NAME = re.compile(r"[はがのにでかとや]|を(?!コントロールして)|以外|自身|より")
_IN_WORD = re.compile(f"[{_WORD}]")
_REST_OF_A_NAME = re.compile(r"[^「」。、]*」と(?:いう|言う)")
"""As in 「カー砦のコボルド」という名前."""
_SHORT_NAME = re.compile(f"(?<=、).+$|^[{_KATAKANA}・＝=]{{2,}}(?=、|と)|[{_KATAKANA}・＝=]{{2,}}$")


@cache
def _game_words() -> frozenset[str]:
    """Words that a text may use in their own sense even where they are the card's name: 飛行, 壁, 再生."""
    words = {word for group in lexicon.table("types")["subtype"].values() for word in group}
    words -= set(lexicon.table("types")["subtype"]["planeswalker"])
    words |= set(lexicon.table("types")["type"])
    words |= {verb.removesuffix("する") for verb in lexicon.table("verbs")["verbs"]}
    for name in ("keywords", "nouns", "counters"):
        words |= {word for group in lexicon.table(name).values() for word in group}
    return frozenset(words)


def _short_names(name: str) -> Iterator[str]:
    """素早き救済者、アン is also アン, and ジェイス・ベレレン also ジェイス (CR 201.5c)."""
    for short in _SHORT_NAME.findall(name):
        yield short
        yield short.split("・")[0]


def mask_name(text: MappedText, name: str, *, legendary: bool) -> MappedText:
    """Put `SELF` for each use of the name that means the card itself, and 《~…》 round each that is only a name."""
    if "〜" in text.text or "CARDNAME" in text.text:
        text = text.sub(_STAND_IN, SELF)
    name = name.removeprefix(_REBALANCED)
    if not name:
        return text
    if _REBALANCED + name in text.text:
        text = _mask(text, _REBALANCED + name, _AS_NOUN, whole=True)
    text = _mask(text, name, _AS_SUBJECT if name in _game_words() else _AS_NOUN, whole=True)
    if legendary:
        for short in dict.fromkeys(_short_names(name)):
            if len(short) > 1 and short != name and short not in _game_words():
                text = _mask(text, short, _AS_SHORT_NAME, whole=False)
    return text


def _mask(text: MappedText, name: str, follower: re.Pattern[str], *, whole: bool) -> MappedText:
    given = text.text
    edits = []
    start = given.find(name)
    while start >= 0:
        end = start + len(name)
        before = given[start - 1 : start]
        inside_name = given.rfind("《", 0, start) > given.rfind("》", 0, start)
        if whole and before in ("《", "『", "「") and given[end : end + 1] in ("》", "』", "」"):
            edits.append((start, start, SELF))
        elif inside_name or before == "『" or _REST_OF_A_NAME.match(given, end):
            pass
        elif given.startswith(("という", "と言う"), end) and whole:
            edits.append((start, end, f"《{SELF}{name}》"))
        elif follower.match(given, end) and not _continues(before, name, whole=whole):
            edits.append((start, end, SELF))
        start = given.find(name, end)
    return text.edited(edits)


def _continues(before: str, name: str, *, whole: bool) -> bool:
    """Whether the name is only the tail of a longer word, as 火 is of 猛火."""
    if not whole:
        return before == "・" or (before != "後" and bool(_IN_WORD.match(before)))
    return len(name) < 4 and before != "後" and bool(_IN_WORD.match(before))
