"""A small seeded slice of benchmarks/soak.py, on the invented cards of the handlers' scenarios."""

import pytest
import soak

from game.cases import STOCK, case, use
from game.test_handlers import SCENARIOS


@pytest.fixture(scope="module")
def pool():
    return [STOCK.with_inline(scenario.card)["X"] for scenario in SCENARIOS]


def test_cards_are_played_without_breaking_an_invariant(pool):
    results = [soak.exercise(card, seed) for seed, card in enumerate(pool[::3])]
    assert sum(done.played for done in results) > 0.9 * len(results)
    assert sum(len(done.activated) for done in results) > 10


@pytest.mark.parametrize("seed", range(4))
def test_a_random_game_ends_and_its_seed_decides_it(pool, seed):
    first, second = (soak.play_game(pool, seed) for _ in range(2))
    assert first.over
    assert list(map(str, first.log)) == list(map(str, second.log))


def test_the_invariants_notice_a_card_in_two_zones(pool):
    game = soak.play_game(pool, 0)
    game.exile.append(next(game.objects()))
    with pytest.raises(AssertionError, match="two zones"):
        soak.check_invariants(game, 80)


def _card(text):
    return STOCK.with_inline(case(text, use()).card)["X"]


def test_a_crowded_table_pays_for_what_the_first_cannot():
    assert len(soak.exercise(_card("トークン3つを生け贄に捧げる：カード1枚を引く。")).activated) == 1


def test_a_stand_in_runs_the_effect_that_no_table_allows():
    card = _card("999点のライフを支払う：カード1枚を引く。")
    done = soak.exercise(card)
    assert not done.activated
    (stand_in,) = soak.stand_ins(card, done)
    assert len(soak.exercise(stand_in).activated) == 1
