"""Objects on the stack, and their resolution (CR 608)."""

from takusen import abilities as a
from takusen.game.queries import conditions, continuous
from takusen.game.queries.asking import agrees
from takusen.game.rules import characteristics, merging, resolution, status, targeting, zones
from takusen.game.state.errors import GameError, countable
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import PERMANENT_TYPES, AbilityKind, Casting, Entry, GameObject, Seat, Traits, Work
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope, objects
from takusen.game.support.instructions import with_implied_targets


def ability(
    scope: Scope,
    kind: AbilityKind,
    text: tuple[a.Effect, ...],
    targets: tuple[a.Target, ...] = (),
    condition: a.Condition | None = None,
) -> GameObject:
    """An ability as an object (CR 113.7), not yet on the stack."""
    game, seat = scope.game, scope.controller
    own = scope.copy(turn=game.turn, since=game.clock, variables=None, modes=(), arriving=None, replacing=None)
    work = Work(own, *with_implied_targets(text, targets), condition)
    name = Traits(scope.source.name)
    return GameObject(name, seat, "stack", seat, seat, game.clock, kind, work=work)


def remove(game: GameState, item: GameObject) -> None:
    """An ability leaves the stack, and ceases to exist."""
    if item in game.stack:
        game.stack.remove(item)
    item.last_known = item.printed
    game.stir("stack")


def carry_out(game: GameState, item: GameObject) -> bool:
    """Follows the instructions, unless the intervening "if" is false or every target is illegal (CR 608.2a, b)."""
    assert item.work is not None
    scope = item.work.scope.copy(variables={}, earlier_events=len(item.work.scope.events))
    _follow_aura(scope)
    scope.illegal = targeting.illegal_targets(item)
    aimed = {(aim.declaration.index, thing) for aim in targeting.own_aims(item) for thing in aim.things}
    if not conditions.holds(scope, item.work.condition) or (aimed and aimed <= scope.illegal):
        game.emit(Occurrence("fizzle", item))
        return False
    game.emit(Occurrence("resolve", item))
    if scope.held and item.kind in ("activated", "triggered"):
        game.use((scope.ability, "resolved"))
    with game.setting(acting=scope, applying=(), resolving=item):
        resolution.follow(scope, item.work.effects)
    return True


def _follow_aura(scope: Scope) -> None:
    """CR 400.7f: an Aura's ability that triggered on its host leaving finds the Aura in the graveyard."""
    source = scope.source
    if scope.host and scope.host.gone and source.successor and source.successor.zone == "graveyard":
        scope.trail |= {source}


def resolve(game: GameState, item: GameObject) -> None:
    is_permanent = not item.is_ability and bool(game.traits(item).types & PERMANENT_TYPES)
    way = item.casting and item.casting.way
    bestowed = way == "bestow"
    resolved = carry_out(game, item)
    if bestowed and not resolved:
        # CR 702.103e
        item.marks -= {"bestowed"}
    if item.is_ability:
        remove(game, item)
    elif item.gone:
        return
    elif way == "mutate" and resolved:
        merging.merge(game, item, *objects(targeting.own_aims(item)[0].things))
    elif is_permanent and (resolved or way in ("bestow", "mutate")):
        assert item.work is not None
        aimed = [thing for aim in item.work.scope.aims for thing in aim.things] if resolved else []
        entry = Entry(game.controller(item), attached_to=next(iter(aimed), None))
        if item.casting and way == "sneak":
            # CR 702.190b
            attacked = (returned.attacked for returned in objects(event.what for event in item.casting.events))
            entry = entry._replace(tapped=True, attacking=True, defender=next(filter(None, attacked), None))
        zones.move(game, [item], "battlefield", entry)
        if not item.gone:
            zones.move(game, [item], "graveyard")
    elif resolved:
        _put_away(game, item)
    else:
        zones.move(game, [item], "graveyard")
    if item in game.stack and not game.over:
        raise GameError(f"{item} has resolved, and a replacement has left it on the stack")


def _put_away(game: GameState, spell: GameObject) -> None:
    """The last part of the resolution of an instant or sorcery (CR 608.2n), as its keywords change it."""
    traits, casting, seat = game.traits(spell), spell.casting or Casting(), game.controller(spell)
    if "buyback" in casting.paid:
        zones.move(game, [spell], "hand")
    elif "Omen" in traits.subtypes:
        # CR 720.3d
        zones.move(game, [spell], "library")
        zones.shuffle(game, spell.owner)
    elif "Adventure" in traits.subtypes:
        # CR 715.3d
        for card in zones.move(game, [spell], "exile"):
            card.marks |= {f"adventuring for {seat}"}
    elif traits.has("rebound") and casting.origin == "hand":
        # CR 702.88a
        again = a.May(a.You(), (a.Cast(a.This(), actor=a.You(), manner=(a.Way("without_paying"),)),))
        upkeep = a.Beginning(a.Period("upkeep", a.You(), "next"))
        for card in zones.move(game, [spell], "exile"):
            resolution.run(Scope(game, card, seat), a.DelayedTrigger(upkeep, (again,)))
    else:
        zones.move(game, [spell], "graveyard")


def counter(game: GameState, item: GameObject, actor: Seat, instead: zones.Instead | None = None) -> bool:
    """CR 701.6."""
    event = Occurrence("counter", actor, item)
    if item not in game.stack or continuous.forbidden(game, event):
        return False
    with game.simultaneously():
        if item.is_ability:
            remove(game, item)
        else:
            if instead:
                instead(item)
            zones.move(game, [item], "graveyard")
        event.new = item.successor
        game.emit(event)
    return True


def copy(scope: Scope, original: GameObject, seat: Seat, differences: tuple[a.Change, ...] = ()) -> GameObject | None:
    """Puts a copy of a spell or ability on the stack, with the choices that were made for it (CR 707.10)."""
    game, work = scope.game, original.work
    if work is None or continuous.forbidden(game, Occurrence("copy", seat, original)):
        return None
    kind = original.kind if original.is_ability else "copy"
    item = GameObject(
        characteristics.shaped(scope, original.printed, differences), seat, "stack", seat, seat, game.tick(), kind
    )
    item.casting = original.casting and original.casting._replace(origin=None, spent=())
    item.face_down, item.inherited_aims = original.face_down, original.inherited_aims
    item.marks, item.face = original.marks & {"bestowed"}, original.face
    item.other_side = status.other_side(original)
    source = work.scope.source if original.is_ability else item
    item.work = work._replace(scope=work.scope.copy(source=source, controller=seat, spent=()))
    game.stack.append(item)
    game.emit(Occurrence("copy", seat, item, new=item))
    targeting.report(item)
    return item


def copy_with_new_targets(scope: Scope, original: GameObject, times: int = 1) -> None:
    for _ in range(countable(times, "copies")):
        item = copy(scope, original, scope.controller)
        if item and targeting.own_aims(item) and agrees(scope, scope.controller, purpose="retarget"):
            targeting.retarget(item, scope.controller)
