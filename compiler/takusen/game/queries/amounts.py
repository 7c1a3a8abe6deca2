"""Numbers (CR 107.1) and bounds on them."""

import operator
from collections.abc import Callable, Container, Iterable
from functools import lru_cache

from takusen import abilities as a
from takusen.game.queries import refs
from takusen.game.state.errors import GameError, bounded
from takusen.game.state.objects import COLORS, GameObject, ManaUnit, Seat, Thing, Traits
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope, objects
from takusen.game.support import checks
from takusen.game.support.instructions import substituted
from takusen.game.support.registry import BOUNDS, QUANTITIES, REFS
from takusen.game.support.tables import Audit, anything, checked_as


def value(scope: Scope, amount: a.Amount) -> int:
    return amount if isinstance(amount, int) else bounded(QUANTITIES[amount](scope, amount))


def natural(scope: Scope, amount: a.Amount | None) -> int:
    """CR 107.1b: a negative result counts as zero."""
    return 0 if amount is None else max(0, value(scope, amount))


def within(scope: Scope, bound: a.Amount, number: int) -> bool:
    """A plain amount must be equalled."""
    if isinstance(bound, int) or bound not in BOUNDS:
        return number == value(scope, bound)
    return BOUNDS[bound](scope, bound, number)


def reaches(scope: Scope, count: a.Amount | None, number: int) -> bool:
    """As `within`, where a plain amount means at least that many; but a plain 0 means none."""
    if count is None or isinstance(count, a.All | a.AnyNumber):
        return number > 0
    if count == 0 or (not isinstance(count, int) and count in BOUNDS):
        return within(scope, count, number)
    return number >= value(scope, count)


def _compares(cls: type[a.Node], test: Callable[[int, int], bool]) -> None:
    BOUNDS.handles(cls, amount=checks.amount)(lambda scope, node, number: test(number, value(scope, node.amount)))


_compares(a.AtLeast, operator.ge)
_compares(a.AtMost, operator.le)
_compares(a.UpTo, operator.le)
_compares(a.MoreThan, operator.gt)
_compares(a.LessThan, operator.lt)
_compares(a.Exactly, operator.eq)
BOUNDS.handles(a.Between, low=anything, high=anything)(lambda _, node, number: node.low <= number <= node.high)
BOUNDS.handles(a.Parity, name={"odd", "even"})(lambda _, node, number: number % 2 == (node.name == "odd"))


def mana_value(symbols: Iterable[str], x: int = 0) -> int:
    """CR 202.3."""
    first = (symbol.split("/")[0] for symbol in symbols)
    return sum(int(part) if part.isdigit() else x if part in "XYZ" else 1 for part in first)


@lru_cache(maxsize=4096)
def least_mana(symbols: tuple[str, ...]) -> int:
    """With X as zero, and with life for each Phyrexian symbol."""
    return sum(int(symbol) if symbol.isdigit() else symbol != "X" and "P" not in symbol for symbol in symbols)


def _mana_value(scope: Scope, thing: Thing) -> int:
    cost = scope.game.traits(thing).mana_cost
    if not isinstance(thing, GameObject):
        return 0
    if thing.card and thing.card.layout == "transform" and thing.face and not thing.face_down:
        # CR 712.8e
        cost = cost or thing.card.faces[0].mana_cost
    return mana_value(cost, thing.casting.x if thing.casting and thing.zone == "stack" else 0)


def _unboosted(scope: Scope, thing: Thing) -> Traits:
    """CR 208.4b."""
    traits = scope.game.traits(thing)
    return traits.unboosted or traits


def counters_on(thing: Thing, name: str | None) -> int:
    return thing.counters.get(name, 0) if name else sum(thing.counters.values())


VALUES: dict[str, Callable[[Scope, Thing], int]] = {
    "power": lambda scope, thing: scope.game.traits(thing).power,
    "toughness": lambda scope, thing: scope.game.traits(thing).toughness,
    "base_power": lambda scope, thing: _unboosted(scope, thing).power,
    "base_toughness": lambda scope, thing: _unboosted(scope, thing).toughness,
    "mana_value": _mana_value,
    "loyalty": lambda _, thing: counters_on(thing, "loyalty"),
    "life_total": lambda _, thing: thing.life if isinstance(thing, Seat) else 0,
    "starting_life_total": lambda _scope, _thing: 20,
    "speed": lambda _, thing: thing.speed if isinstance(thing, Seat) else 0,
}
# The actions whose occurrences have an amount, or are counted.
MEASURED = frozenset(
    {"lose_life", "gain_life", "deal_damage", "roll_dice", "pay", "remove_counters", "put_counters", "prevent"}
    | {"draw", "discard", "mill", "sacrifice", "exile", "destroy", "tap", "untap", "reveal", "excess_damage"}
)


