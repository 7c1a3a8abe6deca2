"""The grammar gains no new kind of conflict unnoticed."""

from pathlib import Path

from takusen.syntax import tables
from takusen.syntax.conflicts import conflicts

KNOWN = {line for line in Path(__file__).with_name("conflicts.txt").read_text().splitlines() if line[0] != "#"}


def test_the_conflicts_are_the_known_ones():
    assert set(conflicts(tables.tables())) == KNOWN


def test_an_ambiguous_rule_is_listed():
    starts = "".join(f"{start}: noun\n" for start in tables.STARTS)
    built = tables.build(starts + 'noun: bird | fish | noun "と" noun\nbird: "鳥"\nfish: "鳥"')
    assert {"reduce/reduce bird fish", "shift/reduce noun"} <= set(conflicts(built))
