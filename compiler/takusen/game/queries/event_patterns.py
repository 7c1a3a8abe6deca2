"""Each action as the description of an event: which occurrences it is about, and where its references point."""

from typing import Any

from takusen import abilities as a
from takusen.game.queries import amounts, periods, refs
from takusen.game.queries.events import matches
from takusen.game.queries.groups import counted_apart
from takusen.game.queries.qualities import SOME_COUNTERS
from takusen.game.state.objects import Seat, Thing
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope, objects
from takusen.game.support import checks
from takusen.game.support.checks import counted, described, manners
from takusen.game.support.instructions import acted_on, has_way, manner_of, verb_of
from takusen.game.support.registry import CONDITIONS, EVENTS, TRIGGERS, Slots
from takusen.game.support.tables import Audit, anything, checked, checked_as, describe


def zone(value: a.Ref | None, audit: Audit) -> None:
    if type(value) is not a.Zone:
        described(value, audit)
    elif value.name != "anywhere":
        described(value.replace(excluded=False), audit)


def _mover(scope: Scope, ref: a.Ref | None, event: Occurrence) -> Thing | None:
    """The object before or after a zone change, whichever the words describe: a permanent, or a card."""
    if event.new is None:
        return event.what
    if type(ref) is a.Selection:
        return event.what if refs.habitat(ref) in ({"battlefield"}, {"stack"}) else event.new
    return event.what if refs.fits(scope, ref, event.what) else event.new


def _comes_from(scope: Scope, source: a.Ref | None, event: Occurrence) -> bool:
    return source is None or (event.what is not None and refs.in_zone(scope, source, event.what, event.origin or "-"))


def _under_control(scope: Scope, node: a.Action, thing: Thing | None) -> Slots:
    manner = manner_of(node, a.UnderControl)
    return [(manner.player, thing and scope.game.controller(thing))] if manner else []


_CONTROL = manners(UnderControl={"player": described})


def _is_without(scope: Scope, node: a.Action, event: Occurrence, thing: Thing | None) -> bool:
    """Whether it has come about without the other event that the words rule out, as "without being cast"."""
    other = manner_of(node, a.Without)
    return not other or not matches(scope.copy(itself=thing), other.event, [*scope.game.this_turn(), event])


_CIRCUMSTANCES: dict[str, Any] = {"UnderControl": {"player": described}, "Without": {"event": EVENTS}}


@EVENTS.handles(
    a.Enter,
    kinds="move",
    source=zone,
    manner=manners("tapped", "untapped", "attacking", AttachedOnto={"to": described}, **_CIRCUMSTANCES),
)
def _enter(scope: Scope, node: a.Enter, event: Occurrence) -> Slots | None:
    new = event.new
    if event.destination != "battlefield" or new is None or not _comes_from(scope, node.source, event):
        return None
    if has_way(node, "untapped" if new.tapped else "tapped") or not _is_without(scope, node, event, new):
        return None
    if has_way(node, "attacking") and new not in scope.game.attackers:
        return None
    onto = manner_of(node, a.AttachedOnto)
    return [(node.actor, new), *_under_control(scope, node, new), *([(onto.to, new.attached_to)] if onto else [])]


@EVENTS.handles(a.Die, kinds="move", manner=_CONTROL)
def _die(scope: Scope, node: a.Die, event: Occurrence) -> Slots | None:
    if (event.origin, event.destination) != ("battlefield", "graveyard"):
        return None
    return [(node.actor, event.what), *_under_control(scope, node, event.what)]


@EVENTS.handles(a.Leave, kinds="move", zone=zone, manner=manners(**_CIRCUMSTANCES))
def _leave(scope: Scope, node: a.Leave, event: Occurrence) -> Slots | None:
    if event.origin == event.destination or not _comes_from(scope, node.zone, event):
        return None
    slots = [(node.actor, event.what), *_under_control(scope, node, event.what)]
    return slots if _is_without(scope, node, event, event.what) else None


@EVENTS.handles(a.LoseControl, kinds="lose_control move", what=counted)
def _lose_control(scope: Scope, node: a.LoseControl, event: Occurrence) -> Slots | None:
    """CR 603.10d: control is also lost of what leaves the battlefield."""
    if event.kind == "lose_control":
        return [(node.actor, event.actor), (node.what, event.what)]
    if event.origin != "battlefield" or event.what is None:
        return None
    return [(node.actor, scope.game.controller(event.what)), (node.what, event.what)]


