"""How much of a card database is understood, and what stands in the way of the rest."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from takusen.abilities import CompiledFace, Diagnostic, Span, Unsupported
from takusen.cards import Card, Face
from takusen.compile import compile_face
from takusen.english import render
from takusen.english.compare import same_wording
from takusen.lexicon import ADVICE
from takusen.report.verdicts import is_executable

COVERAGE_VERSION = 1
_MOST_CONTEXT = 80


class Example(Struct, frozen=True):
    """A card that has a gap, with the clause in which it has it."""

    name: str
    printed_name: str
    text: str
    span: Span
    """Where reading stopped, counted in `text`."""
    alone: bool = False
    """Whether the card has no other gap."""


class Gap(Struct, frozen=True):
    reason: str
    alone: int
    """How many cards would compile whole if this gap were closed, for all that is known of them."""
    total: int
    cards: tuple[Example, ...]
    """First those that it alone blocks, and among them the shortest clauses first."""


class Mismatch(Struct, frozen=True):
    """A compiled face whose English is not Oracle's."""

    name: str
    text: str
    english: str
    oracle_text: str


class Shares(Struct, frozen=True):
    """Counts of faces that have Japanese rules text."""

    faces: int = 0
    compiled: int = 0
    executable: int = 0
    with_english: int = 0
    matching: int = 0
    no_text: int = 0
    """Faces with rules but no Japanese, which are in none of the other counts."""

    def percentages(self) -> dict[str, float | None]:
        """`None` where there is nothing to take a share of."""
        wholes = {"compiled": self.faces, "executable": self.faces, "matching": self.with_english}
        return {name: round(100 * getattr(self, name) / whole, 2) if whole else None for name, whole in wholes.items()}


class SetShares(NamedTuple):
    set: str | None
    released_at: str | None
    shares: Shares


class Coverage(NamedTuple):
    total: Shares
    sets: list[SetShares]
    """In order of release."""
    years: dict[int, Shares]
    gaps: list[Gap]
    mismatches: list[Mismatch]


class Measured(NamedTuple):
    """What one printing adds to the coverage."""

    name: str
    set: str | None
    released_at: str | None
    counts: Counter[str]
    gaps: dict[str, Example]
    mismatches: list[Mismatch]
    faults: list[str]


def _example(face: Face, compiled: CompiledFace, note: Diagnostic) -> Example:
    spans = (node.span for ability in compiled.abilities for node in ability.find_all(Unsupported))
    place = note.span
    around = (span for span in spans if span and span.start <= place.start and place.end <= span.end)
    clause = min(around, key=lambda span: span.end - span.start, default=place)
    start = max(clause.start, place.start - _MOST_CONTEXT)
    end = min(clause.end, place.end + _MOST_CONTEXT, start + 3 * _MOST_CONTEXT)
    text = (face.text or "")[start:end]
    return Example(face.name, face.printed_name, text, Span(place.start - start, min(place.end, end) - start))


def _measure_face(card: Card, face: Face, measured: Measured) -> list[str]:
    """The fields of `Shares` that count this face. Its gaps and any mismatch are added to `measured`."""
    compiled = compile_face(face)
    for note in compiled.diagnostics:
        if note.code in ("unsupported", "ambiguous"):
            measured.gaps.setdefault(note.message.partition(ADVICE)[0], _example(face, compiled, note))
    if not compiled.abilities and compiled.status == "compiled":
        return []
    counts = ["faces", *["with_english"] * bool(face.oracle_text)]
    if compiled.status != "compiled":
        return counts
    counts += ["compiled", *["executable"] * is_executable(card, face, compiled)]
    if face.oracle_text:
        english = render(compiled.abilities, face)
        if same_wording(english, face.oracle_text, face.name):
            return [*counts, "matching"]
        measured.mismatches.append(Mismatch(face.name, face.text or "", english, face.oracle_text))
    return counts


def measure(card: Card) -> Measured:
    measured = Measured(card.name, card.set, card.released_at, Counter(), {}, [], [])
    for face in card.faces:
        try:
            measured.counts.update(["no_text"] if face.text is None else _measure_face(card, face, measured))
        except Exception as error:
            # A fault in takusen counts against its coverage, and does not end the measurement.
            measured.counts.update(["faces", *["with_english"] * bool(face.oracle_text)])
            measured.gaps["internal error"] = Example(face.name, face.printed_name, "", Span(0, 0))
            measured.faults.append(f"{face.name}: takusen failed on this text ({error!r})")
    return measured


def _gap(reason: str, cards: Iterable[Example]) -> Gap:
    ordered = sorted(cards, key=lambda card: (not card.alone, len(card.text), card.name))
    return Gap(reason, sum(card.alone for card in ordered), len(ordered), tuple(ordered))


def summarise(printings: Iterable[Measured]) -> Coverage:
    """Shares count every printing. Gaps and mismatches count a card once, however often it was printed."""
    sets: defaultdict[str | None, Counter[str]] = defaultdict(Counter)
    years: defaultdict[int, Counter[str]] = defaultdict(Counter)
    dates: dict[str | None, str] = {}
    blocked: defaultdict[str, dict[str, Example]] = defaultdict(dict)
    mismatches: dict[Mismatch, None] = {}
    for printing in printings:
        sets[printing.set].update(printing.counts)
        if date := printing.released_at:
            years[int(date[:4])].update(printing.counts)
            dates[printing.set] = min(date, dates.get(printing.set, date))
        alone = len(printing.gaps) == 1
        for reason, example in printing.gaps.items():
            known = blocked[reason].get(key := printing.name or example.text)
            if known is None or alone > known.alone:
                blocked[reason][key] = replace(example, alone=alone)
        mismatches |= dict.fromkeys(printing.mismatches)
    by_set = (SetShares(code, dates.get(code) if code else None, Shares(**counts)) for code, counts in sets.items())
    gaps = (_gap(reason, cards.values()) for reason, cards in blocked.items())
    return Coverage(
        Shares(**sum(sets.values(), Counter())),
        sorted(by_set, key=lambda row: (row.set is None, row.released_at is None, row.released_at, row.set)),
        {year: Shares(**years[year]) for year in sorted(years)},
        sorted(gaps, key=lambda gap: (-gap.alone, -gap.total, gap.reason)),
        list(mismatches),
    )
