from collections.abc import Iterator

from takusen.lint.finding import Slip
from takusen.lint.kinds import KINDS
from takusen.lint.meaning import mistranslated
from takusen.lint.pair import Pair
from takusen.lint.rule import Example, rule


@rule(
    "error",
    kind="choice",
    cr=KINDS["choice"].cr,
    consequence=KINDS["choice"].consequence,
    example=Example(
        "このクリーチャーが死亡したとき、カード１枚を引く。",
        "When this creature dies, you may draw a card.",
        "このクリーチャーが死亡したとき、あなたはカード１枚を引いてもよい。",
    ),
)
def optional_mismatch(pair: Pair) -> Iterator[Slip]:
    """An action that is optional in one language and compulsory in the other, or an "or" in one only.

    A permission may be worded either way (できる for "may", してもよい for "can"), and so may "unless".
    """
    return mistranslated(pair, "optional-mismatch")
