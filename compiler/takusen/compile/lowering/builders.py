"""The table from a grammar rule's alias to the function that builds its value."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, TypeVar

from takusen import abilities as a
from takusen.syntax.driver import Mismatch as Mismatch

F = TypeVar("F", bound=Callable[..., Any])
_BUILDERS: dict[str, Callable[..., Any]] = {}
NODES: dict[str, type[a.Node]] = {
    a.kind_of(name): cls for name, cls in vars(a).items() if isinstance(cls, type) and issubclass(cls, a.Node)
}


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


@cache
def builder_for(rule: str) -> Callable[..., Any]:
    """`name__word` is `name` with `"word"` as its first argument."""
    name, *words = rule.split("__")
    return partial(named(name), *words) if words else named(name)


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
