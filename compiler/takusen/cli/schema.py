"""`takusen schema`: the JSON Schema of converted rows."""

from pathlib import Path

import click

from takusen.cli.output import chosen_format, open_output, output_option
from takusen.cli.printing import as_json
from takusen.cli.terminal import clean_exit
from takusen.report.rows import row_schema


@click.command()
@output_option
@clean_exit()
def command(output: Path | None) -> None:
    """Print the JSON Schema (draft 2020-12) of what `takusen convert` writes: one row, or an array of rows."""
    chosen_format(output, None, ["json"])
    with open_output(output) as stream:
        stream.write(as_json(row_schema()))
