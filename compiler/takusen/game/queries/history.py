"""What has happened earlier in the game (CR 608.2i)."""

from collections.abc import Iterable

from takusen import abilities as a
from takusen.game.queries import amounts, events, periods
from takusen.game.state.objects import Casting
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope
from takusen.game.support import checks
from takusen.game.support.instructions import own_effects
from takusen.game.support.intrinsic import ESCAPES
from takusen.game.support.registry import CONDITIONS, EVENTS, QUANTITIES
from takusen.game.support.tables import Audit, anything, checked_as, inside

_FOR_GOOD = ("complete_dungeon", "haunt", "mutate", "ring_tempts")
"""What is asked about with no period, and counts however long ago it was."""


def _history(scope: Scope, node: a.Happened) -> list[Occurrence]:
    game, period = scope.game, node.period
    if node.this_way:
        # Where the ability itself does no such thing, これにより is about its trigger event.
        text = own_effects(getattr(scope.held and scope.held.node, "effects", ()))
        own = any(type(part) is type(node.event) for part in text) or _of_its_kind(node, scope.events)
        return list(scope.events if own else scope.causes)
    if period is None:
        if isinstance(node.event, a.Win | a.Lose):
            # The flip or clash just made.
            last = [
                event for event in scope.events if event.kind in ("win", "lose") and event.actor is scope.controller
            ]
            return last[-1:] or list(scope.causes)
        if type(node.event) is a.KeywordAction and node.event.name in _FOR_GOOD:
            return game.log
        if type(node.event) is a.KeywordAction and node.event.name == "choose_ring_bearer":
            return list(scope.causes or scope.events)
        if isinstance(node.event, a.KeywordAction | a.Reveal):
            # What was done to pay for the spell.
            return list(scope.source.casting.events if scope.source.casting else ())
        return game.log
    if period.part == "game":
        return game.log
    found = game.this_turn(ago=period.which == "last")
    return [event for event in found if periods.covers(scope, period, event.step, event.active)]


def _of_its_kind(node: a.Happened, happened: Iterable[Occurrence]) -> list[Occurrence]:
    kinds = events.kinds(node.event)
    return [event for event in happened if event.kind in kinds]


def sought(scope: Scope, node: a.Happened) -> list[Occurrence]:
    """The occurrences among which the condition looks."""
    return _of_its_kind(node, _history(scope, node))


def _keyword_paid(event: a.Event) -> str | None:
    """In "if its surge cost was paid" and "if it escaped", the keyword."""
    match event:
        case a.Pay(a.CostOf(name, a.This()), actor=None, manner=()) if name in _WAYS_ASKED_ABOUT:
            return name
        case a.KeywordAction("promise_gift", None):
            return "gift"
    return "escape" if event == ESCAPES else None


_WAYS_ASKED_ABOUT = (
    "awaken",
    "emerge",
    "freerunning",
    "madness",
    "mayhem",
    "prowl",
    "spectacle",
    "surge",
    "sneak",
    "tribute",
    "additional",
)


def _spell_paid_for(event: a.Event) -> a.Ref | None:
    match event:
        case a.Pay(mana, manner=(a.InOrderTo(a.Cast(spell, None)),)) if amounts.is_spendable(mana):
            return spell
    return None


def _past_event(event: a.Event, audit: Audit) -> None:
    if spell := _spell_paid_for(event):
        checks.every(spell, audit)
    elif not _keyword_paid(event):
        inside("the past", EVENTS)(event, audit)


def _has_its_time(node: a.Happened) -> bool:
    if node.period:
        # A player's last turn need not be the turn before this one.
        is_this_turn = node.period.which != "that" or node.period == a.Period("turn", which="that")
        return is_this_turn and not (node.period.which == "last" and node.period.whose)
    match node.event:
        case a.Cast(what) | a.Enter(actor=what) | a.Die(actor=what) if what and not any(what.find_all(a.Selection)):
            # It happens to one object only once.
            return True
        case a.Win() | a.Lose() | a.KeywordAction("collect_evidence" | "behold"):
            return True
        case a.KeywordAction(name) if name in (*_FOR_GOOD, "choose_ring_bearer"):
            return True
        case a.Reveal(a.Selection(), actor=a.You()) | a.Play(a.Bound()):
            return True
        case a.KeywordAction("regenerate"):
            # It has only been given a shield so far.
            return False
    return node.this_way or bool(_spell_paid_for(node.event) or _keyword_paid(node.event))


def _past_period(period: a.Period | None, audit: Audit) -> None:
    if period and period.which == "that" and "the stack" in audit.inside:
        # In a static ability that turn is the present one. On the stack it may be one to come.
        audit.lacks("period that turn, in a resolution")
    if period not in (a.Period("game"), a.Period("game", which="this")):
        _PAST_PERIODS(period, audit)


_PAST_PERIODS = periods.periods("this", "that", "last")


@CONDITIONS.handles(a.Happened, event=_past_event, period=_past_period, this_way=anything, when=_has_its_time)
def _happened(scope: Scope, node: a.Happened) -> bool:
    if way := _keyword_paid(node.event):
        casting = scope.source.casting or Casting()
        return way in (casting.way, *casting.paid)
    if spell := _spell_paid_for(node.event):
        mana = checked_as(a.Pay, node.event).what
        times = amounts.spent_of(mana, amounts.spent_on(scope, spell))
        return amounts.reaches(scope, getattr(mana, "amount", 1), times)
    groups = events.matches(scope, node.event, _history(scope, node), past=True)
    scope.compared = amounts.total(event for group in groups for event in group)
    return bool(groups)


def _past(value: a.Condition, audit: Audit) -> None:
    if type(value) is not a.Happened or _spell_paid_for(value.event) or _keyword_paid(value.event):
        audit.lacks("amount tally of what is no event")
    CONDITIONS(value, audit)


@QUANTITIES.handles(a.Tally, of=_past)
def _tally(scope: Scope, node: a.Tally) -> int:
    of = checked_as(a.Happened, node.of)
    groups = events.matches(scope, of.event, _history(scope, of), past=True)
    return amounts.total(event for group in groups for event in group)
