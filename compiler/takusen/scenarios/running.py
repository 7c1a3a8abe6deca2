"""Plays one scenario."""

from collections.abc import Callable, Iterator
from typing import Any

from takusen import abilities as a
from takusen.game import (
    ActivateAbility,
    CastSpell,
    Game,
    IllegalAction,
    NotExecutable,
    Option,
    PlayLand,
    ScriptError,
    Seat,
    SpecialAction,
)
from takusen.game.players.scripted import answers_to
from takusen.game.rules import priority
from takusen.game.state.errors import GameError
from takusen.scenarios.expectations import differences, stack_kinds
from takusen.scenarios.files import Scenario, Step, Stop
from takusen.scenarios.library import Library
from takusen.scenarios.position import set_up
from takusen.scenarios.script import StepScript

_STOPS: dict[Stop, tuple[str, ...]] = {
    "combat": ("beginning_of_combat",),
    "combat damage": ("first_strike_damage_step", "combat_damage_step"),
    "second main": ("postcombat_main_phase",),
    "end step": ("end_step",),
    "next upkeep": ("upkeep",),
    "next turn": ("precombat_main_phase",),
}


class _Failure(Exception):
    """The scenario does not go as it states."""


def run(scenario: Scenario, library: Library, *, trace: Callable[[str], object] | None = None) -> str | None:
    """Why it fails, or `None` where it passes. `trace` is given each step, its events and the stack after it."""
    library = library.with_inline(scenario.card)
    try:
        play = _Play(set_up(scenario, library), library)
    except NotExecutable as error:
        return str(error)
    except (ScriptError, GameError) as error:
        return f"set-up: {error}"
    for number, step in enumerate(scenario.steps, 1):
        logged, reason = len(play.game.log), None
        try:
            play.take(step)
        except (_Failure, ScriptError, GameError) as error:
            reason = f"step {number} ({_summary(step)}): {error}"
        if trace:
            trace(f"  step {number}: {_summary(step)}{' (must be refused)' * step.illegal}")
            for event in play.game.log[logged:]:
                trace(f"    {event}")
            stack = zip(play.game.stack, stack_kinds(play.game), strict=True)
            trace(f"    stack: {', '.join(f'{item.name} ({kind})' for item, kind in stack) or 'empty'}")
        if reason:
            return reason
    return None


def _summary(step: Step) -> str:
    value = getattr(step, step.action)
    return f"{step.action} {', '.join(value) if isinstance(value, list | dict) else value}"


