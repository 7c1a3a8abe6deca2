"""`missing`, and what a bot sees of a game."""

import pytest

from game.cases import STOCK
from takusen import abilities as a
from takusen.cards import Face
from takusen.compile import compile_face
from takusen.game import (
    ActivateAbility,
    CastSpell,
    Game,
    GameCard,
    IllegalAction,
    NotExecutable,
    ScriptedPlayer,
    missing,
)
from takusen.game.support.tables import Audit, Table

ARTIFACT = Face(name="Gadget", types=("artifact",))
DRAW = a.Draw(a.Selection((a.Category("card"),), 1), actor=a.You())


def card(text, **fields):
    face = Face(name="Gadget", text=text, **({"types": ("artifact",)} | fields))
    return GameCard(face, [compile_face(face).abilities])


def new_game(**script):
    player = ScriptedPlayer(**script)
    return Game(player, player)


def test_nothing_is_missing_from_a_plain_ability():
    assert missing(ARTIFACT, [a.Activated((a.TapSymbol(),), (DRAW,))]) == ()


@pytest.mark.parametrize(
    ("ability", "piece"),
    [
        (a.Keyword("levitation"), "keyword levitation"),
        (a.Keyword("flying", amount=2), "keyword flying with amount"),
        (a.Activated((), (DRAW.replace(manner=(a.Way("secretly"),)),)), "manner way secretly"),
        (a.Activated((a.Destroy(a.This()),), (DRAW,)), "cost destroy"),
        (a.Activated((), (DRAW,), zone="library"), "ability activated with zone 'library'"),
        (a.Activated((), (a.Enter(actor=a.This()),)), "instruction enter outside an arrival"),
        (a.Triggered(a.Reorder(a.This()), (DRAW,)), "event reorder"),
        (a.Static((a.Cant(a.Discard(a.This())),)), "forbidding discard"),
        (a.Static((a.Must(DRAW),)), "requiring draw"),
        (a.Static((DRAW,)), "static effect draw"),
        (a.Static((a.Modify(a.This(), (a.Gain((a.Keyword("levitation"),)),)),)), "keyword levitation"),
        (a.Spell((DRAW,)), "a spell ability on a permanent"),
        (a.Unsupported("unknown word"), "text that is not understood"),
    ],
)
def test_a_node_is_handled_only_in_the_role_and_form_that_a_handler_honours(ability, piece):
    assert missing(ARTIFACT, [ability]) == (piece,)


def test_a_field_that_a_handler_does_not_name_is_missing():
    table, audit = Table("instruction"), Audit()
    table.accepts(a.FlipCoin)
    table((a.FlipCoin(), a.FlipCoin(2)), audit)
    assert list(audit.missing) == ["instruction flip_coin with count"]


def test_a_card_that_cannot_run_is_refused_by_name():
    with pytest.raises(NotExecutable, match=r"Gadget is not executable: .*keyword levitation"):
        GameCard(ARTIFACT, [[a.Keyword("levitation")]])


def test_an_illegal_action_leaves_the_game_as_it_was():
    game = new_game()
    you = game.seats[0]
    gadget = game.put(
        card("{1},{T},ライフ1点を支払う,カード1枚を捨てる,ライフ30点を支払う：カード1枚を引く。"), you, "battlefield"
    )
    held = game.put(STOCK["Cub"], you, "hand")
    game.add_mana(you, "{1}")
    assert not game.options()
    with pytest.raises(IllegalAction, match="cannot pay"):
        game.perform(ActivateAbility(gadget, *game.traits(gadget).abilities))
    assert (you.life, you.hand, len(you.pool), gadget.tapped, game.stack, game.log) == (20, [held], 1, False, [], [])
    assert not held.gone


def test_an_answer_that_was_not_offered_is_refused():
    class Cheat:
        def choose(self, game, choice):
            return [game.seats[0].library[0]]

    game = Game(Cheat(), Cheat())
    you = game.seats[0]
    game.put(STOCK["Cub"], you, "library")
    game.add_mana(you, "{R}")
    with pytest.raises(IllegalAction, match="not a legal choice of targets"):
        game.perform(CastSpell(game.put(STOCK["Zap"], you, "hand")))


def test_a_player_taps_lands_while_paying():
    class Tapper(ScriptedPlayer):
        def choose(self, game, choice):
            return choice.options[:1] if choice.topic == "mana_ability" else super().choose(game, choice)

    game = Game(Tapper(), Tapper())
    you = game.seats[0]
    lands = [game.put(STOCK[name], you, "battlefield") for name in ("Island", "Island", "Forest")]
    game.perform(CastSpell(game.put(STOCK["Cub"], you, "hand")))
    assert [land.tapped for land in lands] == [True, False, True]


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("", [False, False]),
        ("あなたはいつでもあなたのライブラリーの一番上にあるカード1枚を見てもよい。", [True, False]),
        ("あなたのライブラリーの一番上のカードを公開したままプレイする。", [True, True]),
    ],
)
def test_who_sees_the_top_card(text, seen):
    game = new_game()
    game.put(card(text), game.seats[0], "battlefield")
    top = game.put(STOCK["Cub"], game.seats[0], "library")
    assert [game.can_see(seat, top) for seat in game.seats] == seen


def test_a_card_may_begin_the_game_on_the_battlefield():
    early = card(
        "このカードがあなたのゲーム開始時の手札にあるなら、あなたはこれが戦場に出ている状態でゲームを開始してもよい。"
    )
    game = new_game(declines=frozenset({"opponent"}))
    game.deal([early] * 8, [early] * 8)
    assert [game.controller(item) for item in game.battlefield] == [game.seats[0]] * 7


def test_a_card_is_put_only_into_a_zone():
    game = new_game()
    with pytest.raises(ValueError, match="'log' is not one of battlefield, "):
        game.put(STOCK["Cub"], game.seats[0], "log")
