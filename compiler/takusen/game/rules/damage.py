"""Damage (CR 120), life (CR 119), drawing, and winning and losing."""

from collections.abc import Iterable

from takusen import abilities as a
from takusen.game.queries import amounts, continuous
from takusen.game.rules import counters, replacement, status, targeting, zones
from takusen.game.state.errors import bounded, countable
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import GameObject, Seat, Thing
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope, all_done, objects

_COUNTED = {"planeswalker": "loyalty", "battle": "defense"}
"""The counters that damage removes (CR 120.3c, 120.3h)."""


def can_be_damaged(game: GameState, thing: Thing) -> bool:
    if isinstance(thing, Seat):
        return True
    return thing.on_battlefield and bool(game.traits(thing).types & {"creature", "planeswalker", "battle"})


def deal(
    game: GameState,
    hits: Iterable[tuple[Thing | None, Thing, int]],
    *,
    combat: bool = False,
    unpreventable: bool = False,
) -> bool:
    """Each hit is a source, what it is dealt to and how much. They are one event. It says whether any was dealt."""
    lifelink: dict[GameObject, int] = {}
    dealt = False
    with game.simultaneously():
        for source, victim, amount in hits:
            if amount <= 0 or not isinstance(source, GameObject) or not can_be_damaged(game, victim):
                continue
            event = Occurrence("deal_damage", source, to=victim, amount=amount, tags=("combat",) * combat)
            effects = continuous.in_force(game, a.Unpreventable)
            if unpreventable or any(continuous.applies(effect, effect.node.damage, [event]) for effect in effects):
                event.tags += ("unpreventable",)
            # CR 702.16e and 122.1c
            if targeting.is_protected(victim, source, Scope(game, source, source.controller)) or (
                _is_shielded(game, victim)
            ):
                replacement.prevent(game, event, amount)
            if event.amount and not replacement.replaced(game, event) and event.amount:
                dealt = True
                _results(game, source, victim, event.amount, event)
                if game.traits(source).has("lifelink"):
                    lifelink[source] = lifelink.get(source, 0) + event.amount
        replacement.after_damage(game)
        for source, amount in lifelink.items():
            gain_life(game, game.controller(source), amount)
    return dealt


def lethal(game: GameState, source: Thing, victim: Thing) -> int:
    """How much more damage from this source would destroy the creature (CR 120.6, 702.2c)."""
    left = max(0, game.traits(victim).toughness - sum(item.damage for item in objects([victim])))
    return min(1, left) if game.traits(source).has("deathtouch") else left


def excess(game: GameState, source: Thing, victim: Thing, amount: int) -> int:
    """CR 120.4a and 120.10: the greatest of what each of its card types makes it."""
    types = game.traits(victim).types
    enough = [victim.counters.get(counter, 0) for name, counter in _COUNTED.items() if name in types]
    enough += [lethal(game, source, victim)] if "creature" in types else []
    return max(0, amount - min(enough, default=amount))


def _is_shielded(game: GameState, victim: Thing) -> bool:
    """One shield counter serves for all the damage of one event."""
    if isinstance(victim, GameObject) and "shield" in victim.counters and game.is_first_in_event(("shield", victim)):
        counters.remove(game, victim, "shield", 1, None)
    return ("shield", victim) in game.once_in_event


def _results(game: GameState, source: GameObject, victim: Thing, amount: int, event: Occurrence) -> None:
    """CR 120.3."""
    traits, struck, by = game.traits(source), game.traits(victim), game.controller(source)
    game.emit(event)
    if isinstance(victim, Seat):
        if traits.has("infect"):
            counters.put(game, victim, "poison", amount, by)
        else:
            lose_life(game, victim, _above_the_floor(game, victim, amount))
        if "combat" in event.tags:
            scope = Scope(game, source, by)
            counters.put(
                game, victim, "poison", sum(amounts.natural(scope, k.amount) for k in traits.keywords("toxic")), by
            )
        return
    if too_much := excess(game, source, victim, amount):
        game.emit(Occurrence("excess_damage", source, to=victim, amount=too_much))
    for name, counter in _COUNTED.items():
        if name in struck.types:
            counters.remove(game, victim, counter, amount, None)
    if "creature" in struck.types:
        if traits.has("wither") or traits.has("infect"):
            counters.put(game, victim, "-1/-1", amount, by)
        else:
            victim.damage += amount
        if traits.has("deathtouch"):
            victim.marks |= {"deathtouched"}
    game.stir("deal_damage")


