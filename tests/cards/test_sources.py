"""What each source's own format says, and what the rows make of it."""

import json

import pytest

from cards.samples import MTGJSON, SCRYFALL, as_csv, as_json, as_lines, faces, read, write
from support import run
from takusen import compile_card, read_cards
from takusen.game import GameCard, NotExecutable

FRONT = {
    "name": "Ash Pup",
    "printed_name": "灰の仔",
    "type_line": "Creature",
    "printed_text": "速攻",
    "mana_cost": "{G}",
}
SPELL = {"name": "Sniff", "printed_name": "嗅ぎ", "type_line": "Sorcery", "printed_text": "カード１枚を引く。"}


def rows(content):
    return [json.loads(line) for line in run("convert", input=content).stdout.splitlines()]


@pytest.mark.parametrize(
    ("record", "colors"),
    [
        (SCRYFALL[2] | {"mana_cost": "", "colors": ["R"]}, [("red",)]),
        (SCRYFALL[2] | {"colors": []}, [()]),
        (MTGJSON[2] | {"manaCost": None, "colors": ["U", "W"]}, [("white", "blue")]),
        ({"layout": "transform", "card_faces": [FRONT, SPELL | {"colors": ["B"]}]}, [("green",), ("black",)]),
        ({"layout": "flip", "colors": ["G"], "card_faces": [FRONT, SPELL]}, [("green",), ("green",)]),
        (
            {"layout": "split", "colors": ["G", "R"], "card_faces": [FRONT, SPELL | {"mana_cost": "{R}"}]},
            [("green",), ("red",)],
        ),
    ],
)
def test_colors(tmp_path, record, colors):
    assert [face.colors for face in faces(tmp_path, as_json(record))] == colors


@pytest.mark.parametrize(
    ("record", "runs"),
    [
        ({"layout": "prepare", "card_faces": [FRONT, SPELL]}, True),
        ({"layout": "reversible_card", "card_faces": [FRONT, FRONT]}, True),
        ({"layout": "reversible_card", "card_faces": [FRONT, SPELL]}, False),
        ({"layout": "reversible_card", "card_faces": [FRONT | {"layout": "adventure"}, SPELL]}, True),
        ({"layout": "split", "card_faces": [SPELL] * 3}, False),
        (FRONT, True),
        (FRONT | {"mana_cost": "(紫)"}, False),
        (FRONT | {"power": "未定"}, False),
        (FRONT | {"power": "?"}, False),
        (FRONT | {"type_line": "クリーチャ"}, False),
        (MTGJSON[2] | {"name": "Ash Pup // Soot Bear", "side": "b"}, False),
    ],
)
def test_rows_coverage_and_the_game_agree_on_what_runs(tmp_path, record, runs):
    path = write(tmp_path, as_json(record))
    assert {row["executable"] for row in rows(as_json(record))} == {runs}
    assert bool(json.loads(run("coverage", path, "--format", "json").stdout)["total"]["executable"]) == runs
    (card,) = read_cards(path)
    try:
        GameCard(card, [face.abilities for face in compile_card(card)])
    except NotExecutable:
        assert not runs
    else:
        assert runs


def test_the_faces_of_all_identifiers_find_each_other(tmp_path):
    def face(uuid, side, other, number):
        name = {"name": "Ash Pup // Ash Wolf", "layout": "transform", "number": number, "side": side}
        return uuid, MTGJSON[0] | name | {"uuid": uuid, "otherFaceIds": [other]}

    objects = [face("1-b", "b", "4-a", "7b"), face("2-a", "a", "5-b", "8"), ("3-c", MTGJSON[1])]
    objects += [face("4-a", "a", "1-b", "7a"), face("5-b", "b", "2-a", "8")]
    cards, _ = read(tmp_path, as_json({"meta": {}, "data": dict(objects)}))
    assert [card.name for card in cards] == ["Cinder Sage", *["Ash Pup // Ash Wolf"] * 2]
    assert [[ids.uuid for ids in card.ids] for card in cards[1:]] == [["4-a", "1-b"], ["2-a", "5-b"]]


