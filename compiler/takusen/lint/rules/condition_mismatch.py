from collections.abc import Iterator

from takusen.lint.finding import Slip
from takusen.lint.kinds import KINDS
from takusen.lint.meaning import mistranslated
from takusen.lint.pair import Pair
from takusen.lint.rule import Example, rule


@rule(
    "error",
    kind="condition",
    cr=KINDS["condition"].cr,
    consequence=KINDS["condition"].consequence,
    example=Example(
        "このクリーチャーが攻撃するたび、あなたは{1}を支払ってもよい。そうしないなら、カード１枚を引く。",
        "Whenever this creature attacks, you may pay {1}. If you do, draw a card.",
        "このクリーチャーが攻撃するたび、あなたは{1}を支払ってもよい。そうしたなら、カード１枚を引く。",
    ),
)
def condition_mismatch(pair: Pair) -> Iterator[Slip]:
    """A condition, an "if you do", an "instead" or a negation that is missing, extra or turned round."""
    return mistranslated(pair, "condition-mismatch")
