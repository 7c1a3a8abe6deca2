"""Follows instructions in the order written (CR 608.2c)."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext

from takusen import abilities as a
from takusen.game.queries import amounts, conditions, picking, refs
from takusen.game.queries.asking import agrees, choose_x
from takusen.game.queries.instructions import has_x, manner_of, own_effects, split_riders
from takusen.game.state.choices import IllegalAction
from takusen.game.state.objects import Seat, Thing
from takusen.game.state.scope import Scope, all_done, any_done, seats
from takusen.game.support import checks
from takusen.game.support.expansion import statements
from takusen.game.support.intrinsic import Procedure
from takusen.game.support.registry import ACTIONS, COSTS, EFFECTS

MAX_REPEATS = 100
_SIMULTANEOUS = (a.Sacrifice, a.Discard, a.Move, a.Exile, a.DealDamage, a.LoseLife, a.Mill, a.Destroy, a.Create)


def forbids_regeneration(effect: a.Effect) -> bool:
    match effect:
        case a.Cant(a.KeywordAction("regenerate"), duration=None):
            return True
    return False


def run_all(scope: Scope, effects: Sequence[a.Effect]) -> bool:
    """Whether all were done in full."""
    # CR 701.19c: "it can't be regenerated" comes after the destruction that it is about.
    no_regeneration = effects[1:] and any(
        forbids_regeneration(effect) and all(conditions.holds(scope, condition) for condition in given)
        for given, effect in statements(effects)
    )
    with scope.game.setting(no_regeneration=True) if no_regeneration else nullcontext():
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


def run(scope: Scope, effect: a.Node) -> bool:
    done = EFFECTS[effect](scope, effect) if effect in EFFECTS else _act(scope, effect)
    if type(effect) is Procedure:
        scope.game.touch()
    return done


def _names_its_object(action: a.Node) -> bool:
    return isinstance(getattr(action, "what", None), a.Targeted | a.Bound | a.This)


def _actors(scope: Scope, node: a.Node, *, choosing: bool) -> list[Thing]:
    ref = getattr(node, "actor", None)
    if ref is None or type(node) is a.Enter:
        return [scope.controller]
    if isinstance(ref, a.OwnerOf | a.ControllerOf) and type(ref.of) is a.Itself and _names_its_object(node):
        ref = ref.replace(of=getattr(node, "what", None))
    if type(ref) is a.Selection or type(ref) is a.OneOf:
        found = picking.pick(scope, scope.controller, ref) if choosing else refs.present(scope, ref)
    else:
        found = refs.known(scope, ref)
    if ACTIONS.check_of(node, "actor") is checks.picked:
        # Its entry lets objects take it.
        return found
    return list(dict.fromkeys(map(scope.game.controller, found)))


def _rounds(scope: Scope, node: a.Node) -> range:
    """A keyword action may be taken several times: ２回調査を行う."""
    repeated = manner_of(node, a.Times) if type(node) is a.KeywordAction else None
    return range(min(MAX_REPEATS, amounts.natural(scope, repeated.amount)) if repeated else 1)


def _act(scope: Scope, node: a.Node) -> bool:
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
            with (
                _own_share(scope, actor)
                if actors[1:] and type(getattr(node, "actor", None)) is a.Bound
                else nullcontext()
            ):
                results[actor] = all_done(ACTIONS[node](scope, node, actor) is not False for _ in _rounds(scope, node))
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


def is_possible(scope: Scope, effect: a.Node, _actor: object = None) -> bool:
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
