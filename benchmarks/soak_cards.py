"""Makes one card do all that it can: it is cast or played, and each of its abilities is activated."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import product
from typing import Any, TypeVar

from msgspec import structs
from soak_tables import SCENES, STOCK, card_count, check_invariants, crowded_table, own_nodes, table

from takusen import Face
from takusen import abilities as a
from takusen.compile.sorts import names_player
from takusen.game import (
    ActivateAbility,
    CastSpell,
    Choice,
    Game,
    GameCard,
    IllegalAction,
    Option,
    PlayLand,
    RandomPlayer,
)
from takusen.game.rules import casting
from takusen.game.state.objects import PERMANENT_TYPES, ManaUnit, Traits
from takusen.game.state.scope import Scope
from takusen.game.support.expansion import hold

T = TypeVar("T")
_OTHER_MOMENTS = ("declare_attackers_step", "declare_blockers_step", "end_of_combat", "end_step", "upkeep")


def _refresh(game: Game, card: GameCard) -> None:
    """Makes the card ready for its next ability, with the counters and energy that it asks for."""
    you, nodes = game.seats[0], own_nodes(card)
    asking = (node for node in nodes if isinstance(node, a.RemoveCounters | a.Pay | a.OnlyIf))
    wanted = {part.name or "charge" for node in asking for part in node.find_all(a.Counters)}
    bands = {node.level.system for node in nodes if isinstance(node, a.Printed) and node.level}
    wanted |= {name for band, name in (("level", "level"), ("station", "charge")) if band in bands}
    you.speed = 4 if you.speed else 0
    you.life, you.counters = max(you.life, 20), {**you.counters, **dict.fromkeys(wanted & {"energy"}, 50)}
    for item in game.battlefield:
        if item.card is card:
            item.controlled_since, item.tapped = 0, a.UntapSymbol() in nodes
            names = {*wanted, *({"loyalty"} & item.counters.keys())} - {"energy", "-1/-1"}
            item.counters = {**item.counters, **dict.fromkeys(names, 20)}
    game.uses = {key: turns for key, turns in game.uses.items() if getattr(key, "card", None) is not card}
    game.touch()


def _give_mana(game: Game) -> None:
    game.seats[0].pool = [ManaUnit(letter, snow=True) for letter in "WUBRGC" * 8]


def _try(game: Game, option: Option) -> bool:
    _give_mana(game)
    for _ in range(8):
        try:
            game.perform(option)
        except IllegalAction:
            continue
        return True
    return False


@dataclass
class Exercise:
    """What one card has been made to do."""

    played: bool = False
    activated: set[a.Node] = field(default_factory=set)


def activated_abilities(card: GameCard) -> set[a.Node]:
    return {held.node for face in card.faces for held in face.abilities if type(held.node) is a.Activated}


def _take_options(game: Game, card: GameCard, done: Exercise, *, again: bool = False) -> None:
    """Takes each option that the card offers once; `again`, only those that have not yet worked."""
    tried: set[object] = set()
    cards = card_count(game)
    while not game.over and len(tried) <= 12:
        game.priority = game.seats[0]
        _refresh(game, card)
        _give_mana(game)
        mine = (option for option in game.options() if option.source.card is card)
        keys = {(type(o), o.source.zone, *(getattr(o, part, 0) for part in ("key", "way", "face"))): o for o in mine}
        key = next((k for k, option in keys.items() if k not in tried and not (again and _is_done(done, option))), None)
        if key is None:
            return
        option, depth = keys[key], len(game.stack)
        tried.add(key)
        if _try(game, option):
            done.played |= isinstance(option, CastSpell | PlayLand)
            done.activated |= {option.ability.node} if isinstance(option, ActivateAbility) else set()
        while len(game.stack) > depth and not game.over:
            game.resolve()
        check_invariants(game, cards)


def _is_done(done: Exercise, option: Option) -> bool:
    return option.ability.node in done.activated if isinstance(option, ActivateAbility) else done.played


def exercise(card: GameCard, seed: int = 0) -> Exercise:
    """Takes every option that the card offers, with mana to spare, at as many tables as that needs."""
    done = Exercise()
    _play_on(table(card, seed), card, done, seed)
    for scene, seat in product(SCENES, (0, 1)):
        if _is_finished(card, done):
            break
        game = crowded_table(card, seed)
        for face in _permanent_faces(card):
            # The opponent's too, for an ability that only opponents may activate.
            game.put(card, game.seats[seat], "battlefield", face=face, counters={"+1/+1": 2, "loyalty": 20})
        with suppress(IllegalAction):
            scene(game, card)
        _take_options(game, card, done, again=True)
    return done


def _is_finished(card: GameCard, done: Exercise) -> bool:
    return done.played and done.activated >= activated_abilities(card)


def _permanent_faces(card: GameCard) -> list[int]:
    return [n for n, face in enumerate(card.faces) if face.types & PERMANENT_TYPES and "Aura" not in face.subtypes]


def _play_on(game: Game, card: GameCard, done: Exercise, seed: int) -> None:
    """Uses the card in a main phase, and plays on into the next turn."""
    you = game.seats[0]
    _take_options(game, card, done)
    # One ability may have cost the permanent, and another may belong to a face that is not up.
    for face in _permanent_faces(card):
        if not _is_finished(card, done) and not game.over:
            game.put(card, you, "battlefield", face=face)
            game.put(card, you, "hand")
            _refresh(game, card)
            game.settle()
            while game.stack and not game.over:
                game.resolve()
            _take_options(game, card, done, again=True)
    if not done.played and not card.whole.mana_cost and not game.over:
        # CR 118.6: without a mana cost it can be cast only as an effect allows.
        spare = game.put(card, you, "hand")
        done.played = casting.play_now(Scope(game, spare, you), you, spare, ())
        game.settle()
    cards = card_count(game)
    game.players = dict.fromkeys(game.seats, _Brawler(seed))
    while not game.over and (game.turn, game.step.endswith("main_phase")) < (3 - _is_finished(card, done), True):
        game.pass_priority()
        if not _is_finished(card, done) and game.step in _OTHER_MOMENTS:
            _take_options(game, card, done, again=True)
    check_invariants(game, cards)


def stand_ins(card: GameCard, done: Exercise) -> Iterator[GameCard]:
    """For each thing that no table allowed, a card that does the same with no cost or limit and with any target."""
    for ability in activated_abilities(card) - done.activated:
        eased = _eased(ability.replace(costs=(), limits=(), zone="battlefield", level=None, ability_word=None))
        yield _only(card, structs.replace(STOCK["Cog"].whole, abilities=hold([eased], 0)))
    if not done.played:
        face = card.faces[0]
        kept = (held.node for held in face.abilities if type(held.node) is a.Spell)
        yield _only(card, structs.replace(face, subtypes=frozenset(), abilities=hold(map(_eased, kept), 0)))


def _only(card: GameCard, traits: Traits) -> GameCard:
    stand_in = GameCard(Face(name=card.name), [()])
    stand_in.faces = (traits,)
    return stand_in


def _eased(node: Any) -> Any:
    if type(node) is not a.Target or type(node.what) is not a.Selection:
        return node.map(_eased)
    nouns = {part.name for part in node.what.find_all(a.Category)}
    if any(noun == "spell" or noun.endswith("ability") for noun in nouns):
        qualities: tuple[a.Quality, ...] = (a.Category("spell"),)
    elif "card" in nouns:
        qualities = (a.Category("card"), a.InZone(a.Zone("graveyard")))
    else:
        qualities = (a.Category("player") if names_player(node.what.qualities) else a.Type("creature"),)
    return node.replace(what=node.what.replace(qualities=qualities))


class _Brawler(RandomPlayer):
    """Attacks with everything, so that the card's combat abilities are reached."""

    def choose(self, game: Game, choice: Choice[T]) -> Sequence[T]:
        return choice.options if choice.topic == "attackers" else super().choose(game, choice)
