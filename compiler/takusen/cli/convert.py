"""`takusen convert`: card files to rows of ability objects."""

import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import click
from msgspec import UNSET

from takusen.abilities import CompiledFace, Diagnostic, Span, Unsupported
from takusen.cards.card import Face, Place
from takusen.cli.inputs import CardInput, files_argument, input_options, or_standard_input
from takusen.cli.jobs import jobs_option
from takusen.cli.output import chosen_format, open_output, output_option
from takusen.cli.terminal import clean_exit, counted, say
from takusen.compile import compile_faces
from takusen.report.rows import ConvertedFace, encode_row, make_row, write_rows
from takusen.report.verdicts import is_executable
from takusen.workers import map_faces

_FORMATS = ("jsonl", "json")


class _Converted(NamedTuple):
    """A row as a worker hands it back: already encoded, since that costs less than pickling its nodes."""

    line: bytes
    tallies: tuple[str, ...]
    fault: str = ""


def _rows(places: list[Place], english: bool) -> list[ConvertedFace]:
    faces = [card.faces[index] for card, index in places]
    compiled = compile_faces(faces)
    both = list(zip(faces, compiled, strict=True))
    runs = [is_executable(card, *pair) for (card, _), pair in zip(places, both, strict=True)]
    wordings = [_english(face, result) if english else UNSET for face, result in both]
    return [
        make_row(*place, result, executable=executable, english=wording)
        for place, result, executable, wording in zip(places, compiled, runs, wordings, strict=True)
    ]


def _english(face: Face, compiled: CompiledFace) -> str:
    from takusen.english import render

    return render(compiled.abilities, face)


def _converted(places: list[Place], english: bool) -> list[_Converted]:
    noted = (bool(card.faces[index].notes) for card, index in places)
    return [
        _Converted(encode_row(row), (row.status, *["executable"] * row.executable, *["noted"] * has_notes))
        for row, has_notes in zip(_rows(places, english), noted, strict=True)
    ]


def _failed(place: Place, reason: str, english: bool) -> _Converted:
    card, index = place
    face = card.faces[index]
    whole = Span(0, len(face.text or ""))
    unread = Unsupported(reason="internal error", text=face.text or "", span=whole)
    compiled = CompiledFace("partial", (unread,), (Diagnostic("internal-error", reason, whole),))
    row = make_row(card, index, compiled, executable=False, english="" if english else UNSET)
    return _Converted(encode_row(row), (row.status, "failed"), f"{face.name}: {reason}")


def _tallied(faces: Iterable[_Converted], tally: Counter[str]) -> Iterator[bytes]:
    for face in faces:
        tally.update(("faces", *face.tallies))
        if face.fault:
            say(face.fault)
        yield face.line


def _say_summary(tally: Counter[str], seconds: float) -> None:
    say(
        f"Converted {counted(tally['faces'], 'face')} in {seconds:.1f} s: {tally['compiled']:,} compiled "
        f"({tally['executable']:,} executable), {tally['partial']:,} partial, "
        f"{tally['no_text']:,} without Japanese text."
    )
    if tally["noted"]:
        say(f"{counted(tally['noted'], 'face')} had a field that is unread or in doubt; see their diagnostics.")


@click.command()
@files_argument
@output_option
@click.option(
    "--format",
    "format_",
    type=click.Choice(_FORMATS),
    help="JSON Lines, or one JSON array.  [default: by the extension of -o, or jsonl]",
)
@click.option("--english", is_flag=True, help="Add the abilities in English Oracle wording to each row.")
@jobs_option
@input_options
@clean_exit()
def command(
    files: Sequence[Path], output: Path | None, format_: str | None, english: bool, jobs: int | None, source: CardInput
) -> None:
    """Convert card files into ability objects, one row for each face, in input order.

    FILE is a Scryfall, MTGJSON, WHISPER, mojp or Forge file, a CSV, TSV or Excel sheet, or pasted text; plain or
    compressed; or a folder of them. Without one, standard input is read. `takusen schema` describes the rows.

    The exit status is 0 when the output is complete, 1 when some records could not be read and the rest is written,
    and 2 for a wrong call or an unreadable file.
    """
    files, format_ = or_standard_input(files), chosen_format(output, format_, _FORMATS)
    started = time.monotonic()
    tally: Counter[str] = Counter()
    # Rows that are written to the terminal would run into the bar.
    show = output is not None or not sys.stdout.isatty()
    with open_output(output, files) as stream, source.read_with_progress(files, "Converting", show) as cards:
        faces = map_faces(partial(_converted, english=english), partial(_failed, english=english), cards, jobs)
        write_rows(_tallied(faces, tally), stream, array=format_ == "json")
    _say_summary(tally, time.monotonic() - started)
    source.say_skipped()
    if source.malformed or tally["failed"]:
        sys.exit(1)
