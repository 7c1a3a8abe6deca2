"""`takusen diff`: what changed between two outputs of `takusen convert`."""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import click

from takusen.abilities.storage import StorageError
from takusen.cli.output import chosen_format, open_output, output_option
from takusen.cli.printing import as_json, as_text
from takusen.cli.terminal import Failure, clean_exit
from takusen.report.changes import DIFF_VERSION, Change, Kind, changes
from takusen.report.rows import ConvertedFace, read_rows

_ROWS = click.Path(exists=True, dir_okay=False, path_type=Path)
_FORMATS = ("text", "json")
_TITLES = {kind: kind.replace("_", " ") for kind in Kind} | {Kind.WORDING_CHANGED: "wording changed only"}
_FLIPS = {
    "branch_to_reflexive": "a branch (そうしたなら) has become a trigger (そうしたとき)",
    "reflexive_to_branch": "a trigger (そうしたとき) has become a branch (そうしたなら)",
}
_CAUSES = (*(kind.replace("_", "-") for kind in Kind), "flip", "any", "never")


def _rows(path: Path) -> list[ConvertedFace]:
    try:
        return list(read_rows(path))
    except StorageError as error:
        raise Failure(str(error)) from None
    except Exception as error:
        # The libraries that decompress share no class of error.
        raise Failure(f"cannot read {path}: {getattr(error, 'strerror', None) or error}") from None


def _causes(_context: click.Context, _parameter: click.Parameter, given: tuple[str, ...]) -> set[str]:
    causes = {cause.strip().replace("_", "-") for option in given for cause in option.split(",")}
    if unknown := causes.difference(_CAUSES):
        raise click.BadParameter(f"{min(unknown)!r} is not one of {', '.join(_CAUSES)}")
    return {cause.replace("-", "_") for cause in causes} or {"any"}


def _heading(change: Change) -> str:
    names = " / ".join(filter(None, dict.fromkeys((change.name, change.printed_name)))) or "(no name)"
    printing = " ".join(filter(None, (change.set, change.collector_number)))
    return f"{names} ({printing})" if printing else names


def _lines(found: list[Change], counts: Counter[str], *, brief: bool) -> Iterator[str]:
    for kind, group in groupby(found, lambda change: change.kind):
        yield f"{_TITLES[kind].capitalize()} ({counts[kind]:,})"
        for change in group:
            yield f"  {_heading(change)}"
            yield from (f"    FLIP: {_FLIPS[flip]}" for flip in change.flips)
            parting = [""] if change.wording and change.tree else []
            yield from (line and f"    {line}" for line in (*change.wording, *parting, *change.tree) if not brief)
        yield ""
    totals = [f"{counts[kind]:,} {_TITLES[kind]}" for kind in Kind if counts[kind]]
    flips = f"; {counts['flip']:,} with a flip between trigger and branch" if counts["flip"] else ""
    yield f"Faces: {', '.join(totals)}{flips}." if totals else "No differences."


@click.command()
@click.argument("old", type=_ROWS)
@click.argument("new", type=_ROWS)
@output_option
@click.option("--format", "format_", type=click.Choice(_FORMATS), help="[default: by the extension of -o, or text]")
@click.option("--brief", is_flag=True, help="In text, name the faces without their differences.")
@click.option(
    "--fail-on",
    "causes",
    multiple=True,
    callback=_causes,
    metavar="KIND,...",
    help=f"What makes the exit status 1: {', '.join(_CAUSES)}.  [default: any]",
)
@clean_exit()
def command(old: Path, new: Path, output: Path | None, format_: str | None, brief: bool, causes: set[str]) -> None:
    """Compare two outputs of `takusen convert`, face by face, telling a change of meaning from one of wording.

    The exit status is 0 when nothing differs, 1 when something does, and 2 for a wrong call or an unreadable file.
    """
    format_ = chosen_format(output, format_, _FORMATS)
    with open_output(output, (old, new)) as stream:
        found = changes(_rows(old), _rows(new))
        counts = Counter[str](change.kind for change in found)
        counts["flip"] = sum(bool(change.flips) for change in found)
        if format_ == "json":
            summary = {str(cause): counts[cause] for cause in (*Kind, "flip")}
            stream.write(as_json({"schema": DIFF_VERSION, "summary": summary, "changes": found}))
        else:
            stream.write(as_text(_lines(found, counts, brief=brief)))
    if any(found if cause == "any" else counts[cause] for cause in causes):
        sys.exit(1)
