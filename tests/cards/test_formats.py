"""The same cards come out of every format, however it is saved or packed."""

import bz2
import gzip
import io
import lzma
import unicodedata
import zipfile

import pytest
from msgspec.structs import replace

from cards import samples
from cards.samples import FACES, MTGJSON, MTGJSON_SET, SCRYFALL, SHEET, as_csv, as_json, as_lines, faces, read, write
from takusen.cards import CardFileError, read_cards

JSON = {
    "scryfall lines": as_lines(SCRYFALL),
    "scryfall array": as_json(SCRYFALL),
    "scryfall bulk": "[\n" + ",\n".join(map(as_json, SCRYFALL)) + "\n]",
    "scryfall page": as_json({"object": "list", "data": SCRYFALL, "has_more": False}, indent=2),
    "scryfall pages in lines": as_lines({"object": "list", "data": [card]} for card in SCRYFALL),
    "scryfall through jq": "\n".join(as_json(card, indent=2) for card in SCRYFALL),
    "set": as_json({"meta": {"version": "5"}, "data": MTGJSON_SET}),
    "bare set": as_json(MTGJSON_SET, indent=1),
    "AllPrintings": as_json({"meta": {}, "data": {"ASH": MTGJSON_SET, "10X": {"cards": [], "code": "10X"}}}),
    "bare AllPrintings": as_json({"ASH": MTGJSON_SET}),
    "deck": as_json(
        {"data": {"code": "ASH", "commander": MTGJSON[:1], "mainBoard": MTGJSON[1:], "releaseDate": "2031-04-01"}}
    ),
}
TEXT = {
    "whisper": samples.WHISPER,
    "pasted": samples.PASTED,
    "pasted with blank lines": samples.PASTED.replace("\n", "\n\n"),
    "csv": as_csv(SHEET),
    "tsv": as_csv(SHEET, "\t"),
    "semicolons": as_csv(SHEET, ";"),
}
ATOMIC = as_json({"data": {card["name"]: [card] for card in MTGJSON}})


def without_english(found):
    return [replace(face, oracle_text=None) for face in found]


@pytest.mark.parametrize("form", JSON)
def test_json_gives_equal_cards(tmp_path, form):
    cards, malformed = read(tmp_path, JSON[form])
    assert (cards, malformed) == read(tmp_path, JSON["scryfall lines"])
    assert without_english(card.faces[0] for card in cards) == FACES
    assert (cards[1].set, cards[1].collector_number, cards[1].released_at) == ("ash", "2", "2031-04-01")


def test_atomic_cards(tmp_path):
    assert without_english(faces(tmp_path, ATOMIC)) == FACES


def test_one_card_with_related_cards_is_one_card(tmp_path):
    card = SCRYFALL[0] | {"all_parts": [{"object": "related_card", "name": "Soot"}]}
    assert without_english(faces(tmp_path, as_json(card, indent=2))) == FACES[:1]


@pytest.mark.parametrize("form", TEXT)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932", "euc_jp"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_text_as_windows_saves_it(tmp_path, form, encoding, newline):
    assert faces(tmp_path, TEXT[form].replace("\n", newline).encode(encoding, errors="replace")) == FACES


@pytest.mark.parametrize("form", TEXT)
def test_decomposed_kana(tmp_path, form):
    assert faces(tmp_path, unicodedata.normalize("NFD", TEXT[form])) == FACES


@pytest.mark.parametrize("form", ["scryfall lines", "set"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_as_windows_saves_it(tmp_path, form, encoding):
    assert without_english(faces(tmp_path, JSON[form].replace("\n", "\r\n").encode(encoding))) == FACES


def test_json_in_shift_jis_asks_for_its_encoding(tmp_path):
    data = JSON["set"].replace("—", "-").encode("cp932")
    with pytest.raises(CardFileError, match="--encoding cp932"):
        read(tmp_path, data)
    assert without_english(faces(tmp_path, data, encoding="cp932")) == FACES


def test_mojp_has_no_cost(tmp_path):
    expected = [replace(face, mana_cost="", colors=()) for face in FACES]
    assert faces(tmp_path, "\ufeff" + samples.MOJP) == expected


def test_forge_has_neither_cost_nor_numbers(tmp_path):
    expected = [replace(face, mana_cost="", colors=(), power=None, toughness=None, loyalty=None) for face in FACES]
    assert faces(tmp_path, samples.FORGE) == expected


def zipped(**members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize(
    "content", [JSON["set"].encode(), samples.WHISPER.encode(), samples.as_xlsx(cards=SHEET)], ids=len
)
@pytest.mark.parametrize(
    "pack", [bytes, gzip.compress, bz2.compress, lzma.compress, lambda data: zipped(**{"a.txt": data})]
)
def test_compression(tmp_path, content, pack):
    assert without_english(faces(tmp_path, pack(content))) == FACES


def test_a_folder_is_read_in_order_without_its_clutter(tmp_path):
    (tmp_path / "b").mkdir()
    write(tmp_path / "b", as_json(SCRYFALL[1:]), "rest.json")
    write(tmp_path, zipped(**{"one.json": as_json(SCRYFALL[0]), "__MACOSX/._one.json": b"\0"}), "a.zip")
    for clutter in ("~$cards.xlsx", ".hidden.json", "art.png"):
        write(tmp_path, b"\0", clutter)
    assert [card.name for card in read_cards(tmp_path)] == [face.name for face in FACES]


def test_the_format_can_be_named(tmp_path):
    (face,) = faces(tmp_path, "テキスト\n飛行\n", format="csv")
    assert face.text == "飛行"


@pytest.mark.parametrize(
    "text",
    [
        "{T}：カード１枚を引く。",
        "[+1]：カード１枚を引く。\n[-2]：あなたは２点のライフを得る。",
        "瞬速\nエンチャント（クリーチャー）\nエンチャントしているクリーチャーは飛行を持つ。",
        "{1},{T}：カード１枚を引く。\n{2},{T}：あなたは２点のライフを得る。",
    ],
)
def test_rules_text_alone_is_one_nameless_face(tmp_path, text):
    assert [(face.name, face.text) for face in faces(tmp_path, text + "\n")] == [("", text)]


def test_pasted_card_with_a_japanese_name_and_its_cost_on_a_line(tmp_path):
    (face,) = faces(tmp_path, "灰の番人\n{2}{W}\nクリーチャー — 人間\n飛行\nP/T：2/3\n")
    assert (face.name, face.mana_cost, face.text, face.toughness) == ("灰の番人", "{2}{W}", "飛行", "3")


def test_prose_round_pasted_cards_is_reported(tmp_path):
    cards, malformed = read(tmp_path, "灰の解説。\n\n" + samples.PASTED + "\n強い。\n")
    assert [card.faces[0] for card in cards] == FACES
    assert malformed == ["line 1: this is part of no card", "line 18: this is part of no card"]
