"""What a person must still read: the abilities that are neither verified nor found at fault."""

from collections.abc import Iterator
from typing import Literal

from takusen.abilities import Span
from takusen.language import translated
from takusen.lint.finding import Slip, Words
from takusen.lint.locating import located
from takusen.lint.pair import Pair, pairs
from takusen.lint.reading import Reading
from takusen.lint.rule import Example, rule

Cause = Literal["unverified", "not_understood", "no_english", "no_japanese"]

_DIFFERS = Words(
    'takusen reads the Japanese as "{rendered}", and cannot show that the English says the same.',
    "takusen は日本語を「{rendered}」と読みましたが、英語版と同じ内容かどうか確認できません。",
)
_NO_COUNTERPART = Words("No counterpart was found for this ability.", "この能力に対応する文章が見つかりません。")
_REARRANGED = Words(
    "The abilities are divided or ordered otherwise than in the English.", "能力の区切りや順序が英語版と異なります。"
)
_NOT_UNDERSTOOD = Words("takusen does not understand this: {reason}.", "この部分を解析できません（{reason}）。")
_LACKING: dict[Cause, Words] = {
    "no_english": Words("The file has no English for this card.", "このカードの英語がファイルにありません。"),
    "no_japanese": Words("The file has no Japanese for this card.", "このカードの日本語がファイルにありません。"),
}
_READ_IT = Words("It may be right, but a person must read it.", "誤りとは限りませんが、目視での確認が必要です。")


@rule(
    "info",
    kind="ability",
    cr="108.1",
    consequence=_READ_IT,
    example=Example("{T}：占術１を行う。", "{T}: Scry 1, as is the custom.", "{T}：占術１を行う。"),
)
def unverified(pair: Pair) -> Iterator[Slip]:
    """An ability that is understood and differs from the English, though no Japanese word accounts for the difference.

    It may be a free translation, a mistranslation, or a misreading of takusen's own. The name of another card is never
    verified.
    """
    if pair.is_verified or pair.unsupported:
        return
    if not (pair.japanese and pair.english and pair.paraphrase):
        span = pair.japanese.span if pair.japanese else Span(0, 0)
        yield Slip(_NO_COUNTERPART, span, pair.english.span if pair.english else None)
        return
    comparison = pair.comparison
    places = [one.theirs for one in comparison.differences]
    hit = places and located(pair.english, comparison.theirs.terms, range(places[0].start, places[-1].stop))
    yield Slip(_DIFFERS.filled(rendered=pair.rendered), pair.japanese.span, hit.span if hit else pair.english.span)


@rule(
    "info",
    kind="ability",
    cr="108.1",
    consequence=_READ_IT,
    example=Example("{T}：ふにゃふにゃする。", "{T}: Wobble.", ""),
)
def unchecked(pair: Pair) -> Iterator[Slip]:
    """An ability that is not understood, or a face that lacks its Japanese or its English."""
    for note in pair.unsupported[:1]:
        yield Slip(
            _NOT_UNDERSTOOD.filled(reason=translated(note.message)),
            note.span,
            pair.english.span if pair.english else None,
        )


LISTINGS = {listing.name: listing for listing in (unverified, unchecked)}
"""Not rules to choose: `--unverified` lists them."""


def doubts(
    reading: Reading, english: str | None, printed: str | None, cause: Cause
) -> Iterator[tuple[str, Pair, Slip]]:
    """Each with the name of its listing. An ability that agrees with the English as printed leaves none."""
    whole = Span(0, len(reading.text))
    if cause in _LACKING:
        yield unchecked.name, Pair.empty(reading), Slip(_LACKING[cause], whole)
        return
    settled = [one for one in pairs(reading, printed) if one.japanese and one.is_verified] if printed else []
    left = (
        pair
        for pair in pairs(reading, english)
        if not (pair.japanese and any(one.japanese == pair.japanese for one in settled))
    )
    found = [(name, pair, slip) for pair in left for name, listing in LISTINGS.items() for slip in listing.check(pair)]
    yield from found or [(unverified.name, Pair.empty(reading), Slip(_REARRANGED, whole))]
