"""Each output format, and that card text stays text in it."""

import csv
import io
import json
import re
import shutil
import subprocess
from html import unescape
from pathlib import Path

import pytest

from lint.helpers import CLEAN, MISCOUNTED, SWAPPED, found, lint, write

ODD = SWAPPED | {
    "name": "=1+1, <b>100%</b>\n::error::\x1b[31m",
    "set": '"><i>',
    "printed_text": SWAPPED["printed_text"] + "（<script>document.title='ran'</script>\x1b[2J。）",
}


@pytest.fixture
def cards():
    return write(Path("cards.jsonl"), CLEAN, SWAPPED, MISCOUNTED)


def test_text():
    assert lint(write(Path("cards.jsonl"), CLEAN, MISCOUNTED)).stdout.splitlines() == [
        "cards.jsonl:2: Tide Regent / 潮の摂政 (xyz 12): error[number-mismatch]",
        "  The Japanese has 3 where the English has 2.",
        "  Japanese   +1：あなたは３点のライフを得る。",
        "                         ^^",
        "  English    +1: You gain 2 life.",
        "                          ^",
        "  In play    The effect or cost is of a different size. (CR 107.1)",
        "  Suggested  +1：あなたは２点のライフを得る。",
        "",
    ]


def test_json(cards):
    finding = found(cards)[1]
    keys = ("rule", "severity", "name", "set", "collector_number", "span", "fix", "file", "line")
    assert [finding[key] for key in keys] == [
        *("number-mismatch", "error", "Tide Regent", "xyz", "12"),
        *([7, 8], {"span": [7, 8], "text": "２"}, "cards.jsonl", 3),
    ]
    assert found(write(cards, CLEAN)) == []


def test_statistics(cards):
    write(cards, SWAPPED, MISCOUNTED, SWAPPED)
    assert (
        lint(cards, "--statistics").stdout
        == "     2  error    reflexive-for-branch\n     1  error    number-mismatch\n"
    )
    assert found(cards, "--statistics")[1] == {"rule": "number-mismatch", "severity": "error", "count": 1}


def test_diff(cards):
    assert lint(cards, "--diff", "--select", "mismatch").stdout.splitlines() == [
        "--- Tide Regent / 潮の摂政 (xyz 12)",
        "+++ Tide Regent / 潮の摂政 (xyz 12)",
        "@@ -1 +1 @@",
        "-+1：あなたは３点のライフを得る。",
        "++1：あなたは２点のライフを得る。",
    ]


def test_github(cards):
    (line,) = lint(write(cards, ODD), "--format", "github").stdout.splitlines()
    properties, message = re.fullmatch("::error (.*?)::(.*)", line).groups()
    assert properties.startswith(r"title=reflexive-for-branch =1+1%2C <b>100%25</b>\n%3A%3Aerror%3A%3A\x1b[31m")
    assert properties.endswith(",file=cards.jsonl,line=1")
    assert "is a branch.%0AJapanese: " in message


def test_sarif(cards):
    log = json.loads(lint(write(Path("灰 1.jsonl"), CLEAN, SWAPPED), "--format", "sarif").stdout)
    ((result,),) = (run["results"] for run in log["runs"])
    rule = log["runs"][0]["tool"]["driver"]["rules"][result["ruleIndex"]]
    assert (log["version"], result["level"], result["ruleId"], rule["id"]) == (
        "2.1.0",
        "error",
        *["reflexive-for-branch"] * 2,
    )
    place = result["locations"][0]["physicalLocation"]
    assert place == {"artifactLocation": {"uri": "%E7%81%B0%201.jsonl"}, "region": {"startLine": 2}}
    assert "pay {{1}}" in result["message"]["text"]
    assert rule["fullDescription"]["text"].startswith(rule["shortDescription"]["text"])


