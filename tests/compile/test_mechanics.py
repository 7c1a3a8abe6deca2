"""Words that belong to a mechanic are refused where the rest of it is missing."""

import pytest

from takusen import abilities as a
from takusen import compile_text

VOTE = "あなたから始めて各プレイヤーは「黎明」または「薄暮」のいずれかに投票する。"
TAX = "鳥は、それのコントローラーが{}につき{{4}}を支払わないかぎり、あなたを攻撃できない。"


@pytest.mark.parametrize(
    ("type_line", "text", "reason"),
    [
        ("ソーサリー", VOTE + "「正午」１票につき、カード１枚を引く。", "this was not a choice in the vote"),
        ("ソーサリー", "「黎明」がより多くの票を得たなら、カード１枚を引く。", "no vote comes before these words"),
        ("ソーサリー", "このマナが鳥・呪文のために支払われたなら、それは速攻を得る。", "no mana is added before"),
        ("ソーサリー", "これによりダメージが軽減されたなら、カード１枚を引く。", "no damage is prevented before"),
        ("ソーサリー", "カード３枚を切削する。その束を追放する。", "no piles are made before 束"),
        (
            "クリーチャー",
            "これが戦場に出るに際し、「黎明」か「薄暮」を選ぶ。",
            "no ability follows",
        ),
        ("ソーサリー", "切除{4}\n〔白の鳥１体を対象とする。それを破壊する。", "unknown word"),
        ("ソーサリー", "〔白の〕鳥１体を対象とする。それを破壊する。", "unknown word"),
        ("ソーサリー", "切除{4}\n鳥１体を対象とする。それを〔破壊〕す〔る〕。", "「"),
    ],
)
def test_a_mechanic_that_is_not_whole_is_refused(type_line, text, reason):
    face = compile_text(text, type_line=type_line)
    assert face.status == "partial"
    assert any(reason in note.message for note in face.diagnostics)


def _price(counted):
    (ability,) = compile_text(TAX.format(counted), type_line="エンチャント").abilities
    return next(ability.find_all(a.Mana))


def test_a_cost_to_attack_is_that_of_one_creature():
    assert _price("自分がコントロールしていてあなたを攻撃している鳥１体") == a.Mana(("4",))


@pytest.mark.parametrize("counted", ["自分がコントロールしている鳥１体", "あなたがコントロールしている土地１つ"])
def test_a_count_of_other_things_stays_in_the_cost(counted):
    assert any(_price(counted).find_all(a.Count))


def test_cleave_keeps_both_readings():
    keyword, spell = compile_text(
        "切除{4}\n〔白の〕鳥１体を対象とする。それを破壊する。", type_line="ソーサリー"
    ).abilities
    assert keyword.cleaved == compile_text("鳥１体を対象とする。それを破壊する。", type_line="ソーサリー").abilities
    assert (spell,) == compile_text("白の鳥１体を対象とする。それを破壊する。", type_line="ソーサリー").abilities
