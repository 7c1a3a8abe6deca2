"""Whether an option can be carried through: its targets chosen and its costs paid.

Most are settled by counting mana. The rest are rehearsed, with one set of answers after another, and then undone.
"""

from collections.abc import Container, Sequence
from functools import lru_cache
from itertools import combinations, islice
from math import inf
from typing import Any, NamedTuple, cast

from takusen import abilities as a
from takusen.game.queries import continuous, refs
from takusen.game.rules import (
    activation,
    casting,
    mana_supply,
    payment,
    permissions,
    priority,
    resolution,
    stack,
    targeting,
)
from takusen.game.rules.mana_supply import Supply
from takusen.game.state.choices import (
    ActivateAbility,
    CastSpell,
    Choice,
    IllegalAction,
    Option,
    PlayLand,
    SpecialAction,
    T,
    Topic,
)
from takusen.game.state.errors import GameError
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import GameObject, Held, ManaCost, Seat
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope
from takusen.game.support.instructions import has_x
from takusen.game.support.intrinsic import SACRIFICE, pay
from takusen.game.support.tables import checked, checked_as

_REHEARSALS = 40
_ANSWERS = 8
"""How many are tried for one choice."""
_CHEAPER = permissions.HELPED | {
    "waterbend",
    "emerge",
    "harmonize",
    "offering",
    "affinity",
    "cost_change",
    "spend_on_x",
}
_ENTANGLING = frozenset({"modal", "additional_cost", "overload", "divided", "distinct", "shares", "total"})
"""Words with which one choice may rule out another."""
_AIMING = frozenset({"targets", "targeted", "extra_targets"})


class _Unaffordable(IllegalAction):
    pass


class _Rehearsal:
    """Answers every choice. `plan` has, for each choice in turn, which of the answers worth trying to give."""

    def __init__(self, game: GameState) -> None:
        self.game = game
        self.plan: list[int] = []
        self.asked: list[tuple[Topic, int]] = []
        self.is_doubtful = False

    def answer(self, choice: Choice[T]) -> list[T]:
        answers, place = _worth_trying(choice), len(self.asked)
        self.asked.append((choice.topic, len(answers)))
        self.plan += [0] * (place == len(self.plan))
        return answers[self.plan[place]]

    def can_pay(self, seat: Seat, due: ManaCost, purpose: Occurrence) -> bool:
        """Whether the mana is sure to be there. It raises where it is sure not to be."""
        verdict = mana_supply.suffices(self.game, seat, due, purpose, mana_supply.supply(self.game, seat))
        if verdict is False:
            raise _Unaffordable
        self.is_doubtful |= verdict is None
        return bool(verdict)

    def advance(self, fixed: Container[Topic]) -> bool:
        """Changes the latest choice that has another answer."""
        while self.asked:
            (topic, size), taken = self.asked.pop(), self.plan.pop()
            if taken + 1 < size and topic not in fixed:
                self.plan, self.asked = [*self.plan, taken + 1], []
                return True
        return False


def _worth_trying(choice: Choice[T]) -> list[list[T]]:
    """The cheapest first."""
    options = choice.options
    if choice.topic == "mana" or choice.purpose == "assist":
        return [[option] for option in options]
    if choice.topic in ("x", "times", "number", "order"):
        return [list(options[: choice.low])]
    if choice.topic == "optional_cost":
        return [[option] for option in options[::-1]]
    if choice.topic == "mana_ability":
        unlike = {repr(option.ability.node): option for option in cast("list[ActivateAbility]", options)[::-1]}
        return [*([option] for option in options if option in unlike.values()), []]
    fewest = [list(each) for each in islice(combinations(options, choice.low), _ANSWERS)]
    most = [list(options[: choice.high]), list(options[-choice.high :])] if choice.low < choice.high else []
    return fewest + most


class _Proposal(NamedTuple):
    """An option before any choice is made for it."""

    item: GameObject
    event: Occurrence
    costs: tuple[a.Cost, ...]
    words: frozenset[str]
    """The kinds of its nodes, and the names of its keywords."""


@lru_cache(maxsize=4096)
def _words(held: Held) -> frozenset[str]:
    return frozenset(
        node.name if isinstance(node, a.Keyword | a.KeywordAction | a.Way) else node.kind for node in held.node.walk()
    )


def _proposal(game: GameState, option: CastSpell | ActivateAbility) -> _Proposal:
    seat, source = game.priority, option.source
    if isinstance(option, ActivateAbility):
        ability = checked_as(a.Activated, option.ability.node)
        item = stack.ability(Scope(game, source, seat, option.ability), "activated", ability.effects, ability.targets)
        return _Proposal(item, Occurrence("activate", seat, item), ability.costs, _words(option.ability))
    event = permissions.proposal(source, seat, option.face, option.way)
    spell = checked(event.new)
    traits = spell.face_down or spell.printed
    spell.work = casting.work_of(Scope(game, spell, seat), traits)
    costs = (*((pay(*traits.mana_cost),) if option.costs is None else option.costs), *option.extra)
    own = (held for held in traits.abilities if type(held.node) in (a.Spell, a.Static, a.Keyword))
    return _Proposal(spell, event, costs, frozenset().union(*map(_words, own)))


