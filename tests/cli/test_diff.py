"""`takusen diff`, on rows that `takusen convert` wrote."""

import gzip
import json

import pytest

from support import BRANCH, HUMMING, REFLEXIVE, TICKLING, card, run, write_cards

DRAW = "{T}：カード１枚を引く。"
OTHERWISE = "そうしないなら、これをタップする。"


@pytest.fixture
def converted(tmp_path):
    def convert(name, *cards, options=()):
        run("convert", write_cards(tmp_path / "cards.jsonl", *cards), "-o", tmp_path / name, *options)
        return tmp_path / name

    return convert


@pytest.fixture
def changes(converted):
    def compare(old, new):
        result = run("diff", converted("old", *old), converted("new", *new), "--format", "json")
        found = json.loads(result.stdout)["changes"]
        assert result.exit_code == bool(found)
        return found

    return compare


@pytest.mark.parametrize(
    ("old", "new", "kind", "flips"),
    [
        (DRAW, "(Ｔ)：カードを1枚引く。", "wording_changed", []),
        (DRAW, DRAW.replace("１", "２"), "meaning_changed", []),
        (TICKLING, DRAW, "newly_compiled", []),
        (None, DRAW, "newly_compiled", []),
        (DRAW, TICKLING, "no_longer_compiled", []),
        (TICKLING, TICKLING.replace("１", "1"), "wording_changed", []),
        ("{T}：これを２回くすぐる。", "{T}：これを３回くすぐる。", "meaning_changed", []),
        (BRANCH, REFLEXIVE, "meaning_changed", ["branch_to_reflexive"]),
        (BRANCH + OTHERWISE, REFLEXIVE + OTHERWISE, "meaning_changed", ["branch_to_reflexive"]),
        (BRANCH, BRANCH + OTHERWISE, "meaning_changed", []),
        (
            REFLEXIVE.replace("そうした", "そうしなかった"),
            BRANCH.replace("そうした", "そうしない"),
            "meaning_changed",
            ["reflexive_to_branch"],
        ),
        (REFLEXIVE, f"{BRANCH}\n{HUMMING}", "no_longer_compiled", ["reflexive_to_branch"]),
        (BRANCH, f"{BRANCH}\n{REFLEXIVE}", "meaning_changed", []),
        (f"{BRANCH}\n{REFLEXIVE}", f"{REFLEXIVE}\n{BRANCH}", "meaning_changed", []),
        (
            f"{BRANCH}\n{REFLEXIVE.replace('１', '２')}",
            f"{REFLEXIVE}\n{BRANCH.replace('１', '２')}",
            "meaning_changed",
            ["branch_to_reflexive", "reflexive_to_branch"],
        ),
    ],
)
def test_kinds_of_change(changes, old, new, kind, flips):
    [change] = changes([card("Scout", old, oracle_text="Flying")], [card("Scout", new)])
    assert (change["kind"], change["flips"]) == (kind, flips)
    assert bool(change["tree"]) == (kind != "wording_changed")


def test_a_characteristic_is_meaning(changes):
    [change] = changes([card("Scout", DRAW)], [card("Scout", DRAW, power="2")])
    assert change["tree"][:2] == ["- creature — Goblin 1/1", "+ creature — Goblin 2/1"]


def test_printings_are_paired_whatever_their_order(changes):
    same_key = [card("Scout", DRAW), card("Scout", "飛行"), card("Scout", "速攻", set="bbb")]
    assert changes(same_key, same_key[::-1]) == []
    found = changes(same_key, [*same_key[:2], card("Scout", "速攻", set="ccc")])
    assert [(change["kind"], change["set"]) for change in found] == [("added", "ccc"), ("removed", "bbb")]


def test_a_row_without_a_set_is_paired_with_a_printing(changes):
    assert changes([card("Scout", DRAW, set=None)], [card("Scout", DRAW)]) == []
    assert changes([card("Scout", DRAW)], [card("Scout", DRAW, set=None)]) == []


def test_the_form_of_the_file_is_no_change(converted):
    cards = card("Scout", BRANCH), card("Jester", TICKLING)
    result = run("diff", converted("old", *cards), converted("new.gz", *cards, options=["--format=json", "--english"]))
    assert (result.exit_code, result.stdout) == (0, "No differences.\n")


def test_a_change_of_the_program_alone(converted, tmp_path):
    old = converted("old", card("Scout", DRAW), card("Kite", "飛行"), options=["--english"])
    first, second = map(json.loads, old.read_text(encoding="utf-8").splitlines())
    new = write_cards(tmp_path / "new", first | {"executable": not first["executable"]}, second | {"english": "Fly"})
    found = json.loads(run("diff", old, new, "--format", "json").stdout)["changes"]
    assert found[0]["kind"] == ("no_longer_executable" if first["executable"] else "newly_executable")
    assert (found[1]["kind"], found[1]["wording"]) == ("wording_changed", ["- Flying", "+ Fly"])


def test_text_and_fail_on(converted):
    old = converted("old", card("Scout", BRANCH))
    new = converted("new", card("Scout", REFLEXIVE), card("Kite\x1b[2J", "飛行"))
    lines = run("diff", old, new).stdout.splitlines()
    assert lines[:7] == [
        "Added (1)",
        "  Kite\\x1b[2J / 灰の斥候 (aaa)",
        "",
        "Meaning changed (1)",
        "  Scout / 灰の斥候 (aaa)",
        "    FLIP: a branch (そうしたなら) has become a trigger (そうしたとき)",
        f"    - {BRANCH}",
    ]
    assert ["+", "reflexive_trigger"] in [line.split() for line in lines]
    assert lines[-1] == "Faces: 1 added, 1 meaning changed; 1 with a flip between trigger and branch."
    assert "reflexive_trigger" not in run("diff", old, new, "--brief").stdout
    expected = {"flip": 1, "removed,added": 1, "removed,wording-changed": 0, "never": 0, "any": 1, "typo": 2}
    assert {cause: run("diff", old, new, "--fail-on", cause).exit_code for cause in expected} == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'{"schema": 2}\n', "schema 2"),
        (json.dumps(card("Scout", DRAW)).encode(), "not a row of takusen convert"),
        (b"\xff\xfe\x00", "line 1"),
        (gzip.compress(b"\n" * 1000)[:-12], "bad"),
        (b"\x1f\x8b" + b"\x01" * 50, "bad"),
    ],
    ids=["newer", "cards", "binary", "cut", "damaged"],
)
def test_what_is_not_rows_is_refused(converted, tmp_path, content, message):
    (tmp_path / "bad").write_bytes(content)
    result = run("diff", converted("old", card("Scout", DRAW)), tmp_path / "bad")
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_identifiers_pair_printings_that_nothing_else_tells_apart(tmp_path):
    old = [card("Ash Scout", "飛行", id="a"), card("Ash Scout", "速攻", id="b")]
    new = [old[1] | {"printed_text": "速攻（すぐに攻撃できる。）"}, old[0] | {"printed_text": "飛行（飛ぶ。）"}]
    for name, cards in (("old", old), ("new", new)):
        run("convert", write_cards(tmp_path / "cards", *cards), "-o", tmp_path / name)
    assert run("diff", tmp_path / "old", tmp_path / "new").stdout.endswith("Faces: 2 wording changed only.\n")
