"""The baseline file: findings that are known, so that only new ones fail a build."""

import codecs
from collections import Counter
from collections.abc import Iterable

import msgspec
from msgspec import Struct

from takusen.lint.finding import Finding

VERSION = 1


class Entry(Struct, frozen=True, order=True):
    """A card, a rule and the ability's text. It has no message and no position, which change for other reasons."""

    name: str
    set: str
    collector_number: str
    rule: str
    text: str


class _Versioned(Struct):
    version: int


class _File(_Versioned):
    findings: list[Entry]


def entry(finding: Finding) -> Entry:
    # An ability that the Japanese lacks is known by the text that lacks it.
    text = " ".join((finding.ability or finding.text).split())
    return Entry(finding.name, finding.set or "", finding.collector_number or "", finding.rule, text)


def of(findings: Iterable[Finding]) -> Counter[Entry]:
    return Counter(entry(finding) for finding in findings if finding.fails)


def new(findings: Iterable[Finding], known: Counter[Entry]) -> list[Finding]:
    """The findings that `known` does not list. Each entry answers for one."""
    left, fresh = known.copy(), []
    for finding in findings:
        if finding.fails and left[key := entry(finding)]:
            left[key] -= 1
        else:
            fresh.append(finding)
    return fresh


def encoded(known: Counter[Entry]) -> bytes:
    """Sorted, so that the file changes only where the findings do."""
    return msgspec.json.format(msgspec.json.encode(_File(VERSION, sorted(known.elements())))) + b"\n"


def decoded(data: bytes) -> Counter[Entry]:
    """Anything but a baseline of this version raises `ValueError`."""
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        version = msgspec.json.decode(data, type=_Versioned).version
        if version == VERSION:
            return Counter(msgspec.json.decode(data, type=_File).findings)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ValueError(f"this is not a baseline of takusen lint ({error})") from None
    advice = "; upgrade takusen" if version > VERSION else ""
    raise ValueError(f"the baseline has version {version}, and this takusen reads version {VERSION}{advice}")
