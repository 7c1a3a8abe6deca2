"""Checks on the real cards, which are read in place and skipped where they are absent."""

import json
import re
from pathlib import Path

import pytest

from takusen import compile_face, compile_text, read_cards

SHARED = Path(__file__).parents[3] / "shared"
pytestmark = pytest.mark.skipif(not SHARED.is_dir(), reason="the real cards are not here")


def test_every_card_of_the_two_articles_compiles_whole():
    articles = "".join(path.read_text("utf-8") for path in SHARED.glob("rules/*.ja.txt"))
    faces = (face for card in read_cards(SHARED / "cards/oracle.jsonl.gz") for face in card.faces)
    named = [face for face in faces if f"{face.printed_name}/{face.name}" in articles or f":{face.name}}}" in articles]
    assert len(named) > 30
    assert [face.name for face in named if compile_face(face).status != "compiled"] == []


def test_dirty_text_means_what_clean_text_does():
    pairs = list(map(json.loads, re.findall("[^\n]+", (SHARED / "cards/dirty.jsonl").read_text("utf-8"))))
    assert pairs
    for pair in pairs:
        dirty, clean = (
            compile_text(pair[side], name=pair["printed_name"], type_line=pair["printed_type_line"])
            for side in ("dirty", "clean")
        )
        assert (pair["fault"], dirty.status, dirty.abilities) == (pair["fault"], "compiled", clean.abilities)
