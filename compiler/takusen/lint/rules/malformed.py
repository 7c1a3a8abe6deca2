import re
from collections.abc import Iterator

from takusen.abilities import Span
from takusen.lint.finding import Fix, Slip, Words
from takusen.lint.pair import Pair
from takusen.lint.passage import hits
from takusen.lint.rule import Example, rule
from takusen.lint.values import MISSPELT_SYMBOL

_SYMBOLS = r"(?:\{[^{}]+\})++"
# Symbols open a sentence only as a noun, which a particle follows: {G}を加える.
_COST = re.compile(rf"^{_SYMBOLS}(?:[,、]{_SYMBOLS})*+(?![をかとやがはのにでま―|])(?=[^：。]*。)")
_MORE_COST = re.compile(r"[,、]")
_UNBALANCED = Words("The bracket {bracket} has no partner.", "括弧 {bracket} の対応がとれていません。")
_NO_SYMBOL = Words("{words} is not a symbol of the game.", "{words} は正しいシンボルの表記ではありません。")
_NO_COLON = Words("The cost has no colon after it.", "コストの後にコロン（：）がありません。")


@rule(
    "warning",
    cr="602.1",
    consequence=Words(
        "The text leaves in doubt what the cost is, or where a quoted ability or a reminder ends.",
        "コストの内容や、引用された能力・注釈文の範囲がはっきりしません。",
    ),
    example=Example("{2}, {T}カード１枚を引く。", None, "{2}, {T}：カード１枚を引く。"),
    needs_english=False,
)
def malformed(pair: Pair) -> Iterator[Slip]:
    """A cost without its colon, a bracket without its partner, or a misspelt symbol such as {2B}.

    A half-width bracket may be closed by a full-width one. An ability with a stray bracket is not compared with its
    English, since there is no telling its rules from its reminder text.
    """
    for passage in pair.japanese:
        if stray := passage.stray_bracket:
            yield Slip(_UNBALANCED.filled(bracket=pair.ours(stray.span)), stray.span, topic="bracket", cr="207.2")
        elif symbol := next(hits(MISSPELT_SYMBOL, passage.whole), None):
            yield Slip(_NO_SYMBOL.filled(words=pair.ours(symbol.span)), symbol.span, topic="symbol", cr="107.4")
        elif cost := next(hits(_COST, passage.whole), None):
            end = cost.span.end
            whole_cost = not _MORE_COST.match(cost.text.text, cost.end)
            yield Slip(_NO_COLON, cost.span, fix=Fix(Span(end, end), "：") if whole_cost else None, topic="colon")
