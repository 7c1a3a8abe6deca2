"""What the docs show stays. `python tests/test_public.py` adds today's names to interface.txt, and removes none."""

import inspect
import re
from importlib import import_module
from pathlib import Path

import click

from takusen import game
from takusen.cli.main import COMMANDS, main
from takusen.game.state.objects import CardDesign, Held, ManaUnit

ROOT = Path(__file__).parents[1]
PROMISED = Path(__file__).with_name("interface.txt")
PACKAGES = ("takusen", *(f"takusen.{name}" for name in ("abilities", "english", "game", "scenarios", "testing")))


def parameters(value):
    """In order, since callers may give them by position."""
    if hasattr(value, "__struct_fields__"):
        return list(value.__struct_fields__)
    if not callable(value) or (isinstance(value, type) and issubclass(value, Exception)):
        return []
    return list(inspect.signature(value).parameters)


def method_parameters(cls, name):
    member = getattr(cls, name, None)
    return parameters(member)[1:] if inspect.isfunction(member) else []


def offered():
    pages = (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))
    code = re.findall(r"(?ms)^```.*?^```|`[^`\n]+`|^    [^\n]+", "\n".join(page.read_text("utf-8") for page in pages))
    documented, found = set(re.findall(r"\w+", " ".join(code))), {}
    for package in map(import_module, PACKAGES):
        shown = documented.intersection(package.__all__)
        found |= {f"{package.__name__}.{name}": parameters(getattr(package, name)) for name in shown}
    for cls in (game.Game, game.Seat, game.GameObject, game.Choice, game.Traits, Held, ManaUnit, CardDesign):
        members = {name for base in cls.__mro__ for name in (*vars(base), *vars(base).get("__annotations__", ()))}
        members |= set(vars(game.Game(None, None))) if cls is game.Game else set()
        shown = members & set(re.findall(r"[`.](\w+)", (ROOT / "docs/game.md").read_text("utf-8")))
        found |= {f"takusen.game.{cls.__name__}.{name}": method_parameters(cls, name) for name in shown}
    for name in COMMANDS:
        options = (option for option in main.get_command(None, name).params if isinstance(option, click.Option))
        found[f"takusen-{name}"] = [flag for option in options for flag in option.opts]
    return found


def promised():
    lines = PROMISED.read_text("utf-8").splitlines() if PROMISED.exists() else []
    return {name: parts for name, *parts in map(str.split, lines)}


def keeps(now, then):
    return [part for part in now if part in then] == then


def test_everything_promised_is_still_offered():
    today, before = offered(), promised()
    assert len(before) > 100
    assert [name for name, parts in before.items() if name not in today or not keeps(today[name], parts)] == []


def test_everything_offered_is_listed():
    assert offered() == promised(), "run python tests/test_public.py"


if __name__ == "__main__":
    today = offered()
    kept = {name: parts for name, parts in promised().items() if name not in today or not keeps(today[name], parts)}
    lines = (" ".join((name, *parts)) + "\n" for name, parts in sorted((today | kept).items()))
    PROMISED.write_text("".join(lines), "utf-8")
