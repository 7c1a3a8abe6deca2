"""The language of a command's messages."""

import locale
import os

import click

from takusen.language import Language


def language_of_locale() -> Language:
    named = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of these, and calls the locale Japanese_Japan.
    name = next(filter(None, named), None) or locale.getlocale()[0] or ""
    return "ja" if name.lower().startswith("ja") else "en"


language_option = click.option(
    "--lang",
    "language",
    type=click.Choice(["en", "ja"]),
    default=language_of_locale,
    help="The language of messages.  [default: the locale's]",
)
