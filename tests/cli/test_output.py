"""Where results go: never over an input, in the format that the name says, and not back into a later run."""

import gzip
import html
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from support import card, run, run_python, write_cards

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, descriptors and signals")
WRONG = card("Ash Scout", "{T}：あなたは３点のライフを得る。", oracle_text="{T}: You gain 2 life.")
CONTROLS = "\x1b\x9b\u061c\u200e\u200f\u202a\u202e\u2066\u2069"


@pytest.fixture(autouse=True)
def cards(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    Path("cards").mkdir()
    return write_cards(Path("cards/a.json"), WRONG)


def start(*arguments, **streams):
    # A shell starts background jobs with these ignored.
    listen = "import signal as s; s.signal(s.SIGINT, s.default_int_handler); s.signal(s.SIGHUP, s.SIG_DFL)"
    program = f"{listen}\nfrom takusen.cli.main import main\nmain()"
    return subprocess.Popen([sys.executable, "-c", program, *arguments], stderr=subprocess.PIPE, **streams)


@posix_only
@pytest.mark.parametrize("command", ["convert", "coverage", "lint"])
@pytest.mark.parametrize(
    ("source", "output"),
    [("cards", "cards/a.json"), ("cards", "link.json"), ("cards", "hard.json"), ("link.json", "cards/a.json")],
)
def test_no_way_to_an_input_writes_over_it(cards, command, source, output):
    before = cards.read_bytes()
    Path("link.json").symlink_to(cards)
    Path("hard.json").hardlink_to(cards)
    result = run(command, source, "-o", output)
    assert (result.exit_code, "is also an input" in result.stderr, cards.read_bytes()) == (2, True, before)


@pytest.mark.parametrize("output", ["english/b.json", "settings", "known.json"])
def test_lint_spares_its_oracle_settings_and_baseline(cards, output):
    Path("english").mkdir()
    write_cards(Path("english/b.json"), WRONG)
    Path("takusen.toml").write_text('[lint]\noracle = "english"\nbaseline = "known.json"\n')
    Path("settings").hardlink_to("takusen.toml")
    run("lint", cards, "--update-baseline")
    before = Path(output).read_bytes()
    assert (run("lint", cards, "-o", output).exit_code, Path(output).read_bytes()) == (2, before)


@posix_only
def test_redirections_are_inputs_and_outputs_too(cards):
    before = cards.read_bytes()
    with cards.open("rb") as stdin, start("coverage", "-o", cards, stdin=stdin) as reading:
        assert reading.wait() == 2
    with cards.open("ab") as stdout, start("convert", cards, stdout=stdout) as appending:
        assert appending.wait() == 2
    assert cards.read_bytes() == before


@posix_only
def test_a_descriptor_is_written_where_it_stands(cards):
    log = Path("log")
    log.write_text("earlier\n")
    with log.open("ab") as file:
        number = file.fileno()
        with start("convert", cards, "-o", f"/dev/fd/{number}", pass_fds=[number]) as process:
            assert process.wait() == 0
    earlier, row = log.read_text(encoding="utf-8").splitlines()
    assert (earlier, json.loads(row)["name"]) == ("earlier", "Ash Scout")


@pytest.mark.parametrize(
    ("command", "name"),
    [
        *(("convert cards", name) for name in ("x.jsonl", "x.json", "x.jsonl.gz", "x.txt")),
        *(("coverage cards", name) for name in ("x.json", "x.txt")),
        *(("lint cards", name) for name in ("x.json", "x.csv", "x.txt")),
        *((f"lint cards {view}", "x.txt") for view in ("--format sarif", "--format github", "--diff", "--statistics")),
        *((f"lint cards --select reflexive {view}", "x.txt") for view in ("", "--format json")),
        ("lint cards --statistics", "x.json"),
        ("lint cards --baseline cards/known.json --update-baseline", "x.txt"),
        *((f"diff old {new}", name) for new in ("old", "new") for name in ("x.json", "x.txt")),
        ("schema", "x.json"),
    ],
)
def test_own_output_among_the_cards_is_not_read_back(command, name):
    expected = run("convert", "cards", "-o", "old") and Path("old").read_bytes()
    run("convert", write_cards(Path("other"), card("Bog Seer", "飛行")), "-o", "new")
    first, second = (run(*command.split(), "-o", f"cards/{name}").exit_code for _ in range(2))
    later = run("convert", "cards")
    assert first == second < 2
    assert (later.exit_code, later.stdout_bytes) == (0, expected)


@pytest.mark.parametrize(
    ("command", "name", "opening"),
    [
        ("convert", "x.json", b"[\n{"),
        ("convert", "x.JSONL", b'{"schema"'),
        ("convert", "tmp.Xy12", b'{"schema"'),
        ("coverage", "x.htm", b"<!doctype"),
        ("coverage", "x.json.GZ", b'{\n  "schema"'),
        ("lint", "x.html", b"<!doctype"),
        ("lint", "x.csv", b"\xef\xbb\xbfset,"),
        ("lint", "x.sarif", b'{\n  "$schema"'),
        ("lint --format sarif", "x.json", b'{\n  "$schema"'),
        ("lint --statistics", "x.json", b"[\n"),
        ("lint", "x.diff", b"--- "),
    ],
)
def test_the_extension_picks_the_format(command, name, opening):
    run(*command.split(), "cards", "-o", name)
    data = Path(name).read_bytes()
    assert (gzip.decompress(data) if name.endswith("GZ") else data).lstrip().startswith(opening)


@pytest.mark.parametrize(
    "call",
    [
        "convert cards -o x.xlsx",
        "convert cards -o x.csv.gz",
        "convert cards --format json -o x.jsonl",
        "coverage cards -o x.zip",
        "lint cards --format text -o x.html",
        "lint cards --diff -o x.json",
        "diff cards/a.json cards/a.json -o x.html",
        "schema -o x.yaml",
    ],
)
def test_an_extension_that_cannot_hold_the_result_is_refused(call):
    result = run(*call.split())
    assert (result.exit_code, "cannot" in result.stderr, list(Path().glob("x.*"))) == (2, True, [])


@posix_only
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 129)])
def test_a_signal_leaves_the_earlier_file_and_no_draft(name, status):
    output = Path("out")
    output.write_text("earlier")
    with start("convert", "-o", output, stdin=subprocess.PIPE) as process:
        while not list(Path().glob(".*")) and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(getattr(signal, name))
        assert b"Traceback" not in process.communicate()[1]
    assert (process.returncode, output.read_text(), list(Path().glob(".*"))) == (status, "earlier", [])


