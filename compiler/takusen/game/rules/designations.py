"""The triggered abilities that the rules themselves give: the monarch (CR 725), the initiative (CR 726), speed."""

from takusen import abilities as a
from takusen.game.rules import resolution, status, zones
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import GameObject, Seat
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope
from takusen.game.support.intrinsic import CREATURE, YOU, YOUR_UPKEEP, Procedure, Test, cards


def _always(scope: Scope, event: a.Event, effect: a.Effect, condition: a.Condition | None = None) -> None:
    resolution.run(scope, a.DelayedTrigger(event, (effect,), repeats=True, condition=condition))


def crown(game: GameState, source: GameObject, seat: Seat) -> bool:
    if "has been monarch" not in seat.marks:
        seat.marks |= {"has been monarch"}
        scope, reigning = Scope(game, source, seat), Test(lambda s: "monarch" in s.controller.marks)
        ending = a.Beginning(a.Period("end_step", YOU))
        _always(scope, a.EventWhile(ending, reigning), a.Draw(cards(), actor=YOU))
        hit = a.DealDamage(YOU, sort="combat", actor=a.Selection((CREATURE,), 1))
        _always(
            scope,
            a.EventWhile(hit, reigning),
            Procedure(lambda s: crown(s.game, s.source, s.game.opponent(s.controller))),
        )
    game.opponent(seat).marks -= {"monarch"}
    return status.become(game, seat, "monarch")


def take_initiative(game: GameState, source: GameObject, seat: Seat) -> None:
    """CR 726.2. Taking it again is an event too (CR 726.5)."""
    if "has had the initiative" not in seat.marks:
        seat.marks |= {"has had the initiative"}
        scope, has_it = Scope(game, source, seat), a.Is(YOU, (a.State("initiative"),))
        venture = a.KeywordAction("venture", qualities=(a.Subtype("Undercity"),), actor=YOU)
        _always(scope, a.EventWhile(YOUR_UPKEEP, has_it), venture)
        _always(scope, a.BecomeState("initiative", actor=YOU), venture)
        hit = a.DealDamage(YOU, sort="combat", actor=a.Selection((CREATURE,), a.AtLeast(1)))
        _always(scope, a.EventWhile(hit, has_it), a.BecomeState("initiative", actor=a.Role("attacking_player")))
    for each in game.seats:
        each.marks -= {"initiative"}
    status.become(game, seat, "initiative")


def complete_dungeon(game: GameState, dungeon: GameObject) -> None:
    """CR 309.7."""
    zones.vanish(game, dungeon)
    game.emit(Occurrence("complete_dungeon", dungeon.owner, dungeon))


def start_engines(game: GameState, source: GameObject, seat: Seat) -> None:
    def accelerate(scope: Scope) -> None:
        scope.controller.speed += 1
        scope.game.emit(Occurrence("speed", scope.controller, amount=scope.controller.speed))

    seat.speed = 1
    loss = a.LoseLife(actor=a.Selection((a.Category("opponent"),), 1))
    first = a.NthTime(loss, 1, a.Period("turn"))
    on_your_turn = a.EventWhile(first, a.During(a.Period("turn", YOU)))
    _always(Scope(game, source, seat), on_your_turn, Procedure(accelerate), Test(lambda s: s.controller.speed < 4))


def ascend(game: GameState, seat: Seat) -> None:
    """CR 702.131."""
    if sum(game.controller(item) is seat for item in game.battlefield) >= 10:
        status.become(game, seat, "citys_blessing")


def ascend_by_permanents(game: GameState) -> None:
    """CR 702.131b: at any time, not only when state-based actions are checked."""
    for item in game.battlefield if "ascend" in game.current().keywords else ():
        if game.traits(item).has("ascend") and "citys_blessing" not in item.controller.marks:
            ascend(game, item.controller)
