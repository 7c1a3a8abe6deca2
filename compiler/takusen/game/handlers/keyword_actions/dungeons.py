"""Venturing into the dungeon (CR 701.49), and the four dungeons, which every player owns (CR 309.2)."""

from functools import cache
from typing import NamedTuple

from takusen import abilities as a
from takusen.game.queries.asking import decide
from takusen.game.rules import designations
from takusen.game.state.objects import GameObject, Seat, Traits
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope
from takusen.game.support.expansion import hold
from takusen.game.support.intrinsic import CARD, CREATURE, YOU, Moment, cards, plus_counters
from takusen.game.support.registry import ACTIONS


class Room(NamedTuple):
    effects: tuple[a.Effect, ...]
    leads_to: tuple[str, ...] = ()
    target: a.Quality | None = None


def _scry(number: int) -> a.Effect:
    return a.KeywordAction("scry", amount=number)


def _create(size: a.Size, color: a.Color, *qualities: a.Quality, count: int = 1) -> a.Effect:
    return a.Create(a.Token((size, color, *qualities, CREATURE), count))


def _one(*qualities: a.Quality) -> a.Selection:
    return a.Selection(qualities, 1)


def _lose_2_unless(payment: a.Action) -> a.Effect:
    return a.Unless((payment.replace(actor=_IT),), (a.LoseLife(2, actor=_EACH_PLAYER.replace(label=1)),))


_TARGET, _IT, _PICKED, _BLACK = a.Targeted(1), a.Bound(1), a.Bound(2), a.Color("black")
_EACH_PLAYER = a.Selection((a.Category("player"),), a.All())
_LIBRARY, _TOP = a.Zone("library", YOU), a.Zone("library", YOU, "top")
_UNTIL_NEXT_TURN = a.Until(a.Period("turn", YOU, "next"))
_TREASURE, _DRAW = a.Create(a.Token((a.Subtype("Treasure"),))), a.Draw(cards())
_OFFERINGS = (CREATURE, a.Type("artifact"), a.Type("land"))
_DRAIN = a.LoseLife(1, actor=a.Selection((a.Category("opponent"),), a.All())), a.GainLife(1)
_ATROPAL = a.Named("The Atropal"), a.Supertype("legendary"), a.Subtype("God"), a.Subtype("Horror")
_PLAY_TWO = a.Exile(a.Selection((CARD,), 2, 1), _TOP), a.Can(a.Play(_IT, actor=YOU))
_CAST_ONE_OF_THREE = (
    a.Draw(cards(3)),
    a.Reveal(a.Affected("draw")),
    a.May(YOU, (a.Cast(_one(CARD), a.Affected("draw"), manner=(a.Way("without_paying"),)),)),
)
_FETCH_A_LAND = (
    a.Search(_LIBRARY, a.Selection((a.Supertype("basic"), a.Type("land"), CARD), 1, 1)),
    a.Reveal(_IT),
    a.Move(_IT, a.Zone("hand")),
    a.Shuffle(_LIBRARY),
)
_ENTHRONE = (
    a.Reveal(a.Selection((CARD,), 10, 1), _TOP),
    a.Move(
        a.Selection((CREATURE, CARD), 1, 2),
        a.Zone("battlefield"),
        _IT,
        manner=(a.WithCounters(a.Counters("+1/+1", 3)),),
    ),
    a.Modify(_PICKED, (a.Gain((a.Keyword("hexproof"),)),), duration=_UNTIL_NEXT_TURN),
    a.Shuffle(_LIBRARY),
)

