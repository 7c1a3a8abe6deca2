"""Sets up the position from which a scenario starts."""

from takusen.game import Game, GameObject, ScriptedPlayer, ScriptError, Seat
from takusen.game.players.scripted import answers_to
from takusen.game.rules import entering
from takusen.game.state.objects import Location
from takusen.scenarios.files import Permanent, Scenario
from takusen.scenarios.library import Library

_FILLER = ("Wastes",) * 30


def set_up(scenario: Scenario, library: Library) -> Game:
    """It raises `NotExecutable` for a card that cannot run, and `ScriptError` for a position that cannot be."""
    game = Game(ScriptedPlayer(), ScriptedPlayer(), seed=scenario.seed)
    attachments: list[tuple[GameObject, str]] = []
    stated: dict[GameObject, set[str]] = {}
    for seat, side in zip(game.seats, (scenario.you, scenario.opponent), strict=True):
        seat.life = side.life
        zones: dict[Location, list[str]] = {
            "hand": side.hand,
            "graveyard": side.graveyard,
            "outside_the_game": side.sideboard,
            "library": [*side.library, *_FILLER],
        }
        for zone, names in zones.items():
            for name in names:
                game.put(library[name], seat, zone)
        for entry in (Permanent(entry) if isinstance(entry, str) else entry for entry in side.battlefield):
            placed = _place(game, library, seat, entry)
            stated[placed] = {name.replace(" ", "_") for name in entry.counters}
            if entry.attached_to:
                attachments.append((placed, library.spelling(entry.attached_to)))
    for item, name in attachments:
        _attach(game, item, name)
    for item, kinds in stated.items():
        own = entering.own_counters(game, item)
        item.counters = {**item.counters, **{kind: n for kind, n in own.items() if n > 0 and kind not in kinds}}
        game.touch()
    game.settle()
    return game


def _place(game: Game, library: Library, seat: Seat, entry: Permanent) -> GameObject:
    card = library[entry.card]
    return game.put(
        card,
        seat,
        "battlefield",
        face=card.face_named(library.spelling(entry.card)) or 0,
        tapped=entry.tapped,
        summoning_sick=entry.summoning_sick,
        counters={name.replace(" ", "_"): number for name, number in entry.counters.items()},
    )


def _attach(game: Game, item: GameObject, name: str) -> None:
    everything: tuple[GameObject | Seat, ...] = (*game.battlefield, *game.seats)
    hosts = [thing for thing in everything if thing is not item and answers_to(game, thing, name)]
    if not hosts:
        raise ScriptError(f"{item} is attached to {name}, which is not on the battlefield")
    item.attached_to = min(hosts, key=lambda host: host.owner is not item.owner)
    game.touch()
