""" "Enters tapped", "enters with counters" and "enters as a copy" (CR 614.1c)."""

from takusen import abilities as a
from takusen.game.handlers import changes, lasting_effects
from takusen.game.queries import picking, refs
from takusen.game.rules import characteristics, counters, durations
from takusen.game.rules.entering import add_counters
from takusen.game.state.scope import ActiveEffect, Scope, objects, seats
from takusen.game.support import checks
from takusen.game.support.instructions import ARRIVING, has_way, manner_of
from takusen.game.support.registry import ACTIONS
from takusen.game.support.tables import Audit


def _has_its_moment(node: a.Enter, audit: Audit) -> None:
    """It is said as the permanent enters, or by an ability that has triggered on the casting of its spell."""
    is_of_a_spell = "cast" in audit.actions and "move" not in audit.actions and isinstance(node.actor, a.This | a.Bound)
    if "an arrival" not in audit.inside and not is_of_a_spell:
        audit.lacks("instruction enter outside an arrival")


def _when_it_resolves(scope: Scope, node: a.Enter) -> bool:
    spells = [spell for spell in refs.present(scope, node.actor) if spell.zone == "stack"]
    for spell in spells:
        own = scope.copy(trail=scope.trail | {spell})
        own.bound[ARRIVING.label] = [spell]
        arrival = a.As(a.Enter(actor=ARRIVING), (lasting_effects.fixed(scope, node, spell),))
        durations.start(scope.game, ActiveEffect(arrival, own, scope.game.tick(), affected=(spell,)))
    return bool(spells)


@ACTIONS.handles(
    a.Enter,
    whole=_has_its_moment,
    actor=checks.described,
    manner=checks.manners(
        "tapped",
        "attacking",
        "untapped",
        "transformed",
        "prepared",
        "additional",
        WithCounters={"counters": counters.GIVEN, "additional": {True}},
        UnderControl={"player": checks.picked},
        AsCopy={"of": checks.picked},
        Except={"changes": changes.exceptions},
    ),
)
def _enter(scope: Scope, node: a.Enter, _actor: object) -> bool:
    new = scope.arriving
    if new is None:
        return _when_it_resolves(scope, node)
    if control := manner_of(node, a.UnderControl):
        for seat in seats(picking.pick(scope, scope.controller, control.player)):
            new.controller = new.first_controller = seat
    if has_way(node, "attacking"):
        new.marks |= {"enters attacking"}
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
