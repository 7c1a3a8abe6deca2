"""What has happened earlier in the game (CR 608.2i)."""

from collections.abc import Iterable
from itertools import takewhile

from takusen import abilities as a
from takusen.game.queries import amounts, events, periods, refs
from takusen.game.state.objects import Casting
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope
from takusen.game.support import checks
from takusen.game.support.instructions import own_effects, verb_of
from takusen.game.support.intrinsic import ESCAPES
from takusen.game.support.registry import CONDITIONS, EVENTS, QUANTITIES
from takusen.game.support.tables import Audit, anything, checked_as, inside

_FOR_GOOD = ("complete_dungeon", "haunt", "mutate", "ring_tempts", "exploit", "devour", "convoke")


def _history(scope: Scope, node: a.Happened) -> list[Occurrence]:
    game, period = scope.game, node.period
    if node.this_way:
        # Where the ability itself does no such thing, これにより is about its trigger event.
        text = own_effects(getattr(scope.held and scope.held.node, "effects", ()))
        own = any(type(part) is type(node.event) for part in text) or _of_its_kind(node, scope.events)
        return list(scope.events if own else scope.causes)
    if period is None:
        return _without_a_period(scope, node.event)
    if period.part == "game":
        return game.log
    if period.part == "step":
        return list(takewhile(lambda event: event.kind != "begin", reversed(game.log)))[::-1]
    found = game.this_turn(_turns_ago(scope, period))
    return [event for event in found if periods.covers(scope, period, event.step, event.active)]


def _turns_ago(scope: Scope, period: a.Period) -> int:
    """A player's last turn need not be the turn before this one."""
    if period.which != "last" or period.whose is None:
        return period.which == "last"
    earlier = (event for event in reversed(scope.game.log) if event.kind == "begin" and event.turn < scope.game.turn)
    return scope.game.turn - next((e.turn for e in earlier if refs.fits(scope, period.whose, e.active)), 0)


def _without_a_period(scope: Scope, event: a.Event) -> list[Occurrence]:
    if isinstance(event, a.Win | a.Lose):
        # The flip or clash just made.
        last = [done for done in scope.events if done.kind in ("win", "lose") and done.actor is scope.controller]
        return last[-1:] or list(scope.causes)
    if _is_for_good(event):
        return scope.game.log
    # What the ability has done, what it triggered on, and what was done to pay for its spell.
    paid = scope.source.casting.events if scope.source.casting else ()
    return list(dict.fromkeys((*scope.causes, *paid, *scope.events)))


def _is_for_good(event: a.Event) -> bool:
    """Whether it counts however long ago it was."""
    match event:
        case a.Cast(what) | a.Enter(actor=what) | a.Die(actor=what) if what and not any(what.find_all(a.Selection)):
            # It happens to one object only once.
            return True
        case a.KeywordAction(name) | a.Tap(manner=(a.InOrderTo(a.KeywordAction("convoke" as name)),)):
            return name in _FOR_GOOD
        case a.Play(a.Bound()):
            return True
    return False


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


def _paid_for(event: a.Event) -> a.Ref | None:
    """In "if {G} was spent to cast it", the spell or ability."""
    match event:
        case a.Pay(mana, manner=(a.InOrderTo(a.Cast(item, None) | a.Activate(a.ThisAbility() as item)),)):
            return item if amounts.is_spendable(mana) else None
    return None


def _activations(event: a.Event) -> a.Amount | None:
    """In "if this ability has been activated four or more times", the bound."""
    match event:
        case a.Activate(a.ThisAbility(), manner=(a.Times(bound, False),)):
            return bound
    return None


def _past_event(event: a.Event, audit: Audit) -> None:
    if spell := _paid_for(event):
        amounts.spent_for(spell, audit)
        amounts.spendable(checked_as(a.Pay, event).what, audit)
    elif bound := _activations(event):
        checks.bound(bound, audit)
    elif not _keyword_paid(event):
        inside("the past", EVENTS)(event, audit)


def _has_its_time(node: a.Happened, audit: Audit) -> None:
    """With no period, the words must say by themselves which events are meant."""
    event = node.event
    match event:
        case _ if node.period:
            is_known = node.period.which != "that" or node.period == a.Period("turn", which="that")
            is_known &= not _activations(event) or node.period == a.Period("turn", which="this")
        case a.Win() | a.Lose() | a.KeywordAction("collect_evidence" | "behold" | "choose_ring_bearer"):
            is_known = True
        case a.Reveal(a.Selection(), actor=a.You()):
            is_known = True
        case a.KeywordAction("regenerate"):
            # It has only been given a shield so far.
            is_known = False
        case _:
            is_own = verb_of(event) in audit.actions and not isinstance(event, a.Enter | a.Die | a.Cast)
            is_known = is_own or node.this_way or _is_for_good(event) or bool(_paid_for(event) or _keyword_paid(event))
    if not is_known:
        audit.lacks("condition happened with no period")


def _past_period(period: a.Period | None, audit: Audit) -> None:
    if period and period.which == "that" and "the stack" in audit.inside:
        # In a static ability that turn is the present one. On the stack it may be one to come.
        audit.lacks("period that turn, in a resolution")
    if period not in (a.Period("game"), a.Period("game", which="this"), a.Period("step", which="this")):
        _PAST_PERIODS(period, audit)


_PAST_PERIODS = periods.periods("this", "that", "last")


@CONDITIONS.handles(a.Happened, event=_past_event, period=_past_period, this_way=anything, whole=_has_its_time)
def _happened(scope: Scope, node: a.Happened) -> bool:
    if way := _keyword_paid(node.event):
        casting = scope.source.casting or Casting()
        return way in (casting.way, *casting.paid)
    if spell := _paid_for(node.event):
        mana = checked_as(a.Pay, node.event).what
        times = amounts.spent_of(scope, mana, amounts.spent_on(scope, spell))
        return amounts.reaches(scope, getattr(mana, "amount", 1), times)
    if node.this_way and type(node.event) is a.Pay and scope.held and type(scope.held.node) is a.Static:
        # The optional cost that this ability adds to the spell being cast.
        casting = getattr(scope.game.announcing, "casting", None) or Casting()
        return any(author == scope.author for author, _ in casting.permitted)
    if bound := _activations(node.event):
        return amounts.reaches(scope, bound, scope.game.times_used(scope.ability))
    groups = events.matches(scope, node.event, _history(scope, node), past=True)
    scope.compared = amounts.total(event for group in groups for event in group)
    return bool(groups)


def _past(value: a.Condition, audit: Audit) -> None:
    if type(value) is not a.Happened or any(asked(value.event) for asked in (_paid_for, _keyword_paid, _activations)):
        audit.lacks("amount tally of what is no event")
    CONDITIONS(value, audit)


@QUANTITIES.handles(a.Tally, of=_past)
def _tally(scope: Scope, node: a.Tally) -> int:
    of = checked_as(a.Happened, node.of)
    groups = events.matches(scope, of.event, _history(scope, of), past=True)
    return amounts.total(event for group in groups for event in group)
