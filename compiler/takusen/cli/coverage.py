"""`takusen coverage`: how much of some card files is understood, and the gaps that block the rest."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import click
from msgspec import structs
from rich.cells import cell_len, set_cell_size

from takusen.cli.inputs import CardInput, files_argument, input_options, or_standard_input
from takusen.cli.jobs import jobs_option
from takusen.cli.output import chosen_format, open_output, output_option
from takusen.cli.printing import as_json, as_text
from takusen.cli.terminal import clean_exit, counted, say
from takusen.report.controls import printable
from takusen.report.coverage import COVERAGE_VERSION, Coverage, Example, Measured, Shares, measure, summarise
from takusen.workers import map_in_order

_FORMATS = ("text", "json", "html")
_GAPS_IN_TEXT = 20
_EXAMPLES_IN_TEXT = 3


def _table(coverage: Coverage) -> Iterator[str]:
    has_sets = any(row.set for row in coverage.sets)
    rows = [(printable(row.set or "(no set)"), row.released_at or "", row.shares) for row in coverage.sets if has_sets]
    rows.append(("all", "", coverage.total))
    width = max(cell_len(name) for name, _, _ in rows)
    yield f"{'set':{width}}  {'released':10}  {'faces':>7}  compiled  executable  matching"
    for name, date, shares in rows:
        percentages = shares.percentages().items()
        cells = (("-" if share is None else f"{share:.2f}%").rjust(len(title)) for title, share in percentages)
        yield f"{set_cell_size(name, width)}  {date:10}  {shares.faces:7,}  {'  '.join(cells)}"


def _marked(card: Example) -> str:
    start, end = card.span.start, card.span.end
    return f"{card.text[:start]}【{card.text[start:end]}】{card.text[end:]}"


def _lines(coverage: Coverage, gaps: int, examples: int, misses: int) -> Iterator[str]:
    yield from _table(coverage)
    total = coverage.total
    if 0 < total.with_english < total.faces:
        yield f"Matching is a share of the {counted(total.with_english, 'face')} with English."
    if total.no_text:
        yield f"Not counted: {counted(total.no_text, 'face')} without Japanese text."
    if shown := coverage.gaps[:gaps]:
        yield from ("", f"Gaps, by the cards that each alone blocks ({len(shown):,} of {len(coverage.gaps):,})")
        yield " alone  in all"
    for gap in shown:
        yield f"{gap.alone:6,}  {gap.total:6,}  {gap.reason}"
        yield from (f"{'':18}{card.name}: {_marked(card)}" for card in gap.cards[:examples])
    if missed := coverage.mismatches[:misses]:
        yield from ("", f"Compiled, but not Oracle's English ({len(missed):,} of {len(coverage.mismatches):,})")
    for miss in missed:
        yield f"  {miss.name}"
        for label, text in (("text", miss.text), ("english", miss.english), ("oracle", miss.oracle_text)):
            yield f"    {label:9}{' ⏎ '.join(text.splitlines())}"


def _figures(shares: Shares) -> dict[str, object]:
    return structs.asdict(shares) | {"percent": shares.percentages()}


def _report(coverage: Coverage) -> dict[str, object]:
    return {
        "schema": COVERAGE_VERSION,
        "total": _figures(coverage.total),
        "sets": [{"set": row.set, "released_at": row.released_at} | _figures(row.shares) for row in coverage.sets],
        "years": [{"year": year} | _figures(shares) for year, shares in coverage.years.items()],
        "gaps": coverage.gaps,
        "mismatches": coverage.mismatches,
    }


def _noting_faults(printings: Iterable[Measured], faults: list[str]) -> Iterator[Measured]:
    for printing in printings:
        faults += printing.faults
        yield printing


@click.command()
@files_argument
@output_option
@click.option(
    "--format",
    "format_",
    type=click.Choice(_FORMATS),
    help="JSON and HTML hold every gap and card.  [default: by the extension of -o, or text]",
)
@click.option("--gaps", type=click.IntRange(0), default=_GAPS_IN_TEXT, metavar="N", help="In text, N gaps.")
@click.option("--examples", type=click.IntRange(0), default=_EXAMPLES_IN_TEXT, metavar="N", help="And N cards of each.")
@click.option("--misses", type=click.IntRange(0), default=0, metavar="N", help="And N faces whose English differs.")
@jobs_option
@input_options
@clean_exit()
def command(
    files: tuple[Path, ...],
    output: Path | None,
    format_: str | None,
    gaps: int,
    examples: int,
    misses: int,
    jobs: int | None,
    source: CardInput,
) -> None:
    """Measure the shares of faces that compile, are executable and render to their English Oracle, overall and by
    set, and rank what is not understood by the number of cards that it alone blocks.

    The exit status is 0 when the report is complete, 1 when some records could not be read and the rest is measured,
    and 2 for a wrong call or an unreadable file.
    """
    format_ = chosen_format(output, format_, _FORMATS)
    faults: list[str] = []
    with open_output(output, or_standard_input(files)) as stream:
        with source.read_with_progress(files, "Measuring") as cards:
            coverage = summarise(_noting_faults(map_in_order(measure, cards, jobs), faults))
        if format_ == "html":
            from takusen.report.coverage_page import coverage_page

            stream.write(coverage_page(coverage, [click.format_filename(file.name) for file in files]).encode())
        elif format_ == "json":
            stream.write(as_json(_report(coverage)))
        else:
            stream.write(as_text(_lines(coverage, gaps, examples, misses)))
    for fault in faults:
        say(fault)
    source.say_skipped()
    if source.malformed or faults:
        sys.exit(1)
