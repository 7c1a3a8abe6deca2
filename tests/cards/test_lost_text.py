"""Text that went astray is never taken for a card without rules, and nothing is skipped without a word."""

import gzip
import io
import json
import os
import zipfile

import openpyxl
import pytest

from cards.samples import SCRYFALL, as_csv, as_json, as_lines, as_xlsx, faces, read, write
from support import run, run_python
from takusen.cards import CardFileError, read_cards

HEADER = ["カード名", "タイプ", "P/T", "テキスト"]
KEEPER = ["灰の番人", "クリーチャー", "2/2"]
DRAW = "{T}：カード１枚を引く。"
BEAR = {"name": "Soot Bear", "printed_name": "煤の熊", "lang": "ja", "type_line": "Creature — Bear"}


def lost(face):
    (note,) = face.notes
    assert (face.text, note.code) == (None, "lost-text")
    return note.message


def skips(*paths):
    skipped = []
    cards = list(read_cards(*paths, on_skip=skipped.append))
    return [card.name for card in cards], [(skip.cause, skip.place or os.path.split(skip.file)[1]) for skip in skipped]


def edited_xlsx(rows, edit):
    book = openpyxl.load_workbook(io.BytesIO(as_xlsx(cards=rows)))
    edit(book)
    book.save(data := io.BytesIO())
    return data.getvalue()


def as_ods(*rows):
    """Each cell is its text, or its attributes and its text."""

    def cell(given):
        attributes, text = given if isinstance(given, tuple) else ('office:value-type="string"' * bool(given), given)
        return f"<table:table-cell {attributes}>{text and f'<text:p>{text}</text:p>'}</table:table-cell>"

    spaces = (f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content {" ".join(spaces)} xmlns:calcext="urn:calcext"><office:body><office:spreadsheet>'
            f'<table:table table:name="cards">{body}</table:table></office:spreadsheet></office:body>'
            "</office:document-content>",
        )
    return data.getvalue()


@pytest.mark.parametrize(
    "text",
    ["（未訳）", "未訳", "【翻訳中】", "TBD", "(todo)", "???", "#N/A", "#NAME?", "0", "（あとで訳す。）", "同上"],
)
@pytest.mark.parametrize(
    "save",
    [
        lambda text: as_csv([HEADER, [*KEEPER, text]]),
        lambda text: as_xlsx(cards=[HEADER, [*KEEPER, text]]),
        lambda text: as_json(BEAR | {"printed_text": text}),
        lambda text: f"Soot Bear|煤の熊|クリーチャー|{text}\n",
        lambda text: f"日本語名：煤の熊\n　タイプ：クリーチャー\n{text}\n",
    ],
    ids=["csv", "xlsx", "json", "forge", "whisper"],
)
def test_a_placeholder_is_not_text(tmp_path, text, save):
    (face,) = faces(tmp_path, save(text))
    assert text in lost(face)


@pytest.mark.parametrize("text", ["", "-", "なし", "（能力なし）"])
def test_a_card_without_rules_stays_one_beside_flavour_and_notes(tmp_path, text):
    rows = [
        [*HEADER, "フレーバー", "レアリティ", "担当"],
        [*KEEPER, text, "そのカードは運命を告げた。", "コモン", "灰田"],
    ]
    assert [face.text for face in faces(tmp_path, as_csv(rows))] == [""]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (as_json(BEAR | {"text": "飛行"}), "“text”"),
        (as_lines([BEAR | {"printedText": DRAW}]), "“printedText”"),
        (as_json([BEAR | {"i18n": {"ja": DRAW}}]), "“i18n"),
        (as_json(BEAR | {"oracle_text": "飛行"}), "oracle_text"),
        (as_json({"card_faces": [BEAR], "printed_text": "飛行"}), "the face’s printed_text"),
        (as_json(BEAR | {"printed_text": "（これは飛ぶ。）", "oracle_text": "Flying"}), "only a reminder"),
        (
            as_json({"name": "Soot Bear", "foreignData": [{"language": "Japanese", "name": "煤", "rules": DRAW}]}),
            "rules",
        ),
        ('<cards><card name="Soot Bear" type="クリーチャー" text="飛行"/></cards>', "“text”"),
        (as_csv([[*HEADER, "改訂稿"], [*KEEPER, "", "飛行"]]), "“改訂稿”"),
        (as_csv([[*HEADER, ""], [*KEEPER, "", DRAW]]), "column 5"),
        (as_xlsx(cards=[HEADER, [*KEEPER, "=B9"]]), "#UNCALCULATED!"),
        (as_ods(HEADER, [*KEEPER, ('calcext:value-type="error" office:string-value=""', "#REF!")]), "#REF!"),
    ],
    ids=range(12),
)
def test_text_in_the_wrong_place_is_named(tmp_path, content, cause):
    (face,) = faces(tmp_path, content)
    assert cause in lost(face)


