"""The language of a command's messages."""

import click

from takusen.cli.lint_settings import language_of_locale

language_option = click.option(
    "--lang",
    "language",
    type=click.Choice(["en", "ja"]),
    default=language_of_locale,
    help="The language of messages.  [default: the locale's]",
)
