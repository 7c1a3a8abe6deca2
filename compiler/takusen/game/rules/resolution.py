"""Follows instructions in the order written (CR 608.2c)."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext

from takusen import abilities as a
from takusen.game.queries import amounts, conditions, picking, refs
from takusen.game.queries.asking import agrees, choose_x
from takusen.game.rules import loops
from takusen.game.state.choices import IllegalAction
from takusen.game.state.errors import countable
from takusen.game.state.objects import Seat, Thing
from takusen.game.state.scope import Scope, all_done, any_done, seats
from takusen.game.support import checks
from takusen.game.support.expansion import statements
from takusen.game.support.instructions import (
    has_x,
    manner_of,
    own_effects,
    own_steps,
    size_of,
    split_riders,
    substituted,
    with_arrivals,
)
from takusen.game.support.intrinsic import Procedure
from takusen.game.support.registry import ACTIONS, COSTS, EFFECTS

_EACH = a.Bound(-15)
_SYMBOLS = (a.TapSymbol, a.UntapSymbol, a.Loyalty)
"""Costs that name nobody and choose nothing."""
SIMULTANEOUS = (
    a.Sacrifice,
    a.Discard,
    a.Move,
    a.Exile,
    a.DealDamage,
    a.LoseLife,
    a.Mill,
    a.Destroy,
    a.Create,
    a.PutCounters,
)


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
        return all_done(_in_order(scope, effects))


def _in_order(scope: Scope, effects: Sequence[a.Effect]) -> Iterator[bool]:
    if effects and type(effects[0]) is a.May:
        # How mana may be spent is said after the casting that it is for.
        effects = sorted(effects, key=lambda effect: not _is_about_spending(effect))
    for effect, arrival in with_arrivals(effects):
        if scope.game.over:
            return
        with scope.game.setting(entering_as=(scope, arrival)) if arrival else nullcontext():
            done = run(scope, effect)
        yield done


def _is_about_spending(effect: a.Effect) -> bool:
    return type(effect) is a.Can and type(effect.action) is a.Pay and effect.duration is None


def follow(scope: Scope, text: Sequence[a.Effect]) -> bool:
    """The whole text of a stack object or a mode. "Repeat this process" goes back to its beginning."""
    text, scope.riders = split_riders(text)
    ends = (i for i, effect in enumerate(text, 1) if any(type(part) is a.Repeat for part in own_effects((effect,))))
    if (end := next(ends, None)) is None:
        return run_all(scope, text)
    before = done = scope.events
    while not scope.game.over:
        # "This way" is about one round, until the rounds are over.
        scope.events, scope.repeats = before, False
        run_all(scope, text[:end])
        done += scope.events[len(before) :]
        if not scope.repeats:
            break
        scope.repetitions += 1
        loops.note_round(scope.game)
    scope.events, scope.repetitions = done, 0
    return run_all(scope, text[end:])


def run(scope: Scope, effect: a.Node) -> bool:
    with scope.following(effect) if type(effect) is not Procedure else nullcontext():
        done = EFFECTS[effect](scope, effect) if effect in EFFECTS else _act(scope, effect)
    if type(effect) is Procedure:
        scope.game.touch()
    return done


def _names_its_object(action: a.Node) -> bool:
    return isinstance(getattr(action, "what", None), a.Targeted | a.Bound | a.This)


def _actors(scope: Scope, node: a.Node, *, choosing: bool) -> list[Thing]:
    ref = getattr(node, "actor", None)
    if ref is None:
        return [scope.controller]
    if isinstance(ref, a.OwnerOf | a.ControllerOf) and type(ref.of) is a.Itself and _names_its_object(node):
        ref = ref.replace(of=getattr(node, "what", None))
    if type(ref) is a.Selection or (type(ref) is a.OneOf and refs.options(scope, ref)[1:]):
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
    return range(countable(amounts.natural(scope, repeated.amount), "repetitions") if repeated else 1)


def _act(scope: Scope, node: a.Node) -> bool:
    if isinstance(node, _SYMBOLS) or type(node) is a.Enter:
        return ACTIONS[node](scope, node, scope.controller) is not False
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
    if type(node) is a.DealDamage and isinstance(node.amount, a.Node) and node.actor and actors[1:]:
        # In "they each deal damage equal to their power", each deals its own.
        node = node.replace(amount=substituted(node.amount, node.actor, _EACH))
    with scope.game.simultaneously() if actors[1:] and isinstance(node, SIMULTANEOUS) else nullcontext():
        for actor in picking.one_by_one(scope, getattr(node, "actor", None), actors):
            scope.actor, scope.bound[_EACH.label] = actor, [actor]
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
    note_amount(scope, node, start)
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


def note_amount(scope: Scope, node: a.Node, start: int) -> None:
    """「その点数」 stays the amount of the trigger event, unless the action's own amount was open."""
    kind = "move" if type(node) is a.Shuffle and node.what else getattr(node, "how", node.kind)
    if (kind not in amounts.MEASURED and kind != "move") or size_of(node) == a.ThatMuch():
        return
    is_open = any(isinstance(part, a.AnyNumber | a.UpTo | a.All | a.AtLeast) for part in node.walk())
    is_open |= type(getattr(node, "what", None)) is a.Zone or type(node) is a.RollDice
    is_given = scope.latest == scope.causes if scope.latest else scope.compared is not None and bool(scope.causes)
    if is_open or not is_given:
        scope.latest = tuple(event for event in scope.events[start:] if event.kind == kind)


def is_possible(scope: Scope, effect: a.Node, _actor: object = None) -> bool:
    """Whether it can be done in full (CR 118.3, 608.2d)."""
    if type(effect) is a.Either:
        return any(is_possible(scope, option) for option in effect.options)
    if type(effect) is a.Steps:
        return _can_start(scope, effect.effects)
    if type(effect) is Procedure:
        return bool(effect.is_possible(scope))
    if effect not in COSTS:
        return True
    if isinstance(effect, _SYMBOLS):
        return COSTS[effect](scope, effect, scope.controller)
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


def offer(scope: Scope, seat: Seat, effects: Sequence[a.Effect], *, as_cost: bool = False) -> bool:
    """Lets the player do it. If a payment then fails, all of it is undone; with `as_cost`, each part is one."""
    with scope.following(a.Steps(tuple(effects))):
        if not _can_start(scope, effects) or not agrees(scope, seat, purpose="unless" if as_cost else "may"):
            return False
    if _leaves_x_open(scope, effects):
        choose_x(scope, seat, lambda with_x: _can_start(with_x, effects))
    has_payment = any(type(part) is a.Pay for part in own_effects(effects)) and type(effects[0]) is not a.Either
    if not has_payment and not (as_cost and effects[1:]):
        return run_all(scope, effects)
    before = scope.events
    try:
        with scope.game.attempt():
            for effect in own_steps(effects):
                if (as_cost and not is_possible(scope, effect)) or (not run(scope, effect) and type(effect) is a.Pay):
                    raise _Unpaid
    except _Unpaid:
        scope.events = before
        return False
    return True


class _Unpaid(IllegalAction):
    pass
