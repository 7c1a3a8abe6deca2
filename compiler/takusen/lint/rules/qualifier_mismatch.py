from collections.abc import Iterator

from takusen.lint.finding import Slip
from takusen.lint.kinds import KINDS
from takusen.lint.meaning import mistranslated
from takusen.lint.pair import Pair
from takusen.lint.rule import Example, rule


@rule(
    "warning",
    kind="qualifier",
    cr=KINDS["qualifier"].cr,
    consequence=KINDS["qualifier"].consequence,
    example=Example(
        "このクリーチャーがプレイヤー１人にダメージを与えるたび、カード１枚を引く。",
        "Whenever this creature deals combat damage to a player, draw a card.",
        "このクリーチャーがプレイヤー１人に戦闘ダメージを与えるたび、カード１枚を引く。",
    ),
)
def qualifier_mismatch(pair: Pair) -> Iterator[Slip]:
    """A word that narrows what an ability applies to, and is missing, extra or changed.

    That is a type, a subtype, a color, a value such as power, a bound, a duration, or a qualifier such as other,
    nontoken, tapped, attacking or combat.
    """
    return mistranslated(pair, "qualifier-mismatch")
