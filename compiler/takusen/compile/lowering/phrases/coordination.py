"""Noun phrases joined by と, か and や, and how far the words round them reach.

The parser attaches a modifier to the nearest noun only. What is said before the first noun or after the last is
shared out here: あなたがコントロールしているアーティファクトかクリーチャー1体 is one thing, of either type, and
yours."""

from itertools import takewhile

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, builder, require
from takusen.compile.lowering.phrases.descriptions import NOUNS, Qualities, any_of
from takusen.compile.lowering.phrases.modifiers import adjective_modifier
from takusen.compile.lowering.phrases.nouns import modified
from takusen.compile.lowering.phrases.relatives import relative
from takusen.compile.lowering.valency import Clause
from takusen.compile.sorts import names_ability, names_player, sorts_of
from takusen.compile.whereabouts import CARD, described

_AND = ("と", "および", "、および", "及び")
_LISTING = ("、", "や")
_SHARED_FROM_FIRST = (a.ControlledBy, a.OwnedBy, a.InZone, a.Other, a.Among, a.Such, a.AttachedTo, a.AbilityOf)
_OF_KIN = (a.State, a.Chosen, a.Next)
_SPELL_TYPES = {a.Type("instant"), a.Type("sorcery")}
_PLACES = (a.InZone, a.Among)
_SHARED_FROM_LAST = (a.Category("card"), a.Category("spell"), a.Category("token"))


@builder
def coordinate(left: a.Ref, joiner: str, right: a.Ref) -> a.Ref:
    require((left != right or (isinstance(left, a.Selection) and left.count)) and joiner != "かつ")
    require(joiner != "からか" or isinstance(left, a.Zone))
    require(not (isinstance(left, d.OwnName) and isinstance(right, a.This)))
    require(not isinstance(left, a.Together) or joiner in _AND)
    # In カードと同じ名前を持つ呪文 the と belongs to 同じ.
    require(joiner != "と" or not _opens_with_likeness(right))
    require(joiner != "と" or getattr(right, "count", None) != a.ThatMuch() or getattr(left, "count", 1) is not None)
    if isinstance(left, a.Together):
        return a.Together((*left.parts, *(right.parts if isinstance(right, a.Together) else (right,))))
    if isinstance(left, a.Zone) and isinstance(right, (a.Zone, a.Together, a.OneOf)):
        right = _with_owner_of(left, right)
    require(sorts_of(left) & sorts_of(right) & {"any", "zones"} or _is_zone_beside_objects(left, joiner, right))
    require(not _splits_holder(left, joiner, right))
    if possessors := _possessors(left, joiner, right):
        return possessors
    bare = isinstance(right, a.Selection) and right.count is None and _is_bare(right.qualities)
    if bare and isinstance(right, a.Selection) and isinstance(left, d.Anaphor) and left.qualities:
        # そのパーマネントかプレイヤー is one thing that was named before.
        return left.replace(qualities=(any_of([left.qualities, right.qualities]),))
    match left, right:
        case a.Selection(count=1) as one, a.OneOf((a.Selection(count=1) as other, d.Anaphor("they"))):
            # A1枚かB1枚かその両方.
            return a.Together((one.replace(count=a.UpTo(1)), other.replace(count=a.UpTo(1))))
        case a.Selection(count=a.All()), a.Selection(count=a.All()) if joiner.startswith("か"):
            return a.OneOf((left, right))
    together = joiner in _AND or (joiner in _LISTING and isinstance(right, a.Together))
    together = together or (joiner == "、" and _is_one(left) and _is_one(right))
    together = together or (
        joiner == "、" and _is_zone_beside_objects(left, joiner, right) and not isinstance(right, a.Zone | a.OneOf)
    )
    if isinstance(left, a.Selection):
        require(left.qualities or together)
        if isinstance(right, a.Selection):
            return _selections(left, right, together=together)
        if isinstance(right, a.Together) and together:
            parts = takewhile(_takes_modifiers, right.parts)
            shared = tuple(_counted_alike(left, _sharing(left, part, together=True)) for part in parts)  # type: ignore[arg-type]
            right = a.Together(shared + right.parts[len(shared) :])
    if together:
        return a.Together((left, *(right.parts if isinstance(right, a.Together) else (right,))))
    return a.OneOf((left, *(right.options if isinstance(right, a.OneOf) else (right,))))


