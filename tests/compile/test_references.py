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


def test_nara_in_a_trigger_is_tested_only_on_resolution():
    text = "これが攻撃するたび、あなたが猫をコントロールしている{}、調査を行う。"
    (late,), (early,) = (found(a.Triggered, text.format(word), "クリーチャー") for word in ("なら", "場合"))
    assert (late.condition, late.effects[0].condition) == (None, early.condition)


@pytest.mark.parametrize(
    ("words", "limit"),
    [
        ("この能力は、どのプレイヤーも起動してよい。", a.OpenTo),
        ("どのプレイヤーも、この能力を起動できる。", a.OpenTo),
        ("あなたはこの能力を戦闘中に起動できない。", a.OnlyIf),
    ],
)
def test_who_may_activate_is_a_limit(words, limit):
    (ability,) = found(a.Activated, "{2}：調査を行う。" + words, "クリーチャー")
    assert (len(ability.effects), [type(one) for one in ability.limits]) == (1, [limit])


def test_a_list_before_no_has_the_abilities():
    (source,) = found(a.AbilityOf, "あなたが鳥か猫の能力を起動するたび、調査を行う。", "クリーチャー")
    assert source.source.qualities == (a.AnyOf((a.Subtype("Bird"), a.Subtype("Cat"))),)


def test_a_zone_reaches_nouns_that_are_not_called_cards():
    (move,) = found(a.Move, "あなたの墓地の鳥か猫１枚をあなたの手札に戻す。")
    assert move.source == a.Zone("graveyard", a.You())


def test_as_many_as_counts_the_cards():
    (draw,) = found(a.Draw, "カード２枚を捨てる。これにより捨てられたカードと同じ枚数のカードを引く。")
    assert draw.what.count.of.action == "discard"


def test_that_number_is_what_the_condition_counted():
    text = "これが死亡したとき、あなたが２体以上の猫をコントロールしている場合、その数に等しい枚数のカードを引く。"
    assert [count.of.qualities[0] for count in found(a.Count, text, "クリーチャー")] == [a.Subtype("Cat")]


def test_that_much_on_the_other_side_is_said_again():
    text = "あなたが猫をコントロールしているなら、あなたは３点のライフを得る。"
    text += "そうでないなら、あなたはその点数のライフを失う。"
    assert [loss.amount for loss in found(a.LoseLife, text)] == [3]


def test_x_is_not_worked_out_from_the_cards_that_it_counts():
    text = f"望む数の猫を生け贄に捧げる。{LIBRARY}の一番上からカードＸ枚を追放する。Ｘはそれらのパワーの合計に等しい。"
    (spell,) = found(a.Spell, text)
    assert next(spell.find_all(a.Value)).of == a.Bound(spell.effects[0].what.label)


def test_a_topic_before_a_condition_is_not_what_that_names():
    text = (
        "各プレイヤーのアップキープの開始時に、そのプレイヤーは、対戦相手が猫をコントロールしているなら、調査を行う。"
    )
    assert [deed.actor for deed in found(a.KeywordAction, text, "エンチャント")] == [a.Role("active_player")]


def test_players_other_than_it_leave_out_a_player():
    text = "プレイヤーが呪文を唱えるたび、それ以外の各プレイヤーは調査を行う。"
    (trigger,) = found(a.Triggered, text, "エンチャント")
    assert next(trigger.find_all(a.Other)).than == a.Bound(trigger.event.actor.label)


def test_nothing_is_attached_to_itself():
    text = "猫１体を対象とし、それをタップする。それにオーラがついているなら、調査を行う。"
    assert found(a.AttachedTo, text) == [a.AttachedTo(a.Targeted(1))]


def test_what_was_done_this_way_is_asked_after_the_loop():
    text = "各対戦相手につきそれぞれ、そのプレイヤーがコントロールしている猫１体を破壊する。"
    (spell,) = found(a.Spell, text + "これにより猫が破壊されなかったなら、調査を行う。")
    assert [effect.kind for effect in spell.effects] == ["for_each", "if"]


def test_a_library_that_was_looked_at_is_shuffled_either_way():
    text = (
        f"{LIBRARY}の一番上のカードを公開する。それが猫・カードであるなら、調査を行う。その後、ライブラリーを切り直す。"
    )
    (spell,) = found(a.Spell, text)
    assert spell.effects[-1].kind == "shuffle"


def test_types_with_no_count_are_chosen_as_types():
    (choice,) = found(a.ChooseValue, "これが戦場に出るに際し、クリーチャーか土地を選ぶ。", "エンチャント")
    assert choice.characteristic == "card_type"


def test_blocked_with_no_period_is_a_state():
    (target,) = found(a.Target, "ブロックされなかった猫１体を対象とし、それをタップする。")
    assert a.Not(a.State("blocked")) in target.what.qualities


