"""What a phrase says of a thing, as qualities: and, or and not."""

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch

Qualities = tuple[a.Quality, ...]
STATUSES = frozenset((a.State("tapped"), a.State("untapped"), a.State("face_up"), a.State("face_down")))
NOUNS = (a.Category, a.Type, a.Subtype)


def qualities_of(value: object) -> Qualities:
    """What a phrase says of something else, as before である."""
    match value:
        case d.Description(qualities) | a.Selection(qualities, None | 1):
            return qualities
        case a.This() | d.OwnName() | d.Anaphor("it") | a.Attached():
            return (d.Identity(value),)
        case a.Together(parts) | a.OneOf(parts) if any(isinstance(p, a.Selection) and p.count for p in parts):
            raise Mismatch
        case a.Together(parts):
            return tuple(quality for part in parts for quality in qualities_of(part))
        case a.OneOf(options):
            return (any_of([qualities_of(option) for option in options]),)
    raise Mismatch


def as_one(qualities: Qualities) -> a.Quality:
    return qualities[0] if len(qualities) == 1 else a.AllOf(qualities)


def any_of(options: list[Qualities]) -> a.AnyOf:
    flat = [as_one(option) for option in options]
    return a.AnyOf(tuple(part for one in flat for part in (one.options if isinstance(one, a.AnyOf) else (one,))))


def negated(qualities: Qualities) -> Qualities:
    """Neither of two is not the one and not the other."""
    match qualities:
        case (a.AnyOf(options),):
            return tuple(part for option in options for part in negated((option,)))
        case (d.Identity(other),):
            return (a.Other(other),)
        case (a.Not(quality),):
            return (quality,)
    return (a.Not(as_one(qualities)),)
