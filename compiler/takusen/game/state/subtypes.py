"""Which card type each subtype belongs to (CR 205.3)."""

from functools import cache

from takusen import lexicon

BASIC_LAND_TYPES = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}


@cache
def _groups() -> dict[str, frozenset[str]]:
    return {card_type: frozenset(names.values()) for card_type, names in lexicon.table("types")["subtype"].items()}


def of_type(card_type: str) -> frozenset[str]:
    shared = {"kindred": "creature", "instant": "spell", "sorcery": "spell"}
    return _groups().get(shared.get(card_type, card_type), frozenset())


@cache
def family(subtype: str) -> frozenset[str]:
    """The subtypes of the same card type. An invented one counts as a creature type."""
    return next((group for group in _groups().values() if subtype in group), of_type("creature") | {subtype})
