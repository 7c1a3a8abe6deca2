"""One ability beside its English: all that a rule sees."""

from collections import Counter
from functools import cached_property

from takusen import abilities as a
from takusen.cards import Face
from takusen.compile import compile_face
from takusen.english import render
from takusen.english.compare import folded_words
from takusen.lint.alignment import align
from takusen.lint.japanese import read_japanese, read_reminder
from takusen.lint.oracle import read_english
from takusen.lint.passage import Side

_SPELLS = frozenset({"instant", "sorcery"})
_FEW_WORDS = 4


class Reading:
    """A face's Japanese, read once however many English texts it is held against."""

    def __init__(self, face: Face, released_at: str | None = None, *, is_reminder: bool = False) -> None:
        self.face, self.released_at = face, released_at
        self.is_reminder = is_reminder
        """A reminder may say more or less than the English one, and is at fault only where it says otherwise."""
        self.is_spell = not _SPELLS.isdisjoint(face.types)
        self.text = face.text or ""
        self.passages = read_reminder(self.text) if is_reminder else read_japanese(face)

    @cached_property
    def compiled(self) -> a.CompiledFace:
        return compile_face(self.face)

    @property
    def is_understood(self) -> bool:
        """Compiling costs as much as all the rules, so it counts only where one of them has had to ask for it."""
        asked = "compiled" in vars(self)
        return self.compiled.status == "compiled" if asked else all(one.is_parsed for one in self.passages)

    def pairs(self, english: str | None) -> list["Pair"]:
        if english is None:
            return [Pair(self, Side([passage]), Side(), None) for passage in self.passages]
        theirs = read_english(english, self.face.name)
        if self.is_reminder:
            return [Pair(self, Side(self.passages), Side(theirs), english)]
        groups = list(align(self.passages, theirs, spell=self.is_spell))
        whole = Side(self.passages), Side(theirs)
        in_step = all(len(ja) == len(en) == 1 for ja, en in groups)
        pairs = (Pair(self, ja, en, english, None if in_step else whole) for ja, en in groups)
        return [part for pair in pairs for part in pair.by_mode()]


class Pair:
    """A side is empty where the other has no counterpart, and the English one also where there is no English."""

    def __init__(
        self,
        reading: Reading,
        japanese: Side,
        english: Side,
        english_text: str | None,
        whole: tuple[Side, Side] | None = None,
    ) -> None:
        self.reading, self.japanese, self.english = reading, japanese, english
        self.english_text = english_text
        """The face's English as given."""
        self.whole = whole
        """Both texts in full, where their paragraphs do not answer one to one and words may stand in another pair."""
        self._line_of: tuple[Pair, int] | None = None

    def by_mode(self) -> list["Pair"]:
        """A pair for each mode or table row, where both sides have as many."""
        if not len(self.japanese) == len(self.english) == 1 or "\n" not in self.english.words:
            return [self]
        ours, theirs = self.japanese.lines(), self.english.lines()
        if len(ours) != len(theirs) or self.japanese[0].kind == "keyword":
            return [self]
        parts = []
        for index, (one, other) in enumerate(zip(ours, theirs, strict=True)):
            parts.append(Pair(self.reading, Side([one]), Side([other]), self.english_text, self.whole))
            parts[-1]._line_of = self, index
        return parts

    @cached_property
    def abilities(self) -> tuple[a.Printed, ...] | None:
        """What the Japanese compiles to; `None` unless all of it is understood."""
        if self.reading.is_reminder:
            return None
        compiled = self.reading.compiled
        spans = [passage.whole.span for passage in self.japanese]

        def inside(span: a.Span | None) -> bool:
            return span is not None and any(span.start < own.end and own.start < span.end for own in spans)

        if any(note.code == "unsupported" and inside(note.span) for note in compiled.diagnostics):
            return None
        return tuple(one for one in compiled.abilities if isinstance(one, a.Printed) and inside(one.span)) or None

    @cached_property
    def rendered(self) -> Side | None:
        """The reading in Oracle's wording. Rules ask it to confirm what the words suggest, and never to accuse."""
        if self.abilities is None:
            return None
        if self._line_of:
            modal, index = self._line_of
            lines = modal.rendered.lines() if modal.rendered else []
            return Side([lines[index]]) if len(lines) == len(modal.japanese.lines()) else None
        face = self.reading.face
        return Side(read_english(render(self.abilities, face), face.name))

    @cached_property
    def is_alike(self) -> bool:
        """Whether the reading is the English but for a few words, so that the two are built the same way."""
        # The English as printed is in old wording, and is asked only whether a fault against Oracle is one there too.
        if self.english_text == self.reading.face.original_text != self.reading.face.oracle_text:
            return self.reading.face.oracle_text is not None
        ours, theirs = (Counter(folded_words(side.words)) for side in (self.rendered or Side(), self.english))
        return self.rendered is not None and max((ours - theirs).total(), (theirs - ours).total()) <= _FEW_WORDS

    def ours(self, span: a.Span) -> str:
        return self.reading.text[span.start : span.end]

    def theirs(self, span: a.Span) -> str:
        return (self.english_text or "")[span.start : span.end]
