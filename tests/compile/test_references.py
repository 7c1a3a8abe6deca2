"""References by sort, number and path, and the scopes that follow from them."""

import pytest

from takusen import abilities as a
from takusen import compile_text

LIBRARY = "あなたのライブラリー"


def found(kind, text, type_line="ソーサリー"):
    compiled = compile_text(text, type_line=type_line)
    assert compiled.diagnostics == ()
    return [node for ability in compiled.abilities for node in ability.find_all(kind)]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        (
            f"{LIBRARY}から猫・カード１枚を探し、その後ライブラリーを切り直し、そのカードを一番上に置いてもよい。",
            a.Search,
        ),
        ("猫１体を対象とする。あなたはそれを追放し、その後そのカードを戦場に戻してもよい。", a.Exile),
    ],
)
def test_may_covers_what_its_clause_only_finishes(text, first):
    (may,) = found(a.May, text)
    assert any(may.find_all(first))


def test_may_leaves_out_a_deed_of_its_own():
    (may,) = found(a.May, "カード１枚を引き、その後カード１枚を捨ててもよい。")
    assert [effect.kind for effect in may.effects] == ["discard"]


def test_what_a_condition_names_is_not_there_otherwise():
    text = (
        f"{LIBRARY}からカード１枚を探し、それを公開する。これによりあなたが猫・カードを公開したなら、それを戦場に出す。"
    )
    (spell,) = found(a.Spell, text + "そうでないなら、そのカードを追放する。")
    assert next(spell.find_all(a.Exile)).what == a.Bound(next(spell.find_all(a.Search)).what.label)


def test_the_rest_is_not_of_what_a_condition_counts():
    text = f"{LIBRARY}の一番上からカード４枚を見る。その中からカード１枚を追放する。"
    (spell,) = found(a.Spell, text + "あなたが２体以上の猫をコントロールしているなら、残りをあなたの手札に加える。")
    assert next(spell.find_all(a.Rest)).of == a.Bound(spell.effects[0].what.label)


def test_two_nouns_in_a_sentence_are_two_things():
    text = (
        "猫がクリーチャー１体にダメージを与えるたび、その猫はそのクリーチャーのコントローラーに１点のダメージを与える。"
    )
    event, effect = found(a.DealDamage, text, "エンチャント")
    assert (effect.actor, effect.to) == (a.Bound(event.actor.label), a.ControllerOf(a.Bound(event.to.label)))


def test_other_in_one_event_is_not_other_than_the_next():
    text = "あなたが他のカード１枚をサイクリングするか捨てるたび、調査を行う。"
    assert found(a.Other, text, "クリーチャー") == [a.Other(a.This())] * 2


def test_the_cards_of_a_hand_are_followed_where_they_go():
    (play,) = found(a.Play, "あなたの手札を追放する。このターン、あなたはそれらのカードをプレイしてもよい。")
    assert play.what.action == "exile"


def test_a_total_is_that_of_all_the_holders():
    text = "あなたがコントロールしている猫の上に合計３個以上の+1/+1カウンターがあるかぎり、これは到達を持つ。"
    (compare,) = found(a.Compare, text, "クリーチャー")
    assert (compare.amount.kind, compare.to) == ("counters_on", a.AtLeast(3))


def test_more_than_each_is_more_than_the_greatest():
    text = "これが攻撃したとき、これのパワーが他の各猫のパワーより大きいなら、調査を行う。"
    assert [extreme.which for extreme in found(a.Extreme, text, "クリーチャー")] == ["greatest"]


def test_losing_one_ability_or_another_is_a_choice():
    (either,) = found(a.Either, "猫１体を対象とする。ターン終了時まで、それは到達か警戒を失う。")
    assert [option.changes[0].abilities[0].name for option in either.options] == ["reach", "vigilance"]


def test_a_token_of_all_colors_is_not_colorless():
    assert found(a.Color, "すべての色である1/1の猫・クリーチャー・トークン１体を生成する。") == []


def test_a_name_that_differs_from_another():
    text = f"猫１体を対象とする。{LIBRARY}からそれと異なる名前を持つ猫・カード１枚を探し、それを追放する。"
    assert found(a.Not, text) == [a.Not(a.Shares("name", a.Targeted(1)))]


def test_the_other_party_to_an_action_is_not_its_first():
    text = "猫１体を対象とする。あなたがコントロールしている装備品１つをそれにつける。"
    assert [attach.to for attach in found(a.Attach, text)] == [a.Targeted(1)]


def test_a_shield_ends_with_the_turn_that_opens_its_sentence():
    text = "{T}：このターン、ブロックされなかった猫によってあなたに与えられるすべてのダメージは、"
    text += "代わりにこれに与えられる。"
    (redirect,) = found(a.Redirect, text, "クリーチャー")
    assert redirect.duration == a.During(a.Period("turn", which="this"))
