"""Every content word of a compiled text can be traced to the finished objects."""

from pathlib import Path

import pytest
from hypothesis import given, settings

from compile.test_properties import FACES, TYPES, spliced
from compile.words import lost_words
from takusen import Face, read_cards, trace_face, trace_text
from takusen import abilities as a
from takusen.compile import pipeline

CARDS = Path(__file__).parents[3] / "shared/cards"


def lost_in(faces):
    runs = ((face, trace_face(face)) for face in faces if face.text)
    compiled = ((face, run) for face, run in runs if run.face.status == "compiled")
    return [(face.text, word.lexeme.lemma) for face, run in compiled for word in lost_words(run)]


def test_the_corpus():
    assert lost_in(FACES) == []


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(spliced(), TYPES)
def test_spliced_texts(text, types):
    assert lost_in([Face(text=text, types=types)]) == []


@pytest.mark.skipif(not CARDS.is_dir(), reason="the real cards are not here")
def test_one_real_card_in_twenty():
    faces = [face for card in read_cards(CARDS / "oracle.jsonl.gz") for face in card.faces]
    assert lost_in(faces[::20]) == []


@pytest.mark.parametrize(("dropped", "words"), [(a.Color, ["白"]), (a.GainLife, ["あなた", "2", "得る"])])
def test_a_pass_that_drops_a_node_is_found_out(monkeypatch, dropped, words):
    def without(node):
        fields = {name: getattr(node, name) for name in ("effects", "qualities") if hasattr(node, name)}
        kept = {name: tuple(part for part in parts if type(part) is not dropped) for name, parts in fields.items()}
        return node.replace(**kept).map(without)

    monkeypatch.setattr(pipeline, "PASSES", (*pipeline.PASSES, lambda nodes, _: tuple(map(without, nodes))))
    run = trace_text("すべての白の鳥をタップする。あなたは２点のライフを得る。", type_line="ソーサリー")
    assert [word.lexeme.lemma for word in lost_words(run)] == words
