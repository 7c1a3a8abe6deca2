"""The documentation of the rules, made from the rules. `python -m takusen.lint.pages` prints docs/lint-rules.md."""

import inspect
import sys

from takusen.lint.rule import Rule
from takusen.lint.rules import RULES


def summary(rule: Rule) -> str:
    return " ".join(_description(rule).partition("\n\n")[0].split())


def _description(rule: Rule) -> str:
    return inspect.getdoc(rule.check) or ""


def rule_page(rule: Rule) -> str:
    """What it reports, why that matters, and an example with its correction, in Markdown."""
    example = rule.example
    shown = (
        ("English", example.english),
        ("Released", example.released_at),
        ("Reported", example.wrong),
        ("Corrected", example.right),
    )
    rows = (f"| {label} | {text.replace(chr(10), '<br>')} |" for label, text in shown if text)
    return "\n\n".join(
        (
            f"## {rule.name}",
            _description(rule),
            f"{rule.consequence.en} (CR {rule.cr})",
            rule.consequence.ja,
            "\n".join(("| | Example |", "|---|---|", *rows)),
        )
    )


def all_pages() -> str:
    rows = (
        f"| [{rule.name}](#{rule.name}) | {rule.severity} | {'yes' if rule.needs_english else 'no'} "
        f"| {'yes' if rule.in_reminders else 'no'} |"
        for rule in RULES.values()
    )
    return (
        "\n\n".join(
            (
                "# Lint rules",
                "<!-- Generated: python -m takusen.lint.pages > docs/lint-rules.md -->",
                "[Linting translations](lint.md) describes the command.",
                "\n".join(("| Rule | Severity | Needs English | Checks reminder text |", "|---|---|---|---|", *rows)),
                *map(rule_page, RULES.values()),
            )
        )
        + "\n"
    )


if __name__ == "__main__":
    sys.stdout.buffer.write(all_pages().encode())
