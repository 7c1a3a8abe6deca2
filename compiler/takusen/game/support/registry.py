"""One handler table for each role in which a node can stand. `handlers/` and `queries/` fill them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, cast

from takusen import abilities as a
from takusen.game.state.objects import Thing, Traits
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import ActiveEffect, Scope
from takusen.game.support.instructions import with_arrivals
from takusen.game.support.tables import Audit, F, Table, inside, items

Slots = list[tuple[a.Ref | None, Thing | None]]
"""The references of an event's description, each with what stands in its place in an occurrence."""


class _Actions(Table[Callable[[Scope, Any, Any], bool | None]]):
    def handles(self, cls: type[a.Node], /, *names: str, **fields: Any) -> Callable[[F], F]:
        """With `possible`, which says whether the action can be taken in full, it is a cost too."""
        if possible := fields.pop("possible", None):
            COSTS.handles(cls, *names, **fields)(possible)
        return cast("Callable[[F], F]", super().handles(cls, *names, **fields))


class _Events(Table[Callable[[Scope, Any, Occurrence], Slots | None]]):
    def handles(self, cls: type[a.Node], /, *names: str, **fields: Any) -> Callable[[F], F]:
        """`kinds` are those of the occurrences that it can describe, where that is not its own name."""
        kinds = tuple(fields.pop("kinds", "").split())
        for name in names or (None,):
            OCCURRENCE_KINDS[(cls, name) if name else cls] = kinds or (name or a.kind_of(cls.__name__),)
        return cast("Callable[[F], F]", super().handles(cls, *names, **fields))


class _Effects(Table[Callable[[Scope, Any], bool]]):
    def __call__(self, value: Any, audit: Audit) -> None:
        for effect, arrival in with_arrivals(items(value)):
            super().__call__(effect, audit)
            inside("an arrival", super().__call__)(arrival, audit)


OCCURRENCE_KINDS: dict[Hashable, tuple[str, ...]] = {}
"""For each key of `EVENTS`, the kinds of occurrence that it can describe."""
REFS: Table[Callable[[Scope, Any], Iterable[Thing]]] = Table("reference")
QUALITIES: Table[Callable[[Scope, Any, Thing], bool]] = Table("quality")
GROUPS: Table[Callable[[Scope, Any, Sequence[Thing]], bool]] = Table("quality of a group")
QUANTITIES: Table[Callable[[Scope, Any], int]] = Table("amount")
BOUNDS: Table[Callable[[Scope, Any, int], bool]] = Table("bound", QUANTITIES)
CONDITIONS: Table[Callable[[Scope, Any], bool]] = Table("condition")
EVENTS = _Events("event")
TRIGGERS: Table[None] = Table("trigger event", EVENTS)
"""Events that only a triggered ability can wait for."""
ACTIONS = _Actions("instruction")
"""A handler takes the action for one actor, and gives `False` where it was not taken in full."""
COSTS: Table[Callable[[Scope, Any, Any], bool]] = Table("cost")
"""A handler says whether the action can be taken in full; `ACTIONS` then takes it."""
EFFECTS = _Effects("instruction", ACTIONS)
STATICS: Table[None] = Table("static effect")
CHANGES: Table[Callable[[ActiveEffect, Any, Traits, int], Traits]] = Table("change")
KEYWORDS: Table[Callable[[a.Keyword], tuple[a.Ability, ...]]] = Table("keyword")
"""A handler gives the abilities that the keyword stands for."""
DEFINED_KEYWORDS: Table[None] = Table("keyword")
LIMITS: Table[Callable[[Scope, Any], bool]] = Table("limit")
ABILITIES: Table[None] = Table("ability", lambda node, audit: _keyword(node, audit))


def _is_defined(keyword: a.Keyword) -> bool:
    """Bloodthirst X is an ability of its own (CR 702.54b), and not bloodthirst N with X for N."""
    return bool(keyword.abilities) and (keyword.name, keyword.amount) != ("bloodthirst", a.Variable())


def stands_for(keyword: a.Keyword) -> tuple[a.Ability, ...]:
    """Its definition in card text where the compiler has one, and else the game's own."""
    if not _is_defined(keyword):
        return define(keyword) if (define := KEYWORDS.get(keyword)) else ()
    return tuple(
        part.replace(effects=part.effects + keyword.effects) if type(part) is a.Activated else part
        for part in keyword.abilities
    )


def _keyword(node: a.Node, audit: Audit) -> None:
    if type(node) is not a.Keyword:
        audit.lacks(f"ability {node.kind}")
        return
    (DEFINED_KEYWORDS if _is_defined(node) else KEYWORDS)(node, audit)
    if node.abilities or node in KEYWORDS:
        ABILITIES(stands_for(node), audit)