@posix_only
def test_a_second_interrupt_does_not_wait_for_the_first():
    program = """
import pathlib, signal, time
from takusen.cli.output import open_output
from takusen.cli.terminal import clean_exit
signal.signal(signal.SIGINT, signal.default_int_handler)
with clean_exit(), open_output(pathlib.Path("out")):
    try:
        signal.raise_signal(signal.SIGINT)
    finally:
        try:
            signal.raise_signal(signal.SIGINT)
        finally:
            print("still unwinding")
"""
    result = run_python("-c", program)
    assert (result.returncode, result.stdout, [path.name for path in Path().iterdir()]) == (130, "", ["cards"])


@pytest.mark.parametrize(
    "call",
    [
        *("convert", "explain --file", "coverage", "coverage --format json", "coverage --format html"),
        *(f"lint --format {name}" for name in ("text", "json", "github", "sarif", "csv", "html")),
    ],
)
def test_controls_are_shown_and_not_obeyed(cards, call):
    odd = {"name": f"Ash {CONTROLS} Scout", "set": f"a{CONTROLS}"}
    write_cards(cards, WRONG | odd, card("", f"ふにゃ{CONTROLS}する。") | odd)
    shown = html.unescape(run(*call.split(), cards).stdout_bytes.decode())
    assert "\\u202e" in shown
    assert set(shown).isdisjoint(CONTROLS)


def test_a_console_in_cp932_gets_an_escape_for_what_it_lacks():
    Path("end.toml").write_text('[[scenario]]\ntitle = "a • b"\nsteps = [{ advance = "end step" }]\n', "utf-8")
    result = run_python("-m", "takusen", "play", "end.toml", PYTHONIOENCODING="cp932")
    assert (result.returncode, result.stdout) == (0, "PASS a \\u2022 b\n")
