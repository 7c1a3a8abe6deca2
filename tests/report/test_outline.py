"""An outline shows all of the meaning and none of the spelling."""

from support import CORPUS
from takusen import Face, compile_face, from_json, read_cards, to_json
from takusen.report.outline import meaning, outline


def lines(text, name="灰の斥候"):
    face = Face(text=text, printed_name=name, types=("creature",))
    return meaning(face, compile_face(face).abilities)


def test_different_nodes_have_different_outlines():
    abilities = (a for card in read_cards(CORPUS) for face in card.faces for a in compile_face(face).abilities)
    nodes = {node for ability in abilities for node in ability.walk()}
    assert len(nodes) > 1000
    assert len({tuple(outline(node)) for node in nodes}) == len(nodes)


def test_stored_abilities_have_the_same_outline():
    for face in (face for card in read_cards(CORPUS) for face in card.faces):
        abilities = compile_face(face).abilities
        assert meaning(face, from_json(to_json(abilities))) == meaning(face, abilities)


def test_spelling_does_not_show():
    assert lines("(Ｔ),灰の斥候を生け贄に捧げる：カードを１枚引く。（注釈。）") == lines(
        "{T}, これを生け贄に捧げる：カード1枚を引く。"
    )


def test_what_is_not_understood_shows_by_its_words():
    assert lines("(Ｔ)：灰の斥候を２回くすぐる。") == lines("{T}：朧鯰を2回くすぐる。", name="朧鯰")
    assert lines("{T}：これを2回くすぐる。") != lines("{T}：これを3回くすぐる。")
