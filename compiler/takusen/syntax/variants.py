"""Other spellings of the lexicon's words, found through Sudachi's normalised forms and readings with no entry for each.

生贄 and 生け贄 have one normalised form. ひく is read as 引く is, 打消す is 打ち消す but for its okurigana, and 無作意
sounds like 無作為 and shares a kanji with it. The reading alone would merge 硬貨 with 効果.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from takusen.syntax.frames import verbs
from takusen.syntax.vocabulary import uninflected
from takusen.text.conjugation import forms
from takusen.text.morphemes import Spelling, homographs, spellings

_JAPANESE = re.compile("[ぁ-ゖァ-ヶー一-龥々]{1,500}")
_COMPOUND = re.compile("[ァ-ヶ][ァ-ヶー・]{2,28}[ァ-ヶー]")
_KANA = re.compile("[ぁ-ゖァ-ヶー]+")
_HIRAGANA = re.compile("[ぁ-ゖ]+")
_KATAKANA = re.compile("[ァ-ヶー]+")
_KANJI = re.compile("[一-龥]")
_OKURIGANA = re.compile("(?<=[一-龥])[ぁ-ゖ](?=.)")
_FUNCTION_WORDS = ("助詞", "助動詞")
_LONGEST_RUN = 5
_TO_KATAKANA = {code: code + 0x60 for code in range(0x3041, 0x3097)}
_FULL_SIZE = str.maketrans("ァィゥェォヮヂヅ", "アイウエオワジズ", "ー・")
_FOREIGN_SOUNDS = {
    "ヴァ": "バ",
    "ヴィ": "ビ",
    "ヴェ": "ベ",
    "ヴォ": "ボ",
    "ヴ": "ブ",
    "ティ": "チ",
    "テイ": "チ",
    "ディ": "ジ",
    "デイ": "ジ",
}
_FOREIGN_SOUND = re.compile("|".join(_FOREIGN_SOUNDS))
_LONG_VOWEL = re.compile("(?<=[エケセテネヘメレゲゼデベペ])イ|(?<=[オコソトノホモヨョロゴゾドボポ])ウ")
# Words of the skeleton, and auxiliaries, which the lexicon does not list.
_SKELETON = (
    "とき",
    "たび",
    "できる",
    "でき",
    "ない",
    "よい",
    "こと",
    "いる",
    "い",
    "する",
    "し",
    "さ",
    "その後",
    "場合",
)


class Variant(NamedTuple):
    start: int
    end: int
    spellings: tuple[str, ...]
    """The game's words that it may be."""
    is_sure: bool
    """It has the normalised form and the reading of one word, and so is that word in any sentence."""


def _katakana(kana: str) -> str:
    return kana.translate(_TO_KATAKANA)


def _loosely(loanword: str) -> str:
    """プレーヤー as プレイヤー, and ウイザード as ウィザード."""
    plain = _FOREIGN_SOUND.sub(lambda sound: _FOREIGN_SOUNDS[sound[0]], _katakana(loanword))
    return _LONG_VOWEL.sub("", plain.translate(_FULL_SIZE))


def _readings(run: Sequence[Spelling]) -> list[str]:
    """Sudachi picks one reading in a sentence, and in this jargon often the wrong one."""
    found = [""]
    for morpheme in run:
        own = [_katakana(morpheme.surface)] if _KANA.fullmatch(morpheme.surface) else []
        own = own or [one.reading for one in (morpheme, *homographs(morpheme.surface))]
        found = [before + reading for before in found[:8] for reading in dict.fromkeys(own)]
    return found


def _content_words(phrase: str) -> Iterator[list[Spelling]]:
    """生け贄 and 捧げる of 生け贄に捧げる, and 無作為 with its part 作為."""
    for piece in _JAPANESE.findall(phrase):
        for is_content, group in groupby(spellings(piece), lambda one: one.part_of_speech not in _FUNCTION_WORDS):
            if is_content:
                yield (run := list(group))
                yield from ([one] for one in run if len(run) > 1 and len(one.surface) > 1 and _is_noun(one))


def _is_noun(morpheme: Spelling) -> bool:
    return morpheme.part_of_speech == "名詞" and bool(
        _KANJI.match(morpheme.surface[-1]) or _KATAKANA.match(morpheme.surface)
    )


def _stems(lemma: str) -> list[str]:
    """The forms of a verb as Sudachi cuts them off from their auxiliaries."""
    if not (found := forms(lemma)):
        return [lemma]
    return [
        lemma,
        found.linking,
        found.past[:-1],
        found.negative,
        found.conditional,
        found.potential + "る",
        *found[2:4],
    ]


