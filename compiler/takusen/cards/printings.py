"""One printing of each card."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator

from takusen.cards.card import Card, Face
from takusen.cards.lost_text import is_nothing, is_placeholder
from takusen.cards.problems import Skipped

# These bear the names of real cards, and one name stands on many that differ.
NOT_CARDS = frozenset({"token", "double_faced_token", "emblem", "art_series"})


def has_japanese(card: Card) -> bool:
    return any(face.printed_name or face.text for face in card.faces)


def _name(face: Face) -> str:
    names = (face.name, face.printed_name)
    return next((name for name in names if not (is_nothing(name) or is_placeholder(name))), "")


def _key(card: Card) -> Hashable:
    """Cards with different keys are different cards."""
    # Both sides of a reversible card have the one name.
    names = tuple(dict.fromkeys(map(_name, card.faces)))
    if not all(names):
        return card.faces
    if card.layout in NOT_CARDS:
        return names, tuple((face.colors, face.types, face.oracle_text or face.text) for face in card.faces)
    return names


def _are_one_card(one: Card, other: Card) -> bool:
    """Whether nothing that both records state tells apart two cards of one name."""
    oracle_ids = [card.ids_of(0).oracle_id for card in (one, other)]
    if all(oracle_ids):
        return oracle_ids[0] == oracle_ids[1]
    first, second = one.faces[0], other.faces[0]
    # A name may be translated anew, but not within a set.
    together = (one.set, one.released_at) == (other.set, other.released_at)
    stated = ("mana_cost", "power", "toughness", *["printed_name"] * together)
    if first.types and second.types and set(first.types).isdisjoint(second.types):
        return False
    return not any((a := getattr(first, field)) and (b := getattr(second, field)) and a != b for field in stated)


def _rank(card: Card) -> tuple[bool, bool, str]:
    japanese = has_japanese(card)
    return japanese and all(face.text is not None for face in card.faces), japanese, card.released_at or ""


def newest(cards: Iterable[Card], on_skip: Callable[[Skipped], None]) -> Iterator[Card]:
    """Of each card the newest printing that has its Japanese text, in the order in which the cards first appear."""
    chosen: list[Card] = []
    namesakes: defaultdict[Hashable, list[int]] = defaultdict(list)
    for card in cards:
        places = namesakes[_key(card)]
        place = next((place for place in places if _are_one_card(chosen[place], card)), None)
        if place is None:
            places.append(len(chosen))
            chosen.append(card)
        else:
            on_skip(Skipped("duplicate", card.name))
            chosen[place] = max(chosen[place], card, key=_rank)
    yield from chosen
