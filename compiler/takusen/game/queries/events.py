"""Matches the description of an event against occurrences, for triggers, replacements, prohibitions and history."""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache

from msgspec import structs

from takusen import abilities as a
from takusen.game.queries import amounts, refs
from takusen.game.state.errors import countable
from takusen.game.state.objects import Held, Seat, Thing
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope
from takusen.game.support import checks
from takusen.game.support.instructions import verb_of
from takusen.game.support.intrinsic import Moment
from takusen.game.support.registry import CONDITIONS, EVENTS, OCCURRENCE_KINDS, Slots
from takusen.game.support.tables import checked_as


def kinds(event: a.Event) -> tuple[str, ...]:
    if type(event) is Moment:
        return (event.occurrence,)
    if type(event) is a.AnyEvent:
        return tuple(kind for option in event.options for kind in kinds(option))
    if type(event) is a.EventWhile or type(event) is a.NthTime:
        return kinds(event.event)
    return OCCURRENCE_KINDS.get(EVENTS.key(event), ())


@lru_cache(maxsize=4096)
def awaited(held: Held) -> frozenset[str]:
    """The kinds of occurrence that a triggered ability waits for; for a state trigger, `state`."""
    event = checked_as(a.Triggered, held.node).event
    return frozenset(("state",) if type(event) is a.StateReached else kinds(event))


@lru_cache(maxsize=4096)
def _options(event: a.AnyEvent) -> tuple[a.Event, ...]:
    """In "casts or copies a spell" the second verb refers back to the description under the first."""
    labelled = {a.Bound(node.label): node for node in event.find_all(a.Selection) if node.label is not None}
    return tuple(option.map(lambda part: labelled.get(part, part)) for option in event.options)


def alternatives(event: a.Event) -> Iterator[a.Event]:
    """The events of "A or B", each by itself."""
    if type(event) is a.AnyEvent:
        for option in _options(event):
            yield from alternatives(option)
    elif type(event) is a.EventWhile:
        yield from (event.replace(event=option) for option in alternatives(event.event))
    else:
        yield event


def is_plural(ref: a.Ref | None) -> bool:
    """Whether the description is of several things together: "one or more creatures"."""
    return type(ref) is a.Selection and ref.count not in (None, 1, a.All())


def _slots(scope: Scope, event: a.Event, occurrence: Occurrence) -> Slots | None:
    if type(actor := getattr(event, "actor", None)) is a.Selection and isinstance(occurrence.actor, Seat):
        # In "a player casts a spell from their hand", the rest of the description needs to know the player.
        refs.fits(scope, actor, occurrence.actor)
    slots = EVENTS[event](scope, event, occurrence)
    if slots is None or not all(thing_fits(scope, ref, thing, occurrence) for ref, thing in slots):
        return None
    return slots


def thing_fits(scope: Scope, ref: a.Ref | None, thing: Thing | None, occurrence: Occurrence) -> bool:
    if type(ref) is a.Selection and thing is not None and thing is occurrence.new and occurrence.kind != "move":
        # What is cast, played or created is described by what it is, wherever it was.
        return refs.satisfies(scope, ref, thing)
    return refs.fits(scope, ref, thing)


def matches(
    scope: Scope, event: a.Event, occurrences: Sequence[Occurrence], *, past: bool = False
) -> list[list[Occurrence]]:
    """The occurrences that fit, grouped into the events that the description sees (CR 603.2c).

    Occurrences that differ only in something that the description leaves out, or names in the plural, are one event.
    With `past` amounts are totals, and a plain number means at least that many.
    """
    if type(event) is a.AnyEvent:
        found = [group for option in _options(event) for group in matches(scope, option, occurrences, past=past)]
        return [group for index, group in enumerate(found) if group not in found[:index]]
    if type(event) is a.EventWhile:
        found = matches(scope, event.event, occurrences, past=past)
        if type(event.event) is a.SetGameState and type(event.condition) is a.GameState:
            # "Day becomes night" names what it was before.
            return [group for group in found if group[0].origin == event.condition.name]
        return found if found and CONDITIONS[event.condition](scope, event.condition) else []
    wanted = kinds(event)
    if type(event) is a.NthTime:
        turn = [e for e in scope.game.this_turn() if e.kind in wanted and e not in occurrences]
        is_timely = refs.fits(scope, event.period.whose, scope.game.active)
        found = matches(scope, event.event, occurrences) if is_timely else []
        place = event.number - 1 - sum(bool(matches(scope, event.event, [e])) for e in turn) if found else -1
        return found[place : place + 1] if place >= 0 else []
    groups: dict[Hashable, list[tuple[Occurrence, Slots]]] = {}
    for occurrence in occurrences:
        if occurrence.kind in wanted and (slots := _slots(scope, event, occurrence)) is not None:
            key = tuple(thing for ref, thing in slots if ref is not None and not is_plural(ref))
            is_apart = occurrence.kind in _ALWAYS_APART and not any(is_plural(ref) for ref, _ in slots)
            apart = occurrence if not past and (is_apart or not slots) else None
            groups.setdefault((key, apart), []).append((occurrence, slots))
    return [[e for e, _ in group] for group in groups.values() if _is_enough(scope, event, group, past)]


