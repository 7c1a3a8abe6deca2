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
from takusen.abilities.terms import RuleName, ValueName


class Continuous(Effect, frozen=True, kw_only=True):
    duration: Duration | None = None
    """`None`: while the static ability works, or from a resolution for the rest of the game."""


class Modify(Continuous, frozen=True):
    """それは+1/+1の修整を受け飛行を得る."""

    what: Ref
    changes: tuple[Change, ...]


class Boost(Change, frozen=True):
    power: Amount
    toughness: Amount
    additional: bool = False
    """さらに: the text sets it beside an earlier boost. It works the same."""


class Scale(Change, frozen=True):
    """パワーを2倍にする (CR 701.10b)."""

    names: tuple[ValueName, ...]
    factor: int


class SetSize(Change, frozen=True):
    """Base power or toughness; in a static ability of the object itself, characteristic-defining (CR 604.3)."""

    power: Amount | None = None
    toughness: Amount | None = None
    base: bool = True
    """Whether the text says 基本の."""


class SwitchSize(Change, frozen=True):
    """CR 613.4d."""


class Gain(Change, frozen=True):
    """得る, 持つ."""

    abilities: tuple[Ability, ...]
    choice: bool = False
    """Only one of them, of the controller's choice."""


class GainFrom(Change, frozen=True):
    """それが持つすべての起動型能力を得る."""

    abilities: Ref


class LoseAbilities(Change, frozen=True):
    abilities: tuple[Ability, ...] | None = None
    """`None`: all."""


class Become(Change, frozen=True):
    """Types, colours, `Size`, abilities and name, as in 飛行を持つ青の2/2の鳥・クリーチャーになる (CR 205.1)."""

    qualities: tuple[Quality, ...]
    keeping: Literal["types", "colors", "colors_and_types", "creature_types"] | None = None
    """What it keeps besides."""
    still: tuple[Quality, ...] = ()
    """それは土地でもある."""


class BecomeCopy(Change, frozen=True):
    of: Ref
    exceptions: tuple[Change, ...] = ()


class Control(Change, frozen=True):
    """それのコントロールを得る."""

    player: Ref


class Cant(Continuous, frozen=True):
    """できない, されない."""

    action: Event
    except_by: Ref | None = None
    """～によってしかブロックされない."""


class Doesnt(Continuous, frozen=True):
    """Something that the rules would do is left out: アンタップ・ステップにアンタップしない."""

    action: Event


class Can(Continuous, frozen=True):
    """A permission: このターン、あなたはそれをプレイしてもよい."""

    action: Event
    only: bool = False
    """And nothing else: 飛行を持つクリーチャーのみブロックできる."""
    times: int | None = None
    """How often in each period of the duration: 各ターンに1回."""


class Must(Continuous, frozen=True):
    """可能なら攻撃する."""

    action: Event


class Replace(Continuous, frozen=True):
    """～するなら、代わりに～ (CR 614.1a). `ThatMuch` is the amount of the event."""

    event: Event
    effects: tuple[Effect, ...]
    once: bool = False
    """次に～: the next time only."""


class As(Continuous, frozen=True):
    """～に際し: these effects are part of the event (CR 614.1c)."""

    event: Event
    effects: tuple[Effect, ...]


class Prevent(Continuous, frozen=True):
    """CR 615."""

    damage: Event | None = None
    """`None`: the damage that the enclosing `Replace` is about."""
    amount: Amount | None = None
    """A shield for the next so many points; under `Replace`, that much of the event. `None`: all."""


class Redirect(Continuous, frozen=True):
    """～に与えられるダメージは、代わりに～に与えられる (CR 614.9)."""

    damage: Event
    to: Ref
    amount: Amount | None = None
    """Only the next so many points. `None`: all."""
    once: bool = False


class Unpreventable(Continuous, frozen=True):
    damage: Event


class CostChange(Continuous, frozen=True):
    """この呪文を唱えるためのコストは{1}少なくなる."""

    action: Event
    by: Resource
    direction: Literal["less", "more"]


class AdditionalCost(Continuous, frozen=True):
    """この呪文を唱えるための追加コストとして～ (CR 118.8)."""

    action: Event
    effects: tuple[Effect, ...]
    """What is paid: actions, `Either` of them, or `May` for an optional cost."""


class AlternativeCost(Continuous, frozen=True):
    """～を支払うのではなく、～してもよい (CR 118.9)."""

    replaces: Resource
    costs: tuple[Cost, ...]


class CastOnly(Continuous, frozen=True):
    """この呪文は～にのみ唱えられる."""

    limits: tuple[Limit, ...]


class HandSize(Continuous, frozen=True):
    """A player's maximum hand size (CR 402.2). With neither field there is none."""

    player: Ref
    size: Amount | None = None
    change: Amount | None = None


class Rule(Continuous, frozen=True):
    """A fixed change to the rules for these objects or players: `can_be_commander`, `top_card_revealed`…"""

    name: RuleName
    what: Ref
    amount: Amount | None = None
