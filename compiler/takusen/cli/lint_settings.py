"""Finding and reading the settings of `takusen lint`."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec import structs

from takusen.cli.terminal import Failure
from takusen.lint.settings import Settings, rule_names
from takusen.settings import nearby_settings, settings_in


def _table(path: Path) -> Any:
    """The file's lint table, or `None` where it has none."""
    table = settings_in(path)
    if misplaced := table.keys() & set(Settings.__struct_fields__):
        raise Failure(f"{path}: {min(misplaced)} belongs under [lint], or in pyproject.toml under [tool.takusen.lint]")
    return table.get("lint")


def settings_files(config: Path | None) -> list[Path]:
    """`config`, or else the files that may hold settings, the nearest first."""
    return [config] if config else nearby_settings(Path.cwd())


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
