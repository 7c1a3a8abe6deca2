"""Follows instructions (CR 608.2c): choices, branches and loops."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from typing import Any

from takusen import abilities as a
from takusen.game import roles
from takusen.game.choices import IllegalAction, agrees, choose_x, decide
from takusen.game.holding import statements
from takusen.game.instructions import has_x, in_place_of, own_effects, split_riders, substituted
from takusen.game.native import Procedure
from takusen.game.objects import Seat, Thing
from takusen.game.reading import amounts, conditions, picking, refs
from takusen.game.roles import ACTIONS, CONDITIONS, COSTS, EFFECTS, QUALITIES
from takusen.game.scope import Scope, all_done, any_done, seats
from takusen.game.tables import Audit, anything

MAX_REPEATS = 100
_SIMULTANEOUS = (a.Sacrifice, a.Discard, a.Move, a.Exile, a.DealDamage, a.LoseLife, a.Mill, a.Destroy, a.Create)
_DONE_BY_OBJECTS = (a.DealDamage, a.Fight, a.BecomeState)
BY_OBJECTS: set[str] = set()
"""The keyword actions whose actor is a permanent."""


def forbids_regeneration(effect: a.Effect) -> bool:
    match effect:
        case a.Cant(a.KeywordAction("regenerate"), duration=None):
            return True
    return False


def run_all(scope: Scope, effects: Sequence[a.Effect]) -> bool:
    """Whether all were done in full."""
    # CR 701.19c: "it can't be regenerated" comes after the destruction that it is about.
    burying = effects[1:] and any(
        forbids_regeneration(effect) and all(conditions.holds(scope, condition) for condition in given)
        for given, effect in statements(effects)
    )
    with scope.game.holding(burying=True) if burying else nullcontext():
        return all_done(run(scope, effect) for effect in effects if not scope.game.over)


def follow(scope: Scope, text: Sequence[a.Effect]) -> bool:
    """The whole text of a stack object or a mode. "Repeat this process" goes back to its beginning."""
    text, scope.riders = split_riders(text)
    ends = (i for i, effect in enumerate(text, 1) if any(type(part) is a.Repeat for part in own_effects((effect,))))
    if (end := next(ends, None)) is None:
        return run_all(scope, text)
    before = done = scope.events
    for _ in range(MAX_REPEATS):
        # "This way" is about one round, until the rounds are over.
        scope.events, scope.repeats = before, False
        run_all(scope, text[:end])
        done += scope.events[len(before) :]
        if not scope.repeats:
            break
    scope.events = done
    return run_all(scope, text[end:])


@EFFECTS.handles(a.Repeat, needs="the stack")
def _repeat(scope: Scope, _node: a.Repeat) -> bool:
    scope.repeats = True
    return True


def run(scope: Scope, effect: Any) -> bool:
    done = EFFECTS[effect](scope, effect) if effect in EFFECTS else _act(scope, effect)
    if type(effect) is Procedure:
        scope.game.touch()
    return done


def _names_its_object(action: Any) -> bool:
    return isinstance(getattr(action, "what", None), a.Targeted | a.Bound | a.This)


def _actors(scope: Scope, node: Any, *, choosing: bool) -> list[Thing]:
    ref = getattr(node, "actor", None)
    if ref is None or type(node) is a.Enter:
        return [scope.controller]
    if isinstance(ref, a.OwnerOf | a.ControllerOf) and type(ref.of) is a.Itself and _names_its_object(node):
        ref = ref.replace(of=node.what)
    if type(ref) is a.Selection or type(ref) is a.OneOf:
        found = picking.pick(scope, scope.controller, ref) if choosing else refs.present(scope, ref)
    else:
        found = refs.known(scope, ref)
    if isinstance(node, _DONE_BY_OBJECTS) or (type(node) is a.KeywordAction and node.name in BY_OBJECTS):
        return found
    return list(dict.fromkeys(map(scope.game.controller, found)))


def _act(scope: Scope, node: Any) -> bool:
    actors, outer, start = _actors(scope, node, choosing=True), scope.actor, len(scope.events)
    label = next(
        (
            ref.label
            for ref in node.children()
            if ref is not getattr(node, "actor", None) and isinstance(ref, a.Selection | a.Token)
        ),
        None,
    )
    results, gathered = {}, {}
    with scope.game.simultaneously() if actors[1:] and isinstance(node, _SIMULTANEOUS) else nullcontext():
        for actor in picking.one_by_one(scope, getattr(node, "actor", None), actors):
            scope.actor = actor
            with _own_share(scope, actor) if actors[1:] and type(node.actor) is a.Bound else nullcontext():
                results[actor] = ACTIONS[node](scope, node, actor)
            gathered[actor] = scope.bound.get(label, []) if label is not None else []
    if label is not None and actors[1:]:
        scope.bound[label] = [thing for things in gathered.values() for thing in things]
        scope.shares += tuple((actor, label, things) for actor, things in gathered.items())
    scope.actor, scope.doers = outer, frozenset(seats(actor for actor, done in results.items() if done))
    _note_amount(scope, node, start)
    return bool(actors) and all(results.values())


@contextmanager
def _own_share(scope: Scope, actor: Thing) -> Iterator[None]:
    """In "each player reveals a card and loses life equal to its mana value", each means their own card."""
    own = {label: things for who, label, things in scope.shares if who is actor}
    whole = {label: scope.bound[label] for label in own}
    scope.bound.update(own)
    scope.sharer = actor
    try:
        yield
    finally:
        scope.bound.update(whole)
        scope.sharer = None


def _note_amount(scope: Scope, node: a.Node, start: int) -> None:
    """「その点数」 stays the amount of the trigger event, unless the action's own amount was open."""
    if node.kind not in amounts.MEASURED and type(node) is not a.Move:
        return
    triggered = scope.causes and (scope.causes[0].amount is not None or scope.causes[1:])
    is_open = any(isinstance(part, a.AnyNumber | a.UpTo | a.All | a.AtLeast) for part in node.walk())
    if not triggered or is_open or type(getattr(node, "what", None)) is a.Zone or type(node) is a.RollDice:
        scope.latest = tuple(event for event in scope.events[start:] if event.kind == node.kind)


