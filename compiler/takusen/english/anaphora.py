"""Pronouns and self-references as tokens that can be compared.

Oracle says "it", "that creature" or the card's name as style has it, so the words cannot be compared as they stand.
In an Oracle text a token keeps the word: `@it`, `@they`, `@land` for "that land", `@player`, `@this`. In an annotated
rendering it says what is meant, which is `this`, a `player` or an `other` object, and then the words that would mislead
a reader: `@other|land` may be any pronoun but "that land".
"""

from collections.abc import Iterable
from typing import Literal

MARK = "@"
_FITTING = {"this": ("this", "it", "they"), "player": ("player", "they")}


def token(referent: Literal["this", "player", "other"], misleading: Iterable[str] = (), *, possessive: bool) -> str:
    return "|".join((MARK + referent, *sorted(word.replace(" ", "_") for word in misleading))) + "'s" * possessive


def agrees(ours: str, theirs: str) -> bool:
    """Whether a word of a rendering and a word of an Oracle text say the same."""
    if ours == theirs or not ours[0] == theirs[0] == MARK:
        return ours == theirs
    (referent, *misleading), word = ours[1:].split("|"), theirs[1:]
    if referent in ("it", "they"):
        # The renderer's own "it", as in "with a counter on it", stands for the noun beside it.
        return word != "player" or referent == "they"
    fits = word in _FITTING[referent] if referent in _FITTING else word not in ("this", "player")
    return fits and word not in misleading
