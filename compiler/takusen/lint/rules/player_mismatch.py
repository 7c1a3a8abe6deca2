from collections.abc import Iterator

from takusen.lint.finding import Slip
from takusen.lint.kinds import KINDS
from takusen.lint.meaning import mistranslated
from takusen.lint.pair import Pair
from takusen.lint.rule import Example, rule


@rule(
    "error",
    kind="player",
    cr=KINDS["player"].cr,
    consequence=KINDS["player"].consequence,
    example=Example(
        "{T}：各プレイヤーは１点のライフを失う。",
        "{T}: Each opponent loses 1 life.",
        "{T}：各対戦相手は１点のライフを失う。",
    ),
)
def player_mismatch(pair: Pair) -> Iterator[Slip]:
    """One player for another, or "you control", "your" or "opponent" in one language only."""
    return mistranslated(pair, "player-mismatch")
