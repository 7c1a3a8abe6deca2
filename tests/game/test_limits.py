"""No limit changes a result: large numbers and long loops are played out, or the game says that it cannot."""

import pytest

from game.cases import STOCK, cast, resolve, spell, use
from game.rules import static
from game.rulings import instant
from takusen import Face
from takusen import abilities as a
from takusen.game import Game, GameCard, GameError, ScriptedPlayer, missing
from takusen.scenarios import run

TOKENS = "白の1/1の兵士・クリーチャー・トークン{}体を生成する。"
DRAIN = (
    "あなたがライフを得るたび、各対戦相手は1点のライフを失う。\n対戦相手がライフを失うたび、あなたは1点のライフを得る。"
)
RESTLESS = (
    "これがタップ状態になるたび、これをアンタップする。\nこれがアンタップ状態になるたび、{}\n{{0}}：これをタップする。"
)


@pytest.mark.parametrize(
    "scenario",
    [
        spell(TOKENS.format(101), {"you.battlefield": 101}),
        instant("あなたはX点のライフを得る。", cast(mana="{250}", x=250), resolve({"you.life": 270}), cost="{X}"),
        static(
            DRAIN,
            cast("Sip"),
            resolve({"winner": "you", "you.life": 520}),
            you={"hand": ["Sip"]},
            opponent={"life": 500},
        ),
        static(
            "クリーチャー1体が戦場に出るたび、あなたは1点のライフを得る。\n{0}：" + TOKENS.format(450),
            use(),
            resolve({"you.life": 470}),
        ),
    ],
    ids=["tokens", "X", "a loop that ends", "triggers"],
)
def test_it_is_played_out(scenario):
    assert run(scenario, STOCK) is None


def test_a_mandatory_loop_without_progress_is_a_draw():
    lines = []
    assert run(static(RESTLESS.format("これをタップする。"), use(), resolve()), STOCK, trace=lines.append) is None
    assert "    draw by loop" in lines


@pytest.mark.parametrize(
    "text",
    ["あなたはこれをタップしてもよい。", "これをタップする。あなたは1点のライフを得る。"],
    ids=["optional", "progress"],
)
def test_another_endless_loop_is_an_error(text, monkeypatch):
    monkeypatch.setattr("takusen.game.rules.loops.MOST_ROUNDS", 300)
    assert "more than the limit of 300 rounds" in run(static(RESTLESS.format(text), use(), resolve()), STOCK)


def test_too_many_tokens_are_an_error():
    assert "10,001 tokens are more than the limit of 10,000" in run(spell(TOKENS.format(10_001), {}), STOCK)


def test_an_amount_that_nothing_gives_is_an_error():
    player = ScriptedPlayer()
    game = Game(player, player)
    gadget = GameCard(
        Face(name="Gadget", text="", types=("artifact",)), [[a.Activated((), (a.GainLife(a.ThatMuch()),))]]
    )
    game.put(gadget, game.active, "battlefield")
    game.perform(*game.options())
    with pytest.raises(GameError, match='Gadget says "that much"'):
        game.resolve()


@pytest.mark.parametrize(
    ("ref", "piece"), [(a.Bound(7), "a reference to nothing"), (a.Linked("choose"), "a choice for the chosen one")]
)
def test_a_reference_to_nothing_is_not_executable(ref, piece):
    assert missing(Face(text="", types=("artifact",)), [a.Activated((), (a.Destroy(ref),))]) == (piece,)
