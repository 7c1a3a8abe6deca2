"""Syntax trees to draft ability objects, whose pronouns, targets and X are still to be resolved."""
