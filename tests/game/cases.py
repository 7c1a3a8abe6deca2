"""A short way to write a scenario about one invented card, which is always called X."""

import tomllib
from pathlib import Path

import msgspec

from takusen.scenarios import Library, Scenario
from takusen.scenarios.files import InlineCard

_CARDS = tomllib.loads((Path(__file__).parent / "cards.toml").read_text("utf-8"))["card"]


def new_stock():
    """The shared cards, with nothing compiled yet."""
    return Library().with_inline(msgspec.convert(_CARDS, list[InlineCard]))


STOCK = new_stock()


def _nested(flat):
    """`{"you.life": 3, "Cub.power": 1}` as the `expect` table."""
    expect = {}
    for key, value in flat.items():
        *path, last = key.split(".")
        table = expect
        for part in path if not path or path[0] in ("you", "opponent") else ("card", *path):
            table = table.setdefault(part, {})
        table[last] = value
    return expect


def step(action, value, expect=None, **answers):
    return {action: value, "expect": _nested(expect or {}), **answers}


def cast(name="X", expect=None, **answers):
    return step("cast", name, expect, **answers)


def use(name="X", expect=None, **answers):
    return step("activate", name, expect, **answers)


def resolve(expect=None, **answers):
    return step("resolve", "all", expect, **answers)


def attack(*names, expect=None, **answers):
    return step("attack", list(names or "X"), expect, **answers)


def block(expect=None, *, illegal=False, **pairs):
    return step("block", pairs, expect, illegal=illegal)


def until(stop, expect=None, **answers):
    return step("advance", stop, expect, **answers)


def case(text, *steps, zone="battlefield", type="Creature — Elf", you=(), opponent=(), more=(), **fields):
    """X has this text and starts in `zone`. `you` and `opponent` are other permanents, or whole sides."""
    sides = [dict(side) if isinstance(side, dict) else {"battlefield": list(side)} for side in (you, opponent)]
    if zone:
        sides[0][zone] = ["X", *sides[0].get(zone, ())]
    size = {"size": "2/2"} if "Creature" in type else {}
    card = {"name": "X", "type": type, "cost": "{0}", "text": text, **size, **fields}
    data = {"title": text, "card": [card, *more], "you": sides[0], "opponent": sides[1], "steps": list(steps)}
    return msgspec.convert(data, Scenario)


def spell(text, expect, *later, targets=(), answers=None, **rest):
    """X is an instant that is cast and resolves."""
    steps = cast(targets=list(targets)), resolve(expect, **(answers or {})), *later
    return case(text, *steps, zone="hand", type="Instant", **rest)


def cost(text, expect, **rest):
    """X has an ability with this cost, which is paid, and then does its work."""
    answers = rest.pop("answers", {})
    return case(f"{text}：カード1枚を引く。", use("X", {"stack": ["activated"], **expect}, **answers), **rest)
