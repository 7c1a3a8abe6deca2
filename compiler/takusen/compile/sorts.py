"""The sorts of phrase that verb frames ask for."""

from collections.abc import Callable
from typing import Any

from takusen import abilities as a
from takusen.compile import drafts as d

Sorts = frozenset[str]


def _sorts(names: str) -> Sorts:
    return frozenset([*names.split(), "anything"])


PLAYER = _sorts("player any comparand")
OBJECT = _sorts("object any cards place comparand")
CARD = OBJECT | {"card"}
EITHER = PLAYER | CARD
_PLAYERS = frozenset({"player", "opponent", "teammate"})
_ABILITIES = frozenset(
    {"ability", "activated_ability", "triggered_ability", "mana_ability", "loyalty_ability", "chapter_ability"}
)
_OF_OBJECTS = frozenset({a.Type, a.Subtype, a.Supertype, a.Color, a.InZone})
_AMOUNT = _sorts("amount comparand")
_MANA = _sorts("mana resource")


def names_player(qualities: tuple[a.Quality, ...]) -> bool | None:
    """`True` for players, `False` for objects, `None` where it may be either."""
    for quality in qualities:
        if type(quality) in _OF_OBJECTS:
            return False
        if type(quality) is a.Category:
            return quality.name in _PLAYERS
        if type(quality) is a.AllOf:
            return names_player(quality.qualities)
        if type(quality) is a.AnyOf and (found := {names_player((option,)) for option in quality.options}) != {None}:
            return found.pop() if len(found) == 1 else None
    return None


def names_ability(qualities: tuple[a.Quality, ...]) -> bool:
    return any(isinstance(quality, a.Category) and quality.name in _ABILITIES for quality in qualities)


def is_cause(ref: object) -> bool:
    """Whether it describes spells, abilities or effects, which make players act and do not act themselves."""
    if isinstance(ref, a.OneOf):
        return all(map(is_cause, ref.options))
    return isinstance(ref, a.Selection) and any(map(_is_causal, ref.qualities))


def _is_causal(quality: a.Quality) -> bool:
    match quality:
        case a.AnyOf(options):
            return all(map(_is_causal, options))
        case a.AllOf(parts):
            return any(map(_is_causal, parts))
    return isinstance(quality, a.Category) and quality.name in {*_ABILITIES, "spell", "effect"}


def _described(qualities: tuple[a.Quality, ...]) -> Sorts:
    player = names_player(qualities)
    return EITHER if player is None else PLAYER if player else CARD


def _selection(selection: a.Selection) -> Sorts:
    found = PLAYER if names_player(selection.qualities) else CARD
    if is_cause(selection):
        found |= {"cause"}
    if names_ability(selection.qualities):
        found |= {"ability_objects", "lost_abilities"}
    return found | {"description"} if selection.count in (None, 1) and found is not PLAYER else found


def _anaphor(anaphor: d.Anaphor) -> Sorts:
    if anaphor.word == "it":
        return CARD
    if anaphor == d.Anaphor("they"):
        return EITHER | {"those"}
    if anaphor.word in ("oneself", "doer"):
        return PLAYER
    return _described(anaphor.qualities) | ({"ability_objects"} if names_ability(anaphor.qualities) else set())


def _zone(zone: a.Zone) -> Sorts:
    if zone.name == "mana_pool":
        return _sorts("pool")
    return _sorts("zone zones place " + ("battlefield" if zone.name == "battlefield" else "cards"))


def _joined(parts: tuple[Any, ...]) -> Sorts:
    """What all are. Players together with objects are only `any`, and several zones are no one zone."""
    found = frozenset.intersection(*map(sorts_of, parts)) - {"zone", "battlefield"}
    mixed = "zones" not in found and any(isinstance(part, a.Zone) for part in parts)
    return found - {"place"} if mixed else found


def _fixed(sorts: Sorts) -> Callable[[Any], Sorts]:
    return lambda _: sorts


_BY_CLASS: dict[type, Callable[[Any], Sorts]] = {
    a.Selection: _selection,
    d.Anaphor: _anaphor,
    a.Zone: _zone,
    a.Together: lambda refs: _joined(refs.parts),
    a.OneOf: lambda refs: _joined(refs.options),
    a.AllResources: lambda resources: _joined(resources.parts),
    a.OneResource: lambda resources: _joined(resources.options),
    a.Attached: lambda attached: PLAYER if attached.noun in _PLAYERS else CARD,
    a.Role: _fixed(PLAYER | {"role"}),
    a.You: _fixed(PLAYER),
    a.ThisAbility: _fixed(OBJECT | {"ability_objects", "lost_abilities"}),
    d.Extra: _fixed(_sorts("counters")),
    a.Counters: _fixed(_sorts("counters resource")),
    a.Life: _fixed(_sorts("life resource")),
    a.CostOf: _fixed(_sorts("resource")),
    a.Boost: _fixed(_sorts("boost")),
    a.Period: lambda period: _sorts("period contest" if period.part == "game" else "period"),
    d.Abilities: _fixed(_sorts("abilities lost_abilities")),
    d.Damage: _fixed(_sorts("damage")),
    d.Description: _fixed(_sorts("description adjective")),
    d.Placed: _fixed(_sorts("placed")),
    d.Characteristic: _fixed(_sorts("characteristic likeness")),
    **dict.fromkeys((a.SameCounters, a.ThatKind), _fixed(_sorts("counters"))),
    d.Deed: lambda deed: _sorts(deed.sort + (" contest" if deed.name in ("flip_coin", "clash") else "")),
    d.Thing: lambda thing: _sorts(thing.sort),
    d.Unsaid: lambda unsaid: PLAYER if unsaid.sort == "player" else CARD,
    a.Itself: _fixed(EITHER),
    int: _fixed(_AMOUNT),
    **dict.fromkeys((a.ControllerOf, a.OwnerOf), _fixed(PLAYER)),
    **dict.fromkeys((a.This, a.Pile, d.OwnName, d.Lying), _fixed(CARD)),
    **dict.fromkeys((a.Mana, a.AnyMana), _fixed(_MANA)),
    **dict.fromkeys(a.Quantity.__subclasses__(), _fixed(_AMOUNT)),
}
_NONE = _sorts("")


def sorts_of(value: object) -> Sorts:
    find = _BY_CLASS.get(type(value))
    return find(value) if find else _NONE


def parts_of(quality: a.Quality) -> tuple[a.Quality, ...]:
    """The qualities that it asks for all at once."""
    return quality.qualities if isinstance(quality, a.AllOf) else (quality,)