@builder
def coordinate_under(clause: Clause, left: a.Ref, joiner: str, right: a.Ref) -> a.Ref:
    """A relative clause with a comma after it is said of each noun, whatever else they have."""
    require(clause.predicate.pause)
    joined = coordinate(left, joiner, right)
    parts = joined.children() if isinstance(joined, (a.Together, a.OneOf)) else (joined,)
    require(all(isinstance(part, a.Selection) for part in parts))
    return (
        relative(clause, joined) if isinstance(joined, a.Selection) else joined.map(lambda part: relative(clause, part))
    )


@builder
def coordinate_so(quality: a.Quality, left: a.Ref, joiner: str, right: a.Ref) -> a.Ref:
    """So is an adjective."""
    joined = coordinate(left, joiner, right)
    parts = joined.children() if isinstance(joined, (a.Together, a.OneOf)) else (joined,)
    require(all(isinstance(part, a.Selection) for part in parts))
    said = adjective_modifier(quality)
    return modified(said, joined) if isinstance(joined, a.Selection) else joined.map(lambda part: modified(said, part))


def _opens_with_likeness(ref: a.Ref) -> bool:
    match ref:
        case a.Selection((a.Shares(other=None) | a.Distinct(), *_)):
            return True
    return False


def _is_one(ref: a.Ref) -> bool:
    """A list of such things with commas alone, and no か at its end, means them all."""
    if not isinstance(ref, a.Selection) or not ref.qualities:
        return False
    return ref.count == 1 and not any(isinstance(quality, a.AnyOf) for quality in ref.qualities)


def _splits_holder(left: a.Ref, joiner: str, right: a.Ref) -> bool:
    """In そのプレイヤーかそのプレインズウォーカーのコントローラーがコントロールしている… both are the subject."""
    if not (joiner == "か" and isinstance(left, d.Anaphor) and isinstance(right, a.Selection)):
        return False
    held = any(isinstance(q, a.ControlledBy) and isinstance(q.player, a.ControllerOf) for q in right.qualities)
    return held and bool(names_player(left.qualities))


def _possessors(left: a.Ref, joiner: str, right: a.Ref) -> a.Ref | None:
    """In 呪文や能力のコントローラー and クリーチャーか土地の能力 it is the nouns before の that are joined."""
    match left, right:
        case ((a.Selection(_, None) | d.Anaphor("that")), a.ControllerOf(a.Selection(_, None) as last)):
            return a.ControllerOf(coordinate(left, joiner, last))
        case a.Selection(nouns, None), a.Selection((a.AbilityOf(a.Selection() as last), *rest)) if not names_ability(
            nouns
        ):
            if a.Category("spell") not in nouns:
                return right.replace(qualities=(a.AbilityOf(coordinate(left, joiner, last)), *rest))
    return None


@builder
def wide(left: a.Ref, joiner: str, right: a.Ref | d.Wide) -> d.Wide:
    return d.Wide(coordinate(left, joiner.rstrip("、"), right.ref if isinstance(right, d.Wide) else right))


@builder
def wide_under(clause: Clause, left: a.Ref, joiner: str, right: a.Ref) -> d.Wide:
    return d.Wide(coordinate_under(clause, left, joiner.rstrip("、"), right))


def _with_owner_of(first: a.Zone, zones: a.Ref) -> a.Ref:
    """あなたの手札と墓地 are both yours."""
    if not isinstance(zones, a.Zone):
        return zones.map(lambda zone: _with_owner_of(first, zone))
    private = zones.name in ("graveyard", "hand", "library")
    if zones.position and first.position and zones.owner is None:
        return zones.replace(name=first.name, owner=first.owner)
    return zones.replace(owner=first.owner) if private and zones.owner is None else zones


