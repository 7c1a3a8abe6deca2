"""Restrictions and requirements on a whole declaration of attackers or blockers (CR 508.1c, 508.1d, 509.1b, 509.1c)."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping

from takusen import abilities as a
from takusen.game.queries import amounts, continuous, events, refs
from takusen.game.state.errors import countable
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import Thing
from takusen.game.state.occurrences import Occurrence

Declaration = list[Occurrence]
"""An `attack` or a `block` event for each creature and what it attacks or blocks."""


def _offender(game: GameState, declared: Declaration, *, too_many: bool = False) -> Occurrence | None:
    """One that breaks a restriction. With `too_many`, only one of those that no addition could mend."""
    is_alone = not too_many and len({event.actor for event in declared}) == 1
    for event in declared:
        event.tags = ("alone",) * is_alone
    for effect in continuous.in_force(game, a.Cant) if declared else ():
        exception = effect.node.except_by
        for action in events.alternatives(effect.node.action):
            for group in continuous.applies(effect, action, declared):
                if exception is None:
                    return group[-1]
                if too_many or not events.is_plural(exception):
                    continue
                if not amounts.reaches(effect.scope, exception.count, len(group)):
                    return group[-1]
    blockers = Counter(event.what for event in declared if event.kind == "block" and not too_many)
    return next((e for e in declared if blockers[e.what] == 1 and e.what and game.traits(e.what).has("menace")), None)


def without_offenders(game: GameState, declared: Declaration) -> Declaration:
    declared = list(declared)
    while offender := _offender(game, declared):
        declared.remove(offender)
    return declared


def _obeyed(game: GameState, event: Occurrence) -> set[Hashable]:
    """The requirements that this attack or block would obey."""
    found: set[Hashable] = set()
    if event.kind == "attack" and event.actor and game.traits(event.actor).is_goaded:
        found.add(("goaded", event.actor))
    for effect in continuous.covered(game, a.Must, event):
        action = effect.node.action
        actor = getattr(action, "actor", None)
        # "Must be blocked" is obeyed by one blocker, and a player's "must attack" by one attacker.
        if type(action) is a.BeBlocked or actor is None:
            found.add((effect, event.what))
        else:
            found.add((effect, None if refs.players(effect.scope, actor) else event.actor))
    return found


class Search:
    """Finds the legal declaration that obeys the most requirements, and keeps what it can of the player's own."""

    def __init__(self, game: GameState, possible: Declaration, capacity: Mapping[Thing | None, int]) -> None:
        """`possible` has all that the creatures could do without a cost, each by itself."""
        self.game, self.possible, self.capacity = game, possible, capacity
        self.obeys = {event: _obeyed(game, event) for event in possible}
        self.best: Declaration = []
        self.steps = 0

    def score(self, declared: Iterable[Occurrence]) -> int:
        return len(set().union(*(self.obeys.get(event, ()) for event in declared)))

    def corrected(self, wanted: Declaration) -> Declaration:
        self.best = kept = without_offenders(self.game, wanted)
        required = sorted((event for event in self.possible if self.obeys[event]), key=lambda e: e not in wanted)
        self._extend([], required)
        if self.best is kept:
            return kept
        declared = self.best
        for event in wanted:
            declared = [*declared, event] if self._has_room(declared, event) else declared
        declared = without_offenders(self.game, declared)
        return declared if self.score(declared) >= self.score(self.best) else without_offenders(self.game, self.best)

    def _has_room(self, declared: Declaration, event: Occurrence) -> bool:
        return event not in declared and sum(e.actor is event.actor for e in declared) < self.capacity[event.actor]

    def _bound(self, declared: Declaration, open_: Declaration) -> int:
        """No addition of open ones obeys more than this."""
        best: dict[Thing | None, int] = {}
        for event in open_:
            best[event.actor] = max(best.get(event.actor, 0), len(self.obeys[event]) * self.capacity[event.actor])
        return min(self.score([*declared, *open_]), self.score(declared) + sum(best.values()))

    def _extend(self, declared: Declaration, open_: Declaration) -> None:
        self.steps = countable(self.steps + 1, "declarations to compare")
        if self.score(declared) > self.score(self.best) and (legal := self._with_company(declared)):
            self.best = legal
        for index, event in enumerate(open_):
            if self._bound(declared, open_[index:]) <= self.score(self.best):
                return
            more = [*declared, event]
            if self.score(more) > self.score(declared) and not _offender(self.game, more, too_many=True):
                self._extend(more, [later for later in open_[index + 1 :] if self._has_room(more, later)])

    def _with_company(self, declared: Declaration) -> Declaration | None:
        """With others added where one cannot attack or block alone, as against menace."""
        while offender := _offender(self.game, declared):
            free = (event for event in self.possible if self._has_room(declared, event))
            fitting = (event for event in free if not _offender(self.game, [*declared, event], too_many=True))
            helper = min(fitting, key=lambda event: event.what is not offender.what, default=None)
            if helper is None:
                return None
            declared = [*declared, helper]
        return declared