def test_every_command_says_why_a_text_is_lost(tmp_path):
    path = write(tmp_path, as_csv([HEADER, [*KEEPER, "（未訳）"]]))
    for command in ("convert", "coverage", "lint"):
        assert "line 2: 灰の番人: the text is only “（未訳）”" in run(command, path).stderr
    row = json.loads(run("convert", path).stdout)
    assert (row["status"], row["executable"], row["diagnostics"][0]["code"]) == ("no_text", False, "lost-text")


def test_a_text_cell_merged_over_two_cards(tmp_path):
    def merge(book):
        book["cards"].merge_cells("B2:B3")
        book["cards"].merge_cells("D2:D3")

    excel = edited_xlsx([HEADER, [*KEEPER, "飛行"], ["沼の予見者", "", "1/1"]], merge)
    spanned = ('office:value-type="string" table:number-rows-spanned="2"', "飛行")
    for content in (excel, as_ods(HEADER, [*KEEPER, spanned], ["沼の予見者", "クリーチャー", "1/1", ""])):
        first, second = faces(tmp_path, content)
        assert (first.text, second.types, "merged" in lost(second)) == ("飛行", ("creature",), True)


@pytest.mark.parametrize("second", [["", "", ""], KEEPER, ["灰の番人", "", ""], ["〃", "〃", "〃"]])
def test_a_row_for_each_ability_gives_one_card(tmp_path, second):
    rows = [HEADER, [*KEEPER, "飛行"], [*second, DRAW], ["沼の予見者", "クリーチャー", "1/1", "速攻"]]
    assert [face.text for face in faces(tmp_path, as_csv(rows))] == [f"飛行\n{DRAW}", "速攻"]


def test_ability_rows_beside_a_merged_name_in_a_sheet_that_starts_far_in(tmp_path):
    rows = [[], [], *(["", "", *row] for row in (HEADER, [*KEEPER, "飛行"], ["", "", "", DRAW]))]
    rows = [[cell or None for cell in row] for row in rows]
    (card,), _ = read(tmp_path, edited_xlsx(rows, lambda book: book["cards"].merge_cells("C4:C5")))
    assert (card.name, card.faces[0].text, card.origin.place) == ("灰の番人", f"飛行\n{DRAW}", "cards row 4")


def test_ability_rows_keep_their_english_and_show_a_gap(tmp_path):
    rows = [["カード名", "原文", "訳文"], ["灰", "Flying", "飛行"], ["", "Haste", "速攻"]]
    (face,) = faces(tmp_path, as_csv(rows))
    assert (face.text, face.oracle_text) == ("飛行\n速攻", "Flying\nHaste")
    assert "line 4" in lost(*faces(tmp_path, as_csv([*rows, ["", "Reach", ""]])))


@pytest.mark.parametrize(
    "rows",
    [
        [["カード名", "テキスト", "セット"], ["灰", "飛行", "abc"], ["灰", "速攻", "xyz"]],
        [["カード名", "テキスト"], ["灰", "飛行"], ["灰", "飛行"]],
        [["カード名", "テキスト"], ["TBD", "飛行"], ["TBD", "速攻"]],
        [["カード名", "テキスト", "原文"], ["灰", "飛行", "Flying"], ["灰", "飛翔", "Flying"]],
        [["カード名", "テキスト", "タイプ"], ["灰", DRAW, "アーティファクト"], ["", "速攻", "クリーチャー"]],
        [["タイプ", "テキスト"], ["クリーチャー", "飛行"], ["クリーチャー", "速攻"]],
    ],
    ids=["printings", "copies", "unnamed", "translations", "next card", "no names"],
)
def test_rows_that_are_two_cards(tmp_path, rows):
    assert len(faces(tmp_path, as_csv(rows))) == 2


