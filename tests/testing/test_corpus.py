"""The invented cards of corpus/: their snapshots, and that together they reach the whole model."""

import json
from functools import cache

from support import CORPUS, run
from takusen import compile_face, read_cards
from takusen.abilities import Node
from takusen.abilities.storage import node_classes
from takusen.testing import CardSnapshots

test_meaning = CardSnapshots(CORPUS)


@cache
def compiled():
    return [(card, face, compile_face(face)) for card in read_cards(CORPUS) for face in card.faces]


def test_every_kind_of_node_is_reached():
    reached = {node.kind for *_, result in compiled() for ability in result.abilities for node in ability.walk()}
    assert sorted(node_classes(Node).keys() - reached) == [], "add a card to corpus/ for each of these kinds"


def test_only_the_cards_made_for_it_are_not_understood():
    wrong = [
        face.name for card, face, result in compiled() if (result.status == "partial") != (card.set == "unsupported")
    ]
    assert wrong == []


def test_every_card_has_both_languages_and_a_name_of_its_own():
    faces = [face for _, face, _ in compiled()]
    assert [face.name for face in faces if face.notes or bool(face.text) != bool(face.oracle_text)] == []
    assert len({face.name for face in faces}) == len({face.printed_name for face in faces}) == len(faces)


def test_the_folder_converts():
    result = run("convert", CORPUS, "--jobs", 1)
    assert result.exit_code == 0
    assert [json.loads(line)["name"] for line in result.stdout.splitlines()] == [face.name for _, face, _ in compiled()]
