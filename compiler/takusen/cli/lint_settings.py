"""Finding and reading the settings of `takusen lint`."""

import locale
import os
import tomllib
from pathlib import Path
from typing import Any

import msgspec
from msgspec import structs

from takusen.cli.terminal import Failure
from takusen.lint.finding import Language
from takusen.lint.settings import Settings, rule_names

_NAMES = ("takusen.toml", "pyproject.toml")


def _table(path: Path) -> Any:
    """The file's lint table, or `None` where it has none."""
    try:
        table: Any = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise Failure(f"{path}: {error.strerror or error}") from None
    except (ValueError, RecursionError) as error:
        raise Failure(f"{path} is not TOML in UTF-8: {error}") from None
    if path.name == "pyproject.toml" or "tool" in table:
        table = table.get("tool")
        table = table.get("takusen") if isinstance(table, dict) else None
    if not isinstance(table, dict):
        return None
    if misplaced := table.keys() & set(Settings.__struct_fields__):
        raise Failure(f"{path}: {min(misplaced)} belongs under [lint], or in pyproject.toml under [tool.takusen.lint]")
    return table.get("lint")


def settings_files(config: Path | None) -> list[Path]:
    """`config`, or else the files that may hold settings, the nearest first."""
    nearby = (folder / name for folder in (Path.cwd(), *Path.cwd().parents) for name in _NAMES)
    return [config] if config else list(filter(os.path.isfile, nearby))


def load_settings(files: list[Path]) -> Settings:
    """From the first of `files` that has any. Their paths count from that file's folder."""
    for path in files:
        if (table := _table(path)) is None:
            continue
        try:
            settings = msgspec.convert(table, Settings)
            rule_names(settings.select + settings.ignore)
        except (msgspec.ValidationError, ValueError) as error:
            raise Failure(f"{path}: {error}") from None
        paths = {name: getattr(settings, name) for name in ("oracle", "baseline")}
        return structs.replace(settings, **{name: str(path.parent / value) for name, value in paths.items() if value})
    return Settings()


def language_of_locale() -> Language:
    named = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of these, and calls the locale Japanese_Japan.
    name = next(filter(None, named), None) or locale.getlocale()[0] or ""
    return "ja" if name.lower().startswith("ja") else "en"
