"""`takusen search`: how the official cards say something."""

import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from takusen.abilities import Span
from takusen.cards.card import Place
from takusen.cli.inputs import CARD_PATH, CardInput, input_options, or_standard_input
from takusen.cli.jobs import jobs_option
from takusen.cli.language import language_option
from takusen.cli.output import chosen_format, open_output, output_option
from takusen.cli.printing import as_json, as_text
from takusen.cli.terminal import Failure, clean_exit
from takusen.lint.finding import Language, Words
from takusen.search import Index, QueryError, Results
from takusen.search.index import Kinds, kinds_of
from takusen.search.queries import KIND, read_query
from takusen.workers import map_faces

_WORDINGS = Words("Commonest wording", "よく使われる表現")
_FOUND = Words(
    "Abilities found: {total}. Shown, newest first: {shown}.", "該当する能力 {total}件（新しい順に {shown}件を表示）"
)


def _marked(text: str, marks: Sequence[Span], brackets: str) -> list[str]:
    free = len(text)
    for span in sorted(marks, key=lambda span: span.start, reverse=True):
        if span.end <= free:
            text = f"{text[: span.start]}{brackets[0]}{text[span.start : span.end]}{brackets[1]}{text[span.end :]}"
            free = span.start
    return [f"  {line}" for line in text.splitlines()]


def _lines(results: Results, language: Language) -> Iterator[str]:
    if results.wordings:
        yield _WORDINGS.of(language)
        yield from (f"{wording.count:>7,}  {wording.text}" for wording in results.wordings)
        yield ""
    for hit in results.hits:
        names = " / ".join(dict.fromkeys(filter(None, (hit.name, hit.printed_name))))
        printing = " ".join(filter(None, (hit.set, hit.released_at)))
        yield f"{names} ({printing})" if printing else names
        yield from _marked(hit.japanese, hit.japanese_marks, "【】")
        yield from _marked(hit.english or "", hit.english_marks, "[]")
        yield ""
    yield _FOUND.of(language).format(total=f"{results.total:,}", shown=f"{len(results.hits):,}")


def _query_and_files(words: tuple[str, ...], kind: str | None) -> tuple[str, list[Path]]:
    """The query may stand after the files too."""
    if kind is None and not words:
        raise click.UsageError("give a phrase to look for, or --kind")
    is_last = len(words) > 1 and _is_path(words[0]) and not _is_path(words[-1])
    query, files = (KIND + kind, words) if kind else (words[-1], words[:-1]) if is_last else (words[0], words[1:])
    return query, [CARD_PATH.convert(file, None, None) for file in files]


def _is_path(word: str) -> bool:
    return os.path.exists(word)  # noqa: PTH110


@click.command()
@click.argument("words", nargs=-1, metavar="[PHRASE] [FILE]...")
@click.option("--kind", metavar="KIND", help="Look for a kind of node, as reflexive_trigger, and give no phrase.")
@click.option(
    "-n", "--limit", type=click.IntRange(min=0), default=20, metavar="N", help="Show N; 0 for all.  [default: 20]"
)
@click.option(
    "--format", "format_", type=click.Choice(["text", "json"]), help="[default: by the extension of -o, or text]"
)
@language_option
@output_option
@jobs_option
@input_options
@clean_exit()
def command(
    words: tuple[str, ...],
    kind: str | None,
    limit: int,
    format_: str | None,
    language: Language,
    output: Path | None,
    jobs: int | None,
    source: CardInput,
) -> None:
    """Find how the cards of a file say something: each ability beside its English, newest first.

    PHRASE is English, or Japanese in any inflection; ~ stands for the card's name. The commonest Japanese wordings come
    first.

    The exit status is 0 when something is found, 1 when nothing is or a record could not be read, and 2 for a wrong
    call or an unreadable file.
    """
    query, files = _query_and_files(words, kind)
    view = chosen_format(output, format_, ("text", "json"))
    try:
        side = read_query(query).side
    except QueryError as error:
        raise Failure(str(error)) from None
    with open_output(output, or_standard_input(files)) as stream:
        index = Index(source.read(files))
        if side == "kind":
            index.know(map_faces(kinds_of, _no_kinds, index.faces, jobs))
        results = index.search(query, limit or None)
        stream.write(as_json(results) if view == "json" else as_text(_lines(results, language)))
    source.say_skipped()
    if source.malformed or not results.total:
        sys.exit(1)


def _no_kinds(_place: Place, _reason: str) -> Kinds:
    return ()
