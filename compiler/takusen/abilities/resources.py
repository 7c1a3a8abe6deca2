"""Mana, life and counters, and the costs that are written as symbols."""

from takusen.abilities.node import Amount, Cost, Ref, Resource
from takusen.abilities.terms import ManaColor


class Mana(Resource, frozen=True):
    """Mana written as symbols: `{2}{W/U}` is `("2", "W/U")` (CR 107.4)."""

    symbols: tuple[str, ...]
    """Each without its braces."""
    times: Amount = 1
    """How many times all of them."""
    x: Amount | None = None
    """What {X} is, where the text defines it."""


class AnyMana(Resource, frozen=True):
    """Mana described in words: 好きな色１色のマナ２点 (CR 106.1)."""

    amount: Amount = 1
    """How much."""
    color: ManaColor = "any"
    """`any` (no word of colour), `any_one_color`, `any_combination`, `any_type`, `different_colors`,
    `chosen_color`, `commander_identity`, a colour, or said of `of`: `could_produce`, `could_produce_type`, `produced`,
    `from` (宝物からのマナ), `each_color` (one of each colour among them), `among` (any one of them).
    """
    of: Ref | None = None
    """The objects that `color` speaks of."""
    symbols: tuple[str, ...] = ()
    """With `any_combination`, the only ones allowed."""


class Life(Resource, frozen=True):
    """Life, as it is paid (CR 119.4)."""

    amount: Amount
    """How much."""


class Counters(Resource, frozen=True):
    """Counters of one kind: +1/+1カウンター２個 (CR 122.1). {E} is an `energy` counter."""

    name: str | None
    """`+1/+1`, `charge`, a keyword such as `first_strike`; `None` for any kind."""
    count: Amount = 1
    """How many."""


class CostOf(Resource, frozen=True):
    """A cost that an object has: それのマナ・コスト, キッカー・コスト (CR 118.1)."""

    name: str
    """`mana_cost`, `activation_cost`, a keyword, or `this` for the one just paid (このコスト)."""
    of: Ref
    """The object."""


class SameCounters(Resource, frozen=True):
    """The counters of each kind that an object has, or last had: それの上にあるカウンターを～の上に置く (CR 122.8)."""

    on: Ref
    """The object."""


class AllResources(Resource, frozen=True):
    """All of several resources (CR 118.1)."""

    parts: tuple[Resource, ...]
    """The resources."""


class OneResource(Resource, frozen=True):
    """The player's choice of these: {R}か{G}. As a kicker cost it is either or both (CR 702.33b)."""

    options: tuple[Resource, ...]
    """The resources."""


class TapSymbol(Cost, frozen=True):
    """Tap this permanent: {T} (CR 107.5)."""


class UntapSymbol(Cost, frozen=True):
    """Untap this permanent: {Q} (CR 107.6)."""


class Loyalty(Cost, frozen=True):
    """A loyalty symbol (CR 107.7). −X is `Product(-1, Variable())`."""

    change: Amount
    """How many loyalty counters are put on, or if negative removed."""


class ThatKind(Resource, frozen=True):
    """Counters of the kind just spoken of: その種類のカウンター (CR 122.1).

    It is each kind in the event that is replaced, the kind that was chosen, or the current one of a `ForEach`.
    """

    count: Amount = 1
    """How many."""
