"""The manual's examples give the output that it shows, and its links lead somewhere."""

import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

from support import OUTPUT_SETTINGS

ROOT = Path(__file__).parents[1]
PAGES = sorted(str(page.relative_to(ROOT)) for page in (*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")))
SCRIPTS = (sysconfig.get_path("scripts"), sysconfig.get_path("scripts", sysconfig.get_preferred_scheme("user")))
ENVIRONMENT = {name: value for name, value in os.environ.items() if name not in OUTPUT_SETTINGS} | {
    "PATH": os.pathsep.join((*SCRIPTS, os.environ["PATH"])),
    "COLUMNS": "120",
    "LC_ALL": "C.UTF-8",
}
_TIMES = re.compile(r"in \d+\.\d+ ?s")


def read(page):
    return (ROOT / page).read_text("utf-8")


def shell(command, folder=None, **variables):
    merged = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    return subprocess.run(command, shell=True, cwd=folder, env=ENVIRONMENT | variables, **merged).stdout


@pytest.mark.parametrize("page", ["docs/python.md", "docs/decks.md", "docs/lexicon.md", "README.md", "README.ja.md"])
def test_python_examples(page, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    examples = re.findall(r"```python\n([^`]*?)```\n\n```text\n(.*?)```", read(page), re.S)
    assert examples
    for code, output in examples:
        exec(code, {})
        assert capsys.readouterr().out == output


@pytest.mark.skipif(os.name == "nt", reason="the examples are written for a POSIX shell")
@pytest.mark.parametrize("page", [page for page in PAGES if "```console" in read(page)])
def test_console_examples(page, tmp_path):
    """A line of `...` stands for any lines."""
    shutil.copytree(ROOT / "corpus", tmp_path / "corpus")
    sessions = "".join(re.findall(r"```console\n(.*?)```", read(page), re.S))
    examples = re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", sessions)
    assert examples
    for command, shown in examples:
        pattern = "(?:.*\n)*".join(map(re.escape, re.split(r"(?m)^\.\.\.\n", _TIMES.sub("", shown))))
        output = _TIMES.sub("", shell(command, tmp_path))
        assert re.fullmatch(pattern, output), f"$ {command}\n{output}"


@pytest.mark.parametrize("page", PAGES)
def test_links(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", read(page)):
        file = (ROOT / page).parent / target if target else ROOT / page
        assert file.exists()
        headings = re.findall(r"(?m)^#+ (.*)", file.read_text("utf-8")) if anchor else []
        assert not anchor or anchor in {re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings}


@pytest.mark.skipif(os.name == "nt", reason="there is no completion for its shells")
@pytest.mark.parametrize(
    ("typed", "offered"), [("takusen co", ["convert", "coverage"]), ("takusen lint --format s", ["sarif"])]
)
def test_shell_completion(typed, offered):
    words = {"COMP_WORDS": typed, "COMP_CWORD": str(typed.count(" "))}
    assert shell("takusen", _TAKUSEN_COMPLETE="bash_complete", **words).split() == [f"plain,{one}" for one in offered]