def total(events: Iterable[Occurrence]) -> int:
    return sum(1 if event.amount is None else event.amount for event in events)


def _known(scope: Scope, ref: a.Ref) -> list[Thing]:
    return list(dict.fromkeys(map(scope.known, REFS[ref](scope, ref))))


@QUANTITIES.handles(a.Variable, name=anything, value=checks.amount, when=lambda n: n.name == "X" or n.value is not None)
def _variable(scope: Scope, node: a.Variable) -> int:
    if node.value is None:
        return scope.x
    if scope.variables is None or any(isinstance(part, a.Itself | a.Bound) for part in node.walk()):
        return value(scope, node.value)
    if node not in scope.variables:
        scope.variables[node] = value(scope, node.value)
    return scope.variables[node]


def _has_an_amount(_node: a.ThatMuch, audit: Audit) -> None:
    if audit.inside.isdisjoint({"the stack", "a replacement", "an arrival"}):
        audit.lacks("amount that_much in a static ability")


@QUANTITIES.handles(a.ThatMuch, whole=_has_an_amount)
def _that_much(scope: Scope, _node: a.ThatMuch) -> int:
    events = scope.latest
    if events is None:
        if scope.compared is None:
            raise GameError(f'{scope.source} says "that much", and nothing has given an amount')
        return scope.compared
    # After several players have each done something, each has their own amount.
    players = {event.actor for event in events if isinstance(event.actor, Seat)}
    if isinstance(scope.actor, Seat) and len(players) > 1 and events != scope.causes:
        events = tuple(event for event in events if event.actor is scope.actor)
    return total(events)


@QUANTITIES.handles(a.Outcome, action=MEASURED)
def _outcome(scope: Scope, node: a.Outcome) -> int:
    return total(scope.done(node.action))


@QUANTITIES.handles(a.Extreme, which={"greatest", "least"}, name=VALUES, among=checks.described)
def _extreme(scope: Scope, node: a.Extreme) -> int:
    found = [VALUES[node.name](scope, thing) for thing in _known(scope, node.among)]
    return (max if node.which == "greatest" else min)(found, default=0)


_ANY_PLAYERS = tuple(a.Selection((a.Category(name),), 1) for name in ("player", "opponent"))
_MEASURED_PLAYER = a.Bound(-20)


def _players_in(amount: a.Amount) -> list[a.Selection]:
    return [] if isinstance(amount, int) else [part for part in amount.find_all(a.Selection) if part in _ANY_PLAYERS]


@QUANTITIES.handles(
    a.Utmost, which={"greatest", "least"}, amount=checks.amount, when=lambda node: len(_players_in(node.amount)) == 1
)
def _utmost(scope: Scope, node: a.Utmost) -> int:
    (players,), found = _players_in(node.amount), []
    own = substituted(node, players, _MEASURED_PLAYER).amount
    for seat in refs.players(scope, players):
        scope.bound[_MEASURED_PLAYER.label] = [seat]
        found.append(value(scope, own))
    return (max if node.which == "greatest" else min)(found, default=0)


@QUANTITIES.handles(a.WhenCast, amount=checks.amount)
def _when_cast(scope: Scope, node: a.WhenCast) -> int:
    """CR 601.2. Until the spell has been cast it is the amount of the moment."""
    noted = dict(scope.source.casting.amounts_as_cast if scope.source.casting else ())
    return noted[node] if node in noted else value(scope, node.amount)


def _symbols(scope: Scope, things: Iterable[Thing], colors: Container[str]) -> int:
    """In their mana costs, those of any of these colours."""
    letters = {letter for letter, color in COLORS.items() if color in colors}
    symbols = (symbol for thing in things for symbol in scope.game.traits(thing).mana_cost)
    return sum(not letters.isdisjoint(symbol.split("/")) for symbol in symbols)


@QUANTITIES.handles(a.Devotion, player=checks.every, colors=anything)
def _devotion(scope: Scope, node: a.Devotion) -> int:
    game, seats = scope.game, _known(scope, node.player)
    return _symbols(scope, [item for item in game.battlefield if game.controller(item) in seats], node.colors)


