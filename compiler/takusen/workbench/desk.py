"""What one server holds: the rules, the open files and the official cards.

The compiler serves one thread, so long work is done in slices that the page asks for, and a keystroke waits for one.
"""

import gc
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from takusen.cards import Card, Face
from takusen.cards.options import Options
from takusen.language import Language
from takusen.lint.rule import Rule
from takusen.search import Index
from takusen.workbench.answers import Standing, answer, standing
from takusen.workbench.files import OpenFile
from takusen.writing import Document

T = TypeVar("T")
_SLICE_SECONDS = 0.04
_MOST_DROPPED = 4


def _for_a_moment(steps: Iterable[T]) -> Iterator[T]:
    end = time.monotonic() + _SLICE_SECONDS
    for step in steps:
        yield step
        if time.monotonic() > end:
            return


class Desk:
    def __init__(
        self,
        rules: Sequence[Rule],
        language: Language = "en",
        with_english: Callable[[Card], Card] = lambda card: card,
        options: Options | None = None,
    ) -> None:
        """`options` say how to read the files that are dropped on the page."""
        self.rules, self.language = rules, language
        self._with_english, self._options = with_english, options or Options()
        self.given: OpenFile | None = None
        """The file of the command line."""
        self.official: Index | None = None
        """What the search looks in, in place of the open file."""
        self._dropped: dict[str, OpenFile] = {}

    def warm_up(self) -> None:
        """Loads the tables that the first keystroke would wait for."""
        face = Face(text="カードをひく。", types=("sorcery",), oracle_text="Draw two cards.")
        answer((Card(faces=(face,)), 0), self.rules, self.language)
        # The cards and tables stay, and a keystroke would wait while the cycle collector went through them.
        gc.freeze()

    def give(self, document: Document) -> None:
        self.given = OpenFile(document, self._with_english)

    def drop(self, name: str, content: bytes) -> OpenFile:
        """`name` is only a label."""
        document = Document(name, content, self._options)
        file = OpenFile(document, self._with_english)
        self._dropped.pop(file.id, None)
        self._dropped = dict([*self._dropped.items(), (file.id, file)][-_MOST_DROPPED:])
        return file

    def drop_official(self, name: str, content: bytes) -> None:
        self.official = Index(Document(name, content, Options()).cards)

    def file(self, identifier: str) -> OpenFile | None:
        return self.given if self.given and self.given.id == identifier else self._dropped.get(identifier)

    def standings(self, file: OpenFile, start: int) -> list[Standing]:
        """Of the rows from `start` on: those that are known, or else those that a moment allows."""
        if start >= len(file.standings):
            unchecked = map(file.place, range(len(file.standings), len(file)))
            file.standings += _for_a_moment(standing(place, self.rules) for place in unchecked)
        return file.standings[start:]

    def prepare(self, index: Index) -> bool:
        """A moment's work towards quick searches. It says whether all is done."""
        return not list(_for_a_moment(index.preparing))
