"""Questions about the instructions of an ability that need no game to answer."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, cast

from takusen import abilities as a
from takusen.game.support.tables import checked, checked_as


def own_effects(effects: Iterable[a.Node]) -> Iterator[a.Node]:
    """The instructions of this stack object: not those of its modes, or of the abilities that it creates or grants."""
    for effect in effects:
        if isinstance(effect, a.ReflexiveTrigger | a.LinkedTrigger):
            yield from own_effects(effect.action)
        elif isinstance(effect, a.Effect) and not isinstance(effect, a.DelayedTrigger | a.Continuous):
            yield effect
            yield from own_effects(effect.children())


def substituted(node: a.N, old: a.Node, new: a.Node) -> a.N:
    return cast("a.N", new) if node == old else node.map(lambda part: substituted(part, old, new))


def has_x(costs: Iterable[a.Node]) -> bool:
    """Whether the player chooses X for these costs (CR 107.3a)."""
    return any(map(_has_x, costs))


@lru_cache(maxsize=4096)
def _has_x(cost: a.Node) -> bool:
    return any(
        part == a.Variable() or (type(part) is a.Mana and "X" in part.symbols and part.x is None)
        for part in cost.walk()
    )


def in_place_of(effects: tuple[a.Effect, ...], replaced: tuple[a.Effect, ...]) -> tuple[a.Effect, ...]:
    """CR 614.15: "twice that much" and "those tokens" mean what the replaced instruction would have made."""
    first, kinds = next(own_effects(effects), None), {type(part) for part in own_effects(effects)}
    alike = (part for part in own_effects(replaced) if isinstance(part, a.Action) and type(part) in kinds)
    # After another instruction in the same branch, "that much" is that one's amount.
    size = next(map(size_of, alike), None) if isinstance(first, a.Action) and not effects[1:] else None
    tokens = {a.Bound(t.label): t for effect in replaced for t in effect.find_all(a.Token) if t.label is not None}

    def filled(node: Any) -> Any:
        if type(node) is a.Token and type(node.like) is a.Bound and node.like in tokens:
            return tokens[node.like].replace(count=node.count if type(node.count) is int else filled(node.count))
        return size if type(node) is a.ThatMuch and size is not None else node.map(filled)

    return tuple(map(filled, effects))


def size_of(action: a.Node) -> a.Amount | None:
    counted = getattr(action, "counters", None) or getattr(action, "what", None)
    return getattr(action, "amount", getattr(counted, "count", None))


_IMPLIED_TARGETS: dict[str, Callable[[a.KeywordAction], a.Selection]] = {
    # CR 701.41a
    "support": lambda node: a.Selection((a.Other(a.This()), a.Type("creature")), a.UpTo(checked(node.amount))),
    # CR 701.66a
    "earthbend": lambda _: a.Selection((a.Type("land"), a.ControlledBy(a.You())), 1),
}


@lru_cache(maxsize=4096)
def _implies_targets(effect: a.Effect) -> bool:
    return any(action.name in _IMPLIED_TARGETS for action in effect.find_all(a.KeywordAction))


def with_implied_targets(
    effects: tuple[a.Effect, ...], targets: tuple[a.Target, ...]
) -> tuple[tuple[a.Effect, ...], tuple[a.Target, ...]]:
    """With the targets declared that the rules hide in keyword actions. Their indexes are negative."""
    if not any(map(_implies_targets, effects)):
        return effects, targets
    early: list[a.Target] = []
    late: list[a.Target] = []
    has_targeted = False

    def filled(node: Any) -> Any:
        nonlocal has_targeted
        if type(node) is a.KeywordAction and node.name in _IMPLIED_TARGETS:
            target = a.Target(-1 - len(early) - len(late), _IMPLIED_TARGETS[node.name](node))
            (late if has_targeted else early).append(target)
            return node.replace(what=a.Targeted(target.index))
        if type(node) is a.Mode:
            own, declared = with_implied_targets(node.effects, node.targets)
            return node if declared == node.targets else node.replace(effects=own, targets=declared)
        if isinstance(node, a.ReflexiveTrigger | a.LinkedTrigger):
            action = tuple(map(filled, node.action))
            return node if action == node.action else node.replace(action=action)
        has_targeted |= type(node) is a.Targeted
        return node if isinstance(node, a.DelayedTrigger | a.Ability) else node.map(filled)

    return tuple(map(filled, effects)), (*early, *targets, *late)


def split_riders(text: Sequence[a.Effect]) -> tuple[Sequence[a.Effect], tuple[a.Effect, ...]]:
    """What is done now, and what is done about "the damage prevented this way" each time that some is (CR 615.5)."""
    start = next(
        (index for index, effect in enumerate(text, 1) if isinstance(effect, a.Prevent | a.Replace)), len(text)
    )
    riders = tuple(
        effect for effect in text[start:] if a.Outcome("prevent") in effect.walk() or any(effect.find_all(a.Prevented))
    )
    return [effect for effect in text if effect not in riders] if riders else text, riders


def has_way(action: a.Action, name: str) -> bool:
    return any(type(manner) is a.Way and manner.name == name for manner in action.manner)


def manner_of(action: a.Action, cls: type[a.N]) -> a.N | None:
    return next((manner for manner in action.manner if isinstance(manner, cls)), None)


def acted_on(action: a.Action) -> a.Ref:
    """The `what` of an action that has one."""
    return checked_as(a.Ref, getattr(action, "what", None))


def own_steps(effects: Iterable[a.Effect]) -> list[a.Effect]:
    """The instructions in order, however the text chains them in sentences."""
    return [
        part for effect in effects for part in (own_steps(effect.effects) if type(effect) is a.Steps else (effect,))
    ]


def verb_of(node: a.Node) -> str:
    return node.name if type(node) is a.KeywordAction else node.kind


def actions_in(node: a.Node) -> Iterator[str]:
    """What an ability does, pays, compares or triggers on: not what it only asks about, permits or forbids."""
    if isinstance(node, a.Action | a.Compare | a.Can):
        yield verb_of(node)
    for part in () if isinstance(node, a.Cant | a.Can) else node.children():
        if isinstance(part, a.Effect | a.Event | a.Mode | a.Compare):
            yield from actions_in(part)


def as_arrival(node: a.Replace) -> a.As | None:
    """CR 614.1c, 614.12: a replacement of entering is settled as the permanent enters, which it may keep from it."""

    def settles(effects: tuple[a.Effect, ...]) -> bool:
        match effects:
            case (a.Enter() | a.Move() | a.Exile(),):
                return True
            case (a.IfYouDo(_, then, otherwise),):
                return settles(then) and settles(otherwise)
        return False

    is_arrival = type(node.event) is a.Enter and not node.once and settles(node.effects)
    return a.As(node.event, node.effects, duration=node.duration) if is_arrival else None


ARRIVING = a.Bound(-18)


def with_arrivals(effects: Sequence[a.Effect]) -> list[tuple[a.Effect, tuple[a.Effect, ...]]]:
    """Each instruction, with the sentences after it that say how what it brings enters. They call that `ARRIVING`.

    In "return it to the battlefield. It's a black Zombie", it is one as it enters (CR 611.2e).
    """
    found: list[tuple[a.Effect, tuple[a.Effect, ...]]] = []
    for effect in with_terms(effects):
        brought = _brought(found[-1][0]) if found else None
        if brought and _says_how_it_enters(effect, brought):
            found[-1] = found[-1][0], (*found[-1][1], substituted(effect, brought, ARRIVING))
        else:
            found.append((effect, ()))
    return found


def _brought(effect: a.Effect) -> a.Ref | None:
    """The words that later sentences have for what it puts onto the battlefield."""
    match effect:
        case a.May(_, (only,)):
            return _brought(only)
        case a.Move(what, a.Zone("battlefield")) | a.Create(what):
            label = getattr(what, "label", None)
            return what if label is None else a.Bound(label)
        case a.KeywordAction("populate"):
            return a.Affected("populate")
    return None


def _says_how_it_enters(effect: a.Effect, brought: a.Ref) -> bool:
    match effect:
        case a.Modify(what, changes, duration=None):
            return what == brought and a.Become in map(type, changes)
        case a.Enter(actor=what):
            return what == brought
        case a.If(condition, (a.Enter(actor=what),), ()):
            return what == brought and not any(condition.find_all(a.Happened))
    return False


def with_terms(effects: Sequence[a.Effect]) -> Sequence[a.Effect]:
    """With what "if you cast a spell this way" adds to a permission made part of that, or an effect of its own."""
    for place, pair in enumerate(pairwise(effects)):
        match pair:
            case (
                a.Can(a.Cast() | a.Play() as permitted) as permission,
                a.If(a.Happening(a.Cast(a.Selection() as spell), True), (a.Can(term, duration=None),), ()),
            ) if spell.label is not None:
                name, joined = a.Bound(spell.label), list[a.Effect]()
                if type(term) is a.Cast and term.what == name:
                    joined = [permission.replace(action=permitted.replace(manner=permitted.manner + term.manner))]
                elif type(term) is a.Pay:
                    this_way = a.Cast(spell, manner=(a.Way("this_way"),))
                    casting = next((cast for cast in term.find_all(a.Cast) if cast.what == name), this_way)
                    spending = substituted(term, casting, this_way)
                    joined = [permission, a.Can(spending)] if spending != term else []
                if joined:
                    return [*effects[:place], *joined, *with_terms(effects[place + 2 :])]
    return effects