QUANTITIES.handles(a.Symbols, color=set(COLORS.values()), of=checks.described)(
    lambda scope, node: _symbols(scope, _known(scope, node.of), (node.color,))
)


def spent_for(item: a.Ref, audit: Audit) -> None:
    if type(item) is not a.ThisAbility:
        checks.every(item, audit)


def spent_on(scope: Scope, item: a.Ref) -> list[ManaUnit]:
    if type(item) is a.ThisAbility:
        return list(scope.spent)
    return [unit for spell in objects(_known(scope, item)) if spell.casting for unit in spell.casting.spent]


def spent_of(scope: Scope, mana: a.Resource, spent: list[ManaUnit]) -> int:
    """How many times the mana is in what was spent."""
    if isinstance(mana, a.Mana):
        letters = "".join(unit.type + "S" * unit.snow for unit in spent)
        return min(letters.count(symbol) // mana.symbols.count(symbol) for symbol in mana.symbols)
    mana = checked_as(a.AnyMana, mana)
    if mana.color == "from":
        return sum(refs.fits(scope, mana.of, unit.source) for unit in spent)
    return sum(mana.color in ("any", COLORS.get(unit.type, "colorless")) for unit in spent)


def is_spendable(mana: a.Resource) -> bool:
    if isinstance(mana, a.Mana):
        return mana == a.Mana(mana.symbols) and set(mana.symbols) <= set("WUBRGCS")
    return isinstance(mana, a.AnyMana) and mana.color in ("any", "from", "colorless", *COLORS.values())


def spendable(mana: a.Resource, audit: Audit) -> None:
    checks.described(getattr(mana, "of", None), audit)


QUANTITIES.handles(a.Spent, mana=spendable, on=spent_for, when=lambda node: is_spendable(node.mana))(
    lambda scope, node: spent_of(scope, node.mana, spent_on(scope, node.on))
)
QUANTITIES.handles(a.ColorsSpent, on=checks.every)(
    lambda scope, node: len({unit.type for unit in spent_on(scope, node.on)} - {"C"})
)
QUANTITIES.handles(a.TimesKicked, of=checks.every)(
    lambda scope, node: sum(
        item.casting.paid.count("kicker") for item in objects(_known(scope, node.of)) if item.casting
    )
)
QUANTITIES.handles(a.ExtraTargets)(
    lambda scope, _: (
        max(0, sum(len(aim.things) for aim in scope.source.work.scope.aims) - 1) if scope.source.work else 0
    )
)

QUANTITIES.handles(a.CountersOn, on=checks.described, name=anything)(
    lambda scope, node: sum(counters_on(thing, node.name) for thing in _known(scope, node.on))
)
QUANTITIES.handles(
    a.Value,
    name=VALUES,
    of=checks.refs(
        lambda count, audit: None if count in (None, a.All()) else audit.lacks("the value of any one thing")
    ),
)(lambda scope, node: sum(VALUES[node.name](scope, thing) for thing in _known(scope, node.of)))
QUANTITIES.handles(a.Sum, terms=checks.amount)(lambda scope, node: sum(value(scope, term) for term in node.terms))
QUANTITIES.handles(a.Difference, amount=checks.amount, minus=checks.amount, unsigned=anything)(
    lambda scope, node: (abs if node.unsigned else int)(value(scope, node.amount) - value(scope, node.minus))
)
QUANTITIES.handles(a.Larger, one=checks.amount, other=checks.amount)(
    lambda scope, node: max(value(scope, node.one), value(scope, node.other))
)
QUANTITIES.handles(a.Product, factor=checks.amount, amount=checks.amount)(
    lambda scope, node: value(scope, node.factor) * natural(scope, node.amount)
)
QUANTITIES.handles(a.Half, amount=checks.amount, rounding={"up", "down"})(
    lambda scope, node: (value(scope, node.amount) + (node.rounding == "up")) // 2
)

QUANTITIES.handles(a.Quotient, amount=checks.amount, divisor=anything, rounding={"up", "down"})(
    lambda scope, node: (value(scope, node.amount) + (node.divisor - 1) * (node.rounding == "up")) // node.divisor
)


QUANTITIES.handles(a.Resolutions)(lambda scope, _: scope.game.times_used((scope.ability, "resolved")))
