"""Real cards, read in place."""

import gzip
import json
from pathlib import Path

from cards.samples import SHARED, needs_shared
from lint.helpers import found, write

pytestmark = needs_shared
REFLEXIVE = {"reflexive-for-branch", "branch-for-reflexive", "late-target", "early-target"}


def records(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8", newline="\n") as lines:
        return [json.loads(line) for line in lines]


def key(record):
    return record["name"], record.get("set"), record.get("collector_number")


def test_labelled_cases():
    cases = records(SHARED / "cards" / "lint-cases.jsonl")
    wanted = set(map(key, cases))
    files = (SHARED / "cards" / f"{name}.jsonl.gz" for name in ("oracle", "printed"))
    cards = [card for file in files for card in records(file) if key(card) in wanted]
    assert set(map(key, cards)) == wanted
    loud = {(key(one), one["rule"]) for one in found(write(Path("cases.jsonl"), *cards)) if one["severity"] != "info"}
    traps = {key(case) for case in cases if not case["reported"]}
    faults = {(key(case), case["rule"]) for case in cases if case["reported"]}
    assert faults <= loud
    assert not {(card, rule) for card, rule in loud if card in traps and rule in REFLEXIVE}


def test_real_mistranslations_and_traps():
    cases = records(SHARED / "cards" / "meaning-cases.jsonl")
    cards = []
    for name in ("oracle", "printed"):
        wanted = {key(case) for case in cases if case["file"] == name}
        cards += [card for card in records(SHARED / "cards" / f"{name}.jsonl.gz") if key(card) in wanted]
    loud = {key(one) for one in found(write(Path("cases.jsonl"), *cards)) if one["severity"] != "info"}
    assert loud == {key(case) for case in cases if case["reported"]}


def test_a_set_as_mtgjson_has_it():
    findings = found(SHARED / "formats" / "mtgjson-set-JOU.json.gz", "--select", "reflexive")
    assert ("Mortal Obstinacy", "late-target") in {(finding["name"], finding["rule"]) for finding in findings}
