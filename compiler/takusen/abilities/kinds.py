"""The abilities that a card has."""

from typing import Literal

from takusen.abilities.node import Ability, Amount, Condition, Cost, Effect, Event, Limit, Located, Node, Quality, Ref
from takusen.abilities.references import Target
from takusen.abilities.terms import Place


class Level(Node, frozen=True):
    """The band of a leveler, a Class or a station card in which an ability works (CR 711.2), or its anchor word."""

    system: Literal["level", "class", "station", "anchor"]
    """What is counted: level counters, the Class's level, charge counters, or which anchor word was chosen, from 1."""
    low: int
    """The least number."""
    high: int | None = None
    """The greatest; `None` for "or more"."""


class Printed(Located, Ability, frozen=True, kw_only=True):
    """What every ability carries (CR 113.1)."""

    ability_word: str | None = None
    """As `landfall`. It has no rules meaning (CR 207.2c), but `boast`, `exhaust`, `forecast`, `max_speed`, `solved`,
    `to_solve`, `visit`, `companion` and `infinity` are keywords that are written in its place, and do."""
    flavor_word: str | None = None
    """The Japanese words before its dash, which have no rules meaning (CR 207.2d)."""
    level: Level | None = None
    """The level, class level or station band in which the object has this ability."""
    text: str = ""
    """The words as given, without reminder text."""


class Keyword(Printed, frozen=True):
    """A keyword ability of CR 702, with its arguments."""

    name: str
    """In snake case, as `first_strike`. Landwalk is `landwalk` and typecycling `cycling`, each with `qualities`."""
    costs: tuple[Cost, ...] = ()
    """Its cost, as the {2} of 装備{2}."""
    amount: Amount | None = None
    """Its number, as the 2 of 武士道２."""
    qualities: tuple[Quality, ...] = ()
    """What it is about: protection from, enchant, affinity for, equip a Knight."""
    what: Ref | None = None
    """Craft's materials, or the gift."""
    limits: tuple[Limit, ...] = ()
    """When or how often it may be used."""
    effects: tuple[Effect, ...] = ()
    """What further sentences say of it: 装備{2}。この能力を起動するためのコストは…."""
    abilities: tuple[Ability, ...] = ()
    """What it stands for, where the rules define it as an ability that could be written out."""
    cleaved: tuple[Ability, ...] = ()
    """For cleave, the spell abilities as they read without the words in square brackets (CR 702.148a)."""


class Activated(Printed, frozen=True):
    """An activated ability: コスト：効果 (CR 602)."""

    costs: tuple[Cost, ...]
    """All that stands before the colon."""
    effects: tuple[Effect, ...]
    """What it does."""
    targets: tuple[Target, ...] = ()
    """Its target declarations, but for those of its modes and of the triggers that it creates."""
    limits: tuple[Limit, ...] = ()
    """When, how often or by whom it may be activated."""
    zone: Place = "battlefield"
    """Where it functions (CR 113.6)."""
    is_mana_ability: bool = False
    """It does not use the stack (CR 605.1a)."""
    is_loyalty_ability: bool = False
    """Its cost has a loyalty symbol (CR 606.2)."""


class Triggered(Printed, frozen=True):
    """A triggered ability: ～とき、～たび、～開始時に (CR 603)."""

    event: Event
    """What triggers it."""
    effects: tuple[Effect, ...]
    """What it does."""
    targets: tuple[Target, ...] = ()
    """Its target declarations, but for those of its modes and of the triggers that it creates."""
    condition: Condition | None = None
    """The intervening "if" (CR 603.4)."""
    limits: tuple[Limit, ...] = ()
    """How often it may trigger."""
    zone: Place = "battlefield"
    """Where it functions (CR 113.6)."""
    is_mana_ability: bool = False
    """It does not use the stack (CR 605.1b)."""
    once: bool = False
    """とき, "When", as against たび, "Whenever". The rules treat them alike."""


class Static(Printed, frozen=True):
    """A static ability, which is simply true (CR 604)."""

    effects: tuple[Effect, ...]
    """Its continuous effects."""
    zone: Place = "battlefield"
    """Where it functions (CR 113.6)."""
    targets: tuple[Target, ...] = ()
    """Only ever set by faulty text: a static ability has no targets."""


class Requirement(Printed, frozen=True):
    """The condition of `to_solve` (CR 719.3) or `companion` (CR 702.139), which `ability_word` names."""

    condition: Condition
    """What must be true."""


class Spell(Printed, frozen=True):
    """One paragraph of what an instant or sorcery does (CR 113.3a).

    Target indexes and labels run on through all the spell abilities of a face, which resolve as one.
    """

    effects: tuple[Effect, ...]
    """What it does."""
    targets: tuple[Target, ...] = ()
    """Its target declarations, but for those of its modes and of the triggers that it creates."""


class Chapter(Printed, frozen=True):
    """A Saga's chapter ability (CR 714.2)."""

    chapters: tuple[int, ...]
    """The numbers of the chapters that it is for."""
    effects: tuple[Effect, ...]
    """What it does."""
    targets: tuple[Target, ...] = ()
    """Its target declarations, but for those of its modes and of the triggers that it creates."""


class ClassLevel(Printed, frozen=True):
    """The level-up part of a Class's level bar (CR 716.2). The abilities below it carry their `level`."""

    costs: tuple[Cost, ...]
    """What it costs to gain the level."""
    number: int
    """The level that is gained."""
