"""Syntax trees to ability objects."""
