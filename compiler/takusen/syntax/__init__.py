"""Normalised text to a typed syntax tree."""
