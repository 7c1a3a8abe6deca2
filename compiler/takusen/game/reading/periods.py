"""Parts of the turn (CR 500), as texts name them."""

from takusen import abilities as a
from takusen.game import roles
from takusen.game.objects import Seat
from takusen.game.reading import refs
from takusen.game.scope import Scope
from takusen.game.tables import Table

COMBAT = (
    "beginning_of_combat",
    "declare_attackers_step",
    "declare_blockers_step",
    "first_strike_damage_step",
    "combat_damage_step",
    "end_of_combat",
)
STEPS = (
    *("untap_step", "upkeep", "draw_step", "precombat_main_phase"),
    *COMBAT,
    *("postcombat_main_phase", "end_step", "cleanup_step"),
)
PARTS: dict[str, tuple[str, ...]] = {
    **{step: (step,) for step in STEPS},
    "turn": STEPS,
    "combat": COMBAT,
    "main_phase": ("precombat_main_phase", "postcombat_main_phase"),
    "combat_damage_step": ("first_strike_damage_step", "combat_damage_step"),
}


def periods(*which: str) -> Table[None]:
    """The check of a period: any part of anyone's turn, each time or as `which` says."""
    table: Table[None] = Table("period")
    table.add(None, a.Period, part=PARTS, whose=roles.described, which=set(which))
    return table


def covers(scope: Scope, period: a.Period, step: str, active: Seat | None) -> bool:
    return step in PARTS[period.part] and refs.fits(scope, period.whose, active)


def is_now(scope: Scope, period: a.Period) -> bool:
    return covers(scope, period, scope.game.step, scope.game.active)


def begins_with(part: str, step: str) -> bool:
    return step == PARTS[part][0] if part in ("turn", "combat") else step in PARTS[part]


def ends_with(part: str, step: str) -> bool:
    return step == PARTS[part][-1] if part in ("turn", "combat") else step in PARTS[part]