# The first room of each is the topmost.
DUNGEONS: dict[str, dict[str, Room]] = {
    "Lost Mine of Phandelver": {
        "Cave Entrance": Room((_scry(1),), ("Goblin Lair", "Mine Tunnels")),
        "Goblin Lair": Room((_create(a.Size(1, 1), a.Color("red"), a.Subtype("Goblin")),), ("Storeroom", "Dark Pool")),
        "Mine Tunnels": Room((_TREASURE,), ("Dark Pool", "Fungi Cavern")),
        "Storeroom": Room((plus_counters(1, _TARGET),), ("Temple of Dumathoin",), CREATURE),
        "Dark Pool": Room(_DRAIN, ("Temple of Dumathoin",)),
        "Fungi Cavern": Room(
            (a.Modify(_TARGET, (a.Boost(-4, 0),), duration=_UNTIL_NEXT_TURN),), ("Temple of Dumathoin",), CREATURE
        ),
        "Temple of Dumathoin": Room((_DRAW,)),
    },
    "Tomb of Annihilation": {
        "Trapped Entry": Room((a.LoseLife(1, actor=_EACH_PLAYER),), ("Veils of Fear", "Oubliette")),
        "Veils of Fear": Room((_lose_2_unless(a.Discard(cards())),), ("Sandfall Cell",)),
        "Sandfall Cell": Room((_lose_2_unless(a.Sacrifice(_one(a.AnyOf(_OFFERINGS)))),), ("Cradle of the Death God",)),
        "Oubliette": Room(
            (a.Discard(cards()), a.Sacrifice(a.Together(tuple(map(_one, _OFFERINGS))))), ("Cradle of the Death God",)
        ),
        "Cradle of the Death God": Room(
            (_create(a.Size(4, 4), _BLACK, *_ATROPAL, a.HasAbility(a.Keyword("deathtouch"))),)
        ),
    },
    "Dungeon of the Mad Mage": {
        "Yawning Portal": Room((a.GainLife(1),), ("Dungeon Level",)),
        "Dungeon Level": Room((_scry(1),), ("Goblin Bazaar", "Twisted Caverns")),
        "Goblin Bazaar": Room((_TREASURE,), ("Lost Level",)),
        "Twisted Caverns": Room(
            (a.Cant(a.Attack(actor=_TARGET), duration=_UNTIL_NEXT_TURN),), ("Lost Level",), CREATURE
        ),
        "Lost Level": Room((_scry(2),), ("Runestone Caverns", "Muiral's Graveyard")),
        "Runestone Caverns": Room(_PLAY_TWO, ("Deep Mines",)),
        "Muiral's Graveyard": Room((_create(a.Size(1, 1), _BLACK, a.Subtype("Skeleton"), count=2),), ("Deep Mines",)),
        "Deep Mines": Room((_scry(3),), ("Mad Wizard's Lair",)),
        "Mad Wizard's Lair": Room(_CAST_ONE_OF_THREE),
    },
    "Undercity": {
        "Secret Entrance": Room(_FETCH_A_LAND, ("Forge", "Lost Well")),
        "Forge": Room((plus_counters(2, _TARGET),), ("Trap!", "Arena"), CREATURE),
        "Lost Well": Room((_scry(2),), ("Arena", "Stash")),
        "Trap!": Room((a.LoseLife(5, actor=_TARGET),), ("Archives",), a.Category("player")),
        "Arena": Room((a.KeywordAction("goad", _TARGET),), ("Archives", "Catacombs"), CREATURE),
        "Stash": Room((_TREASURE,), ("Catacombs",)),
        "Archives": Room((_DRAW,), ("Throne of the Dead Three",)),
        "Catacombs": Room(
            (_create(a.Size(4, 1), _BLACK, a.Subtype("Skeleton"), a.HasAbility(a.Keyword("menace"))),),
            ("Throne of the Dead Three",),
        ),
        "Throne of the Dead Three": Room(_ENTHRONE),
    },
}


def _room_ability(name: str, room: Room) -> a.Ability:
    """CR 309.4c."""
    entered = Moment("venture", lambda scope, event: event.what is scope.source and event.name == name)
    targets = (a.Target(1, _one(room.target)),) if room.target else ()
    return a.Triggered(entered, room.effects, targets, zone="command")


@cache
def card(name: str) -> Traits:
    abilities = hold((_room_ability(*room) for room in DUNGEONS[name].items()), 0)
    return Traits(name, types=frozenset({"dungeon"}), abilities=abilities)


def _pick(scope: Scope, seat: Seat, names: tuple[str, ...]) -> str:
    return decide(scope, seat, "option", names) if names[1:] else names[0]


@ACTIONS.handles(a.KeywordAction, "venture", qualities={(a.Subtype("Undercity"),)})
def _venture(scope: Scope, node: a.KeywordAction, seat: Seat) -> None:
    """Undercity is entered only by name."""
    game = scope.game
    dungeon = next((item for item in game.command if item.kind == "dungeon" and item.owner is seat), None)
    if dungeon and "bottommost room" in dungeon.marks:
        designations.complete_dungeon(game, dungeon)
    if dungeon is None or dungeon.gone:
        name = _pick(scope, seat, tuple(name for name in DUNGEONS if (name == "Undercity") == bool(node.qualities)))
        game.command.append(dungeon := GameObject(card(name), seat, "command", seat, seat, game.tick(), "dungeon"))
    rooms = DUNGEONS[dungeon.name]
    ways = next((room.leads_to for name, room in rooms.items() if name in dungeon.marks), tuple(rooms)[:1])
    entered = _pick(scope, seat, ways)
    dungeon.marks = frozenset({entered} if rooms[entered].leads_to else {entered, "bottommost room"})
    game.emit(Occurrence("venture", seat, dungeon, name=entered))
