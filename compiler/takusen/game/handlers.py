"""Importing this fills the tables of `roles`."""

from importlib import import_module

MODULES = (
    *("arrival", "effects", "honoured", "later"),
    *(f"reading.{name}" for name in ("groups", "history", "patterns", "qualities", "selections")),
    *(f"actions.{name}" for name in ("choosing", "keyword_actions", "keyword_cards", "libraries", "mana", "moving")),
    *(f"actions.{name}" for name in ("resources", "spells", "states", "tokens")),
    *(f"keywords.{name}" for name in ("combat", "fixed", "permanents", "spells")),
)
for _module in MODULES:
    import_module(f"takusen.game.{_module}")
