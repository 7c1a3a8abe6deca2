"""Everyday wording comes to mean what the standard wording of cases.txt does, and standard wording is left alone."""

from pathlib import Path

import pytest

from support import CORPUS
from takusen import compile_text, read_cards
from takusen.lint import lint_cards, lint_text
from takusen.text.conjugation import forms
from takusen.wording.draft import Draft
from takusen.wording.rewrites import rewrites

NAME = "灰の番人"
RULES = "everyday-wording,older-spelling"
LINES = Path(__file__).with_name("cases.txt").read_text("utf-8").replace("~", NAME).splitlines()
CASES = [line.replace("\\n", "\n").split(" | ") for line in LINES if not line.startswith("#")]


def findings(text, type_line="Sorcery", name=NAME):
    return lint_text(text, name=name, type_line=type_line, select=RULES).findings


def fixed(text, type_line="Sorcery", name=NAME):
    for rule in RULES.split(","):
        for finding in reversed(findings(text, type_line, name)):
            text = finding.fix.applied(text) if finding.fix and finding.rule == rule else text
    return text


@pytest.mark.parametrize(("type_line", "typed", "standard"), CASES, ids=range(len(CASES)))
def test_case(type_line, typed, standard):
    wanted, got = (compile_text(text, name=NAME, type_line=type_line) for text in (standard, fixed(typed, type_line)))
    assert (got.status, got.abilities) == ("compiled", wanted.abilities)
    assert findings(standard, type_line) == []


@pytest.mark.parametrize(
    ("typed", "standard"),
    [
        (
            "(２)：対象の土地を壊す。カード２枚をひく。",
            "(２)：土地１つを対象とする。それを破壊する。カード２枚を引く。",
        ),
        (
            f"{NAME}が死んだ時、1ドロー。（死んだ時の注釈。）",
            f"{NAME}が死亡したとき、カード1枚を引く。（死んだ時の注釈。）",
        ),
        ("飛行\r\n{T}：山札をシャッフルする。 ", "飛行\r\n{T}：ライブラリーを切り直す。 "),
        ("{T}：土地1つを生贄に捧げ、鼻歌を歌う。", "{T}：土地1つを生け贄に捧げ、鼻歌を歌う。"),
    ],
)
def test_all_else_stays_as_it_was_written(typed, standard):
    assert fixed(typed, "Artifact") == standard


def test_names_are_not_respelled():
    assert (
        fixed("生贄の魔法が死んだとき、占術1。", "Creature", "生贄の魔法") == "生贄の魔法が死亡したとき、占術1を行う。"
    )


def test_a_text_without_type_or_name():
    assert fixed("各対戦相手に2ダメージ。", "", "") == "これは各対戦相手にそれぞれ2点のダメージを与える。"


@pytest.mark.parametrize(
    ("typed", "choices"),
    [
        ("{1}を支払ってもよい。そうしたら、カード1枚を引く。", ["そうしたなら、", "そうしたとき、"]),
        ("土地1つを対象とする。それを除去する。", ["破壊する", "追放する"]),
        ("クリーチャー1体を対象とする。このターン、それはブロック不可。", ["できない", "されない"]),
        ("土地1つを対象とする。それをタップする。対象の土地を追放する。", ["それ", "土地1つを対象とする。それ"]),
    ],
)
def test_two_meanings_are_offered_and_neither_is_applied(typed, choices):
    (finding,) = findings(typed)
    assert (finding.fix, [choice.text for choice in finding.choices]) == (None, choices)
    assert all(choice in finding.problem for choice in choices)


@pytest.mark.parametrize(
    "typed",
    [
        "硬貨1つを対象とする。それを打ち消す。",
        "モンスター1体をくすぐる。",
        "対象のクリーチャーは対象のクリーチャーと格闘を行う。",
        "これのマナ・コストに等しいマナを加える。",
    ],
)
def test_no_guess(typed):
    assert findings(typed) == []


def test_an_everyday_word_is_not_also_a_missing_one():
    report = lint_text("土地1つを対象とする。それを壊す。", "Destroy target land.", type_line="Sorcery")
    assert [finding.rule for finding in report.findings] == ["everyday-wording"]


def test_each_player_keeps_their_own():
    assert "あなた" not in fixed("各プレイヤーはそれぞれ自分の山札をシャッフルする。")


def test_the_corpus_is_standard():
    assert [one.problem for one in lint_cards(read_cards(CORPUS), select="everyday-wording")] == []


def test_forms():
    assert [forms(verb).te for verb in ("引く", "死ぬ", "切る", "得る", "支払う", "追放する")] == [
        *("引いて", "死んで", "切って", "得て", "支払って", "追放して")
    ]


def test_every_rewrite_is_a_pattern():
    """Most are compiled only when a text comes near them."""
    draft = Draft("飛行", "")
    assert [
        one for table in rewrites() for one in table if any(one._replace(needs="").proposals(draft, [(0, 2)]))
    ] == []
