"""`takusen schema`: the JSON Schema of converted rows."""

from pathlib import Path

import click
import msgspec

from takusen.cli.output import open_output, output_option
from takusen.cli.terminal import clean_exit
from takusen.report.rows import row_schema


@click.command()
@output_option
@clean_exit()
def command(output: Path | None) -> None:
    """Print the JSON Schema (draft 2020-12) of what `takusen convert` writes: one row, or an array of rows."""
    with open_output(output) as stream:
        stream.write(msgspec.json.format(msgspec.json.encode(row_schema())) + b"\n")
