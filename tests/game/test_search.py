"""What a bot that looks ahead relies on: copies, true options and the purposes of choices."""

import runpy
from pathlib import Path

import pytest
import soak

from game.cases import STOCK, case, use
from game.rules import card
from game.test_handlers import SCENARIOS
from takusen.game import CastSpell, Game, GameError, RandomPlayer, ScriptedPlayer

TAX = card("Toll", "すべての呪文は、それを唱えるためのコストが{1}多くなる。")
FILTER = card("Sieve", "{1},{T}：{R}{G}を加える。", "Artifact")
HELPED = card("Choir", "召集", "Creature — Elf", cost="{2}", size="1/1")
LIBRARY = STOCK.with_inline(case("", use(), more=[TAX, FILTER, HELPED]).card)


def position(hand, battlefield, player=None):
    player = player or ScriptedPlayer()
    game = Game(player, player)
    game.put(LIBRARY[hand], game.active, "hand")
    for name in battlefield.split():
        game.put(LIBRARY[name], game.active, "battlefield")
    return game


@pytest.mark.parametrize(
    ("spell", "battlefield", "is_offered"),
    [
        ("Cub", "Forest Island", True),
        ("Cub", "Forest", False),
        ("Cub", "Island Island", False),
        ("Cub", "Forest Island Toll", False),
        ("Cub", "Forest Island Island Toll", True),
        ("Cub", "Sieve", False),
        ("Cub", "Sieve Island", True),
        ("Choir", "Cub Island", True),
        ("Choir", "Cub", False),
        ("Doom", "", False),
        ("Doom", "Urn", True),
    ],
)
def test_an_option_can_be_paid_for_and_targeted(spell, battlefield, is_offered):
    game = position(spell, battlefield)
    assert any(isinstance(option, CastSpell) for option in game.options()) == is_offered
    assert not game.log and not any(item.tapped for item in game.battlefield)


@pytest.mark.parametrize("seed", range(6))
def test_a_copy_plays_on_as_the_original_would_and_leaves_it_alone(seed):
    pool = [STOCK.with_inline(scenario.card)["X"] for scenario in SCENARIOS[seed::3]]
    game = soak.play_game(pool, seed, turns=9)
    logged, twin = len(game.log), game.copy(RandomPlayer(1), RandomPlayer(2))
    assert not {*twin.objects(), *twin.seats} & {*game.objects(), *game.seats}
    twin.run(turns=6)
    assert len(game.log) == logged
    game.players = dict(zip(game.seats, (RandomPlayer(1), RandomPlayer(2)), strict=True))
    game.run(turns=6)
    assert list(map(str, twin.log)) == list(map(str, game.log))


def test_a_choice_says_what_it_is_for_and_a_game_is_not_copied_in_the_middle_of_it():
    asked = []

    class Curious(ScriptedPlayer):
        def choose(self, game, choice):
            asked.append((choice.topic, choice.purpose, [effect.kind for effect in choice.effects]))
            with pytest.raises(GameError, match="only between actions"):
                game.copy()
            return choice.options[:1]

    game = position("Zap", "Mountain", Curious())
    game.perform(next(option for option in game.options() if isinstance(option, CastSpell)))
    assert asked == [("targets", "deal_damage", ["deal_damage"]), ("mana_ability", "payment", [])]


def test_the_example_bot_beats_the_random_player():
    bot = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "look_ahead_bot.py"))
    assert sum(map(bot["wins"], range(5))) >= 4
