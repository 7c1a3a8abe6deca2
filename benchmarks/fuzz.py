"""Feeds damaged card files and texts to the readers, the compiler and the renderer. It fails on an exception.

python benchmarks/fuzz.py FILE... [--seconds 600] [--seed 0]
"""

import argparse
import faulthandler
import gzip
import random
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TypeVar

from msgspec import structs

import takusen
from takusen.english import render

S = TypeVar("S", str, bytes)
HANG_SECONDS = 30


def damaged(chance: random.Random, sample: S, other: S) -> S:
    """The sample with a few pieces cut out, repeated, or taken from the other."""
    for _ in range(chance.randint(1, 4)):
        start, source = chance.randint(0, len(sample)), chance.randint(0, len(other))
        end = start + chance.choice((0, 1, 2, 8, 40))
        pieces = (
            sample[:0],
            sample[start:end] * chance.choice((2, 50)),
            other[source : source + chance.randint(1, 20)],
        )
        sample = sample[:start] + chance.choice(pieces) + sample[end:]
    return sample


def opening(path: Path) -> tuple[str, bytes]:
    """The name and the first part of a file, unpacked."""
    with (gzip.open if path.suffix == ".gz" else open)(path, "rb") as file:
        return path.name.removesuffix(".gz"), file.read(60_000)


def try_text(face: takusen.Face) -> None:
    abilities = takusen.compile_face(face).abilities
    assert takusen.from_json(takusen.to_json(abilities)) == abilities
    render(abilities, face)


def try_file(path: Path) -> None:
    with suppress(takusen.CardFileError):
        for card in islice(takusen.read_cards(path), 20):
            takusen.compile_card(card)


def fails(trial: Callable[[], None], given: str) -> bool:
    try:
        trial()
    except Exception:
        print(f"FAIL {given!r}\n{traceback.format_exc(limit=-3)}", flush=True)
        return True
    return False


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    faces = [face for card in takusen.read_cards(*options.files) for face in card.faces if face.text]
    files = [opening(path) for path in options.files]
    chance, tally, end = random.Random(options.seed), Counter[str](), time.monotonic() + options.seconds
    with tempfile.TemporaryDirectory() as folder:
        while time.monotonic() < end:
            faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
            for face, other in (chance.choices(faces, k=2) for _ in range(10)):
                text = damaged(chance, face.text or "", other.text or "")
                tally["failures"] += fails(partial(try_text, structs.replace(face, text=text)), text)
            (name, data), (_, more) = chance.choices(files, k=2)
            path = Path(folder, name)
            path.write_bytes(damaged(chance, data, more))
            tally["failures"] += fails(partial(try_file, path), name)
            tally.update(texts=10, files=1)
    faulthandler.cancel_dump_traceback_later()
    print(f"{tally['texts']:,} texts, {tally['files']:,} files, {tally['failures']} failures")
    return int(bool(tally["failures"]))


if __name__ == "__main__":
    sys.exit(main())