def _doer(scope: Scope, node: a.Action, event: Occurrence) -> Slots:
    """Who did it. Where the words name an object and a player did it, they mean the effect's spell or ability."""
    cause = event.cause if event.turn else scope.game.cause
    by_object = type(node.actor) is a.Selection and "players" not in refs.habitat(node.actor)
    slots: Slots = [(node.actor, cause if by_object and isinstance(event.actor, Seat) else event.actor)]
    if isinstance(node.actor, a.This | a.Granter) and isinstance(event.actor, Seat) and cause and cause.work:
        slots = [(node.actor, cause.work.scope.source)]
    caused = manner_of(node, a.CausedBy)
    return [*slots, (caused.cause, cause)] if caused and isinstance(caused.cause, a.Ref) else slots


@EVENTS.handles(
    a.Move,
    what=counted,
    to=zone,
    source=zone,
    back=anything,
    manner=manners("resolving", UnderControl={"player": described}),
)
def _move(scope: Scope, node: a.Move, event: Occurrence) -> Slots | None:
    if event.what is None or event.origin == event.destination or not _comes_from(scope, node.source, event):
        return None
    if has_way(node, "resolving") and not any(
        e.kind == "resolve" and e.actor is event.what for e in scope.game.this_turn()
    ):
        return None
    if not refs.in_zone(scope, node.to, event.what, event.destination):
        return None
    thing = event.new if event.destination == "battlefield" else _mover(scope, node.what, event)
    return [*_doer(scope, node, event), (node.what, thing), *_under_control(scope, node, thing)]


@EVENTS.handles(a.Exile, kinds="move", what=counted, source=zone)
def _exile(scope: Scope, node: a.Exile, event: Occurrence) -> Slots | None:
    if event.destination != "exile" or not _comes_from(scope, node.source, event):
        return None
    return [*_doer(scope, node, event), (node.what, _mover(scope, node.what, event))]


def _acts_on(scope: Scope, node: a.Action, event: Occurrence) -> Slots | None:
    if not _comes_from(scope, getattr(node, "source", None), event):
        return None
    what = acted_on(node)
    return [*_doer(scope, node, event), (what, _mover(scope, what, event))]


for _cls in (a.Sacrifice, a.Destroy, a.Discard, a.Draw, a.Mill, a.Counter, a.Untap, a.Activate, a.Copy):
    EVENTS.handles(_cls, what=counted_apart(counted), manner=manners(CausedBy={"cause": described}))(_acts_on)
EVENTS.handles(a.Create, what=counted, manner=_CONTROL)(
    lambda scope, node, event: [
        *_doer(scope, node, event),
        (node.what, event.new),
        *_under_control(scope, node, event.new),
    ]
)
EVENTS.handles(a.Reveal, what=counted, source=zone)(_acts_on)
EVENTS.handles(a.Choose, what=counted, needs="the past")(_acts_on)


_TO_CONVOKE = {"purpose": EVENTS, "when": lambda manner: verb_of(manner.purpose) == "convoke"}


@EVENTS.handles(
    a.Tap, kinds="tap tap_for_mana convoke", what=counted, manner=manners("for_mana", InOrderTo=_TO_CONVOKE)
)
def _tap(scope: Scope, node: a.Tap, event: Occurrence) -> Slots | None:
    purpose = manner_of(node, a.InOrderTo)
    if event.kind != ("tap_for_mana" if has_way(node, "for_mana") else "convoke" if purpose else "tap"):
        return None
    if purpose:
        return [(node.what, event.actor)] if matches(scope, purpose.purpose.replace(actor=None), [event]) else None
    return [*_doer(scope, node, event), (node.what, event.what)]


def _cast(scope: Scope, node: a.Cast | a.Play, event: Occurrence) -> Slots | None:
    if not _comes_from(scope, node.source, event):
        return None
    if has_way(node, "out_of_sorcery_timing") and "out of sorcery timing" not in event.tags:
        return None
    permitted = event.new.casting.permitted if event.new and event.new.casting else ()
    if has_way(node, "this_way") and all(author != scope.author for author, _ in permitted):
        return None
    # The permanent that a spell becomes counts as having been cast.
    lineage = (event.new, event.what, event.new.successor if event.new else None)
    thing = next((item for item in lineage if item and refs.fits(scope, node.what, item)), event.new)
    if type(node.what) is a.Selection:
        by_place = any(isinstance(part, a.InZone | a.Among | a.Such) for part in node.what.qualities)
        thing = thing if by_place and thing is not lineage[2] else event.new
    return [*_doer(scope, node, event), (node.what, thing)]


def _is_after_a_permission(node: a.Cast | a.Play, audit: Audit) -> None:
    if has_way(node, "this_way") and "can" not in audit.actions:
        audit.lacks(f"event {node.kind} this way, with no permission")


