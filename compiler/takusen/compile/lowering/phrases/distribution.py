"""What a topic, a duration or a "for each" does to the effects in its scope."""

from typing import Any, TypeVar

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, require
from takusen.compile.sorts import sorts_of

N = TypeVar("N", bound=a.Node)
Effects = tuple[a.Effect, ...]
SAME_SUBJECT = d.Anaphor("subject")
_PERMITTED = (a.Play, a.Cast, a.Look, a.Activate, a.Pay, a.Attack, a.Block)
Actor = a.Ref | None
Manners = tuple[a.Manner, ...]


def supply(
    ref: a.Ref, nodes: tuple[N, ...], *, subjects: bool = True, sorts: frozenset[str] | None = None
) -> tuple[N, ...] | None:
    """The nodes with `ref` for each unsaid subject, or object, of its sort; `None` where there is no such place."""
    sorts = sorts or sorts_of(ref)
    if "object" in sorts and "player" in sorts:
        as_object = supply_as(ref, sorts - {"player"}, nodes, subjects=subjects)
        if as_object:
            return as_object
    return supply_as(ref, sorts, nodes, subjects=subjects)


def supply_as(ref: a.Ref, sorts: frozenset[str], nodes: tuple[N, ...], *, subjects: bool) -> tuple[N, ...] | None:
    places, use = 0, ref

    def fill(node: Any) -> Any:
        nonlocal places
        if type(node) is not d.Unsaid:
            return node.map(fill)
        fits = node.subject == subjects and node.sort in sorts
        places += fits
        return use if fits else node

    filled = tuple(map(fill, nodes))
    if places > 1 and ref != SAME_SUBJECT and not isinstance(ref, (a.You, a.This, d.OwnName, a.Attached, d.Topic)):
        use = d.Topic(ref)
        return tuple(map(fill, nodes))
    return filled if places else None


def lasting(duration: a.Duration, effects: Effects) -> Effects:
    """The effects with the duration on each that can last. At least one must."""
    changed = tuple([_lasting(duration, effect) for effect in effects])
    require(any(new is not old for new, old in zip(changed, effects, strict=True)))
    return changed


def _lasting(duration: a.Duration, effect: Any) -> Any:
    match effect:
        case a.Continuous(duration=None) | d.Opening(duration=None) | a.DelayedTrigger(duration=None):
            return effect.replace(duration=duration)
        case a.Cant() | a.Can() | a.Must() | a.Doesnt() if (inner := _as_condition(effect.duration)) is not None:
            # このターン、各戦闘で可能なら攻撃する: the inner one says when the rule applies.
            return effect.replace(action=a.EventWhile(effect.action, inner), duration=duration)
        case a.May(player, (a.Action() as action,)) if isinstance(action, _PERMITTED):
            return a.Can(action.replace(actor=player), duration=duration)
        case a.May(player, (a.Either(options),)) if all(isinstance(option, _PERMITTED) for option in options):
            actions = tuple(option.replace(actor=player) for option in options)
            return a.Can(a.AnyEvent(actions), duration=duration)  # type: ignore[arg-type]
        case a.Enter(manner=manner) if manner and not isinstance(duration, a.While):
            return a.Replace(a.Enter(actor=effect.actor), (effect.replace(actor=SAME_SUBJECT),), duration=duration)
        case a.Exile() | a.KeywordAction("phase_out") if isinstance(duration, a.UntilEvent):
            return effect.replace(manner=(*effect.manner, a.Lasting(duration)))
        case a.BecomeState("saddled", manner=()) if isinstance(duration, a.UntilEnd):
            return effect.replace(manner=(a.Lasting(duration),))
        case a.Skip(a.Period(which=None) as part) if duration == a.During(a.Period("turn", which="this")):
            return effect.replace(period=part.replace(which="this"))
        case a.May() | a.If() | a.ForEach() | a.Unless() | a.Either() | a.Steps():
            return effect.map(lambda child: _lasting(duration, child) if isinstance(child, a.Effect) else child)
    return effect


def _as_condition(duration: a.Duration | None) -> a.Condition | None:
    if isinstance(duration, a.While):
        return duration.condition
    return duration if isinstance(duration, a.During) and duration.period.which is None else None


def times(amount: a.Amount | None, factor: a.Amount) -> a.Amount:
    if amount is None or isinstance(amount, (a.All, a.AnyNumber, a.UpTo)):
        raise Mismatch
    return 0 if amount == 0 else a.Product(amount, factor)


def scaled(node: Any, factor: a.Amount) -> Any:
    """The effect with its one amount multiplied: 鳥1つにつきカード1枚を引く is a single draw of that many cards."""
    match node:
        case a.AnyMana(1, "chosen_color") if isinstance(factor, a.Kinds) and factor.characteristic == "color":
            return a.AnyMana(1, "each_color", factor.among)
        case a.GainLife() | a.LoseLife() | a.DealDamage() | a.Life() | a.AnyMana():
            return node.replace(amount=times(node.amount, factor))
        case a.Counters() | a.Token() | a.Selection():
            return node.replace(count=times(node.count, factor))
        case a.Mana():
            return node.replace(times=times(node.times, factor))
        case a.Draw() | a.Mill() | a.Discard() | a.Pay() | a.AddMana() | a.Sacrifice():
            return node.replace(what=scaled(node.what, factor))
        case a.Create(a.Token(copy_of=None)):
            return node.replace(what=scaled(node.what, factor))
        case a.PutCounters() | a.RemoveCounters() | a.WithCounters():
            return node.replace(counters=scaled(node.counters, factor))
        case a.CostChange():
            return node.replace(by=scaled(node.by, factor))
        case a.Enter(manner=(a.WithCounters() as counters,)):
            return node.replace(manner=(scaled(counters, factor),))
        case a.Modify(_, (a.Boost(power, toughness), *others)):
            return node.replace(changes=(a.Boost(times(power, factor), times(toughness, factor)), *others))
        case a.May(_, (effect,)):
            return node.replace(effects=(scaled(effect, factor),))
        case a.KeywordAction("investigate" | "proliferate", manner=()):
            return node.replace(manner=(a.Times(times(1, factor)),))
    raise Mismatch
