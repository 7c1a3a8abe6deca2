"""What `takusen lint` does, for programs."""

from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec import Struct

from takusen.cards import Card, Face
from takusen.cards.names import split_names
from takusen.cards.type_line import read_type_line
from takusen.lint.checking import check_faces
from takusen.lint.finding import Finding, Language, Verdict
from takusen.lint.settings import Settings, chosen_rules

_BATCH = 400


class Report(Struct, frozen=True):
    """A verdict for each face, in order. Iterating over it gives the findings."""

    verdicts: tuple[Verdict, ...]

    @property
    def findings(self) -> list[Finding]:
        return [finding for verdict in self.verdicts for finding in verdict.findings]

    @property
    def is_clean(self) -> bool:
        """Whether every face is verified and without error or warning, which is more than having no findings."""
        return all(verdict.outcome == "clean" for verdict in self.verdicts)

    def __iter__(self) -> Iterator[Finding]:
        return iter(self.findings)


def lint_cards(
    cards: Iterable[Card], *, select: Iterable[str] = (), ignore: Iterable[str] = (), lang: Language = "en"
) -> Report:
    """Check each face against its own English. `select` and `ignore` name rules or groups, as the options do."""
    rules = chosen_rules(Settings(), _names(select), _names(ignore))
    places = ((card, index) for card in cards for index in range(len(card.faces)))
    batches = iter(lambda: list(islice(places, _BATCH)), [])
    return Report(tuple(one for batch in batches for one in check_faces(batch, rules, lang, with_doubts=True)))


def _names(given: Iterable[str]) -> Iterable[str]:
    return given.replace(",", " ").split() if isinstance(given, str) else given


def lint_text(
    text: str,
    english: str | None = None,
    *,
    name: str = "",
    type_line: str = "",
    select: Iterable[str] = (),
    ignore: Iterable[str] = (),
    lang: Language = "en",
) -> Report:
    """Check one face's rules text. `name` is what the texts call their card, as 日本語名/English."""
    line = read_type_line(type_line)
    if line.unknown:
        raise ValueError(f"{'、'.join(line.unknown)} in the type line is not a known type")
    english_name, printed_name = split_names(name)
    face = Face(
        name=english_name or printed_name,
        printed_name=printed_name,
        text=text,
        oracle_text=english,
        supertypes=line.supertypes,
        types=line.types,
        subtypes=line.subtypes,
    )
    return lint_cards([Card(faces=(face,))], select=select, ignore=ignore, lang=lang)
