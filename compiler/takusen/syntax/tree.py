"""The skeleton of the tree: paragraphs and sentences, with a `Clause` for each run of words between their marks."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from takusen.span import Span
from takusen.syntax.node import T, Token, Tree
from takusen.text.mapped import MappedText

Side = Literal["did", "did_not", "could_not", "otherwise"]
ClauseRule = Literal["sentence", "trigger", "if_clause", "statement", "cost_line", "keyword_line", "phrase"]


class Skeleton(Tree, frozen=True, kw_only=True):
    marks: tuple[Token, ...] = ()
    """Its own tokens, which lie in none of its parts: 。, ：, そうしたとき、."""


class Problem(Struct, frozen=True):
    """Why a clause has no reading."""

    reason: str
    place: Span
    code: Literal["unsupported", "ambiguous"] = "unsupported"


class Clause(Skeleton, frozen=True):
    """Words that the phrase grammar reads as one `rule`. Once it has, either `phrase` or `problem` is set."""

    rule: ClauseRule
    text: str
    quotes: tuple["Paragraph", ...] = ()
    """What stands in its quotation marks."""
    phrase: Tree | None = None
    problem: Problem | None = None

    def children(self) -> tuple[Tree, ...]:
        return (self.phrase,) if self.phrase else super().children()


class Declaration(Skeleton, frozen=True):
    """～を対象とする."""

    clause: Clause


class Trigger(Skeleton, frozen=True):
    """～とき、～たび、～開始時に、 with any intervening "if"."""

    event: Clause
    condition: Clause | None = None


class Branch(Skeleton, frozen=True):
    """そうしたなら、 and its negative forms."""

    side: Side
    who: Clause | None = None


class Reflexive(Skeleton, frozen=True):
    """そうしたとき、 and そうしなかったとき、."""

    negated: bool = False
    who: Clause | None = None


class Sentence(Skeleton, frozen=True):
    connective: Branch | Reflexive | None
    parts: tuple[Declaration | Trigger | Clause, ...]
    condition: Clause | None = None
    """The intervening "if" after a `Reflexive`."""


class Option(Skeleton, frozen=True):
    """A bulleted mode, or with `results` a row of a results table."""

    body: tuple[Sentence, ...]
    label: str | None = None
    cost: Clause | None = None
    results: tuple[int, int | None] | None = None


class Paragraph(Skeleton, frozen=True, kw_only=True):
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


def clauses_in(paragraphs: Iterable[Paragraph]) -> Iterator[Clause]:
    """In any order, which is several times faster than `find_all`."""
    pending: list[Any] = list(paragraphs)
    while pending:
        if type(node := pending.pop()) is Clause:
            yield node
        for value in astuple(node):
            if type(value) is tuple:
                pending += [item for item in value if isinstance(item, Tree)]
            elif type(value) is Clause or type(value) is Trigger:
                pending.append(value)


class SyntaxTree(NamedTuple):
    normalised: MappedText
    """The text that the tree's spans count in. Its `source` method leads back to the text as given."""
    paragraphs: tuple[Paragraph, ...]

    def walk(self) -> Iterator[Tree]:
        """Every node, parents first, in the order of the text."""
        return (node for paragraph in self.paragraphs for node in paragraph.walk())

    def find_all(self, cls: type[T]) -> Iterator[T]:
        return (node for node in self.walk() if isinstance(node, cls))
