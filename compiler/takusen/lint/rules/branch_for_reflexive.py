import re
from collections.abc import Iterator

from takusen.lint.connectives import counterparts, with_joint
from takusen.lint.finding import Slip, Words
from takusen.lint.pair import Pair
from takusen.lint.rule import Example, rule

_PROBLEM = Words(
    '「{japanese}」 is a branch, but "{english}" makes a trigger.',
    "「{japanese}」は解決中の分岐の書式ですが、英語版の「{english}」は誘発型能力です。",
)
_NO_TRIGGER = Words(
    '"{english}" makes a trigger, but the Japanese has none there.',
    "英語版の「{english}」は誘発型能力ですが、日本語版のその位置には「そうしたとき」がありません。",
)
_LATER_TRIGGER = re.compile(r"。[^。]*(?:とき|時|たび)")


@rule(
    "error",
    kind="connective",
    cr="603.12",
    consequence=Words(
        "As translated, the rest happens at once; it should go on the stack by itself, with its targets chosen then.",
        "この訳では後半が続けて処理されます。本来は別にスタックに置かれ、対象もその時点で選びます。",
    ),
    example=Example(
        "このクリーチャーが死亡したとき、あなたは{2}を支払ってもよい。そうしたなら、土地１つを対象とし、それをタップする。",
        "When this creature dies, you may pay {2}. When you do, tap target land.",
        "このクリーチャーが死亡したとき、あなたは{2}を支払ってもよい。そうしたとき、土地１つを対象とし、それをタップする。",
    ),
    in_reminders=True,
)
def branch_for_reflexive(pair: Pair) -> Iterator[Slip]:
    """なら or 場合 where the English has "When you do", "When you don't" or "When … this way".

    It also reports such a trigger that the Japanese leaves out, or folds into 「…」を選んでもよい. The linked trigger
    of exert and its kin (CR 603.11) is worded alike, and is checked alike.
    """
    if pair.japanese and not pair.japanese.connectives and not pair.reading.is_reminder:
        for trigger in pair.english.connectives:
            if trigger.reflexive and not _LATER_TRIGGER.search(
                pair.whole.japanese.words if pair.whole else pair.japanese.words
            ):
                english_span = trigger.hit.span
                yield Slip(_NO_TRIGGER.filled(english=pair.theirs(english_span)[:-1]), pair.japanese.span, english_span)
    for ours, theirs in counterparts(pair):
        if theirs and theirs.reflexive and not ours.reflexive:
            span, english_span = ours.hit.span, theirs.hit.span
            problem = _PROBLEM.filled(japanese=pair.ours(span).rstrip("、"), english=pair.theirs(english_span)[:-1])
            yield Slip(problem, span, english_span, with_joint(ours, "とき"))
