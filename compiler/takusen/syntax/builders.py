"""The table from a grammar rule's alias to the function that builds its value."""

from collections.abc import Callable
from typing import Any, TypeVar

from takusen import abilities as a

F = TypeVar("F", bound=Callable[..., Any])
_BUILDERS: dict[str, Callable[..., Any]] = {}
NODES: dict[str, type[a.Node]] = {
    a.kind_of(name): cls for name, cls in vars(a).items() if isinstance(cls, type) and issubclass(cls, a.Node)
}


class Mismatch(Exception):
    """These parts do not go together, so the parser must try another reading."""


def require(fact: object) -> None:
    if not fact:
        raise Mismatch


def builder(function: F) -> F:
    """Register a function under its name. It gets the rule's kept parts, in reading order."""
    name = function.__name__
    if name in _BUILDERS:
        raise ValueError(f"two builders are called {name}")
    _BUILDERS[name] = function
    return function


def named(name: str) -> Callable[..., Any]:
    """The builder of this name, or else the node class of this kind."""
    return _BUILDERS.get(name) or NODES[name]


def builder_for(alias: str | None, origin: str, parts: int) -> Callable[..., Any] | None:
    """`None` for a rule that hands on its one part. `name__word` is `name` with `"word"` as its first argument."""
    if alias is None:
        if parts != 1:
            raise ValueError(f"a rule of {origin} has {parts} parts and no builder")
        return None
    name, *words = alias.split("__")
    build = named(name)
    return (lambda *values: build(*words, *values)) if words else build


@builder
def word(value: str) -> str:
    return value


@builder
def first(value: object) -> tuple[object]:
    """The start of a list."""
    return (value,)


@builder
def pair(left: object, right: object) -> tuple[object, object]:
    return (left, right)


@builder
def prepend(item: object, items: tuple[object, ...]) -> tuple[object, ...]:
    return (item, *items)
