"""The files of the `takusen_grammar` data package."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def table(name: str) -> dict[str, Any]:
    """The contents of `grammar/lexicon/<name>.toml`."""
    return tomllib.loads(files("takusen_grammar").joinpath("lexicon", f"{name}.toml").read_text(encoding="utf-8"))


def rules(name: str) -> str:
    """The text of `grammar/<name>.lark`."""
    return files("takusen_grammar").joinpath(f"{name}.lark").read_text(encoding="utf-8")
