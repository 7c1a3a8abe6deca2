"""Keyword abilities (CR 702) that have no definition in card text: rules of the game, and those that need Python."""
