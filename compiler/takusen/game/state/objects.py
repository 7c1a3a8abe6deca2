"""Cards, objects (CR 109) and the players' side of the game state."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec import Struct, structs

from takusen import abilities as a
from takusen.abilities import terms

if TYPE_CHECKING:
    from takusen.game.state.occurrences import Occurrence
    from takusen.game.state.scope import Scope

COLORS: dict[str, terms.ColorName] = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
PERMANENT_TYPES: frozenset[terms.CardType] = frozenset(
    {"artifact", "battle", "creature", "enchantment", "land", "planeswalker"}
)

Location = Literal[terms.Place, "new"]
"""A zone. A token that is about to be created is `new`."""
AbilityKind = Literal["activated", "triggered", "reflexive_trigger", "linked_trigger", "delayed_trigger"]
Statement = tuple[tuple[a.Condition, ...], a.Effect]
"""One effect of a static ability, with the conditions under which it holds."""


class Held(Struct, frozen=True, eq=False):
    """An ability as one object has it."""

    node: a.Ability
    origin: Hashable
    """Abilities are linked only to those of the same origin: printed together, or gained together (CR 607.5)."""
    position: int
    granter: GameObject | None = None
    keyword: a.Keyword | None = None
    """The keyword that stands for it."""
    level: a.Level | None = None
    statements: tuple[Statement, ...] = ()
    riders: tuple[Statement, ...] = ()
    """Those of them that are about a spell "cast this way". They begin when one is, and outlast their source."""

    @property
    def key(self) -> Hashable:
        return self.origin, self.position


class Traits(Struct, frozen=True, dict=True):
    """Characteristics (CR 109.3)."""

    name: str = ""
    printed_name: str = ""
    mana_cost: tuple[str, ...] = ()
    colors: frozenset[str] = frozenset()
    supertypes: frozenset[str] = frozenset()
    types: frozenset[str] = frozenset()
    subtypes: frozenset[str] = frozenset()
    power: int = 0
    toughness: int = 0
    loyalty: int = 0
    abilities: tuple[Held, ...] = ()
    defense: int = 0
    doors: tuple[Traits, ...] = ()
    """The halves of a Room, which are part of its copiable values (CR 709.5b)."""
    prepare_spell: Traits | None = None
    """The inset spell of a preparation card, which is part of them too (CR 722.2b)."""

    is_goaded: bool = False
    """A designation, which effects give as they give characteristics (CR 701.15b)."""
    unboosted: Traits | None = None
    """What they were before the first effect or counter that modifies power and toughness without setting them."""

    def keywords(self, name: str | None = None) -> list[a.Keyword]:
        if not self.abilities or (name is not None and name not in self.keyword_names):
            return []
        return [h.node for h in self.abilities if type(h.node) is a.Keyword and name in (None, h.node.name)]

    def first_counters(self) -> dict[str, int]:
        """Those that a planeswalker (CR 306.5b) or a battle (CR 310.4b) enters with."""
        sorts = (("planeswalker", "loyalty", self.loyalty), ("battle", "defense", self.defense))
        return {name: number for card_type, name, number in sorts if card_type in self.types}

    def has(self, keyword: str) -> bool:
        return keyword in self.keyword_names

    # Most objects keep their printed characteristics, so what is worked out from them is kept with them.

    @cached_property
    def keyword_names(self) -> frozenset[str]:
        return frozenset(keyword.name for keyword in self.keywords())

    @cached_property
    def statics(self) -> tuple[Held, ...]:
        return tuple(held for held in self.abilities if held.statements)

    @cached_property
    def triggers(self) -> tuple[Held, ...]:
        return tuple(held for held in self.abilities if type(held.node) is a.Triggered)

    @cached_property
    def activated(self) -> tuple[Held, ...]:
        return tuple(held for held in self.abilities if type(held.node) is a.Activated)

    @cached_property
    def depends_on_state(self) -> bool:
        """Whether an object has other characteristics than these before any effect applies."""
        return bool(self.doors) or self.has_levels or self.has("changeling")

    @cached_property
    def is_precarious(self) -> bool:
        """Whether a state-based action may remove such a permanent though nothing has happened to it."""
        words = {"legendary", "world", "planeswalker", "battle", "Aura"}
        is_frail = "creature" in self.types and self.toughness <= 0
        return is_frail or not words.isdisjoint(self.supertypes | self.types | self.subtypes)

    @cached_property
    def has_levels(self) -> bool:
        return any(held.level for held in self.abilities)


BLANK = Traits()


class ManaUnit(NamedTuple):
    """One mana in a pool."""

    type: str
    """One of `WUBRGC`."""
    snow: bool = False
    spend_only: tuple[Scope, a.Event] | None = None
    kept: str | None = None
    """The step until whose end it stays in the pool."""
    not_for: tuple[Scope, a.Event] | None = None
    riders: tuple[tuple[Scope, a.As | a.DelayedTrigger], ...] = ()
    """What happens when it is spent (CR 106.6)."""
    source: GameObject | None = None


class Casting(NamedTuple):
    """How a spell was cast. The permanent that it becomes keeps this (CR 400.7d)."""

    way: str = "normal"
    """Or the keyword of an alternative cost, `alternative` or `free`."""
    origin: str | None = None
    """The zone that it was cast from; `None` for a copy, which is not cast."""
    x: int = 0
    paid: tuple[str, ...] = ()
    """The keywords of the optional costs, once for each payment."""
    spent: tuple[ManaUnit, ...] = ()
    events: tuple[Occurrence, ...] = ()
    """What was done to pay for it."""
    permitted: tuple[tuple[Hashable, int | None], ...] = ()
    """The abilities whose permission or optional cost it used, each with its label for such spells."""
    true_as_cast: frozenset[a.Condition] = frozenset()
    amounts_as_cast: tuple[tuple[a.WhenCast, int], ...] = ()
    life_symbols: int = 0
    """How many Phyrexian symbols were paid with life."""


class Work(NamedTuple):
    """What a spell or ability on the stack does when it resolves."""

    scope: Scope
    effects: tuple[a.Effect, ...]
    targets: tuple[a.Target, ...] = ()
    condition: a.Condition | None = None


@dataclass(eq=False, repr=False)
class Seat:
    """A player, as the rules see one. A `Player` makes the decisions."""

    name: str
    life: int = 20
    library: list[GameObject] = field(default_factory=list)
    """Top first."""
    hand: list[GameObject] = field(default_factory=list)
    graveyard: list[GameObject] = field(default_factory=list)
    outside_the_game: list[GameObject] = field(default_factory=list)
    """The sideboard (CR 400.11a)."""
    pool: list[ManaUnit] = field(default_factory=list)
    counters: Mapping[str, int] = field(default_factory=dict)
    marks: frozenset[str] = frozenset()
    """Designations, such as `monarch`."""
    speed: int = 0
    turn_began: int = 0
    """The timestamp at which their most recent turn began."""
    earlier_turn_began: int = 0
    lost: bool = False

    zone = "players"
    gone = False

    @property
    def owner(self) -> Seat:
        return self

    def __repr__(self) -> str:
        return self.name


class Component(NamedTuple):
    """One of the cards and tokens that represent a merged permanent (CR 730.2). The fields are `GameObject`'s."""

    printed: Traits
    kind: Literal["card", "token"]
    card: CardDesign | None
    face: int
    other_side: Traits | None
    face_down: Traits | None


