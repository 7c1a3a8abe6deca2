"""`takusen lint` as a user runs it: where the English comes from, settings, the baseline and the exit status."""

import json
from pathlib import Path

import pytest

from lint.helpers import CLEAN, MISCOUNTED, SWAPPED, found, lint, write
from takusen.cli import lint as command

FROZEN = Path(__file__).parent / "baseline-1.json"


@pytest.fixture
def cards():
    return write(Path("cards.jsonl"), CLEAN, SWAPPED, MISCOUNTED)


def rules(*arguments):
    return [finding["rule"] for finding in found(*arguments)]


def without(card, *keys):
    return {key: value for key, value in card.items() if key not in keys}


def test_exit_status(cards):
    outdated = MISCOUNTED | {"original_text": "+1: You gain 3 life."}
    assert lint(cards).exit_code == 1
    assert lint(write(Path("clean.jsonl"), CLEAN, outdated)).exit_code == 0
    assert lint("absent.jsonl").exit_code == 2
    assert lint(write(Path("damaged.jsonl"), CLEAN, CLEAN | {"printed_text": 7})).exit_code == 1


def test_summary_counts_what_was_not_checked_apart_from_clean():
    unchecked = (without(CLEAN, "printed_text"), without(CLEAN, "oracle_text"), CLEAN | {"printed_text": "ふにゃ"})
    assert lint(write(Path("cards.jsonl"), CLEAN, SWAPPED, *unchecked)).stderr.splitlines() == [
        "Faces: 5. Clean: 1. With errors or warnings: 1. "
        "Unverified: 0. Not checked: 3 (no Japanese 1, no English 1, not understood 1).",
        "Errors: 1. Warnings: 0. Info: 0.",
    ]


def test_english_in_the_japanese_field():
    reminder = CLEAN | {"printed_text": "(It is a bird.)", "oracle_text": "(It is a bird.)"}
    findings = found(write(Path("cards.jsonl"), CLEAN, CLEAN | {"printed_text": "Flying"}, reminder))
    assert [(one["rule"], one["severity"]) for one in findings] == [("untranslated", "error"), ("untranslated", "info")]


def test_english_is_joined_by_name():
    english = without(SWAPPED, "printed_name", "printed_text") | {"lang": "en"}
    token = english | {"layout": "token", "oracle_text": ""}
    oracle = write(Path("oracle.jsonl"), token, english)
    sheet = Path("sheet.csv")
    sheet.write_text(f'英語名,日本語名,訳文\nash warden,灰の番人,"{SWAPPED["printed_text"]}"\nGull,鴎,飛行\n', "cp932")
    assert rules(sheet) == []
    assert rules(sheet, "--oracle", oracle) == ["reflexive-for-branch"]
    assert "no English 1" in lint(sheet, "--oracle", oracle).stderr
    refused = lint(sheet, "--oracle", write(Path("ja.jsonl"), without(SWAPPED, "oracle_text")))
    assert (refused.exit_code, "no English rules text" in refused.stderr) == (2, True)


def test_one_pair_on_the_command_line(cards):
    pair = ("--text", SWAPPED["printed_text"], "--english", SWAPPED["oracle_text"])
    (finding,) = found(*pair, "--name", "灰の番人/Ash Warden")
    assert (finding["rule"], finding["name"], finding["file"]) == ("reflexive-for-branch", "Ash Warden", None)
    assert rules("--text", "Draw a card.") == ["untranslated"]
    for wrong in (
        (cards, *pair),
        ("--english", "Flying"),
        ("--text", ""),
        ("--text", "飛行", "--english", "Fly\udcff"),
    ):
        assert lint(*wrong).exit_code == 2


def test_select_and_ignore(cards):
    assert rules(cards, "--select", "late-target, mismatch") == ["number-mismatch"]
    assert rules(cards, "--ignore", "number-mismatch") == ["reflexive-for-branch"]
    assert rules(cards, "--select", "ALL", "--ignore", "reflexive", "--ignore", "mismatch") == []
    refused = lint(cards, "--select", "late-targets")
    assert (refused.exit_code, "did you mean late-target?" in refused.stderr) == (2, True)


