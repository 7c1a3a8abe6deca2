"""The roles in which a node can stand, each with its table. The modules that hold the handlers fill them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypeGuard

from takusen import abilities as a
from takusen.game.tables import Audit, Check, Field, Table, describe, items

if TYPE_CHECKING:
    from takusen.game.objects import Thing, Traits
    from takusen.game.occurrences import Occurrence
    from takusen.game.scope import Scope, Standing

Slots = list[tuple[a.Ref | None, "Thing | None"]]
"""The references of an event's description, each with what stands in its place in an occurrence."""

REFS: Table[Callable[[Scope, Any], Iterable[Thing]]] = Table("reference")
QUALITIES: Table[Callable[[Scope, Any, Thing], bool]] = Table("quality")
GROUPS: Table[Callable[[Scope, Any, Sequence[Thing]], bool]] = Table("quality of a group")
QUANTITIES: Table[Callable[[Scope, Any], int]] = Table("amount")
BOUNDS: Table[Callable[[Scope, Any, int], bool]] = Table("bound", QUANTITIES)
CONDITIONS: Table[Callable[[Scope, Any], bool]] = Table("condition")
EVENTS: Table[Callable[[Scope, Any, Occurrence], Slots | None]] = Table("event")
TRIGGERS: Table[None] = Table("trigger event", EVENTS)
"""Events that only a triggered ability can wait for."""
ACTIONS: Table[Callable[[Scope, Any, Any], bool]] = Table("instruction")
"""A handler takes the action for one actor, and says whether it was taken in full."""
COSTS: Table[Callable[[Scope, Any, Any], bool]] = Table("cost")
"""A handler says whether the action can be taken in full; `ACTIONS` then takes it."""
EFFECTS: Table[Callable[[Scope, Any], bool]] = Table("instruction", ACTIONS)
STATICS: Table[str] = Table("static effect")
"""The entry names the module that consults the effect."""
CHANGES: Table[Callable[[Standing, Any, Traits, int], Traits]] = Table("change")
KEYWORDS: Table[Callable[[a.Keyword], tuple[a.Ability, ...]]] = Table("keyword")
"""A handler gives the abilities that the keyword stands for."""
DEFINED_KEYWORDS: Table[None] = Table("keyword")
LIMITS: Table[Callable[[Scope, Any], bool]] = Table("limit")
ABILITIES: Table[str] = Table("ability", lambda node, audit: _keyword(node, audit))


def stands_for(keyword: a.Keyword) -> tuple[a.Ability, ...]:
    """Its definition in card text where the compiler has one, and else the game's own."""
    if not keyword.abilities:
        return KEYWORDS[keyword](keyword)
    return tuple(
        part.replace(effects=part.effects + keyword.effects) if type(part) is a.Activated else part
        for part in keyword.abilities
    )


def _keyword(node: a.Node, audit: Audit) -> None:
    if type(node) is not a.Keyword:
        audit.lacks(f"ability {node.kind}")
        return
    (DEFINED_KEYWORDS if node.abilities else KEYWORDS)(node, audit)
    if node.abilities or node in KEYWORDS:
        ABILITIES(stands_for(node), audit)


def amount(value: Any, audit: Audit) -> None:
    if type(value) is not int:
        QUANTITIES(tuple(item for item in items(value) if type(item) is not int), audit)


def bound(value: Any, audit: Audit) -> None:
    if type(value) is not int:
        BOUNDS(value, audit)


def how_many(value: Any, audit: Audit) -> None:
    """A count that leaves the player a choice, or an amount."""
    if isinstance(value, a.UpTo | a.AtLeast | a.Exactly):
        amount(value.amount, audit)
    elif not isinstance(value, a.All | a.AnyNumber | a.Between):
        amount(value, audit)


def is_about_a_group(quality: a.Quality) -> bool:
    return type(quality) is a.Distinct or type(quality) is a.Total or (type(quality) is a.Shares and not quality.other)


def is_single(quality: a.Quality) -> bool:
    return type(quality) is a.InZone and type(quality.zone) is a.Zone and quality.zone.single


def names_a_chooser(quality: a.Quality) -> TypeGuard[a.OfChoice]:
    return type(quality) is a.OfChoice and quality.characteristic == "object"


def _tested_alone(ref: a.Selection, audit: Audit) -> a.Selection:
    """A selection that is chosen from, without what is settled as the things are chosen."""
    kept: list[Any] = []
    for quality in ref.qualities:
        if is_about_a_group(quality):
            GROUPS(quality, audit)
        elif names_a_chooser(quality):
            described(quality.player, audit)
        else:
            kept.append(quality.map(lambda zone: zone.replace(single=False)) if is_single(quality) else quality)
    return ref.replace(qualities=tuple(kept))


_THE_OPPONENT = (a.Category("opponent"),)


def refs(count: Check, *, alternatives: bool = True) -> Check:
    """References in which each selection has a count that passes `count`."""

    def check(value: Any, audit: Audit) -> None:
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
    def check(count: Any, audit: Audit) -> None:
        if count is not None and count not in allowed:
            audit.lacks(f"a description with the count {describe(count)}")

    return check


def how_many_seen(count: Any, audit: Audit) -> None:
    """A count that is tested, not chosen."""
    if not isinstance(count, a.All | a.AnyNumber):
        bound(count, audit)


picked = refs(how_many)
"""What an action acts on: the actor chooses."""
every = refs(_counts(a.All()), alternatives=False)
"""What is read without a choice."""
described = refs(_counts(1, a.All()))
"""What one thing is tested against."""
counted = refs(how_many_seen)
"""What several things are tested against, their number included."""


def manners(*ways: str, **others: dict[str, Field]) -> Check:
    """These `Way`s, and other manners by class name, each with the checks of its fields."""
    table: Table[None] = Table("manner")
    for way in ways:
        table.add(None, a.Way, way)
    for name, fields in others.items():
        table.add(None, getattr(a, name), None, **fields)  # type: ignore[arg-type]
    return table


def has_way(action: a.Action, name: str) -> bool:
    return any(type(manner) is a.Way and manner.name == name for manner in action.manner)


def manner_of(action: a.Action, cls: type[a.N]) -> a.N | None:
    return next((manner for manner in action.manner if isinstance(manner, cls)), None)


def action(
    cls: type[a.Node], name: str | None = None, /, *, possible: Callable[..., bool] | None = None, **fields: Any
) -> Callable[[Callable[..., bool]], Callable[..., bool]]:
    """Registers an instruction. With `possible`, which says whether it can be done in full, it is a cost too."""
    if issubclass(cls, a.Action):
        fields.setdefault("actor", players)

    def register(handler: Callable[..., bool]) -> Callable[..., bool]:
        ACTIONS.add(handler, cls, name, **fields)
        if possible:
            COSTS.add(possible, cls, name, **fields)
        return handler

    return register


def players(value: Any, audit: Audit) -> None:
    """The actor of what only a player can do."""
    if isinstance(value, a.This | a.Granter) or (isinstance(value, a.Attached) and value.noun != "player"):
        audit.lacks("an object in the place of a player")
    picked(value, audit)
