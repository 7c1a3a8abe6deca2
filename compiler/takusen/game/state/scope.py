"""What the words of one ability refer to while it is announced, resolves or applies."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import Struct, field, structs

from takusen import abilities as a
from takusen.game.state.objects import GameObject, Held, ManaUnit, Seat, Thing, Traits
from takusen.game.state.occurrences import Occurrence

if TYPE_CHECKING:
    from takusen.game.state.game_state import GameState


class TargetChoice(NamedTuple):
    """What was chosen for one target declaration."""

    declaration: a.Target
    things: tuple[Thing, ...]
    mode: int = 0
    """Which of the chosen modes it belongs to, from 1."""
    shares: tuple[int, ...] = ()
    """How an amount is divided among them (CR 601.2d)."""
    member: Thing | None = None
    """Where there is one choice for each player, whose this is."""


class Scope(Struct, eq=False):
    game: GameState
    source: GameObject
    controller: Seat
    held: Held | None = None
    x: int = 0
    has_x: bool = False
    """Whether X has been chosen for it, even as zero."""
    turn: int = 0
    """When it was put on the stack."""
    aims: tuple[TargetChoice, ...] = ()
    illegal: frozenset[tuple[int, Thing]] = frozenset()
    """The targets that have become illegal, each with its declaration's index (CR 608.2b)."""
    modes: tuple[tuple[a.Modal, a.Mode], ...] = ()
    mode: int = 0
    bound: dict[int, list[Thing]] = field(default_factory=dict)
    causes: tuple[Occurrence, ...] = ()
    """The trigger event, or the event that is being replaced."""
    events: tuple[Occurrence, ...] = ()
    """What it has done so far, its cost included."""
    spent: tuple[ManaUnit, ...] = ()
    """The mana that paid its cost."""
    earlier_events: int = 0
    """How many of those came before it began to resolve."""
    trail: frozenset[Thing] = frozenset()
    """The objects that it can follow to their next zone (CR 400.7)."""
    picks: tuple[tuple[int | None, Thing], ...] = ()
    latest: tuple[Occurrence, ...] | None = None
    """The events whose amount is "that much"."""
    compared: int | None = None
    """The number that a condition last tested, which is "that much" where no event has an amount."""
    difference: int | None = None
    """Between the two numbers that a condition last compared."""
    doers: frozenset[Seat] = frozenset()
    """The players who took the latest optional action."""
    chosen: tuple[tuple[str, a.Quality], ...] = ()
    votes: tuple[a.Option | Thing, ...] = ()
    """What each vote of its latest vote was for."""
    piles: tuple[tuple[Thing, ...], ...] = ()
    pile: int | None = None
    """Which of the piles has been chosen."""
    variables: dict[a.Variable, int] | None = None
    """While it resolves, each X that has been worked out (CR 608.2h)."""
    riders: tuple[a.Effect, ...] = ()
    """What its prevention effect does besides preventing."""
    repeats: bool = False
    """Whether this round of its instructions has called for another."""
    repetitions: int = 0
    """How many rounds came before this one."""
    host: Thing | None = None
    """What the source was attached to when the ability triggered."""
    itself: Thing | None = None
    actor: Thing | None = None
    shares: tuple[tuple[Thing, int, list[Thing]], ...] = ()
    """Where several took one action: each of them, the label of what it acts on, and their part of that."""
    sharer: Thing | None = None
    """The one among several whose turn it is to go on with their own part."""
    selection: a.Selection | None = None
    instruction: a.Node | None = None
    """The one being followed."""
    since: int = 0
    """The timestamp at which it was put on the stack."""
    replacing: Occurrence | None = None
    arriving: GameObject | None = None
    """The permanent whose way of entering is being settled (CR 614.12)."""

    def copy(self, **fields: Any) -> Scope:
        return structs.replace(self, bound=dict(self.bound), **fields)

    def link(self, about: str) -> Hashable:
        """The key under which this object's linked abilities share a fact (CR 607)."""
        return self.source, self.held.origin if self.held else 0, about

    @property
    def ability(self) -> Hashable:
        """The key under which uses of this ability are counted. It stays when control changes (CR 602.5b)."""
        return self.held and (self.source, self.held.key)

    @property
    def author(self) -> Hashable:
        """The same for all the effects of one static ability, or of one resolution."""
        return self.ability or self.source, self.since

    @contextmanager
    def following(self, instruction: a.Node) -> Iterator[None]:
        """Meanwhile, choices are for this instruction."""
        outer, self.instruction = self.instruction, instruction
        try:
            yield
        finally:
            self.instruction = outer

    def done(self, kind: str) -> list[Occurrence]:
        """Its own events of one kind; else its trigger event's, or those by which its source was paid for."""
        is_own = self.held and any(kind in (n.kind, getattr(n, "name", "")) for n in self.held.node.find_all(a.Action))
        paid = self.source.casting.events if self.source.casting and (self.source.zone == "stack" or not is_own) else ()
        found = ([event for event in group if event.kind == kind] for group in (self.events, self.causes, paid))
        return next(filter(None, found), [])

    def current(self, thing: Thing) -> Thing:
        """What the thing has become, as far as this ability can follow it."""
        while thing in self.trail and isinstance(thing, GameObject) and thing.successor:
            thing = thing.successor
        return thing

    def components(self, thing: Thing) -> Iterator[Thing]:
        """What it has become; of a merged permanent that has left, each of the new objects (CR 730.3c)."""
        yield self.current(thing)
        if thing in self.trail and isinstance(thing, GameObject):
            yield from map(self.current, thing.scattered)

    def known(self, thing: Thing) -> Thing:
        """The incarnation that information is read from: the last one that was a permanent or a spell (CR 608.2h)."""
        best = thing
        while thing in self.trail and isinstance(thing, GameObject) and thing.successor:
            thing = thing.successor
            if thing.zone in ("battlefield", "stack") or best.zone not in ("battlefield", "stack"):
                best = thing
        return best


def any_done(results: Iterable[object]) -> bool:
    """As `any`, but everything is carried out."""
    return any(list(results))


def all_done(results: Iterable[object]) -> bool:
    """As `all`, but everything is carried out."""
    return all(list(results))


def objects(things: Iterable[Thing | None]) -> list[GameObject]:
    return [thing for thing in things if isinstance(thing, GameObject)]


def permanents(things: Iterable[Thing | None]) -> list[GameObject]:
    return [thing for thing in things if isinstance(thing, GameObject) and thing.on_battlefield]


def seats(things: Iterable[Thing | None]) -> list[Seat]:
    return [thing for thing in things if isinstance(thing, Seat)]


class ActiveEffect(Struct, eq=False):
    """A continuous effect or a delayed trigger that is in force."""

    node: Any
    scope: Scope
    timestamp: int
    conditions: tuple[a.Condition, ...] = ()
    static: bool = False
    affected: tuple[Thing, ...] | None = None
    """For a resolution's change to characteristics, the things that it is locked on to (CR 611.2c)."""
    copied: Traits | None = None
    donated: tuple[tuple[GameObject, Held], ...] | None = None
    """The abilities that it takes from others, as they were when it began."""
    exiled: tuple[GameObject, ...] = ()
    """What returns when it ends, as it was before it was exiled (CR 610.3)."""
    shield: int | None = None
    begun: bool = False
    """Whether the "next" period of its duration has begun."""

    @property
    def key(self) -> Hashable:
        """The same for a static ability's effect each time that the effects are worked out."""
        held = self.scope.held
        return (self.scope.source, held.key) if self.static and held else self.timestamp
