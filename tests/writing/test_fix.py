"""`takusen fix` changes the corrected words, and no other byte or cell."""

import gzip
import io
import json
import zipfile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from support import run
from takusen.cards.options import Options
from takusen.writing import Document

# In a template, <A> and <B> are where the file has a card's text, and LOOSE stands where nothing may change.
LOOSE, STANDARD = "{T}, 土地1つを生贄に捧げる：2ドロー。", "{T}, 土地1つを生け贄に捧げる：カード2枚を引く。"
BEFORE = {"<A>": LOOSE, "<B>": "これが死んだ時、占術1。"}
AFTER = {"<A>": STANDARD, "<B>": "これが死亡したとき、占術1を行う。"}
SHEET = (
    f'訳稿,,,\n\n日本語名,タイプ,訳文,備考\n灰の杯,アーティファクト,"<A>","{LOOSE}"\n,,,\n'
    '灰の鳥, クリーチャー ,"飛行\n<B>","""髙"""\n'
)
RECORD = '{"name":"Ash Bird",  "lang": "ja", "note": "生贄", "n": 1.50, "type_line": "Creature", "printed_text": "%s"}'
FILES = {
    "cards.csv": SHEET,
    "rows.csv": "日本語名;タイプ;訳文\n灰の鳥;クリーチャー;飛行\n;;<A>\n;;  <B> ",
    "cards.tsv": "日本語名\tタイプ\t訳文\t備考\n灰の杯\tアーティファクト\t<A>\t生贄\n灰の鳥\tクリーチャー\t<B>\t\n",
    "cardnames-ja-JP.txt": "Ash Cup|灰の杯|アーティファクト|<A>\n\nAsh Bird|生贄の鳥|クリーチャー|飛行\\n<B> \n",
    "cards.jsonl": RECORD % "<A>" + "\n\n" + RECORD % "\\u98db行\\n<B>" + "\n" + RECORD % "<A>",
    "cards.json": f"[\n {RECORD % '<A>'},\n {RECORD % '<B>'}, {RECORD % '<A>'}\n]\n",
    "pasted.txt": "Ash Cup / 生贄の杯 (1)\nアーティファクト\n  <A>\n\n"
    "Ash Bird / 灰の鳥 (白)\nクリーチャー ― 鳥\n飛行\n<B>\n1/1\n",
    "rules.txt": "\n飛行\n\n<A>\n<B>",
    "whisper.txt": "　英語名：Ash Bird\n日本語名：灰の鳥\n　タイプ：クリーチャー --- 鳥(Bird)\n"
    "飛行\n<B>\n　Ｐ／Ｔ：1/1\n",
}
FORMS = [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("cp932", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")]


def filled(template, texts):
    for slot, text in texts.items():
        template = template.replace(slot, text)
    return template


def fix(tmp_path, name, content, *options, status=0):
    (tmp_path / name).write_bytes(content)
    result = run("fix", tmp_path / name, "-o", tmp_path / f"out-{name}", "--isolated", "--lang", "en", *options)
    assert result.exit_code == status, result.stderr
    assert (tmp_path / name).read_bytes() == content
    return (tmp_path / f"out-{name}").read_bytes(), result.stderr


@pytest.mark.parametrize(("encoding", "line_end"), FORMS)
@pytest.mark.parametrize("name", FILES)
def test_text_formats(tmp_path, name, encoding, line_end):
    before, after = (filled(FILES[name], texts).replace("\n", line_end).encode(encoding) for texts in (BEFORE, AFTER))
    options = ("--encoding", "cp932") if encoding == "cp932" and ".json" in name else ()
    assert fix(tmp_path, name, before, *options)[0] == after


def test_a_character_with_two_codes_keeps_its_own(tmp_path):
    def stored(texts):
        return filled(SHEET, texts).encode("cp932").replace("髙".encode("cp932"), b"\xfb\xfc")

    assert fix(tmp_path, "cards.csv", stored(BEFORE))[0] == stored(AFTER) != filled(SHEET, AFTER).encode("cp932")


def test_escaped_json_stays_escaped(tmp_path):
    def stored(text):
        return json.dumps({"name": "Ash Cup 🏺", "lang": "ja", "type_line": "Artifact", "printed_text": text}).encode()

    assert fix(tmp_path, "cards.jsonl", stored(LOOSE))[0] == stored(STANDARD)


def test_compression(tmp_path):
    written, _ = fix(tmp_path, "cards.csv.gz", gzip.compress(filled(SHEET, BEFORE).encode()))
    assert gzip.decompress(written) == filled(SHEET, AFTER).encode()


def test_a_cell_gets_the_quotation_marks_that_it_comes_to_need():
    document = Document("a.csv", '日本語名,訳文,備考\n灰の鳥,飛"行,x\n'.encode(), Options())
    assert document.written({(0, 0): '{1}, 飛"行\n警戒'}).content.decode().endswith('鳥,"{1}, 飛""行\n警戒",x\n')


def workbook():
    book = openpyxl.Workbook()
    book.active.append(["メモ", "生贄"])
    sheet = book.create_sheet("訳 & 稿")
    for row in (["訳稿"], [], ["日本語名", "タイプ", "訳文", "備考"], ["灰の杯", "アーティファクト", LOOSE, LOOSE]):
        sheet.append(row)
    bold = TextBlock(InlineFont(b=True), "死んだ時、")
    sheet.append(["灰の鳥", "クリーチャー", CellRichText("飛行\nこれが", bold, "占術1。"), "=1+1"])
    sheet["C4"].font = Font(italic=True)
    book.save(output := io.BytesIO())
    return output.getvalue()


def members(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def repacked(parts):
    with zipfile.ZipFile(output := io.BytesIO(), "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return output.getvalue()


def cells(content):
    book = openpyxl.load_workbook(io.BytesIO(content))
    return {
        (sheet.title, cell.coordinate): (cell.value, cell.font.i) for sheet in book for row in sheet for cell in row
    }


def test_workbook(tmp_path):
    parts = members(workbook()) | {"customXml/item1.xml": b"<unknown/>"}
    reading = f'{LOOSE}</t><rPh sb="5" eb="7"><t>トチ</t></rPh>'
    parts = {name: data.replace(f"{LOOSE}</t>".encode(), reading.encode()) for name, data in parts.items()}
    written, _ = fix(tmp_path, "cards.xlsx", before := repacked(parts))
    changes = {("訳 & 稿", "C4"): (STANDARD, True), ("訳 & 稿", "C5"): (f"飛行\n{AFTER['<B>']}", False)}
    assert cells(written) == cells(before) | changes
    changed = {name for name, data in members(written).items() if data != parts[name]}
    assert changed <= {"xl/sharedStrings.xml", "xl/worksheets/sheet2.xml"}
    assert list(members(written)) == list(parts)
    rich = openpyxl.load_workbook(io.BytesIO(written), rich_text=True)["訳 & 稿"]["C5"].value
    assert [str(part) for part in rich if isinstance(part, TextBlock)] == ["死亡したとき、"]


def test_a_workbook_with_a_damaged_part_is_refused(tmp_path):
    name = b"docProps/core.xml"
    (path := tmp_path / "cards.xlsx").write_bytes(before := workbook().replace(name, name.upper(), 1))
    result = run("fix", path, "--in-place")
    assert (result.exit_code, "damaged" in result.stderr, path.read_bytes()) == (2, True, before)


def test_a_formula_is_named_and_kept(tmp_path):
    parts = members(workbook())
    sheet = parts["xl/worksheets/sheet2.xml"].decode()
    start = sheet.index('<c r="C4"')
    cell = sheet[start : sheet.index("</c>", start)]
    parts["xl/worksheets/sheet2.xml"] = sheet.replace(cell, f'<c r="C4" t="str"><f>D4</f><v>{LOOSE}</v>').encode()
    written, said = fix(tmp_path, "cards.xlsx", repacked(parts), status=1)
    assert "訳 & 稿 row 4: 灰の杯: the correction is not written: the cell C4 holds a formula" in said
    assert [cells(written)["訳 & 稿", name][0] for name in ("C4", "C5")] == ["=D4", f"飛行\n{AFTER['<B>']}"]


def test_the_english_corrects_too_and_two_meanings_stay(tmp_path):
    sheet = (
        "日本語名,タイプ,訳文,英文\n灰の書,ソーサリー,{},Draw two cards.\n灰の剣,ソーサリー,全ての土地を除去する。,\n"
    )
    written, said = fix(tmp_path, "cards.csv", sheet.format("3ドロー。").encode())
    assert written.decode() == sheet.format("カード2枚を引く。").replace("全て", "すべて")
    assert "Corrections: 3, on 2 of 2 faces. Errors and warnings left: 1." in said


def test_diff_and_in_place(tmp_path):
    path = tmp_path / "cards.csv"
    path.write_bytes(before := filled(SHEET, BEFORE).encode())
    assert f"@@ -1 +1 @@\n-{LOOSE}\n+{STANDARD}\n" in run("fix", path, "--diff").stdout
    assert [run("fix", path, *options).exit_code for options in ([], ["-o", path], ["-o", "a.xlsx"])] == [2, 2, 2]
    assert path.read_bytes() == before
    assert run("fix", path, "--in-place").exit_code == 0
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (filled(SHEET, AFTER).encode(), [path])
    assert run("fix", path, "--diff").stdout == ""


def test_in_place_leaves_the_file_where_the_result_is_not_as_meant(tmp_path, monkeypatch):
    path = tmp_path / "cards.csv"
    path.write_bytes(before := filled(SHEET, BEFORE).encode())
    monkeypatch.setattr("takusen.writing.text_files.TextFile.content", lambda _: before.replace("杯".encode(), b"x"))
    result = run("fix", path, "--in-place")
    assert (result.exit_code, path.read_bytes()) == (1, before)
    assert "line 4: 灰の杯: the correction is not written" in result.stderr


UNTRANSLATED = [["Name", "Type", "Oracle", "訳文", "備考"], ["Ash Bird", "Creature", "Flying\nVigilance", None, "急"]]
UNTRANSLATED += [["Ash Moth", "Creature", "Flying", "未訳", None], ["Ash Cub", "Creature", "Haste", "速攻", None]]


def test_first_translations_go_into_a_workbook():
    book = openpyxl.Workbook()
    for row in UNTRANSLATED:
        book.active.append(row)
    book.active["D3"].font = Font(italic=True)
    book.save(before := io.BytesIO())
    written = Document("a.xlsx", before.getvalue(), Options()).written({(0, 0): "飛行\n警戒 <b>", (1, 0): "飛行"})
    changes = {("Sheet", "D2"): ("飛行\n警戒 <b>", False), ("Sheet", "D3"): ("飛行", True)}
    assert (cells(written.content), written.refused) == (cells(before.getvalue()) | changes, {})


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("a.csv", "Name,Oracle,訳文,備考\nAsh Bird,Flying,%s,x\nAsh Cub,Haste,速攻,\n", '"飛行\n警戒"'),
        ("ja-JP.txt", "Ash Cup|灰の杯|アーティファクト|%s\r\nAsh Cub|灰の仔|クリーチャー|速攻\r\n", "飛行\\n警戒"),
    ],
)
@pytest.mark.parametrize("placeholder", ["", "未訳"])
def test_first_translations_go_into_a_text_file(name, before, after, placeholder):
    written = Document(name, (before % placeholder).encode(), Options()).written({(0, 0): "飛行\n警戒"})
    assert written == ((before % after).encode(), {})


def test_a_text_that_would_be_misread_costs_no_other():
    document = Document("a.csv", filled(SHEET, BEFORE).encode(), Options())
    written = document.written({(0, 0): "TODO", (1, 0): f"飛行\n{AFTER['<B>']}"})
    assert (written.content.decode(), list(written.refused)) == (filled(SHEET, AFTER | {"<A>": LOOSE}), [(0, 0)])


@pytest.mark.parametrize("format_", ["text", "json", "csv", "github", "sarif", "html"])
def test_findings_say_where(tmp_path, format_):
    (path := tmp_path / "cards.xlsx").write_bytes(workbook())
    shown = run("lint", path, "--isolated", "--format", format_).stdout.replace("&amp;", "&")
    wanted = {"json": '"sheet": "訳 & 稿",\n    "row": 5', "csv": ",訳 & 稿,5"}
    assert wanted.get(format_, "訳 & 稿 row 5") in shown


def test_a_finding_has_the_row_of_its_ability(tmp_path):
    for name, rows in (("rows.csv", {3, 4}), ("cards.csv", {4, 6})):
        (path := tmp_path / name).write_text(filled(FILES[name], BEFORE), "utf-8")
        assert {one["row"] for one in json.loads(run("lint", path, "--isolated", "--format", "json").stdout)} == rows


def reviewed(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert run("lint", tmp_path / name, "--isolated", "--lang", "ja", "-o", tmp_path / "review.xlsx").exit_code == 1
    return openpyxl.load_workbook(tmp_path / "review.xlsx").worksheets[0]


def test_review_has_the_own_rows(tmp_path):
    sheet = reviewed(tmp_path, "cards.xlsx", workbook())
    rows = list(sheet.values)
    assert (sheet.title, rows[0][0]) == ("訳 & 稿", "訳稿")
    assert rows[2] == ("日本語名", "タイプ", "訳文", "備考", "判定", "指摘", "修正後")
    assert (*rows[3][:5], rows[3][6]) == ("灰の杯", "アーティファクト", LOOSE, LOOSE, "エラーか警告あり", STANDARD)
    assert "「生贄」は、カードでは「生け贄」と表記します。" in rows[3][5]


def test_review_of_rows_and_of_records(tmp_path):
    sheet = reviewed(tmp_path, "rows.csv", filled(FILES["rows.csv"], BEFORE).replace("灰の鳥", "=灰の鳥").encode())
    assert [row[-1] for row in sheet.values] == ["修正後", None, STANDARD, AFTER["<B>"]]
    assert (sheet["A2"].value, sheet["A2"].data_type) == ("=灰の鳥", "s")
    sheet = reviewed(tmp_path, "cards.jsonl", (RECORD % LOOSE).encode())
    assert [sheet[name].value for name in ("A2", "C2", "E2", "I2")] == ["line 1", "Ash Bird", LOOSE, STANDARD]
