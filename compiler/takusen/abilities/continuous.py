"""Continuous effects (CR 611): changes to objects, and changes to the rules."""

from typing import Literal

from takusen.abilities.node import (
    Ability,
    Amount,
    Change,
    Cost,
    Duration,
    Effect,
    Event,
    Limit,
    Quality,
    Ref,
    Resource,
)
from takusen.abilities.terms import Characteristic, RuleName, ValueName


class Continuous(Effect, frozen=True, kw_only=True):
    """An effect that lasts (CR 611.1)."""

    duration: Duration | None = None
    """`None`: while the static ability works, or from a resolution for the rest of the game."""


class Modify(Continuous, frozen=True):
    """Change the characteristics or the controller of objects: それは+1/+1の修整を受け飛行を得る (CR 613.1)."""

    what: Ref
    """The objects, or the players who gain an ability."""
    changes: tuple[Change, ...]
    """What is changed."""


class Boost(Change, frozen=True):
    """Raise or lower power and toughness (CR 613.4c)."""

    power: Amount
    """What is added to power."""
    toughness: Amount
    """What is added to toughness."""
    additional: bool = False
    """さらに: the text sets it beside an earlier boost. It works the same."""


class Scale(Change, frozen=True):
    """Multiply power or toughness: パワーを2倍にする (CR 701.10b)."""

    names: tuple[ValueName, ...]
    """Which of them."""
    factor: int
    """What they are multiplied by."""


class SetSize(Change, frozen=True):
    """Base power or toughness; in a static ability of the object itself, characteristic-defining (CR 604.3)."""

    power: Amount | None = None
    """The new power, if it is set."""
    toughness: Amount | None = None
    """The new toughness, if it is set."""
    base: bool = True
    """Whether the text says 基本の."""


class SwitchSize(Change, frozen=True):
    """Switch power and toughness (CR 613.4d)."""


class Gain(Change, frozen=True):
    """Gain abilities: 得る, 持つ (CR 613.1f)."""

    abilities: tuple[Ability, ...]
    """The abilities."""
    choice: bool = False
    """Only one of them, of the controller's choice."""


class GainFrom(Change, frozen=True):
    """Gain the abilities of other objects: それが持つすべての起動型能力を得る (CR 613.1f)."""

    abilities: Ref
    """A selection of abilities, with `AbilityOf`."""


class LoseAbilities(Change, frozen=True):
    """Lose abilities (CR 613.1f)."""

    abilities: tuple[Ability, ...] | None = None
    """`None`: all."""


class CantHave(Change, frozen=True):
    """No effect or counter can give these abilities: 飛行を持つことも得ることもできない (CR 113.11)."""

    abilities: tuple[Ability, ...]
    """The keywords."""


class LoseThisAbility(Change, frozen=True):
    """Lose the ability whose effect this is: この能力を失う (CR 613.1f)."""


class Become(Change, frozen=True):
    """Types, colours, `Size`, abilities and name, as in 飛行を持つ青の2/2の鳥・クリーチャーになる (CR 205.1)."""

    qualities: tuple[Quality, ...]
    """What it becomes."""
    keeping: Literal["types", "colors", "colors_and_types", "creature_types"] | None = None
    """What it keeps besides."""
    still: tuple[Quality, ...] = ()
    """それは土地でもある."""


class BecomeCopy(Change, frozen=True):
    """Take on the copiable values of another object (CR 707.2)."""

    of: Ref
    """The original."""
    exceptions: tuple[Change, ...] = ()
    """How the copy differs."""


class ChangeText(Change, frozen=True):
    """Replace all instances of one word with another, both chosen: …をすべて別の…に置き換える (CR 612.1)."""

    words: tuple[Characteristic, ...]
    """The sorts of word, of which one is chosen: `color`, `basic_land_type` or `creature_type`."""
    to: Quality | None = None
    """The new word, where the text names it."""


class Control(Change, frozen=True):
    """Gain control: それのコントロールを得る (CR 613.1b)."""

    player: Ref
    """The new controller."""


class Cant(Continuous, frozen=True):
    """Something can't happen: できない, されない (CR 101.2)."""

    action: Event
    """What can't."""
    except_by: Ref | None = None
    """～によってしかブロックされない."""


class Doesnt(Continuous, frozen=True):
    """Something that the rules would do is left out: アンタップ・ステップにアンタップしない (CR 611.1)."""

    action: Event
    """What is left out."""


