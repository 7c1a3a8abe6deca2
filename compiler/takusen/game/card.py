"""A card with its compiled abilities, as a game takes it."""

import re
from collections.abc import Iterable, Sequence

from msgspec import structs

from takusen import abilities as a
from takusen.cards import Card, Face
from takusen.game.rules.characteristics import works_anywhere
from takusen.game.state.objects import CardDesign, Traits
from takusen.game.support.executable import faces_in_play, missing, missing_layout
from takusen.game.support.expansion import hold
from takusen.game.support.intrinsic import THIS, YOU, last_removed

# CR 310.11b
_CAST_TRANSFORMED = a.Cast(THIS, manner=(a.Way("without_paying"), a.Way("transformed")))
_DEFEATED = a.Triggered(last_removed("defense"), (a.Exile(THIS), a.May(YOU, (_CAST_TRANSFORMED,))))


class NotExecutable(ValueError):
    """The card needs something that the game has no handler for."""

    def __init__(self, name: str, pieces: Sequence[str]) -> None:
        super().__init__(f"{name} is not executable: the game lacks {'; '.join(pieces)}")
        self.name, self.pieces = name, tuple(pieces)


def symbols(mana_cost: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\{([^}]*)\}", mana_cost))


def _number(printed: str | None) -> int:
    """CR 208.2a: a star is 0 until an ability defines it."""
    digits = re.match(r"[+-]?\d{1,9}", printed or "")
    return int(digits[0]) if digits else 0


def _traits(face: Face, abilities: Sequence[a.Ability], index: int) -> Traits:
    devoid = any(type(ability) is a.Keyword and ability.name == "devoid" for ability in abilities)
    return Traits(
        face.name,
        face.printed_name,
        symbols(face.mana_cost),
        frozenset(() if devoid else face.colors),
        frozenset(face.supertypes),
        frozenset(face.types),
        frozenset(face.subtypes),
        _number(face.power),
        _number(face.toughness),
        _number(face.loyalty),
        hold((*abilities, _DEFEATED) if "Siege" in face.subtypes else abilities, index),
        _number(face.defense),
    )


class GameCard(CardDesign):
    """One card design. Any number of objects, in any number of games, can share it.

    `abilities` has the compiled abilities of each face. A card that cannot run raises `NotExecutable`.
    """

    def __init__(self, card: Card | Face, abilities: Iterable[Sequence[a.Ability]]) -> None:
        card = Card(faces=(card,)) if isinstance(card, Face) else card
        pairs = list(zip(card.faces, abilities, strict=True))
        pieces = [*(piece for face, own in pairs for piece in missing(face, own)), *missing_layout(card)]
        if faces_in_play(card) == 1:
            card, pairs = Card(faces=card.faces[:1]), pairs[:1]
        self.name, self.layout = card.name or card.faces[0].printed_name, card.layout
        if pieces:
            raise NotExecutable(self.name, list(dict.fromkeys(pieces)))
        self.faces = tuple(_traits(face, own, index) for index, (face, own) in enumerate(pairs))
        if self.layout == "prepare" and self.faces[1:]:
            self.faces = structs.replace(self.faces[0], prepare_spell=self.faces[1]), self.faces[1]
        self.names = frozenset({self.name, *(name for f in card.faces for name in (f.name, f.printed_name))} - {""})
        self.works_elsewhere = self.whole.has("changeling") or any(
            (isinstance(held.node, a.Static | a.Triggered) and held.node.zone not in ("battlefield", "stack"))
            or any(works_anywhere(*statement) for statement in held.statements)
            for held in self.whole.abilities
        )
