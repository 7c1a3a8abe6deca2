"""The base of every ability object, and the families that nodes belong to."""

import re
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from typing import Any, Self, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

from takusen.span import Span as Span

N = TypeVar("N", bound="Node")
_CLASSES: set[type] = set()
"""Every class of node. Asking this is several times faster than `isinstance`, which goes through the metaclass."""
on_copy: ContextVar[Callable[["Node", "Node"], None] | None] = ContextVar("on_copy", default=None)
"""While it is set, it is told of each node that is changed by copying, and of the copy."""


def kind_of(class_name: str) -> str:
    """The `kind` of a node class: its name in snake case."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", class_name).lower()


class Node(Struct, frozen=True, omit_defaults=True, repr_omit_defaults=True, tag_field="kind", tag=kind_of):
    """Frozen data: compare it, hash it, and change it by copying."""

    def __init_subclass__(cls, **options: Any) -> None:
        _CLASSES.add(cls)

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    def children(self) -> Iterator["Node"]:
        for value in astuple(self):
            if type(value) in _CLASSES:
                yield value
            elif type(value) is tuple:
                yield from (item for item in value if type(item) in _CLASSES)

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, parents first."""
        pending: list[Node] = [self]
        while pending:
            yield (node := pending.pop())
            for value in reversed(astuple(node)):
                if not value:
                    continue
                if type(value) in _CLASSES:
                    pending.append(value)
                elif type(value) is tuple:
                    for item in reversed(value):
                        if type(item) in _CLASSES:
                            pending.append(item)

    def find_all(self, cls: type[N]) -> Iterator[N]:
        return (node for node in self.walk() if isinstance(node, cls))

    def replace(self, **fields: Any) -> Self:
        copy = replace(self, **fields)
        if tell := on_copy.get():
            tell(self, copy)
        return copy

    def map(self, change: Callable[[Any], Any]) -> Self:
        """This node with `change` applied to each child, in field order; itself where no child changes."""
        changed = {}
        for name in self.__struct_fields__:
            value = getattr(self, name)
            if not value:
                continue
            if type(value) is tuple:
                items, same = [], True
                for item in value:
                    items.append(new := change(item) if type(item) in _CLASSES else item)
                    same = same and new is item
                if not same:
                    changed[name] = tuple(items)
            elif type(value) in _CLASSES and (new := change(value)) is not value:
                changed[name] = new
        if not changed:
            return self
        copy = replace(self, **changed)
        if tell := on_copy.get():
            tell(self, copy)
        return copy


class Located(Node, frozen=True, kw_only=True):
    """A node that knows where the text states it. `span` and `text` take no part in equality."""

    span: Span | None = None
    """Where the text states it."""

    def _meaning(self) -> tuple[object, ...]:
        return tuple(getattr(self, name) for name in self.__struct_fields__ if name not in ("span", "text"))

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and isinstance(other, Located) and self._meaning() == other._meaning()

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((self.kind, self._meaning()))


class Ref(Node, frozen=True):
    """Objects, players or zones."""


class Quality(Node, frozen=True):
    """Something that is true or false of one object or player."""


class Quantity(Node, frozen=True):
    """A number that is worked out in play, or a bound on a number."""


class Resource(Node, frozen=True):
    """What is paid, added or put: mana, life, counters."""


class Condition(Node, frozen=True):
    """Something that is true or false of the game."""


class Duration(Node, frozen=True):
    """How long a continuous effect lasts."""


class Manner(Node, frozen=True):
    """How an action is taken."""


class Change(Node, frozen=True):
    """What a continuous effect does to an object's characteristics (CR 613)."""


class Event(Node, frozen=True):
    """Something that happens, as a trigger or a replacement waits for it."""


class Cost(Node, frozen=True):
    """One part of a cost."""


class Effect(Node, frozen=True):
    """One instruction or statement."""


class Limit(Node, frozen=True):
    """When, how often or by whom an ability may be used."""


class Ability(Node, frozen=True):
    """One ability of an object."""


Amount = int | Quantity


class Unsupported(Located, Ability, Effect, Cost, Event, Condition, Ref, frozen=True):
    """Text that is not understood. It stands where its meaning would."""

    reason: str
    """Why it is not understood."""
    text: str = ""
    """The words as given."""
    quoted: tuple[Ability, ...] = ()
    """The abilities in quotation marks inside it, which are read all the same."""
