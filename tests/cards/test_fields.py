"""Names, type lines, costs and numbers as databases spell them."""

import pytest

from takusen.cards.fields import Fields, make_card


def face(**fields):
    return make_card([Fields(**{"name": "Ash"} | fields)]).faces[0]


@pytest.mark.parametrize(
    "written",
    ["灰（はい）の番（ばん）人（にん)", "灰の番人 —", "灰の番人（はいのばんにん）", "《灰の番人》", "&#28784;の番人"],
)
def test_names(written):
    assert face(printed_name=written).printed_name == "灰の番人"


@pytest.mark.parametrize("name", ["灰のドライバー", "K-2 灰の犬", "灰公 灰操", "灰（大）"])
def test_names_that_only_look_dirty(name):
    assert face(printed_name=name).printed_name == name


@pytest.mark.parametrize(
    ("japanese", "english"),
    [
        ("伝説の氷雪土地 ― 森", "Legendary Snow Land — Forest"),
        ("基本土地 - 島", "Basic Land - Island"),
        ("クリーチャー・エンチャント ― 騎士・英雄譚", "Enchantment Creature — Saga Knight"),
        ("クリーチャー ― - 人間･兵士", "creature -- human soldier"),
        ("クリーチャー — 組（くみ）立（たて）作（さ）業（ぎょう）員（いん）", "Creature — Assembly-Worker"),
        ("クリーチャー — 猫クレリック", "Creature — Cat Cleric"),
        ("クリーチャー — タイムロード・ドクター", "Creature — Time Lord Doctor"),
        ("クリーチャー — ク＝タン", "Creature — C’tan"),
        ("クリーチャー --- 猟犬(Hound)・灰霊(Ashling)", "Creature — Hound Ashling"),
        ("ｸﾘｰﾁｬｰ ー 熊", "Creature — Bear"),
        ("部族インスタント — ゴブリン", "Tribal Instant — Goblin"),
        ("土地 — ウルザの・魔力炉", "Land — Urza's Power-Plant"),
        ("次元 — セラの・領土", "Plane — Serra’s Realm"),
        ("エンチャント（クリーチャー）", "Enchantment — Aura"),
        ("エンチャント（場）", "Enchantment"),
    ],
)
def test_a_type_line_means_the_same_in_both_languages(japanese, english):
    assert face(printed_type_line=japanese) == face(type_line=english)
    assert face(type_line=english).types
    assert not face(type_line=english).notes


@pytest.mark.parametrize(
    ("written", "cost", "colors"),
    [
        ("(１１)", "{11}", ()),
        ("(Ｘ)(緑)(白)", "{X}{G}{W}", ("white", "green")),
        ("（青/白）", "{W/U}", ("white", "blue")),
        ("(２/黒)(◇)(氷)", "{2/B}{C}{S}", ("black",)),
        ("(緑/白/Φ)(赤/Φ)", "{G/W/P}{R/P}", ("white", "red", "green")),
        ("10 u u", "{10}{U}{U}", ("blue",)),
        ("-", "", ()),
    ],
)
def test_costs(written, cost, colors):
    assert (face(mana_cost=written).mana_cost, face(mana_cost=written).colors) == (cost, colors)


@pytest.mark.parametrize(
    ("fields", "numbers"),
    [
        ({"pt": "＊／１＋＊"}, ("*", "1+*", None, None)),
        ({"pt": "2月3日"}, ("2", "3", None, None)),
        ({"power": "3.0", "toughness": "−1"}, ("3", "-1", None, None)),
        ({"pt": "Ｘ", "type_line": "Planeswalker"}, (None, None, "X", None)),
        ({"loyalty": "5", "type_line": "Battle"}, (None, None, None, "5")),
        ({"text": "8+｜飛行\n3/2", "type_line": "Artifact — Spacecraft"}, ("3", "2", None, None)),
    ],
)
def test_numbers(fields, numbers):
    found = face(**fields)
    assert (found.power, found.toughness, found.loyalty, found.defense) == numbers


@pytest.mark.parametrize(
    ("fields", "code", "named"),
    [
        ({"printed_type_line": "クリーチャー — ふにゃ"}, "unknown-type", "ふにゃ"),
        ({"mana_cost": "(紫)"}, "unreadable-cost", "(紫)"),
        ({"pt": "3-Feb"}, "unreadable-pt", "3-Feb"),
        ({"power": "about 3"}, "unreadable-number", "about 3"),
        ({"text": "Draw a card."}, "english-text", "no Japanese"),
    ],
)
def test_what_is_not_understood_is_noted(fields, code, named):
    (note,) = face(**fields).notes
    assert note.code == code
    assert named in note.message


@pytest.mark.parametrize("written", ["2031-04-01", "2031/4/1", "2031年4月1日", "2031-04-01 00:00:00"])
def test_dates(written):
    assert make_card([Fields(name="Ash")], released_at=written).released_at == "2031-04-01"


def test_an_ambiguous_date_is_not_guessed_and_keeps_its_card():
    card = make_card([Fields(name="Ash")], released_at="01/04/2031")
    assert (card.released_at, card.faces[0].notes[0].code) == (None, "unreadable-date")
