"""Seeded properties over the corpus, its mutations and arbitrary text."""

import re
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from takusen import Face, compile_face, from_json, read_cards, to_json
from takusen import abilities as a
from takusen.text.normalise import normalise

FACES = [face for card in read_cards(Path(__file__).parents[2] / "corpus") for face in card.faces if face.text]
PIECES = sorted({piece for face in FACES for piece in re.split(r"(?<=[。、：\n「」をにはがの])", face.text) if piece})
TYPES = st.sampled_from([("creature",), ("instant",)])
seeded = settings(max_examples=300, derandomize=True, database=None, deadline=None)


@st.composite
def spliced(draw):
    """A corpus text with a stretch replaced by pieces of others, so that much of it still parses."""
    text = draw(st.sampled_from(FACES)).text
    start = draw(st.integers(0, len(text)))
    end = draw(st.integers(start, min(start + 12, len(text))))
    return text[:start] + "".join(draw(st.lists(st.sampled_from(PIECES), max_size=2))) + text[end:]


TEXTS = st.one_of(spliced(), st.lists(st.sampled_from(PIECES), max_size=12).map("".join), st.text(max_size=40))


@seeded
@given(TEXTS, TYPES)
def test_any_text_gets_a_sound_answer(text, types):
    compiled = compile_face(Face(text=text, types=types))
    nodes = [node for ability in compiled.abilities for node in ability.walk()]
    spans = [node.span for node in nodes if isinstance(node, a.Located) and node.span]
    for span in spans + [note.span for note in compiled.diagnostics]:
        assert 0 <= span.start <= span.end <= len(text)
    assert (compiled.status == "partial") == any(isinstance(node, a.Unsupported) for node in nodes)
    assert from_json(to_json(compiled.abilities)) == compiled.abilities


@seeded
@given(st.sampled_from(FACES), st.randoms(use_true_random=False))
def test_width_and_spacing_do_not_change_the_meaning(face, random):
    swaps = dict(zip("０１２３４５６７８９Ｘ：（）", "0123456789X:()", strict=True)) | {"。": "。 ", "\n": "\r\n"}
    name = set(face.printed_name)
    text = "".join(swaps.get(c, c) if c not in name and random.random() < 0.5 else c for c in face.text)
    respelled = Face(
        text=text, printed_name=face.printed_name, supertypes=face.supertypes, types=face.types, subtypes=face.subtypes
    )
    assert compile_face(respelled).abilities == compile_face(face).abilities


@seeded
@given(TEXTS)
def test_each_kept_kanji_maps_back_to_itself(text):
    mapped = normalise(text)
    for place, character in enumerate(mapped.text):
        if "一" <= character <= "龥":
            start, end = mapped.source(place, place + 1)
            assert character in text[start:end]
