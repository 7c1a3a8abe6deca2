"""Which rules run and how, as a settings file or the options say."""

import difflib
from collections.abc import Iterable

from msgspec import Struct

from takusen.lint.finding import Language
from takusen.lint.rule import Rule
from takusen.lint.rules import RULES

_GROUPS = {
    "all": tuple(RULES),
    "reflexive": (
        "reflexive-for-branch",
        "branch-for-reflexive",
        "late-target",
        "early-target",
        "anachronistic-reflexive",
    ),
    "mismatch": tuple(name for name in RULES if name.endswith("-mismatch")),
}


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """The table `[tool.takusen.lint]` of pyproject.toml, or `[lint]` of takusen.toml."""

    select: tuple[str, ...] = ("all",)
    ignore: tuple[str, ...] = ()
    lang: Language | None = None
    oracle: str | None = None
    baseline: str | None = None


def rule_names(selectors: Iterable[str]) -> set[str]:
    """The rules that some names of rules and groups stand for. An unknown one raises `ValueError`."""
    names: set[str] = set()
    for selector in selectors:
        if selector.lower() not in RULES.keys() | _GROUPS:
            near = difflib.get_close_matches(selector.lower(), [*RULES, *_GROUPS], 1)
            advice = f"did you mean {near[0]}?" if near else f"the rules are {', '.join(RULES)}"
            raise ValueError(f"there is no rule called {selector!r}; {advice}")
        names.update(_GROUPS.get(selector.lower(), (selector.lower(),)))
    return names


def chosen_rules(settings: Settings, select: Iterable[str] = (), ignore: Iterable[str] = ()) -> tuple[Rule, ...]:
    """As in ruff, `select` takes the place of the settings' choice, and `ignore` takes away from either."""
    names = rule_names(select) or rule_names(settings.select) - rule_names(settings.ignore)
    names -= rule_names(ignore)
    return tuple(rule for rule in RULES.values() if rule.name in names)
