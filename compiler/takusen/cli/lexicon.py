"""The option with which a command learns a user's own words."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from takusen.cli.terminal import Failure, clean_exit
from takusen.settings import lexicons_in, nearby_settings


def _of_settings() -> list[Path]:
    """Some commands have `--config` and `--isolated`."""
    options = click.get_current_context().params
    if options.get("isolated"):
        return []
    return lexicons_in([options["config"]] if options.get("config") else nearby_settings(Path.cwd()))


def lexicon_files() -> list[Path]:
    """Those that the running command has read."""
    context = click.get_current_context(silent=True)
    return context.meta.get(__name__, []) if context else []


def _use(paths: list[Path]) -> None:
    from takusen.user_lexicon import LexiconError, use_lexicon

    click.get_current_context().meta[__name__] = paths
    click.get_current_context().call_on_close(use_lexicon)
    try:
        use_lexicon(*paths)
    except LexiconError as error:
        raise Failure(str(error)) from None


def lexicon_option(command: Callable[..., None]) -> Callable[..., None]:
    @click.option(
        "--lexicon",
        multiple=True,
        type=click.Path(exists=True, dir_okay=False, path_type=Path),
        help="A TOML file of your own keywords, subtypes and the like.  [default: that of the settings]",
    )
    @functools.wraps(command)
    def with_words(lexicon: tuple[Path, ...], **rest: Any) -> None:
        with clean_exit():
            if paths := list(lexicon) or _of_settings():
                _use(paths)
        command(**rest)

    return with_words
