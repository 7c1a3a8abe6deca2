"""The converted row: one face with its abilities, as `takusen convert` writes it."""

from collections.abc import Iterable
from typing import IO, Literal

import msgspec
from msgspec import UNSET, Struct, UnsetType

from takusen.abilities import Ability, CompiledFace, Diagnostic, Span
from takusen.cards import Card

SCHEMA_VERSION = 1


class Row(Struct, frozen=True, kw_only=True):
    """One face of one printing. `set`, `collector_number` and `face` identify it."""

    schema: int = SCHEMA_VERSION
    name: str
    printed_name: str
    set: str | None
    collector_number: str | None
    face: int
    """Counted from 0."""
    layout: str
    released_at: str | None
    mana_cost: str
    colors: tuple[str, ...]
    supertypes: tuple[str, ...]
    types: tuple[str, ...]
    subtypes: tuple[str, ...]
    power: str | None
    toughness: str | None
    loyalty: str | None
    defense: str | None
    text: str | None
    """The Japanese as given, in which every `span` counts."""
    status: Literal["compiled", "partial", "no_text"]
    executable: bool
    abilities: tuple[Ability, ...]
    english: str | UnsetType = UNSET
    diagnostics: tuple[Diagnostic, ...]


def make_row(
    card: Card, index: int, compiled: CompiledFace, *, executable: bool, english: str | UnsetType = UNSET
) -> Row:
    face = card.faces[index]
    # A reader's note is about a field beside the rules text, so it marks none of that text.
    notes = tuple(Diagnostic(note.code, note.message, Span(0, 0)) for note in face.notes)
    return Row(
        **{name: getattr(face, name) for name in face.__struct_fields__ if name in Row.__struct_fields__},
        set=card.set,
        collector_number=card.collector_number,
        face=index,
        layout=card.layout,
        released_at=card.released_at,
        status=compiled.status,
        executable=executable,
        abilities=compiled.abilities,
        english=english,
        diagnostics=notes + compiled.diagnostics,
    )


def encode_row(row: Row) -> bytes:
    """One line of JSON, also for readers that break lines at U+0085, U+2028 and U+2029."""
    line = msgspec.json.encode(row)
    for separator in "\x85\u2028\u2029":
        line = line.replace(separator.encode(), b"\\u%04x" % ord(separator))
    return line


def write_rows(lines: Iterable[bytes], output: IO[bytes], *, array: bool = False) -> None:
    """Writes encoded rows as JSON Lines, or as one JSON array with a row on each line."""
    if not array:
        for line in lines:
            output.write(line + b"\n")
        return
    opening = b"[\n"
    for line in lines:
        output.write(opening + line)
        opening = b",\n"
    output.write(b"\n]\n" if opening == b",\n" else b"[]\n")