# "Can't cast additional spells" forbids all that are still to come.
_PLAYED: dict[str, Any] = {
    "what": counted,
    "source": zone,
    "manner": manners("this_way", "additional", "out_of_sorcery_timing"),
}
EVENTS.handles(a.Cast, whole=_is_after_a_permission, **_PLAYED)(_cast)
EVENTS.handles(a.Play, kinds="play cast", whole=_is_after_a_permission, **_PLAYED)(_cast)


@EVENTS.handles(a.Targets, what=counted, only=anything)
def _targets(_scope: Scope, node: a.Targets, event: Occurrence) -> Slots | None:
    if node.only and "only" not in event.tags:
        return None
    # Each spell or ability is an event of its own, whether or not the description names it.
    return [(node.actor or _ANY_ON_STACK, event.actor), (node.what, event.what)]


_ANY_ON_STACK = a.Selection((a.InZone(a.Zone("stack")),))


@EVENTS.handles(
    a.DealDamage,
    kinds="deal_damage excess_damage",
    to=counted,
    amount=checks.bound,
    sort={"combat", "noncombat", "excess"},
    manner=_CONTROL,
)
def _damage(scope: Scope, node: a.DealDamage, event: Occurrence) -> Slots | None:
    if (node.sort == "excess") != (event.kind == "excess_damage"):
        return None
    if node.sort in ("combat", "noncombat") and (node.sort == "combat") != ("combat" in event.tags):
        return None
    return [*_doer(scope, node, event), (node.to, event.to), *_under_control(scope, node, event.actor)]


def _names_player(scope: Scope, ref: a.Ref | None) -> bool:
    if type(ref) is a.Selection:
        return refs.habitat(ref) == {"players"}
    return ref is not None and any(isinstance(thing, Seat) for thing in refs.named(scope, ref))


@EVENTS.handles(a.Attack, what=counted, using=counted, manner=manners("alone", "saddled"))
def _attack(scope: Scope, node: a.Attack, event: Occurrence) -> Slots | None:
    if has_way(node, "alone") and "alone" not in event.tags:
        return None
    assert event.actor is not None
    if has_way(node, "saddled") and "saddled" not in event.actor.marks:
        return None
    actor = (event.active or scope.game.active) if _names_player(scope, node.actor) else event.actor
    return [(node.actor, actor), (node.what, event.to), (node.using, event.actor)]


@EVENTS.handles(a.Block, what=counted, manner=manners("alone"))
def _block(_scope: Scope, node: a.Block, event: Occurrence) -> Slots | None:
    if event.actor is None or (has_way(node, "alone") and "alone" not in event.tags):
        return None
    return [(node.actor, event.actor), (node.what, event.what)]


EVENTS.handles(a.BeBlocked, kinds="block", by=counted)(lambda _, node, e: [(node.actor, e.what), (node.by, e.actor)])
EVENTS.handles(a.Attach, what=counted, to=counted)(lambda _, node, e: [(node.what, e.what), (node.to, e.to)])
EVENTS.handles(a.Unattach, what=counted, source=counted)(lambda _, node, e: [(node.what, e.what), (node.source, e.to)])
EVENTS.handles(a.Fight)(_doer)
EVENTS.handles(a.FlipCoin)(_doer)
EVENTS.handles(a.Prevented, kinds="prevent", source=counted)(lambda _, node, event: [(node.source, event.actor)])
EVENTS.handles(a.GainLife, amount=checks.bound)(_doer)
EVENTS.handles(a.LoseLife, amount=checks.bound)(_doer)
EVENTS.handles(a.Win, what={"game", "flip", "clash"})(
    lambda scope, node, e: _doer(scope, node, e) if e.name == node.what else None
)
EVENTS.handles(a.Lose, what={"game", "flip", "clash"})(
    lambda scope, node, e: _doer(scope, node, e) if e.name == node.what else None
)
EVENTS.handles(a.SetGameState, name={"day", "night"})(lambda _, node, event: [] if event.name == node.name else None)
EVENTS.handles(a.BecomeLevel, kinds="gain_level", number=anything)(
    lambda scope, node, event: _doer(scope, node, event) if event.amount == node.number else None
)


@EVENTS.handles(a.Trigger, needs="a replacement", manner=manners(CausedBy={"cause": EVENTS}))
def _trigger(scope: Scope, node: a.Trigger, event: Occurrence) -> Slots | None:
    cause, work = manner_of(node, a.CausedBy), getattr(event.actor, "work", None)
    if cause and not (work and matches(scope, checked_as(a.Event, cause.cause), work.scope.causes)):
        return None
    return _doer(scope, node, event)


