"""`takusen coverage` as text, JSON and a page in a browser."""

import html
import json
import re
import shutil
import subprocess

import pytest

from support import CORPUS, HUMMING, TICKLING, card, run, run_python, write_cards
from takusen.report import coverage

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
HOSTILE = '<img src=x onerror="document.title=1"></ul>'
OLD, NEW = {"set": "zzz", "released_at": "2019-05-03"}, {"set": "bbb", "released_at": "2021-02-05"}
CARDS = [
    card("Kite", "飛行", oracle_text="Flying (It soars.)", **NEW),
    card("Runner", "速攻", oracle_text="Reach", **NEW),
    card("Ox", "", oracle_text="", **NEW),
    card("Lost", None, oracle_text="Flying", **NEW),
    card("Tickler", TICKLING, oracle_text="{T}: Tickle target creature.", **NEW),
    card("Tickler", TICKLING, **OLD),
    card(HOSTILE, "{T}：これをくすぐる。", **OLD),
    card("Both", f"{TICKLING}\n{HUMMING}", **OLD),
    card("Trampler", "トランプル", **OLD),
]


@pytest.fixture
def cards(tmp_path):
    return write_cards(tmp_path / "cards.jsonl", *CARDS)


def report(*files):
    return json.loads(run("coverage", *files, "--format", "json").stdout)


def test_shares_are_of_faces_with_rules_text(cards):
    found = report(cards)
    assert found["total"] == {
        **{"faces": 7, "compiled": 3, "executable": 3, "with_english": 3, "matching": 1, "no_text": 1},
        "percent": {"compiled": 42.86, "executable": 42.86, "matching": 33.33},
    }
    assert [(row["set"], row["faces"], row["percent"]["matching"]) for row in found["sets"]] == [
        ("zzz", 4, None),
        ("bbb", 3, 33.33),
    ]
    assert [(row["year"], row["compiled"]) for row in found["years"]] == [(2019, 1), (2021, 2)]
    assert found["mismatches"] == [{"name": "Runner", "text": "速攻", "english": "Haste", "oracle_text": "Reach"}]


def test_gaps_count_cards_and_not_printings(cards):
    tickling, humming = report(cards)["gaps"]
    assert [(gap["alone"], gap["total"]) for gap in (tickling, humming)] == [(2, 3), (0, 1)]
    assert [card["name"] for card in tickling["cards"]] == [HOSTILE, "Tickler", "Both"]
    assert {card["text"][slice(*card["span"])] for card in tickling["cards"]} == {"くすぐる"}


def test_the_counts_are_those_of_convert():
    rows = [json.loads(line) for line in run("convert", CORPUS, "--jobs", 1).stdout.splitlines()]
    rows, total = [row for row in rows if row["abilities"]], report(CORPUS, "--jobs", 1)["total"]
    assert (total["faces"], total["compiled"]) == (len(rows), sum(row["status"] == "compiled" for row in rows))
    assert total["executable"] == sum(row["executable"] for row in rows)


def test_text(cards):
    assert run("coverage", cards, "--gaps", 1, "--examples", 2, "--misses", 5).stdout.splitlines() == [
        "set  released      faces  compiled  executable  matching",
        "zzz  2019-05-03        4    25.00%      25.00%         -",
        "bbb  2021-02-05        3    66.67%      66.67%    33.33%",
        "all                    7    42.86%      42.86%    33.33%",
        "Matching is a share of the 3 faces with English.",
        "Not counted: 1 face without Japanese text.",
        "",
        "Gaps, by the cards that each alone blocks (1 of 2)",
        " alone  in all",
        "     2       3  unknown word 「くすぐる」",
        f"                  {HOSTILE}: これを【くすぐる】",
        "                  Tickler: それを【くすぐる】",
        "",
        "Compiled, but not Oracle's English (1 of 1)",
        "  Runner",
        "    text     速攻",
        "    english  Haste",
        "    oracle   Reach",
    ]


@pytest.mark.parametrize("format_", ["text", "json", "html"])
def test_cards_without_rules_have_no_shares(tmp_path, format_):
    result = run("coverage", write_cards(tmp_path / "cards.jsonl", card("Ox", "", set=None)), "--format", format_)
    assert result.exit_code == 0
    assert "0.0%" not in result.stdout and "0.00%" not in result.stdout


def test_a_malformed_record_or_a_fault_leaves_the_rest_measured(cards, monkeypatch):
    with cards.open("a") as file:
        file.write("{broken\n")
    result = run("coverage", cards)
    assert (result.exit_code, "line 10" in result.stderr, "42.86%" in result.stdout) == (1, True, True)
    monkeypatch.setattr(coverage, "render", lambda *_: 1 / 0)
    found = report(cards)
    assert (found["total"]["faces"], found["total"]["compiled"]) == (7, 1)
    assert [gap["alone"] for gap in found["gaps"] if gap["reason"] == "internal error"] == [2]


def test_the_bytes_depend_on_neither_workers_nor_hash_seed():
    def page(jobs, seed):
        command = ("-c", "from takusen.cli.main import main; main()", "coverage", CORPUS, "--format", "json")
        return run_python(*command, "--jobs", jobs, PYTHONHASHSEED=seed).stdout

    assert page(1, "1") == page(2, "2") != ""


PROBE = """<script>
const shown = selector => [...document.querySelectorAll(selector)].filter(node => node.checkVisibility());
const names = () => shown("#gaps li b").map(node => node.textContent);
const type = words => { filter.value = words; filter.dispatchEvent(new Event("input")); };
const seen = {
  bars: shown("#years rect").map(bar => [bar.textContent, Math.round(bar.getBBox().height / 2)]),
  sets: shown("#sets tbody th").map(cell => cell.textContent),
  loaded: performance.getEntriesByType("resource").length + document.images.length,
  overflows: document.documentElement.scrollWidth > innerWidth,
  closed: names(),
};
document.querySelector("summary").click();
seen.opened = names();
type("ＴＩＣＫ");
seen.filtered = [names(), shown("details").length, shown("#nothing").length];
type("no such card");
seen.nothing = [shown("details").length, shown("#nothing").length];
document.body.dataset.seen = JSON.stringify(seen);
</script>"""


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
def test_the_page_in_a_browser(cards, tmp_path):
    page = tmp_path / "coverage.html"
    run("coverage", cards, "-o", page)
    page.write_text(page.read_text(encoding="utf-8").replace("</body>", f"{PROBE}</body>"), encoding="utf-8")
    # Chromium's sandbox cannot start as root or in most containers, and the page is the test's own.
    options = ["--headless", "--no-sandbox", "--disable-background-networking", "--window-size=500,800"]
    command = [CHROMIUM, *options, f"--user-data-dir={tmp_path / 'profile'}", "--dump-dom", page.as_uri()]
    dom = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=True).stdout
    assert json.loads(html.unescape(re.search('data-seen="([^"]*)"', dom)[1])) == {
        "bars": [
            ["2019: 25.0% compiled, 4 faces", 25],
            ["2019: 25.0% executable, 4 faces", 25],
            ["2021: 66.7% compiled, 3 faces", 67],
            ["2021: 66.7% executable, 3 faces", 67],
            ["2021: 33.3% matching, 3 faces", 33],
        ],
        "sets": ["zzz", "bbb"],
        "loaded": 0,
        "overflows": False,
        "closed": [],
        "opened": [HOSTILE, "Tickler", "Both"],
        "filtered": [["Tickler"], 1, 0],
        "nothing": [0, 1],
    }
