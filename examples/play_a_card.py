"""Compiles a card from its Japanese text, plays it, and prints what happens."""

from takusen import Face, compile_face
from takusen.game import CastSpell, Game, GameCard, ScriptedPlayer

TEXT = "これが戦場に出たとき、ライフ2点を支払ってもよい。そうしたとき、これは各対戦相手に3点のダメージを与える。"
face = Face(name="Ember Debtor", text=TEXT, mana_cost="{1}{R}", types=("creature",), power="2", toughness="1")
card = GameCard(face, [compile_face(face).abilities])

script = ScriptedPlayer()
game = Game(script, script)
you, opponent = game.seats
debtor = game.put(card, you, "hand")
game.add_mana(you, "{1}{R}")
game.perform(CastSpell(debtor))
while game.stack:
    game.resolve()
print(*game.log, f"life: {you.life} to {opponent.life}", sep="\n")
