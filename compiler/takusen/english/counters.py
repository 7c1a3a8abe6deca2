"""Counters that are put, removed and moved."""

from takusen import abilities as a
from takusen.english.voice import acts, without
from takusen.english.writer import (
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
    return acts(w, action, "put", _counters(w, action.counters), w.after("on", action.on, OBJECT if w.event else EACH))


def _counters(w: Writer, counters: a.Resource) -> Noun:
    return Noun(w.phrase(counters), isinstance(counters, a.Counters) and counters.count not in (1, a.TheLast()))


@CLAUSES.of(a.GetCounters)
def _get_counters(w: Writer, action: a.GetCounters) -> Clause:
    return acts(w, action, "get", w.phrase(action.counters))


@CLAUSES.of(a.RemoveCounters)
def _remove_counters(w: Writer, action: a.RemoveCounters) -> Clause:
    return acts(
        w, action, "remove", _counters(w, action.counters), w.after("from", action.on, EACH._replace(named=True))
    )


@CLAUSES.of(a.MoveCounters)
def _move_counters(w: Writer, action: a.MoveCounters) -> Clause:
    return acts(
        w, action, "move", w.phrase(action.counters), w.after("from", action.source), w.after("onto", action.to)
    )
