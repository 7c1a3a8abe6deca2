"""The state of one game, and the few calls that drive it."""

from __future__ import annotations

import random
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from takusen.game import layers, options, stack, state_based, triggers, turns, visibility, zones
from takusen.game.card import GameCard
from takusen.game.choices import Choice, IllegalAction, Option, Player, T
from takusen.game.objects import GameObject, ManaUnit, Seat, Thing, Traits
from takusen.game.occurrences import Occurrence
from takusen.game.payment import mana_units
from takusen.game.reading.periods import STEPS
from takusen.game.scope import Scope, Standing

MAX_ACTIONS_IN_A_STEP = 400
"""More than this is taken for a loop that nobody can end, and the game is a draw (CR 104.4b)."""
_STARTING_ZONES = ("battlefield", "hand", "library", "graveyard", "exile", "command")
_CHANGING_NOTHING = frozenset({"begin", "resolve", "add_mana", "look", "tap_for_mana", "commit_crime"})


class Game:
    """A two-player game. It starts empty, in the first seat's precombat main phase: `put` and `deal` fill it."""

    def __init__(self, first: Player, second: Player, *, seed: int = 0) -> None:
        self.seats: tuple[Seat, Seat] = (Seat("you"), Seat("opponent"))
        self.players = dict(zip(self.seats, (first, second), strict=True))
        self.random = random.Random(seed)
        self.battlefield: list[GameObject] = []
        self.stack: list[GameObject] = []
        """Top last."""
        self.exile: list[GameObject] = []
        self.command: list[GameObject] = []
        self.phased_out: list[GameObject] = []
        self.log: list[Occurrence] = []
        self.turn: int = 1
        self.step: str = "precombat_main_phase"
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
        self.clock = self.passes = self.actions = self.replacements = 0
        self.regular_turn = self.active
        self.attacked = self.burying = False
        self.extra_turns: list[Seat] = []
        self.skips: list[tuple[Seat, str]] = []
        self.standing: list[Standing] = []
        self.pending: list[GameObject] = []
        self.links: dict[Hashable, tuple[Any, ...]] = {}
        self.uses: dict[Hashable, tuple[int, ...]] = {}
        """The turns in which each limited thing has been done."""
        self.struck_first: set[GameObject] = set()
        self.acting: Scope | None = None
        self.announcing: GameObject | None = None
        self.applying: tuple[Hashable, ...] = ()
        self.owing: tuple[str, ...] | None = None
        self.entering: zones.Entry | None = None
        self.board: layers.Board | None = None
        self.batch: tuple[layers.Board, list[Occurrence]] | None = None

    # Setting up

    def put(
        self,
        card: GameCard,
        seat: Seat,
        zone: str,
        *,
        face: int = 0,
        tapped: bool = False,
        summoning_sick: bool = False,
        counters: Mapping[str, int] | None = None,
    ) -> GameObject:
        """Places a card without an event, so nothing triggers. A library fills from the top down."""
        if zone not in _STARTING_ZONES:
            raise ValueError(f"{zone!r} is not one of {', '.join(_STARTING_ZONES)}")
        placed = GameObject(card.whole, seat, zone, seat, seat, self.tick(), card=card, tapped=tapped)
        if zone == "battlefield":
            zones.show_face(placed, face)
            placed.controlled_since = self.tick() if summoning_sick else 0
            given = {**placed.printed.first_counters(), **(counters or {})}
            placed.counters = {name: number for name, number in given.items() if number}
        self.zone(zone, seat).append(placed)
        self.touch()
        return placed

    def deal(self, first: Iterable[GameCard], second: Iterable[GameCard]) -> None:
        """Shuffles the decks, draws seven cards each and begins the first turn (CR 103), without mulligans."""
        for seat, deck in zip(self.seats, (first, second), strict=True):
            for card in deck:
                self.put(card, seat, "library")
            self.random.shuffle(seat.library)
            zones.move(self, seat.library[:7], "hand")
        self.log.clear()
        turns.opening_hand_actions(self)
        self.steps_ahead = [step for step in STEPS if step != "draw_step"]
        turns.next_step(self)

    def add_mana(self, seat: Seat, mana: str) -> None:
        """`{2}{R}` adds two colourless and one red."""
        seat.pool += [ManaUnit(letter) for letter in mana_units(mana)]

    # Playing

    def options(self) -> list[Option]:
        """What the player with priority may begin. An option can still fail for its targets or its cost."""
        return [] if self.over else list(options.available(self, self.priority))

    def perform(self, option: Option) -> None:
        """Takes one of `options()`, or raises `IllegalAction` and leaves the game as it was."""
        if option not in options.available(self, self.priority, option.source) or self.over:
            raise IllegalAction(f"{self.priority} cannot do that with {option.source} now")
        self._take(option)

    def _take(self, option: Option) -> None:
        with self.attempt():
            options.take(self, self.priority, option)
        self.passes = 0
        self.settle()

    def pass_priority(self) -> None:
        """When both have passed, the top of the stack resolves or the step ends (CR 117.4)."""
        self.passes += 1
        if self.passes < len(self.seats):
            self.priority = self.opponent(self.priority)
            return
        self.passes, self.priority = 0, self.active
        if self.stack:
            stack.resolve(self, self.stack[-1])
            self.settle()
        else:
            turns.next_step(self)

    def resolve(self) -> None:
        """Both players pass until the top of the stack has resolved."""
        if not self.stack:
            raise IllegalAction("the stack is empty")
        self.passes = len(self.seats) - 1
        self.pass_priority()

    def run(self, turns: int = 200) -> None:
        """Asks the players what to do until the game is over, or this many turns have passed."""
        last = self.turn + turns
        while not self.over and self.turn < last:
            self._ask_priority()

    def _ask_priority(self) -> None:
        """One decision of the player with priority. An option that fails is not offered again."""
        offered = self.options()
        while answer := self.ask(Choice(self.priority, "priority", offered, 0, min(1, len(offered)))):
            try:
                return self._take(answer[0])
            except IllegalAction:
                offered = [option for option in offered if option is not answer[0]]
        self.pass_priority()

    def settle(self) -> None:
        """State-based actions, then triggers on the stack, until there are none (CR 117.5)."""
        while not self.over:
            self.actions += 1
            if self.actions > MAX_ACTIONS_IN_A_STEP:
                self.emit(Occurrence("draw_by_loop"))
                self.over = True
            elif not state_based.perform(self) and not triggers.put_on_stack(self):
                return

    # Looking

    @property
    def winner(self) -> Seat | None:
        left = [seat for seat in self.seats if not seat.lost]
        return left[0] if len(left) == 1 else None

    def opponent(self, seat: Seat) -> Seat:
        return self.seats[seat is self.seats[0]]

    def in_turn_order(self) -> tuple[Seat, Seat]:
        return self.active, self.opponent(self.active)

    def zone(self, name: str, owner: Seat) -> list[GameObject]:
        found: list[GameObject] = getattr(owner if name in ("hand", "library", "graveyard") else self, name)
        return found

    def objects(self) -> Iterator[GameObject]:
        for zone in (self.battlefield, self.stack, self.exile, self.command):
            yield from zone
        for seat in self.seats:
            for zone in (seat.hand, seat.graveyard, seat.library):
                yield from zone

    def traits(self, thing: Thing) -> Traits:
        """Its characteristics with every effect applied; for an object that is gone, the last known ones."""
        return (self.board or layers.work_out(self)).traits(thing)

    def controller(self, thing: Thing) -> Seat:
        """The owner, where it has no controller (CR 108.4a)."""
        self.current()
        return thing if isinstance(thing, Seat) else thing.controller

    def can_see(self, seat: Seat, item: GameObject) -> bool:
        """Whether this player may know what the object is. A fair bot or user interface asks first."""
        return visibility.can_see(self, seat, item)

    # For the engine's own modules. These are no part of the public interface.

    def tick(self) -> int:
        self.clock += 1
        return self.clock

    def touch(self) -> None:
        """Something has changed, so the continuous effects must be worked out again."""
        self.board = None

    def use(self, key: Hashable) -> None:
        """Notes that a limited thing is done now."""
        self.uses[key] = (*self.uses.get(key, ()), self.turn)

    def times_used(self, key: Hashable, *, ever: bool = False) -> int:
        """In this turn, or with `ever` in the game."""
        turns = self.uses.get(key, ())
        return len(turns) if ever else turns.count(self.turn)

    def current(self) -> layers.Board:
        return self.board or layers.work_out(self)

    def ask(self, choice: Choice[T]) -> list[T]:
        if not choice.high:
            return []
        answer = list(self.players[choice.seat].choose(self, choice))
        distinct = all(item not in answer[:index] for index, item in enumerate(answer))
        if not (choice.low <= len(answer) <= choice.high and distinct and all(x in choice.options for x in answer)):
            asker = f" for {choice.source}" if choice.source else ""
            raise IllegalAction(f"{answer} is not a legal choice of {choice.topic}{asker}")
        return answer

    def record(self, event: Occurrence) -> None:
        """Logs what nothing can trigger on."""
        event.turn, event.step, event.active = self.turn, self.step, self.active
        self.log.append(event)

    def emit(self, event: Occurrence) -> None:
        """Records what has just happened, and lets abilities trigger on it."""
        self.record(event)
        if event.kind not in _CHANGING_NOTHING:
            self.touch()
        if scope := self.acting:
            scope.events += (event,)
            if event.new and isinstance(event.what, GameObject):
                scope.trail |= {event.what}
        if self.batch:
            self.batch[1].append(event)
        else:
            triggers.notice(self, self.current(), [event])

    @contextmanager
    def simultaneously(self) -> Iterator[layers.Board]:
        """Makes one event of all that happens inside. It gives the board as it was before."""
        if self.batch:
            yield self.batch[0]
            return
        before, events = self.batch = self.current(), []
        try:
            yield before
        finally:
            self.batch = None
        if events:
            triggers.notice(self, before, events)

    @contextmanager
    def holding(self, **fields: Any) -> Iterator[None]:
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
            self.touch()

        return restore
