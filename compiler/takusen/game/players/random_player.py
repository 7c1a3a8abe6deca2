"""A player that follows a seed."""

import random
from collections.abc import Sequence

from takusen.game.game import Game
from takusen.game.state.choices import ActivateAbility, Choice, T

_ACTIVATIONS = 3
"""Of one object in one turn."""


class RandomPlayer:
    """Chooses at random, leaning towards doing something. The same seed gives the same game."""

    def __init__(self, seed: int = 0) -> None:
        self._random = random.Random(seed)

    def choose(self, game: Game, choice: Choice[T]) -> Sequence[T]:
        options, chance = choice.options, self._random
        if choice.topic in ("mana", "mana_ability"):
            return options[:1]
        if choice.topic in ("x", "times", "number"):
            options = options[:4]
        if choice.topic == "priority":
            eager = game.step.endswith("main_phase") and not game.stack
            options = [option for option in options if _is_worth_trying(game, option)]
            return chance.sample(options, int(bool(options) and chance.random() < (0.9 if eager else 0.1)))
        size = max(chance.randint(choice.low, choice.high), chance.randint(choice.low, choice.high))
        return chance.sample(options, size)


def _is_worth_trying(game: Game, option: object) -> bool:
    """Mana is made while a cost is paid, and an ability that costs nothing would be activated without end."""
    if not isinstance(option, ActivateAbility):
        return True
    is_mana_ability = getattr(option.ability.node, "is_mana_ability", False)
    return not is_mana_ability and game.times_used((option.source, "activated")) < _ACTIVATIONS
