"""A user's lexicon: what it adds, where it serves, and how it is refused."""

import json
import shutil

import pytest

from support import CORPUS, card, run, run_python, write_cards
from takusen import LexiconError, compile_text, use_lexicon
from takusen import abilities as a

LEXICON = CORPUS.parent / "examples" / "lexicon.toml"
TEXT = "灰化２\n残り火 ― {T}：灰竜１体を対象とする。それの上に煤カウンター１個を置く。"
ENGLISH = "Ashen 2\nEmbers — {T}: Put a soot counter on target Ashwyrm."
CARD = card("Ash Wyrm", TEXT, type_line="クリーチャー ― 灰竜", oracle_text=ENGLISH)
SCENARIO = """
[[card]]
name = "Ash Wyrm"
type = "クリーチャー ― 灰竜"
size = "1/1"
text = "灰化２\\n再燃{R}\\nこれを生け贄に捧げる：埋み火・トークン１体を生成する。"

[[scenario]]
title = "Keywords and tokens do what the lexicon says"
you = { battlefield = ["Ash Wyrm"] }
steps = [
  { activate = "Ash Wyrm", ability = 2 },
  { resolve = 2, expect.you.battlefield = ["Tinder Token", "Tinder Token", "Emberling Token"] },
  { activate = "Tinder Token", mana = "{1}" },
  { activate = "Ash Wyrm", ability = 1 },
  { resolve = 1, expect.you.hand = ["Ash Wyrm"] },
]
"""


@pytest.fixture(autouse=True)
def _forget_the_words():
    yield
    use_lexicon()


def test_the_words_come_and_go():
    assert compile_text(TEXT).status == "partial"
    use_lexicon(LEXICON)
    keyword, ability = compile_text(TEXT, type_line="クリーチャー ― 灰竜").abilities
    assert (keyword.name, keyword.amount, ability.ability_word) == ("ashen", 2, "embers")
    assert keyword.abilities == compile_text("これが死亡したとき、火種・トークン２つを生成する。").abilities
    assert {a.Subtype("Ashwyrm"), a.Counters("soot", 1)} <= set(ability.walk())
    use_lexicon()
    assert compile_text(TEXT).status == "partial"


def test_every_command_reads_the_settings(tmp_path, monkeypatch):
    shutil.copy(LEXICON, tmp_path)
    (tmp_path / "takusen.toml").write_text('lexicon = "lexicon.toml"')
    (tmp_path / "set").mkdir()
    monkeypatch.chdir(tmp_path / "set")
    cards = write_cards(tmp_path / "cards.jsonl", CARD)
    (tmp_path / "play.toml").write_text(SCENARIO, "utf-8")
    row = json.loads(run("convert", cards, "--english").stdout)
    assert (row["status"], row["executable"], row["english"]) == ("compiled", True, ENGLISH)
    assert json.loads(run("coverage", cards, "--format", "json").stdout)["total"]["matching"] == 1
    assert "Ashen 2" in run("explain", TEXT).stdout
    assert "Clean: 1" in run("lint", cards, "--lang", "en").stderr
    assert "Clean: 0" in run("lint", cards, "--lang", "en", "--isolated").stderr
    assert "Ash Wyrm" in run("search", "--kind", "put_counters", cards).stdout
    assert "+" + TEXT.split("\n")[1] in run("fix", "-", "--diff", input=TEXT.replace("置く", "乗せる")).stdout
    assert run("play", tmp_path / "play.toml").stdout.startswith("PASS")


def test_a_keyword_action_is_linted_and_not_played(tmp_path):
    tending = card("Ash Scout", "{T}：火守り２を行う。", oracle_text="{T}: Tend 2.")
    arguments = write_cards(tmp_path / "cards.jsonl", tending), "--lexicon", LEXICON
    row = json.loads(run("convert", *arguments).stdout)
    assert (row["status"], row["executable"]) == ("compiled", False)
    assert "Clean: 1" in run("lint", *arguments).stderr


def test_spawned_workers_have_the_words(tmp_path):
    cards = write_cards(tmp_path / "cards.jsonl", *[CARD] * 401)
    spawning = "import multiprocessing as m; from takusen.cli.main import main; m.set_start_method('spawn'); main()"
    result = run_python("-c", spawning, "convert", cards, "-j2", "--lexicon", LEXICON)
    assert "401 compiled (401 executable)" in result.stderr


def test_the_lexicon_is_never_written_over(tmp_path):
    shutil.copy(LEXICON, words := tmp_path / "words.txt")
    result = run("convert", write_cards(tmp_path / "cards.jsonl", CARD), "--lexicon", words, "-o", words)
    assert (result.exit_code, words.read_bytes()) == (2, LEXICON.read_bytes())


