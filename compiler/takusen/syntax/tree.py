"""The syntax tree: the skeleton of each paragraph, with a `Clause` for each run of words between its marks.

Spans count characters of the text that was parsed, which is normalised; `MappedText.source` leads back.
"""

from typing import Any, Literal

from msgspec import Struct

from takusen.abilities import Span

Side = Literal["did", "did_not", "could_not", "otherwise"]


class Tree(Struct, frozen=True):
    span: Span


class Problem(Struct, frozen=True):
    """Why a clause has no reading."""

    reason: str
    place: Span


class Clause(Tree, frozen=True):
    """Words that the phrase grammar reads as one `rule`. Either `reading` or `problem` is set."""

    rule: str
    text: str
    reading: Any = None
    """Ability objects whose pronouns, targets and X are not yet resolved."""
    problem: Problem | None = None
    quotes: tuple["Paragraph", ...] = ()
    """What stands in its quotation marks."""


class Declaration(Tree, frozen=True):
    """～を対象とする."""

    clause: Clause


class Trigger(Tree, frozen=True):
    """～とき、～たび、～開始時に、 with any intervening "if"."""

    event: Clause
    condition: Clause | None = None
    this_way: bool = False
    """これにより～たとき: within an effect, a reflexive trigger and not a delayed one."""


class Branch(Tree, frozen=True):
    """そうしたなら、 and its negative forms."""

    side: Side
    who: Clause | None = None


class Reflexive(Tree, frozen=True):
    """そうしたとき、 and そうしなかったとき、."""

    negated: bool = False
    who: Clause | None = None
    condition: Clause | None = None


class Sentence(Tree, frozen=True):
    connective: Branch | Reflexive | None
    parts: tuple[Declaration | Trigger | Clause, ...]


class Option(Tree, frozen=True):
    """A bulleted mode, or with `results` a row of a results table."""

    body: tuple[Sentence, ...]
    label: str | None = None
    cost: Clause | None = None
    results: tuple[int, int | None] | None = None


class Paragraph(Tree, frozen=True, kw_only=True):
    label: str | None = None
    """The ability word or flavor word."""
    station: int | None = None
    options: tuple[Option, ...] = ()


class KeywordParagraph(Paragraph, frozen=True):
    keywords: Clause
    body: tuple[Sentence, ...] = ()
    """Sentences that go on about the last keyword."""


class ActivatedParagraph(Paragraph, frozen=True):
    cost: Clause
    body: tuple[Sentence, ...]


class TriggeredParagraph(Paragraph, frozen=True):
    trigger: Trigger
    body: tuple[Sentence, ...]


class PlainParagraph(Paragraph, frozen=True):
    """A static ability, or what a spell does."""

    body: tuple[Sentence, ...]


class ChapterParagraph(Paragraph, frozen=True):
    chapters: tuple[int, ...]
    body: tuple[Sentence, ...]


class ClassBar(Paragraph, frozen=True):
    cost: Clause
    number: int


class LevelBar(Paragraph, frozen=True):
    low: int
    high: int | None


class SizeBox(Paragraph, frozen=True):
    """Power and toughness on a line of their own."""

    power: str
    toughness: str


class Broken(Paragraph, frozen=True):
    """Text whose marks make no ability."""

    problem: Problem
