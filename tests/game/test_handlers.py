"""Every action, cost and keyword handler does its work in a game."""

import tomllib
from functools import cache
from importlib.resources import files

import pytest

from game.actions import COSTS, INSTRUCTIONS
from game.cases import STOCK, new_stock
from game.keywords import KEYWORDS
from game.mechanics import MECHANICS
from game.rules import RULES
from game.rulings import RULINGS
from game.wordings import WORDINGS
from takusen import abilities as a
from takusen.game import card
from takusen.game.support import registry
from takusen.game.support.intrinsic import Procedure
from takusen.game.support.tables import Table
from takusen.scenarios import run

NAMED = RULINGS | MECHANICS | WORDINGS
SCENARIOS = [*NAMED.values(), *INSTRUCTIONS, *COSTS, *KEYWORDS, *RULES]


@pytest.mark.parametrize("scenario", SCENARIOS, ids=[*NAMED, *range(len(NAMED), len(SCENARIOS))])
def test_scenario(scenario):
    assert (reason := run(scenario, STOCK)) is None, f"{scenario.title!r}: {reason}"


@cache
def _nodes(index):
    """Those of the cards that a scenario defines, with what their keywords stand for."""
    scenario = SCENARIOS[index]
    library = STOCK.with_inline(scenario.card)
    held = (held for own in scenario.card for face in library[own.name].faces for held in face.abilities)
    return [node for each in held for node in each.node.walk()]


def _one_fails(uses, library=STOCK):
    """Whether a scenario fails, of those with a node that `uses` accepts."""
    return any(run(s, library) for index, s in enumerate(SCENARIOS) if any(map(uses, _nodes(index))))


def _replace_handler(monkeypatch, table, key, handler):
    look_up = Table.__getitem__

    def patched(self, node):
        return handler if self is table and self.key(node) == key else look_up(self, node)

    monkeypatch.setattr(Table, "__getitem__", patched)


def _name(key):
    return key[1] if isinstance(key, tuple) else key.__name__


@pytest.mark.parametrize("key", list(registry.ACTIONS), ids=_name)
def test_a_scenario_notices_an_instruction_that_does_nothing(key, monkeypatch):
    _replace_handler(monkeypatch, registry.ACTIONS, key, lambda *_: True)
    assert _one_fails(lambda node: registry.ACTIONS.key(node) == key)


# `effects.is_possible` takes these apart itself, and a `Procedure` refuses by raising.
@pytest.mark.parametrize("key", [key for key in registry.COSTS if key not in (a.Either, a.Steps, Procedure)], ids=_name)
def test_a_scenario_notices_a_cost_that_is_never_paid(key, monkeypatch):
    _replace_handler(monkeypatch, registry.COSTS, key, lambda *_: False)
    assert _one_fails(lambda node: type(node) is a.Activated and key in map(registry.COSTS.key, node.costs))


def _keywords():
    defined = tomllib.loads((files("takusen_grammar") / "lexicon" / "definitions.toml").read_text("utf-8"))
    return sorted({name for _, name in registry.KEYWORDS} | {name.removesuffix("_for") for name in defined})


@pytest.mark.parametrize("name", _keywords())
def test_a_scenario_notices_a_keyword_that_is_taken_away(name, monkeypatch):
    def is_it(node):
        return type(node) is a.Keyword and node.name == name

    # Every scenario is looked at now, while the cards still have the keyword.
    assert [node for index in range(len(SCENARIOS)) for node in _nodes(index) if is_it(node)]
    if name in ("spree", "tiered"):
        # The compiler puts all that these mean into the costs of the modes, which their scenarios pay.
        return
    traits = card._traits
    monkeypatch.setattr(card, "_traits", lambda face, own, i: traits(face, [x for x in own if not is_it(x)], i))
    assert _one_fails(is_it, new_stock())
