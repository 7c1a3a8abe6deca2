"""One meaning, one form; and two meanings, two forms."""

import re
from pathlib import Path

import pytest

from takusen import abilities as a
from takusen import compile_text

_GROUPS = re.findall(r"(?m)^(\S+) (.+)\n((?:    .+\n)+)", Path(__file__).with_name("forms.txt").read_text("utf-8"))
PAIRS = [(line, today, *other.split(maxsplit=1)) for line, today, others in _GROUPS for other in others.splitlines()]


def abilities(text, type_line):
    compiled = compile_text(text.replace("⏎", "\n"), type_line=type_line)
    assert compiled.status == "compiled", compiled.diagnostics
    return compiled.abilities


@pytest.mark.parametrize(("type_line", "today", "sign", "other"), PAIRS)
def test_pair(type_line, today, sign, other):
    if sign == "=":
        assert abilities(other, type_line) == abilities(today, type_line)
    else:
        assert abilities(other, type_line) != abilities(today, type_line)


def test_the_canonical_form_is_todays():
    (spell,) = abilities("各プレイヤーは自分のライブラリーの一番上のカードを自分の墓地に置く。", "ソーサリー")
    everyone = a.Selection((a.Category("player"),), a.All())
    assert spell.effects == (a.Mill(a.Selection((a.Category("card"),), 1), actor=everyone),)


def test_bestow_enchants_one_creature():
    _, static = abilities("授与{9}⏎エンチャントされているクリーチャーは飛行を持つ。", "クリーチャー")
    assert static.effects[0].what == a.Attached("enchanted", "creature")


def test_a_name_that_holds_the_cards_own_is_another_name():
    text = "「苔の塔の番人」という名前の緑の0/3の熊・クリーチャー・トークン１体を生成する。"
    (spell,) = compile_text(text, name="苔の塔", type_line="ソーサリー").abilities
    assert list(spell.find_all(a.Named)) == [a.Named("苔の塔の番人")]
