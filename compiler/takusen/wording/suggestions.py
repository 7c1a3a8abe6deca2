"""The search for a standard wording: rewrite the sentences that have no reading, and keep what then compiles."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from msgspec import structs

from takusen import abilities as a
from takusen.cards import Face
from takusen.compile import compile_face
from takusen.compile.untyped import with_likely_type
from takusen.syntax.variants import variants
from takusen.wording.draft import SORTS, Change, Draft, Sort
from takusen.wording.rewrites import Proposal, Rewrite, rewrites

_SENTENCE = re.compile(r"[^。\n]+。?")
_WORD = re.compile("[ァ-ヶー]+|[一-龥]+|それ|.")
_ROUNDS = 4
_MOST_STEPS = 60
_MOST_ATTEMPTS = 8
_LONGEST_TEXT = 1_500

_Range = tuple[int, int]
_Proposer = Callable[[Draft, list[_Range]], Iterable[Proposal]]


class Suggestion(NamedTuple):
    span: a.Span
    """In the text as given."""
    choices: tuple[str, ...]
    sort: Sort
    is_certain: bool
    """There is one choice, and it means what the text does."""


@lru_cache(maxsize=256)
def _compiled(face: Face, text: str) -> a.CompiledFace:
    return compile_face(with_likely_type(structs.replace(face, text=text)))


def _refusals(compiled: a.CompiledFace) -> list[a.Span]:
    return [note.span for note in compiled.diagnostics if note.code in ("unsupported", "ambiguous")]


def _faults(compiled: a.CompiledFace) -> int:
    targeting = [one for one in compiled.abilities if isinstance(one, a.Static) and one.targets]
    return len(_refusals(compiled)) + len(targeting)


def _meets(ranges: Iterable[_Range], start: int, end: int) -> bool:
    return any(first < max(end, start + 1) and start < last for first, last in ranges)


def _respellings(draft: Draft, ranges: list[_Range]) -> Iterator[Proposal]:
    found = (variant for place in ranges for variant in variants(draft.plain, *place))
    return (Proposal(one.start, one.end, one.spellings, "spelling", one.is_sure) for one in found)


class _Attempt:
    """One way through a text. At each fork it takes the choice that `picks` says, or else the first."""

    def __init__(self, face: Face, picks: dict[int, int]) -> None:
        self.face, self.picks = face, picks
        self.draft = Draft(face.text or "", face.printed_name)
        self.forks: list[int] = []
        """How many choices each had."""
        self._steps = 0
        self._ranges = self.unread()
        tables = rewrites()
        for _ in range(_ROUNDS):
            before = self.draft
            words = [one.proposals for one in (*tables.spellings, *tables.words) if one.needs in before.text]
            for proposers in (words, [_respellings], [one.proposals for one in tables.shapes]):
                self._apply(proposers)
            self._ranges = self.unread()
            if self.draft is before:
                self._guess(tables.guesses)
            if self.draft is before or not self._ranges:
                break
        self._keep_what_is_read()

    @property
    def compiled(self) -> a.CompiledFace:
        return _compiled(self.face, self.draft.text)

    def unread(self, draft: Draft | None = None) -> list[_Range]:
        draft = draft or self.draft
        refused = [(span.start, span.end) for span in _refusals(_compiled(self.face, draft.text))]
        return [found.span() for found in _SENTENCE.finditer(draft.plain) if _meets(refused, *found.span())]

    def _apply(self, proposers: Sequence[_Proposer]) -> None:
        for propose in proposers:
            # From the end backwards, so that the earlier places stay true.
            for proposal in reversed(list(propose(self.draft, self._ranges))):
                self._take(proposal)

    def _take(self, proposal: Proposal) -> None:
        start, end, choices, sort, is_sure, is_open = proposal
        self._steps += 1
        if self._steps > _MOST_STEPS:
            return
        new = choices[self.picks.get(len(self.forks), 0) % len(choices)]
        self.forks += [len(choices)] if len(choices) > 1 else []
        self.draft = self.draft.changed(start, end, new, sort, is_sure=is_sure, is_open=is_open)
        growth = len(new) - (end - start)
        self._ranges = [
            (first + growth * (first > start), last + growth * (last >= end)) for first, last in self._ranges
        ]

    def _guess(self, guesses: list[Rewrite]) -> None:
        for guess in guesses:
            for proposal in guess.proposals(self.draft, self._ranges):
                tried = self.draft.changed(*proposal[:2], proposal.choices[0], "shape", is_sure=False, is_open=False)
                if _faults(_compiled(self.face, tried.text)) < _faults(self.compiled):
                    self._take(proposal)
                    self._ranges = self.unread()
                    return

    def _keep_what_is_read(self) -> None:
        while True:
            draft, unread = self.draft, self.unread()
            placed = zip(draft.changes, draft.places, strict=True)
            kept = tuple(change for change, place in placed if change.is_sure or not _meets(unread, *place))
            if kept == draft.changes:
                return
            self.draft = Draft(draft.given, draft.name, kept)


def _attempts(face: Face) -> list[_Attempt]:
    """The first choice at every fork, and then each other choice alone."""
    first = _Attempt(face, {})
    others = ({fork: pick} for fork, choices in enumerate(first.forks) for pick in range(1, choices))
    return [first, *(_Attempt(face, picks) for picks in islice(others, _MOST_ATTEMPTS))]


def _best(attempts: list[_Attempt]) -> list[Draft]:
    """Those that leave the least unread, and of those that mean the same the first."""
    fewest = min(_faults(attempt.compiled) for attempt in attempts)
    by_meaning: dict[tuple[a.Ability, ...], Draft] = {}
    for attempt in attempts:
        if _faults(attempt.compiled) == fewest:
            by_meaning.setdefault(attempt.compiled.abilities, attempt.draft)
    return list(by_meaning.values())


def _regions(changes: Iterable[Change]) -> list[list[Change]]:
    """The changes in groups that overlap."""
    groups: list[list[Change]] = []
    for change in sorted(changes):
        if groups and (change.start < max(one.end for one in groups[-1]) or change.start == groups[-1][-1].start):
            groups[-1].append(change)
        else:
            groups.append([change])
    return groups


@lru_cache(maxsize=64)
def suggestions(face: Face) -> list[Suggestion]:
    """The standard wording for what cannot be read in a face's text, in order. Each is checked by compiling it."""
    text = face.text or ""
    if len(text) > _LONGEST_TEXT or not _refusals(_compiled(face, text)):
        return []
    drafts, found = _best(_attempts(face)), []
    groups = _regions(change for draft in drafts for change in draft.changes)
    for group, limit in zip(groups, [*(group[0].start for group in groups[1:]), len(text)], strict=False):
        start, end = group[0].start, max(change.end for change in group)
        # Words that are only put in have no place to be marked, so they take in the word after them.
        word = following[0] if start == end and (following := _WORD.match(text, end, limit)) else ""
        choices = tuple(dict.fromkeys(draft.in_place_of(start, end) + word for draft in drafts))
        end += len(word)
        if choices != (text[start:end],):
            sort = max((change.sort for change in group), key=SORTS.index)
            is_certain = len(choices) == 1 and not any(change.is_open for change in group)
            found.append(Suggestion(a.Span(start, end), choices, sort, is_certain))
    return found


@cache
def _any_older() -> re.Pattern[str]:
    return re.compile("|".join(rewrite.pattern for rewrite in rewrites().older))


@lru_cache(maxsize=64)
def older_spellings(face: Face) -> list[Suggestion]:
    """What is read as it stands, since printed cards have had it, though today's cards spell it otherwise."""
    draft = Draft(face.text or "", face.printed_name)
    if not _any_older().search(draft.text):
        return []
    found = (one for rewrite in rewrites().older for one in rewrite.proposals(draft, [(0, len(draft.text))]))
    return [Suggestion(a.Span(one.start, one.end), one.choices, "spelling", True) for one in sorted(found)]
