import re
from collections.abc import Iterator

from takusen.abilities import Span
from takusen.lint.finding import Slip, Words
from takusen.lint.pair import Pair
from takusen.lint.rule import Example, rule

# A name may rightly stay in English, but its words are capitalised.
_SENTENCE = re.compile(r"(?:[A-Za-z][A-Za-z',]* )+[a-z]{2,}[a-z',]* [a-z]{2,}(?:[A-Za-z', ]*[A-Za-z])?")
_LINE = re.compile(r"(?m)^[A-Z][a-z]{2,}[A-Za-z, ]*$")
_ALL = Words("The field for Japanese rules text holds English.", "日本語のルール・テキストの欄が英語のままです。")
_PART = Words('"{english}" is still in English.', "「{english}」が英語のままです。")


@rule(
    "error",
    kind="form",
    cr="108.1",
    consequence=Words(
        "A player who reads only Japanese cannot tell what it does.", "日本語だけではカードの働きが分かりません。"
    ),
    example=Example(
        "飛行\nWhen this creature dies, draw a card.", None, "飛行\nこのクリーチャーが死亡したとき、カード１枚を引く。"
    ),
    needs_english=False,
)
def untranslated(pair: Pair) -> Iterator[Slip]:
    """English in the Japanese text: the whole field, a line or a phrase.

    An empty field is no finding: the summary counts it under "no Japanese".
    """
    if not pair.japanese:
        if any(note.code == "english-text" for note in pair.reading.face.notes):
            yield Slip(_ALL, Span(0, 0))
    elif left := pair.japanese.find(_LINE) or pair.japanese.find(_SENTENCE):
        yield Slip(_PART.filled(english=pair.ours(left[0].span)), left[0].span)
