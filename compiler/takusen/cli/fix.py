"""`takusen fix`: a card file with the certain corrections made."""

import difflib
import sys
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

import click

from takusen.cards.card import Place
from takusen.cli.inputs import CardInput, input_options
from takusen.cli.jobs import jobs_option
from takusen.cli.lint_options import Checks, check_options
from takusen.cli.output import open_output
from takusen.cli.printing import as_text
from takusen.cli.terminal import Failure, clean_exit, say
from takusen.lint.checking import check_faces, refused
from takusen.lint.finding import Words
from takusen.lint.fixing import Fixed, fixed
from takusen.lint.rules import RULES
from takusen.workers import map_faces
from takusen.writing import Document
from takusen.writing.document import Key, plain_name

_SUMMARY = Words(
    "Corrections: {fixes}, on {faces} of {all} faces. Errors and warnings left: {left}.",
    "全{all}面のうち{faces}面に、{fixes}件の修正があります。残るエラーと警告は{left}件です。",
)
_NOT_WRITTEN = Words("the correction is not written: {cause}", "修正を書き込めません（{cause}）")


def _fix(names: tuple[str, ...], places: list[Place]) -> list[Fixed]:
    rules = [RULES[name] for name in names]
    return [fixed(place, verdict, rules) for place, verdict in zip(places, check_faces(places, rules), strict=True)]


def _failed(place: Place, reason: str) -> Fixed:
    return Fixed(place[0].faces[place[1]].text, 0, refused(place, reason))


def _title(document: Document, key: Key) -> str:
    card = document.cards[key[0]]
    return ": ".join(filter(None, (document.name, card.origin.place, card.faces[key[1]].name)))


def _diff(document: Document, texts: Mapping[Key, str]) -> Iterator[str]:
    for key, text in texts.items():
        old, title = document.cards[key[0]].faces[key[1]].text or "", _title(document, key)
        yield from difflib.unified_diff(old.splitlines(), text.splitlines(), title, title, lineterm="")


def _extension(path: Path) -> str:
    return plain_name(path).suffix.lower()


def _check_call(file: Path, output: Path | None, *, diff: bool, in_place: bool) -> None:
    if sum((output is not None, diff, in_place)) != 1:
        raise click.UsageError("give one of -o OUT, --in-place and --diff")
    if in_place and not file.is_file():
        raise click.UsageError("--in-place needs a file")
    if output and "" not in (ours := _extension(file), theirs := _extension(output)) and ours != theirs:
        raise Failure(f"fix writes the format that it reads; end the name of the output in {ours}")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path))
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, readable=False, allow_dash=True, path_type=Path),
    help="Write the corrected file here.",
)
@click.option("--in-place", is_flag=True, help="Replace FILE, whole or not at all.")
@click.option("--diff", is_flag=True, help="Show the corrections, and write no file.")
@check_options
@jobs_option
@input_options
@clean_exit()
def command(
    file: Path, output: Path | None, in_place: bool, diff: bool, checks: Checks, jobs: int | None, source: CardInput
) -> None:
    """Apply lint's certain corrections until none is left, and write the file back in its own format.

    FILE is a CSV, TSV or xlsx sheet, Forge's file, JSON, a WHISPER export or pasted text. Nothing but the corrected
    words changes. Where two meanings are possible, nothing is applied; `takusen lint` lists what is left.

    The exit status is 0 when every correction is made, 1 when one could not be written or a record could not be read,
    and 2 for a wrong call or a file that cannot be read or written.
    """
    _check_call(file, output, diff=diff, in_place=in_place)
    document = source.document(file)
    if not diff:
        document.check_writable()
    cards = map(checks.english(source), document.cards)
    keys = [(number, index) for number, card in enumerate(document.cards) for index in range(len(card.faces))]
    results = dict(zip(keys, map_faces(partial(_fix, checks.rules), _failed, cards, jobs), strict=True))
    texts = {key: result.text or "" for key, result in results.items() if result.fixes}
    content, unwritten = (as_text(_diff(document, texts)), {}) if diff else document.written(texts)
    if not in_place or content != document.content:
        with open_output(file if in_place else output, [*checks.inputs, *([] if in_place else [file])]) as stream:
            stream.write(content)
    problems = {key: _NOT_WRITTEN.of(checks.language).format(cause=cause) for key, cause in unwritten.items()}
    problems |= {key: result.verdict.refusal for key, result in results.items() if result.verdict.refusal}
    for key, problem in problems.items():
        say(f"{_title(document, key)}: {problem}")
    made = [results[key].fixes for key in texts if key not in unwritten]
    left = sum(finding.fails for result in results.values() for finding in result.verdict.findings)
    left += sum(results[key].fixes for key in unwritten)
    say(_SUMMARY.of(checks.language).format(fixes=sum(made), faces=len(made), all=len(keys), left=left))
    source.say_skipped()
    if problems or source.malformed:
        sys.exit(1)
