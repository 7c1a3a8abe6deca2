"""Checks of a field: which amounts, references and manners a handler honours there."""

from typing import Any, TypeGuard

from takusen import abilities as a
from takusen.game.support.registry import ACTIONS, BOUNDS, COSTS, EVENTS, GROUPS, QUALITIES, QUANTITIES, REFS
from takusen.game.support.tables import Audit, Check, Required, Table, describe, inside, items


def amount(value: object, audit: Audit) -> None:
    if type(value) is not int:
        QUANTITIES(tuple(item for item in items(value) if type(item) is not int), audit)


def bound(value: object, audit: Audit) -> None:
    if type(value) is not int:
        BOUNDS(value, audit)


def how_many(value: object, audit: Audit) -> None:
    """A count that leaves the player a choice, or an amount."""
    if isinstance(value, a.UpTo | a.AtLeast | a.Exactly):
        amount(value.amount, audit)
    elif not isinstance(value, a.All | a.AnyNumber | a.Between):
        amount(value, audit)


OF_GROUPS = frozenset({a.Distinct, a.Total, a.Shares})


def is_about_a_group(quality: a.Quality) -> bool:
    return type(quality) in OF_GROUPS and not getattr(quality, "other", None)


def is_single(quality: a.Quality) -> bool:
    return type(quality) is a.InZone and type(quality.zone) is a.Zone and quality.zone.single


def in_any_one(quality: a.Quality) -> a.Quality:
    """Without the demand that the zone be a single one, which is on the group."""
    return quality.map(lambda zone: zone.replace(single=False)) if is_single(quality) else quality


def names_a_chooser(quality: a.Quality) -> TypeGuard[a.OfChoice]:
    return type(quality) is a.OfChoice and quality.characteristic == "object"


def _tested_alone(ref: a.Selection, audit: Audit) -> a.Selection:
    """A selection that is chosen from, without what is settled as the things are chosen."""
    kept: list[a.Quality] = []
    for quality in ref.qualities:
        if is_about_a_group(quality):
            GROUPS(quality, audit)
        elif names_a_chooser(quality):
            described(quality.player, audit)
        else:
            kept.append(in_any_one(quality))
    return ref.replace(qualities=tuple(kept))


_THE_OPPONENT = (a.Category("opponent"),)


def refs(count: Check, *, alternatives: bool = True) -> Check:
    """References in which each selection has a count that passes `count`."""

    def check(value: object, audit: Audit) -> None:
        for ref in items(value):
            if type(ref) is a.Selection:
                # With two players, "an opponent" leaves nothing to choose.
                if ref.count != 1 or ref.qualities != _THE_OPPONENT:
                    count(ref.count, audit)
                if count is how_many and ref.count not in (None, a.All()):
                    ref = _tested_alone(ref, audit)
                REFS(ref, audit)
            elif type(ref) is a.Together:
                check(ref.parts, audit)
            elif type(ref) is a.OneOf and alternatives:
                check(ref.options, audit)
            elif type(ref) is a.OneOf:
                audit.lacks("reference one_of where nobody chooses")
            else:
                REFS(ref, audit)

    return check


def _counts(*allowed: object) -> Check:
    def check(count: object, audit: Audit) -> None:
        if count is not None and count not in allowed:
            audit.lacks(f"a description with the count {describe(count)}")

    return check


def how_many_seen(count: object, audit: Audit) -> None:
    """A count that is tested, not chosen."""
    if not isinstance(count, a.All | a.AnyNumber):
        bound(count, audit)


picked = refs(how_many)
"""What an action acts on: the actor chooses."""
every = refs(_counts(a.All()), alternatives=False)
"""What is read without a choice."""
described = inside("a description", refs(_counts(1, a.All())))
"""What one thing is tested against."""
counted = inside("a description", refs(how_many_seen))
"""What several things are tested against, their number included."""


def manners(*ways: str, **others: dict[str, Any]) -> Check:
    """These `Way`s, and other manners by class name, each with the checks of its fields."""
    table: Table[None] = Table("manner")
    for way in ways:
        table.accepts(a.Way, way)
    for name, fields in others.items():
        table.accepts(getattr(a, name), **fields)
    return table


def players(value: object, audit: Audit) -> None:
    """The actor of what only a player can do."""
    if isinstance(value, a.This | a.Granter) or (isinstance(value, a.Attached) and value.noun != "player"):
        audit.lacks("an object in the place of a player")
    picked(value, audit)


COST, NUMBER, QUALITY, OBJECT = Required(COSTS), Required(amount), Required(QUALITIES), Required(picked)
"""The arguments of keywords and keyword actions."""

EVENTS.by_default(a.Action, actor=counted)
for _table in (ACTIONS, COSTS):
    _table.by_default(a.Action, actor=players)
    _table.by_default(a.KeywordAction, manner=manners("additional", Times={"amount": amount, "additional": {True}}))
