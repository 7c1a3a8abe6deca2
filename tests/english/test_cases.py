"""Invented cards in, English out."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from msgspec import structs

from takusen.cards import Face
from takusen.cli.main import main
from takusen.compile import compile_face
from takusen.english import render, render_ability


def read_cases():
    for block in Path(__file__).with_name("cases.txt").read_text(encoding="utf-8").strip().split("\n\n")[1:]:
        card, english = block.split("\n---\n")
        type_line, text = card.split("\n", 1)
        *supertypes, card_type = type_line.split()
        name = "Orrel, Lantern Keeper" if supertypes else "Lantern Rite"
        face = Face(name=name, printed_name="灯守のオレル", text=text, supertypes=tuple(supertypes), types=(card_type,))
        yield pytest.param(face, english, id=english[:50])


CASES = list(read_cases())


@pytest.mark.parametrize(("face", "english"), CASES)
def test_a_card_renders_as_oracle_words_it(face, english):
    assert render(compile_face(face).abilities, face) == english


@pytest.mark.parametrize(("face", "english"), CASES)
def test_the_texts_of_the_face_take_no_part(face, english):
    other = structs.replace(face, text="飛行", printed_name="別名", oracle_text="Flying", original_text="Flying")
    assert render(compile_face(face).abilities, other) == english


def test_one_ability_renders_alone():
    face = Face(text="飛行\n{T}：カード２枚を引く。", types=("artifact",))
    lines = [render_ability(ability, face) for ability in compile_face(face).abilities]
    assert lines == ["Flying", "{T}: Draw two cards."]


def test_convert_adds_the_english_when_asked(tmp_path):
    cards = tmp_path / "cards.jsonl"
    card = {"name": "Lantern Rite", "lang": "ja", "type_line": "Sorcery", "printed_text": "カード９枚を引く。"}
    cards.write_text(json.dumps(card), encoding="utf-8")
    with_english, without = (
        json.loads(CliRunner().invoke(main, ["convert", str(cards), *flags]).stdout) for flags in (["--english"], [])
    )
    assert with_english["english"] == "Draw nine cards."
    assert "english" not in without
