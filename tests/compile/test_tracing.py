"""Every ability node knows its words."""

import pytest

import takusen
from support import CORPUS
from takusen import abilities as a

FACES = [face for card in takusen.read_cards(CORPUS) for face in card.faces if face.text]
TEXT = (
    "(２), (Ｔ)：対戦相手がコントロールしている鳥１体を対象とする。それをタップし、カード２枚を引く。"
    "あなたはＸ点のライフを得る。Ｘはそれのパワーに等しい。"
)


@pytest.mark.parametrize(
    ("cls", "words"),
    [
        (a.Mana, ["(２)"]),
        (a.Subtype, ["鳥"]),
        (a.ControlledBy, ["対戦相手がコントロールしている"]),
        (a.Tap, ["それをタップし、"]),
        (a.Draw, ["カード２枚を引く"]),
        (a.Targeted, ["それ", "それ"]),
        (a.Variable, ["Ｘ"]),
        (a.Value, ["それのパワー"]),
    ],
)
def test_a_node_leads_to_its_words_in_the_text_as_given(cls, words):
    run = takusen.trace_text(TEXT)
    spans = map(run.span_of, run.face.abilities[0].find_all(cls))
    assert [TEXT[span.start : span.end] for span in spans] == words


def test_equal_nodes_have_each_their_own_words():
    run = takusen.trace_text("あなたは占術１を行う。あなたは調査を行う。", type_line="sorcery")
    assert [run.span_of(you).start for you in run.face.abilities[0].find_all(a.You)] == [0, 11]


def test_tokens_of_a_node():
    run = takusen.trace_text(TEXT)
    (draw,) = run.face.abilities[0].find_all(a.Draw)
    assert [token.lemma for token in run.tokens_of(draw)] == ["カード", "2", "枚", "を", "引く"]


def test_a_node_from_elsewhere_is_refused():
    with pytest.raises(ValueError, match="not a node of the compiled face"):
        takusen.trace_text(TEXT).span_of(a.You())


def test_tracing_changes_no_result_and_misses_no_node():
    for face in FACES:
        run = takusen.trace_face(face)
        assert repr(run.face) == repr(takusen.compile_face(face))
        for node in (node for ability in run.face.abilities for node in ability.walk()):
            assert run.tokens_of(node), (face.text, node)
