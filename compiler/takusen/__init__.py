"""Parser and compiler for Japanese Magic: The Gathering card text."""
