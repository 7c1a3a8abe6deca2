"""A game, and the few calls that drive it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol

from takusen.game.card import GameCard
from takusen.game.queries import continuous, visibility
from takusen.game.rules import (
    companions,
    designations,
    feasibility,
    layers,
    loops,
    priority,
    stack,
    state_based,
    status,
    triggers,
    turns,
    zones,
)
from takusen.game.rules.mana import mana_units
from takusen.game.state.choices import Choice, IllegalAction, Option, T
from takusen.game.state.duplicate import duplicate
from takusen.game.state.errors import GameError
from takusen.game.state.game_state import Board, GameState
from takusen.game.state.objects import GameObject, Location, ManaUnit, Seat
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.steps import STEPS


class Player(Protocol):
    """A bot or a user interface."""

    def choose(self, game: Game, choice: Choice[T]) -> Sequence[T]:
        """The options taken, in order."""


_STARTING_ZONES = ("battlefield", "hand", "library", "graveyard", "exile", "command", "outside_the_game")


class Game(GameState):
    """A two-player game. It starts empty, in the first seat's precombat main phase: `put` and `deal` fill it."""

    def __init__(self, first: Player, second: Player, *, seed: int = 0) -> None:
        super().__init__(seed)
        self.players = dict(zip(self.seats, (first, second), strict=True))

    # Setting up

    def put(
        self,
        card: GameCard,
        seat: Seat,
        zone: Location,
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
            status.show_face(placed, face)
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
            companions.reveal(self, seat)
            self.random.shuffle(seat.library)
            zones.move(self, seat.library[:7], "hand")
        self.log.clear()
        turns.opening_hand_actions(self)
        self.steps_ahead = [step for step in STEPS if step != "draw_step"]
        turns.next_step(self)

    def copy(self, first: Player | None = None, second: Player | None = None, *, seed: int | None = None) -> Game:
        """An independent game in the same position, with the same players unless others are given.

        Its objects and seats are new ones, in the same order. With a `seed`, its shuffles, coins and dice are its own.
        """
        if self.acting or self.announcing or self.batch:
            raise GameError("a game can be copied only between actions, not while one is being carried out")
        players = [new or self.players[seat] for new, seat in zip((first, second), self.seats, strict=True)]
        with self.setting(board=None, quiet=None, players={}):
            twin = duplicate(self)
        twin.players = dict(zip(twin.seats, players, strict=True))
        if seed is not None:
            twin.random.seed(seed)
        return twin

    def add_mana(self, seat: Seat, mana: str) -> None:
        """`{2}{R}` adds two colourless and one red."""
        seat.pool += [ManaUnit(letter) for letter in mana_units(mana)]

    # Playing

    def options(self) -> list[Option]:
        """What the player with priority can do, with targets to choose and the means to pay."""
        return [] if self.over else list(feasibility.Offer(self))

    def perform(self, option: Option) -> None:
        """Takes one of `options()`, or raises `IllegalAction` and leaves the game as it was."""
        offered = next((o for o in priority.available(self, self.priority, option.source) if o == option), None)
        if offered is None or self.over:
            raise IllegalAction(f"{self.priority} cannot do that with {option.source} now")
        self._take(offered)

    def _take(self, option: Option) -> None:
        with self.attempt():
            priority.take(self, self.priority, option)
        self.passes, self.rounds, self.landmark = 0, 0, None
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
            if not self.turn_is_ending:
                return self.settle()
        self.turn_is_ending = False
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
        offer, player = feasibility.Offer(self), self.players[continuous.decider(self, self.priority)]
        is_asked_anyway = getattr(player, "accepts_empty_offers", False)
        while (is_asked_anyway or offer) and (
            answer := self.ask(Choice(self.priority, "priority", offer, 0, 1, purpose="priority"))
        ):
            try:
                return self._take(answer[0])
            except IllegalAction:
                offer.withdraw(answer[0])
        self.pass_priority()

    def settle(self) -> None:
        while not self.over and (state_based.perform(self) or triggers.put_on_stack(self)):
            loops.note_round(self)

    # Looking

    def can_see(self, seat: Seat, item: GameObject) -> bool:
        """Whether this player may know what the object is. A fair bot or user interface asks first."""
        return visibility.can_see(self, seat, item)

    # For the rules. These are no part of the public interface.

    def ask(self, choice: Choice[T]) -> list[T]:
        if not choice.high:
            return []
        if self.rehearsal:
            return self.rehearsal.answer(choice)
        if choice.topic not in ("order", "priority") and choice.low < len(choice.options):
            # A loop in which a player has a say is not mandatory.
            self.landmark = None
        answer = list(self.players[continuous.decider(self, choice.seat)].choose(self, choice))
        distinct = len({x if isinstance(x, int | str) else id(x) for x in answer}) == len(answer)
        if not (choice.low <= len(answer) <= choice.high and distinct and all(x in choice.options for x in answer)):
            asker = f" for {choice.source}" if choice.source else ""
            raise IllegalAction(f"{answer} is not a legal choice of {choice.topic}{asker}")
        return answer

    def apply_layers(self) -> Board:
        return layers.work_out(self)

    def check_triggers(self, before: Board, events: Sequence[Occurrence]) -> None:
        triggers.notice(self, before, events)
        designations.ascend_by_permanents(self)
