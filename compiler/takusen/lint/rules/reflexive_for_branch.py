import re
from collections.abc import Iterator

from takusen.lint.connectives import counterparts, with_joint
from takusen.lint.finding import Slip, Words
from takusen.lint.pair import Pair
from takusen.lint.rule import Example, rule

_PROBLEM = Words(
    '「{japanese}」 makes a reflexive trigger, but "{english}" is a branch.',
    "「{japanese}」は再帰誘発型能力の書式ですが、英語版の「{english}」は解決中の分岐です。",
)
_NO_TRIGGER = Words(
    "「{japanese}」 makes a reflexive trigger, but the English has no trigger there.",
    "「{japanese}」は再帰誘発型能力の書式ですが、英語版のその位置に誘発型能力はありません。",
)
_LATER_TRIGGER = re.compile(r"[.,] (?:then )?(?:when|whenever|at) | at (?:the beginning|end) of")


@rule(
    "error",
    kind="connective",
    cr="603.12",
    consequence=Words(
        "As translated, the rest goes on the stack by itself and players can respond; it should happen at once.",
        "この訳では後半が別にスタックに置かれ、対応できてしまいます。本来は同じ解決の中で続けて処理されます。",
    ),
    example=Example(
        "このクリーチャーが攻撃するたび、あなたは{1}を支払ってもよい。そうしたとき、カード１枚を引く。",
        "Whenever this creature attacks, you may pay {1}. If you do, draw a card.",
        "このクリーチャーが攻撃するたび、あなたは{1}を支払ってもよい。そうしたなら、カード１枚を引く。",
    ),
    in_reminders=True,
)
def reflexive_for_branch(pair: Pair) -> Iterator[Slip]:
    """とき where the English has "If you do", "If you don't", "If you can't" or "If … this way", or no trigger at all.

    Connectives are matched in order within each ability, so a card that has both kinds the wrong way round is reported
    too. A delayed trigger (このターン、これにより～とき) and ～ときにのみ are not connectives.
    """
    for ours, theirs in counterparts(pair):
        if theirs and ours.reflexive and not theirs.reflexive:
            span, english_span = ours.hit.span, theirs.hit.span
            problem = _PROBLEM.filled(japanese=pair.ours(span).rstrip("、"), english=pair.theirs(english_span)[:-1])
            yield Slip(problem, span, english_span, with_joint(ours, "なら"))
        elif ours.reflexive and ours.form != "this_way" and pair.english and not _has_later_trigger(pair):
            span = ours.hit.span
            yield Slip(_NO_TRIGGER.filled(japanese=pair.ours(span).rstrip("、")), span, pair.english.span)


def _has_later_trigger(pair: Pair) -> bool:
    english = pair.whole.english if pair.whole else pair.english
    reflexive = any(connective.reflexive for connective in english.connectives)
    return reflexive or pair.reading.is_reminder or bool(_LATER_TRIGGER.search(english.words))