def _is_bare(qualities: Qualities) -> bool:
    return all(
        isinstance(node, (*NOUNS, a.Supertype, a.AnyOf, a.AllOf)) for quality in qualities for node in quality.walk()
    )


def _is_plain(qualities: Qualities) -> bool:
    """Bare but for a colour or 基本でない, which leave room for a clause in front of the noun before."""
    return _is_bare(tuple(q for q in qualities if not isinstance(q, a.Color) and q != a.Not(a.Supertype("basic"))))


def _takes_modifiers(part: a.Ref) -> bool:
    """A card with modifiers of its own still takes the zone."""
    return isinstance(part, a.Selection) and (_is_plain(part.qualities) or a.Category("card") in part.qualities)


def _counted_alike(left: a.Selection, right: a.Selection) -> a.Selection:
    """望む数のAとBとC."""
    return right.replace(count=left.count) if right.count is None and left.count == a.AnyNumber() else right


def _reaches(quality: a.Quality, *, one_count: bool) -> bool:
    """Whether a modifier of the first noun is said of the next too. More are where the nouns share one count."""
    match quality:
        case a.HasValue(name):
            return name == "mana_value"
        case a.Some("single_target") | a.Extremal() | a.Distinct():
            return True
        case a.Not(inner) if isinstance(inner, _SHARED_FROM_FIRST):
            return True
        case a.Shares() | a.Color() | a.Supertype("legendary") | a.State("tapped" | "untapped"):
            return one_count
        case a.Not(a.Category("token") | a.Color() | a.Supertype("legendary")):
            return one_count
    return isinstance(quality, _SHARED_FROM_FIRST)


def _reaches_planeswalkers(clause: a.Such) -> bool:
    return any(isinstance(node, (a.Attack, a.DealDamage)) for node in clause.walk())


def _is_cast(quality: a.Quality) -> bool:
    return isinstance(quality, a.Such) and isinstance(getattr(quality.that, "event", None), a.Cast)


def _are_kin(left: a.Selection, right: a.Selection) -> bool:
    """They differ by a subtype, or as instant and sorcery, so that nothing would be said of the one alone."""
    first, second = (
        {noun for q in side.qualities for noun in (getattr(q, "options", None) or (q,)) if isinstance(noun, NOUNS)}
        for side in (left, right)
    )
    apart = (first ^ second) - {*_SHARED_FROM_LAST}
    return len(apart) > 1 and (all(isinstance(noun, a.Subtype) for noun in apart) or apart == _SPELL_TYPES)


def _lies_uncalled(noun: a.Selection) -> bool:
    return not any(isinstance(quality, a.Category) for quality in noun.qualities) and described(noun.qualities) <= CARD


def _sharing(left: a.Selection, right: a.Selection, *, together: bool) -> a.Selection:
    """The second noun with what it takes from the first. One that has a modifier of its own takes only the zone."""
    if names_player(left.qualities) and right.qualities == (a.Type("planeswalker"),):
        # これが攻撃しているプレイヤーかプレインズウォーカー.
        attacked = (q for q in left.qualities if isinstance(q, a.Such) and _reaches_planeswalkers(q))
        return right.replace(qualities=(*attacked, *right.qualities))
    if names_player(right.qualities) is None and _is_bare(right.qualities):
        return right.replace(qualities=(*(q for q in left.qualities if isinstance(q, a.Other)), *right.qualities))
    if names_player(right.qualities) is not False or names_player(left.qualities):
        return right
    kin = not together and _are_kin(left, right)
    shared = [
        q
        for q in left.qualities
        if _reaches(q, one_count=left.count is None or kin) or (kin and isinstance(q, _OF_KIN))
    ]
    if set(left.qualities) <= {*shared, *right.qualities}:
        # In 無色の呪文やアーティファクト・呪文 the colour would make the second a case of the first.
        shared = [quality for quality in shared if not isinstance(quality, (a.Color, a.Supertype))]
    if not any(isinstance(quality, (*NOUNS, a.AnyOf)) for quality in left.qualities):
        shared = [quality for quality in shared if not isinstance(quality, a.Supertype)]  # 伝説やエンチャントである
    counted_apart = together and isinstance(left.count, int | a.UpTo)
    if not _is_bare(right.qualities) or counted_apart:
        has_zone = any(isinstance(quality, _PLACES) for quality in right.qualities)
        held = (a.ControlledBy, a.OwnedBy) if _is_plain(right.qualities) and not counted_apart else ()
        shared = [
            q
            for q in shared
            if (isinstance(q, _PLACES) and not has_zone) or isinstance(q, held) or (held and _is_cast(q))
        ]
    # In あなたの墓地の鳥か猫1枚 neither noun is called a card, and both are.
    if a.Category("card") not in right.qualities and not (_is_bare(right.qualities) and _lies_uncalled(left)):
        shared = [quality for quality in shared if not isinstance(getattr(quality, "quality", quality), a.InZone)]
    return a.Selection((*shared, *right.qualities), right.count)


