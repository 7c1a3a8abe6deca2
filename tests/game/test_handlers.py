"""Every action, cost and keyword handler does its work in a game."""

import tomllib
from importlib.resources import files

import pytest

from game.actions import COSTS, INSTRUCTIONS
from game.cases import STOCK
from game.keywords import KEYWORDS
from game.rules import RULES
from takusen import abilities as a
from takusen.game import roles
from takusen.game.native import Procedure
from takusen.scenarios import run

SCENARIOS = [*INSTRUCTIONS, *COSTS, *KEYWORDS, *RULES]


@pytest.mark.parametrize("scenario", SCENARIOS, ids=range(len(SCENARIOS)))
def test_scenario(scenario):
    assert (reason := run(scenario, STOCK)) is None, f"{scenario.title!r}: {reason}"


def _abilities(scenarios):
    for scenario in scenarios:
        library = STOCK.with_inline(scenario.card)
        for card in scenario.card:
            yield from (held.node for face in library[card.name].faces for held in face.abilities)


def test_every_instruction_has_a_scenario():
    tested = {roles.ACTIONS.key(node) for ability in _abilities(INSTRUCTIONS + COSTS) for node in ability.walk()}
    assert set(roles.ACTIONS) - tested == set()


def test_every_cost_has_a_scenario():
    activated = (ability for ability in _abilities(COSTS) if isinstance(ability, a.Activated))
    paid = {roles.COSTS.key(cost) for ability in activated for cost in ability.costs}
    # These are tested as instructions, and have no more to do as costs than to say whether they can be done.
    plain = {a.Draw, a.GainLife, a.LoseLife, a.AddMana, a.Create, a.Choose, a.Skip, a.Retarget, a.Steps, Procedure}
    assert set(roles.COSTS) - paid == plain


def test_every_keyword_has_a_scenario():
    defined = tomllib.loads((files("takusen_grammar") / "lexicon" / "definitions.toml").read_text("utf-8"))
    names = {name for _, name in roles.KEYWORDS} | {name.removesuffix("_for") for name in defined}
    assert names - {node.name for node in _abilities(KEYWORDS) if isinstance(node, a.Keyword)} == set()
