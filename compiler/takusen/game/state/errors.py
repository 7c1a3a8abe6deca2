"""Why a game cannot go on, and the limits past which it stops. No limit ever changes a result."""

MOST_THINGS = 10_000
"""Of what is dealt with one at a time: the tokens, copies, mana or repetitions of one instruction, and X."""
MOST_ROUNDS = 20_000
"""Of triggers and state-based actions, with no player acting in between."""
LARGEST_NUMBER = 10**100


class GameError(Exception):
    """The game cannot work something out, or has gone past one of its limits."""


def countable(number: int, things: str) -> int:
    """The number, where that many can be dealt with one at a time."""
    if number > MOST_THINGS:
        raise GameError(f"{number:,} {things} are more than the limit of {MOST_THINGS:,}")
    return number


def bounded(number: int) -> int:
    """The number, unless repeated doubling has taken it past all use."""
    if abs(number) > LARGEST_NUMBER:
        raise GameError(f"a number has grown past the limit of {LARGEST_NUMBER:.0e}")
    return number
