"""Compares a game with what a step expects."""

from collections.abc import Callable, Iterator
from typing import Any

from takusen.game import Game, GameObject, Seat
from takusen.game.players.scripted import answers_to
from takusen.game.rules.mana import mana_units
from takusen.scenarios.files import CardExpectation, Expectation, SideExpectation

Spelling = Callable[[str], str]


def stack_kinds(game: Game) -> list[str]:
    return [item.kind if item.is_ability else "spell" for item in game.stack]


def shown(game: Game, item: GameObject) -> str:
    name = game.traits(item).name or item.name or str(item.card)
    return name if item.kind != "token" or name.endswith("Token") else f"{name} Token"


def _zone(game: Game, seat: Seat, name: str) -> list[GameObject]:
    if name == "battlefield":
        return [item for item in game.battlefield if game.controller(item) is seat]
    return [item for item in game.zone(name, seat) if item.owner is seat]


def _are_named(game: Game, items: list[GameObject], names: list[str]) -> bool:
    left = list(items)
    # An object may answer to several names, so each name takes the object that shows it if there is one.
    for name in sorted(names, key=lambda name: not any(shown(game, item) == name for item in items)):
        fitting = sorted((i for i in left if answers_to(game, i, name)), key=lambda i: shown(game, i) != name)
        if not fitting:
            return False
        left.remove(fitting[0])
    return not left


def _side(game: Game, seat: Seat, expected: SideExpectation, spelling: Spelling) -> Iterator[tuple[str, Any, Any]]:
    if expected.life not in (None, seat.life):
        yield "life", seat.life, expected.life
    if expected.counters not in (None, dict(seat.counters)):
        yield "counters", dict(seat.counters), expected.counters
    pool = sorted(unit.type for unit in seat.pool)
    if expected.mana is not None and sorted(mana_units(expected.mana)) != pool:
        yield "mana", "".join(f"{{{letter}}}" for letter in pool), expected.mana
    for zone in ("hand", "battlefield", "graveyard", "exile", "library"):
        wanted, items = getattr(expected, zone), _zone(game, seat, zone)
        if isinstance(wanted, int) and wanted != len(items):
            yield zone, len(items), wanted
        elif isinstance(wanted, list):
            names = list(map(spelling, wanted))
            # A library is compared from the top, as far as the list goes.
            on_top = len(items) >= len(names) and all(map(answers_to, [game] * len(names), items, names))
            if not (on_top if zone == "library" else _are_named(game, items, names)):
                yield zone, [shown(game, item) for item in items[: len(names) if zone == "library" else None]], wanted


def _words(names: Any) -> list[str]:
    return sorted({name.lower().replace(" ", "_") for name in names})


def _card(
    game: Game, item: GameObject, expected: CardExpectation, spelling: Spelling
) -> Iterator[tuple[str, Any, Any]]:
    traits, host = game.traits(item), item.attached_to
    actual = {
        "power": traits.power,
        "toughness": traits.toughness,
        "tapped": item.tapped,
        "face_down": item.face_down is not None,
        "damage": item.damage,
        "counters": dict(item.counters),
        "keywords": _words(keyword.name for keyword in traits.keywords()),
        "types": _words(traits.supertypes | traits.types | traits.subtypes),
        "colors": _words(traits.colors),
        "attached_to": shown(game, host) if isinstance(host, GameObject) else str(host or ""),
    }
    for key, value in actual.items():
        wanted = getattr(expected, key)
        if isinstance(wanted, dict):
            wanted = {name.replace(" ", "_"): number for name, number in wanted.items() if number}
        wanted = _words(wanted) if isinstance(wanted, list) else spelling(wanted) if isinstance(wanted, str) else wanted
        if wanted is not None and wanted != value:
            yield key, value, wanted


def differences(game: Game, expected: Expectation, spelling: Spelling) -> Iterator[str]:
    found: list[tuple[str, Any, Any]] = []
    if expected.stack is not None and sorted(expected.stack) != sorted(stack_kinds(game)):
        found.append(("stack", stack_kinds(game), expected.stack))
    if expected.winner not in (None, str(game.winner or "nobody")):
        found.append(("winner", str(game.winner or "nobody"), expected.winner))
    for seat, side in zip(game.seats, (expected.you, expected.opponent), strict=True):
        found += ((f"{seat}.{key}", actual, wanted) for key, actual, wanted in _side(game, seat, side, spelling))
    for name, card in expected.card.items():
        items = [item for item in game.battlefield if answers_to(game, item, spelling(name))]
        if not items:
            yield f"{name} is not on the battlefield"
            continue
        item = min(items, key=lambda item: shown(game, item) != spelling(name))
        found += ((f'card."{name}".{key}', actual, wanted) for key, actual, wanted in _card(game, item, card, spelling))
    for key, actual, wanted in found:
        yield f"{key} is {_written(actual)}, not {_written(wanted)}"


def _written(value: object) -> str:
    """As the file would write it."""
    if isinstance(value, list):
        return f"[{', '.join(map(_written, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{name} = {number}' for name, number in value.items())}}}"
    return f'"{value}"' if isinstance(value, str) else str(value).lower()
