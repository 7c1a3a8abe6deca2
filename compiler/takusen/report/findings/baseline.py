"""The baseline file: findings that are known, so that only new ones fail a build."""

import codecs
import os
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct, structs

from takusen.lint.finding import Finding

VERSION = 1


class Entry(Struct, frozen=True, order=True, omit_defaults=True):
    """A card, a rule and the ability's text. It has no message and no position, which change for other reasons."""

    name: str
    set: str
    collector_number: str
    rule: str
    text: str
    file: str = ""
    """The card file, from the baseline's folder. Only an update asks, so a finding stays known when its card moves."""


class Examined(NamedTuple):
    """A face on which `rules` ran, and so would have found what they found before."""

    name: str
    set: str
    collector_number: str
    file: str | None
    rules: frozenset[str]


class _Versioned(Struct):
    version: int


class _File(_Versioned):
    findings: list[Entry]


def entry(finding: Finding) -> Entry:
    # An ability that the Japanese lacks is known by the text that lacks it.
    text = " ".join((finding.ability or finding.text).split())
    return Entry(finding.name, finding.set or "", finding.collector_number or "", finding.rule, text)


def updated(known: list[Entry], findings: Iterable[Finding], examined: Iterable[Examined], folder: Path) -> list[Entry]:
    """`known` with this run's findings in place of the entries that the run was able to find again."""

    @cache
    def stored(file: str | None) -> str:
        return Path(os.path.relpath(os.path.realpath(file), os.path.realpath(folder))).as_posix() if file else ""

    faces = defaultdict(list)
    for face in examined:
        faces[face.name, face.set, face.collector_number].append(face)

    def was_checked(old: Entry) -> bool:
        # Where the entry's file is gone or is not recorded, the card is the same in whichever file.
        anywhere = not (old.file and (folder / old.file).exists())
        of_card = faces.get((old.name, old.set, old.collector_number), ())
        return any(old.rule in face.rules and (anywhere or stored(face.file) == old.file) for face in of_card)

    found = [structs.replace(entry(finding), file=stored(finding.file)) for finding in findings if finding.fails]
    kept = Counter(old for old in known if not was_checked(old))
    return list((kept | Counter(found)).elements())


def new(findings: Iterable[Finding], known: Iterable[Entry]) -> list[Finding]:
    """The findings that `known` does not list. Each entry answers for one.

    Which of the mismatch rules names a difference may change with the release, so one answers for another.
    """
    left, fresh = Counter(map(_fault, known)), []
    for finding in findings:
        if finding.fails and left[key := _fault(entry(finding))]:
            left[key] -= 1
        else:
            fresh.append(finding)
    return fresh


def _fault(known: Entry) -> Entry:
    return structs.replace(known, file="", rule="mismatch" if known.rule.endswith("-mismatch") else known.rule)


def encoded(known: Iterable[Entry]) -> bytes:
    """Sorted, so that the file changes only where the findings do."""
    return msgspec.json.format(msgspec.json.encode(_File(VERSION, sorted(known)))) + b"\n"


def decoded(data: bytes) -> list[Entry]:
    """Anything but a baseline of this version raises `ValueError`."""
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        version = msgspec.json.decode(data, type=_Versioned).version
        if version == VERSION:
            return msgspec.json.decode(data, type=_File).findings
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ValueError(f"this is not a baseline of takusen lint ({error})") from None
    advice = "; upgrade takusen" if version > VERSION else ""
    raise ValueError(f"the baseline has version {version}, and this takusen reads version {VERSION}{advice}")
