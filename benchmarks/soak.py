"""Plays every executable card, and then whole games, with the random player. It fails on any exception.

python benchmarks/soak.py CARDS... [--games 1000] [--every 1]
"""

import argparse
import gc
import random
import sys
import time
import traceback
from collections import Counter
from collections.abc import Iterable, Iterator

from takusen.cards import Card, read_cards
from takusen.compile import compile_face
from takusen.game import (
    ActivateAbility,
    CastSpell,
    Game,
    GameCard,
    IllegalAction,
    NotExecutable,
    PlayLand,
    RandomPlayer,
)
from takusen.scenarios import Library
from takusen.scenarios.files import InlineCard

LANDS = ("Plains", "Island", "Swamp", "Mountain", "Forest")
PLENTY = "{W}{U}{B}{R}{G}{C}" * 8
# Something of each kind, for the card under test to target, sacrifice or discard.
PROPS = {
    "Cub": {"type": "Creature — Elf Warrior", "cost": "{G}", "size": "2/2"},
    "Kite": {"type": "Legendary Creature — Human Wizard", "cost": "{W}{U}", "size": "1/3", "text": "飛行"},
    "Ogre": {"type": "Creature — Zombie Goblin", "cost": "{2}{B}{R}", "size": "5/5"},
    "Cog": {"type": "Artifact Creature — Construct Wall", "cost": "{1}", "size": "0/4"},
    "Banner": {"type": "Enchantment", "cost": "{W}"},
    "Sage": {"type": "Planeswalker", "cost": "{3}", "loyalty": 4},
    "Sip": {"type": "Instant", "cost": "{R}", "text": "あなたは1点のライフを得る。"},
    "Study": {"type": "Sorcery", "cost": "{U}", "text": "カード1枚を引く。"},
    "Prism": {"type": "Land", "text": "{T}：好きな色1色のマナ2点を加える。"},
}
STOCK = Library().with_inline(InlineCard(name, **fields) for name, fields in PROPS.items())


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


def _table(card: GameCard, seed: int) -> tuple[Game, int]:
    game = Game(RandomPlayer(seed), RandomPlayer(seed + 1), seed=seed)
    for seat in game.seats:
        for name in (*PROPS, *LANDS):
            for zone in ("graveyard", "library", "library", "battlefield" if name not in ("Sip", "Study") else "hand"):
                game.put(STOCK[name], seat, zone)
        game.put(STOCK["Cub"], seat, "hand")
        game.put(STOCK["Forest"], seat, "hand")
    for zone in ("hand", "hand", "graveyard"):
        game.put(card, game.seats[0], zone)
    return game, sum(1 for _ in game.objects())


def _try(game: Game, option) -> bool:
    game.seats[0].pool.clear()
    game.add_mana(game.seats[0], PLENTY)
    for _ in range(3):
        try:
            game.perform(option)
        except IllegalAction:
            continue
        return True
    return False


def _put_a_spell_on_the_stack(game: Game) -> None:
    you, opponent = game.seats
    for seat, name in ((you, "Cub"), (you, "Study"), (opponent, "Sip")):
        game.priority = seat
        game.add_mana(seat, "{G}{U}{R}")
        for option in [o for o in game.options() if isinstance(o, CastSpell) and o.source.name == name][:1]:
            game.perform(option)
    game.priority = you


def exercise(card: GameCard, seed: int = 0) -> Counter[str]:
    """Takes every option that the card offers, with mana to spare, and plays on into the next turn."""
    game, cards = _table(card, seed)
    you, tried, done = game.seats[0], set(), Counter[str]()

    def take_options() -> None:
        while not game.over:
            game.priority = you
            mine = (option for option in game.options() if option.source.card is card)
            keys = {(type(o), getattr(o, "key", None), getattr(o, "way", ""), getattr(o, "face", 0)): o for o in mine}
            key = next((key for key in keys if key not in tried), None)
            if key is None or len(tried) > 12:
                return
            option, depth = keys[key], len(game.stack)
            tried.add(key)
            if _try(game, option):
                done["played"] += isinstance(option, CastSpell | PlayLand)
                done["activated"] += isinstance(option, ActivateAbility)
            while len(game.stack) > depth and not game.over:
                game.resolve()
            for item in game.battlefield:
                if item.card is card:
                    item.controlled_since, item.tapped = 0, False
            game.uses = {key: turns for key, turns in game.uses.items() if getattr(key, "card", None) is not card}
            game.touch()
            check_invariants(game, cards)

    take_options()
    if not done["played"] and not game.over:
        tried.clear()
        try:
            _put_a_spell_on_the_stack(game)
        except IllegalAction:
            done["no spell to answer"] += 1
        take_options()
    game.players[game.seats[1]] = game.players[you] = _Brawler(seed)
    while not game.over and (game.turn, game.step) != (2, "precombat_main_phase") and game.turn < 3:
        game.pass_priority()
        if not done["played"] and game.step in ("declare_attackers_step", "declare_blockers_step", "upkeep"):
            tried.clear()
            take_options()
    check_invariants(game, cards)
    return done


class _Brawler(RandomPlayer):
    """Attacks with everything, so that the card's combat abilities are reached."""

    def choose(self, game, choice):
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
    arguments = parser.parse_args()
    pool = list(executable(read_cards(*arguments.cards)))
    # The cards stay for good, so the collector need not look through them again and again.
    gc.freeze()
    tally, start = Counter[str](), time.process_time()

    def guarded(label, job, *inputs):
        try:
            return job(*inputs)
        except Exception:
            tally["failures"] += 1
            print(f"FAIL {label}\n{traceback.format_exc(limit=-4)}", flush=True)

    for seed, card in enumerate(pool[:: arguments.every] if arguments.every else ()):
        tally["cards"] += 1
        if done := guarded(card.name, exercise, card, seed):
            tally.update({"cards played": bool(done["played"]), "abilities activated": done["activated"]})
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        if game := guarded(f"game {seed}", play_game, pool, seed):
            spells = sum(event.kind == "cast" for event in game.log)
            tally.update({"games": 1, "games won": game.winner is not None, "turns": game.turn, "spells": spells})
    print(f"{len(pool):,} executable cards; {time.process_time() - start:.0f} s of processor time")
    for name in ("cards", "cards played", "abilities activated", "games", "games won", "turns", "spells", "failures"):
        print(f"{name}: {tally[name]:,}")
    return int(bool(tally["failures"]))


if __name__ == "__main__":
    sys.exit(main())