def _by_counting(game: GameState, option: CastSpell | ActivateAbility, supply: Supply) -> bool | None:
    """The answer, where no rehearsal is needed for it."""
    item, event, costs, words = _proposal(game, option)
    work, rules = checked(item.work), game.current().rules
    due, rest = payment.split(work.scope, costs)
    verdict = None
    if not (words & _CHEAPER or _is_cost_open(game, option)):
        verdict = mana_supply.suffices(game, game.priority, payment.adjusted(game, due, event), event, supply)
    if verdict is False or not all(resolution.is_possible(work.scope, c) for c in rest if type(c) is a.Tap):
        return False
    if words & _ENTANGLING or has_x(costs) or work.targets[1:]:
        return None
    if not targeting.has_targets(item, work.scope):
        return False
    # An ability is offered only where each such part of its cost can be paid by itself.
    is_apart = isinstance(option, ActivateAbility) and all(_is_apart(game, option.source, cost) for cost in rest)
    return verdict if (is_apart or not rest) and a.AdditionalCost not in rules else None


def _is_cost_open(game: GameState, option: CastSpell | ActivateAbility) -> bool:
    """Whether other objects' effects on its cost depend on how it is announced."""
    rules = game.current().rules
    if a.CostChange in rules and (a.AdditionalCost in rules or (isinstance(option, CastSpell) and option.permits)):
        return True
    is_barred = continuous.concerns(game, a.Cant, "pay") or continuous.concerns(game, a.Cant, "sacrifice")
    return is_barred or _changes_spells(game) or _costs_by_target(game, option)


def _is_apart(game: GameState, source: GameObject, cost: a.Node) -> bool:
    """Whether paying it leaves the mana and the other parts alone."""
    makes_mana = any(getattr(held.node, "is_mana_ability", False) for held in game.traits(source).abilities)
    return cost == SACRIFICE or type(cost) is a.Loyalty or (type(cost) is a.TapSymbol and not makes_mana)


def _changes_spells(game: GameState) -> bool:
    """Whether an effect may make a spell other than its card, and so cheaper or dearer."""
    changed = (effect.node.what for effect in continuous.in_force(game, a.Modify) if effect.affected is None)
    return any(map(_reaches_the_stack, changed)) or any(type(effect.node) is a.As for effect in game.standing)


@lru_cache(maxsize=4096)
def _reaches_the_stack(what: a.Ref) -> bool:
    return any("stack" in refs.habitat(selection) for selection in what.find_all(a.Selection))


def _costs_by_target(game: GameState, option: Option) -> bool:
    """Whether other targets might make it cheaper."""
    own = (held for held in game.traits(option.source).abilities if "cost_change" in _words(held))
    others = (effect.scope.held for effect in continuous.in_force(game, a.CostChange))
    return any(held is None or not _AIMING.isdisjoint(_words(held)) for held in (*own, *others))


def _by_rehearsing(game: GameState, option: Option) -> bool:
    rehearsal = _Rehearsal(game)
    for _ in range(_REHEARSALS):
        restore, fixed = game.checkpoint(), list[Topic]()
        game.rehearsal = rehearsal
        try:
            priority.take(game, game.priority, option)
            return True
        except _Unaffordable:
            fixed = [] if _costs_by_target(game, option) else ["targets"]
        except IllegalAction:
            pass
        finally:
            restore()
        if not rehearsal.advance(fixed):
            return False
    # There may be a way to make the mana that has not been tried.
    return rehearsal.is_doubtful


class Offer(Sequence[Option]):
    """Of what the player with priority may begin, what can also be finished.

    A player mostly passes without looking, so no more is worked out than is asked for.
    """

    def __init__(self, game: GameState) -> None:
        self._game, self._moment = game, _moment(game)
        self._verdicts: dict[Option, bool] = {}
        self._begun: dict[bool, list[Option]] = {}
        self._supply: Supply | None = None
        self._options: list[Option] | None = None

    def candidates(self, *, for_mana: bool = True) -> list[Option]:
        """What may be begun, with or without mana abilities. Those that are `in` the offer can be finished."""
        if for_mana not in self._begun:
            game = self._now()
            is_open = a.CostChange in game.current().rules or _changes_spells(game)
            budget = inf if is_open else len(game.priority.pool) + self._mana().most
            self._begun[for_mana] = list(priority.available(game, game.priority, budget=budget, for_mana=for_mana))
        return self._begun[for_mana]

    def withdraw(self, option: Option) -> None:
        self._verdicts[option], self._options = False, None

    def _now(self) -> GameState:
        if _moment(self._game) != self._moment:
            raise GameError("the options of a priority choice must be read before the game goes on")
        return self._game

    def _mana(self) -> Supply:
        self._supply = self._supply or mana_supply.supply(self._game, self._game.priority)
        return self._supply

    def _allows(self, option: Option) -> bool:
        if option not in self._verdicts:
            game = self._now()
            verdict: bool | None = True
            if not isinstance(option, PlayLand) and not _is_free(option):
                verdict = None if isinstance(option, SpecialAction) else _by_counting(game, option, self._mana())
            self._verdicts[option] = _by_rehearsing(game, option) if verdict is None else verdict
        return self._verdicts[option]

    def _all(self) -> list[Option]:
        if self._options is None:
            self._options = list(filter(self._allows, self.candidates()))
        return self._options

    def __bool__(self) -> bool:
        game, seat = self._game, self._game.priority
        untapped = (item for item in game.battlefield if not item.tapped and item.controller is seat)
        if not self._verdicts and any(map(_is_free, activation.available(game, seat, untapped, for_mana=True))):
            return True
        return any(map(self._allows, self.candidates()))

    def __contains__(self, option: Any) -> bool:
        is_begun = any(option in begun for begun in self._begun.values()) or option in self.candidates()
        return is_begun and self._allows(option)

    def __len__(self) -> int:
        return len(self._all())

    def __getitem__(self, place: Any) -> Any:
        return self._all()[place]


def _is_free(option: Option) -> bool:
    return isinstance(option, ActivateAbility) and activation.only_taps(option.ability)


def _moment(game: GameState) -> object:
    return len(game.log), game.passes
