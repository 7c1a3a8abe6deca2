"""Times takusen on a card file against the floor: one bare SudachiPy pass over the same texts.

python benchmarks/speed.py CARDS [--jobs 2] [--runs 3] [--scale 10] [--snapshots]

Each figure is the median wall time of a whole process. It needs a POSIX system, which reports a child's memory.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import takusen

FLOOR = """
import json, sys
from sudachipy import Dictionary, SplitMode
tokenizer = Dictionary(dict="small").tokenizer(SplitMode.A)
for text in json.load(open(sys.argv[1])):
    tokenizer.tokenize(text)
"""
SNAPSHOTS = "from takusen.testing import CardSnapshots\ntest_cards = CardSnapshots({!r})\n"
TAKUSEN = (sys.executable, "-m", "takusen")
SAMPLE = "{T}：カード１枚を捨ててもよい。そうしたとき、クリーチャー１体を対象とする。それをタップする。"
NOUNS = ("エルフ", "ゴブリン", "ゾンビ", "天使", "ドラゴン", "ウィザード", "兵士", "吸血鬼", "スピリット")


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """Of the largest process, workers included."""


def run(*command: object) -> Run:
    started = time.perf_counter()
    child = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode not in (0, 1):
        sys.exit(f"{command} ended with status {child.returncode}")
    return Run(time.perf_counter() - started, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def varied(text: str, copy: int) -> str:
    """Other numbers and another noun in each copy, so that the paragraph cache does not hide its cost."""
    if not copy:
        return text
    text = re.sub(r"\d+", lambda number: str(int(number[0]) + copy), text)
    return re.sub("クリーチャー(?!・)", NOUNS[copy % len(NOUNS)], text)


def records(cards: list["takusen.Card"], copies: int) -> Iterator[str]:
    for copy in range(copies):
        for face in (face for card in cards for face in card.faces):
            record = {
                "name": face.name,
                "printed_name": face.printed_name,
                "type_line": f"{' '.join(face.supertypes + face.types)} — {' '.join(face.subtypes)}",
                "printed_text": varied(face.text or "", copy),
            }
            yield json.dumps(record, ensure_ascii=False) + "\n"


def write_inputs(source: Path, folder: Path, scale: int) -> None:
    cards = list(takusen.read_cards(source))
    (folder / "texts.json").write_text(json.dumps([face.text or "" for card in cards for face in card.faces]))
    for copies in {1, scale} if scale else ():
        with (folder / f"{copies}.jsonl").open("w", encoding="utf-8") as file:
            file.writelines(records(cards, copies))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cards", type=Path)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--scale", type=int, default=0, help="also convert this many varied copies of the cards")
    parser.add_argument("--snapshots", action="store_true", help="also run the cards as snapshot tests")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # In a process of its own, since a child's peak memory starts at its parent's.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(write_inputs, options.cards, folder, options.scale).result()
        flags = ("--jobs", options.jobs, "-o", folder / "out")
        commands = {
            "floor": (sys.executable, "-c", FLOOR, folder / "texts.json"),
            "convert": (*TAKUSEN, "convert", options.cards, *flags),
            "--english": (*TAKUSEN, "convert", "--english", options.cards, *flags),
            "lint": (*TAKUSEN, "lint", options.cards, *flags),
            "explain": (*TAKUSEN, "explain", SAMPLE),
            "--help": (*TAKUSEN, "--help"),
        }
        ratios = [("convert", "floor"), ("--english", "convert"), ("lint", "convert")]
        if options.scale:
            commands |= {
                f"convert ×{n}": (*TAKUSEN, "convert", folder / f"{n}.jsonl", *flags) for n in (1, options.scale)
            }
            ratios.append((f"convert ×{options.scale}", "convert ×1"))
        if options.snapshots:
            (folder / "test_cards.py").write_text(SNAPSHOTS.format(str(options.cards.resolve())), "utf-8")
            commands["snapshots"] = (
                sys.executable,
                "-m",
                "pytest",
                "-q",
                "--rootdir",
                folder,
                folder / "test_cards.py",
            )
            ratios.append(("snapshots", "convert"))
            run(*commands["snapshots"], "--snapshot-update")
        run(*commands["explain"])  # This builds the parse tables, if the cache has none.
        rounds = [{label: run(*command) for label, command in commands.items()} for _ in range(options.runs)]
    seconds = {label: statistics.median(runs[label].seconds for runs in rounds) for label in commands}
    for label in commands:
        print(f"{label:14}{seconds[label]:8.2f} s{max(runs[label].megabytes for runs in rounds):6.0f} MB")
    for label, base in ratios:
        print(f"{label} takes {seconds[label] / seconds[base]:.2f} times {base}")


if __name__ == "__main__":
    main()
