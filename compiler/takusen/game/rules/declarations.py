"""Declaring attackers (CR 508) and blockers (CR 509).

The player chooses among what each creature could do by itself. Creatures that must attack or block are then added,
and those that make the whole declaration illegal are left out.
"""

from collections.abc import Callable

from takusen import abilities as a
from takusen.game.queries import amounts, continuous, events, refs
from takusen.game.queries.instructions import has_way
from takusen.game.rules import resolution, status, targeting
from takusen.game.state.choices import Choice
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import GameObject, Thing, Traits
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope, objects
from takusen.game.support.registry import CONDITIONS, EVENTS

# Whether a blocker with the second traits gets past this evasion ability of an attacker with the first.
EVASION: dict[str, Callable[[Traits, Traits], object]] = {
    "flying": lambda _, blocker: blocker.has("flying") or blocker.has("reach"),
    "fear": lambda _, blocker: "artifact" in blocker.types or "black" in blocker.colors,
    "intimidate": lambda attacker, blocker: "artifact" in blocker.types or blocker.colors & attacker.colors,
    "horsemanship": lambda _, blocker: blocker.has("horsemanship"),
    "shadow": lambda _, blocker: blocker.has("shadow"),
    "skulk": lambda attacker, blocker: blocker.power <= attacker.power,
}


def _as_though(game: GameState, proposed: Occurrence, quality: a.Quality) -> bool:
    for effect in continuous.in_force(game, a.Can):
        action = effect.node.action
        if a.AsThough(quality) in getattr(action, "manner", ()) and continuous.applies(effect, action, [proposed]):
            return True
    return False


WITHOUT_DEFENDER = a.Not(a.HasAbility(a.Keyword("defender")))
WITH_HASTE = a.HasAbility(a.Keyword("haste"))


def _can_attack(game: GameState, item: GameObject, defender: Thing) -> bool:
    proposed = Occurrence("attack", item, to=defender)
    return not (
        item.tapped
        or (status.is_summoning_sick(game, item) and not _as_though(game, proposed, WITH_HASTE))
        or (game.traits(item).has("defender") and not _as_though(game, proposed, WITHOUT_DEFENDER))
        or continuous.forbidden(game, proposed)
    )


def _offender(game: GameState, declared: list[Occurrence]) -> Occurrence | None:
    """One that breaks a restriction on the declaration as a whole."""
    for event in declared:
        event.tags = ("alone",) * (len({other.actor for other in declared}) == 1)
    for effect in continuous.in_force(game, a.Cant) if declared else ():
        exception = effect.node.except_by
        for action in events.alternatives(effect.node.action):
            for group in continuous.applies(effect, action, declared):
                if exception is None:
                    return group[-1]
                if events.is_plural(exception) and not amounts.reaches(effect.scope, exception.count, len(group)):
                    return group[-1]
    for event in declared:
        alone = sum(other.what is event.what for other in declared) == 1
        if event.kind == "block" and alone and event.what and game.traits(event.what).has("menace"):
            return event
    return None


def _made_legal(game: GameState, declared: list[Occurrence]) -> list[Occurrence]:
    while offender := _offender(game, declared):
        declared.remove(offender)
    return declared


def attackers(game: GameState) -> None:
    seat, enemy = game.in_turn_order()
    walkers = [i for i in game.battlefield if "planeswalker" in game.traits(i).types and i.controller is enemy]
    # CR 310.11a: a Siege's protector is its controller's opponent.
    sieges = [i for i in game.battlefield if "battle" in game.traits(i).types and i.controller is seat]
    defenders: list[Thing] = [enemy, *walkers, *sieges]
    able = {
        item: found
        for item in status.creatures(game, seat)
        if (found := [defender for defender in defenders if _can_attack(game, item, defender)])
    }
    chosen = game.ask(Choice(seat, "attackers", list(able), 0, len(able)))
    declared = []
    for item, options in able.items():
        required = [d for d in options if any(continuous.covered(game, a.Must, Occurrence("attack", item, to=d)))]
        if item in chosen or required:
            options = required or options
            defender = game.ask(Choice(seat, "defender", options, source=item))[0] if options[1:] else options[0]
            declared.append(Occurrence("attack", item, to=defender))
    declared = _made_legal(game, declared)
    game.attacked = bool(declared)
    with game.simultaneously():
        game.attackers.update((item, event.to or enemy) for event in declared for item in objects([event.actor]))
        for event in declared:
            (item,) = objects([event.actor])
            for effect in [e for e in continuous.in_force(game, a.As) if continuous.applies(e, e.node.event, [event])]:
                scope = events.bind(effect.scope, effect.node.event, [event])
                with game.setting(acting=scope):
                    resolution.run_all(scope, effect.node.effects)
            if not game.traits(item).has("vigilance"):
                status.tap(game, item, seat)
        for event in declared:
            game.emit(event)


