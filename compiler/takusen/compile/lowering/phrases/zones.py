"""Zones: nouns.lark."""

from takusen import abilities as a
from takusen.abilities import terms
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import builder, require
from takusen.compile.sorts import sorts_of

_POSITIONS = {"一番上": "top", "上": "top", "一番下": "bottom", "下": "bottom"}
_PRIVATE_ZONES = ("graveyard", "hand", "library", "mana_pool")


@builder
def bare_zone(name: terms.Place) -> a.Zone:
    return a.Zone(name)


@builder
def owned_zone(owner: a.Ref, name: terms.Place) -> a.Zone:
    if name == "command" and owner == a.You():
        return a.Zone(name)  # All players share it (CR 400.1).
    require(name in _PRIVATE_ZONES and ("player" in sorts_of(owner) or owner == d.Anaphor("it")))
    return a.Zone(name, d.Anaphor("that", (a.Category("player"),)) if owner == d.Anaphor("it") else owner)


@builder
def all_zones(name: terms.Place) -> a.Zone:
    return owned_zone(a.Selection((a.Category("player"),), a.All()), name)


@builder
def single_zone(name: terms.Place) -> a.Zone:
    return a.Zone(name, single=True)


@builder
def position(zone: a.Zone, word: str) -> a.Zone:
    require(zone.name in ("library", "graveyard") and zone.position is None)
    return zone.replace(position=_POSITIONS.get(word, "top_or_bottom"))


@builder
def bare_position(word: str) -> a.Zone:
    require(len(word) > 1)
    return position(a.Zone("library"), word)


@builder
def deep(zone: a.Zone, depth: a.Amount) -> a.Zone:
    return position(zone, "上").replace(depth=depth)


@builder
def elsewhere(zone: a.Zone) -> a.Zone:
    require(zone.position is None)
    return zone.replace(excluded=True)


@builder
def that_zone(name: terms.Place) -> a.Zone:
    return owned_zone(d.Anaphor("it"), name)


@builder
def its_position(pronoun: a.Ref, word: str) -> a.Zone:
    """After ライブラリーを切り直し."""
    require(pronoun == d.Anaphor("it"))
    return bare_position(word)


@builder
def any_zone(name: terms.Place) -> a.Zone:
    """With no owner, a hand or a library would be taken for one's own."""
    return a.Zone(name, a.Selection((a.Category("player"),), 1) if name in ("hand", "library") else None)


@builder
def so_deep(depth: a.Amount) -> a.Zone:
    return deep(a.Zone("library"), depth)
