from collections.abc import Iterator

from takusen.lint.finding import Fix, Slip, Words
from takusen.lint.pair import Pair
from takusen.lint.rule import Example, rule
from takusen.wording import older_spellings

_PROBLEM = Words(
    "Today's cards spell 「{words}」 as 「{standard}」.", "「{words}」は、現在のカードでは「{standard}」と表記します。"
)


@rule(
    "info",
    kind="form",
    cr="108.1",
    consequence=Words("Nothing changes in play.", "ゲームには影響しません。"),
    example=Example("{T}：全ての土地をタップする。", None, "{T}：すべての土地をタップする。"),
    needs_english=False,
)
def older_spelling(pair: Pair) -> Iterator[Slip]:
    """A spelling that some printed cards have and today's do not, as 全て, 限り and ～した時.

    A card that has a release date is left alone.
    """
    card = pair.reading.card
    if card.released_at or card.first_released_at:
        return
    for span, (standard,), _, _ in older_spellings(pair.reading.face):
        if pair.holds(span):
            yield Slip(_PROBLEM.filled(words=pair.ours(span), standard=standard), span, fix=Fix(span, standard))
