"""One paragraph of either language, in the one shape that rules compare."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from takusen.abilities import Span
from takusen.text.mapped import MappedText

Kind = Literal["keyword", "activated", "triggered", "chapter", "plain", "option", "layout", "broken"]
"""`plain` is a static or a spell ability, and `layout` a level bar or a power and toughness box."""

Form = Literal["did", "did_not", "could_not", "this_way"]

MASK = "\0"
"""Stands for each character of a name or a label, whose words say nothing of what the card does."""
_LINE = re.compile(".+")


class Hit(NamedTuple):
    """Some words of a normalised text."""

    words: str
    start: int
    end: int
    text: MappedText

    @property
    def span(self) -> Span:
        """Where they stand in the text as given."""
        return Span(*self.text.source(self.start, self.end))


class Connective(NamedTuple):
    """Words that make what follows depend on an action before them."""

    hit: Hit
    reflexive: bool
    """とき and "when", as against なら and "if"."""
    form: Form
    scope_end: int
    """Where what follows it ends: at the next connective or trigger, or with its ability or mode."""
    action_start: int | None = None
    """Where the sentence before it starts, past any cost or trigger. Only Japanese branches have it."""


class Passage(NamedTuple):
    kind: Kind
    whole: Hit
    connectives: tuple[Connective, ...] = ()
    targets: tuple[Hit, ...] = ()
    """Target declarations; in English, each word "target" that is one."""
    keywords: tuple[str, ...] | None = ()
    """The keywords of a keyword line; `None` where they are not understood."""
    is_damaged: bool = False
    """Whether a stray bracket leaves its rules and its reminder text mixed up."""

    def lines(self) -> list["Passage"]:
        """Its opening, and each of its modes or table rows."""
        return [self._part(line) for line in hits(_LINE, self.whole)] if "\n" in self.whole.words else [self]

    def _part(self, line: Hit) -> "Passage":
        return Passage(
            self.kind if line.start == self.whole.start else "option",
            line,
            tuple(one for one in self.connectives if line.start <= one.hit.start < line.end),
            tuple(one for one in self.targets if line.start <= one.start < line.end),
            is_damaged=self.is_damaged,
        )


class Side(tuple[Passage, ...]):
    """The paragraphs of one language that answer to some of the other's. Nearly always there is one."""

    @property
    def words(self) -> str:
        return self[0].whole.words if len(self) == 1 else "\n".join(passage.whole.words for passage in self)

    @property
    def span(self) -> Span:
        return Span(self[0].whole.span.start, self[-1].whole.span.end)

    @property
    def connectives(self) -> list[Connective]:
        return [connective for passage in self for connective in passage.connectives]

    @property
    def targets(self) -> list[Hit]:
        return [target for passage in self for target in passage.targets]

    def lines(self) -> list[Passage]:
        return [line for passage in self for line in passage.lines()]

    @property
    def is_damaged(self) -> bool:
        return any(passage.is_damaged for passage in self)

    def around(self, span: Span) -> Span | None:
        """The paragraphs that `span` reaches into."""
        spans = [passage.whole.span for passage in self]
        reached = [own for own in spans if own.start <= span.end and span.start < own.end]
        return Span(reached[0].start, reached[-1].end) if reached else None

    def find(self, pattern: re.Pattern[str]) -> list[Hit]:
        return [hit for passage in self for hit in hits(pattern, passage.whole)]


def hits(pattern: re.Pattern[str], within: Hit) -> Iterator[Hit]:
    for match in pattern.finditer(within.words):
        yield Hit(match[0], within.start + match.start(), within.start + match.end(), within.text)


def stretch(text: MappedText, start: int, end: int) -> Hit:
    return Hit(text.text[start:end], start, end, text)


def masked(text: MappedText, pattern: re.Pattern[str]) -> MappedText:
    return text._replace(text=pattern.sub(lambda match: MASK * len(match[0]), text.text))
