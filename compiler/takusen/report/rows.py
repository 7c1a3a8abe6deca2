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
from takusen.abilities.schema import Checks, Types
from takusen.abilities.storage import StorageError, decode_json, from_builtins
from takusen.abilities.terms import CardType, SupertypeName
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
    """The version of this format."""
    name: str
    """The face's English name, or its Japanese one where the source has no English."""
    printed_name: str
    """The face's Japanese name."""
    set: str | None
    """The set code in lower case; the set's name where the source has no code."""
    collector_number: str | None
    """The printing's number in its set."""
    face: int
    """Which face of its card this is, from 0."""
    layout: str
    """As Scryfall names it: `normal`, `transform`, `split`, `adventure` and so on."""
    released_at: str | None
    """The printing's date, as 2016-09-30."""
    mana_cost: str
    """In braces, as `{2}{W/U}`; empty where there is none."""
    colors: tuple[Literal["white", "blue", "black", "red", "green"], ...]
    """Its colours (CR 202.2)."""
    supertypes: tuple[SupertypeName, ...]
    """Its supertypes (CR 205.4)."""
    types: tuple[CardType, ...]
    """Its card types (CR 205.2)."""
    subtypes: tuple[str, ...]
    """Capitalised as in English Oracle, as `Goblin`."""
    power: str | None
    """As printed: `3`, `*` or `1+*`."""
    toughness: str | None
    """As printed: `3`, `*` or `1+*`."""
    loyalty: str | None
    """A planeswalker's, as printed."""
    defense: str | None
    """A battle's, as printed."""
    text: str | None
    """The Japanese as given, in which every `span` counts; `None` where the source lacks it."""
    status: Literal["compiled", "partial", "no_text"]
    """`partial`: it has an `unsupported` node."""
    executable: bool
    """It is compiled, and takusen's game can play all of it."""
    abilities: tuple[Ability, ...]
    """In the order of the text."""
    english: str | UnsetType = UNSET
    """With `--english`: the abilities in English Oracle wording."""
    diagnostics: tuple[Diagnostic, ...]
    """What could not be read, or is in doubt."""
    card: WholeCard = WholeCard()
    """The names of the whole card."""
    ids: Ids = Ids()
    """What the source calls this face or printing."""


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
    types, checks = Types(), Checks("#/else/$defs")
    row, checked_row = types.of(ConvertedFace), checks.of(ConvertedFace)
    for form in (types, checks):
        form.definitions["ConvertedFace"]["properties"]["schema"]["const"] = SCHEMA_VERSION
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"takusen convert, schema {SCHEMA_VERSION}",
        "description": "One row, as each line of JSON Lines holds, or an array of rows.",
        "$comment": "Generators read anyOf and $defs. Validators stop at its first branch, and decide by if and else.",
        "anyOf": [{"tsType": "never"}, row, {"type": "array", "items": row}],
        "$defs": types.definitions,
        "if": {"type": "array"},
        "then": {"items": checked_row},
        "else": checked_row | {"$defs": checks.definitions},
    }
