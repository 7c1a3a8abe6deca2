"""A player that follows a script."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from takusen.game.game import Game
from takusen.game.state.choices import Choice, IllegalAction, T
from takusen.game.state.objects import GameObject


class ScriptError(Exception):
    """The script has no answer to a question that needs one."""


def answers_to(game: Game, option: object, name: str) -> bool:
    """Whether a script means `option` by `name`: a card in either language, a seat, `stack`, or a plain value."""
    if not isinstance(option, GameObject):
        return str(option) == name
    if name == "stack":
        return option is next((item for item in reversed(game.stack) if item is not game.announcing), None)
    if name == "emblem":
        return option.kind == "emblem"
    traits = game.traits(option)
    names = (traits.name, traits.printed_name, option.name, *(option.card.names if option.card else ()))
    if name in names or option.kind != "token":
        return name in names
    # A token whose name the text gives in Japanese can still be called by its subtypes.
    words = set(name.removesuffix(" Token").replace(traits.name, "").split())
    return name.endswith(" Token") and words in (set(), traits.subtypes, traits.subtypes & {"Role"})


@dataclass(kw_only=True)
class ScriptedPlayer:
    """Answers from lists of names, which it uses up. It passes priority. One script can serve both seats."""

    targets: list[str] = field(default_factory=list)
    picks: list[str] = field(default_factory=list)
    """Cards and values to choose. Without one that fits, it takes the first legal choice."""
    payment: list[str] = field(default_factory=list)
    """The mana, or `life`, to pay with where there is a choice."""
    modes: list[int] = field(default_factory=list)
    x: int | None = None
    times: int = 1
    declines: frozenset[str] = frozenset()
    """The names of the seats that refuse every optional action."""
    pays_optional_costs: bool = True
    attackers: list[str] = field(default_factory=list)
    defender: str | None = None
    blocks: list[tuple[str, str]] = field(default_factory=list)
    """Each a blocker and an attacker."""
    _has_given_x: bool = field(default=False, init=False, repr=False)

    def choose(self, game: Game, choice: Choice[T]) -> Sequence[T]:
        answer: Sequence[T] = getattr(self, f"_{choice.topic}", self._first)(game, choice)
        return answer

    def _first(self, _game: Game, choice: Choice[T]) -> Sequence[T]:
        return choice.options[: choice.low]

    def _take(self, game: Game, choice: Choice[T], names: list[str]) -> list[T]:
        taken: list[T] = []
        while names and len(taken) < choice.high:
            fitting = [o for o in choice.options if o not in taken and answers_to(game, o, names[0])]
            if not fitting:
                break
            taken.append(fitting[0])
            del names[0]
        return taken

    def _targets(self, game: Game, choice: Choice[T]) -> Sequence[T]:
        taken = self._take(game, choice, self.targets)
        if len(taken) >= choice.low:
            return taken
        if self.targets:
            raise IllegalAction(f"{self.targets[0]} is not a legal target for {choice.source}")
        raise ScriptError(f"{choice.source} asks for a target, and none is given")

    def _new_targets(self, game: Game, choice: Choice[T]) -> Sequence[T]:
        return self._take(game, choice, self.targets) or self._first(game, choice)

    def _objects(self, game: Game, choice: Choice[T]) -> Sequence[T]:
        taken = self._take(game, choice, self.picks)
        wanted = choice.low if taken or choice.seat.name in self.declines else choice.high
        return taken + [option for option in choice.options if option not in taken][: max(0, wanted - len(taken))]

    def _spare(self, game: Game, choice: Choice[T]) -> Sequence[T]:
        return self._take(game, choice, self.picks)

    def _option(self, game: Game, choice: Choice[Any]) -> Sequence[Any]:
        # An option of "A or B" is meant by naming a card that it could act on.
        for option in choice.options if self.picks else ():
            if any(answers_to(game, thing, self.picks[0]) for thing in getattr(option, "things", ())):
                return [option]
        return self._take(game, choice, self.picks) or self._first(game, choice)

    def _mana(self, game: Game, choice: Choice[T]) -> Sequence[T]:
        if choice.purpose != "payment":
            return self._option(game, choice)
        return self._take(game, choice, self.payment) or self._first(game, choice)

    def _number(self, game: Game, choice: Choice[int]) -> Sequence[int]:
        # Once `x` has served as X, the numbers asked for while targets are chosen are shares.
        if self.x is not None and self.x in choice.options and not (game.announcing and self._has_given_x):
            return [self.x]
        return self._option(game, choice)

    def _order(self, game: Game, choice: Choice[T]) -> Sequence[T]:
        """Triggers go on the stack in the order in which they triggered. Cards that are named come first."""
        named = [] if getattr(choice.options[0], "is_ability", False) else self._take(game, choice, self.picks)
        return [*named, *(option for option in choice.options if option not in named)][: choice.high]

    def _may(self, _game: Game, choice: Choice[bool]) -> Sequence[bool]:
        return [choice.seat.name not in self.declines]

    def _optional_cost(self, _game: Game, choice: Choice[bool]) -> Sequence[bool]:
        return [self.pays_optional_costs and choice.seat.name not in self.declines]

    def _x(self, _game: Game, choice: Choice[int]) -> Sequence[int]:
        self._has_given_x = True
        return [choice.options[0] if self.x is None else self.x]

    def _times(self, game: Game, choice: Choice[int]) -> Sequence[int]:
        return [self.times if self.pays_optional_costs or game.announcing is None else 0]

    def _modes(self, _game: Game, choice: Choice[int]) -> Sequence[int]:
        taken, self.modes = self.modes[: choice.high], self.modes[choice.high :]
        return taken or choice.options[: max(1, choice.low)]

    def _attackers(self, game: Game, choice: Choice[T]) -> Sequence[T]:
        return self._take(game, choice, self.attackers)

    def _defender(self, game: Game, choice: Choice[T]) -> Sequence[T]:
        return self._take(game, choice, [self.defender] if self.defender else []) or self._first(game, choice)

    def _block(self, game: Game, choice: Choice[T]) -> Sequence[T]:
        taken: list[T] = []
        for pair in list(self.blocks):
            if len(taken) < choice.high and answers_to(game, choice.source, pair[0]):
                found = [option for option in self._take(game, choice, [pair[1]]) if option not in taken]
                taken += found
                if found:
                    self.blocks.remove(pair)
        return taken or self._first(game, choice)
