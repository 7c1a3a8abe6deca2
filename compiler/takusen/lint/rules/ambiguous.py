from collections.abc import Iterator

from takusen.language import translated
from takusen.lint.finding import Slip, Words
from takusen.lint.pair import Pair
from takusen.lint.rule import Example, rule

_PROBLEM = Words("「{japanese}」 is ambiguous: {readings}.", "「{japanese}」は２通り（{readings}）に読めます。")


@rule(
    "warning",
    kind="reference",
    cr="608.2c",
    consequence=Words(
        "Players may disagree about what the card does.",
        "カードの働きについて、プレイヤーの解釈が分かれるおそれがあります。",
    ),
    example=Example(
        "{T}：土地１つと、他の土地１つを対象とする。それらをアンタップする。それをオーナーの手札に戻す。",
        None,
        "{T}：土地１つと、他の土地１つを対象とする。それらをアンタップする。その後者をオーナーの手札に戻す。",
    ),
    needs_english=False,
)
def ambiguous(pair: Pair) -> Iterator[Slip]:
    """Words with two readings that fit equally well and differ in meaning, such as a それ after two creatures.

    It needs no English: a reader of the Japanese has none either.
    """
    for note in pair.unsupported:
        if note.code == "ambiguous":
            yield Slip(_PROBLEM.filled(japanese=pair.ours(note.span), readings=translated(note.message)), note.span)