def test_a_second_column_of_text_is_refused_or_named(tmp_path):
    with pytest.raises(CardFileError, match="テキスト and テキスト２"):
        read(tmp_path, as_csv([[*HEADER, "テキスト２"], [*KEEPER, "飛行", DRAW]]))
    assert skips(write(tmp_path, as_csv([[*HEADER, "旧稿"], [*KEEPER, "飛行", DRAW]])))[1] == [("notice", "line 1")]


def test_a_second_header_starts_a_table_and_a_card_above_the_first_is_named(tmp_path):
    rows = [
        ["熾", "ソーサリー", "", "カード１枚を引く。"],
        HEADER,
        [*KEEPER, "飛行"],
        HEADER[::-1],
        ["速攻", "1/1", "", "煤"],
    ]
    cards, malformed = read(tmp_path, as_csv(rows))
    assert [(card.name, card.faces[0].text) for card in cards] == [("灰の番人", "飛行"), ("煤", "速攻")]
    assert malformed == ["line 1: the row stands above the header in line 2, so it is not read"]


def test_every_sheet_that_is_not_read_is_named(tmp_path):
    def add(book):
        sheets = {"cover": [["灰の訳"]], "odd": [["題", "本文"], ["沼", DRAW]], "bare": [["沼", DRAW]], "blank": []}
        for name, rows in (sheets | {"old": [HEADER, [*KEEPER, "速攻"]]}).items():
            list(map(book.create_sheet(name).append, rows))
        book["old"].sheet_state = "hidden"

    assert skips(write(tmp_path, edited_xlsx([HEADER, [*KEEPER, "飛行"]], add))) == (
        ["灰の番人"],
        [("notice", "sheet cover"), *(("malformed", f"sheet {name}") for name in ("odd", "bare", "old"))],
    )


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_a_folder_follows_links_and_names_what_it_leaves(tmp_path):
    folder, elsewhere = tmp_path / "folder", tmp_path / "elsewhere"
    for place, card in ((folder, SCRYFALL[0]), (elsewhere, SCRYFALL[1]), (folder / ".drafts", SCRYFALL[2])):
        place.mkdir()
        write(place, as_json(card), "a.json")
    for name, target in (("b", elsewhere), ("circle", folder), ("gone", tmp_path / "nowhere")):
        (folder / name).symlink_to(target)
    write(folder, "", "empty.csv")
    write(folder, "飛行", "notes.md")
    assert skips(folder) == (
        ["Ash Keeper", "Cinder Sage"],
        [("other_file", ".drafts"), ("malformed", "gone"), ("other_file", "notes.md"), ("empty", "empty.csv")],
    )
    result = run("convert", folder)
    assert (result.exit_code, "notes.md" in result.stderr, ".drafts" in result.stderr) == (1, True, True)


def test_a_page_that_is_not_the_last_says_so(tmp_path):
    pages = (as_json({"object": "list", "has_more": more, "data": SCRYFALL}) for more in (True, False))
    assert [skips(write(tmp_path, page))[1] for page in pages] == [[("notice", "cards")], []]


@pytest.mark.skipif(os.name != "posix", reason="needs resource limits")
def test_limits_hold_before_memory_goes(tmp_path):
    card = as_csv([HEADER, [*KEEPER, "飛行"]])
    far = ('office:value-type="string" table:number-columns-repeated="9000000"', "x")
    contents = {
        "a.xlsx": edited_xlsx([HEADER], lambda book: book["cards"].cell(1_048_576, 90, "x")),
        "b.ods": as_ods(HEADER, [far]),
        "c.csv.gz": gzip.compress(card.encode()) + gzip.compress(b"\n" * 10**7) * 100,
        "d.jsonl.gz": gzip.compress(as_lines(SCRYFALL).encode()) + gzip.compress(b"\n" * 10**7) * 100,
        "e.txt.gz": gzip.compress(b"\n" * 10**7) * 100,
        "f.txt.gz": gzip.compress("飛行".encode()) + gzip.compress(b" " * 10**7) * 100,
    }
    for name, content in contents.items():
        write(tmp_path, content, name)
    program = """
import resource, takusen
resource.setrlimit(resource.RLIMIT_AS, (600 << 20, 600 << 20))
list(takusen.read_cards(".", on_skip=print))
"""
    lines = run_python("-c", program, cwd=tmp_path).stdout.splitlines()
    assert [line.partition(":")[0] for line in lines] == list(contents)
    causes = ("stray one", "stray one", "2,000,000 lines", "2,000,000 empty lines", "only spaces", "line 1 is longer")
    assert all(cause in line for cause, line in zip(causes, lines, strict=True))
