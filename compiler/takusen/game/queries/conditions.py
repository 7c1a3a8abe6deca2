"""Whether something is true of the game now."""

from collections import Counter
from collections.abc import Iterator

from takusen import abilities as a
from takusen.game.queries import amounts, events, groups, periods, picking, refs
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import GameObject, Thing
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope, any_done, objects
from takusen.game.state.steps import PARTS, STEPS
from takusen.game.support import checks
from takusen.game.support.instructions import substituted, verb_of
from takusen.game.support.registry import CONDITIONS, EVENTS, QUALITIES, QUANTITIES
from takusen.game.support.tables import Audit, anything, checked, inside


def holds(scope: Scope, condition: a.Condition | None) -> bool:
    return condition is None or CONDITIONS[condition](scope, condition)


@CONDITIONS.handles(a.Is, subject=checks.counted, qualities=QUALITIES, past=anything)
def _is(scope: Scope, node: a.Is) -> bool:
    if type(node.subject) is a.Selection and events.is_plural(node.subject):
        # "Four or more creatures are attacking."
        return _there_are(scope, node.subject.replace(qualities=node.subject.qualities + node.qualities))
    about_zone = any(type(quality) is a.InZone for quality in node.qualities)
    things = refs.present(scope, node.subject) if about_zone and not node.past else refs.known(scope, node.subject)
    for quality in node.qualities:
        if type(quality) is a.HasValue:
            scope.compared = sum(amounts.VALUES[quality.name](scope, thing) for thing in things)
        elif type(quality) is a.HasCounters:
            scope.compared = sum(
                amounts.counters_on(thing, getattr(quality.counters, "name", None)) for thing in things
            )
    each = type(node.subject) is a.Selection and node.subject.count == a.All()
    outer, scope.selection = scope.selection, a.Selection(node.qualities)
    found = (all if each else any)(refs.has_all(scope, node.qualities, thing) for thing in things)
    scope.selection = outer
    return found


def _there_are(scope: Scope, what: a.Ref, controller: object = None, *, past: bool = False) -> bool:
    if type(what) is a.Together:
        return all(_there_are(scope, part, controller) for part in what.parts)
    if type(what) is a.OneOf:
        return any(_there_are(scope, option, controller) for option in what.options)
    found = refs.known(scope, what) if past and type(what) is not a.Selection else refs.present(scope, what)
    if controller:
        found = [t for t in found if t.zone in ("battlefield", "stack") and scope.game.controller(t) is controller]
    if type(what) is not a.Selection:
        return bool(found)
    if what.label is not None:
        scope.bound[what.label] = found
    if type(what.count) is a.Than:
        others, things = refs.players(scope, what.count.other), refs.present(scope, what)
        held = Counter(map(scope.game.controller, things))
        rivals = [held[other] for other in others if other is not controller]
        sign = 1 if what.count.how == "more" else -1
        return all((len(found) - theirs) * sign >= what.count.by for theirs in rivals)
    if type(what.count) is a.Most:
        held = Counter(map(scope.game.controller, refs.present(scope, what)))
        return len(found) == (max if what.count.which == "greatest" else min)(held[seat] for seat in scope.game.seats)
    scope.compared = groups.counted(scope, what, found)
    return amounts.reaches(scope, what.count, scope.compared)


def _controlled(what: a.Ref, audit: Audit) -> None:
    if type(what) is a.Selection and isinstance(what.count, a.Than | a.Most):
        checks.every(getattr(what.count, "other", None), audit)
        what = what.replace(count=None)
    groups.counted_apart(checks.counted)(what, audit)


@CONDITIONS.handles(a.AsCast, condition=inside("casting", CONDITIONS))
def _as_cast(scope: Scope, node: a.AsCast) -> bool:
    return scope.source.casting is not None and node.condition in scope.source.casting.true_as_cast


def _then(node: a.Controls, audit: Audit) -> None:
    """The past is known of an object that has left (CR 608.2h). An exact count is one taken just now."""
    is_exact = type(node.what) is a.Selection and type(node.what.count) is a.Exactly
    is_known = is_exact or isinstance(node.what, a.Targeted | a.Bound | a.Affected | a.Itself)
    if node.past and not is_known and "casting" not in audit.inside:
        audit.lacks("condition controls in the past")


@CONDITIONS.handles(a.Controls, player=checks.described, what=_controlled, past=anything, whole=_then)
def _controls(scope: Scope, node: a.Controls) -> bool:
    each = type(node.player) is a.Selection and node.player.count == a.All()
    return (all if each else any)(
        _there_are(scope, node.what, seat, past=node.past) for seat in refs.players(scope, node.player)
    )


_SOMEONE = a.Bound(-14)
_BOUNDS = (a.MoreThan, a.LessThan, a.AtLeast, a.AtMost)


