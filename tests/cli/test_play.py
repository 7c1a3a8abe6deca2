"""`takusen play`."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from takusen.cli.main import main

EXAMPLE = (Path(__file__).parents[2] / "examples" / "scenario.toml").read_text("utf-8")
TITLE = "The target is chosen after the sacrifice"


@pytest.fixture
def play(tmp_path):
    def invoke(text, *arguments):
        path = tmp_path / "game.toml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return CliRunner().invoke(main, ["play", str(path), *arguments], catch_exceptions=False)

    return invoke


@pytest.mark.parametrize("text", [EXAMPLE, "\ufeff" + EXAMPLE.replace("\n", "\r\n")], ids=["plain", "from Notepad"])
def test_a_scenario_passes(play, text):
    result = play(text)
    assert (result.exit_code, result.stdout) == (0, f"PASS {TITLE}\n")


def test_the_trace_shows_events_and_the_stack(play):
    lines = play(EXAMPLE, "--trace").stdout.splitlines()
    assert "    you: sacrifice Tin Cup" in lines
    assert "    stack: Scrap Tosser (reflexive_trigger)" in lines


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("life = 17", "life = 16", "step 3 (resolve 1): opponent.life is 17, not 16"),
        (', targets = ["opponent"]', "", "asks for a target, and none is given"),
        ('["opponent"]', '["opponent", "you"]', "nothing asked for the target you"),
        ('["opponent"]', '["Tin Cup"]', "Tin Cup is not a legal target"),
        ('mana = "{2}{R}"', 'mana = "{3}"', "cannot pay the mana"),
        ('mana = "{2}{R}"', 'mana = "{2}{R}", illegal = true', "it was allowed"),
        ("resolve = 1,", "resolve = 2,", "the stack is empty"),
        ("resolve = 2,", 'resolve = 2, choose = ["Scrap Tosser"],', "Scrap Tosser cannot be chosen"),
        ('cast = "Scrap Tosser"', 'cast = "Island"', "Island is not in the game"),
        ('type = "Artifact"', 'type = "Artifact"\ntext = "ほげほげする。"', "Tin Cup is not executable"),
    ],
)
def test_a_failure_gives_its_reason(play, old, new, reason):
    result = play(EXAMPLE.replace(old, new))
    assert result.exit_code == 1
    assert result.stdout.startswith(f"FAIL {TITLE}: ") and reason in result.stdout


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "missing required field `scenario`"),
        ("[[scenario", "not valid TOML"),
        (EXAMPLE.encode("cp932", "replace"), "must be saved as UTF-8"),
        (EXAMPLE.replace("targets", "target"), "scenario 1, step 2: Object contains unknown field `target`"),
        (EXAMPLE.replace("resolve = 1,", ""), "step 3: a step needs exactly one of"),
        (EXAMPLE.replace('mana = "{2}{R}"', 'mana = "2R"'), "mana is written as {2}{R}"),
        (EXAMPLE.replace('battlefield = ["Tin Cup"]', 'battlefield = ["Tin Cap"]'), "did you mean Tin Cup?"),
        (EXAMPLE.replace('"Artifact"', '"Artefakt"'), "which is no type line"),
        (EXAMPLE.replace('cost = "{2}{R}"', 'cost = "{Q}"'), "which is no mana cost"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(play, text, message):
    result = play(text)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "game.toml" in result.stderr and message in result.stderr


def test_cards_come_from_files_and_are_named_in_either_language(play, tmp_path):
    sip = {"name": "Small Sip", "lang": "ja", "printed_name": "ひと口", "type_line": "Instant", "mana_cost": "{W}"}
    (tmp_path / "cards.json").write_text(json.dumps([sip | {"printed_text": "あなたは２点のライフを得る。"}]))
    text = """[[scenario]]
title = "names"
you.hand = ["ひと口"]
steps = [{ cast = "small sip", mana = "{W}" }, { resolve = 1, expect.you = { life = 22, graveyard = ["ひと口"] } }]"""
    assert play(text, "--cards", str(tmp_path / "cards.json")).stdout == "PASS names\n"
