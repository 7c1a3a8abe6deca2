"""A face's Japanese, read once however many English texts it is held against."""

import re
from collections.abc import Callable
from functools import cached_property
from itertools import product

from msgspec import structs

from takusen import abilities as a
from takusen.cards import Card, Face
from takusen.compile import compile_face, trace_face
from takusen.english.normal_form import normal_form
from takusen.english.paragraphs import paragraphs
from takusen.english.provenance import wordings
from takusen.lint.finding import Fix
from takusen.lint.japanese import read_japanese, read_lines, read_reminder
from takusen.lint.oracle import english_of, read_english
from takusen.lint.passage import Passage
from takusen.lint.verification import is_verified

_SPELLS = frozenset({"instant", "sorcery"})
_REMINDER = re.compile(r"[(（].*[)）]")
_CONNECTIVE = re.compile("そうし|そうでき|これによ|この方法")


def with_keywords_unread(face: Face, compiled: a.CompiledFace) -> tuple[Face, a.CompiledFace]:
    """A keyword that is read through its reminder has no English name to compare, so that reminder is blanked."""
    text = face.text or ""
    for note in compiled.diagnostics:
        if note.code == "unknown-keyword" and (found := _REMINDER.search(text, note.span.end)):
            text = text[: found.start()] + " " * len(found[0]) + text[found.end() :]
    if text == (face.text or ""):
        return face, compiled
    return (face := structs.replace(face, text=text)), compile_face(face)


class Reading:
    """Without `compiled` it is reminder text, which may say more or less than the English, but not otherwise."""

    def __init__(
        self, face: Face, compiled: a.CompiledFace | None, card: Card | None = None, *, is_draft: bool = False
    ) -> None:
        self.face, self.card = face, card or Card(faces=(face,))
        self.is_draft = is_draft
        """It is a correction that is being tried, and so needs no corrections of its own."""
        self.is_reminder = compiled is None
        self.compiled = compiled or a.CompiledFace("partial")
        self.is_spell = not _SPELLS.isdisjoint(face.types)
        self.text = face.text or ""
        self._verifies: dict[str, bool] = {}

    @cached_property
    def passages(self) -> list[Passage]:
        """Parsing again is the dearest step, and a verified text without a connective has no more to show."""
        if self.is_reminder:
            return read_reminder(self.text)
        settled = self.verifies(self.face.oracle_text) and not _CONNECTIVE.search(self.text)
        return read_lines(self.face) if settled else read_japanese(self.face, self.compiled)

    @cached_property
    def rendering(self) -> list[tuple[a.Ability, tuple[Passage, ...]]]:
        """Each ability in Oracle's wording, with what its pronouns refer to."""
        rendered = paragraphs(self.compiled.abilities, self.face, annotated=True)
        return [(ability, read_english(text)) for ability, text in rendered]

    @cached_property
    def sources(self) -> list[tuple[a.Span, tuple[str, ...]]]:
        """For each node, the Japanese that it came from and the normal form of its English."""
        traced = trace_face(self.face)
        return [(traced.span_of(node), normal_form(text.lower())) for node, text in wordings(traced.face, self.face)]

    def corrected(self, fix: Fix) -> "Reading":
        face = structs.replace(self.face, text=fix.applied(self.text))
        return Reading(face, compile_face(face), self.card, is_draft=True)

    def verifies(self, english: str | None) -> bool:
        """Whether all of the Japanese is understood, and says just what `english` says."""
        if english is None or self.compiled.status != "compiled":
            return False
        if english not in self._verifies:
            ours = [passage for _, passages in self.rendering for passage in passages]
            self._verifies[english] = is_verified(ours, english_of(self.face, english), spell=self.is_spell)
        return self._verifies[english]


def read_ahead(readings: list[Reading]) -> None:
    """Works out, stage by stage, what each reading will be asked for and keeps."""
    stages: tuple[Callable[[Reading], object], ...] = (
        lambda reading: reading.rendering,
        lambda reading: english_of(reading.face, reading.face.oracle_text or ""),
        lambda reading: reading.verifies(reading.face.oracle_text),
        lambda reading: reading.passages,
    )
    comparable = [reading for reading in readings if reading.compiled.status == "compiled" and reading.face.oracle_text]
    for stage, reading in product(stages, comparable):
        stage(reading)
