"""Card files in, `Card` records out. docs/input-formats.md is the guide."""

from takusen.cards.card import Card, Face, Ids, Note
from takusen.cards.problems import CardFileError, Skipped
from takusen.cards.reading import read_cards

__all__ = ["Card", "CardFileError", "Face", "Ids", "Note", "Skipped", "read_cards"]
