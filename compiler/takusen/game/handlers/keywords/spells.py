"""Keywords that stand for abilities about casting, or about how a spell was cast."""

from collections.abc import Callable

from takusen import abilities as a
from takusen.game.handlers.keyword_actions.cards import exile_until_cheap
from takusen.game.queries import amounts
from takusen.game.queries.asking import agrees
from takusen.game.rules import casting, counters, resolution, stack, zones
from takusen.game.state.objects import Casting
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope, objects
from takusen.game.support import checks
from takusen.game.support.checks import COST, NUMBER, QUALITY
from takusen.game.support.intrinsic import (
    CARD,
    CREATURE,
    ENTERS,
    HASTE,
    SACRIFICE,
    THIS,
    YOU,
    YOUR_UPKEEP,
    YOURS,
    Abilities,
    Moment,
    Procedure,
    Test,
    at_next,
    cards,
    last_removed,
    payments,
    plus_counters,
)
from takusen.game.support.registry import COSTS, KEYWORDS
from takusen.game.support.tables import Required, anything, checked

_GIVEN_UP = a.Sacrifice(THIS, actor=a.ControllerOf(THIS))


def _was_cast(way: str) -> Test:
    return Test(lambda scope: scope.source.casting and scope.source.casting.way == way)


def _times_paid(scope: Scope, name: str) -> int:
    """For the instance of the keyword that this ability belongs to."""
    casting, held = scope.source.casting or Casting(), checked(scope.held)
    instances = [
        h for h in scope.game.traits(scope.source).abilities if type(h.node) is a.Keyword and h.node.name == name
    ]
    own = [n for n, h in enumerate(instances, 1) if h.origin == held.origin and h.position < held.position]
    return casting.paid.count(f"{name} #{own[-1]}" if own and instances[1:] else name)


def _paid(name: str) -> Test:
    return Test(lambda scope: _times_paid(scope, name))


def _when_cast(run: Callable[[Scope], object], condition: a.Condition | None = None) -> Abilities:
    return (a.Triggered(a.Cast(THIS), (Procedure(run),), condition=condition, zone="stack"),)


def _if_it_enters(condition: a.Condition, effect: a.Effect) -> a.Static:
    return a.Static((a.If(condition, (a.As(ENTERS, (effect,)),)),))


def _reduction(by: a.Amount) -> Abilities:
    return (a.Static((a.CostChange(a.Cast(THIS), a.Mana(("1",), by), "less"),), "stack"),)


KEYWORDS.handles(a.Keyword, "affinity", qualities=QUALITY)(
    lambda k: _reduction(a.Count(a.Selection((*k.qualities, YOURS))))
)
KEYWORDS.handles(a.Keyword, "undaunted")(lambda _: _reduction(a.Count(a.Selection((a.Category("opponent"),)))))
KEYWORDS.handles(a.Keyword, "evoke", costs=COST)(
    lambda _: (a.Triggered(ENTERS, (_GIVEN_UP,), condition=_was_cast("evoke")),)
)


def _hasty(way: str, *also: a.Change) -> a.Static:
    return a.Static((a.Modify(THIS, (HASTE, *also), duration=a.While(_was_cast(way))),))


@KEYWORDS.handles(a.Keyword, "dash", costs=COST)
def _dash(_: a.Keyword) -> Abilities:
    """CR 702.109."""
    return _hasty("dash"), _if_it_enters(_was_cast("dash"), at_next("end_step", a.Move(THIS, a.Zone("hand"))))


@KEYWORDS.handles(a.Keyword, "blitz", costs=COST)
def _blitz(_: a.Keyword) -> Abilities:
    """CR 702.152."""
    draws = a.Gain((a.Triggered(a.Die(actor=THIS), (a.Draw(cards()),)),))
    return _hasty("blitz", draws), _if_it_enters(_was_cast("blitz"), at_next("end_step", SACRIFICE))


@KEYWORDS.handles(a.Keyword, "warp", costs=COST)
def _warp(_: a.Keyword) -> Abilities:
    """CR 702.185."""

    def leave(scope: Scope) -> None:
        for card in zones.move(scope.game, [scope.source], "exile"):
            card.marks |= {"warped", f"turn {scope.game.turn}"}

    return (_if_it_enters(_was_cast("warp"), at_next("end_step", Procedure(leave))),)


@KEYWORDS.handles(a.Keyword, "storm")
def _storm(_: a.Keyword) -> Abilities:
    """CR 702.40."""

    def copy(scope: Scope) -> None:
        cast = [event.new for event in scope.game.this_turn() if event.kind == "cast"]
        stack.copy_with_new_targets(scope, scope.source, cast.index(scope.source))

    return _when_cast(copy)


