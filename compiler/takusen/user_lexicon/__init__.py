"""The words of a new or home-made set, from a user's TOML file. docs/lexicon.md is the guide."""

import os
from pathlib import Path
from typing import Any

from takusen import lexicon
from takusen.user_lexicon.entries import entries_of
from takusen.user_lexicon.file import LexiconError, LexiconFile

__all__ = ["LexiconError", "use_lexicon"]


def use_lexicon(*paths: str | os.PathLike[str]) -> None:
    """From now on, in this whole process, know the words of these files in place of those of any earlier call.

    A bad entry raises `LexiconError`, which names its line, and leaves the words as they were.
    """
    entries = [entry for path in dict.fromkeys(map(Path, paths)) for entry in entries_of(LexiconFile(path))]
    tables: dict[str, Any] = {}
    for entry in entries:
        entry.add_to(tables)
    before = lexicon.added()
    lexicon.add(tables)
    try:
        for entry in entries:
            entry.try_out()
    except LexiconError:
        lexicon.add(before)
        raise