def test_the_csv_of_mtgjson():
    table = [
        ["faceName", "flavorText", "language", "multiverseId", "name", "text", "type", "uuid"],
        *(["", "", "German", "1", f"Asche {number}", "Fliegend", "Kreatur", f"g{number}"] for number in range(30)),
        ["灰烬", "", "Chinese Simplified", "2", "灰烬 // 狼", "飞行", "生物", "a"],
        ["灰の仔", "", "Japanese", "3", "灰の仔 // 灰の狼", "灰の仔ではブロックできない。", "クリーチャー", "a"],
        ["灰の狼", "", "Japanese", "4", "灰の仔 // 灰の狼", "速攻", "クリーチャー", "b"],
    ]
    assert [(row["printed_name"], row["status"], row["ids"]) for row in rows(as_csv(table))] == [
        ("灰の仔", "compiled", {"uuid": "a", "multiverse_id": 3}),
        ("灰の狼", "compiled", {"uuid": "b", "multiverse_id": 4}),
    ]


def test_forge(tmp_path):
    lines = [
        "Cinder Sage|燠の賢者|〔赤/緑〕 伝説のプレインズウォーカー|[+1]：カード１枚を引く。\\n　忠誠度：4",
        "Ash Die|灰の賽|ソーサリー|d20を振る。\\n1-20 VERT カード１枚を引く。",
        "Cinder Sage|燠の賢者|バトル|　守備値：5",
    ]
    skipped = []
    cards = read_cards(write(tmp_path, "\n".join(lines)), on_skip=skipped.append)
    sage, die, battle = (card.faces[0] for card in cards)
    assert (sage.text, sage.loyalty, sage.colors, sage.notes) == ("[+1]：カード１枚を引く。", "4", ("red", "green"), ())
    assert (die.text, battle.defense) == ("d20を振る。\n1-20 | カード１枚を引く。", "5")
    assert [(skip.place, skip.reason[:29]) for skip in skipped] == [("line 3", "Cinder Sage is on line 1 too,")]


@pytest.mark.parametrize("line", ['"{}"|"{}"|"{}"|"{}"', '"{}|{}|{}|{}"', "{}|{}|{}|{}||\n|||"])
def test_forge_as_a_spreadsheet_saves_it(tmp_path, line):
    parts = ("Ash, the Pup", "灰の仔", "クリーチャー", "速攻")
    assert faces(tmp_path, line.format(*parts)) == faces(tmp_path, "|".join(parts))


@pytest.mark.parametrize(
    ("heading", "name", "cost"),
    [
        ("灰の仔 {1(g/u)}", "灰の仔", "{1}{G/U}"),
        ("灰の仔（はいのこ） １Ｇ", "灰の仔", "{1}{G}"),
        ("灰の仔（大） (緑)", "灰の仔（大）", "{G}"),
        ("灰の仔 (紫)(緑)", "灰の仔", None),
        ("灰の仔 (１)(紫)", "灰の仔", None),
        ("灰の仔 {?}", "灰の仔", None),
    ],
)
def test_a_pasted_cost_is_read_whole_or_not_at_all(tmp_path, heading, name, cost):
    (face,) = faces(tmp_path, f"{heading}\nクリーチャー\n速攻\n1/1\n")
    assert (face.printed_name, face.mana_cost) == (name, cost or "")
    assert [note.code for note in face.notes] == ["unreadable-cost"] * (cost is None)


def test_rows_have_the_identifiers_of_their_source_and_the_name_of_their_card():
    scryfall = {"id": "s", "oracle_id": "o", "multiverse_ids": [5, 6], "card_faces": [FRONT, SPELL]}
    japanese = {"language": "Japanese", "name": "煤の熊", "identifiers": {"multiverseId": "7", "scryfallId": "j"}}
    english = {"multiverseId": "1", "scryfallId": "e", "scryfallOracleId": "o"}
    mtgjson = MTGJSON[2] | {"uuid": "u", "identifiers": english, "foreignData": [japanese]}
    for content in (as_lines([scryfall, mtgjson, FRONT]), as_json([scryfall, mtgjson, FRONT])):
        found = rows(content)
        assert [row["ids"] for row in found] == [
            {"id": "s", "oracle_id": "o", "multiverse_id": 5},
            {"id": "s", "oracle_id": "o", "multiverse_id": 6},
            {"uuid": "u", "id": "j", "oracle_id": "o", "multiverse_id": 7},
            {},
        ]
        assert found[1]["card"] == {"name": "Ash Pup // Sniff", "printed_name": "灰の仔 // 嗅ぎ"}


@pytest.mark.parametrize("cell", ["'+1：カード１枚を引く。", '="+1：カード１枚を引く。"'])
def test_the_marks_that_keep_a_cell_text(tmp_path, cell):
    (face,) = faces(tmp_path, as_csv([["英語名", "P/T", "テキスト"], ["'Til Ash", "'2/3", cell]]))
    assert (face.name, face.power, face.text) == ("'Til Ash", "2", "+1：カード１枚を引く。")