@EVENTS.handles(a.RollDice, count={a.AtLeast(1)}, result=checks.bound)
def _roll(scope: Scope, node: a.RollDice, event: Occurrence) -> Slots | None:
    """With a result, each die is an event of its own."""
    if node.result is None:
        return _doer(scope, node, event)
    shows = amounts.within(scope, node.result, event.amount or 0)
    return [] if shows and refs.fits(scope, node.actor, event.actor) else None


def _whose_zone(scope: Scope, place: a.Ref, event: Occurrence) -> bool:
    return type(place) is a.Zone and place.name == event.name and refs.fits(scope, place.owner, event.to)


@EVENTS.handles(a.Search, kinds="search_zone", source=zone, what={a.Selection((a.Category("card"),), 1)})
def _search(scope: Scope, node: a.Search, event: Occurrence) -> Slots | None:
    return (
        _doer(scope, node, event) if any(_whose_zone(scope, z, event) for z in node.source.find_all(a.Zone)) else None
    )


@EVENTS.handles(a.Shuffle, zone=zone, when=lambda node: type(node.zone) is a.Zone)
def _shuffle(scope: Scope, node: a.Shuffle, event: Occurrence) -> Slots | None:
    return _doer(scope, node, event) if _whose_zone(scope, node.zone, event) else None


def _counters(scope: Scope, node: a.PutCounters | a.RemoveCounters | a.GetCounters, event: Occurrence) -> Slots | None:
    if checked_as(a.Counters, node.counters).name not in (None, event.name):
        return None
    if isinstance(node, a.GetCounters):
        return [(node.actor, event.what)] if isinstance(event.what, Seat) else None
    return [*_doer(scope, node, event), (node.on, event.what), *_under_control(scope, node, event.what)]


EVENTS.handles(a.PutCounters, on=counted, counters=SOME_COUNTERS, manner=_CONTROL)(_counters)
EVENTS.handles(a.RemoveCounters, on=counted, counters=SOME_COUNTERS)(_counters)
EVENTS.handles(a.GetCounters, kinds="put_counters", counters=SOME_COUNTERS)(_counters)

for _state, _kind in (("tapped", "tap"), ("untapped", "untap")):
    EVENTS.handles(a.BecomeState, _state, kinds=_kind)(lambda _, node, event: [(node.actor, event.what)])
EVENTS.handles(
    a.BecomeState,
    "face_up",
    "face_down",
    "monstrous",
    "renowned",
    "unblocked",
    "monarch",
    "saddled",
    "plotted",
    "prepared",
    "solved",
    "initiative",
    kinds="become",
)(lambda _, n, e: [(n.actor, e.what)] if e.name == n.name else None)
EVENTS.handles(a.SetState, "face_up", kinds="become", what=counted)(
    lambda scope, node, event: (
        [*_doer(scope, node, event), (node.what, event.what)] if event.name == node.name else None
    )
)


def _keyword_action(scope: Scope, node: a.KeywordAction, event: Occurrence) -> Slots:
    return [*_doer(scope, node, event), (node.what, _mover(scope, node.what, event))]


EVENTS.handles(
    a.KeywordAction,
    *("scry", "surveil", "investigate", "proliferate", "explore", "connive", "discover", "manifest_dread", "forage"),
    *("collect_evidence", "commit_crime", "descend", "amass", "clash", "earthbend", "waterbend"),
    *("blight", "mutate", "venture", "complete_dungeon", "ring_tempts"),
)(_keyword_action)
EVENTS.handles(
    a.KeywordAction,
    "cycle",
    "exert",
    "exploit",
    "regenerate",
    "crew",
    "saddle",
    "foretell",
    "plot",
    "phase_out",
    "phase_in",
    "haunt",
    what=counted,
)(_keyword_action)
EVENTS.handles(a.KeywordAction, "choose_ring_bearer", kinds="ring_tempts", what=counted)(_keyword_action)


@EVENTS.handles(a.KeywordAction, "convoke", what=counted)
def _convoke(scope: Scope, node: a.KeywordAction, event: Occurrence) -> Slots:
    """CR 702.51c. The permanent that the spell becomes counts as having been convoked."""
    lineage = objects((event.what, getattr(event.what, "successor", None)))
    spell = next((item for item in lineage if refs.fits(scope, node.what, item)), event.what)
    return [(node.actor, event.actor), (node.what, spell)]


@EVENTS.handles(a.KeywordAction, "warp", kinds="cast", what=counted)
def _warp(scope: Scope, node: a.KeywordAction, event: Occurrence) -> Slots | None:
    """CR 702.185c."""
    is_warped = event.new and event.new.casting and event.new.casting.way == "warp"
    return _cast(scope, a.Cast(checked(node.what), actor=node.actor), event) if is_warped else None


