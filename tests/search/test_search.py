import json

import pytest

from support import BRANCH, REFLEXIVE, card, run, write_cards

WHEN = "Whenever this creature attacks, you may pay {1}. When you do, draw a card."
DYING = "灰の斥候が死亡したとき、あなたは土地１つを生け贄に捧げてもよい。そうしたとき、占術１を行う。"
CARDS = (
    card("Old Scout", f"飛行\n{REFLEXIVE}", oracle_text=f"Flying\n{WHEN}", released_at="2018-01-01"),
    card("Old Scout", f"飛行\n{REFLEXIVE}", oracle_text=f"Flying\n{WHEN}", released_at="2019-01-01"),
    card(
        "New Scout",
        f"{DYING}\n警戒（これは攻撃してもタップしない。）",
        oracle_text="Vigilance (Attacking doesn't cause it to tap.)\n"
        "When New Scout dies, you may sacrifice a land. When you do, scry 1.",
        first_released_at="2024-01-01",
    ),
    card("Plain Scout", BRANCH, oracle_text=WHEN.replace("When you", "If you"), released_at="2020-01-01"),
    card("Quiet Scout", "(Ｔ),灰の斥候を生け贄に捧げる：カード２枚を引き、占術１を行う。"),
)


@pytest.fixture
def file(tmp_path):
    return write_cards(tmp_path / "cards.jsonl", *CARDS)


def found(*arguments):
    return json.loads(run("search", *arguments, "--format", "json").stdout)


def marked(hit, side):
    return [hit[side][start:end] for start, end in hit[f"{side}_marks"]]


def test_english_gives_pairs_newest_first_under_the_commonest_wording(file):
    results = found("WHEN you do", file)
    assert [(hit["name"], hit["released_at"], hit["japanese"]) for hit in results["hits"]] == [
        ("New Scout", "2024-01-01", DYING),
        ("Old Scout", "2019-01-01", REFLEXIVE),
    ]
    assert (results["hits"][1]["english"], marked(results["hits"][1], "english")) == (WHEN, ["When you do"])
    assert "そうしたとき" in results["wordings"][0]["text"]


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("生贄に捧げた", ["生け贄に捧げてもよい", "生け贄に捧げる"]),
        ("カード2枚をひく", ["カード２枚を引き"]),
        ("~を生け贄に", ["灰の斥候を生け贄に"]),
        ("タップする", ["タップしない"]),
        ("捧げない", []),
    ],
)
def test_japanese_in_any_inflection(file, query, words):
    hits = found(query, file)["hits"]
    assert [one for hit in hits for one in marked(hit, "japanese")] == words


@pytest.mark.parametrize(
    ("query", "total"), [("~ dies", 1), ("attack", 2), ("tack", 0), ("doesn’t cause", 1), ("(", 1)]
)
def test_english_words(file, query, total):
    assert found(file, query)["total"] == total


def test_kind(file):
    results = found("--kind", "reflexive-trigger", file, "-n", 1)
    assert results["total"] == 2
    assert [marked(hit, "japanese")[0][:7] for hit in results["hits"]] == ["そうしたとき、"]
    assert [hit["name"] for hit in found("kind:if_you_do", file)["hits"]] == ["Plain Scout"]


def test_text_and_status(file):
    shown = run("search", "if you do", file, "--lang", "ja")
    assert "[If you do]" in shown.stdout
    assert shown.stdout.endswith("該当する能力 1件（新しい順に 1件を表示）\n")
    assert run("search", "trample", file).exit_code == 1
    refused = run("search", "--kind", "reflexive", file)
    assert (refused.exit_code, "did you mean reflexive_trigger" in refused.stderr) == (2, True)
