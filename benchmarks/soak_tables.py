"""The positions in which the soak tries a card, and the invariants of any position."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache

from msgspec import structs

from takusen import Face
from takusen import abilities as a
from takusen.game import ActivateAbility, CastSpell, Game, GameCard, NotExecutable, RandomPlayer
from takusen.game.rules.status import FACE_DOWN
from takusen.game.state import subtypes
from takusen.game.state.objects import Seat
from takusen.scenarios import Library
from takusen.scenarios.files import InlineCard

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
EXTRAS = (
    InlineCard("Ivy", "Enchantment — Aura", "{G}", "エンチャント（パーマネント）"),
    InlineCard("Bell", "Artifact", "{1}", "{0}：クリーチャー1体を対象とする。それをアンタップする。"),
    InlineCard("Echo", "Artifact", "{1}", "あなたが呪文を唱えるたび、あなたは1点のライフを得る。"),
    InlineCard(
        "Jab",
        "Instant",
        "{R}",
        "プレイヤー1人とパーマネント1つを対象とする。その前者は1点のライフを失う。その後者をタップする。",
    ),
)
KINDS = (
    subtypes.of_type("creature") | subtypes.of_type("land") | {"Food", "Clue", "Treasure", "Blood", "Vehicle", "Shrine"}
)
STOCK = Library().with_inline([SPARK, *EXTRAS, *(InlineCard(name, **fields) for name, fields in PROPS.items())])


def check_invariants(game: Game, cards: int) -> None:
    placed = [*game.objects(), *game.phased_out]
    assert len(set(placed)) == len(placed), "an object is in two zones"
    assert card_count(game) == cards, "a card has been lost or doubled"
    for item in placed:
        assert not item.gone, f"{item} has left its zone and is still there"
        assert item in game.phased_out or item in game.zone(item.zone, item.owner), f"{item} is in the wrong zone"
        assert item.damage >= 0 and all(number > 0 for number in item.counters.values()), f"{item} has less than none"
    for seat in game.seats:
        assert all(unit.type in tuple("WUBRGC") for unit in seat.pool), "a pool holds what is not mana"
        assert all(number > 0 for number in seat.counters.values()), f"{seat} has less than no counters"
    assert all(item.on_battlefield for item in game.attackers), "an attacker is not on the battlefield"
    assert game.batch is None and game.acting is None and game.announcing is None, "an event has not been closed"


def own_nodes(card: GameCard) -> list[a.Node]:
    return [node for face in card.faces for held in face.abilities for node in held.node.walk()]


@cache
def _kin(kinds: tuple[str, ...], types: tuple[str, ...]) -> GameCard:
    """A card of every colour that has these types."""
    colors = ("white", "blue", "black", "red", "green")
    face = Face(name="Kin", mana_cost="{3}", colors=colors, types=types, supertypes=("snow",), subtypes=kinds)
    return GameCard(structs.replace(face, power="3", toughness="3"), [()])


def table(card: GameCard, seed: int) -> Game:
    """A position with the props, and with things of the subtypes that the card names."""
    game = Game(RandomPlayer(seed), RandomPlayer(seed + 1), seed=seed)
    named = tuple(sorted({node.name for node in own_nodes(card) if type(node) is a.Subtype} & KINDS))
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
    return game


def card_count(game: Game) -> int:
    return sum(part.kind == "card" for item in (*game.objects(), *game.phased_out) for part in (item, *item.under))


def _likeness(card: GameCard, *types: str) -> GameCard:
    """A colourless legendary card with every subtype and keyword that the card speaks of."""
    nodes = own_nodes(card)
    kinds = tuple(sorted({node.name for node in nodes if type(node) is a.Subtype} - {"Aura", "Saga", "Room"}))
    face = Face(name="Likeness", mana_cost="{4}", types=types, subtypes=kinds, power="1", toughness="1", loyalty="3")
    asked = [node.ability for node in nodes if type(node) is a.HasAbility and type(node.ability) is a.Keyword]
    face = structs.replace(face, supertypes=("legendary", "snow"))
    with suppress(NotExecutable):
        return GameCard(face, [tuple(dict.fromkeys(asked))])
    return GameCard(face, [()])


def crowded_table(card: GameCard, seed: int) -> Game:
    """The same with tokens, Auras, face-down creatures, exiled cards, and plenty to pay with."""
    game = table(card, seed)
    named = tuple(sorted({node.name for node in own_nodes(card) if type(node) is a.Subtype} & KINDS))
    kin, land = _kin(named, ("artifact", "creature")), _kin(named, ("land",))
    for seat in game.seats:
        seat.life, seat.counters = 120, {"poison": 3}
        for index in range(30 if seat is game.active else 2):
            game.put(kin, seat, "battlefield", tapped=index % 2 == 0, counters={"-1/-1": 1}).kind = "token"
        for index in range(4):
            game.put(land, seat, "battlefield", tapped=index == 0)
            game.put(land, seat, "hand")
        game.put(STOCK["Cub"], seat, "battlefield").face_down = FACE_DOWN
        for host in (game.put(STOCK[name], seat, "battlefield") for name in ("Cub", "Forest")):
            game.put(STOCK["Ivy"], seat, "battlefield").attached_to = host
        for zone in ("battlefield", "graveyard", "exile", "hand"):
            game.put(_likeness(card, "artifact", "enchantment", "creature", "planeswalker"), seat, zone)
        for name in ("Bell", "Echo"):
            game.put(STOCK[name], seat, "battlefield")
    for zone in ("graveyard", "graveyard", "exile"):
        game.put(card, game.active, zone)
    game.touch()
    return game


def _cast(game: Game, seat: Seat, card: GameCard) -> None:
    spell = game.put(card, seat, "hand")
    game.priority = seat
    game.add_mana(seat, "{4}{G}{G}{U}{R}")
    for option in [o for o in game.options() if isinstance(o, CastSpell) and o.source is spell][:1]:
        game.perform(option)


def _instants(game: Game, _card: GameCard) -> None:
    _cast(game, game.active, STOCK["Cub"])
    for seat in game.seats:
        for name in ("Sip", "Spark", "Jab", "Jab", "Jab"):
            _cast(game, seat, STOCK[name])


def _abilities(game: Game, card: GameCard) -> None:
    _cast(game, game.active, _likeness(card, "artifact", "enchantment", "creature"))
    for option in [o for o in game.options() if isinstance(o, ActivateAbility) and o.source.name == "Bell"]:
        game.perform(option)


def _after_a_spell(game: Game, _card: GameCard) -> None:
    _cast(game, game.active, STOCK["Cub"])
    while game.stack and not game.over:
        game.resolve()


def _empty_handed(game: Game, _card: GameCard) -> None:
    game.active.hand.clear()
    game.touch()


SCENES: tuple[Callable[[Game, GameCard], None], ...] = (
    _after_a_spell,
    _instants,
    _abilities,
    lambda game, _: _cast(game, game.active, STOCK["Study"]),
    _empty_handed,
)
"""What may have just happened at the crowded table."""
