from concurrent.futures import ThreadPoolExecutor

import pytest

import takusen
from takusen.syntax import tree


def test_every_exported_name_loads():
    assert all(callable(getattr(takusen, name)) for name in takusen.__all__)


def test_parse_gives_a_typed_tree_whose_spans_lead_back():
    text = "(Ｔ)：(１)を支払ってもよい。そうしたとき、調査を行う。"
    parsed = takusen.parse(text)
    (paragraph,) = parsed.paragraphs
    connective = paragraph.body[1].connective
    assert isinstance(paragraph, tree.ActivatedParagraph)
    assert isinstance(connective, tree.Reflexive)
    assert text[slice(*parsed.normalised.source(connective.span.start, connective.span.end))] == "そうしたとき、"


def test_an_unknown_type_is_named():
    with pytest.raises(ValueError, match="ふにゃ"):
        takusen.compile_text("飛行", type_line="ふにゃ")


def test_threads_agree():
    texts = [f"{{{n}}}：あなたの墓地からカード{n}枚を追放する。" for n in range(1, 60)]
    with ThreadPoolExecutor(4) as pool:
        compiled = list(pool.map(takusen.compile_text, texts))
    assert [face.abilities[0].effects[0].what.count for face in compiled] == list(range(1, 60))
