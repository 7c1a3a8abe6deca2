"""The attachment policy and the pronoun rules, pinned case by case."""

import re
from pathlib import Path

import pytest

from takusen import Face, compile_text, from_json, to_json
from takusen import abilities as a
from takusen.cards.type_line import read_type_line
from takusen.english import render

CASES = re.findall(r"(?m)^(\S+) (.+)\n    (.+)$", Path(__file__).with_name("readings.txt").read_text("utf-8"))


@pytest.mark.parametrize(("type_line", "text", "english"), CASES)
def test_reading(type_line, text, english):
    compiled = compile_text(text, type_line=type_line)
    assert render(compiled.abilities, Face(name="Sample", types=read_type_line(type_line).types)) == english


def test_parallel_conditions_do_not_nest():
    text = (
        "コイン投げをする。あなたが勝ったなら、食物・トークン１つを生成する。あなたが負けたなら、カード１枚を捨てる。"
    )
    (spell,) = compile_text(text, type_line="ソーサリー").abilities
    assert [effect.kind for effect in spell.effects] == ["flip_coin", "if", "if"]


def test_instead_replaces_the_whole_search():
    search = "あなたのライブラリーから{}・カード１枚を探し、あなたの手札に加える。その後、ライブラリーを切り直す。"
    text = search.format("森") + "この呪文がキッカーされていたなら、代わりに" + search.format("土地")
    (choice,) = compile_text(text, type_line="ソーサリー").abilities[0].effects
    assert [[effect.kind for effect in side] for side in (choice.then, choice.otherwise)] == [["steps", "shuffle"]] * 2


