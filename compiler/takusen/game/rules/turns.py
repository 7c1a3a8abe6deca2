"""The steps of a turn, and their turn-based actions (CR 500 to 514)."""

from collections.abc import Callable

from takusen import abilities as a
from takusen.game.queries import continuous, refs
from takusen.game.queries.asking import agrees
from takusen.game.rules import (
    combat_damage,
    counters,
    damage,
    declarations,
    durations,
    layers,
    mana_pool,
    resolution,
    status,
    zones,
)
from takusen.game.state.choices import Choice
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import Entry
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.steps import PARTS, STEPS
from takusen.game.support.expansion import chapter_of
from takusen.game.support.intrinsic import OpeningReveal
from takusen.game.support.tables import checked

_NEED_ATTACKERS = ("declare_blockers_step", "first_strike_damage_step", "combat_damage_step")


def opening_hand_actions(game: GameState) -> None:
    """CR 103.6."""
    for seat in game.in_turn_order():
        for card in list(seat.hand):
            for effect in layers.own_statements(game, card, seat, card.printed):
                node = effect.node
                is_offered = (
                    type(node) is a.Rule and node.name == "begins_on_battlefield" and continuous.is_active(effect)
                )
                if is_offered and agrees(effect.scope, seat, purpose="begin_on_battlefield"):
                    zones.move(game, [card], "battlefield", Entry(seat))
                elif type(node) is OpeningReveal and agrees(effect.scope, seat, purpose="reveal"):
                    resolution.run_all(effect.scope, (a.Reveal(a.This()), *node.effects))


def next_step(game: GameState) -> None:
    """Ends this step, and goes on to the next one in which a player gets priority."""
    while not game.over:
        _end_step(game)
        if not game.steps_ahead:
            _next_turn(game)
        step = game.steps_ahead.pop(0)
        if step == "beginning_of_combat":
            _take_extra(game, "combat")
        if _is_skipped(game, step):
            continue
        game.step, game.priority, game.passes, game.rounds, game.landmark = step, game.active, 0, 0, None
        game.stir("step")
        durations.at_step_beginning(game)
        game.emit(Occurrence("begin", game.active, name=step))
        if step in _TURN_BASED:
            _TURN_BASED[step](game)
        if step != "untap_step":
            game.settle()
        if step == "cleanup_step" and game.stack:
            # CR 514.3a
            game.steps_ahead.append(step)
        if step not in ("untap_step", "cleanup_step") or game.stack:
            return


def _end_step(game: GameState) -> None:
    if game.step != "cleanup_step":
        durations.at_step_end(game)
    for seat in game.seats:
        mana_pool.empty(game, seat, step_ends=True)
    if game.step == "end_of_combat":
        for item in [item for item in game.battlefield if item.marks or item in game.attackers]:
            status.leave_combat(game, item)
        game.stir("attack")
        game.struck_first = set()


def _take_extra(game: GameState, part: str) -> Occurrence | None:
    """What added the turn or combat phase that begins now, if anything did."""
    waiting = list(game.extra_periods)
    places = [place for place, event in enumerate(waiting) if event.name == part]
    game.added = {**game.added, part: waiting.pop(places[-1]) if places else None}
    game.extra_periods = tuple(waiting)
    return game.added[part]


def _next_turn(game: GameState) -> None:
    spells = sum(event.kind == "cast" and event.actor is game.active for event in game.this_turn())
    while True:
        if added := _take_extra(game, "turn"):
            game.active = game.controller(checked(added.actor))
        else:
            game.active = game.regular_turn = game.opponent(game.regular_turn)
        if (game.active, "turn") not in game.skips:
            break
        game.skips.remove((game.active, "turn"))
    game.turn += 1
    game.extra_periods = tuple(event for event in game.extra_periods if event.name == "turn")
    game.active.earlier_turn_began, game.active.turn_began = game.active.turn_began, game.tick()
    game.steps_ahead = list(STEPS)
    game.stir("turn")
    # CR 502.2
    if game.daytime and spells != 1:
        status.set_daytime(game, "day" if spells else "night")


def _is_skipped(game: GameState, step: str) -> bool:
    if step in _NEED_ATTACKERS:
        # CR 508.8 and 510.4
        return not game.attacked or (step == "first_strike_damage_step" and not combat_damage.has_first_strikers(game))
    for part in (step, "combat" if step == "beginning_of_combat" else None):
        always = any(
            effect.node.period.part == part
            and refs.fits(effect.scope, effect.node.actor, game.active)
            and continuous.is_active(effect)
            for effect in continuous.in_force(game, a.Skip)
        )
        if part and (always or (game.active, part) in game.skips):
            if not always:
                game.skips.remove((game.active, part))
            del game.steps_ahead[: len(PARTS[part]) - 1]
            return True
    return False


def _untap(game: GameState) -> None:
    """CR 502."""
    seat = game.active
    leaving = [item for item in game.battlefield if game.traits(item).has("phasing") and item.controller is seat]
    for item in list(game.phased_out):
        if item.controller is seat and item.attached_to not in game.phased_out:
            status.phase(game, item, out=False)
    for item in leaving:
        status.phase(game, item, out=True)
    untapping = []
    for item in [item for item in game.battlefield if item.tapped and game.controller(item) is seat]:
        proposed = Occurrence("untap", seat, item)
        optional = (
            e for e in continuous.in_force(game, a.May) if continuous.applies(e, e.node.effects[0].action, [proposed])
        )
        if not continuous.forbidden(game, proposed, a.Doesnt) and not any(
            agrees(e.scope, seat, purpose="stay_tapped") for e in optional
        ):
            untapping.append(item)
    for item in game.battlefield:
        if item.tapped and item.controller is not seat and continuous.has_rule(game, "untaps_with_other_players", item):
            untapping.append(item)
    with game.simultaneously():
        for item in untapping:
            status.untap(game, item, item.controller)


def _lore(game: GameState) -> None:
    """CR 714.3b."""
    with game.simultaneously():
        for item in list(game.battlefield):
            traits = game.traits(item)
            if "Saga" in traits.subtypes and item.controller is game.active and any(map(chapter_of, traits.abilities)):
                counters.put(game, item, "lore", 1, game.active, as_cost=True)


def _cleanup(game: GameState) -> None:
    """CR 514."""
    seat, size = game.active, continuous.hand_size(game, game.active)
    if size is not None and (excess := len(seat.hand) - size) > 0:
        discarded = game.ask(Choice(seat, "objects", list(seat.hand), excess, excess, purpose="discard"))
        zones.move(game, discarded, "graveyard", actor=seat, verb="discard")
    for item in (*game.battlefield, *game.phased_out):
        item.damage = item.regenerations = 0
        item.marks -= {"saddled"}
    durations.at_step_end(game)
    game.stir("deal_damage")


_TURN_BASED: dict[str, Callable[[GameState], object]] = {
    "untap_step": _untap,
    "draw_step": lambda game: damage.draw(game, game.active),
    "precombat_main_phase": _lore,
    "declare_attackers_step": lambda game: declarations.attackers(game),
    "declare_blockers_step": lambda game: declarations.blockers(game),
    "first_strike_damage_step": lambda game: combat_damage.deal_damage(game, first=True),
    "combat_damage_step": lambda game: combat_damage.deal_damage(game, first=False),
    "cleanup_step": _cleanup,
}
