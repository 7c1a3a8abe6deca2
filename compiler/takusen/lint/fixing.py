"""A face's text with every certain correction made."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from takusen.cards import Card
from takusen.cards.card import Place
from takusen.lint.checking import check_faces
from takusen.lint.finding import Finding, Language, Verdict
from takusen.lint.rule import Rule

_WORDING = ("everyday-wording", "older-spelling")
_MOST_ROUNDS = 50


class Fixed(NamedTuple):
    text: str | None
    fixes: int
    verdict: Verdict
    """On the corrected text."""


def with_text(card: Card, index: int, text: str | None, **fields: object) -> Card:
    face = structs.replace(card.faces[index], text=text, **fields)
    return structs.replace(card, faces=(*card.faces[:index], face, *card.faces[index + 1 :]))


def _next(findings: Sequence[Finding]) -> list[Finding]:
    """The wording goes first and at once, since the other rules need a text that can be read. They take turns.

    Their `info` is about reminders or errata, which are not the translator's faults.
    """
    fixable = [finding for finding in findings if finding.fix]
    wording = ([finding for finding in fixable if finding.rule == rule] for rule in _WORDING)
    return next(filter(None, wording), [finding for finding in fixable if finding.fails][:1])


def fixed(place: Place, verdict: Verdict, rules: Sequence[Rule], language: Language = "en") -> Fixed:
    """`verdict` is that on the face as it stands. Corrections that go round in a circle are not made."""
    card, index = place
    first = now = Fixed(card.faces[index].text, 0, verdict)
    for _ in range(_MOST_ROUNDS):
        if not (findings := _next(now.verdict.findings)):
            return now
        text = now.text or ""
        for finding in reversed(findings):
            text = finding.fix.applied(text) if finding.fix else text
        (verdict,) = check_faces([(with_text(card, index, text), index)], rules, language)
        now = Fixed(text, now.fixes + len(findings), verdict)
    return first
