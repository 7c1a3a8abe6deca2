"""Parser and compiler for Japanese Magic: The Gathering card text.

Names load on first use: pytest imports this package in every project that has it installed.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from takusen.abilities import CompiledFace
    from takusen.abilities.storage import StorageError, from_json, to_json
    from takusen.api import compile_card, compile_text, parse, trace_text
    from takusen.cards import Card, CardFileError, Face, Skipped, read_cards
    from takusen.compile import compile_face, trace_face
    from takusen.report.rows import ConvertedFace, read_rows
    from takusen.user_lexicon import LexiconError, use_lexicon

__all__ = [
    "Card",
    "CardFileError",
    "CompiledFace",
    "ConvertedFace",
    "Face",
    "LexiconError",
    "Skipped",
    "StorageError",
    "compile_card",
    "compile_face",
    "compile_text",
    "from_json",
    "parse",
    "read_cards",
    "read_rows",
    "to_json",
    "trace_face",
    "trace_text",
    "use_lexicon",
]

_HOMES = {
    "abilities": ("CompiledFace",),
    "abilities.storage": ("StorageError", "from_json", "to_json"),
    "api": ("compile_card", "compile_text", "parse", "trace_text"),
    "cards": ("Card", "CardFileError", "Face", "Skipped", "read_cards"),
    "compile": ("compile_face", "trace_face"),
    "report.rows": ("ConvertedFace", "read_rows"),
    "user_lexicon": ("LexiconError", "use_lexicon"),
}


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
