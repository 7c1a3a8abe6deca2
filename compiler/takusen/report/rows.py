"""The converted row: one face with its abilities, as `takusen convert` writes it."""

import codecs
import os
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO, Any, Literal

import msgspec
from msgspec import UNSET, Struct, UnsetType
from xopen import xopen

from takusen.abilities import Ability, CompiledFace, Diagnostic, Span
from takusen.abilities.storage import StorageError, decode_json, from_builtins, schema_definitions
from takusen.cards import Card, Face, Ids
from takusen.report.controls import inert_json

SCHEMA_VERSION = 1


class WholeCard(Struct, frozen=True):
    """The card that a face belongs to."""

    name: str = ""
    """The English names of its faces with ` // ` between them, as Scryfall and MTGJSON write it."""
    printed_name: str = ""
    """The same in Japanese."""


class ConvertedFace(Struct, frozen=True, kw_only=True):
    """One face of one printing. `set`, `collector_number` and `face` identify it."""

    schema: int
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
    card: WholeCard = WholeCard()
    ids: Ids = Ids()


_OF_THE_FACE = tuple(name for name in Face.__struct_fields__ if name in ConvertedFace.__struct_fields__)


def make_row(
    card: Card, index: int, compiled: CompiledFace, *, executable: bool, english: str | UnsetType = UNSET
) -> ConvertedFace:
    face = card.faces[index]
    # A reader's note is about a field beside the rules text, so it marks none of that text.
    notes = tuple(Diagnostic(note.code, note.message, Span(0, 0)) for note in face.notes)
    return ConvertedFace(
        schema=SCHEMA_VERSION,
        **{name: getattr(face, name) for name in _OF_THE_FACE},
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
        card=WholeCard(card.name, card.printed_name),
        ids=card.ids_of(index),
    )


def encode_row(row: ConvertedFace) -> bytes:
    return inert_json(msgspec.json.encode(row))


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


def _row(data: object) -> ConvertedFace:
    version = data.get("schema") if isinstance(data, dict) else None
    if type(version) is not int:
        raise StorageError('this is not a row of takusen convert: it has no "schema" number')
    if version != SCHEMA_VERSION:
        advice = "upgrade takusen" if version > SCHEMA_VERSION else "convert the cards again"
        raise StorageError(f"the row has schema {version}, and this takusen reads schema {SCHEMA_VERSION}; {advice}")
    row: ConvertedFace = from_builtins(data, ConvertedFace)
    return row


def read_rows(path: str | os.PathLike[str]) -> Iterator[ConvertedFace]:
    """The rows that `takusen convert` wrote, with their abilities as objects. Anything else raises `StorageError`."""
    place = "line 1"
    try:
        with xopen(path, "rb", threads=0) as file:
            first = file.readline().removeprefix(codecs.BOM_UTF8)
            if first.lstrip().startswith(b"["):
                place = "the array"
                for number, data in enumerate(decode_json(first + file.read()), 1):
                    place = f"row {number}"
                    yield _row(data)
                return
            for number, line in enumerate(chain([first], file), 1):
                place = f"line {number}"
                if line.strip():
                    yield _row(decode_json(line))
    except (StorageError, EOFError) as error:
        raise StorageError(f"{os.fspath(path)}: {place}: {error}") from None


def row_schema() -> dict[str, Any]:
    """The JSON Schema of `takusen convert`'s output, in either form."""
    definitions = schema_definitions(ConvertedFace)
    definitions["ConvertedFace"]["properties"]["schema"] = {"const": SCHEMA_VERSION}
    row = {"$ref": "#/$defs/ConvertedFace"}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"takusen convert, schema {SCHEMA_VERSION}",
        "description": "One row, as each line of JSON Lines holds, or an array of rows.",
        "if": {"type": "array"},
        "then": {"items": row},
        "else": row,
        "$defs": definitions,
    }
