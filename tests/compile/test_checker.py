"""What the checker refuses, and what is too ambiguous to be read."""

import json
from pathlib import Path

import pytest

from takusen import compile_text

SHARED = Path(__file__).parents[3] / "shared"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("{T}：鳥１体を対象とする。占術１を行う。", "no words seem to use it"),
        ("{T}：あなたはその点数に等しい点数のライフを得る。", "no amount comes before"),
        ("{T}：カードＸ枚を引く。", "X is neither paid nor defined"),
        ("{T}：あなたの墓地にある鳥・カード１枚をタップする。", "cannot be this sort of thing"),
        ("{T}：鳥２体を選ぶ。熊２体を選ぶ。選ばれたクリーチャーのコントロールを交換する。", "exchanged for what"),
        ("{T}：これはこれと格闘を行う。", "the same object"),
        ("{T}：鳥１体を対象とする。そのダメージを与えられたクリーチャーをタップする。", "what is dealt the damage"),
        ("{T}：マナ能力でない起動型能力を持つ鳥１体を対象とし、それをタップする。", "both as an ability and"),
        ("あなたは変異コストを支払うのではなく{1}を支払ってもよい。", "whose morph cost"),
        ("{T}：これはあなたに２点のダメージを与える。そのダメージを１点軽減する。", "no damage is about"),
        ("{T}：捨てられたカードのマナ総量に等しい点数のライフを得る。", "does not say when"),
        (
            "各鳥は「これは+X/+0の修整を受ける。」を持ち+0/+Xの修整を受ける。Ｘは猫の数に等しい。",
            "outside the quotation",
        ),
        ("{T}：オーラ１つを対象とし、それを同じタイプの別のパーマネントにつける。", "the old host"),
    ],
)
def test_ill_formed_objects_are_refused(text, reason):
    compiled = compile_text(text, type_line="クリーチャー")
    assert compiled.status == "partial"
    assert any(reason in note.message for note in compiled.diagnostics)


@pytest.mark.skipif(not SHARED.is_dir(), reason="the shared cases are not here")
def test_the_shared_ambiguous_texts():
    cases = [json.loads(line) for line in (SHARED / "cards/ambiguous.jsonl").read_text("utf-8").splitlines()]
    assert cases
    for case in cases:
        compiled = compile_text(case["text"], type_line=case["type"])
        assert ("ambiguous" in [note.code for note in compiled.diagnostics]) == case["ambiguous"], case
        assert (compiled.status == "partial") == case["ambiguous"], case


def test_a_pronoun_with_two_equal_meanings_shows_both():
    compiled = compile_text("鳥１体と猫１体を対象とする。それらをタップする。それを追放する。", type_line="ソーサリー")
    (note,) = compiled.diagnostics
    assert (note.code, "Bird" in note.message, "Cat" in note.message) == ("ambiguous", True, True)
