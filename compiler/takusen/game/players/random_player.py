"""A player that follows a seed."""

import random
from collections.abc import Sequence
from typing import Any

from takusen.game.game import Game
from takusen.game.rules.feasibility import Offer
from takusen.game.state.choices import ActivateAbility, Choice, T

_ACTIVATIONS = 3
"""Of one object in one turn."""


class RandomPlayer:
    """Chooses at random, leaning towards doing something. The same seed gives the same game."""

    def __init__(self, seed: int = 0) -> None:
        self._random = random.Random(seed)

    @property
    def accepts_empty_offers(self) -> bool:
        """It mostly passes without looking. A subclass may look, and so is asked only where there is an option."""
        return type(self) is RandomPlayer

    def choose(self, game: Game, choice: Choice[T]) -> Sequence[T]:
        options, chance = choice.options, self._random
        if choice.topic in ("mana", "mana_ability"):
            return options[:1]
        if choice.topic in ("x", "times", "number"):
            options = options[:4]
        if choice.topic == "priority":
            eager = game.step.endswith("main_phase") and not game.stack
            return self._one_of(game, options) if chance.random() < (0.9 if eager else 0.1) else []
        size = max(chance.randint(choice.low, choice.high), chance.randint(choice.low, choice.high))
        return chance.sample(options, size)

    def _one_of(self, game: Game, options: Sequence[Any]) -> list[Any]:
        """Each option is as likely as any other, though only those that come up are checked."""
        candidates = options.candidates(for_mana=False) if isinstance(options, Offer) else options
        worthy = [option for option in candidates if _is_worth_trying(game, option)]
        self._random.shuffle(worthy)
        return next(([option] for option in worthy if option in options), [])


def _is_worth_trying(game: Game, option: object) -> bool:
    """Mana is made while a cost is paid, and an ability that costs nothing would be activated without end."""
    if not isinstance(option, ActivateAbility):
        return True
    is_mana_ability = getattr(option.ability.node, "is_mana_ability", False)
    return not is_mana_ability and game.times_used((option.source, "activated")) < _ACTIVATIONS
