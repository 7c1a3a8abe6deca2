"""A bot that tries each move in a copy of the game. `python look_ahead_bot.py 200` plays that many games."""

import sys

from takusen import Face, compile_face
from takusen.game import ActivateAbility, Game, GameCard, IllegalAction, RandomPlayer


def worth(game, seat):
    """How well a player stands."""
    own = [game.traits(item) for item in game.battlefield if game.controller(item) is seat]
    return -1000 * seat.lost + seat.life / 4 + len(seat.hand) + sum(2 + it.power + it.toughness for it in own)


class Instinct:
    """Decides at a glance. It plays both seats in the copies."""

    def choose(self, game, choice):
        options, traits = choice.options, game.traits
        theirs = [traits(it) for it in game.battlefield if game.controller(it) is not choice.seat and not it.tapped]
        if choice.topic == "targets":
            helps = choice.purpose in ("modify", "put_counters", "gain_life")
            options = [it for it in options if (game.controller(it) is choice.seat) == helps] or list(options)
            options.sort(key=lambda it: (traits(it).toughness > 3 and not helps, -traits(it).power))
        elif choice.topic == "attackers":
            return [it for it in options if all(other.power <= traits(it).toughness for other in theirs)]
        elif choice.topic == "block" and choice.seat.life > 8:
            options = [it for it in options if traits(it).power <= traits(choice.source).toughness]
        return options[: max(choice.low, choice.topic in ("targets", "block", "mana_ability"))]


class LookAhead(Instinct):
    def choose(self, game, choice):
        if choice.topic != "priority":
            return super().choose(game, choice)
        moves = [n for n, it in enumerate(choice.options) if "main" in game.step and not is_mana_ability(it)]
        best = max([None, *moves], key=lambda move: self.outcome(game, move)) if moves else None
        return [] if best is None else [choice.options[best]]

    def outcome(self, game, move):
        twin = game.copy(Instinct(), Instinct())
        try:
            if move is not None:
                twin.perform(twin.options()[move])
        except IllegalAction:
            return float("-inf")
        while twin.stack and not twin.over:
            twin.resolve()
        me = twin.seats[game.seats.index(game.priority)]
        return worth(twin, me) - worth(twin, twin.opponent(me))


def is_mana_ability(option):
    return isinstance(option, ActivateAbility) and option.ability.node.is_mana_ability


def card(name, kind, cost="", text="", size=None, subtypes=()):
    face = Face(name=name, types=(kind,), mana_cost=cost, text=text, power=size, toughness=size, subtypes=subtypes)
    return GameCard(face, [compile_face(face).abilities])


DECK = 17 * [card("Mountain", "land", subtypes=("Mountain",))]
DECK += 5 * [card(f"Ogre {n}", "creature", f"{{{n - 1}}}{{R}}", size=str(n)) for n in (2, 3, 4)]
DECK += 4 * [card("Ember", "instant", "{R}", "1つを対象とする。これはそれに3点のダメージを与える。")]
DECK += 4 * [card("Stoke", "sorcery", "{R}", "クリーチャー1体を対象とする。それの上に+1/+1カウンター2個を置く。")]


def wins(seed):
    game = Game(*[LookAhead(), RandomPlayer(seed)][:: -1 if seed % 2 else 1], seed=seed)
    game.deal(DECK, DECK)
    game.run()
    return game.winner is game.seats[seed % 2]


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 10
    print(f"The bot won {sum(map(wins, range(games)))} of {games} games.")