def is_possible(scope: Scope, effect: Any, _actor: object = None) -> bool:
    """Whether it can be done in full (CR 118.3, 608.2d)."""
    if type(effect) is a.Either:
        return any(is_possible(scope, option) for option in effect.options)
    if type(effect) is a.Steps:
        return _can_start(scope, effect.effects)
    if effect not in COSTS or type(effect) is Procedure:
        return True
    actors = _actors(scope, effect, choosing=False)
    each = picking.one_by_one(scope, getattr(effect, "actor", None), actors)
    return any_done(COSTS[effect](scope, effect, actor) for actor in each)


def _can_start(scope: Scope, effects: Sequence[a.Effect]) -> bool:
    """What comes later may depend on what comes first, so of the later parts only payments are tested."""
    later = (e for e in effects[1:] if isinstance(e, a.Pay | a.Sacrifice) and not any(e.find_all(a.Bound)))
    return all(is_possible(scope, effect) for effect in (*effects[:1], *later))


def _leaves_x_open(scope: Scope, effects: Sequence[a.Effect]) -> bool:
    """CR 107.3f: in "you may sacrifice X Foods", with no X in any cost, the player chooses it."""
    first = next((part for part in own_effects(effects) if isinstance(part, a.Action)), None)
    is_payment = isinstance(first, a.Sacrifice | a.Discard | a.Reveal | a.Tap | a.RemoveCounters | a.KeywordAction)
    is_given = scope.x or scope.has_x or "X" in scope.source.printed.mana_cost
    return first is not None and is_payment and not is_given and has_x((first,))


def offer(scope: Scope, seat: Seat, effects: Sequence[a.Effect]) -> bool:
    """Lets the player do it. If a payment then fails, all of it is undone."""
    if not _can_start(scope, effects) or not agrees(scope, seat):
        return False
    if _leaves_x_open(scope, effects):
        choose_x(scope, seat, lambda with_x: _can_start(with_x, effects))
    if not any(type(part) is a.Pay for part in own_effects(effects)) or type(effects[0]) is a.Either:
        return run_all(scope, effects)
    before = scope.events
    try:
        with scope.game.attempt():
            for effect in (part for e in effects for part in (e.effects if type(e) is a.Steps else (e,))):
                if not run(scope, effect) and type(effect) is a.Pay:
                    raise _Unpaid
    except _Unpaid:
        scope.events = before
        return False
    return True


class _Unpaid(IllegalAction):
    pass


_ANY_PLAYER, _ASKED = a.Role("any_player"), a.Bound(-6)


def _for_one_player(node: a.May) -> a.May:
    return node.map(lambda part: substituted(part, _ANY_PLAYER, _ASKED)) if node.player == _ANY_PLAYER else node


def _offered(node: a.May, audit: Audit) -> None:
    node = _for_one_player(node)
    roles.players(node.player, audit)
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
    doers = frozenset(
        [seat for seat in picking.one_by_one(scope, node.player, players) if offer(scope, seat, node.effects)]
    )
    scope.doers = doers
    if once and doers:
        game.use(key)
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


COSTS.add(is_possible, a.Either, options=COSTS)
COSTS.add(is_possible, a.Steps, effects=COSTS)
COSTS.add(is_possible, Procedure, run=anything)
EFFECTS.add(lambda scope, node: run_all(scope, node.effects), a.Steps, effects=EFFECTS)
QUALITIES.add(lambda scope, node, thing: (thing in scope.doers) == node.did, a.DidSo, did=anything)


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
    branch = then if conditions.holds(scope, node.condition) else node.otherwise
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
        paid = offer(scope, _chooser(scope, node.payment[0]), node.payment)
    if not paid:
        run_all(scope, node.effects)
    return paid


def _each(value: Any, found: Audit) -> None:
    (roles.described if isinstance(value, a.Ref) else roles.amount)(value, found)


@EFFECTS.handles(a.ForEach, each=_each, effects=EFFECTS)
def _for_each(scope: Scope, node: a.ForEach) -> bool:
    rounds: Iterable[object]
    if isinstance(node.each, a.Ref):
        rounds = picking.one_by_one(scope, node.each, refs.known(scope, node.each))
    else:
        rounds = range(min(MAX_REPEATS, amounts.natural(scope, node.each)))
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


EFFECTS.add(
    lambda scope, node: _branch(scope, node.action, node.then, node.otherwise),
    a.IfYouDo,
    action=EFFECTS,
    then=EFFECTS,
    otherwise=EFFECTS,
    when=lambda node: node.action,
)
EFFECTS.add(
    lambda scope, node: _branch(scope, node.action, (), node.then),
    a.IfYouDont,
    action=EFFECTS,
    then=EFFECTS,
    unable=anything,
    when=lambda node: node.action,
)
