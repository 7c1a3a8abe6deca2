"""Plays every executable card, and then whole games, with the random player. It fails on any exception.

python benchmarks/soak.py CARDS... [--games 1000] [--every 1] [--show]
"""

import argparse
import gc
import random
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import TypeVar

from msgspec import structs

from takusen import abilities as a
from takusen.cards import Card, Face, read_cards
from takusen.compile import compile_face
from takusen.game import (
    ActivateAbility,
    CastSpell,
    Choice,
    Game,
    GameCard,
    IllegalAction,
    NotExecutable,
    Option,
    PlayLand,
    RandomPlayer,
    casting,
    subtypes,
)
from takusen.game.objects import PERMANENT_TYPES, ManaUnit
from takusen.game.scope import Scope
from takusen.scenarios import Library
from takusen.scenarios.files import InlineCard

T = TypeVar("T")
LANDS = ("Plains", "Island", "Swamp", "Mountain", "Forest")

# Something of each kind, for the card under test to target, sacrifice or discard.
PROPS = {
    "Cub": {"type": "Creature — Elf Warrior", "cost": "{G}", "size": "2/2"},
    "Kite": {"type": "Legendary Creature — Human Wizard", "cost": "{W}{U}", "size": "1/3", "text": "飛行"},
    "Ogre": {"type": "Creature — Zombie Goblin", "cost": "{2}{B}{R}", "size": "5/5"},
    "Cog": {"type": "Artifact Creature — Construct Wall", "cost": "{1}", "size": "0/4"},
    "Mite": {"type": "Creature — Insect", "cost": "{B}", "size": "1/1"},
    "Blade": {"type": "Legendary Artifact — Equipment", "cost": "{2}"},
    "Banner": {"type": "Enchantment", "cost": "{W}"},
    "Sage": {"type": "Planeswalker", "cost": "{3}", "loyalty": 4},
    "Sip": {"type": "Instant", "cost": "{R}", "text": "あなたは1点のライフを得る。"},
    "Study": {"type": "Sorcery", "cost": "{U}", "text": "カード1枚を引く。"},
    "Prism": {"type": "Land", "text": "{T}：好きな色1色のマナ2点を加える。"},
}
SPARK = InlineCard("Spark", "Instant", "{1}{U/R}", "クリーチャー1体を対象とする。それをタップする。", color="WUBRG")
FIGURES = ("cards", "cards played", "abilities", "activated", "games", "games won", "turns", "spells", "failures")

KINDS = (
    subtypes.of_type("creature") | subtypes.of_type("land") | {"Food", "Clue", "Treasure", "Blood", "Vehicle", "Shrine"}
)
STOCK = Library().with_inline([SPARK, *(InlineCard(name, **fields) for name, fields in PROPS.items())])


def check_invariants(game: Game, cards: int) -> None:
    placed = [*game.objects(), *game.phased_out]
    assert len(set(placed)) == len(placed), "an object is in two zones"
    assert sum(item.kind == "card" for item in placed) == cards, "a card has been lost or doubled"
    for item in placed:
        assert not item.gone, f"{item} has left its zone and is still there"
        assert item in game.phased_out or item in game.zone(item.zone, item.owner), f"{item} is in the wrong zone"
        assert item.damage >= 0 and all(number > 0 for number in item.counters.values()), f"{item} has less than none"
    for seat in game.seats:
        assert all(unit.type in tuple("WUBRGC") for unit in seat.pool), "a pool holds what is not mana"
        assert all(number > 0 for number in seat.counters.values()), f"{seat} has less than no counters"
    assert all(item.on_battlefield for item in game.attackers), "an attacker is not on the battlefield"
    assert game.batch is None and game.acting is None and game.announcing is None, "an event has not been closed"


def _own_nodes(card: GameCard) -> list[a.Node]:
    return [node for face in card.faces for held in face.abilities for node in held.node.walk()]


