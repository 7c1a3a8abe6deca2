"""Files as the first release wrote them. Every later release must open them whole, so they are never made again."""

import gzip
import json
from pathlib import Path

from support import run
from takusen.report.outline import meaning
from takusen.report.rows import encode_row, read_rows
from takusen.testing.extension import MeaningExtension

FROZEN = Path(__file__).parent / "frozen"
ROWS = FROZEN / "rows-1.jsonl.gz"


def values(data, path=()):
    """Each value in some JSON, with the way to it."""
    if not isinstance(data, (dict, list)):
        return {(path, data)}
    items = data.items() if isinstance(data, dict) else enumerate(data)
    return {value for key, inner in items for value in values(inner, (*path, key))}


def test_rows_open_with_every_value():
    stored = [json.loads(line) for line in gzip.decompress(ROWS.read_bytes()).splitlines()]
    opened = [json.loads(encode_row(row)) for row in read_rows(ROWS)]
    assert len(opened) == len(stored) > 100
    assert values(stored) - values(opened) == set()
    assert run("diff", ROWS, ROWS).stdout == "No differences.\n"


def test_snapshots_open_and_still_say_what_their_rows_mean():
    """The rows stand in for the parser, which may learn to read a card better without changing the format."""
    files = sorted((FROZEN / "snapshots-1").glob("*.ambr"))
    assert files
    for file in files:
        snapshots = MeaningExtension().read_snapshot_collection(str(file))
        outlines = ["\n".join(meaning(row, row.abilities)) for row in read_rows(ROWS) if row.set == file.stem]
        assert not snapshots.tainted
        assert sorted(snapshot.data for snapshot in snapshots) == sorted(outlines)
