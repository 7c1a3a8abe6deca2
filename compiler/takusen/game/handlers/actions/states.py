"""Actions that change the state of permanents, players and the game."""

from collections.abc import Callable
from typing import Any

from takusen import abilities as a
from takusen.game.handlers import changes
from takusen.game.handlers.actions.moving import in_full, take
from takusen.game.queries import amounts, periods, picking, refs
from takusen.game.queries.picking import Eligible
from takusen.game.rules import attachment, damage, designations, durations, preparation, stack, status, zones
from takusen.game.state.errors import countable
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import GameObject, Seat, Thing, Traits
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import ActiveEffect, Scope, any_done, objects, seats
from takusen.game.state.scope import permanents as on_battlefield
from takusen.game.state.steps import COMBAT, PARTS
from takusen.game.support import checks
from takusen.game.support.checks import manners, picked
from takusen.game.support.expansion import hold
from takusen.game.support.registry import ACTIONS
from takusen.game.support.tables import checked


def _toggle(cls: type[a.Action], tapped: bool, change: Callable[[GameState, GameObject, Seat], bool]) -> None:
    def can_change(thing: Thing) -> bool:
        return isinstance(thing, GameObject) and thing.on_battlefield and thing.tapped != tapped

    @ACTIONS.handles(
        cls, possible=lambda scope, node, _: picking.enough(scope, node.what, None, can_change), what=picked
    )
    def handler(scope: Scope, node: a.Tap | a.Untap, seat: Seat) -> bool:
        is_choice = type(node.what) is a.Selection and node.what.count not in (None, a.All())
        things = on_battlefield(take(scope, node, seat, None, can_change if is_choice else None))
        with scope.game.simultaneously():
            return in_full(scope, node.what, [item for item in things if change(scope.game, item, seat)])


_toggle(a.Tap, True, status.tap)
_toggle(a.Untap, False, status.untap)


@ACTIONS.handles(a.Attach, what=picked, to=picked, when=lambda node: node.to)
def _attach(scope: Scope, node: a.Attach, seat: Seat) -> bool:
    game, items = scope.game, on_battlefield(picking.pick(scope, seat, node.what))
    hosts = picking.pick(
        scope, seat, checked(node.to), None, lambda t: any(attachment.can_attach(game, i, t) for i in items)
    )
    return any_done(attachment.attach(game, item, host, seat) for host in hosts[:1] for item in items)


def _attached(scope: Scope, node: a.Unattach) -> Eligible:
    return lambda item: any(refs.fits(scope, node.source, it.attached_to) for it in objects([item]) if it.attached_to)


@ACTIONS.handles(
    a.Unattach,
    possible=lambda scope, node, _: picking.enough(scope, node.what, None, _attached(scope, node)),
    what=picked,
    source=checks.described,
)
def _unattach(scope: Scope, node: a.Unattach, seat: Seat) -> bool:
    items = take(scope, node, seat, None, _attached(scope, node))
    return any_done(attachment.unattach(scope.game, item, seat) for item in items)


@ACTIONS.handles(a.Fight, actor=picked, other=picked, manner=manners("mutually"))
def _fight(scope: Scope, node: a.Fight, first: Thing) -> bool:
    """CR 701.14b: unless both are creatures on the battlefield, neither deals damage."""
    game = scope.game
    pair = (
        [first, *picking.pick(scope, scope.controller, node.other)[:1]] if node.other else refs.known(scope, node.actor)
    )
    if len(pair) != 2 or pair[0] is not first or not all(status.is_creature(game, item) for item in pair):
        return False
    with game.simultaneously():
        damage.deal(game, [(one, other, game.traits(one).power) for one, other in (pair, pair[::-1])])
        for item in dict.fromkeys(pair):
            game.emit(Occurrence("fight", item))
    return True


@ACTIONS.handles(a.Exchange, characteristic={"control", "life_total"}, between=picked)
def _exchange(scope: Scope, node: a.Exchange, seat: Seat) -> bool:
    """CR 701.12a: all of it or none."""
    game, things = scope.game, picking.pick(scope, seat, node.between)
    if node.characteristic == "life_total":
        return damage.exchange_life(game, seats(things))
    pair = on_battlefield(things)
    controllers = [game.controller(item) for item in pair]
    if len(pair) != 2 or controllers[0] is controllers[1]:
        return False
    for item, taker in zip(pair, controllers[::-1], strict=True):
        change = a.Modify(a.Itself(), (a.Control(a.You()),))
        durations.start(game, ActiveEffect(change, Scope(game, scope.source, taker), game.tick(), affected=(item,)))
    return True


@ACTIONS.handles(a.BeBlocked, actor=picked)
def _become_blocked(scope: Scope, _node: a.BeBlocked, attacker: GameObject) -> bool:
    """CR 509.1h: it is blocked, though by no creature."""
    game = scope.game
    if attacker not in game.attackers or attacker in game.blocked:
        return False
    game.blocked.add(attacker)
    attacker.marks -= {"unblocked"}
    game.emit(Occurrence("block", None, attacker))
    return True