@pytest.mark.parametrize(("name", "table"), [("takusen.toml", "lint"), ("pyproject.toml", "tool.takusen.lint")])
def test_settings_are_found_above_and_options_overrule_them(cards, monkeypatch, name, table):
    Path(name).write_text(f'[{table}]\nignore = ["mismatch"]\nlang = "ja"\nbaseline = "known.json"\n', "utf-8-sig")
    Path("known.json").write_text('{"version": 1, "findings": []}')
    cards = cards.resolve()
    Path("below").mkdir()
    monkeypatch.chdir("below")
    Path("pyproject.toml").write_text("[project]\n")
    assert rules(cards) == ["reflexive-for-branch"]
    assert rules(cards, "--select", "number-mismatch") == ["number-mismatch"]
    assert len(rules(cards, "--isolated")) == 2
    assert "エラー 1件" in lint(cards).stderr
    assert "Errors: 1" in lint(cards, "--lang", "en").stderr


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("[lint]\nselct = []", "selct"),
        ("[lint]\nselect = 'all'", "select"),
        ("[lint]\nignore = ['nonsense']", "no rule called 'nonsense'"),
        ("select = ['all']", "belongs under [lint]"),
        ("[lint", "not TOML"),
    ],
)
def test_bad_settings_are_named(cards, written, cause):
    Path("other.toml").write_text(written)
    result = lint(cards, "--config", "other.toml")
    assert result.exit_code == 2
    assert "other.toml" in result.stderr
    assert cause in result.stderr


def test_language_follows_the_locale(cards):
    assert "再帰誘発型能力の書式" in lint(cards, env={"LC_ALL": "", "LC_MESSAGES": "", "LANG": "ja_JP.UTF-8"}).stdout


def test_baseline_of_version_1_is_still_read_and_written(cards):
    assert rules(cards, "--baseline", FROZEN) == ["number-mismatch"]
    assert lint(write(cards, SWAPPED), "--baseline", "new.json", "--update-baseline").exit_code == 0
    (entry,) = json.loads(FROZEN.read_bytes())["findings"]
    assert json.loads(Path("new.json").read_bytes()) == {"version": 1, "findings": [entry | {"file": "cards.jsonl"}]}


def update(*arguments):
    lint(*arguments, "--baseline", "known.json", "--update-baseline")
    return [(entry["name"], entry.get("file")) for entry in json.loads(Path("known.json").read_bytes())["findings"]]


@pytest.mark.parametrize(
    ("now", "arguments"),
    [
        (MISCOUNTED, ["cards/a.jsonl"]),
        (MISCOUNTED, ["cards", "--select", "reflexive"]),
        (MISCOUNTED, ["--text", "飛行", "--english", "Flying"]),
        (MISCOUNTED, ["draft.jsonl"]),
        (CLEAN, ["cards"]),
        (MISCOUNTED | {"printed_text": 7}, ["cards"]),
        (MISCOUNTED | {"printed_text": "飛行、" * 4000}, ["cards"]),
        (without(MISCOUNTED, "printed_text"), ["cards"]),
        (without(MISCOUNTED, "oracle_text"), ["cards"]),
    ],
    ids=["file", "rule", "text", "namesake", "card", "malformed", "too long", "no Japanese", "no English"],
)
def test_an_update_keeps_what_it_did_not_check(now, arguments):
    Path("cards").mkdir()
    write(Path("cards/a.jsonl"), SWAPPED)
    write(Path("draft.jsonl"), MISCOUNTED | {"oracle_text": "+1: You gain 3 life."})
    second = write(Path("cards/b.jsonl"), MISCOUNTED)
    before = update("cards")
    write(second, now)
    assert update(*arguments) == before == [("Ash Warden", "cards/a.jsonl"), ("Tide Regent", "cards/b.jsonl")]


def test_an_update_drops_what_is_mended_though_its_file_has_moved(cards):
    update(cards)
    cards.unlink()
    assert update(write(Path("new.jsonl"), SWAPPED, MISCOUNTED | {"oracle_text": "+1: You gain 3 life."})) == [
        ("Ash Warden", "new.jsonl")
    ]


