"""The option that says how many processes a command may use."""

import click

jobs_option = click.option(
    "-j", "--jobs", type=click.IntRange(min=1), metavar="N", help="Worker processes.  [default: one for each core]"
)