_MATCHED = a.Bound(-17)
_OF_COUNTERS = (a.PutCounters, a.RemoveCounters)
# CR 119.9: life gained from two sources at once is two events.
_ALWAYS_APART = ("gain_life", "put_counters", "remove_counters")


def _is_in_bulk(occurrence: Occurrence) -> bool:
    """Whether it is the proposal to draw or mill a number of cards, before any one is (CR 121.2a)."""
    return occurrence.kind in ("draw", "mill") and occurrence.amount is not None


def _counted(scope: Scope, ref: a.Selection, things: list[Thing]) -> int:
    """Of "two cards that share a colour", the most that do."""
    if not (tests := tuple(filter(checks.is_about_a_group, ref.qualities))):
        return len(things)
    scope.bound[_MATCHED.label] = things
    return amounts.value(scope, a.Count(a.Selection((a.Among(_MATCHED), *tests))))


def _is_enough(scope: Scope, event: a.Event, group: list[tuple[Occurrence, Slots]], past: bool) -> bool:
    for index, (ref, _) in enumerate(group[0][1]):
        if is_plural(ref):
            assert isinstance(ref, a.Selection)
            things = list(dict.fromkeys(thing for _, slots in group if (thing := slots[index][1])))
            number = (group[0][0].amount or 1) if _is_in_bulk(group[0][0]) else _counted(scope, ref, things)
            if not amounts.reaches(scope, ref.count, number):
                return False
            if ref.label is not None:
                scope.bound[ref.label] = things
    counters = getattr(event, "counters", None)
    amount = counters.count if counters else getattr(event, "amount", None)
    if amount is None or verb_of(event) == "expend":
        return True
    number = amounts.total(occurrence for occurrence, _ in group)
    return (amounts.reaches if past or counters else amounts.within)(scope, amount, number)


def firings(scope: Scope, event: a.Event, happened: Sequence[Occurrence]) -> list[list[Occurrence]]:
    """One group for each time that an ability triggers. "A counter" is put once for each counter (CR 603.2c)."""
    groups = matches(scope, event, happened)
    if not any(getattr(node.counters, "count", 0) == 1 for node in event.walk() if isinstance(node, _OF_COUNTERS)):
        return groups
    each = ((e, countable(e.amount or 1, "triggers")) for group in groups for e in group)
    return [[structs.replace(occurrence, amount=1)] for occurrence, times in each for _ in range(times)]


def bind(scope: Scope, event: a.Event, group: Sequence[Occurrence]) -> Scope:
    """A scope in which the words of the description mean this one event."""
    trail = scope.trail | {e.what for e in group if e.new and e.what and e.what is not e.new}
    has_amount = group[0].amount is not None or any(map(is_plural, event.find_all(a.Selection)))
    bound = scope.copy(causes=tuple(group), latest=tuple(group) if has_amount else scope.latest)
    options = list(alternatives(event.event if type(event) is a.NthTime else event))
    fitting = next((option for option in options if matches(bound, option, group)), None)
    # In "blocks or becomes blocked by a creature" one label may stand for either side's creature.
    labels = {node.label for option in options for node in option.find_all(a.Selection) if node.label is not None}
    if fitting and len(options) > 1 and (unset := labels - bound.bound.keys()):
        slots = _slots(bound, fitting, group[0]) if fitting in EVENTS and type(fitting) is not a.EventWhile else None
        others = [thing for ref, thing in slots or () if type(ref) is a.Selection and thing]
        bound.bound.update(dict.fromkeys(unset, others[-1:]))
    bound.trail = trail
    return bound


def looks_back(event: a.Event) -> bool:
    """Whether abilities trigger on it as they were just before (CR 603.10a)."""
    if type(event) is a.EventWhile or type(event) is a.NthTime:
        return looks_back(event.event)
    if type(event) is a.Move or type(event) is a.Exile:
        source = event.source
        if type(source) is a.OneOf:
            return any(looks_back(event.replace(source=option)) for option in source.options)
        if type(source) is a.Zone:
            return source.name == "battlefield" or (source.name == "graveyard" and type(event.what) is a.This)
        return type(event.what) is not a.Selection or refs.habitat(event.what) == {"battlefield"}
    return isinstance(event, a.Die | a.Leave | a.Sacrifice | a.Destroy | a.LoseControl) or not {
        "exploit",
        "phase_out",
    }.isdisjoint(kinds(event))