@dataclass(eq=False, repr=False)
class GameObject:
    """An object in one zone. A zone change makes a new one (CR 400.7), and this one keeps its last known state.

    Every field is replaced, never changed in place, so a shallow copy is a snapshot.
    """

    printed: Traits
    """Its copiable values (CR 707.2)."""
    owner: Seat
    zone: Location
    controller: Seat
    """Read it with `Game.controller`, which applies the effects first."""
    first_controller: Seat
    timestamp: int
    kind: Literal["card", "token", "copy", "emblem", "dungeon", AbilityKind] = "card"
    card: CardDesign | None = None
    face: int = 0
    other_side: Traits | None = None
    """The face that a double-faced token does not show."""
    transformed_at: int = 0
    controlled_since: int = 0
    usurper: Seat | None = None
    """Who had it in place of its first controller, when state-based actions were last checked."""
    tapped: bool = False
    face_down: Traits | None = None
    """What it is while it is face down (CR 708.2)."""
    damage: int = 0
    counters: Mapping[str, int] = field(default_factory=dict)
    attached_to: Thing | None = None
    attacked: Thing | None = None
    """What it was attacking when it left the battlefield."""
    paired_with: GameObject | None = None
    paired_at: int = 0
    under: tuple[Component, ...] = ()
    """In a merged permanent, the components below the topmost."""
    scattered: tuple[GameObject, ...] = ()
    """What those became when it left the battlefield (CR 730.3)."""
    prepared_by: GameObject | None = None
    """For the copy of a prepare spell in exile, the permanent that keeps it there (CR 722.3c)."""
    marks: frozenset[str] = frozenset()
    """Designations and other facts that last while it stays in its zone: `monstrous`, `exerted`, `door 0`."""
    class_level: int = 1
    regenerations: int = 0
    casting: Casting | None = None
    work: Work | None = None
    inherited_aims: int = 0
    projected: Traits | None = None
    """While it is about to enter: what it would be on the battlefield (CR 614.12)."""
    last_known: Traits | None = None
    successor: GameObject | None = None

    @property
    def shown(self) -> Traits:
        """What it is before any effect. A merged permanent has the abilities of all its components (CR 702.140e)."""
        top = self.face_down or self.printed
        if not self.under:
            return top
        below = tuple(held for part in self.under for held in (part.face_down or part.printed).abilities)
        return structs.replace(top, abilities=top.abilities + below)

    @property
    def gone(self) -> bool:
        return self.last_known is not None

    @property
    def is_ability(self) -> bool:
        return self.kind not in ("card", "token", "copy", "emblem", "dungeon")

    @property
    def double_faced(self) -> bool:
        return self.other_side is not None or bool(self.card and self.card.double_faced)

    @property
    def on_battlefield(self) -> bool:
        return self.zone == "battlefield" and self.last_known is None and "phased_out" not in self.marks

    @property
    def name(self) -> str:
        """The name on the card or token, whether or not it is face down."""
        return self.printed.name

    def __repr__(self) -> str:
        kind = self.kind.replace("_", " ") if "_" in self.kind else f"{self.kind} ability"
        return f"{kind} of {self.name}" if self.is_ability else self.name


