"""Prepared permanents, and the copies of their prepare spells that wait in exile (CR 722.3)."""

from takusen.game.rules import status, zones
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import GameObject


def prepare(game: GameState, item: GameObject) -> bool:
    return item.on_battlefield and bool(game.traits(item).prepare_spell) and status.become(game, item, "prepared")


def unprepare(game: GameState, item: GameObject) -> bool:
    was_prepared, item.marks = "prepared" in item.marks, item.marks - {"prepared"}
    game.touch()
    return was_prepared


def is_waiting(copy: GameObject) -> bool:
    """Whether this copy stays in exile, as others do not (CR 704.5e)."""
    keeper = copy.prepared_by
    return keeper is not None and keeper.on_battlefield and "prepared" in keeper.marks


def make_copies(game: GameState) -> None:
    """For each prepared permanent that has none, before any player can cast it."""
    for item in game.battlefield:
        is_due = "prepared" in item.marks and all(copy.prepared_by is not item for copy in game.exile)
        if is_due and (spell := game.traits(item).prepare_spell):
            zones.copy_of_card(game, spell, item.controller, "exile", None).prepared_by = item
