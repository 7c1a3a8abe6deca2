"""The documented examples run, and the docs show them as they are."""

import re
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("name", ["play_a_card.py", "own_engine.py"])
def test_the_guide_shows_the_example_and_its_output(name, capsys):
    runpy.run_path(str(ROOT / "examples" / name))
    guide, output = (ROOT / "docs" / "game.md").read_text("utf-8"), capsys.readouterr().out
    assert (ROOT / "examples" / name).read_text("utf-8").split("\n\n", 1)[1] in guide
    assert output and f"```text\n{output}```" in guide


def test_the_guide_to_extending_shows_the_real_handler():
    handler = re.search(r"```python\n(@ACTIONS.*?)```", (ROOT / "docs" / "extending.md").read_text("utf-8"), re.DOTALL)[
        1
    ]
    assert handler in (ROOT / "compiler/takusen/game/handlers/keyword_actions/permanents.py").read_text("utf-8")
