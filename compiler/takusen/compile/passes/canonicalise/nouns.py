"""Noun phrases for the same things."""

from takusen import abilities as a
from takusen.compile.passes.canonicalise.rewrites import Site, rewrites
from takusen.compile.passes.resolve.selections import ordered

_ANY_TARGET = {a.Type("creature"), a.Type("planeswalker"), a.Category("player")}
_COLORLESS = a.Color("colorless")
_EACH_OPPONENTS = a.ControlledBy(a.Selection((a.Category("opponent"),), a.All()))
_AN_OPPONENTS = a.ControlledBy(a.Selection((a.Category("opponent"),), 1))


@rewrites(a.Target)
def _any_target(target: a.Target, site: Site) -> a.Node | None:
    """クリーチャーかプレインズウォーカーかプレイヤー is how "any target" was printed (CR 115.4).

    クリーチャーかプレイヤー is not: it can choose no planeswalker.
    """
    what = _anything(target.what)
    return None if what is target.what else target.replace(what=what)


def _anything(what: a.Ref) -> a.Ref:
    if isinstance(what, a.Selection):
        for quality in what.qualities:
            if isinstance(quality, a.AnyOf) and set(quality.options) - {a.Type("battle")} == _ANY_TARGET:
                rest = tuple(other for other in what.qualities if other is not quality)
                return what.replace(qualities=rest) if all(isinstance(q, a.Other) for q in rest) else what
    return what


@rewrites(a.Token)
def _predefined(token: a.Token, site: Site) -> a.Node | None:
    """A token that is spelt out just as CR 111.10 defines it goes by its subtype."""
    match token.qualities:
        case (a.Color("colorless"), a.Subtype(name) as subtype, a.Type("artifact"), a.HasAbility(ability)):
            if site.context.definitions(name) == (ability,):
                return token.replace(qualities=(subtype,))
    return None


@rewrites(a.Token)
def _creature_token(token: a.Token, site: Site) -> a.Node | None:
    """2/2のゾンビ・トークン, as old printings have it, is a creature."""
    kinds = set(map(type, token.qualities))
    if {a.Size, a.Subtype} <= kinds and a.Type not in kinds and not (token.copy_of or token.like):
        return token.replace(qualities=ordered((*token.qualities, a.Type("creature"))))
    return None


@rewrites(a.Token)
def _colorless_token(token: a.Token, site: Site) -> a.Node | None:
    """A creature token that is given no colour has none (CR 111.3)."""
    kinds = set(map(type, token.qualities))
    colored = not kinds.isdisjoint((a.Color, a.Chosen)) or a.Every("color") in token.qualities
    if a.Size in kinds and not (colored or token.copy_of or token.like):
        return token.replace(qualities=ordered((_COLORLESS, *token.qualities)))
    return None


@rewrites(a.Together)
def _one_description(group: a.Together, site: Site) -> a.Node | None:
    """すべてのAとすべてのB is すべてのAやB, where the two differ in one noun."""
    parts = [part for part in group.parts if isinstance(part, a.Selection) and part.label is None]
    if len(parts) < len(group.parts) or {part.count for part in parts} not in ({None}, {a.All()}):
        return None
    common = tuple(quality for quality in parts[0].qualities if all(quality in part.qualities for part in parts))
    own = [quality for part in parts for quality in part.qualities if quality not in common]
    if len(own) != len(parts) or any(len(part.qualities) != len(common) + 1 for part in parts):
        return None
    if not all(isinstance(quality, (a.Type, a.Subtype)) for quality in own):
        return None
    return parts[0].replace(qualities=ordered((*common, a.AnyOf(tuple(own)))))


@rewrites(a.Selection)
def _said_twice(selection: a.Selection, site: Site) -> a.Node | None:
    """アーティファクト・クリーチャーでないクリーチャー is アーティファクトでないクリーチャー."""
    known = selection.qualities
    if a.Not not in map(type, known):
        return None

    def shorter(quality: a.Quality) -> a.Quality:
        match quality:
            case a.Not(a.AllOf(parts)) if len(news := [part for part in parts if part not in known]) == 1:
                return quality.replace(quality=news[0])
        return quality

    shortened = selection.map(lambda part: shorter(part) if isinstance(part, a.Quality) else part)
    return None if shortened is selection else shortened


@rewrites(a.Selection)
def _place(selection: a.Selection, site: Site) -> a.Node | None:
    """What lies in a graveyard is a card, and every creature is on the battlefield (CR 109.2)."""
    match selection:
        case a.Selection((a.Type(), a.InZone(a.Zone("battlefield"))), a.All()):
            return selection.replace(qualities=selection.qualities[:1])
        case a.Selection((*sort, a.InZone(a.Zone("graveyard")))) if sort and type(sort[0]) in (a.Type, a.Subtype):
            if not any(selection.find_all(a.Category)):
                return selection.replace(qualities=ordered((*selection.qualities, a.Category("card"))))
    return None


@rewrites(a.Count)
def _cards_in_hand(count: a.Count, site: Site) -> a.Node | None:
    """手札にあるカードの枚数 is 手札の枚数."""
    match count.of:
        case a.Selection((a.Category("card"), a.InZone(a.Zone("hand", owner) as hand)), None, None):
            return count.replace(of=hand) if not isinstance(owner, (a.Itself, a.Selection)) else None
    return None


@rewrites(a.Value)
def _total(value: a.Value, site: Site) -> a.Node | None:
    """A total is over all, whether or not the text says すべての."""
    if isinstance(value.of, a.Selection) and value.of.count == a.All():
        return value.replace(of=value.of.replace(count=None))
    return None


@rewrites(a.Selection)
def _of_each_opponent(things: a.Selection, site: Site) -> a.Node | None:
    """各対戦相手がコントロールしているすべてのA is 対戦相手がコントロールしているすべてのA."""
    if things.count == a.All() and _EACH_OPPONENTS in things.qualities:
        return things.replace(qualities=tuple(_AN_OPPONENTS if q == _EACH_OPPONENTS else q for q in things.qualities))
    return None