def gain_life(game: GameState, seat: Seat, amount: int) -> bool:
    event = Occurrence("gain_life", seat, amount=amount)
    if amount <= 0 or continuous.forbidden(game, event) or continuous.has_rule(game, "life_cant_change", seat):
        return False
    if not replacement.replaced(game, event):
        seat.life = bounded(seat.life + amount)
        game.emit(event)
    return True


def lose_life(game: GameState, seat: Seat, amount: int) -> bool:
    if amount <= 0 or continuous.has_rule(game, "life_cant_change", seat):
        return False
    seat.life -= amount
    game.emit(Occurrence("lose_life", seat, amount=amount))
    return True


def _above_the_floor(game: GameState, seat: Seat, loss: int) -> int:
    """A floor changes the result of damage, and not the damage (CR 120.4c). It is no help from below."""
    floors = (amounts.value(e.scope, e.node.amount) for e in continuous.rules_for(game, "life_floor", seat))
    return min([loss, *(seat.life - floor for floor in floors if floor <= seat.life)])


def payable_life(game: GameState, seat: Seat) -> int:
    """CR 119.4 and 119.8."""
    is_barred = continuous.forbidden(game, Occurrence("pay", seat, name="life"))
    return 0 if is_barred or continuous.has_rule(game, "life_cant_change", seat) else max(0, seat.life)


def exchange_life(game: GameState, pair: list[Seat]) -> bool:
    """CR 701.12c: not if the one cannot gain life, or the other cannot lose it."""
    if len(pair) != 2:
        return False
    poorer, richer = sorted(pair, key=lambda seat: seat.life)
    gap = richer.life - poorer.life
    is_fixed = any(continuous.has_rule(game, "life_cant_change", seat) for seat in pair)
    if is_fixed or continuous.forbidden(game, Occurrence("gain_life", poorer, amount=gap)):
        return False
    with game.simultaneously():
        gain_life(game, poorer, gap)
        lose_life(game, richer, gap)
    return True


def draw(game: GameState, seat: Seat, number: int = 1) -> bool:
    """CR 121.2: one card at a time."""
    if number and is_replaced_in_bulk(game, "draw", seat, number):
        return True
    return all_done(_draw_one(game, seat) for _ in range(countable(number, "draws")))


def is_replaced_in_bulk(game: GameState, verb: str, seat: Seat, number: int) -> bool:
    return replacement.replaced(game, Occurrence(verb, seat, _top_card(seat), amount=number, origin="library"))


def _top_card(seat: Seat) -> GameObject:
    """An empty library has a stand-in, since a draw from it can still be replaced (CR 614.11)."""
    return seat.library[0] if seat.library else GameObject(status.FACE_DOWN, seat, "library", seat, seat, 0)


def _draw_one(game: GameState, seat: Seat) -> bool:
    proposed = Occurrence("draw", seat, _top_card(seat), origin="library")
    if continuous.forbidden(game, proposed):
        return False
    if replacement.replaced(game, proposed):
        return True
    if not seat.library:
        seat.marks |= {"drew_from_nothing"}
    return bool(zones.move(game, seat.library[:1], "hand", actor=seat, verb="draw"))


def lose_game(game: GameState, seat: Seat) -> bool:
    event = Occurrence("lose", seat, name="game")
    if seat.lost or continuous.forbidden(game, event) or replacement.replaced(game, event):
        return False
    seat.lost = game.over = True
    game.emit(event)
    return True


def win_game(game: GameState, seat: Seat) -> bool:
    event = Occurrence("win", seat, name="game")
    if game.over or continuous.forbidden(game, event):
        return False
    game.opponent(seat).lost = game.over = True
    game.emit(event)
    return True
