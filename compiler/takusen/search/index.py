"""The abilities of some cards, paired with their English and ready to be searched."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from takusen import abilities as a
from takusen.cards import Card
from takusen.cards.card import Place
from takusen.compile import compile_faces, trace_face
from takusen.compile.face import MAX_TEXT_LENGTH
from takusen.lint.alignment import TooLongError, align
from takusen.lint.japanese import read_japanese
from takusen.lint.oracle import english_of
from takusen.lint.passage import Side
from takusen.search.queries import Query, folded_english, folded_japanese, read_query
from takusen.search.wordings import distinctive
from takusen.text.mapped import MappedText

_REMINDER = re.compile(r"(?: ?[（(](?:[^（）()\n]|[（(][^（）()\n]*[）)])*[）)])?")
_MOST_WORDINGS = 6

Kinds = tuple[tuple[int, frozenset[str]], ...]
"""For each ability of a face, where it starts and the kinds of its nodes."""


class Hit(Struct, frozen=True):
    """One ability beside its English. The marks count in these two texts."""

    name: str
    printed_name: str
    set: str | None
    released_at: str | None
    japanese: str
    english: str | None
    japanese_marks: tuple[a.Span, ...]
    english_marks: tuple[a.Span, ...]


class Wording(Struct, frozen=True):
    text: str
    count: int


class Results(Struct, frozen=True):
    total: int
    wordings: tuple[Wording, ...]
    """The commonest first."""
    hits: tuple[Hit, ...]
    """The newest first."""


class _Pair(NamedTuple):
    span: a.Span
    japanese: str
    english: str | None
    folded: MappedText
    folded_english: MappedText


def _date(card: Card) -> str | None:
    return card.released_at or card.first_released_at


def _span(side: Side, text: str) -> a.Span:
    """With the reminder that follows."""
    reminder = _REMINDER.match(text, side.span.end)
    return a.Span(side.span.start, reminder.end() if reminder else side.span.end)


class _Entry:
    """A face. All that is dear is worked out when a search first needs it."""

    def __init__(self, card: Card, index: int) -> None:
        self.card, self.index, self.face = card, index, card.faces[index]
        self.text, self.english = self.face.text or "", self.face.oracle_text or self.face.original_text or ""
        self.kinds: Kinds | None = None

    @cached_property
    def folded(self) -> str:
        return folded_japanese(self.text, self.face.printed_name).text

    @cached_property
    def folded_english(self) -> str:
        return folded_english(self.english, self.face.name).text

    def _aligned(self) -> list[tuple[a.Span, a.Span | None]]:
        whole = a.Span(0, len(self.text)), a.Span(0, len(self.english)) if self.english else None
        if "\n" not in self.text + self.english:
            return [whole]
        ours = read_japanese(self.face, a.CompiledFace("partial"))
        if not self.english:
            return [(_span(Side([passage]), self.text), None) for passage in ours]
        try:
            is_spell = not {"instant", "sorcery"}.isdisjoint(self.face.types)
            groups = list(align(ours, english_of(self.face, self.english), spell=is_spell))
        except TooLongError:
            return [whole]
        return [(_span(ja, self.text), _span(en, self.english) if en else None) for ja, en in groups if ja]

    @cached_property
    def pairs(self) -> list[_Pair]:
        found = []
        for ours, theirs in self._aligned():
            japanese, english = (
                self.text[ours.start : ours.end],
                self.english[theirs.start : theirs.end] if theirs else None,
            )
            folded = folded_japanese(japanese, self.face.printed_name), folded_english(english or "", self.face.name)
            found.append(_Pair(ours, japanese, english, *folded))
        return found

    def matching(self, query: Query) -> Iterator[_Pair]:
        search = query.pattern.search
        if query.side == "japanese" and search(self.folded):
            yield from (pair for pair in self.pairs if search(pair.folded.text))
        elif query.side == "english" and search(self.folded_english):
            yield from (pair for pair in self.pairs if any(_words(query.pattern, pair.folded_english)))
        elif query.side == "kind" and (at := [at for at, kinds in self.kinds or () if query.pattern.pattern in kinds]):
            yield from (pair for pair in self.pairs if any(pair.span.start <= one < pair.span.end for one in at))

    def hit(self, pair: _Pair, query: Query, wordings: Sequence[Wording]) -> Hit:
        if query.side == "kind":
            run = trace_face(self.face)
            nodes = (node for one in run.face.abilities for node in one.walk() if node.kind == query.pattern.pattern)
            spans = (span for span in map(run.span_of, nodes) if pair.span.covers(span))
            ours = [a.Span(span.start - pair.span.start, span.end - pair.span.start) for span in spans]
        else:
            usual = re.compile("|".join(re.escape(wording.text) for wording in wordings) or "(?!)")
            ours = _marks(query.pattern if query.side == "japanese" else usual, pair.folded)
        theirs = _marks(query.pattern, pair.folded_english) if query.side == "english" else []
        names = self.face.name, self.face.printed_name
        return Hit(*names, self.card.set, _date(self.card), pair.japanese, pair.english, tuple(ours), tuple(theirs))


def _words(pattern: re.Pattern[str], text: MappedText) -> Iterator[re.Match[str]]:
    """The matches that do not begin inside an English word. A pattern that said so itself would be far slower."""
    return (one for one in pattern.finditer(text.text) if not re.fullmatch("[a-z]{2}", _around(text.text, one.start())))


def _around(text: str, place: int) -> str:
    return text[max(place - 1, 0) : place + 1] if place else ""


def _marks(pattern: re.Pattern[str], text: MappedText) -> list[a.Span]:
    return [a.Span(*text.source(*found.span())) for found in _words(pattern, text)]


def kinds_of(places: list[Place]) -> list[Kinds]:
    return [
        tuple(
            (one.span.start, frozenset(node.kind for node in one.walk()))
            for one in compiled.abilities
            if isinstance(one, a.Located) and one.span
        )
        for compiled in compile_faces([card.faces[index] for card, index in places])
    ]


class Index:
    def __init__(self, cards: Iterable[Card]) -> None:
        """Of printings that say the same, the newest is kept."""
        entries: dict[object, _Entry] = {}
        for card in sorted(cards, key=lambda card: _date(card) or "", reverse=True):
            for index, face in enumerate(card.faces):
                if face.text and max(len(face.text), len(face.oracle_text or "")) <= MAX_TEXT_LENGTH:
                    entries.setdefault((face.name, face.text), _Entry(card, index))
        self._entries = list(entries.values())

    @property
    def faces(self) -> list[Card]:
        """Each as a card of its own."""
        return [Card(faces=(entry.face,)) for entry in self._entries]

    def know(self, kinds: Iterable[Kinds]) -> None:
        """Takes `kinds_of` the `faces` from a caller who has several processes to work it out in."""
        for entry, found in zip(self._entries, kinds, strict=True):
            entry.kinds = found

    @cached_property
    def preparing(self) -> Iterator[None]:
        """Works out all that any search needs, a face at each step. It goes on from where it was left."""
        return self._steps()

    def _steps(self) -> Iterator[None]:
        for entry in self._entries:
            _ = entry.folded, entry.folded_english, entry.pairs
            yield
        for entry in self._entries:
            self._compile([entry])
            yield

    def _compile(self, entries: list[_Entry]) -> None:
        new = [entry for entry in entries if entry.kinds is None]
        for entry, found in zip(new, kinds_of([(one.card, one.index) for one in new]), strict=True):
            entry.kinds = found

    @cached_property
    def _everything(self) -> str:
        return "\n".join(entry.folded for entry in self._entries)

    def search(self, written: str, limit: int | None = None) -> Results:
        """Raises `QueryError`. `limit` bounds the hits, and not what is counted."""
        query = read_query(written)
        if query.side == "kind":
            self._compile(self._entries)
        found: dict[tuple[str, str], tuple[_Entry, _Pair]] = {}
        for entry in self._entries:
            for pair in entry.matching(query):
                found.setdefault((entry.face.name, pair.folded.text), (entry, pair))
        pairs = list(found.values())
        texts = [pair.folded.text for _, pair in pairs]
        if query.side == "japanese":
            counted = Counter(words for text in texts for words in dict.fromkeys(query.pattern.findall(text)))
            usual = counted.most_common(_MOST_WORDINGS)
        else:
            usual = distinctive(texts, self._everything) if texts else []
        wordings = tuple(Wording(*wording) for wording in usual)
        return Results(len(pairs), wordings, tuple(entry.hit(pair, query, wordings) for entry, pair in pairs[:limit]))
