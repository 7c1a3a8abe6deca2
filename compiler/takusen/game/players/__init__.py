"""Players that come with the game."""
