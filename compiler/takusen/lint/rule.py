"""A lint rule: its check, and the documentation from which its page is generated."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from takusen.lint.finding import Kind, Severity, Slip, Words
from takusen.lint.pair import Pair

Check = Callable[[Pair], Iterable[Slip]]


class Example(NamedTuple):
    """An invented text on which the rule fires, and its correction. The tests run both."""

    wrong: str
    english: str | None
    right: str
    released_at: str | None = None


class Rule(NamedTuple):
    name: str
    severity: Severity
    kind: Kind
    cr: str
    consequence: Words
    """What changes in play."""
    example: Example
    check: Check
    """Its docstring says what the rule reports and what it leaves alone."""
    needs_english: bool = True
    in_reminders: bool = False
    """Whether reminder text is checked too. It paraphrases freely, so only exact things can be compared there."""


def rule(
    severity: Severity,
    kind: Kind,
    cr: str,
    consequence: Words,
    example: Example,
    *,
    needs_english: bool = True,
    in_reminders: bool = False,
) -> Callable[[Check], Rule]:
    """Makes a rule of a check, which gives it its name."""
    return lambda check: Rule(
        check.__name__.replace("_", "-"), severity, kind, cr, consequence, example, check, needs_english, in_reminders
    )