Thing = GameObject | Seat


class Entry(NamedTuple):
    """How objects are put into their new zone."""

    controller: Seat | None = None
    tapped: bool = False
    attacking: bool = False
    defender: Thing | None = None
    """What it is attacking, where that is not left to its controller (CR 508.4)."""
    face: int | None = None
    face_down: Traits | None = None
    counters: Mapping[str, int] = {}
    attached_to: Thing | None = None
    depth: int | None = 0
    """In a library, how many cards are above it; `None` for the bottom."""


def combined(halves: Sequence[Traits], whole: Traits = BLANK) -> Traits:
    """Halves of a split card as one object (CR 709.4), with at least the types of `whole`."""
    return Traits(
        " // ".join(half.name for half in halves),
        " // ".join(half.printed_name for half in halves),
        tuple(symbol for half in halves for symbol in half.mana_cost),
        frozenset().union(*(half.colors for half in halves)),
        whole.supertypes.union(*(half.supertypes for half in halves)),
        whole.types.union(*(half.types for half in halves)),
        whole.subtypes.union(*(half.subtypes for half in halves)),
        abilities=tuple(held for half in halves for held in half.abilities),
    )


class CardDesign:
    """What all copies of one card have in common."""

    name: str
    """With both faces, as "Fire // Ice"."""
    names: frozenset[str]
    layout: str
    faces: tuple[Traits, ...]
    works_elsewhere: bool
    """Whether a static or triggered ability of it functions outside the battlefield."""

    @cached_property
    def whole(self) -> Traits:
        """What it is where it is neither a spell nor a permanent."""
        if self.layout != "split":
            return self.faces[0]
        whole = combined(self.faces)
        return structs.replace(whole, doors=self.faces) if "Room" in whole.subtypes else whole

    @property
    def is_room(self) -> bool:
        return bool(self.whole.doors)

    @property
    def double_faced(self) -> bool:
        return self.layout in ("transform", "modal_dfc")

    def face_named(self, name: str) -> int | None:
        return next((i for i, face in enumerate(self.faces) if name in (face.name, face.printed_name)), None)

    def __repr__(self) -> str:
        return self.name


class ManaCost(NamedTuple):
    """The mana in a cost."""

    generic: int = 0
    symbols: tuple[str, ...] = ()

    @property
    def size(self) -> int:
        return self.generic + len(self.symbols)

    def plus(self, other: ManaCost) -> ManaCost:
        return ManaCost(self.generic + other.generic, self.symbols + other.symbols)

    def minus(self, other: ManaCost) -> ManaCost:
        """CR 118.7: a coloured reduction that finds no such symbol takes generic mana."""
        symbols, generic = list(self.symbols), self.generic - other.generic
        for symbol in other.symbols:
            halves = set(symbol.split("/")) - {"P", "2"}
            if found := next((own for own in symbols if halves.intersection(own.split("/"))), None):
                symbols.remove(found)
            else:
                generic -= 1
        return ManaCost(max(0, generic), tuple(symbols))
