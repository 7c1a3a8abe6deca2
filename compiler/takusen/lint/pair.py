"""One ability beside its English: all that a rule sees."""

from functools import cached_property

from takusen import abilities as a
from takusen.english.paragraphs import paragraphs
from takusen.lint.alignment import align
from takusen.lint.differences import Comparison
from takusen.lint.mistranslations import Mistranslation, is_borne_out, mistranslations
from takusen.lint.oracle import english_of
from takusen.lint.passage import Side
from takusen.lint.reading import Reading
from takusen.lint.verification import running_words
from takusen.lint.witnesses import Witnesses

_FEW_WORDS = 4


def pairs(reading: Reading, english: str | None) -> list["Pair"]:
    if english is None:
        return [Pair(reading, Side([passage]), Side(), None) for passage in reading.passages]
    ours, theirs = reading.passages, english_of(reading.face, english)
    if reading.is_reminder or (reading.verifies(english) and not any(one.connectives for one in ours)):
        return [Pair(reading, Side(ours), Side(theirs), english)]
    groups = list(align(ours, theirs, spell=reading.is_spell))
    whole = Pair(reading, Side(ours), Side(theirs), english)
    in_step = all(len(ja) == len(en) == 1 for ja, en in groups)
    found = (Pair(reading, ja, en, english, None if in_step else whole) for ja, en in groups)
    return [part for pair in found for part in pair.by_mode()]


class Pair:
    """A side is empty where the other has no counterpart, and the English one also where there is no English."""

    def __init__(
        self, reading: Reading, japanese: Side, english: Side, english_text: str | None, whole: "Pair | None" = None
    ) -> None:
        self.reading, self.japanese, self.english = reading, japanese, english
        self.english_text = english_text
        """The face's English as given."""
        self.whole = whole
        """Both texts in full, where their paragraphs do not answer one to one and words may stand in another pair."""
        self._line_of: tuple[Pair, int] | None = None

    @classmethod
    def empty(cls, reading: Reading) -> "Pair":
        return cls(reading, Side(), Side(), None)

    def by_mode(self) -> list["Pair"]:
        """A pair for each mode or table row, where both sides have as many."""
        if not len(self.japanese) == len(self.english) == 1 or "\n" not in self.english.words:
            return [self]
        ours, theirs = self.japanese.lines(), self.english.lines()
        if not len(ours) == len(theirs) == len(self.paraphrase.lines()) or self.japanese[0].kind == "keyword":
            return [self]
        parts = []
        for index, (one, other) in enumerate(zip(ours, theirs, strict=True)):
            parts.append(Pair(self.reading, Side([one]), Side([other]), self.english_text, self.whole))
            parts[-1]._line_of = self, index
        return parts

    def holds(self, span: a.Span | None) -> bool:
        """Whether some of the Japanese as given belongs to this pair."""
        own = self._spans
        return span is not None and any(span.start < one.end and one.start < span.end for one in own)

    @cached_property
    def _spans(self) -> list[a.Span]:
        return [passage.whole.span for passage in self.japanese]

    @cached_property
    def unsupported(self) -> list[a.Diagnostic]:
        """Why some of the Japanese is not understood."""
        notes = self.reading.compiled.diagnostics
        return [note for note in notes if note.code in ("unsupported", "ambiguous") and self.holds(note.span)]

    @cached_property
    def paraphrase(self) -> Side:
        """The Japanese in Oracle's wording, with a placeholder for what is not understood."""
        if self._line_of:
            modal, index = self._line_of
            return Side([modal.paraphrase.lines()[index]])
        own = (passages for ability, passages in self.reading.rendering if self._states(ability))
        return Side(passage for passages in own for passage in passages)

    @property
    def rendered(self) -> str:
        """The paraphrase for a person to read, on one line."""
        modal, index = self._line_of or (self, None)
        texts = paragraphs(self.reading.compiled.abilities, self.reading.face)
        lines = [line for ability, text in texts if modal._states(ability) for line in text.split("\n") if line]
        return " ".join(lines if index is None else lines[index : index + 1])

    def _states(self, ability: a.Ability) -> bool:
        return isinstance(ability, a.Located) and self.holds(ability.span)

    @property
    def is_understood(self) -> bool:
        return bool(self.paraphrase) and not self.unsupported

    @cached_property
    def comparison(self) -> Comparison:
        return Comparison(running_words(self.paraphrase), running_words(self.english))

    @property
    def is_verified(self) -> bool:
        return self.reading.verifies(self.english_text) or (self.is_understood and self.comparison.is_same)

    @property
    def is_settled(self) -> bool:
        """Whether the English has no more to tell. The place of a target beside a connective is checked even so."""
        return self.is_verified and not self.japanese.connectives

    @property
    def is_alike(self) -> bool:
        """Whether the reading is the English but for a few words, so that the two are built the same way."""
        comparison = self.comparison
        return self.is_understood and max(comparison.extra.total(), comparison.missing.total()) <= _FEW_WORDS

    @cached_property
    def witnesses(self) -> Witnesses:
        return Witnesses(self.japanese, self.english, self.comparison, self.unsupported)

    @cached_property
    def mistranslations(self) -> list[Mistranslation]:
        if not (self.japanese and self.english) or self.reading.is_reminder or self.is_verified:
            return []
        found = mistranslations(self.witnesses)
        return [one for one in found if self.whole is None or is_borne_out(self.whole.witnesses, one)]

    def bears_out(self, fault: Mistranslation) -> bool:
        """Whether a fault that was found against another English text shows against this one too."""
        views = (self, self.whole) if self.whole else (self,)
        return not self.is_verified and all(is_borne_out(view.witnesses, fault) for view in views)

    def ours(self, span: a.Span) -> str:
        return self.reading.text[span.start : span.end]

    def theirs(self, span: a.Span) -> str:
        return (self.english_text or "")[span.start : span.end]
