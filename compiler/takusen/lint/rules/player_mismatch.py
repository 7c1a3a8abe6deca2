from collections.abc import Iterator
from itertools import islice

from takusen.lint.finding import Slip, Words
from takusen.lint.pair import Pair
from takusen.lint.rule import Example, rule
from takusen.lint.terms import differences, term

_TERMS = (
    term(
        ("opponent", "対戦相手"),
        ("(?<!その)対戦相手", "相手|他の(?:各|すべての)?プレイヤー|あなた(?:以外|でない)"),
        ("opponent", "other player|defending player|hexproof"),
        "words",
        "102.2",
    ),
    term(
        ("each player", "各プレイヤー"), ("各プレイヤー", "プレイヤー|各"), ("each player", r"player|\beach\b"), "words"
    ),
    term(
        ("you control", "あなたがコントロールしている"),
        (r"あなた[がの]コントロール(?:する|して)(?!いない)", "あなた[がのは][^。]*コントロール|あなたの"),
        (r"you control", r"\byour?\b[^.]*control|\byour\b|you cast"),
        cr="109.5",
    ),
    term(
        ("you don't control", "あなたがコントロールしていない"),
        ("あなたがコントロール(?:していない|しない)", "コントロール(?:も|して(?:い|お)|し)[^。]*[なず]"),
        ("you don't control", "control no|n't control|n't own|neither"),
        cr="109.5",
    ),
    term(("defending player", "防御プレイヤー"), "防御(?:側)?プレイヤー", ("defending player", "attack|defending")),
    term(
        ("your graveyard", "あなたの墓地"),
        ("あなたの墓地", "自分の墓地|墓地に置|あなたの[^。、]*墓地"),
        ("your graveyard", r"your [^.]*graveyard|mill|surveil"),
        cr="400.3",
    ),
    term(
        ("your upkeep", "あなたのアップキープ"),
        ("あなたのアップキープ", "(?:あなた|自分)の[^。、]*アップキープ"),
        ("your upkeep", r"your [^.]*upkeep"),
        "words",
    ),
    term(
        ("your end step", "あなたの終了ステップ"),
        ("あなたの終了ステップ", "(?:あなた|自分)の[^。、]*終了"),
        ("your end step", r"your [^.]*end step|end of [^.]*your"),
    ),
)


@rule(
    "error",
    cr="102.1",
    consequence=Words(
        "A different player, or a different player's things, are affected.", "影響を受けるプレイヤーが変わります。"
    ),
    example=Example(
        "{T}：各プレイヤーは１点のライフを失う。",
        "{T}: Each opponent loses 1 life.",
        "{T}：各対戦相手は１点のライフを失う。",
    ),
)
def player_mismatch(pair: Pair) -> Iterator[Slip]:
    """A player for an opponent, or "you control", "your graveyard" or "your upkeep" in one language only."""
    # One wrong player shows as a term missing and another extra.
    return islice(differences(pair, _TERMS), 1)
