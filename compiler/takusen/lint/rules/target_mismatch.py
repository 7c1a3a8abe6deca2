from collections.abc import Iterator

from takusen.lint.finding import Slip, Words
from takusen.lint.pair import Pair
from takusen.lint.rule import Example, rule
from takusen.lint.terms import differences, term

_TERMS = (
    term(("target", "対象"), ("対象と(?:する|し、)", "対象"), (r"\btargets?\b", "target"), "words"),
    term(
        ("up to", "最大"),
        ("最大(?=[\\dX])", "最大|まで(?!、)|以下|てもよい|てよい|望む"),
        (
            r"up to(?= \w+ (?:other )?target)",
            r"up to|\bmay\b|any number|\bor (?:two|three|both|less|fewer)|maximum|more than",
        ),
        cr="115.6",
    ),
)


@rule(
    "error",
    cr="115.1",
    consequence=Words(
        "What is targeted is chosen in advance, and hexproof, protection or its loss can stop the effect.",
        "対象は前もって選ぶもので、呪禁やプロテクション、対象不適正の影響を受けます。",
    ),
    example=Example(
        "{T}：対戦相手１人はカード１枚を切削する。",
        "{T}: Target opponent mills a card.",
        "{T}：対戦相手１人を対象とする。そのプレイヤーはカード１枚を切削する。",
    ),
)
def target_mismatch(pair: Pair) -> Iterator[Slip]:
    """An ability that targets in one language only, or whose targets are "up to" so many in one only."""
    return differences(pair, _TERMS)
