"""Cards with several faces, and cards whose Japanese is missing."""

import pytest

from cards.samples import MTGJSON, SCRYFALL, as_json, as_lines, faces, read, write
from takusen.cards import CardFileError, read_cards
from takusen.cards.options import Options
from takusen.cards.reading import Reader

SCRYFALL_PAIR = {
    "name": "Ash Pup // Ash Wolf",
    "lang": "ja",
    "layout": "transform",
    "card_faces": [
        {"name": "Ash Pup", "printed_name": "灰の仔", "mana_cost": "{G}", "printed_text": "{T}：これを変身させる。"},
        {"name": "Ash Wolf", "printed_name": "灰の狼", "color_indicator": ["R", "G"], "printed_text": "速攻"},
    ],
}
MTGJSON_PAIR = [
    {
        "name": "Ash Pup // Ash Wolf",
        "faceName": face["name"],
        "side": side,
        "layout": "transform",
        "manaCost": face.get("mana_cost"),
        "colorIndicator": face.get("color_indicator"),
        "foreignData": [{"language": "Japanese", "name": "灰の仔 // 灰の狼", "text": face["printed_text"]}],
    }
    for side, face in zip("ab", SCRYFALL_PAIR["card_faces"], strict=True)
]
WHISPER_PAIR = """\
　英語名：Ash Pup
日本語名：灰の仔
　コスト：(緑)
　タイプ：クリーチャー --- 狼(Wolf)
{T}：これを変身させる。
　Ｐ／Ｔ：1/1
　英語名：Ash Wolf
日本語名：灰の狼
　コスト：
　色指標：〔赤/緑〕
　タイプ：クリーチャー --- 狼(Wolf)
速攻
　Ｐ／Ｔ：3/3
　セット：Ashes
"""


@pytest.mark.parametrize(
    "content", [as_lines([SCRYFALL_PAIR] * 2), as_json({"cards": MTGJSON_PAIR * 2}), WHISPER_PAIR * 2], ids=len
)
def test_faces_stay_together(tmp_path, content):
    (card, again), _ = read(tmp_path, content)
    assert card == again
    assert (card.name, card.layout) == ("Ash Pup // Ash Wolf", "transform")
    assert [(face.printed_name, face.colors, face.text) for face in card.faces] == [
        ("灰の仔", ("green",), "{T}：これを変身させる。"),
        ("灰の狼", ("red", "green"), "速攻"),
    ]


def test_a_levelers_bands_stay_in_its_text(tmp_path):
    lines = [
        "日本語名：灰の徒弟",
        "　タイプ：クリーチャー",
        "Ｌｖアップ(１)",
        "　Ｐ／Ｔ：1/2",
        "Lv1-3：",
        "",
        "　Ｐ／Ｔ：4/4",
    ]
    (face,) = faces(tmp_path, "\n".join(lines))
    assert (face.power, face.toughness, face.text) == ("1", "2", "Ｌｖアップ(１)\n1/2\nLv1-3：\n4/4")


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        ({"oracle_text": "Flying"}, None),
        ({"oracle_text": "Flying", "printed_text": "Flying"}, None),
        ({"oracle_text": ""}, ""),
        ({"oracle_text": "({T}: Add {G}.)"}, ""),
        ({"type_line": "Basic Land — Island", "printed_text": "U"}, ""),
        ({"type_line": "Instant"}, None),
        ({"type_line": "Creature", "printed_text": "(To be translated.)"}, None),
        ({"type_line": "Creature", "printed_text": "（このカードは未訳。）"}, None),
        ({"type_line": "Creature — Bear"}, ""),
        ({"printed_text": " 飛行\u2028速攻 "}, " 飛行\u2028速攻 "),
    ],
)
def test_missing_text_is_told_from_no_rules(tmp_path, fields, text):
    record = {"name": "Ash", "lang": "ja"} | fields
    assert [face.text for face in faces(tmp_path, as_lines([record] * 2))] == [text] * 2


def test_mtgjson_entries_that_lack_a_part(tmp_path):
    entries = [[], [{"language": "Japanese", "name": "灰"}], [{"language": "Japanese", "text": "飛行"}]]
    found = faces(tmp_path, as_json([MTGJSON[0] | {"foreignData": entry} for entry in entries]))
    assert [(face.printed_name, face.text) for face in found] == [("", None), ("灰", None), ("", "飛行")]


def test_other_languages_are_counted(tmp_path):
    skipped = []
    path = write(tmp_path, as_lines(SCRYFALL[0] | {"lang": lang} for lang in ("de", "ja", "en")))
    assert len(list(read_cards(path, on_skip=skipped.append))) == 1
    assert [(skip.cause, skip.reason) for skip in skipped] == [("other_language", "de"), ("other_language", "en")]


@pytest.mark.parametrize(
    "content",
    [
        as_json([SCRYFALL[0] | {"lang": "en"}]),
        as_json({"cards": [MTGJSON[0] | {"foreignData": []}]}),
        "Ash Keeper|Aschehüter|Kreatur — Mensch|Fliegend\n",
    ],
    ids=len,
)
def test_a_file_without_japanese_names_the_files_that_have_it(tmp_path, content):
    with pytest.raises(CardFileError, match=r"no Japanese cards.*All Cards.*AllPrintings"):
        read(tmp_path, content)


def test_unique_prefers_a_printing_with_text_and_goes_by_the_english_name(tmp_path):
    untranslated = SCRYFALL[0] | {"printed_text": None, "set": "old"}
    namesake = SCRYFALL[1] | {"printed_name": "灰の番人"}
    never = untranslated | {"name": "Never"}
    cards, _ = read(tmp_path, as_lines([untranslated, never, SCRYFALL[0], namesake, untranslated, never]), unique=True)
    assert [(card.name, card.set) for card in cards] == [
        ("Ash Keeper", "ash"),
        ("Never", "old"),
        ("Cinder Sage", "ash"),
    ]


@pytest.mark.parametrize(
    "content",
    [
        as_json([SCRYFALL[1] | {"lang": "de", "printed_name": "Glutweiser", "printed_text": "+1: Du erhältst."}]),
        as_json({"cards": [MTGJSON[1] | {"foreignData": []}]}),
        "Name,Text\nCinder Sage,+1: You gain 2 life.\n",
    ],
    ids=len,
)
def test_a_file_can_be_read_for_its_english_alone(tmp_path, content):
    (card,) = Reader(Options(english=True), False, pytest.fail).cards([write(tmp_path, content)])
    assert (card.name, card.faces[0].oracle_text, card.faces[0].text) == ("Cinder Sage", "+1: You gain 2 life.", None)


def test_a_card_knows_where_it_was_read_and_equals_its_copy(tmp_path):
    (first, second), _ = read(tmp_path, as_lines([SCRYFALL[0]] * 2))
    assert (second.origin.file, second.origin.place) == (str(tmp_path / "cards"), "line 2")
    assert len({first, second}) == 1
