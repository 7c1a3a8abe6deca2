"""Mana, life and counters, and the costs that are written as symbols."""

from takusen.abilities.node import Amount, Cost, Ref, Resource
from takusen.abilities.terms import ManaColor


class Mana(Resource, frozen=True):
    """Mana written as symbols: `{2}{W/U}` is `("2", "W/U")`."""

    symbols: tuple[str, ...]
    times: Amount = 1
    x: Amount | None = None
    """What {X} is, where the text defines it."""


class AnyMana(Resource, frozen=True):
    """Mana described in words: 好きな色１色のマナ２点."""

    amount: Amount = 1
    color: ManaColor = "any"
    """`any` (no word of colour), `any_one_color`, `any_combination`, `any_type`, `different_colors`,
    `chosen_color`, `commander_identity`, a colour, or said of `of`: `could_produce`, `could_produce_type`, `produced`,
    `from` (宝物からのマナ), `each_color` (one of each colour among them).
    """
    of: Ref | None = None
    symbols: tuple[str, ...] = ()
    """With `any_combination`, the only ones allowed."""


class Life(Resource, frozen=True):
    amount: Amount


class Counters(Resource, frozen=True):
    """+1/+1カウンター２個. {E} is an `energy` counter."""

    name: str | None
    """`+1/+1`, `charge`, a keyword such as `first_strike`; `None` for any kind."""
    count: Amount = 1


class CostOf(Resource, frozen=True):
    """A cost that an object has: それのマナ・コスト, キッカー・コスト."""

    name: str
    """`mana_cost`, `activation_cost`, a keyword, or `this` for the one just paid (このコスト)."""
    of: Ref


class SameCounters(Resource, frozen=True):
    """As many counters of each kind as an object has, or last had: それの上にあるカウンターを～の上に置く."""

    on: Ref


class AllResources(Resource, frozen=True):
    parts: tuple[Resource, ...]


class OneResource(Resource, frozen=True):
    """The player's choice of these: {R}か{G}. As a kicker cost it is either or both (CR 702.33b)."""

    options: tuple[Resource, ...]


class TapSymbol(Cost, frozen=True):
    """{T} (CR 107.5)."""


class UntapSymbol(Cost, frozen=True):
    """{Q} (CR 107.6)."""


class Loyalty(Cost, frozen=True):
    """A loyalty symbol (CR 107.7). −X is `Product(-1, Variable())`."""

    change: Amount
