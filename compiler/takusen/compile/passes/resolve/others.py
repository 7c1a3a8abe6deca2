"""What 他の leaves out."""

from typing import TYPE_CHECKING

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.passes.resolve.mentions import Mention
from takusen.compile.passes.resolve.selections import Qualities

if TYPE_CHECKING:
    from takusen.compile.passes.resolve.references import References

ANOTHER = a.Other(d.Anaphor("other"))
_CARD = a.Category("card")


def settled(refs: "References", qualities: Qualities) -> Qualities:
    """With 他の made definite where the noun's own words allow it. Otherwise it is left to `excluded`."""
    if ANOTHER not in qualities:
        return qualities
    than = _left_out(refs, qualities) or ANOTHER.than
    # その他の共通の色を持つ各クリーチャー shares it with what it is other than.
    alike = (q.replace(other=q.other or than) if isinstance(q, a.Shares) else q for q in qualities)
    return tuple(a.Other(than) if quality == ANOTHER else quality for quality in alike)


def excluded(refs: "References") -> a.Ref:
    """The object that acts, or on a spell the one last named, or else this object."""
    if refs.acting is not None:
        return refs.acting
    latest = _latest(refs)
    if latest and (refs.setting.spell or (refs.setting.aura and isinstance(latest.ref(), a.Attached))):
        return latest.ref()
    return a.This()


def _latest(refs: "References") -> Mention | None:
    return next((m for m in reversed(refs.mentions.all) if m.player is False and not m.weak), None)


def _left_out(refs: "References", qualities: Qualities) -> a.Ref | None:
    """What the noun is likened to, or the card just named."""
    likenesses = [quality for quality in qualities if isinstance(quality, a.Shares)]
    if likened := next((likeness.other for likeness in likenesses if likeness.other), None):
        return likened
    latest = _latest(refs)
    if latest and _CARD in qualities and _CARD in latest.qualities and not latest.plural:
        return latest.ref()
    if refs.acting is not None:
        return None
    if latest and latest.target and likenesses:
        return latest.ref()
    return _namesake(refs, tuple(quality for quality in qualities if isinstance(quality, a.Type)))


def _namesake(refs: "References", nouns: tuple[a.Type, ...]) -> a.Ref | None:
    """On what is no creature, 他のクリーチャー is other than the creature named before, or the one enchanted."""
    setting = refs.setting
    if not nouns or not setting.types or setting.granted or any(noun.name in setting.types for noun in nouns):
        return None
    if named := refs.mentions.latest_called(nouns):
        return named.ref()
    return a.Attached("enchanted", nouns[0].name) if setting.aura and not refs.in_cost else None
