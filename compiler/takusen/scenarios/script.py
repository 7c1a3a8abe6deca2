"""The answers of one step, as a player."""

from collections.abc import Sequence

from takusen.game import Choice, Game, IllegalAction, ScriptedPlayer
from takusen.game.state.choices import T
from takusen.scenarios.expectations import Spelling
from takusen.scenarios.files import Step


class StepScript(ScriptedPlayer):
    """It also notices the answers that the game could not take."""

    def __init__(self, step: Step, spelt: Spelling, *, pays_optional_costs: bool = True) -> None:
        answers = step.may if isinstance(step.may, dict) else dict.fromkeys(("you", "opponent"), step.may is not False)
        super().__init__(
            targets=list(map(spelt, step.targets)),
            picks=list(map(spelt, step.choose)),
            payment=list(step.pay),
            modes=list(step.modes),
            x=step.x,
            times=1 if step.times is None else step.times,
            declines=frozenset(name for name, agrees in answers.items() if not agrees),
            pays_optional_costs=pays_optional_costs,
            attackers=list(map(spelt, step.attack or ())),
            defender=step.defender and spelt(step.defender),
            blocks=[
                (spelt(blocker), spelt(attacker))
                for blocker, named in (step.block or {}).items()
                for attacker in ([named] if isinstance(named, str) else named)
            ],
        )
        self._must_be_refused = step.illegal
        self._was_asked_for_targets = self._has_improvised = False

    def check(self) -> None:
        """Raises `IllegalAction` where the game has done something else than the step states."""
        if self.picks and self._has_improvised:
            raise IllegalAction(f"{self.picks[0]} cannot be chosen")
        if self.payment:
            raise IllegalAction(f"there is no choice of paying with {self.payment[0]}")
        if self.targets and self._was_asked_for_targets and self._must_be_refused:
            raise IllegalAction(f"{self.targets[0]} is one target too many")

    def _targets(self, game: Game, choice: Choice[T]) -> Sequence[T]:
        self._was_asked_for_targets = True
        # A step that leaves its targets out must be refused for another reason than that.
        if self._must_be_refused and not self.targets:
            return self._first(game, choice)
        return super()._targets(game, choice)

    def _objects(self, game: Game, choice: Choice[T]) -> Sequence[T]:
        before = len(self.picks)
        taken = super()._objects(game, choice)
        self._has_improvised |= len(taken) > before - len(self.picks)
        return taken
