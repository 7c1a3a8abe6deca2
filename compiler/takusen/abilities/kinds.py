"""The abilities that a card has."""

from typing import Literal

from takusen.abilities.node import Ability, Amount, Condition, Cost, Effect, Event, Limit, Located, Node, Quality, Ref
from takusen.abilities.references import Target
from takusen.abilities.terms import Place


class Level(Node, frozen=True):
    system: Literal["level", "class", "station"]
    low: int
    high: int | None = None


class Printed(Located, Ability, frozen=True, kw_only=True):
    """What every ability carries."""

    ability_word: str | None = None
    """As `landfall`. It has no rules meaning (CR 207.2c), but `boast`, `exhaust`, `forecast`, `max_speed`, `solved`,
    `to_solve`, `visit` and `companion` are keywords that are written in its place, and do."""
    flavor_word: str | None = None
    level: Level | None = None
    """The level, class level or station band in which the object has this ability."""
    text: str = ""
    """The words as given, without reminder text."""


class Keyword(Printed, frozen=True):
    """A keyword ability of CR 702, with its arguments."""

    name: str
    """In snake case, as `first_strike`. Landwalk is `landwalk` and typecycling `cycling`, each with `qualities`."""
    costs: tuple[Cost, ...] = ()
    amount: Amount | None = None
    qualities: tuple[Quality, ...] = ()
    """What it is about: protection from, enchant, affinity for, equip a Knight."""
    what: Ref | None = None
    """Craft's materials, or the gift."""
    limits: tuple[Limit, ...] = ()
    effects: tuple[Effect, ...] = ()
    """What further sentences say of it: 装備{2}。この能力を起動するためのコストは…."""
    abilities: tuple[Ability, ...] = ()
    """What it stands for, where the rules define it as an ability that could be written out."""


class Activated(Printed, frozen=True):
    """コスト：効果 (CR 602)."""

    costs: tuple[Cost, ...]
    effects: tuple[Effect, ...]
    targets: tuple[Target, ...] = ()
    limits: tuple[Limit, ...] = ()
    zone: Place = "battlefield"
    """Where it functions (CR 113.6)."""
    is_mana_ability: bool = False
    is_loyalty_ability: bool = False


class Triggered(Printed, frozen=True):
    """～とき、～たび、～開始時に (CR 603)."""

    event: Event
    effects: tuple[Effect, ...]
    targets: tuple[Target, ...] = ()
    condition: Condition | None = None
    """The intervening "if" (CR 603.4)."""
    limits: tuple[Limit, ...] = ()
    zone: Place = "battlefield"
    is_mana_ability: bool = False
    once: bool = False
    """とき, "When", as against たび, "Whenever". The rules treat them alike."""


class Static(Printed, frozen=True):
    """CR 604."""

    effects: tuple[Effect, ...]
    zone: Place = "battlefield"
    targets: tuple[Target, ...] = ()
    """Only ever set by faulty text: a static ability has no targets."""


class Requirement(Printed, frozen=True):
    """The condition of `to_solve` (CR 719.3) or `companion` (CR 702.139), which `ability_word` names."""

    condition: Condition


class Spell(Printed, frozen=True):
    """One paragraph of what an instant or sorcery does (CR 113.3a).

    Target indexes and labels run on through all the spell abilities of a face, which resolve as one.
    """

    effects: tuple[Effect, ...]
    targets: tuple[Target, ...] = ()


class Chapter(Printed, frozen=True):
    """A Saga's chapter ability (CR 714.2)."""

    chapters: tuple[int, ...]
    effects: tuple[Effect, ...]
    targets: tuple[Target, ...] = ()


class ClassLevel(Printed, frozen=True):
    """The level-up part of a Class's level bar (CR 716.2). The abilities below it carry their `level`."""

    costs: tuple[Cost, ...]
    number: int
