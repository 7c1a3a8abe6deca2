"""One form for each meaning of a noun phrase: the order of qualities, tokens, and where a thing is."""

from typing import cast

from takusen import abilities as a
from takusen.abilities import terms
from takusen.compile import drafts as d
from takusen.compile.passes.resolve.mentions import Unresolved
from takusen.compile.sorts import parts_of

Qualities = tuple[a.Quality, ...]
_ORDER = (
    *(a.Ordinal, a.Next, a.Other, a.State, a.Size, a.Supertype, a.Color, a.Not, a.AnyOf, a.Subtype, a.Type, a.Category),
    *(a.AbilityOf, a.ControlledBy, a.OwnedBy, a.Named, a.HasAbility, a.HasValue, a.HasCounters, a.InZone, a.Among),
)
_RANK: dict[type, int] = {cls: rank for rank, cls in enumerate(_ORDER)}
_OF_TOKENS = (a.Type, a.Subtype, a.Supertype, a.Color, a.Size, a.HasAbility, a.Named, a.Chosen, a.Every, a.Predefined)
_ADVERBIAL: dict[a.Quality, a.Way] = {
    a.State("additional"): a.Way("additional"),
    a.Such(a.Happened(a.Choose(a.Itself(), manner=(a.Way("at_random"),)))): a.Way("at_random"),
}
_THIS = (a.This(), d.OwnName())
_NO_PERIOD = "各ターン内の needs an ordinal after it"


def ordered(qualities: Qualities) -> Qualities:
    if len(qualities) < 2:
        return qualities
    period = next((quality.period for quality in qualities if isinstance(quality, d.InPeriod)), None)
    if period:
        if not any(isinstance(quality, a.Ordinal) for quality in qualities):
            raise Unresolved(_NO_PERIOD)
        qualities = tuple(
            q.replace(period=period) if isinstance(q, a.Ordinal) else q
            for q in qualities
            if not isinstance(q, d.InPeriod)
        )
    return tuple(sorted(dict.fromkeys(qualities), key=lambda quality: _RANK.get(type(quality), len(_RANK))))


def with_base_values(qualities: Qualities) -> Qualities:
    """Of an object that is there already, 基本のパワーとタフネスが2/2 tests two values."""
    size = next((quality for quality in qualities if type(quality) is d.BaseSize and quality.base), None)
    if size is None:
        return qualities
    values = a.HasValue("base_power", size.power), a.HasValue("base_toughness", size.toughness)
    return (*(quality for quality in qualities if quality is not size), *values)


def as_tokens(action: a.Create) -> a.Create:
    """An instruction to create says what the tokens are; it does not choose among objects."""
    ways: list[a.Manner] = []

    def token(what: a.Ref) -> a.Ref:
        if isinstance(what, (a.Together, a.OneOf)):
            return what.map(token)
        if isinstance(what, d.Anaphor):
            return a.Token(count=a.ThatMuch() if what.word in ("they", "those") else 1, like=what)
        match what:
            case a.Selection((a.Among(d.Anaphor(_, (a.Category("token"),)) as earlier),), count) if count:
                return a.Token(count=count, like=earlier)
        if not isinstance(what, a.Selection) or a.Category("token") not in what.qualities:
            raise Unresolved("only tokens are created")
        choice = next((q for q in what.qualities if isinstance(q, a.AnyOf)), None)
        if choice:
            rest = tuple(q for q in what.qualities if q is not choice)
            parts = map(parts_of, choice.options)
            return a.OneOf(tuple(token(a.Selection((*part, *rest), what.count)) for part in parts))
        ways.extend(a.Way(cast("terms.WayName", q.name)) for q in what.qualities if isinstance(q, a.State))
        like = next((q.of for q in what.qualities if isinstance(q, a.Among)), None)
        original = next((q.of for q in what.qualities if isinstance(q, d.CopyOf)), None)
        kept = tuple(
            a.Size(q.power, q.toughness) if isinstance(q, d.BaseSize) else q
            for q in what.qualities
            if not isinstance(q, (a.State, d.CopyOf, a.Category, a.Among))
        )
        if not all(isinstance(quality, _OF_TOKENS) for quality in kept):
            raise Unresolved("this is not something that a token can be given")
        return a.Token(kept, 1 if what.count is None else what.count, original, like)

    what = token(action.what)
    return action.replace(what=what, manner=(*dict.fromkeys(ways), *action.manner))


def _place(source: a.Ref) -> a.Quality:
    return a.InZone(source) if isinstance(source, a.Zone) else a.Among(d.Anaphor("they"))


def with_source(action: a.Action) -> a.Action:
    """あなたの墓地にあるカードを and あなたの墓地からカードを are one: the place goes into `source`."""
    what = getattr(action, "what", None)
    source = getattr(action, "source", True)
    if isinstance(source, a.Ref) and isinstance(what, (a.OneOf, a.Together)):
        # その中からカード1枚か、墓地からカード1枚: each part has its own place.
        first, *others = what.options if isinstance(what, a.OneOf) else what.parts
        if isinstance(first, a.Selection) and (any(others[-1].find_all(a.Zone)) or others[-1] in _THIS):
            placed = first.replace(qualities=(*first.qualities, _place(source)))
            return action.replace(what=type(what)((placed, *others)), source=None)
    match source, what:
        case a.Ref(), a.Selection((*common, a.AnyOf((one, *more)))) if any(more[-1].find_all(a.InZone)):
            if not any(one.find_all(a.InZone)):
                own = a.AllOf((*parts_of(one), _place(source)))
                return action.replace(what=what.replace(qualities=(*common, a.AnyOf((own, *more)))), source=None)
    if source is not None:
        return action
    if isinstance(what, d.Lying):
        return action.replace(what=what.ref, source=what.zone)
    if not isinstance(what, a.Selection):
        return action
    for quality in what.qualities:
        if isinstance(quality, (a.InZone, a.Among)):
            rest = tuple(other for other in what.qualities if other is not quality)
            source = quality.zone if isinstance(quality, a.InZone) else quality.of
            return action.replace(what=what.replace(qualities=rest), source=source)
    return action


def with_adverbs(action: a.Action) -> a.Action:
    """追加の土地をプレイする and 追加で土地をプレイする are one: it is the action that is additional."""
    what = getattr(action, "what", None)
    if not isinstance(what, a.Selection):
        return action
    for quality in what.qualities:
        if type(quality) in (a.State, a.Such) and quality in _ADVERBIAL:
            rest = tuple(other for other in what.qualities if other is not quality)
            return action.replace(what=what.replace(qualities=rest), manner=(*action.manner, _ADVERBIAL[quality]))
    return action


def name_of(action: a.Action) -> str:
    return (
        action.name if isinstance(action, a.KeywordAction) else action.how if isinstance(action, a.Dig) else action.kind
    )


def is_dying(event: a.Action, *, creature: bool) -> bool:
    """戦場から墓地に置かれる, said of a creature, is the old wording for 死亡する (CR 700.4)."""
    if not isinstance(event, a.Move) or event != a.Move(event.what, a.Zone("graveyard"), a.Zone("battlefield")):
        return False
    match event.what:
        case a.Selection(qualities):
            return a.Type("creature") in qualities
        case a.Attached(_, noun):
            return noun == "creature"
        case a.This() | d.OwnName():
            return creature
    return False
