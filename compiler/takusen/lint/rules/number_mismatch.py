import re
from collections.abc import Iterator

from takusen.lint.corrections import WIDE
from takusen.lint.finding import Fix, Slip, Words
from takusen.lint.meaning import mistranslated
from takusen.lint.oracle import NUMBERS
from takusen.lint.pair import Pair
from takusen.lint.passage import Hit, Side
from takusen.lint.rule import Example, rule
from takusen.lint.values import Value, unmatched

_ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_WORDS = (
    NUMBERS
    | {word: number for number, word in enumerate(_ORDINALS.split())}
    | {"once": 1, "thirty": 30, "forty": 40, "fifty": 50, "a hundred": 100, "one hundred": 100, "ninety-nine": 99}
)
# Words that Japanese may say with a figure, or without.
_LOOSE = {"twice": 2, "doubl": 2, "both": 2, "half": 2, "other": 2, "another": 2, "tripl": 3, "no": 0}
_LOOSE_JAPANESE = {"両方": 2, "複数": 2, "倍": 2, "ない": 0} | {
    kanji: n for n, kanji in enumerate("二三四五六七八九十", 2)
}
_SIZE = r"[+-]?[\dXx]+/[+-]?[\dXx]+"
_LOYALTY = r"(?:^|(?<=[\n\[「\"]))[+-][\dXx]+(?=\]?[:：])"
_FIGURES = rf"(?=[{{+\-\dXx])(?:\{{[^{{}}]*\}}|{_SIZE}|{_LOYALTY}|\d+)"
_JAPANESE = re.compile(rf"(?=[{{+\-\dXx{''.join(_LOOSE_JAPANESE)}])(?:{_FIGURES}|{'|'.join(_LOOSE_JAPANESE)})")
_ENGLISH = re.compile(
    rf"{_FIGURES}|\b(?=[{''.join(sorted({word[0] for word in _WORDS | _LOOSE}))}])"
    rf"(?:(?:{'|'.join(sorted(_WORDS, key=len, reverse=True))}|no)\b"
    rf"|{'|'.join(word for word in _LOOSE if word != 'no')})"
)
_NO_NUMBER = re.compile(r"(?<=split )second|(?:second|third) (?:target|player|color)")
_POINTS = re.compile(r"点の(?:ライフ|ダメージ)(?!につき)")
_FROM = re.compile(r"\D{0,3}?(?:(以上|以降|未満|より[少小低])|以下|より)")
_BOUND = re.compile(r"(?:(or (?:more|greater|higher))|or (?:less|fewer|lower))")
_THAN = re.compile(r"(?:(fewer than|less than|at least)|more than|greater than|beyond the) $")
_CHANGED = Words(
    "The Japanese has {japanese} where the English has {english}.",
    "英語版の {english} が、日本語版では {japanese} になっています。",
)
_MISSING = Words(
    "The English has {english}, and the Japanese has no such number.",
    "英語版の {english} に当たる数が日本語版にありません。",
)
_EXTRA = Words(
    "The Japanese has {japanese}, and the English has no such number.",
    "日本語版の {japanese} に当たる数が英語版にありません。",
)


@rule(
    "error",
    kind="number",
    cr="107.1",
    consequence=Words("The effect or cost is of a different size.", "効果やコストの大きさが変わります。"),
    example=Example("{T}：あなたは３点のライフを得る。", "{T}: You gain 2 life.", "{T}：あなたは２点のライフを得る。"),
    in_reminders=True,
)
def number_mismatch(pair: Pair) -> Iterator[Slip]:
    """An amount, a count, a power and toughness or a loyalty cost that differs.

    Japanese counts what English leaves to "a", so a lone 1 is compared only as life or damage. A number that is only
    missing or extra, with no other in its place, is reported where the rest of the ability is understood and agrees.
    """
    if not (pair.japanese and pair.english) or pair.japanese[0].kind == "layout":
        return
    yield from list(_figures(pair)) or mistranslated(pair, "number-mismatch")


def _figures(pair: Pair) -> Iterator[Slip]:
    ours, theirs = unmatched(pair, _japanese, _english)
    if ours and theirs:
        fix = _corrected(pair, ours[0], theirs[0]) if len(ours) == len(theirs) == 1 else None
        yield Slip(_CHANGED.filled(japanese=_listed(ours), english=_listed(theirs)), ours[0].span, theirs[0].span, fix)
    elif ours and pair.is_alike:
        yield Slip(_EXTRA.filled(japanese=_listed(ours)), ours[0].span, pair.english.span)
    elif theirs and pair.is_alike:
        yield Slip(_MISSING.filled(english=_listed(theirs)), pair.japanese.span, theirs[0].span)


def _listed(numbers: list[Hit]) -> str:
    return ", ".join(number.words.replace("x", "X") if "/" in number.words else number.words for number in numbers)


def _key(words: str) -> str:
    """-0 and +0 are one number."""
    return words.upper().replace("-0", "+0")


def _cut(key: str, bound: re.Match[str] | None) -> int | None:
    """The first group of each pattern holds the bounds that cut just below their number."""
    return int(key[:9]) - bool(bound[1]) if bound and key.isdecimal() else None


def _japanese(side: Side) -> Iterator[Value]:
    for hit in side.find(_JAPANESE):
        if hit.words in _LOOSE_JAPANESE:
            yield Value(str(_LOOSE_JAPANESE[hit.words]), hit, required=False)
        elif hit.words[0] != "{" and not hit.text.text.startswith("者", hit.end):
            text, key = hit.text.text, _key(hit.words)
            required = (key not in ("0", "1") and not text.endswith("{E}", 0, hit.start)) or bool(
                _POINTS.match(text, hit.end) and "につき" not in side.words
            )
            yield Value(key, hit, required=required, cut=_cut(key, _FROM.match(text, hit.end)))


def _english(side: Side) -> Iterator[Value]:
    for hit in side.find(_ENGLISH):
        text = hit.text.text
        if hit.words in _LOOSE:
            yield Value(str(_LOOSE[hit.words]), hit, required=False)
        elif hit.words[0] != "{" and not _NO_NUMBER.match(text, hit.start):
            key = _key(str(_WORDS.get(hit.words, hit.words)))
            required = key not in ("0", "1") or (hit.words == "1" and "for each" not in side.words)
            bound = _BOUND.match(text, hit.end + 1) or _THAN.search(text, max(hit.start - 15, 0), hit.start)
            yield Value(key, hit, required=required, cut=_cut(key, bound))


def _corrected(pair: Pair, ours: Hit, theirs: Hit) -> Fix | None:
    """The English number, as wide as the Japanese one is written."""
    if ("/" in ours.words) != ("/" in theirs.words):
        return None
    number = str(_WORDS.get(theirs.words, theirs.words)).upper()
    return Fix(ours.span, number if pair.ours(ours.span).isascii() else number.translate(WIDE))