def _turns(name: str, turn: Callable[[GameState, GameObject, Seat], bool]) -> None:
    @ACTIONS.handles(a.SetState, name, what=picked)
    def handler(scope: Scope, node: a.SetState, seat: Seat) -> bool:
        return any_done(turn(scope.game, item, seat) for item in take(scope, node, seat, None))


_turns("face_up", status.turn_face_up)
_turns("face_down", status.turn_face_down)


@ACTIONS.handles(a.BecomeState, "monarch")
def _become_monarch(scope: Scope, _node: a.BecomeState, actor: Thing) -> bool:
    return any(designations.crown(scope.game, scope.source, seat) for seat in seats([actor]))


@ACTIONS.handles(a.BecomeState, "initiative")
def _take_initiative(scope: Scope, _node: a.BecomeState, seat: Seat) -> None:
    designations.take_initiative(scope.game, scope.source, seat)


def _designates(name: str, change: Callable[[GameState, GameObject], bool], **fields: Any) -> None:
    @ACTIONS.handles(a.BecomeState, name, actor=picked, **fields)
    def handler(scope: Scope, _node: a.BecomeState, thing: Thing) -> bool:
        return any(change(scope.game, item) for item in on_battlefield([scope.current(thing)]))


_designates("prepared", preparation.prepare)
_designates("unprepared", preparation.unprepare)
_designates("solved", lambda game, item: status.become(game, item, "solved"))
# CR 702.171b: it is saddled until end of turn, whether or not the text says so.
_designates(
    "saddled",
    lambda game, item: status.become(game, item, "saddled"),
    manner=manners(Lasting={"duration": {a.UntilEnd(a.Period("turn", which="this"))}}),
)


@ACTIONS.handles(a.SetGameState, name={"day", "night"})
def _set_daytime(scope: Scope, node: a.SetGameState, _seat: Seat) -> bool:
    status.set_daytime(scope.game, node.name)
    return True


@ACTIONS.handles(a.GetEmblem, abilities=changes.granted)
def _get_emblem(scope: Scope, node: a.GetEmblem, seat: Seat) -> bool:
    """CR 114."""
    game = scope.game
    own = (part.replace(zone="command") if hasattr(part, "zone") else part for part in node.abilities)
    traits = Traits(f"{scope.source.name} Emblem", abilities=hold(own, 0))
    game.command.append(GameObject(traits, seat, "command", seat, seat, game.tick(), "emblem"))
    game.emit(Occurrence("get_emblem", seat, game.command[-1]))
    return True


ACTIONS.handles(a.Win, what={"game"})(lambda scope, _, seat: damage.win_game(scope.game, seat))
ACTIONS.handles(a.Lose, what={"game"})(lambda scope, _, seat: damage.lose_game(scope.game, seat))


@ACTIONS.handles(a.ExtraPeriod, parts={("turn",), ("combat",), ("combat", "main_phase")}, count=checks.amount)
def _extra_period(scope: Scope, node: a.ExtraPeriod, seat: Seat) -> bool:
    """CR 500.7 and 500.8."""
    game, count = scope.game, countable(amounts.natural(scope, node.count), "extra turns or phases")
    event = Occurrence("extra_period", seat, amount=count, name=node.parts[0])
    game.extra_periods += (event,) * count
    if node.parts != ("turn",):
        in_combat = game.step in COMBAT[:-1]
        after = game.steps_ahead.index("end_of_combat") + 1 if in_combat else 0
        game.steps_ahead[after:after] = (COMBAT + PARTS["postcombat_main_phase"] * len(node.parts[1:])) * count
    game.emit(event)
    return True


@ACTIONS.handles(
    a.Skip,
    possible=lambda _scope, _node, _seat: True,
    period=periods.periods("next"),
    when=lambda node: node.period.which and node.period.part in ("turn", "untap_step", "upkeep", "draw_step", "combat"),
)
def _skip(scope: Scope, node: a.Skip, seat: Seat) -> bool:
    """CR 614.10."""
    scope.game.skips.append((seat, node.period.part))
    return True


@ACTIONS.handles(a.BecomeState, "plotted", actor=picked)
def _become_plotted(scope: Scope, _node: a.BecomeState, card: Thing) -> bool:
    """CR 702.170c."""
    exiled = [item for item in objects([scope.current(card)]) if item.zone == "exile" and not item.gone]
    for item in exiled:
        item.marks |= {f"turn {scope.game.turn}"}
    return any_done(status.become(scope.game, item, "plotted") for item in exiled)


@ACTIONS.handles(a.KeywordAction, "end_turn", needs="the stack")
def _end_the_turn(scope: Scope, _node: a.KeywordAction, seat: Seat) -> None:
    """CR 724.1."""
    game = scope.game
    game.pending = []
    for item in list(game.stack):
        stack.remove(game, item) if item.is_ability else zones.move(game, [item], "exile")
    for item in game.battlefield:
        status.leave_combat(game, item)
    game.steps_ahead, game.turn_is_ending = ["cleanup_step"], True
    game.emit(Occurrence("end_turn", seat))
