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
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from soak_cards import activated_abilities, exercise, stand_ins
from soak_tables import LANDS, STOCK, check_invariants

from takusen import Card, compile_face, read_cards
from takusen.game import Game, GameCard, NotExecutable, RandomPlayer

T = TypeVar("T")
FIGURES = (
    *("cards", "cards played", "abilities", "activated", "eased", "never used"),
    *("games", "games won", "turns", "spells", "failures"),
)


def play_game(pool: list[GameCard], seed: int, turns: int = 100) -> Game:
    chance = random.Random(seed)
    decks = [[*chance.choices(pool, k=24), *[STOCK["Prism"]] * 11, *map(STOCK.__getitem__, LANDS)] for _ in range(2)]
    game = Game(RandomPlayer(seed), RandomPlayer(seed + 1), seed=seed)
    game.deal(*decks)
    while not game.over and game.turn <= turns:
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
    parser.add_argument("--show", action="store_true", help="name the cards that no table allows in full")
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
            for stand_in in stand_ins(card, done):
                eased = guarded(f"{card.name}, eased", exercise, stand_in, seed)
                used = eased and eased.played and eased.activated >= activated_abilities(stand_in)
                tally["eased" if used else "never used"] += 1
                if arguments.show:
                    print(f"{'eased' if used else 'never used'}: {card.name}")
    playing = copying = 0.0
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        began = time.process_time()
        game = guarded(f"game {seed}", play_game, pool, seed)
        playing += time.process_time() - began
        if game:
            began = time.process_time()
            guarded(f"a copy of game {seed}", game.copy)
            copying += time.process_time() - began
            spells = sum(event.kind == "cast" for event in game.log)
            tally.update({"games": 1, "games won": game.winner is not None, "turns": game.turn, "spells": spells})
    print(f"{len(pool):,} executable cards; {time.process_time() - start:.0f} s of processor time")
    if games := tally["games"]:
        print(
            f"in a second of it: {games / playing:.1f} random games, or {games / copying:.0f} copies of a finished one"
        )
    for name in FIGURES:
        print(f"{name}: {tally[name]:,}")
    return int(bool(tally["failures"]))


if __name__ == "__main__":
    sys.exit(main())
