"""`takusen convert` and `takusen schema`, as a user runs them."""

import gzip
import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner
from jsonschema import Draft202012Validator

from cards import samples
from cards.samples import FACES, SCRYFALL, SHEET, as_csv, as_lines, write
from takusen.abilities.storage import StorageError
from takusen.cli.main import main
from takusen.compile import compile_face
from takusen.report.rows import read_rows

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and resource limits")
MANY = as_lines(SCRYFALL[number % 3] | {"name": f"Ash {number}"} for number in range(450))


def run(*arguments, **options):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)


def start(*arguments, setup="", **options):
    program = f"{setup}\nfrom takusen.cli.main import main\nmain()"
    command = [sys.executable, "-c", program, "convert", *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options)


def rows_of(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_rows_and_summary(tmp_path):
    records = [*SCRYFALL, SCRYFALL[0] | {"printed_text": None}, SCRYFALL[0] | {"lang": "de"}]
    result = run("convert", write(tmp_path, as_lines(records)))
    rows = rows_of(result)
    assert result.exit_code == 0
    assert [row["status"] for row in rows] == ["compiled", "compiled", "compiled", "no_text"]
    assert [[ability["kind"] for ability in row["abilities"]] for row in rows[:3]] == [
        ["keyword", "triggered"],
        ["activated"],
        [],
    ]
    assert rows[1].items() >= {"schema": 1, "name": "Cinder Sage", "set": "ash", "collector_number": "2"}.items()
    assert "Converted 4 faces" in result.stderr
    assert "1 record in other languages (de 1)" in result.stderr


@pytest.mark.parametrize(
    "content", [samples.WHISPER, samples.PASTED, samples.MOJP, samples.FORGE, as_csv(SHEET)], ids=len
)
def test_every_format_gives_the_same_abilities_from_standard_input(content):
    expected = rows_of(run("convert", input=as_lines(SCRYFALL)))
    rows = rows_of(run("convert", input=gzip.compress(content.encode())))
    assert [row["abilities"] for row in rows] == [row["abilities"] for row in expected]


@pytest.mark.parametrize(("form", "name"), [("jsonl", "out"), ("json", "out"), ("jsonl", "out.jsonl.gz")])
def test_rows_load_again(tmp_path, form, name):
    run("convert", write(tmp_path, samples.WHISPER), "-o", tmp_path / name, "--format", form)
    assert [row.abilities for row in read_rows(tmp_path / name)] == [compile_face(face).abilities for face in FACES]


def test_english_is_added_on_request():
    assert "english" not in rows_of(run("convert", input=samples.WHISPER))[0]
    rows = rows_of(run("convert", "--english", input=samples.WHISPER))
    assert [row["english"] for row in rows[1:]] == ["+1: You gain 2 life.", ""]


def test_a_newer_schema_is_refused_by_name(tmp_path):
    with pytest.raises(StorageError, match="line 1: the row has schema 2, and this takusen reads schema 1"):
        list(read_rows(write(tmp_path, '{"schema": 2}\n')))


def test_output_fits_the_schema():
    schema = json.loads(run("schema").stdout)
    validator = Draft202012Validator(schema)
    records = [*SCRYFALL, SCRYFALL[0] | {"printed_text": "ふにゃふにゃする。", "mana_cost": "?"}]
    rows = json.loads(run("convert", "--format", "json", input=as_lines(records)).stdout)
    assert {"unreadable-cost", "unsupported"} <= {diagnostic["code"] for diagnostic in rows[3]["diagnostics"]}
    validator.validate(rows)
    validator.validate(rows[0])
    assert not validator.is_valid(rows[0] | {"abilities": [{"kind": "keyword"}]})


def test_line_separators_in_text_do_not_break_lines():
    (row,) = rows_of(run("convert", input=as_lines([SCRYFALL[0] | {"printed_text": "飛行\u2028速攻\u2029\x85"}])))
    assert row["text"] == "飛行\u2028速攻\u2029\x85"


def test_a_malformed_record_is_named_and_the_rest_is_written(tmp_path):
    path = write(tmp_path, as_lines(SCRYFALL) + '{"object": "\\u001b[2J"}\n')
    result = run("convert", path)
    assert (result.exit_code, len(rows_of(result))) == (1, 3)
    assert f"{path}: line 4: this is a Scryfall \\x1b[2J object" in result.stderr


@pytest.mark.parametrize(
    "text",
    [
        "そうしたとき、" * 300,
        "カード１枚を引いてもよい。そうしたとき、" * 100,
        "これは「" * 50 + "」" * 50,
        "飛行、" * 5000,
    ],
    ids=["connectives", "reflexive triggers", "quotes", "length"],
)
def test_text_beyond_the_limits_gives_a_row_that_loads(tmp_path, text):
    records = [SCRYFALL[0] | {"printed_text": text + "カード１枚を引く。"}, SCRYFALL[1]]
    assert run("convert", "-o", tmp_path / "out", input=as_lines(records)).exit_code == 0
    assert [row.status for row in read_rows(tmp_path / "out")] == ["partial", "compiled"]


def test_a_fault_in_the_compiler_costs_one_row(monkeypatch):
    monkeypatch.setattr(
        "takusen.cli.convert.compile_faces", lambda faces: [compile_face(f) if f.text else 1 / 0 for f in faces]
    )
    result = run("convert", input=as_lines(SCRYFALL))
    assert result.exit_code == 1
    assert [row["status"] for row in rows_of(result)] == ["compiled", "compiled", "partial"]
    assert "Soot Bear: takusen failed" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.json"], "does not exist"),
        (["cards", "--encoding", "klingon"], "not an encoding"),
        (["cards", "--column", "flavor=x"], "FIELD=HEADER"),
        (["cards", "-o", "cards"], "is also an input"),
        (["cards", "-o", "nowhere/out"], "cannot write"),
        (["cards", "broken", "-o", "out"], "broken: the JSON is broken"),
        (["out"], "output of takusen convert"),
    ],
)
def test_a_failure_has_status_2_and_changes_no_file(tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, '[{"name": ', "broken")
    run("convert", write(tmp_path, as_lines(SCRYFALL)), "-o", "out")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    result = run("convert", *arguments)
    assert result.exit_code == 2
    assert message in result.stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_spawned_workers_give_the_same_bytes(tmp_path):
    path = write(tmp_path, MANY)
    spawn = "import multiprocessing; multiprocessing.set_start_method('spawn')"
    output, _ = start(path, "--jobs", 2, setup=spawn).communicate()
    assert output == run("convert", path, "--jobs", 1).stdout_bytes
    assert [json.loads(line)["name"] for line in output.splitlines()] == [f"Ash {number}" for number in range(450)]


@posix_only
def test_a_closed_pipe_ends_quietly(tmp_path):
    with start(write(tmp_path, MANY)) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@posix_only
def test_a_full_disk_leaves_the_earlier_file(tmp_path):
    output = write(tmp_path, "earlier", "out")
    limit = "import resource, takusen.compile as c; c.warm_up(); resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999))"
    process = start(write(tmp_path, MANY), "-o", output, setup=limit)
    assert b"cannot write" in process.communicate()[1]
    assert (process.returncode, output.read_text()) == (2, "earlier")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cards", "out"]
