"""The rules, in the order in which their findings are listed. Each has a module of its name."""

from importlib import import_module

from takusen.lint.rule import Rule

_MODULES = (
    "reflexive_for_branch",
    "branch_for_reflexive",
    "late_target",
    "early_target",
    "anachronistic_reflexive",
    "symbol_mismatch",
    "number_mismatch",
    "target_mismatch",
    "player_mismatch",
    "optional_mismatch",
    "condition_mismatch",
    "qualifier_mismatch",
    "ability_mismatch",
    "ambiguous",
    "wrong_name",
    "untranslated",
    "malformed",
    "everyday_wording",
    "older_spelling",
)

RULES: dict[str, Rule] = {
    rule.name: rule for rule in (getattr(import_module(f"{__name__}.{name}"), name) for name in _MODULES)
}