def test_the_name_in_a_quote_is_the_granter_and_a_name_is_only_a_name():
    text = "装備しているクリーチャーは「苔の鎌をはずす：《苔の鎌》という名前のカード１枚を捨てる。"
    text += "これをアンタップする。」を持つ。"
    (static,) = compile_text(text, name="苔の鎌").abilities
    (granted,) = static.find_all(a.Activated)
    assert granted.costs[0].what == a.Granter()
    assert a.Named("苔の鎌", own=True) in granted.effects[0].what.qualities
    assert granted.effects[1].what == a.This()


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("{T}：ふにゃふにゃなクリーチャーをすべて破壊する。", "unknown word"),
        ("これが攻撃するたび、これにより生成されたトークンをすべてタップする。", "another ability"),
        ("{T}：あなたがコントロールしている鳥１体をタップする。そのプレイヤーはカード１枚を引く。", "no player"),
        (
            "{X}：~は各対戦相手にＸ点のダメージを与える。Ｘが３以上であるなら、そのダメージは軽減できない。",
            "a condition",
        ),
        ("{T}：鳥１体を対象とするか、それをタップする。", "a declaration stands"),
        ("{T}：鳥１体をタップする。それはこれでもある。", "not understood in this place"),
        ("{T}：カード１枚に引く。", "fits nothing"),
        ("{T}：その土地をタップする。そのプレイヤーはカード１枚を引く。", "no player is named"),
        ("{T}：クリーチャー１体を対象とする。カード１枚を引く。", "no words seem to use it"),
        ("{T}：カード１枚を引く。Ｘは~のパワーに等しい。", "X is defined but not used"),
        ("{T}：あなたは{E}{E}（エネルギー・カウンター３個）を得る。", "fits nothing"),
        ("カード１枚を引く。", "an instruction"),
        ("{T}：", "punctuation"),
        ("これは" + "「これは" * 12 + "飛行を持つ。" + "」を持つ。" * 12, "nested"),
        ("{T}：" + "{1}を支払ってもよい。そうしたとき、" * 40 + "調査を行う。", "triggers and branches"),
        ("到達\n" * 4000, "longer than"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_reason(text, reason):
    compiled = compile_text(text)
    assert compiled.status == "partial"
    assert any(reason in note.message for note in compiled.diagnostics)


def test_a_spell_goes_on_after_a_replacement_that_lasts():
    text = "このターン、鳥が死亡するなら、代わりにそれを追放する。カード１枚を引く。"
    (spell,) = compile_text(text, type_line="ソーサリー").abilities
    assert [effect.kind for effect in spell.effects] == ["replace", "draw"]


def test_playing_and_casting_share_their_source():
    (static,) = compile_text("あなたはあなたの墓地から森をプレイしたり熊・呪文を唱えたりしてもよい。").abilities
    assert [option.source.name for option in static.effects[0].action.options] == ["graveyard"] * 2


def test_oneself_is_the_player_who_gains_control():
    text = "各プレイヤーは、自分がオーナーであるすべての鳥のコントロールを得る。"
    (modify,) = compile_text(text, type_line="ソーサリー").abilities[0].effects
    assert a.OwnedBy(a.Bound(modify.changes[0].player.label)) in modify.what.qualities


def test_blockers_block_what_they_are_able_to():
    (static,) = compile_text("装備しているクリーチャーをブロックできるすべての鳥はそれをブロックする。").abilities
    assert static.effects[0].action.what == a.Attached("equipped", "creature")


def test_additional_is_said_of_the_action_wherever_it_stands():
    noun, adverb = (compile_text(f"あなたの各ターンに、あなたは追加{p}土地２つをプレイしてもよい。") for p in "ので")
    assert noun.abilities[0].effects == adverb.abilities[0].effects
    assert noun.abilities[0].effects[0].action.manner == (a.Way("additional"),)


@pytest.mark.parametrize(
    "text",
    [
        "これが攻撃するたび、カード１枚を引く。威迫、警戒についても同様である。",
        "これはブロックされない鳥である。",
        "これが鳥や熊をブロックしているかそれらにブロックされているかぎり、これは接死を持つ。",
        "{T}：望む数の対戦相手を対象とする。それらのうち土地・カードを捨てなかったプレイヤー１人につき占術１を行う。",
        "{T}：１個のd20を振る。カードＸ枚を引く。\n1-10｜Ｘは１である。\n11-20｜Ｘは２である。",
        "鳥は、それらすべてが共通の色を持っているかぎり、+1/+0の修整を受ける。",
        "{T}：青の1/1の鳥・クリーチャー・トークン２体を生成する。それらの各トークンにそれぞれ、装備品１つをつける。",
        "{T}：あなたが《朝》と《夜》という名前の各土地をコントロールしているなら、カード１枚を引く。",
        "{T}：それは、あなたがこの呪文を唱える際にあなたがコントロールしている鳥１体につき+1/+1の修整を受ける。",
    ],
)
def test_what_the_objects_cannot_say_is_refused(text):
    assert compile_text(text, type_line="クリーチャー").status == "partial"


def test_the_rest_is_of_all_that_was_revealed():
    text = "あなたのライブラリーの一番上からカード４枚を公開する。これにより公開されたすべての鳥・カードを追放し、"
    (spell,) = compile_text(text + "残りをあなたの墓地に置く。", type_line="ソーサリー").abilities
    (rest,) = spell.find_all(a.Rest)
    assert rest.of == a.Bound(spell.effects[0].what.label)


def spell_of(text):
    (spell,) = compile_text(text, type_line="ソーサリー").abilities
    return spell


def test_the_rest_is_not_of_what_was_picked():
    text = "あなたのライブラリーの一番上からカード６枚を見る。その中から鳥・カード１枚と魚・カード１枚を追放する。"
    spell = spell_of(text + "残りをあなたの墓地に置く。")
    assert next(spell.find_all(a.Rest)).of == a.Bound(spell.effects[0].what.label)


def test_an_aura_is_not_attached_to_itself():
    spell = spell_of("鳥１体を対象とし、それをアンタップする。王族・役割・トークン１つをそれについた状態で生成する。")
    assert next(spell.find_all(a.AttachedOnto)).to == a.Targeted(1)


def test_an_exiled_target_is_that_card():
    text = "あなたがカード１枚を捨てるたび、鳥１体を対象とし、それを追放する。そのカードを戦場に戻す。"
    (ability,) = compile_text(text).abilities
    assert next(ability.find_all(a.Move)).what == a.Targeted(1)


def test_a_pronoun_after_instead_holds_on_both_sides():
    search = "あなたのライブラリーから{}・カード１枚を探す。"
    kicked = "この呪文がキッカーされていたなら、代わりに"
    spell = spell_of(search.format("鳥") + kicked + search.format("魚") + "そのカードを追放する。")
    assert [a.Bound(one.what.label) for one in spell.find_all(a.Search)] == [spell.effects[-1].what] * 2


def test_instead_describes_again_what_only_the_other_side_named():
    spell = spell_of("すべての鳥をタップする。この呪文がキッカーされていたなら、代わりにそれらの鳥を追放する。")
    assert next(spell.find_all(a.Exile)).what == a.Selection((a.Subtype("Bird"),), a.All())


def test_a_search_before_instead_happens_either_way():
    text = "あなたのライブラリーから鳥・カード１枚を探し、あなたの墓地に置く。"
    effects = spell_of(text + "この呪文がキッカーされていたなら、代わりにそのカードを戦場に出す。").effects
    assert [effect.kind for effect in effects] == ["search", "if"]


def test_a_name_that_is_also_a_subtype_means_the_card_before_its_power():
    text = "カニのパワーは、あなたがコントロールしている島の数に等しい。"
    (static,) = compile_text(text, name="カニ", type_line="クリーチャー").abilities
    assert static.effects[0].what == a.This()


def test_what_is_done_with_a_choice_stays_on_its_side_of_instead():
    text = (
        "カード１枚を捨てる。この呪文がキッカーされていたなら、代わりに土地１つを選ぶ。その後、その土地をタップする。"
    )
    (choice,) = compile_text(text, type_line="ソーサリー").abilities[0].effects
    assert [effect.kind for effect in choice.then] == ["choose", "tap"]


@pytest.mark.parametrize("blocker", ["クリーチャー１体", "それ"])
def test_that_creature_is_the_other_side_of_either_block(blocker):
    event = f"装備しているクリーチャーがクリーチャー１体をブロックするか{blocker}にブロックされた状態になるたび、"
    (trigger,) = compile_text(event + "そのクリーチャーをタップする。").abilities
    blocks, is_blocked = trigger.event.options
    assert trigger.effects[0].what == a.Bound(blocks.what.label) == a.Bound(is_blocked.by.label)


@pytest.mark.parametrize("times", [25, 50, 200])
@pytest.mark.parametrize(
    ("repeated", "rest"),
    [
        ("１つを対象とする", "。~はそれに１点のダメージを与える。"),
        ("戦場を離れたとき", "、そのクリーチャーを生け贄に捧げる。"),
        ("各対戦相手につき、", "そのプレイヤーがコントロールしている土地１つを選ぶ。"),
        ("{1}を支払わないかぎり、", "鳥１体を対象とする。それをタップする。"),
        ("鳥をブロックしている", "鳥をすべて破壊する。"),
    ],
)
def test_deep_nesting_gets_an_answer_that_can_be_loaded_again(repeated, rest, times):
    compiled = compile_text("あなたは" + repeated * times + rest, type_line="ソーサリー")
    assert from_json(to_json(compiled.abilities)) == compiled.abilities


@pytest.mark.parametrize(
    ("opening", "repeated"),
    [
        ("鳥１体と猫１体を対象とする。", "それらと残りをタップする。"),
        (
            "１つを対象とする。~はそれに１点のダメージを与える。",
            "そのプレイヤーかそのパーマネントのコントローラーは{1}を支払ってもよい。",
        ),
    ],
)
def test_pronouns_that_double_their_meaning_are_refused(opening, repeated):
    compiled = compile_text(opening + repeated * 60, type_line="ソーサリー")
    assert any("more than 200 parts" in note.message for note in compiled.diagnostics)


@pytest.mark.parametrize(
    ("type_line", "text"),
    [
        (
            "インスタント",
            "呪文１つを対象とし、それを打ち消す。クリーチャー・呪文がこれにより打ち消されたなら、"
            "それをオーナーの墓地に置く代わりに、追放する。",
        ),
        (
            "インスタント",
            "鳥１体を対象とする。この呪文がキッカーされていたなら、代わりに熊１体を対象とする。それをタップする。",
        ),
        ("インスタント", "起動型能力１つを対象とし、それを打ち消す。そのパーマネントをタップする。"),
        (
            "ソーサリー",
            "各プレイヤーは、"
            "カードを最大３枚まで引いてもよい。これによりプレイヤーが引かなかったカード１枚につき、占術１を行う。",
        ),
        ("ソーサリー", "あなたのライブラリーの一番上以外のカードをすべて追放する。"),
        (
            "クリーチャー",
            "{T}：鳥１体を対象とする。対戦相手１人が{1}を支払わず、~が戦場に出続けているかぎり、それは警戒を得る。",
        ),
        ("ソーサリー", "鳥１体を対象とする。それはその能力を得る。"),
        ("インスタント", "このターンに鳥をブロックしたかそれにブロックされたクリーチャーをすべてタップする。"),
        ("エンチャント―オーラ", "あなたのアップキープの開始時に、このクリーチャーをアンタップする。"),
    ],
)
def test_a_reading_that_would_change_the_meaning_is_refused(type_line, text):
    assert compile_text(text, type_line=type_line).status == "partial"


def test_the_spell_is_moved_and_not_its_copy():
    text = "鳥・呪文１つを対象とし、それをコピーし、その後それを追放する。"
    (exile,) = compile_text(text, type_line="インスタント").abilities[0].find_all(a.Exile)
    assert exile.what == a.Targeted(1)


def test_a_second_copy_is_of_the_original():
    copy = "そのクリーチャーのコピーであるトークン１体を生成する。"
    (spell,) = compile_text(f"鳥１体を対象とする。{copy}各対戦相手は、{copy}", type_line="ソーサリー").abilities
    assert [token.copy_of for token in spell.find_all(a.Token)] == [a.Targeted(1)] * 2


def test_the_blocking_creature_is_the_one_that_blocks():
    (trigger,) = compile_text("鳥が熊をブロックするたび、そのブロックしているクリーチャーをアンタップする。").abilities
    assert trigger.effects[0].what == a.Bound(trigger.event.actor.label)


def test_both_creatures_are_the_two_in_combat():
    text = "装備しているクリーチャーがクリーチャーをブロックするかクリーチャーにブロックされた状態になるたび、"
    (trigger,) = compile_text(text + "両方のクリーチャーをタップする。").abilities
    assert trigger.effects[0].what == a.Together((a.Attached("equipped", "creature"), a.Bound(1)))


@pytest.mark.parametrize(
    "text",
    [
        "これにより追放されたカードの中から、マナ・コストを支払うことなく、土地をプレイしても呪文を唱えてもよい。",
        "これによって追放されているカードのうち、森１つをプレイするか、呪文１つを唱えてもよい。",
    ],
)
def test_what_is_cast_comes_from_where_what_is_played_does(text):
    opening = "{T}：あなたのライブラリーの一番上からカード３枚を追放する。ターン終了時まで、あなたは"
    (ability,) = compile_text(opening + text).abilities
    (play,), (cast,) = ability.find_all(a.Play), ability.find_all(a.Cast)
    assert cast.source is not None
    assert cast.manner == play.manner


def first(kind, text, type_line="クリーチャー"):
    compiled = compile_text(text, type_line=type_line)
    assert compiled.status == "compiled"
    return next(compiled.abilities[0].find_all(kind))


def test_damage_dealt_and_damage_received_are_the_same_objects():
    events = first(a.AnyEvent, "これが与えるダメージと与えられるダメージをすべて軽減する。")
    assert [(event.actor, event.to) for event in events.options] == [(None, a.This()), (a.This(), None)]


def test_those_players_are_the_owners_just_named():
    text = "{T}：鳥１体を対象とする。これとそれをオーナーの手札に戻す。それらのプレイヤーは１点のライフを失う。"
    assert first(a.LoseLife, text).actor == a.OwnerOf(a.Together((a.This(), a.Targeted(1))))


def test_two_counted_nouns_are_joined_and_not_nested():
    text = "{T}：これをブロックしている鳥１体かこれにブロックされている鳥１体を対象とする。それをタップする。"
    blocks = [(block.actor, block.what) for block in first(a.Target, text).find_all(a.Block)]
    assert blocks == [(a.Itself(), a.This()), (a.This(), a.Itself())]


def test_a_target_is_not_described_by_itself():
    text = (
        "これが戦場に出たとき、土地最大Ｘ個を対象とする。それらをタップする。Ｘはそれがキッカーされている回数に等しい。"
    )
    assert first(a.TimesKicked, text) == a.TimesKicked(a.This())


def test_a_size_is_not_set_to_itself():
    text = "{T}：鳥１体を対象とし、それをタップする。赤の猫・クリーチャー・トークン１体を生成する。"
    text += "それのパワーはそのクリーチャーのパワーに等しく、それのタフネスはそのクリーチャーのタフネスに等しい。"
    ability = first(a.Activated, text)
    assert [modify.what for modify in ability.find_all(a.Modify)] == [a.Bound(1)] * 2
    assert [value.of for value in ability.find_all(a.Value)] == [a.Targeted(1)] * 2


ENCHANTED = a.Attached("enchanted", "creature")


@pytest.mark.parametrize(
    ("type_line", "text", "than"),
    [
        ("クリーチャー", "クリーチャー１体が死亡するたび、他のクリーチャーをすべてタップする。", a.This()),
        ("アーティファクト", "クリーチャー１体が死亡するたび、他のクリーチャーをすべてタップする。", a.Bound(1)),
        ("アーティファクト", "クリーチャー１体が死亡するたび、これでないクリーチャーをすべてタップする。", a.This()),
        ("エンチャント ― オーラ", "他のクリーチャーは警戒を失う。", ENCHANTED),
        ("エンチャント ― オーラ", "他のクリーチャー１体を生け贄に捧げる：占術１を行う。", a.This()),
        (
            "クリーチャー",
            "{T}：鳥１体を対象とする。それと、その他の共通の色を持つ各クリーチャーをタップする。",
            a.Targeted(1),
        ),
        (
            "アーティファクト",
            "{T}：鳥１体を追放する。他の、このアーティファクトによって追放されている各カードをオーナーの手札に戻す。",
            a.Affected("exile"),
        ),
    ],
)
def test_other_leaves_out_something_that_the_noun_could_mean(type_line, text, than):
    assert first(a.Other, text, type_line).than == than


def test_what_was_not_paid_is_not_referred_to():
    text = "エンチャントしているクリーチャーのコントローラーのアップキープの開始時に、"
    text += "そのプレイヤーがクリーチャー１体を生け贄に捧げないかぎり、そのクリーチャーをタップする。"
    assert first(a.Tap, text, "エンチャント ― オーラ").what == ENCHANTED


def test_those_tokens_are_all_that_were_made():
    text = "{T}：食物・トークン１つと、宝物・トークン１つと、手掛かり・トークン１つを生成する。"
    text += "それらのトークンをタップする。"
    assert len(first(a.Tap, text).what.parts) == 3


def test_the_rest_is_put_away_whether_or_not_a_card_was_taken():
    text = "あなたのライブラリーの一番上からカード３枚を見る。あなたはその中から鳥・カード１枚を公開してもよい。"
    spell = spell_of(text + "そうしたなら、その公開したカードを追放する。残りをあなたの墓地に置く。")
    assert [effect.kind for effect in spell.effects] == ["look", "if_you_do", "move"]


def test_what_uses_a_delayed_choice_waits_for_it():
    text = "{1}：次の終了ステップの開始時に、色１色を選ぶ。ターン終了時まで、これは選ばれた色になる。"
    assert [effect.kind for effect in first(a.DelayedTrigger, text).effects] == ["choose_value", "modify"]


def test_a_second_target_is_other_than_the_first():
    text = "{T}：鳥１体と、２体目の鳥１体を対象とする。その前者をタップする。その後者をアンタップする。"
    assert first(a.Activated, text).targets[1].what.qualities == (a.Other(a.Targeted(1)), a.Subtype("Bird"))


def test_the_same_deed_again_is_the_same_players():
    spell = spell_of(
        "対戦相手１人を対象とする。そのプレイヤーは１点のライフを失う。その後、鳥１体につき１点のライフを失う。"
    )
    assert [loss.actor for loss in spell.find_all(a.LoseLife)] == [a.Targeted(1)] * 2


def test_turning_face_down_is_how_a_card_is_exiled():
    (exile,) = spell_of("あなたの手札にあるカード１枚を裏向きにして追放する。").effects
    assert (exile.kind, exile.manner) == ("exile", (a.Way("face_down"),))


def test_you_and_your_creatures_both_gain_an_ability():
    text = "{T}：ターン終了時まで、あなたやあなたがコントロールしている鳥は呪禁を得る。"
    assert isinstance(first(a.Modify, text).what, a.Together)


def test_instead_with_its_own_condition_replaces_the_earlier_one():
    text = "鳥１体を対象とする。それのパワーが１以下であるなら、それを破壊する。"
    text += "この呪文がキッカーされていたなら、代わりに、それのパワーが３以下であるなら、それを破壊する。"
    (choice,) = spell_of(text).effects
    assert [side[0].condition.to for side in (choice.then, choice.otherwise)] == [a.AtMost(3), a.AtMost(1)]


def test_losing_all_other_abilities_keeps_those_of_the_sentence_before():
    (modify,) = spell_of("鳥１体を対象とする。それは到達を得る。それは他のすべての能力を失う。").effects
    assert [change.kind for change in modify.changes] == ["lose_abilities", "gain"]


def test_your_card_is_one_of_those_that_everybody_discarded():
    text = "各プレイヤーはそれぞれカード１枚を捨てる。"
    text += "あなたが捨てたカードのマナ総量がそれらのカードの中のマナ総量の最大値に等しいなら、占術２を行う。"
    yours, all_of_them = spell_of(text).find_all(a.Affected)
    assert (a.OwnedBy(a.You()) in yours.qualities, all_of_them.qualities) == (True, (a.Category("card"),))


def test_what_is_only_counted_is_no_subject():
    text = "このターン、プレイヤーは、自分がコントロールしている鳥１体につき{1}を支払わないかぎり、ブロックできない。"
    assert compile_text(text, type_line="ソーサリー").status == "partial"


def test_losing_all_abilities_stays_in_its_own_mode():
    text = "{1}：以下から１つを選ぶ。\n・これは到達を得る。\n・これはすべての能力を失う。"
    modes = first(a.Modal, text).modes
    assert [[change.kind for change in mode.effects[0].changes] for mode in modes] == [["gain"], ["lose_abilities"]]
