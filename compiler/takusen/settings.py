"""Settings files: takusen.toml, or the table `tool.takusen` of pyproject.toml."""

import os
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

_NAMES = ("takusen.toml", "pyproject.toml")


class SettingsError(ValueError):
    """A settings file cannot be used."""


def nearby_settings(folder: Path) -> list[Path]:
    """Those in this folder and above it, the nearest first."""
    return list(filter(os.path.isfile, (one / name for one in (folder, *folder.parents) for name in _NAMES)))


def settings_in(path: Path, key: str = "") -> dict[str, Any]:
    """A file that lacks the word `key` is not parsed, so a fault in another tool's part of it stops nothing."""
    try:
        content = path.read_bytes()
        table: Any = tomllib.loads(content.decode("utf-8-sig")) if key.encode() in content.replace(b"\0", b"") else {}
    except OSError as error:
        raise SettingsError(f"{path}: {error.strerror or error}") from None
    except (ValueError, RecursionError) as error:
        raise SettingsError(f"{path} is not TOML in UTF-8: {error}") from None
    if path.name == "pyproject.toml" or "tool" in table:
        table = table.get("tool")
        table = table.get("takusen") if isinstance(table, dict) else None
    return table if isinstance(table, dict) else {}


def lexicons_in(files: Iterable[Path]) -> list[Path]:
    """Those that the first of `files` with the key `lexicon` names, counted from its folder."""
    for path in files:
        table = settings_in(path, "lexicon")
        if isinstance(lint := table.get("lint"), dict) and "lexicon" in lint:
            raise SettingsError(f"{path}: lexicon belongs above [lint], or in pyproject.toml under [tool.takusen]")
        if (named := table.get("lexicon")) is not None:
            names = named if isinstance(named, list) else [named]
            if not all(isinstance(name, str) and "\0" not in name for name in names):
                raise SettingsError(f"{path}: lexicon is the name of a file, or a list of them")
            return [path.parent / name for name in names]
    return []
