"""`takusen play`: runs game scenarios."""

import sys
from pathlib import Path

import click

from takusen.cli.inputs import CARD_PATH, CardInput, input_options
from takusen.cli.terminal import Failure, clean_exit, counted, say
from takusen.report.controls import printable
from takusen.scenarios import Library, Scenario, ScenarioError, load, run


def _echo(line: str) -> None:
    click.echo(printable(line))


def _prepared(files: tuple[Path, ...], cards: tuple[Path, ...], source: CardInput) -> tuple[list[Scenario], Library]:
    """Every file is checked before any scenario runs."""
    loaded = [(path, load(path)) for path in files]
    library = Library(source.read(cards) if cards else ())
    for path, scenarios in loaded:
        for number, scenario in enumerate(scenarios, 1):
            try:
                own = library.with_inline(scenario.card)
                for name in scenario.names():
                    own.require(name)
            except ScenarioError as error:
                raise ScenarioError(f"{path}: scenario {number}: {error}") from None
    return [scenario for _, scenarios in loaded for scenario in scenarios], library


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--cards", multiple=True, type=CARD_PATH, help="A file of the cards that scenarios name. It may repeat.")
@click.option("--trace", is_flag=True, help="Show each step's events, and the stack after it.")
@input_options
@clean_exit()
def command(files: tuple[Path, ...], cards: tuple[Path, ...], trace: bool, source: CardInput) -> None:
    """Run every scenario in FILES, and print PASS or FAIL for each.

    The exit status is 0 where all pass, 1 where one fails or a card could not be read, and 2 for a file that cannot
    be run.
    """
    try:
        scenarios, library = _prepared(files, cards, source)
    except ScenarioError as error:
        raise Failure(str(error)) from None
    source.say_skipped()
    failed = 0
    for scenario in scenarios:
        reason = run(scenario, library, trace=_echo if trace else None)
        failed += reason is not None
        _echo(f"PASS {scenario.title}" if reason is None else f"FAIL {scenario.title}: {reason}")
    if failed:
        say(f"{failed:,} of {counted(len(scenarios), 'scenario')} failed.")
    sys.exit(1 if failed or source.malformed else 0)
