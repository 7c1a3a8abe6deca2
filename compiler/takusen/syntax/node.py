"""The base of every node of the syntax tree, and its leaves."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import astuple

from takusen.span import Span

T = TypeVar("T", bound="Tree")


class Tree(Struct, frozen=True, gc=False):
    span: Span
    """Its characters in the normalised text. `MappedText.source` leads back to the text as given."""

    def children(self) -> tuple["Tree", ...]:
        """In the order of the text."""
        fields = (value if type(value) is tuple else (value,) for value in astuple(self))
        found = (item for items in fields for item in items if isinstance(item, Tree))
        return tuple(sorted(found, key=lambda child: child.span.start))

    def walk(self) -> Iterator["Tree"]:
        """This node and all below it, parents first, in the order of the text."""
        pending: list[Tree] = [self]
        while pending:
            yield (node := pending.pop())
            pending += reversed(node.children())

    def find_all(self, cls: type[T]) -> Iterator[T]:
        return (node for node in self.walk() if isinstance(node, cls))


class Token(Tree, frozen=True):
    """A morpheme as SudachiPy cuts it, or one symbol of the game, such as {2}{W}, +1/+1 or 《a name》."""

    surface: str
    lemma: str
    """The dictionary form: 引く for 引い."""
    part_of_speech: str
    """Sudachi's, as 名詞, 動詞 or 助詞. A symbol is a 記号."""

    def children(self) -> tuple[Tree, ...]:
        return ()
