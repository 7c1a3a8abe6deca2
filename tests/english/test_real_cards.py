"""The English of real cards, where the shared card files are present."""

import re
from itertools import islice
from pathlib import Path

import pytest

from takusen.cards import read_cards
from takusen.compile import compile_face
from takusen.english import render
from takusen.english.compare import same_wording

CARDS = Path(__file__).resolve().parents[3] / "shared" / "cards" / "oracle.jsonl.gz"
pytestmark = pytest.mark.skipif(not CARDS.exists(), reason="the shared card files are absent")


@pytest.fixture(scope="module")
def rendered():
    faces = [face for card in islice(read_cards(CARDS), 0, None, 40) for face in card.faces if face.oracle_text]
    return [(face, render(compile_face(face).abilities, face)) for face in faces]


def test_most_cards_render_to_their_oracle_text(rendered):
    assert sum(same_wording(english, face.oracle_text, face.name) for face, english in rendered) > 0.6 * len(rendered)


def test_the_text_is_well_formed(rendered):
    fault = re.compile(r'failed with|[\ufdd0-\ufdd3]|  | [,.]|,,|\.\.|^[a-z]|\. [a-z]|"\.| $', re.MULTILINE)
    assert [english for _, english in rendered if fault.search(english)] == []
