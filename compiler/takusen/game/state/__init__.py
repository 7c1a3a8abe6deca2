"""Data, and no rules."""