def _can_block(game: GameState, blocker: GameObject, attacker: GameObject) -> bool:
    mine, theirs = game.traits(blocker), game.traits(attacker)
    proposed, scope = Occurrence("block", blocker, attacker), Scope(game, attacker, attacker.controller)
    if blocker.tapped or "suspected" in blocker.marks or (mine.has("shadow") and not theirs.has("shadow")):
        return False
    if any(theirs.has(keyword) and not passes(theirs, mine) for keyword, passes in EVASION.items()):
        return False
    lands = [i for i in game.battlefield if "land" in game.traits(i).types and i.controller is blocker.controller]
    if any(refs.has_all(scope, k.qualities, land) for k in theirs.keywords("landwalk") for land in lands):
        return False
    for effect in continuous.in_force(game, a.Can):
        action = effect.node.action
        only = effect.node.only and refs.fits(effect.scope, action.actor, blocker) and continuous.is_active(effect)
        if only and not refs.fits(effect.scope, action.what, attacker):
            return False
    return not targeting.is_protected(attacker, blocker, scope) and not continuous.forbidden(game, proposed)


@CONDITIONS.handles(a.Able, event=EVENTS, when=lambda node: type(node.event) is a.Block)
def _able(scope: Scope, node: a.Able) -> bool:
    game = scope.game
    blockers = status.creatures(game, game.opponent(game.active))
    pairs = [Occurrence("block", one, other) for one in blockers for other in game.attackers]
    fitting = (event for group in events.matches(scope, node.event, pairs) for event in group)
    return any(_can_block(game, *objects((event.actor, event.what))) for event in fitting)


def _capacity(game: GameState, blocker: GameObject) -> int:
    """How many creatures it can block."""
    capacity = 1
    for effect in continuous.in_force(game, a.Can):
        action, scope = effect.node.action, effect.scope
        if type(action) is a.Block and not effect.node.only and refs.fits(scope, action.actor, blocker):
            count = getattr(action.what, "count", None)
            more = amounts.natural(scope, count) if has_way(action, "additional") else len(game.attackers)
            capacity += more * continuous.is_active(effect)
    return capacity


def _required(game: GameState, blocker: GameObject, attacker: GameObject, declared: list[Occurrence]) -> bool:
    for effect in continuous.covered(game, a.Must, Occurrence("block", blocker, attacker)):
        action = effect.node.action
        # "Must be blocked" is met by one blocker, and "blocks" by blocking anything.
        by_anyone = type(action) is a.BeBlocked or getattr(action, "actor", None) is None
        if not (by_anyone and any(event.what is attacker for event in declared)):
            return True
    return False


def blockers(game: GameState) -> None:
    seat = game.opponent(game.active)
    able = {
        item: found
        for item in status.creatures(game, seat)
        if (found := [attacker for attacker in game.attackers if _can_block(game, item, attacker)])
    }
    declared: list[Occurrence] = []
    for item, options in able.items():
        required = [attacker for attacker in options if _required(game, item, attacker, declared)]
        options = required or options
        choice = Choice(seat, "block", options, int(bool(required)), min(len(options), _capacity(game, item)), item)
        declared += [Occurrence("block", item, attacker) for attacker in game.ask(choice)]
    declared = _made_legal(game, declared)
    with game.simultaneously():
        for event in declared:
            blocker, attacker = objects((event.actor, event.what))
            blocker.marks |= {"blocking"}
            game.blocks.append((blocker, attacker))
            game.blocked.add(attacker)
            game.emit(event)
        for attacker in [item for item in game.attackers if item not in game.blocked]:
            status.become(game, attacker, "unblocked")
