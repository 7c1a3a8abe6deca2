"""From everyday Japanese to the game's wording, with no English at hand. docs/workbench.md is the guide."""

from takusen.wording.suggestions import Suggestion, older_spellings, suggestions

__all__ = ["Suggestion", "older_spellings", "suggestions"]
