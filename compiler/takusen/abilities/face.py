"""What the compiler makes of one face."""

from typing import Literal

from msgspec import Struct

from takusen.abilities.node import Ability, Span


class Diagnostic(Struct, frozen=True):
    """Something about the text that its user should know."""

    code: str
    """`unsupported`, `late-target`, `unbalanced-brackets`…"""
    message: str
    """For people to read."""
    span: Span
    """The words that it is about; for `unsupported`, the place where reading stopped."""


class CompiledFace(Struct, frozen=True):
    """What the compiler makes of one face."""

    status: Literal["compiled", "partial", "no_text"]
    """`compiled`: there is no `Unsupported` node."""
    abilities: tuple[Ability, ...] = ()
    """In the order of the text."""
    diagnostics: tuple[Diagnostic, ...] = ()
    """What its user should know."""