def test_those_counters_are_all_of_the_kind_that_was_counted():
    text = "{T}：これの上に２個以上の蓄積カウンターがあるなら、それらのカウンターを取り除く。"
    assert [one.counters for one in found(a.RemoveCounters, text, "アーティファクト")] == [
        a.Counters("charge", a.All())
    ]


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("この呪文をあなたのアップキープに唱えるためのコストは{1}少なくなる。", "stack"),
        ("これがいずこかから墓地に置かれるなら、代わりにこれを追放する。", "anywhere"),
    ],
)
def test_what_a_spell_says_of_itself_is_static(text, zone):
    assert [ability.zone for ability in found(a.Static, text)] == [zone]


def test_a_group_that_a_branch_only_adds_to_is_there_without_it():
    text = f"{LIBRARY}から猫・カード１枚を探す。あなたが鳥をコントロールしているなら、"
    text += f"{LIBRARY}からさらに猫・カード１枚を探す。それらのカードを追放する。その後、ライブラリーを切り直す。"
    (spell,) = found(a.Spell, text)
    assert [effect.kind for effect in spell.effects] == ["search", "if", "exile", "shuffle"]


def test_a_token_does_not_block_itself():
    text = "これが猫をブロックするたび、赤の1/1の鳥・クリーチャー・トークン１体を"
    (trigger,) = found(a.Triggered, text + "そのクリーチャーをブロックしている状態で生成する。", "クリーチャー")
    assert next(trigger.find_all(a.Blocking)).what == a.Bound(trigger.event.what.label)


def test_the_rest_is_not_of_two_picks():
    text = f"{LIBRARY}の一番上からカード５枚を公開する。その中の猫・カード最大１枚と鳥・カード最大１枚を追放する。"
    (spell,) = found(a.Spell, text + "残りをあなたの手札に加える。")
    assert next(spell.find_all(a.Rest)).of == a.Bound(spell.effects[0].what.label)


def test_a_third_other_target_is_other_than_both():
    others = found(a.Other, "猫１体と、他の猫１体と、他の猫１体を対象とする。それらをタップする。")
    assert others[-1].than == a.Together((a.Targeted(1), a.Targeted(2)))


def test_what_was_sacrificed_gets_no_bonus():
    text = "クリーチャー１体を対象とし、それをタップする。望む数の猫を生け贄に捧げる。"
    text += "これにより生け贄に捧げられた猫１体につき、ターン終了時まで、そのクリーチャーは+1/+0の修整を受ける。"
    assert [change.what for change in found(a.Modify, text)] == [a.Targeted(1)]


def test_sorezore_with_no_count_is_each():
    (put,) = found(a.PutCounters, "あなたがコントロールしている猫の上にそれぞれ+1/+1カウンター１個を置く。")
    assert put.on.count == a.All()


def test_winning_and_losing_a_flip_trigger_side_by_side():
    text = "コイン投げを行う。あなたがそのコイン投げに勝ったとき、調査を行う。"
    lost, won = found(a.ReflexiveTrigger, text + "あなたがそのコイン投げに負けたとき、占術１を行う。")
    assert (lost.action, lost.event.kind, won.event.kind) == ((won,), "lose", "win")


def test_the_cards_that_each_player_has_one_of_are_a_group():
    text = "各プレイヤーはそれぞれカード１枚を切削する。これにより猫・カードが切削されたなら、調査を行う。"
    (exile,) = found(a.Exile, text + "それらのカードを追放する。")
    assert type(exile.what) is a.Bound


@pytest.mark.parametrize(
    ("nouns", "quality"),
    [
        ("白の、クリーチャー１体かアーティファクト１つ", a.Color("white")),
        ("白か青の、クリーチャー１体かアーティファクト１つ", a.AnyOf((a.Color("white"), a.Color("blue")))),
        ("攻撃している猫か鳥１体", a.State("attacking")),
        ("トークンでない猫１体か鳥１体", a.Not(a.Category("token"))),
    ],
)
def test_a_modifier_reaches_both_nouns(nouns, quality):
    (target,) = found(a.Target, nouns + "を対象とし、それをタップする。")
    assert quality in target.what.qualities


def test_a_table_belongs_to_the_roll():
    table = "1-9｜占術１を行う。\n10-20｜占術２を行う。"
    (spell,) = found(a.Spell, f"１個のd20を振る。あなたが猫をコントロールしているなら、調査を行う。\n{table}")
    assert spell.effects[-1].kind == "results"


def test_a_target_that_another_leaves_out_is_still_one_of_them():
    (tap,) = found(a.Tap, "鳥１体と、それでない最大２体の熊を対象とする。それらをタップする。")
    assert tap.what == a.Together((a.Targeted(1), a.Targeted(2)))


def test_a_card_type_in_a_name_is_no_short_name():
    text = "{T}：あなたがコントロールしている各アーティファクトやプレインズウォーカーをアンタップする。"
    face = compile_text(text, name="プレインズウォーカー、トネリ", type_line="伝説のクリーチャー")
    (untap,) = face.abilities[0].effects
    assert a.Type("planeswalker") in untap.walk()


def test_players_come_in_no_order():
    assert compile_text("２人目のプレイヤーはカード１枚を引く。", type_line="ソーサリー").status == "partial"
