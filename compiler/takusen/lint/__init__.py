"""Japanese card text checked alone and against its English. docs/lint.md is the guide."""

from takusen.lint.api import Report, lint_cards, lint_text
from takusen.lint.finding import Finding, Fix, Verdict

__all__ = ["Finding", "Fix", "Report", "Verdict", "lint_cards", "lint_text"]
