"""Times the page's answer to one card, and searches, through the workbench's own requests.

python benchmarks/workbench.py CARDS [--answers 300]

Each answer is for a text that the server has not seen. The searches start once the file is loaded and prepared.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import takusen
from takusen.lint.rules import RULES
from takusen.search import Index
from takusen.workbench import Desk, create_app

QUERIES = (
    "when you do",
    "a",
    "sacrifice a creature",
    "生け贄に捧げた",
    "引かない",
    "を",
    "kind:reflexive_trigger",
    "kind:you",
)
EVERYDAY = {
    "生け贄に捧げる": "サクる",
    "引く": "ドローする",
    "破壊する": "壊す",
    "点のダメージ": "ダメージ",
    "戦場": "フィールド",
}


def milliseconds(work: Callable[[], object]) -> float:
    """Of CPU, since the server has one thread and waits for nothing."""
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def report(label: str, times: list[float]) -> None:
    high = statistics.quantiles(times, n=20, method="inclusive")[-1]
    print(f"{label:24}median {statistics.median(times):5.0f} ms, 95th percentile {high:5.0f}, most {max(times):5.0f}")


def everyday(text: str) -> str:
    for standard, loose in EVERYDAY.items():
        text = text.replace(standard, loose)
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cards", type=Path)
    parser.add_argument("--answers", type=int, default=300)
    options = parser.parse_args()
    cards, desk = list(takusen.read_cards(options.cards)), Desk(list(RULES.values()))
    desk.official = Index(cards)
    desk.warm_up()
    client = create_app(desk).test_client()

    def ask(path: str, **question: object) -> object:
        response = client.post(f"/api/{path}", json=question)
        assert response.status_code == 200, response.json
        return response.json

    faces = [face for card in cards for face in card.faces if face.text]
    chance = random.Random(0)
    typings = {
        "answer": str,
        "answer, half typed": lambda text: text[: len(text) // 2],
        "answer, everyday words": everyday,
    }
    for label, typed in typings.items():
        questions = (
            {
                "text": typed(face.text),
                "english": face.oracle_text or "",
                "name": f"{face.printed_name}/{face.name}",
                "type_line": " ".join((*face.supertypes, *face.types, "—", *face.subtypes)),
            }
            for face in chance.sample(faces, min(options.answers, len(faces)))
        )
        report(label, [milliseconds(partial(ask, "check", **question)) for question in questions])
    loading = milliseconds(lambda: list(iter(partial(ask, "prepare"), True)))
    print(f"preparing the search takes {loading / 1000:.1f} s, in the background")
    report("search", [milliseconds(partial(ask, "search", query=query)) for query in QUERIES])


if __name__ == "__main__":
    main()
