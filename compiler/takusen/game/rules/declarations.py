"""Declaring attackers (CR 508) and blockers (CR 509).

The player chooses among what each creature could do by itself, and `requirements` then makes the whole legal.
"""

from collections.abc import Callable
from itertools import product

from msgspec import structs

from takusen import abilities as a
from takusen.game.queries import amounts, continuous, events, refs
from takusen.game.queries.asking import several
from takusen.game.rules import characteristics, replacement, requirements, resolution, status, targeting
from takusen.game.state.choices import Choice
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import GameObject, Thing, Traits
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope, objects
from takusen.game.support.expansion import hold
from takusen.game.support.instructions import has_way, manner_of
from takusen.game.support.registry import CONDITIONS, EVENTS
from takusen.game.support.tables import checked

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


def _taxes(game: GameState, event: Occurrence) -> list[tuple[Scope, tuple[a.Effect, ...]]]:
    """The payments without which effects forbid it."""
    unless = (
        e for e in continuous.in_force(game, a.Unless) if continuous.applies(e, e.node.effects[0].action, [event])
    )
    costs = continuous.covered(game, a.CombatCost, event)
    return [*((e.scope, e.node.payment) for e in unless), *((e.scope, e.node.costs) for e in costs)]


def _declare(
    game: GameState, possible: list[Occurrence], wanted: list[Occurrence], capacity: dict[Thing | None, int]
) -> list[Occurrence]:
    """What the player wants, as far as it is legal and paid for. No requirement makes them pay (CR 508.1d, 509.1c)."""

    def is_paid(event: Occurrence) -> bool:
        payer = game.controller(checked(event.actor))
        return all(resolution.offer(scope, payer, costs, as_cost=True) for scope, costs in _taxes(game, event))

    paid = list(filter(is_paid, requirements.without_offenders(game, wanted)))
    free = [event for event in possible if event in paid or not _taxes(game, event)]
    declared = requirements.Search(game, free, capacity).corrected(paid)
    return [event for event in possible if event in declared and all(i.on_battlefield for i in objects([event.actor]))]


def _bands(game: GameState, declared: list[Occurrence]) -> list[list[GameObject]]:
    """CR 702.22c, 702.22d: any with banding and up to one without, which all attack the same thing."""
    free = {item: event.to for event in declared for item in objects([event.actor])}
    banding, bands = [item for item in free if game.traits(item).has("banding")], []
    for leader in (item for item in banding if item in free):
        defender, band, scope = free.pop(leader), [leader], Scope(game, leader, game.active)
        for has_banding, most in ((True, len(banding)), (False, 1)):
            others = [item for item in free if free[item] is defender and (item in banding) == has_banding]
            band += several(scope, game.active, "spare", others, 0, most, "banding")
        for item in band[1:]:
            del free[item]
        bands.append(band)
    return bands


def attackers(game: GameState) -> None:
    seat, defenders = game.active, status.defenders(game)
    able = {
        item: found
        for item in status.creatures(game, seat)
        if (found := {to: Occurrence("attack", item, to=to) for to in defenders if _can_attack(game, item, to)})
    }
    wanted = []
    for item in game.ask(Choice(seat, "attackers", list(able), 0, len(able), purpose="attack")):
        options = list(able[item])
        choice = Choice(seat, "defender", options, source=item, purpose="attack")
        wanted.append(able[item][game.ask(choice)[0] if options[1:] else options[0]])
    declared = _declare(game, [e for each in able.values() for e in each.values()], wanted, dict.fromkeys(able, 1))
    game.attacked, game.bands = bool(declared), _bands(game, declared)
    with game.simultaneously():
        game.attackers.update((item, checked(event.to)) for event in declared for item in objects([event.actor]))
        for event in declared:
            (item,) = objects([event.actor])
            replacement.accompany(game, event)
            if not game.traits(item).has("vigilance"):
                status.tap(game, item, seat)
        for event in declared:
            game.emit(event)


def _can_block(game: GameState, blocker: GameObject, attacker: GameObject) -> bool:
    proposed, scope = Occurrence("block", blocker, attacker), Scope(game, attacker, attacker.controller)
    mine, theirs, is_tapped = game.traits(blocker), game.traits(attacker), blocker.tapped
    for effect in continuous.covered(game, a.Can, proposed):
        # CR 609.4
        match manner_of(effect.node.action, a.AsThough):
            case a.AsThough(a.HasAbility(ability)):
                mine = structs.replace(mine, abilities=mine.abilities + hold((ability,), "as though"))
            case a.AsThough(a.Not(a.HasAbility(ability))):
                theirs = characteristics.without(theirs, (ability,))
            case a.AsThough():
                is_tapped = False
    if is_tapped or "suspected" in blocker.marks or (mine.has("shadow") and not theirs.has("shadow")):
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
        is_about_numbers = type(action) is a.Block and not effect.node.only and not manner_of(action, a.AsThough)
        if is_about_numbers and refs.fits(scope, action.actor, blocker):
            count = getattr(action.what, "count", None)
            more = amounts.natural(scope, count) if has_way(action, "additional") else len(game.attackers)
            capacity += more * continuous.is_active(effect)
    return capacity


def blockers(game: GameState) -> None:
    seat = game.opponent(game.active)
    able = {
        item: found
        for item in status.creatures(game, seat)
        if (found := {it: Occurrence("block", item, it) for it in game.attackers if _can_block(game, item, it)})
    }
    capacity: dict[Thing | None, int] = {item: min(len(able[item]), _capacity(game, item)) for item in able}
    wanted = [
        able[item][attacker]
        for item in able
        for attacker in game.ask(Choice(seat, "block", list(able[item]), 0, capacity[item], item, "block"))
    ]
    declared = _declare(game, [event for each in able.values() for event in each.values()], wanted, capacity)
    # CR 702.22h: what blocks one of a band blocks all of it.
    pairs = {(event.actor, event.what): event for event in declared}
    for (actor, what), band in product(list(pairs), game.bands):
        for other in band if what in band else ():
            if other in game.attackers:
                pairs.setdefault((actor, other), Occurrence("block", actor, other))
    with game.simultaneously():
        for event in pairs.values():
            blocker, attacker = objects((event.actor, event.what))
            blocker.marks |= {"blocking"}
            game.blocks.append((blocker, attacker))
            game.blocked.add(attacker)
            game.emit(event)
        for attacker in [item for item in game.attackers if item not in game.blocked]:
            status.become(game, attacker, "unblocked")
