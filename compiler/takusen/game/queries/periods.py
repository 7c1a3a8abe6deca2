"""Parts of the turn (CR 500), as texts name them."""

from takusen import abilities as a
from takusen.game.queries import refs
from takusen.game.state.objects import Seat
from takusen.game.state.scope import Scope
from takusen.game.state.steps import PARTS
from takusen.game.support import checks
from takusen.game.support.tables import Table


def periods(*which: str) -> Table[None]:
    """The check of a period: any part of anyone's turn, each time or as `which` says."""
    table: Table[None] = Table("period")
    table.accepts(a.Period, part=PARTS, whose=checks.described, which=set(which))
    return table


def covers(scope: Scope, period: a.Period, step: str, active: Seat | None) -> bool:
    return step in PARTS[period.part] and refs.fits(scope, period.whose, active)


def is_now(scope: Scope, period: a.Period) -> bool:
    return covers(scope, period, scope.game.step, scope.game.active)


def begins_with(part: str, step: str) -> bool:
    return step == PARTS[part][0] if part in ("turn", "combat") else step in PARTS[part]


def ends_with(part: str, step: str) -> bool:
    return step == PARTS[part][-1] if part in ("turn", "combat") else step in PARTS[part]
