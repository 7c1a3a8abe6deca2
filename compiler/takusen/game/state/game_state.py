"""The state of one game."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, Protocol

from takusen import abilities as a
from takusen.game.state.choices import Choice, T
from takusen.game.state.objects import BLANK, Entry, GameObject, Held, ManaCost, Seat, Thing, Traits
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import ActiveEffect, Scope
from takusen.game.state.steps import STEPS, Step


@dataclass(slots=True)
class Board:
    """What the continuous effects make of the game at one moment."""

    views: dict[Thing, Traits] = field(default_factory=dict)
    rules: dict[type, list[ActiveEffect]] = field(default_factory=dict)
    watchers: list[tuple[GameObject, Held]] = field(default_factory=list)
    """The triggered abilities that are in the zone where they function."""
    awaited: set[str] = field(default_factory=set)
    """The kinds of occurrence that they trigger on, and `state` where one is a state trigger."""
    keywords: set[str] = field(default_factory=set)
    """Those of the objects in `views`."""
    aspects: set[str] = field(default_factory=set)
    """What it depends on besides the permanents: zones, kinds of event, `step`, `turn`, or `anything`."""

    def traits(self, thing: Thing) -> Traits:
        if (found := self.views.get(thing)) is not None:
            return found
        if isinstance(thing, Seat):
            return BLANK
        return thing.last_known or thing.projected or thing.face_down or thing.printed


OWN_ZONES = ("graveyard", "hand", "library", "outside_the_game")
"""Those of which each player has their own."""
_CHANGING_NOTHING = frozenset({"begin", "resolve", "add_mana", "look", "tap_for_mana", "commit_crime"})
_PASSING = frozenset(
    {"tap", "untap", "attack", "block", "gain_life", "lose_life", "deal_damage", "excess_damage", "prevent"}
    | {"activate", "cast", "targets", "pay", "reveal", "choose", "search_zone", "search"}
    # A `move` has come before each of these.
    | {"play", "draw", "create", "discard", "destroy", "sacrifice", "exile", "mill"}
)
"""The events that matter only to a board that has them among its aspects."""


class Rehearsal(Protocol):
    """Stands in for the players while an option is tried out."""

    def answer(self, choice: Choice[T]) -> list[T]: ...

    def can_pay(self, seat: Seat, due: ManaCost, purpose: Occurrence) -> bool: ...


class GameState(ABC):
    """Zones, turn and log. The abstract methods are its ways back up into the rules, which `Game` fills in."""

    def __init__(self, seed: int) -> None:
        self.seats: tuple[Seat, Seat] = (Seat("you"), Seat("opponent"))
        self.random = random.Random(seed)
        self.battlefield: list[GameObject] = []
        self.stack: list[GameObject] = []
        """Top last."""
        self.exile: list[GameObject] = []
        self.command: list[GameObject] = []
        self.phased_out: list[GameObject] = []
        self.log: list[Occurrence] = []
        self.turn: int = 1
        self.step: Step = "precombat_main_phase"
        self.steps_ahead = list(STEPS[STEPS.index(self.step) + 1 :])
        self.active: Seat = self.seats[0]
        self.priority: Seat = self.active
        self.over = False
        self.attackers: dict[GameObject, Thing] = {}
        self.blocks: list[tuple[GameObject, GameObject]] = []
        """Each a blocker and an attacker."""
        self.blocked: set[GameObject] = set()
        self.daytime: str | None = None

        # The rest is the engine's own bookkeeping.
        self.clock = self.passes = self.rounds = self.replacements = 0
        self.regular_turn = self.active
        self.attacked = self.turn_is_ending = self.no_regeneration = False
        self.extra_periods: tuple[Occurrence, ...] = ()
        """What has added each turn and combat phase that is still to come. The last comes first (CR 500.7)."""
        self.added: Mapping[str, Occurrence | None] = {}
        """What added the present `turn` and `combat`, where they are extra ones."""
        self.skips: list[tuple[Seat, str]] = []
        self.standing: list[ActiveEffect] = []
        self.pending: list[GameObject] = []
        self.links: dict[Hashable, tuple[Any, ...]] = {}
        self.uses: dict[Hashable, tuple[int, ...]] = {}
        """The turns in which each limited thing has been done."""
        self.bands: list[list[GameObject]] = []
        self.struck_first: set[GameObject] = set()
        self.landmark: tuple[object, object] | None = None
        """An earlier position of what may be a loop."""
        self.forced: dict[str, tuple[int, ...]] = {}
        """The results that the next `flips` (1 wins) and `rolls` will have."""
        self.once_in_event: set[Hashable] = set()
        """What has been done for the simultaneous event in progress, and is not done again for its other parts."""
        self.rehearsal: Rehearsal | None = None
        self.resolving: GameObject | None = None
        self.entering_as: tuple[Scope, tuple[a.Effect, ...]] | None = None
        """What an instruction says of how the permanents that it brings enter (CR 611.2e)."""
        self.acting: Scope | None = None
        self.announcing: GameObject | None = None
        self.applying: tuple[Hashable, ...] = ()
        self.owing: tuple[str, ...] | None = None
        self.entering: Entry | None = None
        self.board: Board | None = None
        self.quiet: Board | None = None
        """The board on which state-based actions last found nothing to do, while only the step has changed since."""
        self.batch: tuple[Board, list[Occurrence]] | None = None

    @abstractmethod
    def ask(self, choice: Choice[T]) -> list[T]:
        """A player's legal answer."""

    @abstractmethod
    def apply_layers(self) -> Board:
        """Works the continuous effects out afresh (CR 613)."""

    @abstractmethod
    def check_triggers(self, before: Board, events: Sequence[Occurrence]) -> None:
        """Lets abilities trigger on one event (CR 603.2)."""

    @abstractmethod
    def settle(self) -> None:
        """State-based actions, then triggers on the stack, until there are none (CR 117.5)."""

    @property
    def winner(self) -> Seat | None:
        left = [seat for seat in self.seats if not seat.lost]
        return left[0] if len(left) == 1 else None

    def opponent(self, seat: Seat) -> Seat:
        return self.seats[seat is self.seats[0]]

    def in_turn_order(self) -> tuple[Seat, Seat]:
        return self.active, self.opponent(self.active)

    def zone(self, name: str, owner: Seat) -> list[GameObject]:
        found: list[GameObject] = getattr(owner if name in OWN_ZONES else self, name)
        return found

    def objects(self) -> Iterator[GameObject]:
        own = (zone for seat in self.seats for zone in (seat.hand, seat.graveyard, seat.library, seat.outside_the_game))
        return chain(self.battlefield, self.stack, self.exile, self.command, *own)

    def traits(self, thing: Thing) -> Traits:
        """Its characteristics with every effect applied; for an object that is gone, the last known ones."""
        board = self.board or self.apply_layers()
        return board.views.get(thing) or board.traits(thing)

    def controller(self, thing: Thing) -> Seat:
        """The owner, where it has no controller (CR 108.4a)."""
        self.current()
        return thing if isinstance(thing, Seat) else thing.controller

    def tick(self) -> int:
        self.clock += 1
        return self.clock

    def touch(self) -> None:
        """Something has changed, so the continuous effects must be worked out again."""
        self.board = None

    def stir(self, aspect: str) -> None:
        """As `touch`, where only this aspect has changed. A board that does not depend on it is kept."""
        if aspect != "step":
            self.quiet = None
        if self.board and (aspect in self.board.aspects or "anything" in self.board.aspects):
            self.board = None

    def _note_change(self, event: Occurrence) -> None:
        if event.kind in _PASSING:
            self.stir(event.kind)
        elif (event.kind, event.name) == ("become", "unblocked"):
            self.stir("block")
        elif event.kind == "move" and self._is_unseen(event):
            for aspect in (event.kind, event.origin, event.destination):
                self.stir(aspect or "")
        elif event.kind not in _CHANGING_NOTHING:
            self.touch()

    def _is_unseen(self, move: Occurrence) -> bool:
        """Whether the board has nothing on the card, where it was or where it has gone."""
        card = move.new and move.new.card
        is_aside = bool(card and not card.works_elsewhere) and move.destination not in ("battlefield", "command")
        return is_aside and self.board is not None and move.what not in self.board.views

    def use(self, key: Hashable) -> None:
        """Notes that a limited thing is done now."""
        self.uses[key] = (*self.uses.get(key, ()), self.turn)

    def times_used(self, key: Hashable, *, ever: bool = False) -> int:
        """In this turn, or with `ever` in the game."""
        turns = self.uses.get(key, ())
        return len(turns) if ever else turns.count(self.turn)

    def current(self) -> Board:
        return self.board or self.apply_layers()

    @property
    def cause(self) -> GameObject | None:
        """The spell or ability whose effect is being carried out. A cost has none."""
        return None if self.announcing else self.resolving

    def is_first_in_event(self, key: Hashable) -> bool:
        is_first = key not in self.once_in_event
        self.once_in_event |= {key} if self.batch else set()
        return is_first

    def this_turn(self, ago: int = 0) -> list[Occurrence]:
        """The events of this turn, or of an earlier one."""
        start, end = (bisect_left(self.log, self.turn - ago + n, key=lambda event: event.turn) for n in (0, 1))
        return self.log[start:end]

    def record(self, event: Occurrence) -> None:
        """Logs what nothing can trigger on."""
        event.turn, event.step, event.active, event.cause = self.turn, self.step, self.active, self.cause
        self.log.append(event)

    def emit(self, event: Occurrence) -> None:
        """Records what has just happened, and lets abilities trigger on it."""
        self.record(event)
        self._note_change(event)
        if scope := self.acting:
            scope.events += (event,)
            if event.new and isinstance(event.what, GameObject):
                scope.trail |= {event.what}
        if self.batch:
            self.batch[1].append(event)
        else:
            self.check_triggers(self.current(), [event])

    @contextmanager
    def simultaneously(self) -> Iterator[Board]:
        """Makes one event of all that happens inside. It gives the board as it was before."""
        if self.batch:
            yield self.batch[0]
            return
        before, events = self.batch = self.current(), []
        try:
            yield before
        finally:
            self.batch, self.once_in_event = None, set()
        if events:
            self.check_triggers(before, events)

    @contextmanager
    def setting(self, **fields: Any) -> Iterator[None]:
        """Sets bookkeeping fields for a while."""
        before = {name: getattr(self, name) for name in fields}
        vars(self).update(fields)
        try:
            yield
        finally:
            vars(self).update(before)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Undoes all that happens inside if it raises (CR 733.1)."""
        restore = self.checkpoint()
        try:
            yield
        except Exception:
            restore()
            raise

    def checkpoint(self) -> Callable[[], None]:
        """A function that puts the game back as it is now. It works once."""
        holders: Sequence[Any] = (self, *self.seats)
        saved = [(h, {k: v.copy() if type(v) in (list, dict, set) else v for k, v in vars(h).items()}) for h in holders]
        saved += [(item, vars(item).copy()) for item in (*self.objects(), *self.phased_out)]
        effects = [(effect, effect.shield, effect.begun) for effect in self.standing]
        chance, batched = self.random.getstate(), len(self.batch[1]) if self.batch else 0

        def restore() -> None:
            for holder, fields in saved:
                holder.__dict__ = fields
            for effect, shield, begun in effects:
                effect.shield, effect.begun = shield, begun
            self.random.setstate(chance)
            if self.batch:
                del self.batch[1][batched:]

        return restore
