import re
from collections.abc import Iterator

from takusen.abilities import Span
from takusen.lint.brackets import stray_bracket
from takusen.lint.finding import Fix, Slip, Words
from takusen.lint.pair import Pair
from takusen.lint.passage import hits, stretch
from takusen.lint.rule import Example, rule
from takusen.lint.values import MISSPELT_SYMBOL
from takusen.text.mapped import MappedText
from takusen.text.reminders import reminders

_ONE_WIDTH = str.maketrans("（）｛｝｢｣", "(){}「」")
_SYMBOLS = r"(?:\{[^{}]+\})++"
# Symbols open a sentence only as a noun, which a particle follows: {G}を加える.
_COST = re.compile(rf"^{_SYMBOLS}(?:[,、]{_SYMBOLS})*+(?![をかとやがはのにでま―|])(?=[^：。]*。)")
_MORE_COST = re.compile(r"[,、]")
_UNBALANCED = Words("The bracket {bracket} has no partner.", "括弧 {bracket} の対応がとれていません。")
_NO_SYMBOL = Words("{words} is not a symbol of the game.", "{words} は正しいシンボルの表記ではありません。")
_NO_COLON = Words("The cost has no colon after it.", "コストの後にコロン（：）がありません。")


@rule(
    "warning",
    kind="form",
    cr="602.1",
    consequence=Words(
        "The text leaves in doubt what the cost is, or where a quoted ability or a reminder ends.",
        "コストの内容や、引用された能力・注釈文の範囲がはっきりしません。",
    ),
    example=Example("{2}, {T}カード１枚を引く。", None, "{2}, {T}：カード１枚を引く。"),
    needs_english=False,
)
def malformed(pair: Pair) -> Iterator[Slip]:
    """A cost without its colon, a bracket without its partner, or a misspelt symbol such as oT.

    A half-width bracket may be closed by a full-width one. Where it is still plain which words are reminder text, a
    stray bracket in or around it is `info`. Where it is not, the ability is not compared with its English.
    """
    passages = pair.reading.passages
    if pair.japanese and pair.japanese[0].whole.start == passages[0].whole.start:
        yield from _unbalanced(pair.reading.text, is_damaged=any(passage.is_damaged for passage in passages))
    for passage in pair.japanese:
        if symbol := next(hits(MISSPELT_SYMBOL, passage.whole), None):
            yield Slip(_NO_SYMBOL.filled(words=pair.ours(symbol.span)), symbol.span, cr="107.4")
        elif cost := next(hits(_COST, passage.whole), None):
            end = cost.span.end
            whole_cost = not _MORE_COST.match(cost.text.text, cost.end)
            yield Slip(_NO_COLON, cost.span, fix=Fix(Span(end, end), "：") if whole_cost else None)


def _unbalanced(given: str, *, is_damaged: bool) -> Iterator[Slip]:
    """The text as given is asked, since reading mends what it can."""
    if stray := stray_bracket(stretch(MappedText(given).translate(_ONE_WIDTH), 0, len(given))):
        inside = any(start < stray.start < end for start, end in reminders(stray.text.text))
        harmless = (inside or stray.words in "()") and not is_damaged
        problem = _UNBALANCED.filled(bracket=given[stray.start])
        yield Slip(problem, stray.span, cr="207.2", in_reminder=harmless)
