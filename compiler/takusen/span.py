"""A range of characters, as syntax trees and ability objects both have."""

from msgspec import Struct


class Span(Struct, frozen=True, array_like=True):
    """Characters `start` to `end` of the text as given."""

    start: int
    """The first character, from 0."""
    end: int
    """The character after the last."""

    def covers(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end
