"""Activation instructions: when, how often and by whom (CR 602.5)."""

from takusen import abilities as a
from takusen.game.queries import conditions, refs
from takusen.game.rules.activation import has_sorcery_timing
from takusen.game.state.scope import Scope
from takusen.game.support import checks
from takusen.game.support.registry import CONDITIONS, LIMITS
from takusen.game.support.tables import anything


@LIMITS.handles(a.Frequency, times=anything, per={"turn", None})
def _frequency(scope: Scope, limit: a.Frequency) -> bool:
    return scope.game.times_used(scope.ability, ever=limit.per is None) < limit.times


@LIMITS.handles(a.Timing, speed={"sorcery", "instant"})
def _timing(scope: Scope, limit: a.Timing) -> bool:
    if limit.speed == "instant":
        return scope.game.announcing is None and scope.game.acting is None
    return has_sorcery_timing(scope.game, scope.controller)


@LIMITS.handles(a.OpenTo, players=checks.described)
def _open_to(scope: Scope, limit: a.OpenTo) -> bool:
    holder = Scope(scope.game, scope.source, scope.game.controller(scope.source), scope.held)
    return refs.fits(holder, limit.players, scope.controller)


LIMITS.handles(a.OnlyIf, condition=CONDITIONS)(lambda scope, limit: conditions.holds(scope, limit.condition))
