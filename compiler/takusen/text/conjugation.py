"""The forms of a verb, made from its dictionary form."""

from functools import cache
from typing import NamedTuple

from takusen.text.morphemes import analyses, morphemes

# For each ending of a 五段 verb: the kana of its other stems, and its ending in the past.
_ROWS = {
    "う": ("わいえ", "った"),
    "く": ("かきけ", "いた"),
    "ぐ": ("がぎげ", "いだ"),
    "す": ("さしせ", "した"),
    "つ": ("たちて", "った"),
    "ぬ": ("なにね", "んだ"),
    "ぶ": ("ばびべ", "んだ"),
    "む": ("まみめ", "んだ"),
    "る": ("らりれ", "った"),
}


class Forms(NamedTuple):
    plain: str
    """引く."""
    linking: str
    """引き."""
    past: str
    """引いた."""
    te: str
    """引いて."""
    negative: str
    """引か, before ない."""
    passive: str
    """引かれ, before る."""
    potential: str
    """引け, before る."""
    conditional: str
    """引け, before ば."""


def _is_godan(lemma: str) -> bool:
    last = morphemes("を" + lemma)[-1].surface
    classes = [one.conjugation for one in analyses(last) if one.lemma == last]
    return not lemma.endswith("る") or (bool(classes) and all(name.startswith("五段") for name in classes))


@cache
def forms(lemma: str) -> Forms | None:
    """`None` for what is no verb."""
    stem, ending = lemma[:-1], lemma[-1]
    if lemma.endswith("する"):
        return Forms(*(lemma[:-2] + form for form in ("する", "し", "した", "して", "し", "され", "でき", "すれ")))
    if ending not in _ROWS or not stem:
        return None
    if not _is_godan(lemma):
        return Forms(*(stem + form for form in ("る", "", "た", "て", "", "られ", "られ", "れ")))
    stems, past = _ROWS[ending]
    a, i, e = stems[0], stems[1], stems[2]
    te = past[0] + ("て" if past[1] == "た" else "で")
    return Forms(*(stem + form for form in (ending, i, past, te, a, a + "れ", e, e)))
