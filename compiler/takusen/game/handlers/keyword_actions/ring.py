"""The Ring tempts you (CR 701.54)."""

from takusen import abilities as a
from takusen.game.queries.asking import several
from takusen.game.rules import status
from takusen.game.state.objects import GameObject, Seat, Traits
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope
from takusen.game.support.expansion import hold
from takusen.game.support.intrinsic import CREATURE, YOURS, cards
from takusen.game.support.registry import ACTIONS

_NAME = "The Ring"
_BEARER, _BLOCKER = a.Selection((a.State("ring_bearer"), YOURS)), a.Bound(1)
_STRONGER = a.Selection((CREATURE, a.HasValue("power", a.MoreThan(a.Value("power", _BEARER)))))
_DOOMED = a.DelayedTrigger(
    a.Beginning(a.Period("end_of_combat")), (a.Sacrifice(_BLOCKER, actor=a.ControllerOf(_BLOCKER)),)
)
_HITS = a.DealDamage(a.Selection((a.Category("player"),), 1), sort="combat", actor=_BEARER)
_LEGENDARY = a.Modify(_BEARER, (a.Become((a.Supertype("legendary"),)),))
ABILITIES = (
    a.Static((_LEGENDARY, a.Cant(a.Block(_BEARER, actor=_STRONGER))), "command"),
    a.Triggered(a.Attack(actor=_BEARER), (a.Draw(cards()), a.Discard(cards())), zone="command"),
    a.Triggered(a.BeBlocked(a.Selection((CREATURE,), 1, 1), actor=_BEARER), (_DOOMED,), zone="command"),
    a.Triggered(_HITS, (a.LoseLife(3, actor=a.Selection((a.Category("opponent"),), a.All())),), zone="command"),
)
"""The emblem has one more of these for each time that the Ring has tempted its owner."""


@ACTIONS.handles(a.KeywordAction, "ring_tempts")
def _tempt(scope: Scope, _node: a.KeywordAction, seat: Seat) -> None:
    game, mark = scope.game, f"ring bearer of {seat}"
    ring = next((item for item in game.command if item.name == _NAME and item.owner is seat), None)
    if ring is None:
        game.command.append(ring := GameObject(Traits(_NAME), seat, "command", seat, seat, game.tick(), "emblem"))
    ring.printed = Traits(_NAME, abilities=hold(ABILITIES[: len(ring.printed.abilities) + 1], 0))
    chosen = several(scope, seat, "objects", status.creatures(game, seat), 1, 1)
    for item in (*game.battlefield, *game.phased_out) if chosen else ():
        item.marks = item.marks | {mark} if item in chosen else item.marks - {mark}
    game.emit(Occurrence("ring_tempts", seat, next(iter(chosen), None)))
