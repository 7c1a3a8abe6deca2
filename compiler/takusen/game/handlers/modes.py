"""Modes (CR 700.2) and the results tables of dice (CR 706.3)."""

from takusen import abilities as a
from takusen.game.rules import resolution
from takusen.game.state.scope import Scope, all_done
from takusen.game.support import checks, executable
from takusen.game.support.instructions import own_effects
from takusen.game.support.registry import CONDITIONS, COSTS, EFFECTS
from takusen.game.support.tables import Table, anything

_MODES: Table[None] = Table("mode")
_MODES.accepts(
    a.Mode,
    effects=EFFECTS,
    targets=executable.targets,
    costs=COSTS,
    when=lambda mode: not any(type(part) is a.Modal for part in own_effects(mode.effects)),
)


@EFFECTS.handles(
    a.Modal,
    needs="the stack",
    when=lambda node: node.modes,
    count=checks.how_many,
    modes=_MODES,
    chooser=checks.described,
    rule={"repeatable", "at_random", "not_chosen_before", "not_chosen_this_turn"},
    more_if=CONDITIONS,
    more=checks.how_many,
)
def _modal(scope: Scope, node: a.Modal) -> bool:
    """The modes were chosen as it was put on the stack (CR 700.2)."""
    outer = scope.mode
    for number, (modal, mode) in enumerate(scope.modes, 1):
        if modal is node:
            scope.mode = number
            resolution.follow(scope, mode.effects)
    scope.mode = outer
    return True


_ROWS: Table[None] = Table("row")
_ROWS.accepts(a.Row, low=anything, high=anything, effects=EFFECTS)


@EFFECTS.handles(a.Results, rows=_ROWS)
def _results(scope: Scope, node: a.Results) -> bool:
    """CR 706.3."""
    rolls = [event.amount or 0 for event in scope.events if event.kind == "roll_dice"][-1:]
    rows = (row for roll in rolls for row in node.rows if row.low <= roll and (row.high is None or roll <= row.high))
    return all_done(resolution.run_all(scope, row.effects) for row in rows)
