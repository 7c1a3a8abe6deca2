"""Translators' sheets."""

from datetime import date

import pytest

from cards.samples import FACES, SHEET, as_csv, as_xlsx, faces, read
from takusen.cards import CardFileError

HEADER, *BODY = SHEET


@pytest.mark.parametrize("save", [as_csv, lambda rows: as_xlsx(cards=rows)], ids=["csv", "xlsx"])
@pytest.mark.parametrize(
    "rows",
    [
        [["灰の訳, 第２稿"], [], HEADER, [], *BODY, ["", ""]],
        [[" Card Name ", "MANA COST", "Type", "Rules Text", "P/T", "Loyalty"], *BODY],
        [["", *row[::-1], "備考"] for row in SHEET],
        [HEADER, BODY[0], HEADER, *BODY[1:]],
    ],
    ids=["title and empty rows", "English headers", "other columns", "repeated header"],
)
def test_layouts(tmp_path, save, rows):
    assert faces(tmp_path, save(rows)) == FACES


def test_every_sheet_of_cards_is_read_and_a_cover_is_not(tmp_path):
    book = as_xlsx(cover=[["灰の訳"]], white=SHEET[:2], blank=[], rest=[HEADER, *BODY[1:]])
    assert faces(tmp_path, book) == FACES


def test_the_cells_tell_which_language_a_column_has(tmp_path):
    (face,) = faces(tmp_path, as_csv([["Name", "名前", "Text", "テキスト"], ["Ash", "灰", "Flying", "飛行"]]))
    assert (face.name, face.printed_name, face.oracle_text, face.text) == ("Ash", "灰", "Flying", "飛行")


def test_an_untranslated_row_has_no_text(tmp_path):
    (face,) = faces(tmp_path, as_csv([["日本語名", "タイプ", "原文", "訳文"], ["灰", "クリーチャー", "Flying", ""]]))
    assert face.text is None


def test_unusual_headers_are_listed_and_can_be_mapped(tmp_path):
    content = as_csv([["札", "初稿"], ["灰の番人", "飛行"]])
    with pytest.raises(CardFileError, match=r"札, 初稿.*--column text=HEADER"):
        read(tmp_path, content)
    (face,) = faces(tmp_path, content, columns={"text": "初稿", "printed_name": "札"})
    assert (face.name, face.text) == ("灰の番人", "飛行")
    with pytest.raises(CardFileError, match="text=二稿 must match one header"):
        read(tmp_path, content, columns={"text": "二稿"})


def test_two_columns_of_japanese_text_are_not_chosen_between(tmp_path):
    content = as_csv([["カード名", "テキスト", "訳文"], ["灰", "飛行", "速攻"]])
    with pytest.raises(CardFileError, match="訳文 and テキスト"):
        read(tmp_path, content)
    assert faces(tmp_path, content, columns={"text": "訳文"})[0].text == "速攻"


def test_a_table_without_a_header_is_not_taken_for_rules_text(tmp_path):
    with pytest.raises(CardFileError, match="no column of Japanese rules text"):
        read(tmp_path, "灰\tインスタント\tカード１枚を引く。\n煤\tソーサリー\tカード２枚を引く。\n")


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("灰,土地,{1},{T}：占術１を行う。", "line 2: the row has more cells than the header"),
        ('灰,土地,"飛行"速攻', "line 2: a quotation mark"),
        ("合計,,", "line 2: the row 合計 has neither type nor text"),
    ],
)
def test_a_bad_row_is_refused_alone(tmp_path, row, message):
    cards, (malformed,) = read(tmp_path, f"カード名,タイプ,テキスト\n{row}\n煤,クリーチャー,速攻\n")
    assert [card.name for card in cards] == ["煤"]
    assert malformed.startswith(message)


def test_a_power_and_toughness_that_excel_made_a_date_of(tmp_path):
    (face,) = faces(tmp_path, as_xlsx(cards=[["カード名", "テキスト", "P/T"], ["灰", "飛行", date(2031, 2, 3)]]))
    assert face.power is None
    assert "format the column as text" in face.notes[0].message


def test_set_and_number_in_one_cell(tmp_path):
    (card,), _ = read(
        tmp_path, as_csv([["カード名", "テキスト", "セット等"], ["灰", "飛行", "レア, 灰の街 (12/264) "]])
    )
    assert (card.set, card.collector_number) == ("灰の街", "12")


def test_a_card_without_rules_in_a_sheet_without_types(tmp_path):
    rows = [["カード名", "原文", "訳文"], ["灰", "Flying", "飛行"], ["煤の熊", "", ""], ["燠", "Haste", ""]]
    assert [face.text for face in faces(tmp_path, as_csv(rows))] == ["飛行", "", None]
