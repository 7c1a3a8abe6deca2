"""The grammar's conflicts, by kind. `python -m takusen.syntax.conflicts` builds the tables and lists them."""

from collections import Counter
from itertools import combinations

from takusen.syntax.tables import Tables, tables


def conflicts(built: Tables) -> Counter[str]:
    """For each kind, in how many states and before how many terminals the parser has that choice."""
    found: Counter[str] = Counter()
    for shifts, complete in zip(built.shifts, built.reductions, strict=True):
        rules = [(built.productions[rule].origin.partition("{")[0], built.lookaheads[then]) for rule, then in complete]
        for origin, follows in rules:
            found[f"shift/reduce {origin}"] += len(follows & shifts.keys())
        for (one, follows), (other, also) in combinations(rules, 2):
            found[f"reduce/reduce {' '.join(sorted((one, other)))}"] += len(follows & also)
    return +found


if __name__ == "__main__":
    for kind, count in sorted(conflicts(tables()).items()):
        print(f"{kind}\t{count}")
