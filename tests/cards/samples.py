"""Three invented cards, written out in every input format."""

import csv
import io
import json
from pathlib import Path

import openpyxl
import pytest

from takusen.cards import Face, read_cards

SHARED = Path(__file__).resolve().parents[3] / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the real cards are not beside the checkout")

KEEPER_TEXT = "飛行\n灰の番人が死亡したとき、カード１枚を引く。"
SAGE_TEXT = "[+1]：あなたは２点のライフを得る。"
FACES = [
    Face(
        name="Ash Keeper",
        printed_name="灰の番人",
        text=KEEPER_TEXT,
        mana_cost="{2}{W/U}",
        colors=("white", "blue"),
        types=("enchantment", "creature"),
        subtypes=("Human", "Wizard"),
        power="2",
        toughness="3",
    ),
    Face(
        name="Cinder Sage",
        printed_name="燠の賢者",
        text=SAGE_TEXT,
        mana_cost="{3}{R}",
        colors=("red",),
        supertypes=("legendary",),
        types=("planeswalker",),
        loyalty="4",
    ),
    Face(
        name="Soot Bear",
        printed_name="煤の熊",
        mana_cost="{G}",
        colors=("green",),
        types=("creature",),
        subtypes=("Bear",),
        power="1",
        toughness="1",
    ),
]

SCRYFALL = [
    {
        "name": "Ash Keeper",
        "printed_name": "灰の番人",
        "printed_text": KEEPER_TEXT,
        "mana_cost": "{2}{W/U}",
        "type_line": "Enchantment Creature — Human Wizard",
        "power": "2",
        "toughness": "3",
        "oracle_text": "Flying\nWhen this creature dies, draw a card.",
    },
    {
        "name": "Cinder Sage",
        "printed_name": "燠の賢者",
        "printed_text": SAGE_TEXT,
        "mana_cost": "{3}{R}",
        "type_line": "Legendary Planeswalker",
        "loyalty": "4",
        "oracle_text": "+1: You gain 2 life.",
    },
    {
        "name": "Soot Bear",
        "printed_name": "煤の熊",
        "mana_cost": "{G}",
        "type_line": "Creature — Bear",
        "power": "1",
        "toughness": "1",
        "oracle_text": "",
    },
]
SCRYFALL = [
    {"object": "card", "lang": "ja", "set": "ash", "collector_number": str(number), "released_at": "2031-04-01"} | card
    for number, card in enumerate(SCRYFALL, 1)
]

MTGJSON = [
    {
        "foreignData": [
            {"language": "German", "name": "Asche", "text": "Fliegend"},
            {"language": "Japanese", "name": card["printed_name"], "text": card.get("printed_text")},
        ],
        "name": card["name"],
        "manaCost": card["mana_cost"],
        "type": card["type_line"],
        "number": card["collector_number"],
        "text": card["oracle_text"],
    }
    | {key: card[key] for key in ("power", "toughness", "loyalty") if key in card}
    for card in SCRYFALL
]
MTGJSON_SET = {
    "cards": MTGJSON,
    "code": "ASH",
    "decks": [{"name": "Embers", "mainBoard": [{"count": 4, "uuid": "0"}]}],
    "name": "Ashes",
    "releaseDate": "2031-04-01",
    "tokens": [{"name": "Soot", "type": "Token Creature"}],
}

WHISPER = f"""\
　英語名：Ash Keeper
日本語名：灰の番人（はいのばんにん）
　コスト：(２)(白/青)
　タイプ：クリーチャー・エンチャント --- 人間(Human)・ウィザード(Wizard)
{KEEPER_TEXT}
　Ｐ／Ｔ：2/3
　セット：Ashes
　稀少度：コモン


　英語名：Cinder Sage
日本語名：燠の賢者（おきのけんじゃ）
　コスト：(３)(赤)
　タイプ：伝説のプレインズウォーカー
{SAGE_TEXT}
　忠誠度：4
　セット：Ashes


　英語名：Soot Bear
日本語名：煤の熊
　コスト：(緑)
　タイプ：クリーチャー --- 熊(Bear)

　Ｐ／Ｔ：1/1
　セット：Ashes
"""

PASTED = f"""\
Ash Keeper / 灰の番人 (２)(白/青)
クリーチャー・エンチャント — 人間(Human) ウィザード(Wizard)
{KEEPER_TEXT}
2/3

Cinder Sage / 燠の賢者 (３)(赤)
伝説のプレインズウォーカー
{SAGE_TEXT}
4

Soot Bear / 煤の熊 (緑)
クリーチャー — 熊(Bear)
1/1
"""

MOJP = f"""\
<?xml version="1.0" encoding="utf-8"?>
<cards>
  <card name="Ash Keeper" ja="灰の番人" type="クリーチャー・エンチャント ― 人間・ウィザード"
    pt="2/3">{KEEPER_TEXT}</card>
  <card name="Cinder Sage" ja="燠の賢者" type="伝説のプレインズウォーカー" pt="4">{SAGE_TEXT}</card>
  <card name="Soot Bear" ja="煤の熊" type="クリーチャー ― 熊" pt="1/1" />
</cards>
"""

FORGE = f"""\
Ash Keeper|灰の番人|クリーチャー・エンチャント — 人間・ウィザード|飛行\\n灰の番人が死亡したとき、カード１枚を引く。
Cinder Sage|燠の賢者|伝説のプレインズウォーカー|{SAGE_TEXT}
Soot Bear|煤の熊|クリーチャー — 熊|
"""

SHEET = [
    ["カード名", "マナコスト", "タイプ", "テキスト", "Ｐ／Ｔ", "忠誠度"],
    [
        "灰の番人/Ash Keeper （はいのばんにん） ",
        "(２)(白/青)",
        "クリーチャー・エンチャント — 人間・ウィザード",
        KEEPER_TEXT,
        "2/3",
        "-",
    ],
    ["Cinder Sage / 燠の賢者", "3R", "伝説のプレインズウォーカー", SAGE_TEXT, "-", 4],
    ["《煤の熊/Soot Bear》", "{g}", "クリーチャー — 熊", "", "１／１", ""],
]


def as_json(value, **options):
    return json.dumps(value, ensure_ascii=False, **options)


def as_lines(values):
    return "".join(as_json(value) + "\n" for value in values)


def as_csv(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return text.getvalue()


def as_xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def write(folder, content, name="cards"):
    """The file has no extension unless `name` gives one, so that its content alone must tell the format."""
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def read(folder, content, name="cards", **options):
    """The cards of a file, and the messages about its malformed records."""
    skipped = []
    cards = list(read_cards(write(folder, content, name), on_skip=skipped.append, **options))
    return cards, [f"{skip.place}: {skip.reason}" for skip in skipped if skip.cause == "malformed"]


def faces(folder, content, name="cards", **options):
    cards, malformed = read(folder, content, name, **options)
    assert malformed == []
    return [face for card in cards for face in card.faces]
