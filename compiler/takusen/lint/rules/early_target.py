from collections.abc import Iterator

from takusen.lint.connectives import counterparts, targets_after, targets_before
from takusen.lint.finding import Slip, Words
from takusen.lint.pair import Pair
from takusen.lint.rule import Example, rule

_PROBLEM = Words(
    "The target is declared before 「{connective}」, but the English gives it to the trigger. Declare it after.",
    "対象の指定が「{connective}」の前にありますが、英語版では再帰誘発型能力の対象です。その後で指定してください。",
)


@rule(
    "error",
    kind="target",
    cr="603.12",
    consequence=Words(
        "As translated, the target is chosen before the action, and without a legal one the action cannot be taken.",
        "この訳では前半の処理より先に対象を選ぶことになり、適正な対象がなければ前半も行えません。",
    ),
    example=Example(
        "このクリーチャーが死亡したとき、土地１つを対象とする。あなたは{2}を支払ってもよい。そうしたとき、それをタップする。",
        "When this creature dies, you may pay {2}. When you do, tap target land.",
        "このクリーチャーが死亡したとき、あなたは{2}を支払ってもよい。そうしたとき、土地１つを対象とし、それをタップする。",
    ),
)
def early_target(pair: Pair) -> Iterator[Slip]:
    """A target declared before そうしたとき that the English gives to the reflexive trigger.

    The first half may have targets of its own: only a declaration that has moved across the connective is reported.
    """
    for ours, theirs in counterparts(pair):
        if not (theirs and ours.reflexive and theirs.reflexive):
            continue
        early, owned = targets_before(ours, pair.japanese), targets_after(theirs, pair.english)
        moved = len(early) > len(targets_before(theirs, pair.english))
        if moved and len(targets_after(ours, pair.japanese)) < len(owned):
            problem = _PROBLEM.filled(connective=pair.ours(ours.hit.span).rstrip("、"))
            yield Slip(problem, early[-1].span, owned[0].span)
