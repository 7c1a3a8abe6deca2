"""The verbs of counters."""

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, builder, require
from takusen.compile.lowering.phrases.distribution import Actor


@builder
def put_counters(counters: a.Resource, on: a.Ref, actor: Actor) -> a.Action:
    if isinstance(counters, d.Extra):
        return a.PutCounters(on, counters.resource, actor=actor, manner=(a.Way("additional"),))
    return a.PutCounters(on, counters, actor=actor)


@builder
def get_counters(counters: a.Resource, actor: Actor) -> a.Action:
    if actor is None:
        raise Mismatch
    return a.GetCounters(counters, actor=actor)


@builder
def remove_placed(placed: d.Placed, actor: Actor) -> a.Action:
    return a.RemoveCounters(placed.on, placed.counters, actor=actor)


@builder
def move_placed(placed: d.Placed, to: a.Ref, actor: Actor) -> a.Action:
    return a.MoveCounters(placed.on, placed.counters, to, actor=actor)


@builder
def put_placed(placed: d.Placed, on: a.Ref, actor: Actor) -> a.Action:
    require(placed.counters.name is None and placed.counters.count in (d.UNCOUNTED, a.All()))
    return a.PutCounters(on, a.SameCounters(placed.on), actor=actor)


@builder
def remove_those(what: a.Ref, on: Actor, actor: Actor) -> a.Action:
    """それらをすべて取り除く, of the counters that a condition has just counted."""
    return a.RemoveCounters(on or d.Anaphor("counted"), d.ThoseCounters(), actor=actor)


@builder
def remove_unplaced(counters: a.Resource, actor: Actor) -> a.Action:
    return a.RemoveCounters(d.Unsaid("object"), counters, actor=actor)


@builder
def lose_counters(counters: a.Resource, actor: Actor) -> a.Action:
    if actor is None or not isinstance(counters, a.Counters) or counters.count != a.All():
        raise Mismatch
    return a.RemoveCounters(actor, counters, actor=a.You())
