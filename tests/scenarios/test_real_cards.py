"""The real scenarios and the cards of the two articles, where ../shared is present."""

import re
from pathlib import Path

import pytest

from takusen.cards import read_cards
from takusen.scenarios import Library, load, run

SHARED = Path(__file__).parents[3] / "shared"
pytestmark = pytest.mark.skipif(not (SHARED / "scenarios").is_dir(), reason="the real cards are not here")


@pytest.fixture(scope="module")
def cards():
    return list(read_cards(SHARED / "cards" / "oracle.jsonl.gz"))


@pytest.fixture(scope="module")
def library(cards):
    return Library(cards)


@pytest.mark.parametrize("name", ["activated", "reflexive"])
def test_the_scenarios_pass(name, library):
    scenarios = load(SHARED / "scenarios" / f"{name}.toml")
    assert {s.title: reason for s in scenarios if (reason := run(s, library))} == {}


def test_every_card_in_the_articles_is_executable(cards, library):
    text = "".join(path.read_text(encoding="utf-8") for path in (SHARED / "rules").glob("*.ja.txt"))
    mentioned = set(re.findall(r"(?:/|#card:|^)([A-Z][A-Za-z ,'-]*[a-z])", text, flags=re.MULTILINE))
    names = mentioned & {face.name for card in cards for face in card.faces}
    assert len(names) >= 35
    assert all(library[name].faces for name in sorted(names))
