"""The shape of a scenario file, and reading one."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field, structs

Count = Annotated[int, Meta(ge=0, le=10_000)]
Ordinal = Annotated[int, Meta(ge=1, le=10_000)]
Mana = Annotated[str, Meta(pattern=r"^(\{(\d{1,3}|[WUBRGC])\})*$")]
Who = Literal["you", "opponent"]
Kind = Literal["spell", "activated", "triggered", "reflexive_trigger", "linked_trigger", "delayed_trigger"]
Stop = Literal["combat", "combat damage", "second main", "end step", "next upkeep", "next turn"]
ACTIONS = ("cast", "activate", "special", "resolve", "attack", "block", "advance")


class ScenarioError(Exception):
    """A scenario file that cannot be run. The message says where and why."""


class Table(Struct, forbid_unknown_fields=True):
    """A TOML table in which a misspelt key is an error."""


class InlineFace(Table):
    name: Annotated[str, Meta(min_length=1)]
    type: str
    cost: str = ""
    text: str = ""
    size: Annotated[str, Meta(pattern=r"^[\d*+-]{1,9}/[\d*+-]{1,9}$")] | None = None
    loyalty: Count | None = None
    defense: Count | None = None
    color: str = ""


class InlineCard(InlineFace):
    back: InlineFace | None = None
    layout: Literal["transform", "modal_dfc", "adventure", "split", "flip", "prepare"] = "transform"


class Permanent(Table):
    card: str
    tapped: bool = False
    summoning_sick: bool = False
    counters: dict[Annotated[str, Meta(pattern=r"^([+-]\d{1,3}/[+-]\d{1,3}|[^+-].*)$")], Count] = {}
    attached_to: str | None = None


class Side(Table):
    life: int = 20
    hand: list[str] = []
    battlefield: list[str | Permanent] = []
    graveyard: list[str] = []
    library: list[str] = []
    sideboard: list[str] = []


class SideExpectation(Table):
    life: int | None = None
    mana: Mana | None = None
    counters: dict[str, int] | None = None
    hand: list[str] | Count | None = None
    battlefield: list[str] | Count | None = None
    graveyard: list[str] | Count | None = None
    exile: list[str] | Count | None = None
    library: list[str] | Count | None = None


class CardExpectation(Table):
    power: int | None = None
    toughness: int | None = None
    tapped: bool | None = None
    face_down: bool | None = None
    damage: int | None = None
    counters: dict[str, int] | None = None
    keywords: list[str] | None = None
    types: list[str] | None = None
    colors: list[str] | None = None
    attached_to: str | None = None


class Expectation(Table):
    stack: list[Kind] | None = None
    you: SideExpectation = field(default_factory=SideExpectation)
    opponent: SideExpectation = field(default_factory=SideExpectation)
    card: dict[str, CardExpectation] = {}
    winner: Literal["you", "opponent", "nobody"] | None = None


class Step(Table):
    cast: str | None = None
    activate: str | None = None
    special: str | None = None
    resolve: Ordinal | Literal["all"] | None = None
    attack: list[str] | None = None
    block: dict[str, str | list[str]] | None = None
    advance: Stop | None = None
    ability: Ordinal = 1
    way: str | None = None
    defender: str | None = None
    by: Who = "you"
    mana: Mana = ""
    targets: list[str] = []
    may: bool | dict[Who, bool] | None = None
    choose: list[str] = []
    x: Count | None = None
    times: Count | None = None
    modes: list[Ordinal] = []
    pay: list[Literal["W", "U", "B", "R", "G", "C", "2", "life"]] = []
    flips: list[Literal["win", "lose"]] = []
    rolls: list[Ordinal] = []
    illegal: bool = False
    expect: Expectation = field(default_factory=Expectation)

    def __post_init__(self) -> None:
        if sum(getattr(self, key) is not None for key in ACTIONS) != 1:
            raise ValueError(f"a step needs exactly one of {', '.join(ACTIONS)}")

    @property
    def action(self) -> str:
        return next(key for key in ACTIONS if getattr(self, key) is not None)


class Scenario(Table):
    title: str
    steps: Annotated[list[Step], Meta(min_length=1)]
    you: Side = field(default_factory=Side)
    opponent: Side = field(default_factory=Side)
    seed: int = 0
    card: list[InlineCard] = []

    def names(self) -> Iterator[str]:
        """The cards that it sets up."""
        for side in (self.you, self.opponent):
            yield from (*side.hand, *side.graveyard, *side.library, *side.sideboard)
            yield from (entry if isinstance(entry, str) else entry.card for entry in side.battlefield)


class _File(Table):
    scenario: Annotated[list[Scenario], Meta(min_length=1)]
    card: list[InlineCard] = []


def _readable(error: msgspec.ValidationError) -> str:
    """With the place counted from 1, as a reader of the file counts."""
    reason, _, path = str(error).partition(" - at `$")
    place = re.sub(r"\[(\d+)\]", lambda number: f" {int(number[1]) + 1}", path.strip(".`")).replace(".", ", ")
    if place.endswith("mana"):
        reason = "mana is written as {2}{R}, with the symbols W, U, B, R, G and C"
    return f"{place.replace('steps ', 'step ')}: {reason}" if place else reason


def load(path: str | Path) -> list[Scenario]:
    """The scenarios of a file. Each has the file's inline cards after its own."""
    file = _read(Path(path))
    return [structs.replace(scenario, card=scenario.card + file.card) for scenario in file.scenario]


def _read(path: Path) -> _File:
    try:
        return msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8-sig")), _File)
    except OSError as error:
        raise ScenarioError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ScenarioError(f"{path}: a scenario file is TOML, which must be saved as UTF-8") from None
    except msgspec.ValidationError as error:
        raise ScenarioError(f"{path}: {_readable(error)}") from None
    except (ValueError, RecursionError) as error:
        raise ScenarioError(f"{path}: not valid TOML: {error}") from None
