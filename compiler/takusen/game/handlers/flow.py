"""Optional actions, branches and loops."""

from collections.abc import Iterable, Sequence
from contextlib import closing, nullcontext
from typing import Any

from takusen import abilities as a
from takusen.game.queries import amounts, conditions, picking, refs
from takusen.game.queries.asking import decide
from takusen.game.rules import resolution
from takusen.game.rules.resolution import is_possible, note_amount, offer, run, run_all
from takusen.game.state.errors import countable
from takusen.game.state.objects import Seat, Thing
from takusen.game.state.scope import Scope, any_done, seats
from takusen.game.support import checks
from takusen.game.support.instructions import in_place_of, own_effects, size_of, substituted
from takusen.game.support.intrinsic import Procedure
from takusen.game.support.registry import CONDITIONS, COSTS, EFFECTS, QUALITIES
from takusen.game.support.tables import Audit, anything


def _repetitions(times: a.Amount | None, audit: Audit) -> None:
    if times != a.AnyNumber():
        checks.amount(times, audit)


@EFFECTS.handles(a.Repeat, needs="the stack", times=_repetitions)
def _repeat(scope: Scope, node: a.Repeat) -> bool:
    scope.repeats = node.times in (None, a.AnyNumber()) or scope.repetitions < amounts.natural(scope, node.times)
    return True


_ANY_PLAYER, _ASKED = a.Role("any_player"), a.Bound(-6)


def _for_one_player(node: a.May) -> a.May:
    return node.map(lambda part: substituted(part, _ANY_PLAYER, _ASKED)) if node.player == _ANY_PLAYER else node


def _offered(node: a.May, audit: Audit) -> None:
    node = _for_one_player(node)
    checks.players(node.player, audit)
    EFFECTS(node.effects, audit)


@EFFECTS.handles(a.May, whole=_offered, player=anything, effects=anything)
def _may(scope: Scope, node: a.May) -> bool:
    if node.player == _ANY_PLAYER:
        # CR 101.4: each is asked in turn order, until one takes it.
        with closing(picking.one_by_one(scope, _ASKED, scope.game.in_turn_order())) as asked:
            return any(_may(scope, _for_one_player(node)) for _ in asked)
    game, key = scope.game, scope.ability
    # CR 603.2h: "Do this only once each turn".
    once = [limit for limit in getattr(scope.held and scope.held.node, "limits", ()) if getattr(limit, "doing", False)]
    if once and scope.held and node is not next(scope.held.node.find_all(a.May)):
        once = []
    if any(game.times_used(key) >= limit.times for limit in once):
        return False
    players = seats(picking.pick(scope, scope.controller, node.player))
    uses = game.uses.get(key, ())
    if once:
        # It counts as taken before it can make this ability trigger again.
        game.use(key)
    doers = frozenset(
        [seat for seat in picking.one_by_one(scope, node.player, players) if offer(scope, seat, node.effects)]
    )
    scope.doers = doers
    if once and not doers:
        game.uses[key] = uses
    for declined in () if doers else own_effects(node.effects):
        # "That many", of what nobody did, is none.
        note_amount(scope, declined, len(scope.events))
    return bool(doers)


def _chooser(scope: Scope, effect: a.Node) -> Seat:
    first = next((part for part in own_effects((effect,)) if isinstance(part, a.Action)), None)
    named = seats(refs.known(scope, first.actor)) if first else []
    return named[0] if named else scope.controller


@EFFECTS.handles(a.Either, options=EFFECTS)
def _either(scope: Scope, node: a.Either) -> bool:
    def things(option: Any) -> tuple[Thing, ...]:
        what = getattr(option, "what", None)
        if type(what) is not a.Selection:
            return ()
        hand = a.Zone("hand", option.actor) if type(option) is a.Discard else None
        return tuple(picking.candidates(scope, what, getattr(option, "source", hand), None))

    offered = [picking.Alternative(option, things(option)) for option in node.options if is_possible(scope, option)]
    return bool(offered) and run(scope, decide(scope, _chooser(scope, node), "option", offered).node)


