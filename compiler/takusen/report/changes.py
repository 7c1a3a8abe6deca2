"""What differs between two outputs of `takusen convert`."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from enum import StrEnum
from typing import Any, Literal

from msgspec import Struct

from takusen.abilities import IfYouDo, IfYouDont, LinkedTrigger, ReflexiveTrigger
from takusen.report.outline import characteristics, difference, meaning
from takusen.report.rows import ConvertedFace

DIFF_VERSION = 1

Flip = Literal["branch_to_reflexive", "reflexive_to_branch"]


class Kind(StrEnum):
    """A face has one kind of change: the first of these that holds."""

    ADDED = "added"
    REMOVED = "removed"
    NEWLY_COMPILED = "newly_compiled"
    NO_LONGER_COMPILED = "no_longer_compiled"
    MEANING_CHANGED = "meaning_changed"
    NEWLY_EXECUTABLE = "newly_executable"
    NO_LONGER_EXECUTABLE = "no_longer_executable"
    WORDING_CHANGED = "wording_changed"


class Change(Struct, frozen=True, kw_only=True):
    kind: Kind
    name: str
    printed_name: str
    set: str | None
    collector_number: str | None
    face: int
    flips: tuple[Flip, ...] = ()
    wording: tuple[str, ...] = ()
    """The lines of the name, the Japanese and the English that differ, each after `- ` or `+ `."""
    tree: tuple[str, ...] = ()
    """The difference of the outlines, each line after `- `, `+ ` or two spaces; `...` parts distant lines."""


def _connectives(row: ConvertedFace, *, negative: bool) -> Iterator[bool]:
    """For each そうしたとき and そうしたなら, or else each of their negative forms, whether it is the trigger."""
    for node in (node for ability in row.abilities for node in ability.walk()):
        match node:
            case ReflexiveTrigger() | LinkedTrigger() if node.negated == negative:
                yield True
            case IfYouDo() if (negative and node.otherwise) or (not negative and node.then):
                yield False
            case IfYouDont() if negative:
                yield False


def _flips(old: ConvertedFace, new: ConvertedFace, *, negative: bool) -> tuple[Flip, ...]:
    before, after = (list(_connectives(row, negative=negative)) for row in (old, new))
    gained = {side: after.count(side) - before.count(side) for side in (True, False)}
    flipped = [side for side in gained if gained[side] > 0 > gained[not side]]
    # Two flips in opposite directions leave the counts as they were, and so do abilities that only change places.
    if not any(gained.values()) and set(old.abilities) != set(new.abilities):
        flipped = [now for was, now in zip(before, after, strict=True) if was != now]
    return tuple("branch_to_reflexive" if side else "reflexive_to_branch" for side in flipped)


def _wording(row: ConvertedFace, *, english: bool) -> list[str]:
    return [row.printed_name, *(row.text or "").split("\n"), *(str(row.english).split("\n") if english else ())]


def _change(kind: Kind, row: ConvertedFace, **details: Any) -> Change:
    identity = {name: getattr(row, name) for name in ("name", "printed_name", "set", "collector_number", "face")}
    return Change(kind=kind, **identity, **details)


def _compared(old: ConvertedFace, new: ConvertedFace) -> Change | None:
    english = isinstance(old.english, str) and isinstance(new.english, str)
    before, after = _wording(old, english=english), _wording(new, english=english)
    wording = tuple(difference(before, after, context=0)) if before != after else ()
    alike = (old.abilities, characteristics(old)) == (new.abilities, characteristics(new))
    tree: tuple[str, ...] = ()
    # What is not understood is equal whatever its words, which only its outline shows.
    if not (alike and old.status == new.status == "compiled"):
        tree = tuple(difference(meaning(old, old.abilities), meaning(new, new.abilities)))
    if (old.status == "compiled") != (new.status == "compiled"):
        kind = Kind.NEWLY_COMPILED if new.status == "compiled" else Kind.NO_LONGER_COMPILED
    elif tree:
        kind = Kind.MEANING_CHANGED
    elif old.executable != new.executable:
        kind = Kind.NEWLY_EXECUTABLE if new.executable else Kind.NO_LONGER_EXECUTABLE
    elif wording:
        kind = Kind.WORDING_CHANGED
    else:
        return None
    flips = _flips(old, new, negative=False) + _flips(old, new, negative=True) if tree else ()
    return _change(kind, new, flips=flips, wording=wording, tree=tree)


def _printing(row: ConvertedFace) -> Hashable:
    return row.name, row.face, row.set, row.collector_number


def _card(row: ConvertedFace) -> Hashable:
    return row.name, row.face


def _source(row: ConvertedFace) -> Hashable:
    """A sheet's own `id` may be a row number, so it counts only with the name."""
    return row.ids.uuid or (row.ids.id and (row.name, row.face, row.ids.id))


_Key = Callable[[ConvertedFace], Hashable]
# Old and new key of each round of pairing; `None` takes no part. The first two keep printings from being crossed that
# only an identifier or their text tells apart. The last two pair a row without a set with any printing of its card.
_ROUNDS: tuple[tuple[_Key, _Key], ...] = (
    (_source, _source),
    (lambda row: (_printing(row), row.text),) * 2,
    (_printing, _printing),
    (lambda row: None if row.set else _card(row), _card),
    (_card, lambda row: None if row.set else _card(row)),
)


def _partners(old: list[ConvertedFace], new: list[ConvertedFace]) -> dict[int, int]:
    """For the index of each new row, that of the old row for the same face."""
    partners: dict[int, int] = {}
    for old_key, new_key in _ROUNDS:
        taken = set(partners.values())
        waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for index, row in enumerate(old):
            if index not in taken and (key := old_key(row)):
                waiting[key].append(index)
        for index, row in enumerate(new):
            if index not in partners and (candidates := waiting.get(new_key(row))):
                partners[index] = candidates.popleft()
    return partners


def changes(old_rows: Iterable[ConvertedFace], new_rows: Iterable[ConvertedFace]) -> list[Change]:
    """By kind, and within a kind in the order of the files. The order of the rows is itself no change."""
    old, new = list(old_rows), list(new_rows)
    partners = _partners(old, new)
    kept = set(partners.values())
    found = [
        _compared(old[partners[index]], row) if index in partners else _change(Kind.ADDED, row)
        for index, row in enumerate(new)
    ]
    found += [_change(Kind.REMOVED, row) for index, row in enumerate(old) if index not in kept]
    return sorted(filter(None, found), key=lambda change: list(Kind).index(change.kind))
