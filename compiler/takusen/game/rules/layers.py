"""Applies continuous effects in layers (CR 613), and gathers the rules and triggers that are then in force."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from msgspec import structs

from takusen import abilities as a
from takusen.game.queries import amounts, continuous, events, refs
from takusen.game.rules import aspects, characteristics
from takusen.game.rules.characteristics import works_anywhere
from takusen.game.state import subtypes
from takusen.game.state.game_state import Board, GameState
from takusen.game.state.objects import CardDesign, GameObject, Held, Seat, Statement, Thing, Traits, combined
from takusen.game.state.scope import ActiveEffect, Scope
from takusen.game.support.expansion import hold
from takusen.game.support.intrinsic import YOU
from takusen.game.support.registry import CHANGES
from takusen.game.support.tables import checked_as


def work_out(game: GameState) -> Board:
    # Effects look at the board while it is being built, and so see the earlier layers.
    board = game.board = Board()
    before = [(item, item.controller) for item in game.battlefield]
    for item in game.battlefield:
        item.controller = item.first_controller
    resolved = [e for e in game.standing if type(e.node) is a.Modify and continuous.is_active(e)]
    # These two layers decide which static abilities there are.
    by_layer = _by_layer(resolved)
    copies = [*by_layer[characteristics.COPY], *by_layer[characteristics.TEXT]]
    for layer in (characteristics.COPY, characteristics.TEXT) if copies else ():
        _apply(board, layer, list(by_layer[layer]), {})
    sources = [*game.battlefield, *(item for item in game.stack if works_on_the_stack(item)), *game.command]
    for zone in (game.exile, *(zone for seat in game.seats for zone in (seat.hand, seat.graveyard, seat.library))):
        sources += [item for item in zone if item.card and item.card.works_elsewhere]
    for item in sources:
        traits = item.shown if item.face_down or item.under else item.printed
        if copies and not item.face_down:
            traits = board.views.get(item, traits)
        board.views[item] = own_traits(item, traits) if item.marks or traits.depends_on_state else traits
    seen: set[tuple[GameObject, object]] = set()
    effects = resolved + _new_modifiers(game, board, sources, seen)
    reached: dict[ActiveEffect, list[Thing]] = {}
    waiting = _by_layer(effects)
    for layer in characteristics.LAYERS:
        if layer == characteristics.BOOST:
            _add_counter_sizes(game, board)
        if layer in waiting:
            _apply(board, layer, waiting[layer], reached)
        if layer == characteristics.TYPE:
            _add_land_abilities(game, board)
        elif layer == characteristics.ABILITY:
            _add_counter_abilities(game, board)
            gained = _new_modifiers(game, board, game.battlefield, seen) if layer in waiting else []
            effects += gained
            for late, own in sorted(_by_layer(gained).items()):
                if late > layer:
                    waiting[late] += own
                elif late >= characteristics.TYPE:
                    _apply(board, late, own, reached)
    for item, controller in before:
        if item.controller is not controller:
            item.controlled_since = game.tick()
    _gather(game, board)
    board.aspects.update(*(aspects.read_by(effect.scope.held) for effect in effects if effect.static))
    if any(type(e.node) is a.Modify and getattr(e.node.duration, "is_any_such_turn", False) for e in game.standing):
        board.aspects.add("anything")
    return board


def works_on_the_stack(spell: GameObject) -> bool:
    """Whether a spell is other than its text says, or has an ability that functions there (CR 113.6)."""
    traits = spell.shown
    return bool(spell.marks) or traits.depends_on_state or any(map(_is_for_the_stack, traits.abilities))


@lru_cache(maxsize=4096)
def _is_for_the_stack(held: Held) -> bool:
    if type(held.node) is a.Triggered:
        return held.node.zone in ("stack", "anywhere")
    return type(held.node) is a.Static and bool(_functioning(held, "stack"))


def _has_level(item: GameObject, level: a.Level) -> bool:
    if level.system == "class":
        return item.class_level >= level.low
    if level.system == "anchor":
        return f"anchor {level.low}" in item.marks
    if level.system in ("solved", "harnessed"):
        return level.system in item.marks
    counters = item.counters.get("level" if level.system == "level" else "charge", 0)
    reached = counters if level.system in ("level", "station") else item.controller.speed
    return level.low <= reached and (level.high is None or reached <= level.high)


def _with_doors(room: GameObject, traits: Traits) -> Traits:
    """CR 709.5."""
    shown = combined([half for index, half in enumerate(traits.doors) if f"door {index}" in room.marks], traits)
    added = tuple(held for held in traits.abilities if not any(held in half.abilities for half in traits.doors))
    return structs.replace(
        shown, abilities=shown.abilities + added, doors=traits.doors, power=traits.power, toughness=traits.toughness
    )


def own_traits(item: GameObject, traits: Traits) -> Traits:
    """Without its locked doors and the levels that it is not at, and with the types of changeling and bestow."""
    if traits.doors and item.zone == "battlefield":
        traits = _with_doors(item, traits)
    if "bestowed" in item.marks and (item.zone == "stack" or (item.attached_to and not item.attached_to.gone)):
        traits = characteristics.bestowed(traits)
    if traits.has_levels:
        # CR 721.2b: the last station band holds the power and toughness, where there are any.
        bands = [held.level for held in traits.abilities if held.level and held.level.system == "station"]
        if traits.toughness and bands and all(_has_level(item, band) for band in bands):
            traits = structs.replace(traits, types=traits.types | {"creature"})
        kept = tuple(held for held in traits.abilities if not held.level or _has_level(item, held.level))
        traits = structs.replace(traits, abilities=kept)
    if traits.has("changeling"):
        traits = structs.replace(traits, subtypes=traits.subtypes | subtypes.of_type("creature"))
    return traits


@lru_cache(maxsize=4096)
def _functioning(held: Held, zone: str) -> tuple[Statement, ...]:
    """What a static ability says while its object is in this zone (CR 113.6)."""
    is_at_home = checked_as(a.Static, held.node).zone in (zone, "anywhere")
    own = (statement for statement in held.statements if statement not in held.riders)
    return tuple(statement for statement in own if is_at_home or (not held.granter and works_anywhere(*statement)))


def _effect(game: GameState, item: GameObject, seat: Seat, held: Held, statement: Statement) -> ActiveEffect:
    scope = Scope(game, item, seat, held, item.casting.x if item.casting else 0)
    return ActiveEffect(statement[1], scope, item.timestamp, statement[0], True)


def own_statements(game: GameState, item: GameObject, seat: Seat, traits: Traits) -> Iterator[ActiveEffect]:
    """The static abilities of a card that say how it is cast or enters, which work before it is there (CR 113.6)."""
    return (_effect(game, item, seat, held, statement) for held in traits.statics for statement in held.statements)


def _new_modifiers(
    game: GameState, board: Board, sources: Iterable[GameObject], seen: set[tuple[GameObject, object]]
) -> list[ActiveEffect]:
    found = []
    for item in sources:
        for held in board.views[item].statics:
            if (item, held) not in seen:
                seen.add((item, held))
                own = (statement for statement in _functioning(held, item.zone) if type(statement[1]) is a.Modify)
                found += [_effect(game, item, item.controller, held, statement) for statement in own]
    return found


def _by_layer(effects: Iterable[ActiveEffect]) -> defaultdict[int, list[ActiveEffect]]:
    found: defaultdict[int, list[ActiveEffect]] = defaultdict(list)
    for effect in effects:
        for layer in {layer for change in effect.node.changes for layer in characteristics.layers_of(change)}:
            found[layer].append(effect)
    return found


def _reach(board: Board, effect: ActiveEffect) -> list[Thing]:
    """What the effect would apply to now."""
    if effect.affected is not None:
        return [thing for thing in effect.affected if not thing.gone]
    scope = effect.scope
    scope.controller = scope.source.controller
    if scope.held not in board.traits(scope.source).abilities:
        return []
    things = refs.present(scope, effect.node.what)
    if not effect.conditions and effect.node.duration is None:
        return things
    return [thing for thing in things if continuous.is_active(effect, thing)]


def _change(board: Board, layer: int, effect: ActiveEffect, things: list[Thing]) -> None:
    scope, changes = effect.scope, [part for part in effect.node.changes if layer in characteristics.layers_of(part)]
    # "It has … and loses all other abilities" keeps what it gives.
    changes.sort(key=lambda change: change != a.LoseAbilities())
    for thing in things:
        scope.itself = thing
        if type(effect.node.what) is a.Selection and effect.node.what.label is not None:
            scope.bound[effect.node.what.label] = [thing]
        for change in changes:
            board.views[thing] = CHANGES[change](effect, change, board.traits(thing), layer)


@lru_cache(maxsize=4096)
def _reads(node: a.Node) -> frozenset[int]:
    """The layers whose results these words may look at."""
    found = {characteristics.TYPE, characteristics.COLOR, characteristics.CONTROL}
    for part in node.walk():
        if isinstance(part, a.HasAbility | a.GainFrom | a.Some):
            found.add(characteristics.ABILITY)
        elif isinstance(part, a.Value | a.HasValue | a.Extreme | a.Extremal | a.Size | a.Scale):
            found |= {characteristics.SET_SIZE, characteristics.BOOST, characteristics.SWITCH}
    return frozenset(found)


def _depends(
    board: Board, layer: int, effect: ActiveEffect, other: ActiveEffect, reached: dict[ActiveEffect, list[Thing]]
) -> bool:
    """CR 613.8a, found by trying: whether `other` changes if `effect` exists, what it applies to or what it does."""
    if characteristics.is_defining(effect.node) != characteristics.is_defining(other.node):
        return False
    game = effect.scope.game

    def outlook() -> object:
        things, results = reached[effect] if effect in reached else _reach(board, effect), list[object]()
        for thing in things:
            effect.scope.itself = thing
            results += (
                _result(effect.scope, change)
                for change in effect.node.changes
                if layer in characteristics.layers_of(change)
            )
        return things, results

    views, control, before = dict(board.views), [item.controller for item in game.battlefield], outlook()
    _change(board, layer, other, reached.get(other) or _reach(board, other))
    after = outlook()
    board.views = views
    for item, controller in zip(game.battlefield, control, strict=True):
        item.controller = controller
    return before != after


def _result(scope: Scope, change: a.Change) -> object:
    """What a change would do, as far as that is worked out from the game."""
    match change:
        case a.GainFrom():
            return [held.key for _, held in characteristics.donated(scope, change)]
        case a.Control(player):
            return refs.players(scope, player)
        case a.Boost(power, toughness) | a.SetSize(power, toughness):
            return [amounts.value(scope, size) for size in (power, toughness) if size is not None]
    return None


def _apply(board: Board, layer: int, effects: list[ActiveEffect], reached: dict[ActiveEffect, list[Thing]]) -> None:
    def is_free(effect: ActiveEffect) -> bool:
        if not effect.static:
            return True
        is_sensitive = any(layer in _reads(part) for part in (effect.node, *effect.conditions))
        others = effects if is_sensitive else removers
        return not any(o is not effect and o in effects and _depends(board, layer, effect, o, reached) for o in others)

    # CR 613.3: characteristic-defining abilities come first.
    effects.sort(key=lambda e: (not (e.static and characteristics.is_defining(e.node)), e.timestamp))
    removers = [e for e in effects if layer == characteristics.ABILITY and a.LoseAbilities in map(type, e.node.changes)]
    while effects:
        # CR 613.8b: in a loop of dependencies the earliest goes first.
        effect = next(filter(is_free, effects), effects[0]) if effects[1:] else effects[0]
        effects.remove(effect)
        # CR 613.6: an effect keeps to the things that it began with.
        if effect not in reached:
            reached[effect] = _reach(board, effect)
        _change(board, layer, effect, reached[effect])


@cache
def _land_ability(subtype: str) -> tuple[Held, ...]:
    add = a.AddMana(a.Mana((subtypes.BASIC_LAND_TYPES[subtype],)), actor=YOU)
    return hold((a.Activated((a.TapSymbol(),), (add,), is_mana_ability=True),), subtype)


def _add_land_abilities(game: GameState, board: Board) -> None:
    """CR 305.6."""
    for item in game.battlefield:
        traits = board.views[item]
        if "land" in traits.types and traits.subtypes:
            if item.card and item.card.whole is traits:
                board.views[item] = _printed_land(item.card)
            else:
                board.views[item] = _with_land_abilities(traits, item.printed)


@lru_cache(maxsize=256)
def _printed_land(card: CardDesign) -> Traits:
    return _with_land_abilities(card.whole, card.whole)


def _with_land_abilities(traits: Traits, printed: Traits) -> Traits:
    """Those of its printed types stand first, as reminder text does, and those of gained ones last."""

    def of(names: frozenset[str]) -> tuple[Held, ...]:
        return tuple(held for name in subtypes.BASIC_LAND_TYPES if name in names for held in _land_ability(name))

    own, gained = of(traits.subtypes & printed.subtypes), of(traits.subtypes - printed.subtypes)
    return structs.replace(traits, abilities=own + traits.abilities + gained)


@cache
def _counter_ability(name: str, instance: int) -> tuple[Held, ...]:
    return hold((a.Keyword(name),), (name, instance)) if name in characteristics.KEYWORD_COUNTERS else ()


def _add_counter_abilities(game: GameState, board: Board) -> None:
    """CR 122.1b, and the menace of a suspected creature (CR 701.60c)."""
    for item in game.battlefield:
        if not item.counters and not item.marks:
            continue
        # Several instances matter only for the keywords that trigger.
        names = [
            (name, n)
            for name, number in item.counters.items()
            for n in range(number if name in ("exalted", "decayed") else 1)
        ]
        names += [("menace", 0)] * ("suspected" in item.marks)
        if gained := tuple(held for name, instance in names for held in _counter_ability(name, instance)):
            board.views[item] = structs.replace(board.views[item], abilities=board.views[item].abilities + gained)


def _add_counter_sizes(game: GameState, board: Board) -> None:
    """CR 122.1a."""
    for item in game.battlefield:
        for name, number in item.counters.items():
            if name[0] in "+-":
                power, toughness = map(int, name.split("/"))
                board.views[item] = characteristics.boosted(board.views[item], power * number, toughness * number)


def _gather(game: GameState, board: Board) -> None:
    for item, traits in board.views.items():
        if traits.abilities and isinstance(item, GameObject):
            board.keywords |= traits.keyword_names
            for held in traits.statics:
                for statement in _functioning(held, item.zone):
                    effect = _effect(game, item, item.controller, held, statement)
                    board.rules.setdefault(type(effect.node), []).append(effect)
            for held in traits.triggers:
                if type(held.node) is a.Triggered and held.node.zone in (item.zone, "anywhere"):
                    board.watchers.append((item, held))
                    board.awaited |= events.awaited(held)
    for effect in game.standing:
        board.rules.setdefault(type(effect.node), []).append(effect)
