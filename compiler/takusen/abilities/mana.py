"""What becomes of mana once it is made: how it is spent, kept and lost."""

from takusen.abilities.actions import Action
from takusen.abilities.continuous import Continuous
from takusen.abilities.node import Event, Quantity, Ref, Resource
from takusen.abilities.terms import ColorName


class ManaSpent(Event, frozen=True):
    """One of the mana that this ability has just added is spent: このマナが～ために支払われた (CR 106.6)."""

    on: Event
    """The casting or activation that it pays for."""


class Unspent(Quantity, frozen=True):
    """How much mana is in a player's pool: あなたの未消費の緑マナ (CR 106.4)."""

    player: Ref
    """Whose pool it is."""
    color: ColorName | None = None
    """Only mana of this colour."""


class LoseMana(Action, frozen=True):
    """A player loses all unspent mana (CR 106.4)."""


class KeepMana(Continuous, frozen=True):
    """Players don't lose unspent mana as steps and phases end (CR 106.4)."""

    player: Ref
    """The players."""
    color: ColorName | None = None
    """Only mana of this colour."""
    becomes: ColorName | None = None
    """Whenever it would be lost, it becomes mana of this colour instead."""


class ProduceInstead(Continuous, frozen=True):
    """What is tapped for mana produces as much as it would, of another type (CR 106.12b)."""

    tapping: Event
    """The tapping."""
    mana: Resource
    """One mana of that type."""
    only_one: bool = False
    """タイプと量の代わりに: it is one mana, however much it would have been."""


class SpendOnX(Continuous, frozen=True):
    """Only some colours of mana may be spent on {X}: Xは黒マナでしか支払えない (CR 601.2h)."""

    action: Event
    """The casting of this spell, or the activation of this ability."""
    colors: tuple[ColorName, ...]
    """Any of these will do."""
