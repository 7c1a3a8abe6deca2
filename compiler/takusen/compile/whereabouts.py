"""Where a thing can be: as its nouns say, as a verb's slot asks, and as an action leaves it.

These are the sorts by which a pronoun finds what it means, and by which the checker refuses a misfit.
"""

from functools import cache
from typing import Literal

from takusen import abilities as a

Place = Literal["player", "battlefield", "stack", "copy", "graveyard", "exile", "hand", "library"]
"""A `copy` is on the stack or waits to be cast, and can go nowhere else (CR 707.10a)."""
Places = frozenset[Place]

PLAYER: Places = frozenset({"player"})
PERMANENT: Places = frozenset({"battlefield"})
SPELL: Places = frozenset({"stack", "copy"})
CARD: Places = frozenset({"graveyard", "exile", "hand", "library"})
OBJECT = PERMANENT | SPELL | CARD
RECIPIENT = PERMANENT | PLAYER
ANYTHING = OBJECT | PLAYER
_ZONES: dict[str, Places] = {place: frozenset({place}) for place in OBJECT}
_OF_CATEGORY: dict[str, Places] = {
    **dict.fromkeys(("player", "opponent", "teammate"), PLAYER),
    **dict.fromkeys(("source", "commander", "effect", "emblem"), OBJECT),
    "card": CARD | {"stack"},
    "spell": SPELL,
    "copy": SPELL | PERMANENT,
}


def in_zone(zone: a.Ref | None) -> Places:
    if isinstance(zone, (a.OneOf, a.Together)):
        return frozenset().union(*(in_zone(part) for part in zone.children() if isinstance(part, a.Ref)))
    return _ZONES.get(zone.name, OBJECT) if isinstance(zone, a.Zone) and not zone.excluded else OBJECT


def described(qualities: tuple[a.Quality, ...], otherwise: Places = PERMANENT) -> Places:
    """A type with no カード or 呪文 after it is a permanent (CR 109.2)."""
    found = None
    choice: tuple[a.Quality, ...] = ()
    for quality in qualities:
        match quality:
            case a.InZone(zone):
                return in_zone(zone)
            case a.Category(name) if name in _OF_CATEGORY or name.endswith("ability"):
                found = _OF_CATEGORY.get(name, SPELL)
            case a.AnyOf(options):
                choice += options
    if found or not choice:
        return found or otherwise
    return frozenset().union(*(described(o.qualities if type(o) is a.AllOf else (o,), otherwise) for o in choice))


_IN_VIEW = OBJECT - {"hand", "library"}
_SLOTS: dict[tuple[type, str], Places] = {
    **{(verb, "what"): PERMANENT for verb in (a.Tap, a.Untap, a.Destroy, a.Sacrifice, a.Attach, a.Unattach, a.Block)},
    **{(verb, "actor"): PERMANENT for verb in (a.Fight, a.Block, a.BeBlocked, a.Die)},
    **{(verb, "what"): OBJECT - {"copy"} for verb in (a.Move, a.Exile, a.Shuffle)},
    **{(verb, "what"): SPELL for verb in (a.Counter, a.Retarget)},
    **{(verb, "what"): OBJECT - PERMANENT for verb in (a.Cast, a.Play, a.Copy)},
    **{(verb, "on"): PERMANENT | PLAYER | {"exile"} for verb in (a.PutCounters, a.RemoveCounters)},
    (a.Look, "what"): OBJECT,
    (a.Kinds, "among"): OBJECT,
    (a.Discard, "what"): frozenset({"hand"}),
    (a.Fight, "other"): PERMANENT,
    (a.Attach, "to"): PERMANENT | PLAYER | {"graveyard"},
    (a.AttachedOnto, "to"): RECIPIENT,
    (a.DealDamage, "to"): RECIPIENT,
    (a.DealDamage, "actor"): OBJECT,
    (a.MoveCounters, "to"): PERMANENT,
    **{(verb, "actor"): PLAYER for verb in (a.Draw, a.Discard, a.Mill, a.GainLife, a.LoseLife, a.Sacrifice, a.Search)},
    (a.Zone, "owner"): PLAYER,
    (a.ControlledBy, "player"): PLAYER,
    (a.ControllerOf, "of"): OBJECT,
    (a.OwnerOf, "of"): OBJECT,
}


@cache
def slots_of(cls: type) -> tuple[str, ...]:
    """The fields that do not take just anything."""
    return tuple(field for owner, field in (*_SLOTS, (a.Modify, "what"), (a.Value, "of")) if owner is cls)


def wanted(node: a.Node, field: str) -> Places:
    """What can stand in this field of the node."""
    match node, field:
        case a.Modify(_, changes), "what":
            sized = any(isinstance(change, (a.Boost, a.Scale, a.SwitchSize)) for change in changes)
            return PERMANENT if sized else _IN_VIEW | PLAYER
        case a.Is(_, qualities), "subject" if a.Category("card") in qualities:
            return CARD | {"stack"}
        case a.Value(name), "of":
            return PLAYER if name in ("life_total", "starting_life_total", "speed") else OBJECT
        case a.Move(to=a.Zone("battlefield")), "what":
            return CARD | {"stack"}
    return _SLOTS.get((type(node), field), ANYTHING)


_DESTINATIONS: dict[type, Places] = {
    **dict.fromkeys((a.Destroy, a.Sacrifice, a.Discard, a.Mill, a.Counter, a.Die), _ZONES["graveyard"]),
    **dict.fromkeys((a.Cast, a.Play), PERMANENT | {"stack"}),
    a.Exile: _ZONES["exile"],
    a.Draw: _ZONES["hand"],
    a.Shuffle: _ZONES["library"],
}


def destination(action: a.Action) -> Places | None:
    """Where the action takes its object, if it moves it."""
    match action:
        case a.Move(_, to):
            return in_zone(to)
        case a.KeywordAction("manifest" | "cloak" | "meld"):
            return PERMANENT
    return _DESTINATIONS.get(type(action))
