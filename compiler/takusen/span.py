"""A range of characters, as syntax trees and ability objects both have."""

from msgspec import Struct


class Span(Struct, frozen=True, array_like=True):
    """Characters `start` to `end` of the text as given."""

    start: int
    end: int

    def covers(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end
