"""Words that the lexicon lacks: a keyword is read through its reminder, and a diagnostic shows the entry to add."""

import pytest

from takusen import compile_text, trace_text
from takusen.lint import lint_text

DIES = "このクリーチャーが死亡したとき、カード２枚を引く。"
RETURNS = "{1}{R}：あなたの墓地にあるこのカードをあなたの手札に戻す。"


@pytest.mark.parametrize(
    ("text", "spelled_out"),
    [
        (f"灰化（{DIES}）", DIES),
        (f"飛行、灰化２ ({DIES})\n速攻", f"飛行\n{DIES}\n速攻"),
        (f"灰化(１)(赤)（{RETURNS}灰化はソーサリーとしてのみ行う。）", f"{RETURNS}起動はソーサリーとしてのみ行う。"),
        (f"速攻\n灰化（これではブロックできない。{DIES}）", f"速攻\nこれではブロックできない。\n{DIES}"),
    ],
)
def test_a_keyword_is_read_through_its_reminder(text, spelled_out):
    compiled = compile_text(text, type_line="Creature")
    (note,) = compiled.diagnostics
    assert (compiled.status, compiled.abilities) == ("compiled", compile_text(spelled_out).abilities)
    assert (note.code, text[note.span.start : note.span.end]) == ("unknown-keyword", "灰化")
    assert trace_text(text, type_line="Creature").face == compiled


@pytest.mark.parametrize(
    ("text", "type_line"),
    [
        (f"灰化３（{DIES}）", "Creature"),
        (f"灰化{{G}}（{RETURNS}）", "Creature"),
        ("灰化（このクリーチャーが死亡したとき、これをくすぐる。）", "Creature"),
        (f"灰燼、灰化（{DIES}）", "Creature"),
        ("灰化（カード１枚を引く。）", "Sorcery"),
        ("灰化（カード１枚を引く。）", "Creature"),
        (f"あなたがコントロールしているクリーチャーは灰化を持つ。（{DIES}）", "Enchantment"),
    ],
)
def test_a_reminder_that_may_not_be_the_whole_definition_is_not_read(text, type_line):
    assert {note.code for note in compile_text(text, type_line=type_line).diagnostics} == {"unsupported"}


def test_a_known_keyword_keeps_its_meaning():
    assert compile_text(f"飛行（{DIES}）\n島渡り（{DIES}）").abilities == compile_text("飛行\n島渡り").abilities


def test_lint_leaves_such_a_keyword_unchecked():
    (verdict,) = lint_text(f"灰化２（{DIES}）", "Ashen 2 (When this creature dies, draw two cards.)").verdicts
    assert (verdict.outcome, verdict.findings) == ("not_understood", ())


@pytest.mark.parametrize(
    ("text", "word", "section"),
    [
        ("飛行、灰化２", "灰化", "keywords"),
        ("再燃{1}{R}", "再燃", "keywords"),
        ("{T}：灰占２を行う。", "灰占", "keyword_actions"),
        ("{T}：ターン終了時まで、これは灰化を得る。", "灰化", "keywords"),
        ("{T}：埋み火・トークン１つを生成する。", "埋み火", "tokens"),
        ("{T}：これの上に煤カウンター１個を置く。", "煤", "counters"),
        ("{T}：灰竜１体を対象とする。それをタップする。", "灰竜", "subtypes.creature"),
        ("{T}：赤の2/2の灰竜・戦士・クリーチャー・トークン１体を生成する。", "灰竜", "subtypes.creature"),
        ("あなたがコントロールしている各灰竜は速攻を持つ。", "灰竜", "subtypes.creature"),
    ],
)
def test_the_entry_is_shown(text, word, section):
    (note,) = compile_text(text).diagnostics
    assert note.message.startswith(f"unknown word 「{word}」")
    assert f'add "{word}" = ' in note.message
    assert f"under [{section}]" in note.message


@pytest.mark.parametrize("verb", ["くすぐる", "サクる"])
def test_an_unknown_verb_gets_no_entry(verb):
    assert compile_text(f"{{T}}：これを{verb}。").diagnostics[0].message == f"unknown word 「{verb}」"


def test_a_type_line_shows_the_entry():
    with pytest.raises(ValueError, match=r'add "灰原" = "…" under \[subtypes.land\]'):
        compile_text("", type_line="土地 ― 灰原")
