"""The command group. A subcommand is imported only when it runs, so `--help` answers at once."""

import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

# Each name is a module of this package that defines `command`.
COMMANDS = {
    "convert": "Convert card files into ability objects.",
    "coverage": "Measure how much of a card database is understood.",
    "diff": "Compare two outputs of convert.",
    "explain": "Show how a text or a card is read.",
    "fix": "Apply the certain corrections, and write the same file back.",
    "lint": "Check Japanese card text against its English.",
    "play": "Run game scenarios.",
    "schema": "Print the JSON Schema of converted rows.",
    "search": "Find how the official cards say something.",
    "serve": "Open the translator's workbench in the browser.",
}


class LazyGroup(click.Group):
    def main(self, *args: Any, **options: Any) -> Any:
        # A console in cp932 lacks characters that cards have, such as — and •.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        return super().main(*args, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        # Importing makes many objects and no garbage.
        gc.disable()
        try:
            command: click.Command = import_module(f"takusen.cli.{cmd_name}").command
        finally:
            gc.freeze()
            gc.enable()
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="takusen")
def main() -> None:
    """Parse, compile and run Japanese Magic: The Gathering card text."""