def test_snapshots_use_the_lexicon_that_they_name(tmp_path):
    write_cards(tmp_path / "cards.jsonl", CARD)
    for name, option in (("with", f", lexicon={str(LEXICON)!r}"), ("without", "")):
        module = f"from takusen.testing import CardSnapshots\ntest_cards = CardSnapshots('cards.jsonl'{option})\n"
        (tmp_path / f"test_{name}.py").write_text(module, "utf-8")
    assert "2 passed" in run_python("-m", "pytest", "--snapshot-update", cwd=tmp_path).stdout
    stored = [
        (tmp_path / "__snapshots__" / name / "aaa.ambr").read_text("utf-8") for name in ("test_with", "test_without")
    ]
    assert [("ashen" in one, "unsupported" in one) for one in stored] == [(True, False), (False, True)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_a_file_as_windows_saves_it(tmp_path, encoding):
    (path := tmp_path / "words.toml").write_text(LEXICON.read_text("utf-8"), encoding, newline="\r\n")
    use_lexicon(path)
    assert compile_text(TEXT).status == "compiled"


def test_words_that_sudachi_would_join_to_their_neighbours(tmp_path):
    entries = '[counters]\n"グリムル" = "griml"\n[subtypes.creature]\n"ヌヌ" = "Nunu"\n"ゴブリン" = "Goblin"'
    (path := tmp_path / "words.toml").write_text(entries, "utf-8")
    use_lexicon(path)
    assert compile_text("{T}：各ヌヌの上にグリムルカウンター１個を置く。").status == "compiled"


@pytest.mark.parametrize(
    ("entries", "line", "problem"),
    [
        ('[counters]\n煤 = "soot"', 2, "quotation marks"),
        ('[counters]\n"煤"　＝　"soot"', 2, "half-width"),
        ('[counters]\n"煤" = "soot"\n"煤" = "ash"', 3, "overwrite"),
        ('# keyword\n[keyword]\n"灰化" = "ashen"', 2, "not one of the tables"),
        ('[subtypes]\n"灰竜" = "Ashwyrm"', 2, "[subtypes.TYPE]"),
        ('[counters]\n"煤" = "…"', 2, "English name"),
        ('[counters]\nsoot = "煤"', 2, "Japanese word"),
        ('[counters]\n"煤" = 3', 2, "Expected"),
        ('[keywords]\n"灰化２" = "ashen"', 2, "without a number"),
        ('[keywords]\n"飛行" = "soaring"', 2, "already, as flying"),
        ('[subtypes.land]\n"墓地" = "Grave"', 2, "already, as graveyard"),
        ('[keywords]\n"灰化" = { english = "cycling", text = "速攻" }', 2, "has cycling already"),
        ('[keyword_actions]\n"灰占" = "Scry"', 2, "has scry already"),
        ('[ability_words]\n"自慢" = "Boast"', 2, "is a keyword"),
        ('[tokens]\n"灰" = { english = "Ash", type = "creature" }', 2, "power and toughness"),
        ('[keywords]\n"灰化" = { english = "ashen", txet = "速攻" }', 2, "txet"),
        ('[keywords]\n"灰化" = { english = "ashen", takes = "cost", text = "速攻" }', 2, "[コスト]"),
        ('[keywords]\n"灰化" = { english = "ashen", text = "灰化" }', 2, "does not compile"),
        ('# 灰化\n[keywords."灰化"]\nenglish = "ashen"\ntext = """\n{T}：灰化をくすぐる。"""', 2, "「くすぐる」"),
    ],
)
def test_a_bad_entry_names_its_line_and_changes_nothing(tmp_path, entries, line, problem):
    (path := tmp_path / "words.toml").write_text(entries, "utf-8")
    with pytest.raises(LexiconError, match=f"words.toml: line {line}: ") as refusal:
        use_lexicon(path)
    assert problem in str(refusal.value)
    assert compile_text("灰化").status == "partial"


def test_a_command_stops_at_a_bad_entry(tmp_path):
    (path := tmp_path / "words.toml").write_text("[counter]")
    result = run("explain", "飛行", "--lexicon", path)
    assert (result.exit_code, "words.toml: line 1: " in result.stderr) == (2, True)


def test_a_broken_pyproject_that_names_no_lexicon_stops_nothing(tmp_path, monkeypatch):
    (tmp_path / "pyproject.toml").write_text("[project")
    monkeypatch.chdir(tmp_path)
    assert run("explain", "飛行").exit_code == 0
