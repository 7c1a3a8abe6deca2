"""Parts of the turn (CR 500), as texts name them."""

from takusen import abilities as a
from takusen.game.queries import refs
from takusen.game.state.objects import Seat
from takusen.game.state.scope import Scope
from takusen.game.state.steps import PARTS
from takusen.game.support import checks
from takusen.game.support.tables import Audit, Check, Table


def periods(*which: str) -> Table[None]:
    """The check of a period: any part of anyone's turn, each time or as `which` says."""
    table: Table[None] = Table("period")
    table.accepts(a.Period, part=PARTS, whose=checks.described, which=set(which))
    return table


def or_added(check: Check) -> Check:
    """`check`, or "that" turn or combat, which the ability itself adds."""

    def checked(period: a.Period, audit: Audit) -> None:
        is_added = period.which == "that" and "extra_period" in audit.actions
        check(period.replace(which="next") if is_added else period, audit)

    return checked


def is_meant(scope: Scope, period: a.Period) -> bool:
    """Whether the present turn or combat is the one that the period singles out, if it does."""
    game = scope.game
    if period.which == "first":
        return sum(event.kind == "begin" and event.name == PARTS[period.part][0] for event in game.this_turn()) == 1
    added = scope.done("extra_period") if period.which == "that" else ()
    return not added or game.added.get(added[-1].name or "") is added[-1]


def covers(scope: Scope, period: a.Period, step: str, active: Seat | None) -> bool:
    return step in PARTS[period.part] and refs.fits(scope, period.whose, active)


def is_now(scope: Scope, period: a.Period) -> bool:
    return covers(scope, period, scope.game.step, scope.game.active) and is_meant(scope, period)


def begins_with(part: str, step: str) -> bool:
    return step == PARTS[part][0] if part in ("turn", "combat") else step in PARTS[part]


def ends_with(part: str, step: str) -> bool:
    return step == PARTS[part][-1] if part in ("turn", "combat") else step in PARTS[part]