def _copies_for_each_payment(name: str, **fields: Required) -> None:
    def copy(scope: Scope) -> None:
        stack.copy_with_new_targets(scope, scope.source, _times_paid(scope, name))

    KEYWORDS.handles(a.Keyword, name, **fields)(lambda _: _when_cast(copy, _paid(name)))


_copies_for_each_payment("replicate", costs=COST)
_copies_for_each_payment("casualty", amount=NUMBER)
_copies_for_each_payment("conspire")


@KEYWORDS.handles(a.Keyword, "cascade")
def _cascade(_: a.Keyword) -> Abilities:
    return _when_cast(lambda s: exile_until_cheap(s, s.controller, amounts.VALUES["mana_value"](s, s.source) - 1, None))


@KEYWORDS.handles(a.Keyword, "offspring", costs=COST)
def _offspring(_: a.Keyword) -> Abilities:
    """CR 702.175."""
    small = a.Create(a.Token(copy_of=THIS), manner=(a.Except((a.SetSize(1, 1),)),))
    return (a.Triggered(ENTERS, (small,), condition=_paid("offspring")),)


@KEYWORDS.handles(a.Keyword, "squad", costs=COST)
def _squad(_: a.Keyword) -> Abilities:
    """CR 702.157."""
    copies = Procedure(lambda s: resolution.run(s, a.Create(a.Token(count=_times_paid(s, "squad"), copy_of=THIS))))
    return (a.Triggered(ENTERS, (copies,), condition=_paid("squad")),)


@KEYWORDS.handles(a.Keyword, "madness", costs=COST)
def _madness(node: a.Keyword) -> Abilities:
    """CR 702.35. `zones` sends the discarded card to exile."""

    def offer(scope: Scope) -> None:
        card = scope.source
        if not card.gone and not (
            agrees(scope, card.owner, purpose="cast")
            and casting.play_now(scope, card.owner, card, node.costs, "madness")
        ):
            zones.move(scope.game, [card], "graveyard")

    discarded = Moment("discard", lambda scope, event: event.new is scope.source)
    return (a.Triggered(discarded, (Procedure(offer),), zone="exile"),)


@KEYWORDS.handles(a.Keyword, "miracle", costs=COST)
def _miracle(node: a.Keyword) -> Abilities:
    """CR 702.94. Casting it is optional, which serves for the choice to reveal it too."""

    def is_first(scope: Scope, event: Occurrence) -> bool:
        draws = (e for e in scope.game.this_turn() if e.kind == "draw" and e.actor is event.actor)
        return event.new is scope.source and next(draws) is event

    cast = a.Cast(THIS, manner=(a.Paying(node.costs),))
    return (a.Triggered(Moment("draw", is_first), (a.May(YOU, (cast,)),), zone="hand"),)


@KEYWORDS.handles(a.Keyword, "suspend", costs=COSTS, amount=checks.amount)
def _suspend(_: a.Keyword) -> Abilities:
    """CR 702.62. `options` has the special action."""

    def cast(scope: Scope) -> None:
        card = scope.source
        if (
            not card.gone
            and agrees(scope, card.owner, purpose="cast")
            and casting.play_now(scope, card.owner, card, (), lands=True)
        ):
            for spell in objects([card.successor]):
                if "creature" in spell.printed.types:
                    resolution.run(Scope(scope.game, spell, card.owner), a.Modify(THIS, (HASTE,)))

    tick = Procedure(lambda scope: counters.remove(scope.game, scope.source, "time", 1, scope.controller))
    return (
        a.Triggered(YOUR_UPKEEP, (tick,), condition=a.Is(THIS, (a.State("suspended"),)), zone="exile"),
        a.Triggered(last_removed("time"), (Procedure(cast),), zone="exile"),
    )


@KEYWORDS.handles(a.Keyword, "ward", costs=COST)
def _ward(node: a.Keyword) -> Abilities:
    """CR 702.21."""
    cause = a.Bound(1)
    hostile = a.Selection((a.InZone(a.Zone("stack")), a.ControlledBy(a.Selection((a.Category("opponent"),), 1))), 1, 1)
    payment = tuple(cost.replace(actor=a.ControllerOf(cause)) for cost in node.costs if isinstance(cost, a.Action))
    unless = a.Unless(payment, (a.Counter(cause),)) if len(payment) == len(node.costs) else a.Unsupported("ward cost")
    return (a.Triggered(a.Targets(THIS, actor=hostile), (unless,)),)


@KEYWORDS.handles(a.Keyword, "dredge", amount=NUMBER)
def _dredge(node: a.Keyword) -> Abilities:
    """CR 702.52."""
    instead = a.May(YOU, (a.Mill(cards(node.amount or 0), actor=YOU), a.Move(THIS, a.Zone("hand"))))
    return (a.Static((a.Replace(a.Draw(cards(), actor=YOU), (instead,)),), "graveyard"),)


