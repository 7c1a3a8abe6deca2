from collections.abc import Iterator

from takusen import abilities as a
from takusen.lint.connectives import with_joint
from takusen.lint.finding import Slip, Words
from takusen.lint.pair import Pair
from takusen.lint.rule import Example, rule

AMONKHET = "2017-04-28"
_PROBLEM = Words(
    "「{japanese}」 makes a reflexive trigger, but this was printed on {date}, before Amonkhet brought them in.",
    "「{japanese}」は再帰誘発型能力の書式ですが、このカードの発売日（{date}）はそれが制定された『アモンケット』より前です。",
)


@rule(
    "warning",
    kind="connective",
    cr="603.12",
    consequence=Words(
        "It is most likely a branch, which happens at once and gives no one a chance to respond.",
        "おそらく解決中の分岐の誤訳です。分岐であれば続けて処理され、対応する機会はありません。",
    ),
    example=Example(
        "このクリーチャーが攻撃するたび、あなたは{1}を支払ってもよい。そうしたとき、カード１枚を引く。",
        None,
        "このクリーチャーが攻撃するたび、あなたは{1}を支払ってもよい。そうしたなら、カード１枚を引く。",
        released_at="2012-02-03",
    ),
    needs_english=False,
)
def anachronistic_reflexive(pair: Pair) -> Iterator[Slip]:
    """Reflexive wording on a printing older than Amonkhet (2017-04-28), where there is no English to settle it.

    It needs the release date. A trigger linked to a static ability (CR 603.11) is older, and is not reported.
    """
    date = pair.reading.card.released_at
    if pair.english_text is not None or not date or date >= AMONKHET:
        return
    for connective in pair.japanese.connectives:
        span = connective.hit.span
        if connective.reflexive and _is_reflexive(pair, span):
            problem = _PROBLEM.filled(japanese=pair.ours(span).rstrip("、"), date=date)
            yield Slip(problem, span, fix=with_joint(connective, "なら") if connective.form != "this_way" else None)


def _is_reflexive(pair: Pair, span: a.Span) -> bool:
    abilities = pair.reading.compiled.abilities
    return any(node.span == span for ability in abilities for node in ability.find_all(a.ReflexiveTrigger))