@cache
def _kin(kinds: tuple[str, ...], types: tuple[str, ...]) -> GameCard:
    """A card of every colour that has these types."""
    colors = ("white", "blue", "black", "red", "green")
    face = Face(name="Kin", mana_cost="{3}", colors=colors, types=types, supertypes=("snow",), subtypes=kinds)
    return GameCard(structs.replace(face, power="3", toughness="3"), [()])


def _table(card: GameCard, seed: int) -> tuple[Game, int]:
    """A position with the props, and with things of the subtypes that the card names."""
    game = Game(RandomPlayer(seed), RandomPlayer(seed + 1), seed=seed)
    named = tuple(sorted({node.name for node in _own_nodes(card) if type(node) is a.Subtype} & KINDS))
    for seat in game.seats:
        for name in (*PROPS, *LANDS):
            for zone in ("graveyard", "library", "library", "battlefield" if name not in ("Sip", "Study") else "hand"):
                game.put(STOCK[name], seat, zone)
        for name in ("Cub", "Forest", "Cog", "Spark"):
            game.put(STOCK[name], seat, "hand")
        game.put(STOCK["Ogre"], seat, "battlefield", tapped=True, counters={"+1/+1": 2})
        for zone in ("hand", "graveyard", "battlefield", *["battlefield"] * 4 * (bool(named) and seat is game.active)):
            game.put(_kin(named, ("artifact", "enchantment", "creature")), seat, zone)
        game.put(_kin(named, ("land",)), seat, "battlefield")
    for zone in ("hand", "hand", "graveyard"):
        game.put(card, game.seats[0], zone)
    return game, sum(1 for _ in game.objects())


def _refresh(game: Game, card: GameCard) -> None:
    """Makes the card ready for its next ability, with the counters and energy that it asks for."""
    you, nodes = game.seats[0], _own_nodes(card)
    asking = (node for node in nodes if isinstance(node, a.RemoveCounters | a.Pay | a.OnlyIf))
    wanted = {part.name or "charge" for node in asking for part in node.find_all(a.Counters)}
    bands = {node.level.system for node in nodes if isinstance(node, a.Printed) and node.level}
    wanted |= {name for band, name in (("level", "level"), ("station", "charge")) if band in bands}
    you.speed = 4 if you.speed else 0
    you.life, you.counters = max(you.life, 20), {**you.counters, **dict.fromkeys(wanted & {"energy"}, 12)}
    for item in game.battlefield:
        if item.card is card:
            item.controlled_since, item.tapped = 0, False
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


def _put_a_spell_on_the_stack(game: Game) -> None:
    you, opponent = game.seats
    for seat, name in ((you, "Cub"), (you, "Sip"), (you, "Spark"), (opponent, "Sip"), (opponent, "Spark")):
        game.priority = seat
        game.add_mana(seat, "{G}{U}{R}")
        for option in [o for o in game.options() if isinstance(o, CastSpell) and o.source.name == name][:1]:
            game.perform(option)
    game.priority = you


@dataclass
class Exercise:
    """What one card has been made to do."""

    played: bool = False
    activated: set[a.Node] = field(default_factory=set)


def activated_abilities(card: GameCard) -> set[a.Node]:
    return {held.node for face in card.faces for held in face.abilities if type(held.node) is a.Activated}


