"""The pytest plugin, in projects of its own."""

import shutil

import pytest

from support import BRANCH, REFLEXIVE, card, run_python, write_cards

CARDS = [
    card("Ash Scout", BRANCH, collector_number="1"),
    card("Ash Scout's Æther-Kite", "飛行", collector_number="2★"),
    card("Séance Moth", "{T}：カード１枚を引く。", set="con"),
    card("3 Pigs", "", set=None),
    card("3 Pigs", "速攻", set=None),
]
MODULE = 'from takusen.testing import CardSnapshots\n\ntest_cards = CardSnapshots("cards.jsonl")\n'


def run_pytest(project, *arguments):
    plugins = ("-p", "syrupy", "-p", "takusen.testing.plugin")
    return run_python("-m", "pytest", "-q", *plugins, *arguments, cwd=project, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")


def stored(project):
    files = sorted((project / "tests" / "__snapshots__").rglob("*.*"))
    return {file.name: file.read_text(encoding="utf-8") for file in files}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    (project / "tests").mkdir()
    (project / "tests" / "test_cards.py").write_text(MODULE)
    write_cards(project / "tests" / "cards.jsonl", *CARDS)
    # Through the entry point, as a user has it. The other runs load no plugins but these, which is quicker.
    assert "5 snapshots generated" in run_python("-m", "pytest", "--snapshot-update", cwd=project).stdout
    return project


@pytest.fixture
def project(original, tmp_path):
    return shutil.copytree(original, tmp_path / "project", ignore=shutil.ignore_patterns("__pycache__"))


def edit(project, *cards):
    write_cards(project / "tests" / "cards.jsonl", *cards)


def test_one_file_a_set_and_one_name_a_face(original):
    files = stored(original)
    assert {file: [line[19:] for line in text.splitlines() if "name:" in line] for file, text in files.items()} == {
        "aaa.ambr": ["ash_scout_aaa_1", "ash_scouts_æther_kite_aaa_2"],
        "con_.ambr": ["seance_moth_con"],
        "no_set.ambr": ["_3_pigs", "_3_pigs__2"],
    }


def test_a_flip_fails_that_card_alone_and_spelling_fails_none(project, monkeypatch):
    monkeypatch.setenv("CI", "true")  # As on a build server, so that a laptop runs the same test.
    respelled = CARDS[2] | {"printed_text": "(Ｔ)：カードを1枚引く。（注釈文。）"}
    edit(project, respelled, CARDS[0] | {"printed_text": REFLEXIVE}, CARDS[1], *CARDS[3:])
    result = run_pytest(project)
    assert "1 failed, 4 passed" in result.stdout
    assert "FAILED tests/test_cards.py::test_cards::ash_scout_aaa_1" in result.stdout
    changed = [line.split()[:2] for line in result.stdout.splitlines() if line.startswith(("- ", "+ "))]
    assert changed == [["-", "if_you_do"], ["+", "reflexive_trigger"], ["-", "then:"], ["+", "effects:"]]

    before = stored(project)
    assert "1 snapshot updated" in run_pytest(project, "--last-failed", "--snapshot-update").stdout
    expected = before["aaa.ambr"].replace("if_you_do", "reflexive_trigger").replace("then:", "effects:")
    assert stored(project) == before | {"aaa.ambr": expected}


def test_unused_snapshots_are_reported_and_deleted(project):
    edit(project, CARDS[0], *CARDS[3:])
    result = run_pytest(project, "tests/test_cards.py")
    assert (result.returncode, "2 snapshots unused" in result.stdout) == (1, True)
    assert "2 unused snapshots deleted" in run_pytest(project, "--snapshot-update").stdout
    files = stored(project)
    assert list(files) == ["aaa.ambr", "no_set.ambr"]
    assert "kite" not in files["aaa.ambr"] and files["aaa.ambr"].startswith("# serializer version: takusen-1\n")


@pytest.mark.parametrize("selection", [["-k", "moth"], ["tests/test_cards.py::test_cards::_3_pigs__2"]])
def test_updating_some_keeps_the_rest(project, original, selection):
    assert "1 passed" in run_pytest(project, "--snapshot-update", *selection).stdout
    assert stored(project) == stored(original)


def test_updating_while_skipped_keeps_them(project, original):
    (project / "tests" / "test_cards.py").write_text(f"{MODULE}import pytest\npytestmark = pytest.mark.skip\n")
    assert "5 skipped" in run_pytest(project, "--snapshot-update").stdout
    assert stored(project) == stored(original)


def test_a_malformed_record_fails_and_keeps_its_snapshot(project, original):
    edit(project, CARDS[0], CARDS[1] | {"printed_text": 5}, *CARDS[2:])
    output = run_pytest(project, "--snapshot-update").stdout
    assert "1 failed, 4 passed" in output and "cards.jsonl: line 2" in output
    assert stored(project) == stored(original)


def test_a_missing_file_is_named_and_loses_nothing(project, original):
    (project / "tests" / "cards.jsonl").unlink()
    (project / "tests" / "test_other.py").write_text("def test_other(): pass\n")
    result = run_pytest(project, "--snapshot-update", "--continue-on-collection-errors")
    assert result.returncode and "cards.jsonl: No such file" in result.stdout and "Traceback" not in result.stdout
    assert stored(project) == stored(original)


def test_newer_snapshots_are_refused_and_not_overwritten(project):
    file = project / "tests" / "__snapshots__" / "test_cards" / "aaa.ambr"
    file.write_text(file.read_text(encoding="utf-8").replace("takusen-1", "takusen-99"), encoding="utf-8")
    before = stored(project)
    result = run_pytest(project, "--snapshot-update")
    assert result.returncode and "aaa.ambr: the snapshots have version 99" in result.stdout
    assert stored(project) == before


def test_without_syrupy_the_extra_is_named(project):
    assert "takusen[pytest]" in run_python("-m", "pytest", "-p", "no:syrupy", cwd=project).stdout


def test_loading_the_plugin_loads_nothing_else():
    program = "import sys, pytest; old = {*sys.modules}; import takusen.testing.plugin; print(*{*sys.modules} - old)"
    assert sorted(run_python("-c", program).stdout.split()) == ["takusen", "takusen.testing", "takusen.testing.plugin"]


@pytest.mark.parametrize(
    "left", ["", "カード名,テキスト\n", '{"name": "Moth", "lang": "en"}', '{"schema": 1, "name": ""}']
)
def test_a_file_that_has_lost_its_cards_keeps_their_snapshots(project, original, left):
    edit(project, *CARDS[:2])
    (project / "tests" / "rest.jsonl").write_text(left, encoding="utf-8")
    (project / "tests" / "test_cards.py").write_text(MODULE.replace('")', '", "rest.jsonl")'))
    assert "2 passed" in run_pytest(project, "--snapshot-update").stdout
    assert stored(project) == stored(original)
