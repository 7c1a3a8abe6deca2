from collections.abc import Iterator

from takusen.lint.finding import Slip
from takusen.lint.kinds import KINDS
from takusen.lint.meaning import mistranslated
from takusen.lint.pair import Pair
from takusen.lint.rule import Example, rule


@rule(
    "error",
    kind="target",
    cr=KINDS["target"].cr,
    consequence=KINDS["target"].consequence,
    example=Example(
        "{T}：対戦相手１人はカード１枚を切削する。",
        "{T}: Target opponent mills a card.",
        "{T}：対戦相手１人を対象とする。そのプレイヤーはカード１枚を切削する。",
    ),
)
def target_mismatch(pair: Pair) -> Iterator[Slip]:
    """An ability that targets in one language only, or whose targets are "up to" so many in one only."""
    return mistranslated(pair, "target-mismatch")