@KEYWORDS.handles(a.Keyword, "extort")
def _extort(_: a.Keyword) -> Abilities:
    """CR 702.101."""
    drain = (a.LoseLife(1, actor=a.Selection((a.Category("opponent"),), a.All())), a.GainLife(a.Outcome("lose_life")))
    offer = a.IfYouDo((a.May(YOU, (a.Pay(a.Mana(("W/B",))),)),), drain)
    return (a.Triggered(a.Cast(a.Selection((a.Category("spell"),), 1), actor=YOU), (offer,)),)


@KEYWORDS.handles(a.Keyword, "awaken", costs=COST, amount=NUMBER)
def _awaken(node: a.Keyword) -> Abilities:
    """CR 702.113. Its target has an index that no text uses."""
    land = a.Target(0, a.Selection((a.Type("land"), YOURS), 1))
    elemental = a.Become((a.Size(0, 0), a.Subtype("Elemental"), CREATURE), "types")
    awaken = (plus_counters(checked(node.amount), a.Targeted(0)), a.Modify(a.Targeted(0), (elemental, HASTE)))
    return (a.Spell((a.If(a.Happened(a.Pay(a.CostOf("awaken", THIS))), awaken),), (land,)),)


@KEYWORDS.handles(a.Keyword, "impending", costs=COST, amount=NUMBER)
def _impending(node: a.Keyword) -> Abilities:
    """CR 702.176."""
    waiting = a.AllConditions((_was_cast("impending"), a.Is(THIS, (a.HasCounters(a.Counters("time")),))))
    timed = a.Enter(actor=THIS, manner=(a.WithCounters(a.Counters("time", checked(node.amount))),))
    tick = a.RemoveCounters(THIS, a.Counters("time"))
    return (
        _if_it_enters(_was_cast("impending"), timed),
        a.Static((a.Modify(THIS, (a.Become((a.Not(CREATURE),)),), duration=a.While(waiting)),)),
        a.Triggered(a.Beginning(a.Period("end_step", YOU)), (tick,), condition=waiting),
    )


@KEYWORDS.handles(a.Keyword, "recover", costs=COST)
def _recover(node: a.Keyword) -> Abilities:
    """CR 702.59."""
    dies = a.Die(actor=a.Selection((CREATURE, a.OwnedBy(YOU)), 1))
    offer = a.IfYouDo((a.May(YOU, payments(node)),), (a.Move(THIS, a.Zone("hand")),), (a.Exile(THIS),))
    return (a.Triggered(dies, (offer,), zone="graveyard"),)


@KEYWORDS.handles(a.Keyword, "gravestorm")
def _gravestorm(_: a.Keyword) -> Abilities:
    """CR 702.69."""
    died = a.Tally(a.Happened(a.Die(), a.Period("turn", which="this")))
    return _when_cast(lambda scope: stack.copy_with_new_targets(scope, scope.source, amounts.value(scope, died)))


@KEYWORDS.handles(a.Keyword, "demonstrate")
def _demonstrate(_: a.Keyword) -> Abilities:
    """CR 702.144."""

    def copy(scope: Scope) -> None:
        if agrees(scope, scope.controller, purpose="copy"):
            for seat in (scope.controller, scope.game.opponent(scope.controller)):
                stack.copy_with_new_targets(scope.copy(controller=seat), scope.source)

    return _when_cast(copy)


@KEYWORDS.handles(a.Keyword, "ripple", amount=NUMBER)
def _ripple(node: a.Keyword) -> Abilities:
    """CR 702.60."""
    revealed, top = a.Bound(1), a.Zone("library", YOU, "top")
    namesakes = a.Selection((CARD, a.Among(revealed), a.Shares("name", THIS)), a.All(), 2)
    left = a.Selection((CARD, a.Among(revealed), a.InZone(a.Zone("library"))), a.All())
    text = (
        a.Reveal(a.Selection((CARD,), node.amount, 1), top),
        a.ForEach(namesakes, (a.May(YOU, (a.Cast(a.Bound(2), manner=(a.Way("without_paying"),)),)),)),
        a.Move(left, top.replace(position="bottom")),
    )
    # A short library is revealed whole, so the offer does not wait for there to be enough.
    offer = a.If(Test(lambda scope: agrees(scope, scope.controller, purpose="reveal")), text)
    return (a.Triggered(a.Cast(THIS), (offer,), zone="stack"),)


@KEYWORDS.handles(a.Keyword, "gift", what=Required(anything))
def _gift(node: a.Keyword) -> Abilities:
    """CR 702.174. `casting` asks for the promise, and gives it first where the spell is no permanent."""
    return (a.Triggered(ENTERS, (casting.gift(node),), condition=_paid("gift")),)
