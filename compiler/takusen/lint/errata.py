"""Telling a mistranslation from a change that Oracle has made since the card was printed."""

from collections import Counter
from collections.abc import Sequence

from takusen.cards import Card
from takusen.cards.names import JAPANESE
from takusen.english.normal_form import spoken
from takusen.lint.finding import Slip, Words
from takusen.lint.mistranslations import Mistranslation
from takusen.lint.oracle import english_of
from takusen.lint.passage import Passage
from takusen.lint.reading import Reading
from takusen.lint.verification import keyed, running_words

OUTDATED = Words(
    "It agrees with the English as printed; Oracle has changed since.",
    "印刷当時の英語版とは一致しています。その後オラクルが更新されました。",
)
PERHAPS_OUTDATED = Words(
    "The file lacks the English as printed, and Oracle has changed many cards of that time in this way.",
    "印刷当時の英語がファイルにありません。この時期のカードには、同様のオラクル更新が多くあります。",
)
_UNLIKE, _NEARER = 0.55, 0.3
_SETTLED = "2019-01-01"
"""Oracle last changed the meaning of cards wholesale in 2018, when damage to players stopped reaching planeswalkers."""


def as_printed(reading: Reading) -> str | None:
    """The face's English as printed, unless the file has put another face's or card's text in its place.

    Such a text has little in common with Oracle, and the Japanese, which was made from the true one, has more.
    """
    face = reading.face
    if not face.original_text or JAPANESE.search(face.original_text):
        return None
    if face.oracle_text is None or reading.verifies(face.oracle_text):
        return face.original_text
    printed, oracle = (_words(english_of(face, text)) for text in (face.original_text, face.oracle_text))
    if _likeness(printed, oracle) >= _UNLIKE:
        return face.original_text
    ours = _words([passage for _, passages in reading.rendering for passage in passages])
    return face.original_text if _likeness(ours, printed) + _NEARER > _likeness(ours, oracle) else None


def _words(passages: Sequence[Passage]) -> Counter[str]:
    return Counter(keyed(spoken(running_words(passages))))


def _likeness(one: Counter[str], other: Counter[str]) -> float:
    """The share of their words that two texts have in common."""
    return 2 * (one & other).total() / (one.total() + other.total() or 1)


def may_be_erratum(card: Card, slip: Slip) -> bool:
    """Whether an old printing's difference from Oracle is of a sort that errata make.

    They add and drop words, and change types. They hardly ever put one number, symbol, zone or action for another.
    """
    if not card.released_at or card.released_at >= _SETTLED:
        return False
    if isinstance(fault := slip.fault, Mistranslation):
        return not (fault.extra and fault.missing) or fault.kind in ("type", "subtype", "player", "timing", "duration")
    return slip.kind in ("keyword", "ability")
