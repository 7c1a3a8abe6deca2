"""What a player with priority can do (CR 117.1), special actions included (CR 116)."""

from collections.abc import Iterator
from math import inf

from takusen.game.queries import amounts, continuous
from takusen.game.queries.asking import choose_x
from takusen.game.rules import activation, casting, counters, durations, payment, permissions, status, zones
from takusen.game.state.choices import ActivateAbility, CastSpell, Option, PlayLand, SpecialAction
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import Casting, Entry, GameObject, Seat
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope
from takusen.game.support.instructions import has_x
from takusen.game.support.intrinsic import Endable, pay


def available(
    game: GameState, seat: Seat, only: GameObject | None = None, *, budget: float = inf, for_mana: bool = True
) -> Iterator[Option]:
    """What may be begun. What plainly costs more mana than `budget` is left out, as are mana abilities on request."""
    cards = [*seat.hand, *game.exile, *(card for each in game.seats for card in (*each.graveyard, *each.library[:1]))]
    others = [*game.battlefield, *game.stack, *game.command]
    if only:
        cards, others = [card for card in cards if card is only], [item for item in others if item is only]
    yield from permissions.ways_to_play(game, seat, cards, budget)
    yield from activation.available(game, seat, (*others, *cards), budget, for_mana=None if for_mana else False)
    at_leisure = activation.has_sorcery_timing(game, seat)
    turnable = [item for item in others if item.face_down or (at_leisure and game.traits(item).doors)]
    for item in (*turnable, *seat.hand, *seat.outside_the_game):
        if only in (None, item) and item.controller is seat:
            yield from _special_actions(game, seat, item, at_leisure)
    for offer in continuous.in_force(game, Endable):
        if offer.scope.controller is seat and only in (None, offer.scope.source):
            yield SpecialAction(offer.scope.source, "end_effect", offer.node.costs, effect=offer.timestamp)


def _special_actions(game: GameState, seat: Seat, item: GameObject, at_leisure: bool) -> Iterator[SpecialAction]:
    if item.on_battlefield and item.face_down:
        if continuous.forbidden(game, Occurrence("become", seat, item, name="face_up")):
            return
        for keyword in item.printed.keywords():
            if keyword.name in permissions.MORPHS:
                yield SpecialAction(item, "turn_face_up", keyword.costs, keyword)
        if "manifested" in item.marks and "creature" in item.printed.types and item.printed.mana_cost:
            yield SpecialAction(item, "turn_face_up", (pay(*item.printed.mana_cost),))
    elif item.on_battlefield and at_leisure:
        for door, half in enumerate(game.traits(item).doors):
            if f"door {door}" not in item.marks:
                yield SpecialAction(item, "unlock", (pay(*half.mana_cost),), face=door)
    elif "companion" in item.marks and at_leisure:
        yield SpecialAction(item, "companion", (pay("3"),))
    elif item.zone == "hand":
        traits = game.traits(item)
        for keyword in traits.keywords():
            if keyword.name == "foretell" and seat is game.active:
                yield SpecialAction(item, "foretell", (pay("2"),), keyword)
            elif (keyword.name == "plot" and at_leisure) or (
                keyword.name == "suspend" and keyword.costs and permissions.could_begin_to_cast(game, seat, item)
            ):
                yield SpecialAction(item, keyword.name, keyword.costs, keyword)


def _special(game: GameState, seat: Seat, option: SpecialAction) -> None:
    item, keyword, scope = option.source, option.keyword, Scope(game, option.source, seat)
    if has_x(option.costs):
        choose_x(scope, seat)
    kind, name = ("become", "face_up") if option.name == "turn_face_up" else (option.name, None)
    payment.pay(scope, *payment.split(scope, option.costs), Occurrence(kind, seat, item, name=name))
    with game.simultaneously():
        if option.name == "turn_face_up":
            # CR 702.37f
            item.casting = (item.casting or Casting())._replace(x=scope.x)
            status.turn_face_up(game, item, seat)
            if keyword and keyword.name == "megamorph":
                counters.put(game, item, "+1/+1", 1, seat)
        elif option.name == "unlock":
            status.unlock(game, item, option.face, seat)
        elif option.name == "companion":
            zones.move(game, [item], "hand", actor=seat)
        elif option.name == "end_effect":
            durations.end_on_payment(game, option.effect)
        else:
            time = {"time": amounts.natural(scope, keyword.amount)} if keyword and option.name == "suspend" else {}
            entry = Entry(counters=time, face_down=status.FACE_DOWN if option.name == "foretell" else None)
            for card in zones.move(game, [item], "exile", entry, seat):
                card.marks |= {f"turn {game.turn}"}
                if state := {"foretell": "foretold", "plot": "plotted"}.get(option.name):
                    status.become(game, card, state)
                game.emit(Occurrence(option.name, seat, item, new=card))


def take(game: GameState, seat: Seat, option: Option) -> None:
    match option:
        case PlayLand():
            casting.play_land(game, seat, option)
        case CastSpell():
            casting.cast(game, seat, option)
        case ActivateAbility():
            activation.activate(game, seat, option)
        case SpecialAction():
            _special(game, seat, option)
