"""`takusen explain`, as a user runs it."""

import json
from itertools import pairwise

import pytest
from rich.cells import cell_len, set_cell_size

from support import CORPUS, REFLEXIVE, TICKLING, card, run, write_cards
from takusen import compile_text, to_json
from takusen.abilities import Span
from takusen.report.excerpt import excerpt


def marked(lines):
    """The characters that stand over carets, by terminal column."""
    found = ""
    for words, marks in pairwise(lines):
        if marks.strip() and set(marks.strip()) == {"^"}:
            found += set_cell_size(words, len(marks))[len(set_cell_size(words, marks.index("^"))) :]
    return found


def test_pasted_text_shows_tree_and_english():
    result = run("explain", REFLEXIVE)
    assert result.exit_code == 0
    assert "read as a permanent: compiled" in result.stdout
    assert "\n  triggered\n" in result.stdout
    assert "\n      reflexive_trigger\n" in result.stdout
    assert "When you do, draw a card." in result.stdout
    assert "Tokens" not in result.stdout and "Diagnostics" not in result.stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp932"])
def test_standard_input_gives_the_same(encoding):
    assert run("explain", input=f"{REFLEXIVE}\r\n".encode(encoding)).stdout == run("explain", REFLEXIVE).stdout


def test_an_instruction_is_read_as_a_spell_unless_the_type_says_otherwise():
    assert "read as an instant or sorcery: compiled" in run("explain", "カード２枚を引く。").stdout
    assert run("explain", "カード２枚を引く。", "--type", "インスタント").stdout.startswith("instant: compiled")
    assert run("explain", "カード２枚を引く。", "--type", "creature").stdout.startswith("creature: partial")


def test_the_name_or_a_tilde_stands_for_the_card():
    text = "朧月の鯰が死亡したとき、カード１枚を引く。"
    assert "die(actor: this)" not in run("explain", text).stdout
    assert "die(actor: this)" in run("explain", text, "--name", "朧月の鯰").stdout
    assert "die(actor: this)" in run("explain", text.replace("朧月の鯰", "~")).stdout


def test_a_loyalty_cost_is_not_taken_for_an_option():
    assert "loyalty(change: -2)" in run("explain", "-2：カード１枚を引く。", "--type", "planeswalker").stdout


def test_a_whole_card_can_be_pasted():
    result = run("explain", "Ash Scout / 灰の斥候 (赤)\nクリーチャー — ゴブリン(Goblin)\n速攻\n1/1")
    assert result.stdout.startswith("灰の斥候 / Ash Scout\n{R} (red) creature — Goblin 1/1: compiled")


@pytest.mark.parametrize("name", ["Sudden Thaw", "ｓｕｄｄｅｎ  THAW", "《突然の雪解け》", "Meltwater Basin"])
def test_a_card_is_found_by_either_name_of_either_face(name):
    lines = run("explain", name, "--file", CORPUS / "layouts.jsonl").stdout.splitlines()
    assert [line for line in lines if " / " in line] == [
        "突然の雪解け / Sudden Thaw",
        "雪解け水の窪地 / Meltwater Basin",
    ]


def test_printings_that_say_the_same_are_shown_once(tmp_path):
    cards = card("Scout", "飛行"), card("Scout", "飛行", set="bbb"), card("Scout", "速攻", oracle_text="Flying")
    output = run("explain", "Scout", "-f", write_cards(tmp_path / "cards.jsonl", *cards)).stdout
    assert (output.count("keyword(flying)"), output.count("keyword(haste)")) == (1, 1)
    assert "Oracle (other wording)\n  Flying" in output


def test_tokens_and_syntax_tree():
    output = run("explain", "カード２枚を引く。", "--tokens", "--ast").stdout
    assert ["引く", "引く", "動詞"] in [line.split()[1:] for line in output.splitlines()]
    assert "  plain_paragraph 0-9\n    sentence 0-9\n      clause カード2枚を引く  (rule: sentence)\n" in output
    assert "numeral 2" in output


def test_json_has_tokens_tree_and_objects_with_their_words():
    text = "{T}：カード２枚を引く。"
    shown = json.loads(run("explain", text, "--format", "json").stdout)
    assert "".join(token["surface"] for token in shown["tokens"]) == shown["normalised"]
    assert shown["tree"][0]["kind"] == "activated_paragraph"
    assert shown["abilities"] == json.loads(to_json(compile_text(text).abilities))
    assert text[slice(*shown["origins"]["/abilities/0/effects/0/what"])] == "カード２枚"


def test_every_clause_of_the_corpus_has_a_derivation_or_a_problem():
    lines = run("explain", "-f", CORPUS, "--tokens", "--ast").stdout.splitlines()
    clauses = [index for index, line in enumerate(lines) if line.lstrip().startswith("clause ")]
    depth = [len(line) - len(line.lstrip()) for line in lines]
    assert len(clauses) > 300
    assert [
        lines[index] for index in clauses if depth[index + 1] <= depth[index] and "problem" not in lines[index]
    ] == []


@pytest.mark.parametrize("columns", ["200", "41", "24"])
def test_the_carets_stand_under_the_unknown_word(columns):
    output = run("explain", f"飛行\n(１),\t{TICKLING}", env={"COLUMNS": columns}).stdout
    reason, *lines = output.partition("Diagnostics\n")[2].splitlines()
    assert "くすぐる" in reason
    assert marked(lines) == "くすぐる"
    assert max(map(cell_len, lines)) <= int(columns)


def test_an_excerpt_across_lines_and_at_the_end():
    assert list(excerpt("あa\r\nいう\nえ", Span(1, 5), 80)) == ["あa", "  ^", "いう", "^^"]
    assert list(excerpt("あい", Span(2, 2), 80)) == ["あい", "    ^"]


def test_control_characters_do_not_reach_the_terminal():
    output = run("explain", "\x1b[2Jカード\u202eを引く。", "--tokens", "--ast", "--name", "\x07鯰").stdout
    assert not {"\x1b", "\u202e", "\x07"} & set(output)


def test_a_fault_in_takusen_is_one_line(monkeypatch):
    monkeypatch.setattr("takusen.cli.explain.render", lambda *_: 1 / 0)
    result = run("explain", "飛行")
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert "takusen failed on this text" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Sudden Thaw"], "NAME --file FILE"),
        ([""], "no Japanese"),
        (["飛行", "--type", "pancake"], "not a type line"),
        (["Suden Thaw", "-f", CORPUS], "the nearest names are “Sudden Thaw”"),
        (["Salt", "-f", CORPUS, "--type", "instant"], "describe pasted text"),
        (["飛行\udcff"], "encoding"),
    ],
)
def test_a_wrong_call_says_why(arguments, message):
    result = run("explain", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