@CONDITIONS.handles(a.Compare, amount=checks.amount, to=checks.bound)
def _compare(scope: Scope, node: a.Compare) -> bool:
    owners = (zone.owner for zone in node.find_all(a.Zone))
    if owner := next((ref for ref in owners if type(ref) is a.Selection and ref.count == 1), None):
        # "A library has twenty or fewer cards in it" is about each by itself.
        one = substituted(node, owner, _SOMEONE)
        return any_done(holds(scope, one) for _ in picking.one_by_one(scope, _SOMEONE, refs.players(scope, owner)))
    scope.compared = number = amounts.value(scope, node.amount)
    scope.difference = abs(number - amounts.value(scope, node.to.amount if isinstance(node.to, _BOUNDS) else number))
    return amounts.within(scope, node.to, number)


def _follows_a_comparison(_node: a.TheDifference, audit: Audit) -> None:
    if "compare" not in audit.actions:
        audit.lacks("amount the_difference with no comparison")


QUANTITIES.handles(a.TheDifference, whole=_follows_a_comparison)(lambda scope, _: checked(scope.difference))


def _going_on(game: GameState) -> Iterator[Occurrence]:
    alone = ("alone",) if len(game.attackers) == 1 else ()
    for attacker, defender in game.attackers.items():
        yield Occurrence("attack", attacker, to=defender, tags=alone)
    for blocker, attacker in game.blocks:
        yield Occurrence("block", blocker, attacker)
    for item in game.stack:
        if item.casting and item.casting.origin:
            yield Occurrence("cast", item.controller, item, origin=item.casting.origin, new=item)
        if item.work:
            aimed = {thing: None for aim in item.work.scope.aims for thing in aim.things}
            yield from (Occurrence("targets", item, thing, tags=("only",) * (len(aimed) == 1)) for thing in aimed)


def _proposed(thing: Thing | None) -> Iterator[Occurrence]:
    """The casting of a spell that is so far only considered (CR 601.3)."""
    if isinstance(thing, GameObject) and not thing.timestamp and thing.casting:
        yield Occurrence("cast", thing.controller, thing, origin=thing.casting.origin, new=thing)


_PASSING = (a.Move, a.Draw)
"""In "if you don't put it into your hand", these are what the ability has done."""


def _lasting_event(event: a.Event, audit: Audit) -> None:
    for option in (each.event if type(each) is a.EventWhile else each for each in events.alternatives(event)):
        is_own = isinstance(option, _PASSING) and verb_of(option) in audit.actions
        is_own &= type(option) is a.Draw or "the stack" in audit.inside
        if not is_own and not isinstance(option, a.Attack | a.Block | a.BeBlocked | a.Targets | a.Cast):
            audit.lacks(f"condition happening of {option.kind}")
    EVENTS(event, audit)


@CONDITIONS.handles(
    a.Happening, event=_lasting_event, this_way=anything, when=lambda n: not n.this_way or isinstance(n.event, _PASSING)
)
def _happening(scope: Scope, node: a.Happening) -> bool:
    if isinstance(node.event, _PASSING):
        return bool(events.matches(scope, node.event, scope.events[scope.earlier_events :]))
    # A creature that has left is still known to have been blocking or blocked.
    gone = [item for item in objects((scope.source, scope.itself)) if item.gone]
    earlier = [e for e in scope.game.this_turn() if e.kind == "block" and {e.actor, e.what} & set(gone)] if gone else []
    return bool(events.matches(scope, node.event, [*_going_on(scope.game), *earlier, *_proposed(scope.itself)]))


def _position(scope: Scope, period: a.Period) -> int:
    return STEPS.index(scope.game.step) - STEPS.index(PARTS[period.part][0])


_NOW = periods.periods("this")


@CONDITIONS.handles(a.During, period=periods.periods("this", "first"))
def _during(scope: Scope, node: a.During) -> bool:
    # In an effect that outlasts its resolution, "this turn" stays the turn in which it was made.
    is_past = node.period.which == "this" and scope.turn not in (0, scope.game.turn)
    return not is_past and periods.is_now(scope, node.period)


CONDITIONS.handles(a.Before, period=_NOW)(
    lambda scope, node: _position(scope, node.period) < 0 and refs.fits(scope, node.period.whose, scope.game.active)
)
CONDITIONS.handles(a.After, period=_NOW)(
    lambda scope, node: _position(scope, node.period) >= 0 and refs.fits(scope, node.period.whose, scope.game.active)
)
CONDITIONS.handles(a.Exists, what=groups.counted_apart(checks.counted))(
    lambda scope, node: _there_are(scope, node.what)
)
CONDITIONS.handles(a.GameState, name={"day", "night", "neither_day_nor_night"})(
    lambda scope, node: node.name == (scope.game.daytime or "neither_day_nor_night")
)
CONDITIONS.handles(a.Negation, condition=CONDITIONS)(lambda scope, node: not holds(scope, node.condition))
CONDITIONS.handles(a.AllConditions, parts=CONDITIONS)(
    lambda scope, node: all(holds(scope, part) for part in node.parts)
)
CONDITIONS.handles(a.AnyCondition, options=CONDITIONS)(
    lambda scope, node: any(holds(scope, one) for one in node.options)
)
