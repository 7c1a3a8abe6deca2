"""Nodes that are only read: references, qualities, amounts, conditions, periods and descriptions of events."""
