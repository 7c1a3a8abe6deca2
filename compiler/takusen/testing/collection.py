"""The tests that a `CardSnapshots` stands for."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import dropwhile, takewhile
from typing import Any

import pytest
from syrupy.assertion import SnapshotAssertion

from takusen import lexicon
from takusen.cards import Card, Face, Skipped, read_cards
from takusen.report.controls import printable
from takusen.report.outline import difference
from takusen.settings import lexicons_in, nearby_settings
from takusen.testing import CardSnapshots
from takusen.testing.ahead import meanings_ahead
from takusen.testing.extension import SNAPSHOT_VERSION, MeaningExtension, folder_for, version_of
from takusen.user_lexicon import use_lexicon

_LONGEST_NAME = 60
_FAILING = ("malformed", "empty")
_WHOLE_FILE = ("no_japanese", "notice")


def _identifier(*parts: str | None) -> str:
    """Lower-case words with underscores between them, and no accents on Latin letters."""
    words = "_".join(part[:_LONGEST_NAME] for part in parts if part)
    plain = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", words))
    letters = (c if f"_{c}".isidentifier() else "_" for c in unicodedata.normalize("NFC", plain).lower())
    return re.sub("_+", "_", "".join(letters)).strip("_")


def _test_name(card: Card, face: Face) -> str:
    """An identifier, because syrupy tells whose a snapshot is by the identifier that its name begins with.

    With the usual `test[id]`, a run of a few tests with `--snapshot-update` would delete the snapshots of the rest.
    """
    name = _identifier(face.name or "unnamed", card.set, card.collector_number)
    return name if name.isidentifier() else f"_{name}"


def meaning_is_unchanged(request: pytest.FixtureRequest, snapshot: SnapshotAssertion) -> None:
    face: Face = request.node.face
    stored = snapshot.use_extension(MeaningExtension)
    if stored == (request.node.parent.meaning_of(face) or face):
        return
    result = stored.executions[0]
    if result.exception:
        verdict, lines = "could not be compared with its snapshot", stored.get_assert_diff()
    elif result.recalled_data is None:
        verdict, lines = "has no snapshot yet; --snapshot-update writes it", str(result.asserted_data).split("\n")
    else:
        verdict = "no longer means what its snapshot says (- snapshot, + now)"
        lines = difference(str(result.recalled_data).split("\n"), str(result.asserted_data).split("\n"))
    names = " / ".join(dict.fromkeys(filter(None, (face.name, face.printed_name)))) or "The text"
    card = (f"{names} {verdict}", *(face.text or "").splitlines())
    pytest.fail("\n".join(map(printable, (*card, "", *lines))), pytrace=False)


def record_is_readable(request: pytest.FixtureRequest) -> None:
    pytest.fail(printable(str(request.node.skipped)), pytrace=False)


class _FaceTest(pytest.Function):
    face: Face
    group: str
    """The name of its snapshot file."""


class _RecordTest(pytest.Function):
    skipped: Skipped


class CardFiles(pytest.Collector):
    def __init__(self, *, request: CardSnapshots, **options: Any) -> None:
        super().__init__(**options)
        self._request = request
        self._open = ExitStack()
        self._ahead: Iterator[tuple[Face, str | None]] | None = None

    def collect(self) -> Iterator[pytest.Item]:
        skipped: list[Skipped] = []
        try:
            self._refuse_newer_snapshots()
            with self._own_words():
                cards = self._cards(skipped)
        except (ValueError, OSError) as error:
            self._keep_unused_snapshots()
            raise self.CollectError(printable(str(error))) from None
        # A file that gives no card at all may have lost them.
        if any(record.cause in _FAILING or (record.cause in _WHOLE_FILE and not record.place) for record in skipped):
            self._keep_unused_snapshots()
        for number, record in enumerate((record for record in skipped if record.cause in _FAILING), 1):
            unreadable = _RecordTest.from_parent(self, name=f"unreadable_record_{number}", callobj=record_is_readable)
            unreadable.skipped = record
            yield unreadable
        yield from self._face_tests(cards)

    @contextmanager
    def _own_words(self) -> Iterator[None]:
        """Other tests keep the words that they have."""
        folder, named, before = self.path.parent, self._request._lexicon, lexicon.added()
        if paths := [folder / named] if named else lexicons_in(nearby_settings(folder)):
            use_lexicon(*paths)
        try:
            yield
        finally:
            lexicon.add(before)

    def setup(self) -> None:
        self._ahead = None
        self.addfinalizer(self._open.close)
        self._open.enter_context(self._own_words())

    def meaning_of(self, face: Face) -> str | None:
        """`None` for a test that runs out of its turn, or in a worker of pytest-xdist, which knows no turns."""
        if self._ahead is None and not hasattr(self.config, "workerinput"):
            later = dropwhile(lambda test: getattr(test, "face", None) is not face, self.session.items)
            own = takewhile(lambda test: test.parent is self, later)
            faces = [test.face for test in own if isinstance(test, _FaceTest)]
            self._ahead = self._open.enter_context(meanings_ahead(faces))
        return next((meaning for one, meaning in self._ahead or () if one is face), None)

    def _cards(self, skipped: list[Skipped]) -> list[Card]:
        request = self._request
        cards = read_cards(
            *(self.path.parent / path for path in request._paths),
            format=request._format,
            columns=request._columns,
            encoding=request._encoding,
            unique=request._unique,
            on_skip=skipped.append,
        )
        return list(cards)

    def _face_tests(self, cards: list[Card]) -> list[_FaceTest]:
        tests, seen = [], Counter[str]()
        for card in cards:
            for face in card.faces:
                seen[name := _test_name(card, face)] += 1
                name = name if seen[name] == 1 else f"{name}__{seen[name]}"
                test = _FaceTest.from_parent(self, name=name, callobj=meaning_is_unchanged)
                test.face, test.group = face, _file_name(card)
                tests.append(test)
        # syrupy keeps only some files in memory, so the tests of one file run together.
        return sorted(tests, key=lambda test: test.group)

    def _refuse_newer_snapshots(self) -> None:
        for file in sorted(folder_for(self.path).glob("*.ambr")):
            if (version := version_of(file)) and version > SNAPSHOT_VERSION:
                raise ValueError(
                    f"{file}: the snapshots have version {version}, "
                    f"and this takusen reads version {SNAPSHOT_VERSION}; upgrade takusen"
                )

    def _keep_unused_snapshots(self) -> None:
        """The snapshot of a card that could not be read is not obsolete, and an update must not delete it."""
        self.config.option.disable_unused_snapshots = True


def _file_name(card: Card) -> str:
    name = _identifier(card.set) or "no_set"
    # Windows takes con.ambr, which would be Conflux's, for a device.
    return f"{name}_" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", name) else name
