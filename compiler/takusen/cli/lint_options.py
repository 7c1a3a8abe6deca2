"""The options with which `fix` and `serve` choose the rules and the English, over the settings of `lint`."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import click

from takusen.cards import Card
from takusen.cli.inputs import CARD_PATH, CardInput
from takusen.cli.language import language_of_locale
from takusen.cli.lint_settings import load_settings, settings_files
from takusen.cli.terminal import Failure
from takusen.lint.finding import Language
from takusen.lint.joining import EnglishIndex
from takusen.lint.settings import Settings, chosen_rules
from takusen.report.controls import printable


class Checks(NamedTuple):
    rules: tuple[str, ...]
    language: Language
    oracle: Path | None
    inputs: list[Path]
    """The files that these come from."""

    def english(self, source: CardInput) -> Callable[[Card], Card]:
        """What gives a card the English of `oracle`."""
        if self.oracle is None:
            return lambda card: card
        if not (index := EnglishIndex(source.read_english([self.oracle]))):
            raise Failure(f"{self.oracle}: there is no English rules text in it")
        return index.joined


def selectors(_context: click.Context, _parameter: click.Parameter, given: tuple[str, ...]) -> list[str]:
    names = [name for names in given for name in names.replace(",", " ").split()]
    try:
        chosen_rules(Settings(), names)
    except ValueError as error:
        raise click.BadParameter(printable(str(error))) from None
    return names


def check_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options, and passes them on as `checks: Checks`."""

    @click.option("--oracle", type=CARD_PATH, metavar="FILE", help="Take the English from this file, by card name.")
    @click.option("--select", multiple=True, callback=selectors, metavar="RULES", help="Only these rules or groups.")
    @click.option("--ignore", multiple=True, callback=selectors, metavar="RULES", help="Not these rules or groups.")
    @click.option("--lang", type=click.Choice(["en", "ja"]), help="The language of messages.  [default: the locale's]")
    @click.option("--config", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="The settings file.")
    @click.option("--isolated", is_flag=True, help="Read no settings file.")
    @functools.wraps(command)
    def with_checks(
        oracle: Path | None,
        select: list[str],
        ignore: list[str],
        lang: Language | None,
        config: Path | None,
        isolated: bool,
        **rest: Any,
    ) -> None:
        configs = [] if isolated else settings_files(config)
        settings = load_settings(configs)
        oracle = oracle or (Path(settings.oracle) if settings.oracle else None)
        rules = tuple(rule.name for rule in chosen_rules(settings, select, ignore))
        language = lang or settings.lang or language_of_locale()
        command(checks=Checks(rules, language, oracle, [*filter(None, [oracle]), *configs]), **rest)

    return with_checks