def test_a_long_card_is_compared_or_else_named():
    japanese = [f"{{{cost}}}：あなたは{life}点のライフを得る。" for cost, life in enumerate([2, 1, *range(3, 31)], 1)]
    english = "\n".join(f"{{{cost}}}: You gain {cost} life." for cost in range(1, 31))
    long = CLEAN | {"printed_text": "\n".join(japanese), "oracle_text": english}
    assert rules(write(Path("long.jsonl"), long)) == ["number-mismatch"] * 2
    result = lint(write(Path("long.jsonl"), long | {"printed_text": "\n".join(japanese[2:])}))
    assert (result.exit_code, "long.jsonl: Gull: 28 paragraphs are too many" in result.stderr) == (1, True)
    assert "Clean: 0" in result.stderr


def test_a_released_baseline_knows_a_mismatch_under_any_mismatch_rule(cards):
    released = FROZEN.with_name("baseline-1-mismatches.json")
    text = "{T}：カード７枚を捨てる。\n潮の摂政がプレイヤー１人にダメージを与えるたび、占術７を行う。"
    english = "{T}: Draw seven cards.\nWhenever Tide Regent deals combat damage to a player, scry 7."
    card = MISCOUNTED | {"collector_number": "7", "printed_text": text, "oracle_text": english}
    assert rules(write(cards, card)) == ["ability-mismatch", "qualifier-mismatch"]
    assert rules(cards, "--baseline", released) == []
    Path("renamed.json").write_bytes(released.read_bytes().replace(b"qualifier-", b"player-"))
    assert rules(cards, "--baseline", "renamed.json") == []


def test_baseline_is_keyed_by_card_rule_and_text(cards):
    text = SWAPPED["printed_text"]
    moved = SWAPPED | {"printed_text": text.replace("飛行", "飛行（これは飛ぶ。）")}
    known = lint(write(cards, MISCOUNTED | CLEAN, moved), "--baseline", FROZEN, "--lang", "ja")
    assert (known.exit_code, known.stdout, "登録済み 1件" in known.stderr) == (0, "", True)
    for changed in ({"set": "def"}, {"printed_text": text.replace("カード１枚を", "カードを１枚")}):
        assert lint(write(cards, SWAPPED | changed), "--baseline", FROZEN).exit_code == 1


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ('{"version": 2, "other": 1}', "has version 2, and this takusen reads version 1; upgrade"),
        ("[]", "not a baseline"),
    ],
)
def test_a_newer_baseline_or_another_file_is_refused_and_kept(cards, written, cause):
    Path("known.json").write_text(written)
    result = lint(cards, "--baseline", "known.json", "--update-baseline")
    assert (result.exit_code, Path("known.json").read_text()) == (2, written)
    assert cause in result.stderr


def test_inputs_are_never_changed(cards):
    before = cards.read_bytes()
    assert lint(cards, "--diff", "-o", cards).exit_code == 2
    assert lint(cards, "--baseline", "absent.json").exit_code == 2
    assert lint(cards, "--diff").exit_code == 1
    assert cards.read_bytes() == before


def test_workers_give_the_same_bytes(cards):
    write(cards, *(card | {"collector_number": str(number)} for number in range(110) for card in (SWAPPED, MISCOUNTED)))
    alone, shared = (lint(cards, "--format", "json", "--jobs", jobs).stdout for jobs in (1, 2))
    assert alone == shared
    assert len(json.loads(alone)) == 220


def test_a_fault_of_takusen_costs_one_card_and_is_not_called_clean(cards, monkeypatch):
    working = command.check_faces
    monkeypatch.setattr(
        command,
        "check_faces",
        lambda places, *rest, **more: (
            1 / 0 if any(card.name == "Gull" for card, _ in places) else working(places, *rest, **more)
        ),
    )
    result = lint(cards)
    assert "Gull: takusen failed" in result.stderr
    assert "Clean: 0. With errors or warnings: 2. Unverified: 0. Not checked: 1" in result.stderr


def test_standard_input_is_no_file_to_annotate(cards):
    result = lint("--format", "github", input=cards.read_bytes())
    assert (result.stdout.count("::error title="), "file=" in result.stdout) == (2, False)


def test_a_compressed_baseline_is_read_back(cards):
    lint(cards, "--baseline", "known.json.gz", "--update-baseline")
    assert lint(cards, "--baseline", "known.json.gz").exit_code == 0


def test_explain():
    assert lint("--explain", "late-target").stdout.startswith("## late-target\n\nA target declared after")
