"""Mana leaves the pool: it is lost (CR 106.4, 500.5), or spent with what its ability has said of that (CR 106.6)."""

from collections.abc import Iterator

from takusen import abilities as a
from takusen.game.queries import conditions, continuous, events, refs
from takusen.game.rules import durations, resolution, triggers
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import COLORS, ManaUnit, Seat
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import ActiveEffect, Scope
from takusen.game.support.expansion import statements
from takusen.game.support.tables import checked_as

LETTERS: dict[str | None, str] = {color: letter for letter, color in COLORS.items()} | {"colorless": "C"}


def _left_of(game: GameState, seat: Seat, unit: ManaUnit, *, step_ends: bool) -> Iterator[ManaUnit]:
    """What each effect leaves of mana that would be lost. One that keeps it as it is comes first."""
    for effect in sorted(continuous.in_force(game, a.KeepMana), key=lambda effect: bool(effect.node.becomes)):
        node = effect.node
        covers = LETTERS.get(node.color, unit.type) == unit.type and (step_ends or node.becomes)
        if covers and refs.fits(effect.scope, node.player, seat) and continuous.is_active(effect):
            yield unit._replace(type=LETTERS.get(node.becomes, unit.type))


def empty(game: GameState, seat: Seat, *, step_ends: bool) -> None:
    def left(unit: ManaUnit) -> ManaUnit | None:
        is_kept = step_ends and unit.kept and game.step not in (unit.kept, "cleanup_step")
        return unit if is_kept else next(_left_of(game, seat, unit, step_ends=step_ends), None)

    if seat.pool:
        seat.pool = [unit for unit in map(left, seat.pool) if unit]
        game.stir("mana")


def on_spending(maker: Scope, rider: a.As | a.DelayedTrigger, purpose: Occurrence) -> None:
    """Each mana has a rider of its own (CR 106.6a)."""
    game, event = maker.game, checked_as(a.ManaSpent, rider.event).on
    if not events.matches(maker, event, [purpose]):
        return
    scope = events.bind(maker, event, [purpose])
    if type(rider) is a.DelayedTrigger:
        triggers.queue(scope, "delayed_trigger", rider)
        return
    for given, effect in statements(rider.effects):
        if not all(conditions.holds(scope, condition) for condition in given):
            continue
        if type(effect) is a.As and purpose.new:
            # It says how the permanent that the spell becomes enters.
            scope.trail |= {purpose.new}
            durations.start(game, ActiveEffect(effect, scope, game.tick(), affected=(purpose.new,)))
        else:
            resolution.run(scope, effect)
