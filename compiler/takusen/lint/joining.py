"""English from another file, joined to cards by name."""

import unicodedata
from collections.abc import Iterable

from msgspec import structs

from takusen.cards import Card, Face
from takusen.lint.oracle import read_english

# Bulk files hold these under the names of real cards.
_NOT_CARDS = frozenset({"art_series", "token", "double_faced_token", "emblem"})


def _key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).replace("’", "'").casefold().replace("æ", "ae").split())


class EnglishIndex:
    def __init__(self, cards: Iterable[Card]) -> None:
        self._faces: dict[str, Face] = {}
        self._as_printed: dict[tuple[str, str], str] = {}
        others: dict[str, Face] = {}
        for card in cards:
            for face in card.faces:
                if face.oracle_text is None:
                    continue
                for name in filter(None, (face.name, face.printed_name)):
                    (others if card.layout in _NOT_CARDS else self._faces).setdefault(_key(name), face)
                if card.set and face.original_text:
                    self._as_printed[face.name, card.set] = face.original_text
        self._faces = others | self._faces

    def __len__(self) -> int:
        return len(self._faces)

    def joined(self, card: Card) -> Card:
        """The card with the index's English in place of its own, wherever the index has its name."""
        return structs.replace(card, faces=tuple(self._face(face, card.set or "") for face in card.faces))

    def _face(self, face: Face, set_code: str) -> Face:
        english = self._faces.get(_key(face.name))
        if english is None:
            return face
        typed = face if face.types else english
        return structs.replace(
            face,
            name=english.name if face.name == face.printed_name else face.name,
            oracle_text=english.oracle_text,
            original_text=face.original_text or self._as_printed.get((english.name, set_code)),
            supertypes=typed.supertypes,
            types=typed.types,
            subtypes=typed.subtypes,
            # Only the English can tell a creature without rules from one whose Japanese is missing.
            text=None if face.text == "" and read_english(english.oracle_text or "", "") else face.text,
        )
