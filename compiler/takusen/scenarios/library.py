"""The cards that scenarios name: found by name, and compiled only when they are used."""

import copy
import difflib
import unicodedata
from collections import ChainMap
from collections.abc import Iterable

from takusen import abilities as a
from takusen.cards import Card, Face
from takusen.cards.mana import read_colors, read_mana_cost
from takusen.cards.type_line import read_type_line
from takusen.compile import compile_face
from takusen.game import GameCard, NotExecutable
from takusen.scenarios.files import InlineCard, InlineFace, ScenarioError

_BASIC_LANDS = {"Plains": "平地", "Island": "島", "Swamp": "沼", "Mountain": "山", "Forest": "森", "Wastes": "荒地"}


def fold(name: str) -> str:
    """A name without the differences that typing it brings."""
    return " ".join(unicodedata.normalize("NFKC", name).replace("’", "'").casefold().split())


def _basic_land(name: str) -> Card:
    wastes = name == "Wastes"
    face = Face(
        name=name,
        printed_name=_BASIC_LANDS[name],
        text="{T}：{C}を加える。" if wastes else "",
        supertypes=("basic",),
        types=("land",),
        subtypes=() if wastes else (name,),
    )
    return Card(faces=(face,))


def _face(inline: InlineFace) -> Face:
    cost, line = read_mana_cost(inline.cost), read_type_line(inline.type)
    if cost is None:
        raise ScenarioError(f"the card {inline.name} has the cost {inline.cost!r}, which is no mana cost")
    if not line.types or line.unknown:
        raise ScenarioError(f"the card {inline.name} has the type {inline.type!r}, which is no type line")
    power, toughness = inline.size.split("/") if inline.size else (None, None)
    return Face(
        name=inline.name,
        printed_name=inline.name,
        text=inline.text,
        mana_cost=cost,
        colors=read_colors(cost, inline.color),
        supertypes=line.supertypes,
        types=line.types,
        subtypes=line.subtypes,
        power=power,
        toughness=toughness,
        loyalty=None if inline.loyalty is None else str(inline.loyalty),
        defense=None if inline.defense is None else str(inline.defense),
    )


def _names(card: Card) -> set[str]:
    whole = (card.name, " // ".join(face.printed_name for face in card.faces))
    return {fold(name) for face in card.faces for name in (*whole, face.name, face.printed_name) if name}


def _by_name(cards: Iterable[Card]) -> dict[str, Card]:
    found: dict[str, Card] = {}
    for card in cards:
        for name in _names(card):
            # The first printing that has Japanese text is the one that plays.
            if name not in found or any(face.text is None for face in found[name].faces):
                found[name] = card
    return found


class Library:
    """Cards by name, in English or Japanese. The basic lands are always there."""

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self._cards = ChainMap(_by_name((*cards, *map(_basic_land, _BASIC_LANDS))))
        self._compiled: dict[Card, GameCard] = {}

    def with_inline(self, cards: Iterable[InlineCard]) -> "Library":
        """A library in which these come first. What either has compiled serves both."""
        defined = (Card(faces=tuple(map(_face, (c, c.back) if c.back else (c,))), layout=c.layout) for c in cards)
        library = copy.copy(self)
        library._cards = self._cards.new_child(_by_name(defined))
        return library

    def __contains__(self, name: str) -> bool:
        return fold(name) in self._cards

    def require(self, name: str) -> None:
        if fold(name) not in self._cards:
            faces = (face for card in self._cards.values() for face in card.faces)
            near = difflib.get_close_matches(name, {n for face in faces for n in (face.name, face.printed_name)}, 1)
            advice = f"did you mean {near[0]}?" if near else "give its file with --cards, or define it as a [[card]]"
            raise ScenarioError(f"there is no card named {name}; {advice}")

    def spelling(self, name: str) -> str:
        """The name as the card spells it. What names no card is left as it is."""
        card = self._cards.get(fold(name))
        faces = card.faces if card else ()
        return next((face.name for face in faces if fold(name) in (fold(face.name), fold(face.printed_name))), name)

    def __getitem__(self, name: str) -> GameCard:
        """It raises `NotExecutable` for a card that cannot run."""
        self.require(name)
        card = self._cards[fold(name)]
        if card not in self._compiled:
            faces = [compile_face(face) for face in card.faces]
            unread = [part for face in faces for x in face.abilities for part in x.find_all(a.Unsupported)]
            if unread:
                raise NotExecutable(card.name, [f"a reading of 「{part.text}」 ({part.reason})" for part in unread])
            self._compiled[card] = GameCard(card, [face.abilities for face in faces])
        return self._compiled[card]
