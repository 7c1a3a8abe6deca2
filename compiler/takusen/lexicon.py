"""The files of the `takusen_grammar` data package, with the words that a user adds to them."""

import sys
import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

Tables = Mapping[str, Any]
"""By the name of a file of grammar/lexicon, entries laid out as in that file."""
_added: Tables = {}
ADVICE = "; if it is a new "
"""It parts the reason in a diagnostic from the entry that would cure it."""
DEFINED = '{ english = "…", text = "…" }'


def _merged(ours: Any, theirs: Any) -> Any:
    if isinstance(ours, dict):
        return ours | {key: _merged(ours[key], one) if key in ours else one for key, one in theirs.items()}
    return [*ours, *theirs] if isinstance(ours, list) else theirs


@cache
def built_in(name: str) -> dict[str, Any]:
    """The contents of `grammar/lexicon/<name>.toml`."""
    return tomllib.loads(files("takusen_grammar").joinpath("lexicon", f"{name}.toml").read_text(encoding="utf-8"))


@cache
def table(name: str) -> dict[str, Any]:
    """`built_in`, with the user's words."""
    merged: dict[str, Any] = _merged(built_in(name), _added.get(name, {}))
    return merged


def rules(name: str) -> str:
    """The text of `grammar/<name>.lark`."""
    return files("takusen_grammar").joinpath(f"{name}.lark").read_text(encoding="utf-8")


def entry_for(word: str, sort: str, section: str, value: str = '"…"') -> str:
    """The end of a diagnostic: how a user's lexicon would have this word."""
    return f'{ADVICE}{sort}, add "{word}" = {value} under [{section}] in your lexicon'


def added() -> Tables:
    return _added


def add(tables: Tables) -> None:
    """In place of those that were added before.

    Nearly all that takusen remembers follows from the lexicon, so every `functools` cache of its modules is emptied.
    A memo of any other sort must hang on one of those.
    """
    global _added
    if tables == _added:
        return
    _added = tables
    modules = [module for name, module in sys.modules.items() if name.startswith("takusen.")]
    for memo in (value for module in modules for value in vars(module).values() if type(value) is type(table)):
        memo.cache_clear()
