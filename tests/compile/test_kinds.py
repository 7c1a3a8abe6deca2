"""The distinction that the project exists for: each row of the table in docs/ability-model.md."""

import pytest

from takusen import abilities as a
from takusen import compile_text

NOISE = "ふにゃふにゃを捏ねる"


def only(text, type_line="クリーチャー"):
    (ability,) = compile_text(text, type_line=type_line).abilities
    return ability


def kinds(node):
    return [part.kind for part in node.walk()]


FLOW = {"reflexive_trigger", "linked_trigger", "delayed_trigger", "if_you_do", "if_you_dont"}
CASES = [
    ("{T}：カード１枚を引く。", "activated", []),
    ("~が死亡したとき、カード１枚を引く。", "triggered", []),
    ("あなたのアップキープの開始時に、カード１枚を引く。", "triggered", []),
    ("~が攻撃するたび、{1}を支払ってもよい。そうしたとき、カード１枚を引く。", "triggered", ["reflexive_trigger"]),
    (
        "~が攻撃するたび、{1}を支払ってもよい。そうしなかったとき、カード１枚を引く。",
        "triggered",
        ["reflexive_trigger"],
    ),
    (
        "{T}：カード１枚を捨てる。これにより土地・カードを捨てたとき、カード１枚を引く。",
        "activated",
        ["reflexive_trigger"],
    ),
    (
        "{T}：望む回数の{1}を支払ってもよい。このコストを１回以上支払ったとき、カード１枚を引く。",
        "activated",
        ["reflexive_trigger"],
    ),
    ("~が攻撃するたび、{1}を支払ってもよい。そうしたなら、カード１枚を引く。", "triggered", ["if_you_do"]),
    ("~が攻撃するたび、{1}を支払ってもよい。そうした場合、カード１枚を引く。", "triggered", ["if_you_do"]),
    ("~が攻撃するたび、{1}を支払ってもよい。そうしないなら、カード１枚を引く。", "triggered", ["if_you_dont"]),
    ("~が攻撃するたび、あなたは「{1}を支払い、カード１枚を引く。」を選んでもよい。", "triggered", ["if_you_do"]),
    ("~が攻撃するに際し、あなたはこれを督励してもよい。そうしたとき、カード１枚を引く。", "static", ["linked_trigger"]),
    (
        "クリーチャーが死亡するなら、代わりにそれを追放する。そうしたとき、カード１枚を引く。",
        "static",
        ["linked_trigger"],
    ),
    ("{T}：次の終了ステップの開始時に、カード１枚を引く。", "activated", ["delayed_trigger"]),
    ("{T}：このターン、クリーチャー１体が死亡したとき、カード１枚を引く。", "activated", ["delayed_trigger"]),
    ("あなたがコントロールしている土地は「{T}：カード１枚を引く。」を持つ。", "static", []),
]


@pytest.mark.parametrize(("text", "kind", "flow"), CASES)
def test_each_wording_has_its_kind(text, kind, flow):
    ability = only(text)
    assert "unsupported" not in kinds(ability)
    assert (ability.kind, [found for found in kinds(ability) if found in FLOW]) == (kind, flow)


@pytest.mark.parametrize(("text", "kind", "flow"), [case for case in CASES if "を選んで" not in case[0]])
def test_the_kind_holds_where_a_clause_is_not_understood(text, kind, flow):
    ability = only(text.replace("カード１枚を引く", NOISE))
    assert "unsupported" in kinds(ability)
    assert (ability.kind, [found for found in kinds(ability) if found in FLOW]) == (kind, flow)


def test_a_reflexive_trigger_owns_its_target():
    ability = only("{T}：{1}を支払ってもよい。そうしたとき、クリーチャー１体を対象とする。それをタップする。")
    (reflexive,) = ability.effects
    assert ability.targets == ()
    assert reflexive.targets == (a.Target(1, a.Selection((a.Type("creature"),), 1)),)
    assert reflexive.action == (a.May(a.You(), (a.Pay(a.Mana(("1",)), actor=a.You()),)),)


def test_a_target_after_a_branch_is_the_parents_and_is_reported():
    text = "{T}：{1}を支払ってもよい。そうしたなら、クリーチャー１体を対象とし、それをタップする。"
    compiled = compile_text(text)
    (target,) = compiled.abilities[0].targets
    (note,) = compiled.diagnostics
    assert (compiled.status, note.code) == ("compiled", "late-target")
    assert text[target.span.start : target.span.end] == "クリーチャー１体を対象とし、"


def test_a_target_that_is_not_understood_is_still_declared():
    ability = only("{T}：ふにゃふにゃ１体を対象とする。それをタップする。")
    assert [target.what.kind for target in ability.targets] == ["unsupported"]
    assert ability.effects == (a.Tap(a.Targeted(1), actor=a.You()),)


def test_the_negative_side_joins_its_branch():
    (branch,) = only(
        "{T}：{1}を支払ってもよい。そうしたなら、占術１を行う。そうしないなら、カード１枚を捨てる。"
    ).effects
    assert [kinds(side[0])[0] for side in (branch.then, branch.otherwise)] == ["keyword_action", "discard"]


def test_a_spell_that_opens_with_this_turn_sets_up_a_delayed_trigger():
    ability = only("このターン、クリーチャー１体が死亡するたび、カード１枚を引く。", "インスタント")
    assert [ability.kind, ability.effects[0].kind, ability.effects[0].repeats] == ["spell", "delayed_trigger", True]


def test_an_old_spell_with_a_colon_has_an_additional_cost():
    old = compile_text("土地を１つ生け贄に捧げる：カードを２枚引く。", type_line="ソーサリー")
    text = "この呪文を唱えるための追加コストとして、土地１つを生け贄に捧げる。\nカード２枚を引く。"
    assert old.abilities == compile_text(text, type_line="ソーサリー").abilities


@pytest.mark.parametrize(
    ("text", "zone", "mana"),
    [
        ("{T}：{G}を加える。", "battlefield", True),
        ("{T}：プレイヤー１人を対象とする。そのプレイヤーは{G}を加える。", "battlefield", False),
        ("[+1]：{G}を加える。", "battlefield", False),
        ("{B}：あなたの墓地から~をあなたの手札に戻す。", "graveyard", False),
        ("{B},~を捨てる：占術２を行う。", "hand", False),
    ],
)
def test_an_activated_ability_knows_its_zone_and_whether_it_makes_mana(text, zone, mana):
    ability = only(text)
    assert (ability.zone, ability.is_mana_ability) == (zone, mana)
