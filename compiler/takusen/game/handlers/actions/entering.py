""" "Enters tapped", "enters with counters" and "enters as a copy" (CR 614.1c)."""

from takusen import abilities as a
from takusen.game.handlers import changes
from takusen.game.queries import picking
from takusen.game.rules import characteristics, counters
from takusen.game.rules.entering import add_counters
from takusen.game.state.scope import Scope, objects
from takusen.game.support import checks
from takusen.game.support.instructions import has_way, manner_of
from takusen.game.support.registry import ACTIONS


@ACTIONS.handles(
    a.Enter,
    needs="an arrival",
    actor=checks.described,
    manner=checks.manners(
        "tapped",
        "untapped",
        "transformed",
        "prepared",
        "additional",
        WithCounters={"counters": counters.GIVEN, "additional": {True}},
        AsCopy={"of": checks.picked},
        Except={"changes": changes.exceptions},
    ),
)
def _enter(scope: Scope, node: a.Enter, _actor: object) -> bool:
    new = scope.arriving
    assert new is not None
    if copy := manner_of(node, a.AsCopy):
        originals = objects(picking.pick(scope, new.controller, copy.of, eligible=lambda item: item is not new))
        if not originals:
            return False
        differences = manner_of(node, a.Except)
        new.printed = characteristics.shaped(
            scope, characteristics.copiable(scope, originals[0]), differences.changes if differences else ()
        )
    new.tapped = has_way(node, "tapped") or (new.tapped and not has_way(node, "untapped"))
    if has_way(node, "transformed") and new.card and new.card.double_faced:
        new.face, new.printed = 1, new.card.faces[1]
    if has_way(node, "prepared") and new.printed.prepare_spell:
        new.marks |= {"prepared"}
    for manner in node.manner:
        if type(manner) is a.WithCounters:
            for name, number in counters.given(scope, manner.counters):
                add_counters(new, name, number)
    scope.game.touch()
    return True