COSTS.handles(a.Either, options=COSTS)(is_possible)
COSTS.handles(a.Steps, effects=COSTS)(is_possible)
COSTS.handles(Procedure, run=anything, is_possible=anything)(is_possible)
EFFECTS.handles(a.Steps, effects=EFFECTS)(lambda scope, node: run_all(scope, node.effects))
QUALITIES.handles(a.DidSo, did=anything)(lambda scope, node, thing: (thing in scope.doers) == node.did)


@EFFECTS.handles(
    a.If,
    condition=CONDITIONS,
    then=EFFECTS,
    otherwise=EFFECTS,
    instead=anything,
    when=lambda n: n.otherwise or not n.instead,
)
def _if(scope: Scope, node: a.If) -> bool:
    then = in_place_of(node.then, node.otherwise) if node.instead else node.then
    otherwise = node.otherwise
    if not node.instead and len(then) == len(otherwise) == 1 and (size := size_of(then[0])):
        # In "gain life equal to its power. Otherwise, lose that much life", it is the amount that was not gained.
        otherwise = (substituted(otherwise[0], a.ThatMuch(), size),) if isinstance(size, a.Quantity) else otherwise
    branch = then if conditions.holds(scope, node.condition) else otherwise
    return bool(branch) and run_all(scope, branch)


@EFFECTS.handles(a.Unless, payment=COSTS, effects=EFFECTS, condition=CONDITIONS)
def _unless(scope: Scope, node: a.Unless) -> bool:
    """CR 118.12a. It counts as done where the payment is made."""
    ref = getattr(node.payment[0], "actor", None) if node.payment else None
    # In "each opponent loses life unless that player pays", each one decides for themselves.
    group = next(
        (p for e in node.effects for p in e.find_all(a.Selection) if type(ref) is a.Bound and p.label == ref.label),
        None,
    )
    if group is None or group.count != a.All():
        return _unless_paid(scope, node)
    assert ref is not None
    single = node.map(lambda part: substituted(part, group, ref))
    return any_done(_unless_paid(scope, single) for _ in picking.one_by_one(scope, group, refs.present(scope, group)))


def _unless_paid(scope: Scope, node: a.Unless) -> bool:
    if node.condition is not None:
        paid = conditions.holds(scope, node.condition)
    else:
        paid = offer(scope, _chooser(scope, node.payment[0]), node.payment, as_cost=True)
    if not paid:
        run_all(scope, node.effects)
    return paid


def _each(value: a.Ref | a.Amount, found: Audit) -> None:
    (checks.described if isinstance(value, a.Ref) else checks.amount)(value, found)


@EFFECTS.handles(a.ForEach, each=_each, effects=EFFECTS)
def _for_each(scope: Scope, node: a.ForEach) -> bool:
    rounds: Iterable[object]
    if isinstance(node.each, a.Ref):
        rounds = picking.one_by_one(scope, node.each, refs.known(scope, node.each))
    else:
        rounds = range(countable(amounts.natural(scope, node.each), "repetitions"))
    # CR 608.2f: one action on several things is taken on all of them at once.
    is_one_event = not node.effects[1:] and isinstance(node.effects[0], resolution.SIMULTANEOUS)
    with scope.game.simultaneously() if is_one_event else nullcontext():
        results = [run_all(scope, node.effects) for _ in rounds]
    return bool(results) and all(results)


def _branch(
    scope: Scope, action: tuple[a.Effect, ...], then: Sequence[a.Effect], otherwise: Sequence[a.Effect]
) -> bool:
    """CR 118.12. Where several players were asked, the branch is taken for each."""
    done = run_all(scope, action)
    ref = getattr(action[-1], "player", None) or getattr(action[-1], "actor", None)
    if type(ref) is a.Selection and ref.count == a.All() and ref.label is not None and refs.habitat(ref) == {"players"}:
        doers = scope.doers
        for seat in picking.one_by_one(scope, ref, refs.players(scope, ref)):
            run_all(scope, then if seat in doers else otherwise)
    else:
        run_all(scope, then if done else otherwise)
    return done


EFFECTS.handles(a.IfYouDo, action=EFFECTS, then=EFFECTS, otherwise=EFFECTS, when=lambda node: node.action)(
    lambda scope, node: _branch(scope, node.action, node.then, node.otherwise)
)
EFFECTS.handles(a.IfYouDont, action=EFFECTS, then=EFFECTS, unable=anything, when=lambda node: node.action)(
    lambda scope, node: _branch(scope, node.action, (), node.then)
)