class _Index:
    def __init__(self) -> None:
        self.known = set[str]()
        self.by_reading = defaultdict[str, list[str]](list)
        self.by_kanji = defaultdict[str, list[str]](list)
        self.by_sound = defaultdict[str, list[str]](list)
        self.compounds: dict[str, str] = {}
        self.normalised = defaultdict[str, set[str]](set)
        for word in _SKELETON:
            self._add(word, spellings(word))
        for lemma in verbs():
            for run in _content_words(lemma.removesuffix("する") or lemma):
                if run[-1].part_of_speech == "動詞" and lemma.endswith(_written(run)):
                    self._add_verb(run)
                else:
                    self._add(_written(run), run)
        for phrase in dict.fromkeys(lexeme.lemma for lexeme in uninflected()):
            if _COMPOUND.fullmatch(phrase):
                self.compounds.setdefault(_loosely(phrase), phrase)
                self.known.add(phrase)
            if _JAPANESE.fullmatch(phrase):
                self._add(phrase, spellings(phrase))
            for run in _content_words(phrase):
                if len(_written(run)) > 1:
                    self._add(_written(run), run)

    def _add_verb(self, run: list[Spelling]) -> None:
        lemma = _written(run)
        for stem in _stems(lemma):
            shared = len(lemma) - 1
            readings = [reading[:-1] + _katakana(stem[shared:]) for reading in _readings(run)]
            self._add(stem, run, readings if stem.startswith(lemma[:-1]) else [])

    def _add(self, word: str, run: list[Spelling], readings: list[str] | None = None) -> None:
        self.known.add(word)
        self.normalised[word].add("".join(one.normalised for one in run))
        keys = [(self.by_reading, reading) for reading in (_readings(run) if readings is None else readings)]
        keys += [(self.by_sound, _loosely(word))] if _KATAKANA.fullmatch(word) else []
        keys += [(self.by_kanji, _without_okurigana(word))] if _KANJI.match(word) else []
        for table, key in keys:
            if word not in table[key]:
                table[key].append(word)


@cache
def _index() -> _Index:
    return _Index()


def _written(run: Sequence[Spelling]) -> str:
    return "".join(one.surface for one in run)


def _without_okurigana(word: str) -> str:
    """The last kana stays, since it shows the form."""
    return _OKURIGANA.sub("", word)


def _loanwords(written: str) -> str | None:
    """Sudachi takes an unknown compound such as クリーチャトークン for one word."""
    index = _index()
    if found := index.by_sound.get(_loosely(written)):
        return written if written in found else found[0]
    for cut in range(min(len(written) - 3, 12), 2, -1):
        head = index.by_sound.get(_loosely(written[:cut]))
        if head and written[cut] != "ー" and (rest := _loanwords(written[cut:])):
            return head[0] + rest
    return None


def _standard(run: Sequence[Spelling]) -> tuple[tuple[str, ...], bool]:
    index, written = _index(), _written(run)
    alike = list(dict.fromkeys(word for reading in _readings(run) for word in index.by_reading.get(reading, ())))
    normalised = "".join(one.normalised for one in run)
    if len(written) == 1 and _HIRAGANA.match(written) and run[0].part_of_speech != "動詞":
        return (), False
    if same := [word for word in alike if normalised in index.normalised[word]]:
        # 目 is 眼 to the dictionary, and 角 is つの, so a short word or one in kana needs its sentence to bear it out.
        return tuple(same), len(run) == 1 and len(written) > 1 and len(same[0]) > 2 and not _HIRAGANA.fullmatch(written)
    if not _KANA.fullmatch(written):
        kanji = set(_KANJI.findall(written))
        alike = [word for word in alike if not kanji.isdisjoint(word)]
        alike += index.by_kanji.get(_without_okurigana(written), [])
    elif not alike and 3 <= len(written) <= 30 and (loanword := _loanwords(written)) and loanword != written:
        alike = [loanword]
    return tuple(dict.fromkeys(alike)), False


@lru_cache(maxsize=10_000)
def _variants(japanese: str) -> tuple[Variant, ...]:
    parts, known = spellings(japanese), _index().known
    places = [0, *accumulate(len(part.surface) for part in parts)]
    runs = [(first, first + n) for n in range(_LONGEST_RUN, 0, -1) for first in range(len(parts) - n + 1)]
    strange = {
        place
        for place, part in enumerate(parts)
        if part.part_of_speech not in _FUNCTION_WORDS or _KANJI.match(part.surface)
    }
    for first, last in runs:
        if japanese[places[first] : places[last]] in known:
            strange -= set(range(first, last))
    found, taken = [], set[int]()
    for first, last in runs:
        if not strange.isdisjoint(range(first, last)) and taken.isdisjoint(range(first, last)):
            words, is_sure = _standard(parts[first:last])
            if words:
                found.append(Variant(places[first], places[last], words, is_sure))
                taken.update(range(first, last))
    return tuple(sorted(found))


def variants(text: str, start: int, end: int) -> list[Variant]:
    """The stretches of `text[start:end]` that are no word of the game, and may be one spelled otherwise."""
    found = []
    for piece in _COMPOUND.finditer(text, start, end):
        # メインフェイズ lacks its dot, and アップ・キープ has one too many.
        word = _index().compounds.get(_loosely(piece[0]), piece[0])
        if word.count("・") != piece[0].count("・") and piece[0] not in _index().known:
            found.append(Variant(*piece.span(), (word,), False))
    for piece in _JAPANESE.finditer(text, start, end):
        for first, last, words, is_sure in _variants(piece[0]):
            first, last = piece.start() + first, piece.start() + last
            if not any(first < other.end and other.start < last for other in found):
                found.append(Variant(first, last, words, is_sure))
    return sorted(found)
