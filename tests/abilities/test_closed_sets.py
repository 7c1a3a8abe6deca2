"""The unions and `Literal`s list all that there is."""

import tomllib
from importlib.resources import files
from typing import get_args

import pytest

from takusen import abilities
from takusen.abilities import families, terms
from takusen.abilities.storage import node_classes

UNIONS = {name.removeprefix("Known"): union for name, union in vars(families).items() if name.startswith("Known")}
TABLES = {
    "category": terms.CategoryName,
    "state": terms.StateName,
    "color": terms.ColorName,
    "role": terms.PlayerRole,
    "value": terms.ValueName,
    "characteristic": terms.Characteristic,
    "period": terms.TurnPart,
    "way": terms.WayName,
}


@pytest.mark.parametrize("family", UNIONS)
def test_a_union_holds_every_node_of_its_family(family):
    assert set(get_args(UNIONS[family])) == set(node_classes(getattr(abilities, family)).values())


@pytest.mark.parametrize("table", TABLES)
def test_the_lexicon_keeps_to_the_closed_sets(table):
    nouns = tomllib.loads((files("takusen_grammar") / "lexicon/nouns.toml").read_text("utf-8"))
    assert set(nouns[table].values()) <= set(get_args(TABLES[table]))
