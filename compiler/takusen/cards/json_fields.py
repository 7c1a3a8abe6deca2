"""What the two JSON vendors' readers share."""

from typing import TypeVar

import msgspec

from takusen.cards.problems import RecordError

T = TypeVar("T")

Numeral = str | int | None
"""Both vendors write `"3"`, and files that have been through other tools write `3`."""


def numeral(value: Numeral) -> str:
    return "" if value is None else str(value)


def checked(fields: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(fields, shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise RecordError(f"a field has the wrong type: {error}") from None
