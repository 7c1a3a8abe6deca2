from collections.abc import Iterator

from takusen.lint.finding import Slip, Words
from takusen.lint.pair import Pair
from takusen.lint.rule import Example, rule
from takusen.lint.terms import differences, term

_TERMS = (
    term(
        ("may", "してもよい"),
        (
            "[てで]も?[よ良]い",
            "[てでも][よ良][いく]|できる|でき、|られる|(?:行え|選べ|使え|支払え|[戻出]せ|置け)る|望む|しか|ない(?:限り|かぎり)",
        ),
        (r"(?<!and )\bmay\b(?! tap or untap)", r"\bmay\b|\bcan\b(?!')|unless|any number|scry|surveil"),
        "words",
        repeats=True,
    ),
)


@rule(
    "error",
    cr="608.2d",
    consequence=Words(
        "A player has a choice in one language and none in the other.", "任意の処理と強制の処理が入れ替わります。"
    ),
    example=Example(
        "このクリーチャーが死亡したとき、カード１枚を引く。",
        "When this creature dies, you may draw a card.",
        "このクリーチャーが死亡したとき、あなたはカード１枚を引いてもよい。",
    ),
)
def optional_mismatch(pair: Pair) -> Iterator[Slip]:
    """An action that is optional in one language and compulsory in the other.

    A permission may be worded either way (できる for "may", してもよい for "can"), and so may "unless".
    """
    return differences(pair, _TERMS)
