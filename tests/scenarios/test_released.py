"""What users rely on from one release to the next: stored scenario files, and the public names."""

import re
from pathlib import Path

import pytest

from takusen import game, scenarios
from takusen.scenarios import files

FROZEN = sorted((Path(__file__).parent / "frozen").glob("*.toml"))
DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("path", FROZEN, ids=lambda path: path.stem)
def test_the_scenario_files_of_each_release_still_pass(path):
    assert {scenarios.run(scenario, scenarios.Library()) for scenario in scenarios.load(path)} == {None}


def test_every_key_of_a_scenario_file_is_in_a_frozen_one():
    text = "".join(path.read_text("utf-8") for path in FROZEN)
    tables = [value for value in vars(files).values() if isinstance(value, type) and issubclass(value, files.Table)]
    keys = {key for table in tables for key in table.__struct_fields__}
    assert keys - set(re.findall(r"(\w+)(?= = |\.|\]\])", text)) == set()


@pytest.mark.parametrize(("module", "pages"), [(game, ["game.md"]), (scenarios, ["scenarios.md", "decks.md"])])
def test_every_public_name_is_documented(module, pages):
    documented = set(re.findall(r"`(\w+)", "".join((DOCS / page).read_text("utf-8") for page in pages)))
    assert set(module.__all__) - documented == set()
