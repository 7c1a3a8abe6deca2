import re
from collections.abc import Iterator

from takusen.abilities import Span
from takusen.lint.connectives import counterparts, targets_after
from takusen.lint.finding import Fix, Slip, Words
from takusen.lint.pair import Pair
from takusen.lint.passage import Connective, Hit
from takusen.lint.rule import Example, rule

_REFERS_BACK = re.compile("そ[のれ]|これに|[XＸ]")
_NEW_OBJECT = re.compile(r"[\dX][つ体枚]|望む")
_PROBLEM = Words(
    "The target is declared after 「{connective}」, so it reads as a reflexive trigger's. "
    "Declare it before the action on which the branch depends.",
    "対象の指定が「{connective}」の後にあり、再帰誘発型能力の対象のように読めます。分岐の前の処理より先に指定してください。",
)


@rule(
    "warning",
    kind="target",
    cr="601.2c",
    consequence=Words(
        "The target is chosen as the spell or ability goes on the stack, before it is known which way the branch goes.",
        "対象は呪文や能力をスタックに置く時点で選びます。分岐の結果を見てから選ぶことはできません。",
    ),
    example=Example(
        "このクリーチャーが攻撃するたび、あなたは{U}を支払ってもよい。そうしたなら、土地１つを対象とし、それをタップする。",
        None,
        "このクリーチャーが攻撃するたび、土地１つを対象とする。あなたは{U}を支払ってもよい。そうしたなら、それをタップする。",
    ),
    needs_english=False,
)
def late_target(pair: Pair) -> Iterator[Slip]:
    """A target declared after そうしたなら, そうしないなら or their kin. The connective is right, and the order wrong.

    It needs no English. A target in a quoted ability or in a later trigger belongs there. Where the English has
    "When you do", the target is in its place and `branch-for-reflexive` reports the connective.
    """
    for ours, theirs in counterparts(pair):
        if ours.reflexive or (theirs and theirs.reflexive):
            continue
        if late := targets_after(ours, pair.japanese):
            problem = _PROBLEM.filled(connective=pair.ours(ours.hit.span).rstrip("、"))
            yield Slip(problem, late[0].span, theirs and theirs.hit.span, _moved(pair, ours, late[0]))


def _moved(pair: Pair, branch: Connective, target: Hit) -> Fix | None:
    """The declaration put before the action. That is certain only where the text then compiles to the same objects."""
    if branch.action_start is None or target.start != branch.hit.end or not pair.is_understood:
        return None
    text = target.text
    # After an action that brings in another object, a reader could take the pronoun for that one.
    if _NEW_OBJECT.search(text.text, branch.action_start, branch.hit.start):
        return None
    end = target.end + text.text.startswith("。", target.end)
    whole = Span(*text.source(branch.action_start, end))
    declared = pair.ours(target.span).rpartition("対象")[0]
    fix = Fix(whole, f"{declared}対象とする。{pair.ours(Span(whole.start, target.span.start))}")
    corrected = pair.reading.corrected(fix).compiled
    return fix if corrected.abilities == pair.reading.compiled.abilities and not _REFERS_BACK.search(declared) else None