def _take_options(game: Game, card: GameCard, done: Exercise, cards: int, *, again: bool = False) -> None:
    """Takes each option that the card offers once; `again`, only those that have not yet worked."""
    tried: set[object] = set()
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
    """Takes every option that the card offers, with mana to spare, and plays on into the next turn."""
    game, cards = _table(card, seed)
    done = Exercise()

    def is_finished() -> bool:
        return done.played and done.activated >= activated_abilities(card)

    _take_options(game, card, done, cards)
    # One ability may have cost the permanent, and another may belong to a face that is not up.
    for face in (index for index, traits in enumerate(card.faces) if traits.types & PERMANENT_TYPES):
        if not is_finished() and not game.over and "Aura" not in card.faces[face].subtypes:
            game.put(card, game.seats[0], "battlefield", face=face)
            game.put(card, game.seats[0], "hand")
            cards += 2
            _refresh(game, card)
            game.settle()
            while game.stack and not game.over:
                game.resolve()
            _take_options(game, card, done, cards, again=True)
    if not is_finished() and not game.over:
        with suppress(IllegalAction):
            _put_a_spell_on_the_stack(game)
        _take_options(game, card, done, cards, again=True)
    if not done.played and not card.whole.mana_cost and not game.over:
        # CR 118.6: without a mana cost it can be cast only as an effect allows.
        you, cards = game.seats[0], cards + 1
        spare = game.put(card, you, "hand")
        done.played = casting.play_now(Scope(game, spare, you), you, spare, ())
        game.settle()
    game.players = dict.fromkeys(game.seats, _Brawler(seed))
    while not game.over and (game.turn, game.step.endswith("main_phase")) < (2 if is_finished() else 3, True):
        game.pass_priority()
        if not is_finished() and game.step in (
            "declare_attackers_step",
            "declare_blockers_step",
            "end_of_combat",
            "upkeep",
        ):
            _take_options(game, card, done, cards, again=True)
    check_invariants(game, cards)
    return done


class _Brawler(RandomPlayer):
    """Attacks with everything, so that the card's combat abilities are reached."""

    def choose(self, game: Game, choice: Choice[T]) -> Sequence[T]:
        return choice.options if choice.topic == "attackers" else super().choose(game, choice)


def play_game(pool: list[GameCard], seed: int) -> Game:
    chance = random.Random(seed)
    decks = [[*chance.choices(pool, k=24), *[STOCK["Prism"]] * 11, *map(STOCK.__getitem__, LANDS)] for _ in range(2)]
    game = Game(RandomPlayer(seed), RandomPlayer(seed + 1), seed=seed)
    game.deal(*decks)
    while not game.over and game.turn <= 100:
        game.run(turns=1)
        check_invariants(game, sum(map(len, decks)))
    return game


def executable(cards: Iterable[Card]) -> Iterator[GameCard]:
    for card in cards:
        try:
            yield GameCard(card, [compile_face(face).abilities for face in card.faces])
        except NotExecutable:
            continue


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cards", nargs="+")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="that of the first game")
    parser.add_argument("--every", type=int, default=1, help="exercise only each Nth card; 0 for none")
    parser.add_argument("--show", action="store_true", help="name the cards that the table gives no way to use in full")
    arguments = parser.parse_args()
    pool = list(executable(read_cards(*arguments.cards)))
    # The cards stay for good, so the collector need not look through them again and again.
    gc.freeze()
    tally, start = Counter[str](), time.process_time()

    def guarded(label: str, job: Callable[..., T], *inputs: object) -> T | None:
        try:
            return job(*inputs)
        except Exception:
            tally["failures"] += 1
            print(f"FAIL {label}\n{traceback.format_exc(limit=-4)}", flush=True)
            return None

    for seed, card in enumerate(pool[:: arguments.every] if arguments.every else ()):
        tally["cards"] += 1
        if done := guarded(card.name, exercise, card, seed):
            own = activated_abilities(card)
            tally.update({"cards played": done.played, "abilities": len(own), "activated": len(own & done.activated)})
            if arguments.show and not (done.played and own <= done.activated):
                print(f"{'an ability not activated' if done.played else 'not played'}: {card.name}")
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        if game := guarded(f"game {seed}", play_game, pool, seed):
            spells = sum(event.kind == "cast" for event in game.log)
            tally.update({"games": 1, "games won": game.winner is not None, "turns": game.turn, "spells": spells})
    print(f"{len(pool):,} executable cards; {time.process_time() - start:.0f} s of processor time")
    for name in FIGURES:
        print(f"{name}: {tally[name]:,}")
    return int(bool(tally["failures"]))


if __name__ == "__main__":
    sys.exit(main())
