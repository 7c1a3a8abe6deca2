"""What becomes of mana once it is made, and limits on paying it: mana.lark."""

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import builder, require
from takusen.compile.lowering.phrases.distribution import Effects
from takusen.compile.lowering.phrases.moods import SOMEONE
from takusen.compile.lowering.phrases.rules import spend_only
from takusen.compile.lowering.phrases.triggers import when
from takusen.compile.sorts import sorts_of

_EACH_PLAYER = a.Selection((a.Category("player"),))


def _spent(purpose: a.Event) -> a.ManaSpent:
    """Whoever has the mana is the one who spends it."""
    options = purpose.options if isinstance(purpose, a.AnyEvent) else (purpose,)
    require(all(isinstance(option, (a.Cast, a.Activate)) for option in options))
    yours = tuple(option.replace(actor=a.You()) for option in options)
    return a.ManaSpent(a.AnyEvent(yours) if yours[1:] else yours[0])


@builder
def spell_paid_for(spell: a.Ref) -> a.Event:
    require(a.Category("spell") in spell.walk())
    return a.Cast(spell)


@builder
def if_spent(purpose: a.Event, steps: Effects) -> Effects:
    return (a.As(_spent(purpose), steps),)


@builder
def spend_only_and(purpose: a.Event, steps: Effects) -> Effects:
    require(isinstance(purpose, a.Cast))
    return (*spend_only(purpose), *if_spent(a.Cast(a.Selection((a.Category("spell"),))), steps))


@builder
def spend_not(purpose: a.Event) -> Effects:
    return (d.Amend("add_mana", "not_for", purpose),)


@builder
def when_spent(purpose: a.Event, word: str) -> d.Opening:
    return when(_spent(purpose), word)


@builder
def when_you_spend(purpose: a.Event, word: str) -> d.Opening:
    require(getattr(purpose, "actor", None) == SOMEONE)
    return when_spent(purpose, word)


@builder
def cost_floor(least: a.Amount) -> Effects:
    require(isinstance(least, int))
    return (d.Amend("cost_change", "floor", least),)


@builder
def colored_only(*_color: a.Color) -> Effects:
    """Where a colour is named, it is that of the reduction."""
    return (d.Amend("cost_change", "colored_only", True),)


@builder
def x_paid_with(variable: a.Amount, colors: tuple[a.Color, ...]) -> Effects:
    require(variable == a.Variable())
    return (a.SpendOnX(a.Cast(a.This()), tuple(color.name for color in colors)),)


@builder
def unspent_mana(player: a.Ref | None, color: a.Color | None) -> a.Unspent:
    require(player is None or "player" in sorts_of(player))
    return a.Unspent(player or SOMEONE, color.name if color else None)


@builder
def keep_mana(mana: a.Unspent) -> a.Effect:
    return a.KeepMana(_EACH_PLAYER if mana.player == SOMEONE else mana.player, mana.color)


@builder
def mana_becomes(player: a.Ref, mana: a.Unspent, color: a.Color) -> a.Effect:
    require("player" in sorts_of(player) and mana.player == SOMEONE)
    return a.KeepMana(player, mana.color, color.name)


@builder
def lose_all_mana(mana: a.Unspent) -> a.Effect:
    require(mana == a.Unspent(SOMEONE))
    return a.LoseMana(actor=SOMEONE)


@builder
def other_mana(tapping: a.Event, source: a.Ref, words: str, mana: a.Resource) -> a.Effect:
    require(isinstance(tapping, a.Tap) and a.Way("for_mana") in tapping.manner and isinstance(source, d.Anaphor))
    require(isinstance(mana, (a.Mana, a.AnyMana)))
    if isinstance(mana, a.AnyMana):
        require(mana.amount in (1, d.UNCOUNTED))
        mana = mana.replace(amount=1)
    return a.ProduceInstead(tapping, mana, "量" in words)
