"""Choices, coins and dice."""

from collections.abc import Sequence

from takusen import abilities as a
from takusen.abilities import terms
from takusen.game.queries import amounts, picking, qualities, refs
from takusen.game.queries.asking import decide, several
from takusen.game.rules import replacement
from takusen.game.state import subtypes
from takusen.game.state.choices import IllegalAction
from takusen.game.state.errors import countable
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import COLORS, PERMANENT_TYPES, GameObject, Seat, Traits
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope
from takusen.game.support import checks
from takusen.game.support.checks import manners
from takusen.game.support.instructions import has_way
from takusen.game.support.registry import ACTIONS, QUALITIES
from takusen.game.support.tables import Audit, anything, checked, checked_as


def _values(scope: Scope, characteristic: str) -> list[tuple[a.Quality, Traits]]:
    """Each value that can be chosen, with characteristics that have it."""
    if characteristic == "color":
        return [(a.Color(name), Traits(colors=frozenset({name}))) for name in COLORS.values()]
    if characteristic == "card_type":
        names: list[terms.CardType] = [*PERMANENT_TYPES, "instant", "sorcery", "kindred"]
        return [(a.Type(name), Traits(types=frozenset({name}))) for name in sorted(names)]
    if characteristic == "name":
        # The game knows only the cards that are in it, and naming another would change nothing.
        faces = {face.name: face for item in scope.game.objects() if item.card for face in item.card.faces}
        return [(a.Named(name), face) for name, face in faces.items()]
    group = subtypes.of_type(characteristic.removesuffix("_type")) or subtypes.BASIC_LAND_TYPES
    return [(a.Subtype(name), Traits(subtypes=frozenset({name}))) for name in sorted(group)]


def value(scope: Scope, seat: Seat, characteristic: str, among: tuple[a.Quality, ...] = ()) -> a.Quality:
    if characteristic == "colors":
        options = [picking.Alternative(color) for color, _ in _values(scope, "color")]
        return a.AllOf(tuple(checked_as(a.Color, one.node) for one in several(scope, seat, "option", options, 1, 5)))
    fitting = [
        picking.Alternative(quality)
        for quality, traits in _values(scope, characteristic)
        if not among or refs.has_all(scope, among, GameObject(traits, seat, "hand", seat, seat, 0))
    ]
    chosen = decide(scope, seat, "option", fitting).node if fitting else a.Named("\0")
    scope.game.emit(Occurrence("choose_value", seat, name=str(picking.Alternative(chosen))))
    return checked_as(a.Quality, chosen)


@ACTIONS.handles(a.ChooseValue, characteristic=qualities.CHOOSABLE, among=QUALITIES)
def _choose_value(scope: Scope, node: a.ChooseValue, seat: Seat) -> bool:
    made = (node.characteristic, value(scope, seat, node.characteristic, node.among))
    scope.chosen += (made,)
    links, key = scope.game.links, scope.link("value")
    links[key] = (*links.get(key, ()), made)
    scope.game.touch()
    return True


@ACTIONS.handles(
    a.Choose,
    possible=lambda scope, node, _: picking.enough(scope, node.what, node.source),
    what=checks.picked,
    source=picking.source,
    manner=manners("at_random"),
)
def _choose(scope: Scope, node: a.Choose, seat: Seat) -> bool:
    chosen = picking.pick(scope, seat, node.what, node.source, at_random=has_way(node, "at_random"))
    scope.game.links[scope.link("choose")] = tuple(chosen)
    for thing in chosen:
        scope.game.emit(Occurrence("choose", seat, thing))
    return bool(chosen)


def _chance(game: GameState, kind: str, results: Sequence[int]) -> int:
    if not game.forced.get(kind):
        return game.random.choice(results)
    result, game.forced[kind] = game.forced[kind][0], game.forced[kind][1:]
    if result not in results:
        raise IllegalAction(f"a die with {len(results)} sides cannot show {result}")
    return result


@ACTIONS.handles(a.FlipCoin)
def _flip(scope: Scope, _node: a.FlipCoin, seat: Seat) -> bool:
    """CR 705.2. The call makes no difference to the odds, so the player is not asked for one."""
    with scope.game.simultaneously():
        scope.game.emit(Occurrence("flip_coin", seat))
        scope.game.emit(Occurrence("win" if _chance(scope.game, "flips", (1, 0)) else "lose", seat, name="flip"))
    return True


def _has_sides(node: a.RollDice, audit: Audit) -> None:
    """In a replacement, they are those of the dice that would have been rolled."""
    if node.sides is None and "a replacement" not in audit.inside:
        audit.lacks("instruction roll_dice in this form")


@ACTIONS.handles(
    a.RollDice, sides=anything, count=checks.amount, modifier=checks.amount, ignores_lowest=anything, whole=_has_sides
)
def _roll(scope: Scope, node: a.RollDice, seat: Seat) -> bool:
    """A replacement says only which dice are rolled and ignored. The instruction that it replaces reports the rest."""
    game, number = scope.game, countable(amounts.natural(scope, node.count), "dice")
    if scope.replacing and scope.replacing.kind == "roll_dice":
        scope.replacing.amount, scope.replacing.tags = number, scope.replacing.tags + ("ignore",) * node.ignores_lowest
        replacement.replaced(game, scope.replacing)
        return True
    proposed = Occurrence("roll_dice", seat, amount=number, tags=("ignore",) * node.ignores_lowest)
    replacement.replaced(game, proposed)
    results = [_chance(game, "rolls", range(1, checked(node.sides) + 1)) for _ in range(proposed.amount or 0)]
    for ignored in sorted(results)[: len(proposed.tags)]:
        results.remove(ignored)
    with game.simultaneously():
        for result in results:
            game.emit(Occurrence("roll_dice", seat, amount=result + amounts.value(scope, node.modifier or 0)))
    return True