class Can(Continuous, frozen=True):
    """A permission: このターン、あなたはそれをプレイしてもよい (CR 101.1)."""

    action: Event
    """What may be done."""
    only: bool = False
    """And nothing else: 飛行を持つクリーチャーのみブロックできる."""
    times: int | None = None
    """How often in each period of the duration: 各ターンに1回."""


class Must(Continuous, frozen=True):
    """A requirement, obeyed where it can be: 可能なら攻撃する (CR 508.1d)."""

    action: Event
    """What must be done."""


class Replace(Continuous, frozen=True):
    """A replacement effect: ～するなら、代わりに～ (CR 614.1a). `ThatMuch` is the amount of the event."""

    event: Event
    """What would happen."""
    effects: tuple[Effect, ...]
    """What happens instead."""
    once: bool = False
    """次に～: the next time only."""


class As(Continuous, frozen=True):
    """～に際し: these effects are part of the event (CR 614.1c)."""

    event: Event
    """The event."""
    effects: tuple[Effect, ...]
    """What is done as it happens."""
    once: bool = False
    """次に～: the next time only."""


class Prevent(Continuous, frozen=True):
    """Prevent damage (CR 615.1)."""

    damage: Event | None = None
    """`None`: the damage that the enclosing `Replace` is about."""
    amount: Amount | None = None
    """A shield for the next so many points; under `Replace`, that much of the event. `None`: all."""


class Redirect(Continuous, frozen=True):
    """Damage is dealt to another instead: ～に与えられるダメージは、代わりに～に与えられる (CR 614.9)."""

    damage: Event
    """The damage that would be dealt."""
    to: Ref
    """Who or what is dealt it instead."""
    amount: Amount | None = None
    """Only the next so many points. `None`: all."""
    once: bool = False
    """次に～: the next time only."""


class Unpreventable(Continuous, frozen=True):
    """Damage can't be prevented (CR 615.12)."""

    damage: Event
    """The damage."""


class CostChange(Continuous, frozen=True):
    """Casting or activating costs more or less: この呪文を唱えるためのコストは{1}少なくなる (CR 118.7)."""

    action: Event
    """What is cast or activated."""
    by: Resource
    """How much."""
    direction: Literal["less", "more"]
    """Which way."""
    floor: int = 0
    """It can't reduce the mana in the cost to less than this."""
    colored_only: bool = False
    """It reduces only coloured mana, and never generic mana in its place (CR 118.7b)."""


class AdditionalCost(Continuous, frozen=True):
    """A cost beside the usual one: この呪文を唱えるための追加コストとして～ (CR 118.8)."""

    action: Event
    """What is cast or activated."""
    effects: tuple[Effect, ...]
    """What is paid: actions, `Either` of them, or `May` for an optional cost."""


class CombatCost(Continuous, frozen=True):
    """A creature can't attack or block unless a cost is paid for it: …を支払わないかぎり攻撃できない
    (CR 508.1h, 509.1d).
    """

    action: Event
    """The attacks or blocks."""
    costs: tuple[Cost, ...]
    """What is paid for each creature that does so."""


class AlternativeCost(Continuous, frozen=True):
    """A cost that may be paid in place of the usual one: ～を支払うのではなく、～してもよい (CR 118.9)."""

    replaces: Resource
    """The usual cost."""
    costs: tuple[Cost, ...]
    """What is paid instead."""
    mandatory: bool = False
    """The usual cost cannot be paid (CR 118.9b)."""
    times: int | None = None
    """How often in each period of the duration: 毎ターン1回."""


class CastOnly(Continuous, frozen=True):
    """This spell can be cast only at certain times: この呪文は～にのみ唱えられる (CR 601.3)."""

    limits: tuple[Limit, ...]
    """All must be met."""


class HandSize(Continuous, frozen=True):
    """A player's maximum hand size (CR 402.2). With neither field there is none."""

    player: Ref
    """The player."""
    size: Amount | None = None
    """What it becomes."""
    change: Amount | None = None
    """What is added to it."""


class ControlPlayer(Continuous, frozen=True):
    """You make all the choices and decisions of another player: そのプレイヤーをコントロールする (CR 723.1)."""

    player: Ref
    """The player who is controlled."""


class Rule(Continuous, frozen=True):
    """A fixed change to the rules for these objects or players: `can_be_commander`, `top_card_revealed`… (CR 101.1)."""

    name: RuleName
    """Which change."""
    what: Ref
    """The objects or players."""
    amount: Amount | None = None
    """Its number, where it has one."""
