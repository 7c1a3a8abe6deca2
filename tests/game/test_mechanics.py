"""What a scenario cannot show: the start of a game, and the abilities that the rules themselves define."""

import pytest

from game.cases import STOCK
from takusen import Face, compile_face
from takusen.game import Game, GameCard, RandomPlayer, ScriptedPlayer, SpecialAction
from takusen.game.handlers.keyword_actions import dungeons
from takusen.game.support.registry import ABILITIES
from takusen.game.support.tables import Audit

EACH = "相棒 ― あなたの開始時のデッキに入っている各"


@pytest.mark.parametrize(
    ("text", "deck", "allowed"),
    [
        (EACH + "クリーチャー・カードが、それぞれ鳥であること。", ["Kite", "Kite", "Urn"], True),
        (EACH + "クリーチャー・カードが、それぞれ鳥であること。", ["Kite", "Cub"], False),
        (EACH + "クリーチャー・カードが、それぞれ異なる名前を持っていること。", ["Kite", "Cub"], True),
        (EACH + "クリーチャー・カードが、それぞれ異なる名前を持っていること。", ["Kite", "Kite"], False),
    ],
)
def test_a_companion_joins_a_deck_that_fulfils_its_condition(text, deck, allowed):
    face = Face(name="Friend", text=text, types=("creature",), mana_cost="{1}", power="1", toughness="1")
    game = Game(ScriptedPlayer(), ScriptedPlayer())
    you = game.seats[0]
    game.put(GameCard(face, [compile_face(face).abilities]), you, "outside_the_game")
    game.deal([STOCK[name] for name in deck + ["Wastes"] * 20], [STOCK["Wastes"]] * 20)
    while game.step != "precombat_main_phase":
        game.pass_priority()
    game.add_mana(you, "{3}")
    offered = [option for option in game.options() if isinstance(option, SpecialAction)]
    for option in offered:
        game.perform(option)
    assert ("Friend" in [card.name for card in you.hand]) == allowed


@pytest.mark.parametrize("name", dungeons.DUNGEONS)
def test_every_room_is_reached_and_can_run(name):
    rooms, audit = dungeons.DUNGEONS[name], Audit()
    assert {way for room in rooms.values() for way in room.leads_to} == set(list(rooms)[1:])
    ABILITIES(tuple(held.node for held in dungeons.card(name).abilities), audit)
    assert not audit.missing


def test_a_controlled_player_makes_no_choices_in_that_turn():
    class Recorder(RandomPlayer):
        def choose(self, game, choice):
            asked.add((game.turn, choice.seat.name, self is first))
            return [] if choice.topic == "priority" else super().choose(game, choice)

    text = "対戦相手1人を対象とする。そのプレイヤーの次のターンの間、あなたはそのプレイヤーをコントロールする。"
    face, asked = Face(name="Puppet", text=text, types=("sorcery",), mana_cost="{0}"), set()
    game = Game(first := Recorder(1), Recorder(2))
    for seat in game.seats * 5:
        game.put(STOCK["Sip"], seat, "library")
    game.put(GameCard(face, [compile_face(face).abilities]), game.seats[0], "hand")
    game.perform(*game.options())
    game.run(turns=3)
    assert {(turn, by_first) for turn, seat, by_first in asked if seat == "opponent"} == {(2, True), (3, False)}


def test_a_card_is_revealed_from_the_opening_hand():
    text = "あなたはあなたのゲーム開始時の手札からこのカードを公開してもよい。"
    text += "そうしたなら、最初のアップキープの開始時に、あなたは２点のライフを得る。"
    face = Face(name="Herald", text=text, types=("creature",), mana_cost="{9}", power="1", toughness="1")
    game = Game(ScriptedPlayer(), ScriptedPlayer())
    game.deal([GameCard(face, [compile_face(face).abilities])] * 20, [STOCK["Wastes"]] * 20)
    game.run(turns=3)
    assert game.seats[0].life == 20 + 7 * 2