@EVENTS.handles(a.KeywordAction, "expend", kinds="cast", amount=checks.amount)
def _expend(scope: Scope, node: a.KeywordAction, event: Occurrence) -> Slots | None:
    """CR 700.14."""
    casts = [cast for cast in scope.game.this_turn() if cast.kind == "cast" and cast.actor is event.actor]
    spent = [len(cast.new.casting.spent) if cast.new and cast.new.casting else 0 for cast in casts]
    if event not in casts:
        return None
    before = sum(spent[: casts.index(event)])
    is_reached = before < amounts.natural(scope, node.amount) <= before + spent[casts.index(event)]
    return _doer(scope, node, event) if is_reached else None


EVENTS.handles(a.KeywordAction, "devour", what=counted)(lambda _, node, e: [(node.actor, e.actor), (node.what, e.what)])
EVENTS.handles(a.KeywordAction, "evolve")(_keyword_action)
EVENTS.handles(a.KeywordAction, "assign_combat_damage", needs="leaving out")(_keyword_action)
# What is beheld is a card or a permanent, whichever the words describe.
EVENTS.handles(a.KeywordAction, "behold", what=counted, when=lambda node: type(node.what) is a.Selection)(
    lambda scope, node, event: (
        _doer(scope, node, event) if event.what and refs.satisfies(scope, node.what, event.what) else None
    )
)
# Only the face that is now up has its abilities, so it is "into this" wherever this one sees it.
EVENTS.handles(
    a.KeywordAction,
    "transform",
    what=counted,
    manner=manners("into_this"),
    when=lambda node: not node.manner or type(node.what) is a.This,
)(_keyword_action)


@EVENTS.handles(a.KeywordAction, "unlock", what=counted, manner=manners("fully"))
def _unlock(scope: Scope, node: a.KeywordAction, event: Occurrence) -> Slots | None:
    """「このドア」 is the half that has the ability (CR 709.5h)."""
    if has_way(node, "fully"):
        return _keyword_action(scope, node, event) if "fully" in event.tags else None
    if type(node.what) is a.This and scope.held and event.name != f"door {scope.held.origin}":
        return None
    return _keyword_action(scope, node, event)


@EVENTS.handles(a.Beginning, kinds="begin", period=periods.or_added(periods.periods("this", "next", "next_turn")))
def _beginning(scope: Scope, node: a.Beginning, event: Occurrence) -> Slots | None:
    period, same_turn = node.period, scope.turn in (0, event.turn)
    if not periods.begins_with(period.part, event.step) or period.which == ("next_turn" if same_turn else "this"):
        return None
    return [(period.whose, event.active)] if periods.is_meant(scope, period) else None


@EVENTS.handles(
    a.Pay,
    needs="a reflexive trigger",
    what={a.CostOf("this", a.This())},
    manner=manners(Times={"amount": {a.AtLeast(1)}}),
)
def _paid(node: a.Pay, audit: Audit) -> None:
    match node:
        case a.Pay(a.Life(a.AnyNumber()) | a.Counters("energy", a.AtLeast(1)), manner=()):
            pass
        case a.Pay(a.CostOf("this", a.This()), manner=() | (a.Times(a.AtLeast(1), False),)):
            if "a reflexive trigger" not in audit.inside:
                audit.lacks("event pay of this cost, outside a reflexive trigger")
        case _:
            audit.lacks(f"event pay of {describe(node.what)}")


@EVENTS.handles(a.Pay, whole=_paid, what=anything, manner=anything)
def _pay(scope: Scope, node: a.Pay, event: Occurrence) -> Slots | None:
    """CR 603.12a: a cost that is paid several times is one occurrence."""
    name = "life" if type(node.what) is a.Life else "energy"
    is_meant = type(node.what) is a.CostOf or (event.name == name and event.amount != 0)
    return _doer(scope, node, event) if is_meant else None


def _wrapper(scope: Scope, node: a.Node, _event: Occurrence) -> Slots | None:
    raise AssertionError(f"`matches` takes {node.kind} apart itself")


EVENTS.handles(a.AnyEvent, options=EVENTS)(_wrapper)
EVENTS.handles(a.EventWhile, event=EVENTS, condition=CONDITIONS)(_wrapper)
EVENTS.handles(
    a.NthTime,
    event=EVENTS,
    number=anything,
    period=periods.periods("this"),
    when=lambda node: node.period.part == "turn",
)(_wrapper)
TRIGGERS.accepts(a.StateReached, condition=CONDITIONS)
