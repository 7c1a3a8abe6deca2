"""Checks of Japanese card text, alone and against its English. docs/lint.md is the guide."""