class _Play:
    script: StepScript

    def __init__(self, game: Game, library: Library) -> None:
        self.game, self.library = game, library

    def take(self, step: Step) -> None:
        game, refusal = self.game, "it cannot be done now"
        if game.over:
            raise _Failure("the game is over")
        seat = game.seats[step.by == "opponent"]
        for attempt in self._attempts(step, seat):
            try:
                with game.attempt():
                    game.add_mana(seat, step.mana)
                    game.forced = {
                        "flips": tuple(int(flip == "win") for flip in step.flips),
                        "rolls": tuple(step.rolls),
                    }
                    attempt()
                    self.script.check()
                    if unused := [kind for kind, results in game.forced.items() if results]:
                        raise ScriptError(f"there are fewer {unused[0]} than are given")
                break
            except (IllegalAction, ScriptError) as error:
                refusal = str(error) if refusal == "it cannot be done now" else refusal
        else:
            if not step.illegal:
                raise _Failure(refusal)
            refusal = ""
        if step.illegal and refusal:
            raise _Failure("it was allowed")
        if self.script.targets and not step.illegal:
            raise _Failure(f"nothing asked for the target {self.script.targets[0]}")
        if found := list(differences(game, step.expect, self.library.spelling)):
            raise _Failure("; ".join(found))

    def _brief(self, step: Step, *, optional_costs: bool = True) -> None:
        """Gives the script this step's answers."""
        self.script = StepScript(step, self.library.spelling, pays_optional_costs=optional_costs)
        self.game.players = dict.fromkeys(self.game.seats, self.script)

    def _attempts(self, step: Step, seat: Seat) -> Iterator[Callable[[], object]]:
        """The ways to read the step, of which the first legal one is taken."""
        self._brief(step)
        if step.action not in ("cast", "activate", "special"):
            yield lambda: getattr(self, f"_{step.action}")(step)
            return
        game = self.game
        restore = game.checkpoint()
        game.priority = seat
        game.add_mana(seat, step.mana)
        options = self._options(step, seat)
        restore()

        def perform(option: Option) -> None:
            game.priority, game.passes = seat, 0
            game.perform(option)

        for option in options:
            # An optional cost that the step says nothing about is paid if the mana given covers it.
            for pays in (True, False) if step.cast and step.may is None and step.times is None else (True,):
                self._brief(step, optional_costs=pays)
                yield lambda option=option: perform(option)  # type: ignore[misc]

    def _options(self, step: Step, seat: Seat) -> list[Any]:
        game, name = self.game, self.library.spelling(getattr(step, step.action))
        sources = [item for item in game.objects() if not item.is_ability and answers_to(game, item, name)]
        if not sources:
            raise _Failure(f"{name} is not in the game")
        offered = [option for option in priority.available(game, seat) if option.source in sources]
        offered.sort(key=lambda option: game.controller(option.source) is not seat)
        if step.activate:
            return [o for o in offered if isinstance(o, ActivateAbility) and self._number(o) == step.ability]
        if step.special:
            found: list[Any] = [o for o in offered if isinstance(o, SpecialAction) and step.way in (None, o.name)]
        else:
            playing = (option for option in offered if isinstance(option, CastSpell | PlayLand))
            found = [option for option in playing if step.way in (None, getattr(option, "way", "normal"))]
        # Naming a face means that face, where there is a choice.
        named = [o for o in found if o.source.card is None or o.source.card.face_named(name) in (None, o.face)]
        two_sided = any(len(item.card.faces) > 1 and item.card.layout != "transform" for item in sources if item.card)
        return named if two_sided else found

    def _number(self, option: ActivateAbility) -> int:
        activated = (held.key for held in self.game.traits(option.source).abilities if type(held.node) is a.Activated)
        return list(activated).index(option.key) + 1

    def _resolve(self, step: Step) -> None:
        game = self.game
        if isinstance(step.resolve, int):
            for _ in range(step.resolve):
                game.resolve()
        while step.resolve == "all" and game.stack and not game.over:
            game.resolve()

    def _go_to(self, steps: tuple[str, ...], *, this_turn: bool = False) -> None:
        """Passes until one of these steps begins."""
        game, turn = self.game, self.game.turn
        while not game.over:
            ending = not game.stack
            game.passes = 1
            game.pass_priority()
            if ending and game.step in steps:
                return
            if game.turn > turn + (0 if this_turn else 4):
                raise IllegalAction(f"the {steps[-1].replace('_', ' ')} does not come")

    def _advance(self, step: Step) -> None:
        assert step.advance is not None
        turn = self.game.turn
        self._go_to(_STOPS[step.advance], this_turn=step.advance == "combat damage")
        if step.advance == "next turn" and self.game.turn == turn:
            self._go_to(_STOPS[step.advance])

    def _attack(self, step: Step) -> None:
        game = self.game
        self._go_to(("declare_attackers_step",), this_turn=True)
        declared = [event.actor for event in game.log if event.kind == "attack" and event.turn == game.turn]
        for name in map(self.library.spelling, step.attack or ()):
            if self.script.attackers or not any(answers_to(game, item, name) for item in declared):
                raise IllegalAction(f"{(self.script.attackers or [name])[0]} cannot attack")

    def _block(self, step: Step) -> None:
        game, wanted = self.game, list(self.script.blocks)
        self._go_to(("declare_blockers_step",), this_turn=True)
        for blocker, attacker in wanted:
            if not any(
                answers_to(game, one, blocker) and answers_to(game, other, attacker) for one, other in game.blocks
            ):
                raise IllegalAction(f"{blocker} cannot block {attacker}")
