"""A report as the bytes that a command writes."""

from collections.abc import Iterable

import msgspec

from takusen.report.controls import inert_json, printable


def as_text(lines: Iterable[str]) -> bytes:
    return "".join(printable(line) + "\n" for line in lines).encode()


def as_json(report: object) -> bytes:
    return inert_json(msgspec.json.format(msgspec.json.encode(report))) + b"\n"