def _selections(left: a.Selection, right: a.Selection, *, together: bool) -> a.Ref:
    if together and left.count is not None and right.count is not None and not (left.qualities and right.qualities):
        return a.Together((left, right))
    require(left.qualities and right.qualities)
    headless = left.count is None and not any(isinstance(quality, a.Category) for quality in left.qualities)
    if headless and _is_bare(right.qualities):
        heads = tuple(quality for quality in right.qualities if quality in _SHARED_FROM_LAST)
        # クリーチャーやクリーチャー・呪文 would be the same thing twice.
        if not set(right.qualities) <= set(left.qualities + heads):
            left = a.Selection(left.qualities + heads)
    right = _sharing(left, right, together=together)
    count = right.count
    if count is None and _is_bare(tuple(q for q in right.qualities if q not in left.qualities)):
        count = left.count if not isinstance(left.count, int) or not together else None
    if count is None and not together and isinstance(left.count, a.Between | a.AtLeast):
        count = left.count
    if together:
        if left.count is None and isinstance(count, a.All):
            left = left.replace(count=count)
        if left.count is not None or count is None:
            return a.Together((left, right.replace(count=count)))
    elif left.count not in (None, count):
        return a.OneOf((left, right))
    common = tuple(quality for quality in left.qualities if quality in right.qualities)
    options = [tuple(q for q in side.qualities if q not in common) for side in (left, right)]
    if not all(options):
        return a.OneOf((left.replace(count=count), right))
    return a.Selection((*common, any_of(options)), count)


@builder
def wide_from(left: a.Ref, joiner: str, zone: a.Zone, right: a.Ref) -> d.Wide:
    if not isinstance(right, a.Selection):
        raise Mismatch
    return wide(left, joiner, right.replace(qualities=(a.InZone(zone), *right.qualities)))


@builder
def any_mix(kinds: a.Ref) -> a.Ref:
    """The count in front of the first noun is that of them all."""
    parts = [part for part in kinds.children() if isinstance(part, a.Selection)]
    require(isinstance(kinds, a.Together) and len(parts) == len(kinds.parts) and parts[0].count)
    require(all(part.count in (None, parts[0].count) for part in parts))
    return a.Selection((any_of([part.qualities for part in parts]),), parts[0].count)


def _is_zone_beside_objects(left: a.Ref, joiner: str, right: a.Ref) -> bool:
    """あなたの手札とすべての鳥. In 手札と墓地にあるカード it is the zones that are joined."""
    if joiner not in ("と", "、") or "cards" not in sorts_of(left) & sorts_of(right):
        return False
    if isinstance(right, a.Zone):
        return right.owner is not None and _has_number(left)
    placed = (quality for quality in right.find_all(a.InZone) if getattr(quality.zone, "position", None) is None)
    return getattr(left, "owner", None) is not None and not any(placed)


def _has_number(ref: a.Ref) -> bool:
    return isinstance(ref, (a.This, d.OwnName)) or getattr(ref, "count", None) is not None
