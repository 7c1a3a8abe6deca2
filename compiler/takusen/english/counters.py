"""Counters that are put, removed and moved."""

from takusen import abilities as a
from takusen.english.voice import acts, without
from takusen.english.writer import (
    BARE,
    CLAUSES,
    EACH,
    OBJECT,
    Clause,
    Noun,
    Writer,
)


@CLAUSES.of(a.PutCounters)
def _put_counters(w: Writer, action: a.PutCounters) -> Clause:
    if a.Way("divided") in action.manner:
        return acts(
            w, without(action, a.Way("divided")), "distribute", w.phrase(action.counters), w.after("among", action.on)
        )
    if _replaces_counters(w, action):
        action = action.replace(actor=None)
    return acts(w, action, "put", _counters(w, action.counters), w.after("on", action.on, OBJECT if w.event else EACH))


def _replaces_counters(w: Writer, action: a.PutCounters) -> bool:
    """After "If counters would be put on it", the replacement is in the passive too."""
    replacements = w.said.ability.find_all(a.Replace) if w.said.ability and action.actor == a.You() else ()
    events = (replace.event for replace in replacements if replace.effects == (action,))
    return any(isinstance(event, a.PutCounters) and event.actor is None for event in events)


def _counters(w: Writer, counters: a.Resource) -> Noun:
    return Noun(
        w.phrase(counters), isinstance(counters, a.Counters | a.ThatKind) and counters.count not in (1, a.TheLast())
    )


@CLAUSES.of(a.GetCounters)
def _get_counters(w: Writer, action: a.GetCounters) -> Clause:
    return acts(w, action, "get", w.phrase(action.counters))


@CLAUSES.of(a.RemoveCounters)
def _remove_counters(w: Writer, action: a.RemoveCounters) -> Clause:
    if isinstance(action.on, a.Selection) and action.on.count == a.AnyNumber():
        source = w.after("from among", action.on.replace(count=None), BARE)
    else:
        source = w.after("from", action.on, EACH._replace(named=not isinstance(w.said.ability, a.Triggered)))
    return acts(w, action, "remove", _counters(w, action.counters), source)


@CLAUSES.of(a.MoveCounters)
def _move_counters(w: Writer, action: a.MoveCounters) -> Clause:
    return acts(
        w, action, "move", w.phrase(action.counters), w.after("from", action.source), w.after("onto", action.to)
    )