def test_sarif_gives_every_result_a_file_and_a_fingerprint_of_its_own(cards):
    def results(*arguments, **options):
        for result in json.loads(lint(*arguments, "--format", "sarif", **options).stdout)["runs"][0]["results"]:
            file = result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
            yield file, result["partialFingerprints"]["primaryLocationLineHash"]

    ((file, fingerprint),) = results(input=write(cards, SWAPPED).read_bytes())
    assert (file, fingerprint[-2:]) == ("standard-input", ":1")
    twice = results(write(cards, CLEAN, SWAPPED, SWAPPED).resolve())
    assert list(twice) == [("cards.jsonl", fingerprint), ("cards.jsonl", fingerprint[:-1] + "2")]


def test_csv_holds_no_formula(cards):
    data = lint(write(cards, ODD, MISCOUNTED), "--format", "csv").stdout_bytes
    odd, loyalty = csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline=""))
    assert data.startswith(b"\xef\xbb\xbf")
    assert odd["name"].startswith("'=1+1, <b>")
    assert (loyalty["ability"], loyalty["english_ability"]) == (
        "'+1：あなたは３点のライフを得る。",
        "'+1: You gain 2 life.",
    )


@pytest.mark.parametrize("view", [(), ("--diff",), ("--format", "csv"), ("--format", "github")])
def test_a_terminal_is_sent_no_command(cards, view):
    output = lint(write(cards, ODD), *view).stdout_bytes.decode()
    assert "\x1b" not in output
    assert "\\x1b[31m" in output


DRIVER = """<script>
const seen = {title: document.title, injected: document.querySelectorAll("b, i, main script").length};
const choose = (id, value) => {
  const control = document.getElementById(id);
  control.value = value;
  control.dispatchEvent(new Event("input", {bubbles: true}));
  seen[`${id}=${value}`] = [...document.querySelectorAll("article")].filter(one => one.offsetHeight).length;
};
seen.marks = [...document.querySelector("article").querySelectorAll("mark, ins")].map(mark => mark.textContent);
const [left, right] = [...document.querySelector(".sides").children].map(side => side.getBoundingClientRect());
seen.side_by_side = left.top === right.top && left.right <= right.left;
seen.loaded = performance.getEntriesByType("resource").length;
[["rule", "reflexive-for-branch"], ["set", "abc"], ["rule", "number-mismatch"], ["set", "xyz"], ["rule", ""],
 ["set", ""], ["severity", "info"], ["severity", ""], ["search", "3点"]].forEach(step => choose(...step));
seen.count = document.getElementById("count").textContent;
document.body.innerHTML = "<pre></pre>";
document.querySelector("pre").textContent = JSON.stringify(seen);
</script>"""


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")
def test_page_in_a_browser(cards):
    outdated = MISCOUNTED | {"set": "old", "original_text": "+1: You gain 3 life."}
    page = Path("page.html").resolve()
    lint(write(cards, SWAPPED, MISCOUNTED, ODD, outdated), "--format", "html", "-o", page)
    page.write_text(page.read_text(encoding="utf-8") + DRIVER, encoding="utf-8")
    flags = ["--headless", "--no-sandbox", "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
    flags += ["--window-size=1200,900", f"--user-data-dir={page.parent / 'profile'}", "--dump-dom"]
    dom = subprocess.run(["chromium", *flags, page.as_uri()], capture_output=True, timeout=120, check=True).stdout
    assert json.loads(unescape(re.search("<pre>(.*)</pre>", dom.decode())[1])) == {
        "title": "takusen lint: Translation review",
        "injected": 0,
        "marks": ["そうしたとき、", "If you do,", "なら"],
        "side_by_side": True,
        "loaded": 0,
        "rule=reflexive-for-branch": 2,
        "set=abc": 1,
        "rule=number-mismatch": 0,
        "set=xyz": 1,
        "rule=": 1,
        "set=": 3,
        "severity=info": 1,
        "severity=": 4,
        "search=3点": 2,
        "count": "2",
    }
