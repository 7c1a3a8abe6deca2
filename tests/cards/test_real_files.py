"""Real files of each format, read in place."""

import gzip
import json

import pytest

from cards.samples import SHARED, as_lines, faces, needs_shared
from takusen.abilities.storage import from_json, to_json
from takusen.cards import read_cards
from takusen.compile import compile_face

pytestmark = needs_shared
FORMATS = SHARED / "formats"


def faces_in(path):
    return [face for card in read_cards(path) for face in card.faces]


def objects(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for child in value if isinstance(value, list) else ():
        yield from objects(child)


@pytest.mark.parametrize("path", sorted(FORMATS.glob("*.json*")), ids=lambda path: path.name)
def test_no_japanese_text_in_json_goes_missing(path):
    document = json.loads(gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes())
    expected = [
        record.get("printed_text") or record.get("text")
        for record in objects(document)
        if record.get("lang") == "ja" or record.get("language") == "Japanese"
    ]
    found = [face.text for face in faces_in(path) if face.printed_name]
    assert len(found) == len(expected)
    assert [text for text in found if text] == [text for text in expected if text and not text.isascii()]


@pytest.mark.parametrize(
    ("name", "mark"), [("whisper-export.txt", "英語名："), ("mojp-cards.xml", "<card "), ("whisper-scrape.csv", '\n"')]
)
def test_no_card_in_text_goes_missing(name, mark):
    found = faces_in(FORMATS / name)
    assert len(found) == (FORMATS / name).read_text(encoding="utf-8").count(mark)
    assert all(face.printed_name and face.types and face.text is not None and not face.notes for face in found)


def test_whisper_as_the_site_serves_it(tmp_path):
    path = FORMATS / "whisper-export.txt"
    served = path.read_text(encoding="utf-8").replace("\n", "\r\n").encode("cp932")
    assert faces(tmp_path, served) == faces_in(path)


def test_dirty_text_means_the_same_as_clean(tmp_path):
    with (SHARED / "cards" / "dirty.jsonl").open(encoding="utf-8") as lines:
        pairs = [json.loads(line) for line in lines]
    different = []
    for pair in pairs:
        both = faces(tmp_path, as_lines(pair | {"printed_text": pair[side]} for side in ("dirty", "clean")))
        dirty, clean = map(compile_face, both)
        if dirty.abilities != clean.abilities or clean.status != "compiled":
            different.append(pair["fault"])
    assert pairs
    assert different == []


def test_the_abilities_of_real_cards_load_again():
    for face in faces_in(FORMATS / "mojp-cards.xml"):
        abilities = compile_face(face).abilities
        assert from_json(to_json(abilities)) == abilities
