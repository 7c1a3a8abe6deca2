"""Ability objects to and from JSON. What is loaded is only ever data: each node is checked against its class.

A field is annotated with a family, such as `Ref`, and holds any node of it. msgspec knows only closed unions, so each
class has a stand-in whose family fields are plain objects; loading checks one level at a time against those.
"""

import operator
from collections.abc import Iterable, Iterator
from functools import cache, reduce
from types import UnionType
from typing import Any, NamedTuple, Union, get_args, get_origin

import msgspec
from msgspec import UNSET, Struct, structs

from takusen.abilities.node import Ability, Node

MAX_DEPTH = 100
"""How deep nodes may nest. Real cards stay below a quarter of this."""

_Families = tuple[type[Node], ...]


class StorageError(ValueError):
    """JSON that is not the ability objects of this version. The message says where."""


class _Shape(NamedTuple):
    stand_in: type[Struct]
    families: dict[str, _Families]
    """For each field that holds nodes, what they may be."""


def _kind(cls: type[Node]) -> str:
    return str(cls.__struct_config__.tag)


def _leaves(family: type[Node]) -> Iterator[type[Node]]:
    below = [cls for cls in family.__subclasses__() if cls.__module__.startswith("takusen.abilities.")]
    if not below:
        yield family
    for cls in below:
        yield from _leaves(cls)


@cache
def node_classes(*families: type[Node]) -> dict[str, type[Node]]:
    """The nodes of some families, by kind. A class that has subclasses is a family, and is never a node itself."""
    classes = {cls for family in families for cls in _leaves(family)}
    return {_kind(cls): cls for cls in sorted(classes, key=_kind)}


def _is_node(annotation: Any) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, Node)


def _opened(annotation: Any, found: list[type[Node]]) -> Any:
    """`annotation` with a plain object in place of its node classes, which are added to `found`."""
    if get_origin(annotation) is tuple:
        return tuple[tuple(_opened(item, found) for item in get_args(annotation))]  # type: ignore[misc]
    if not (_is_node(annotation) or get_origin(annotation) in (Union, UnionType)):
        return annotation
    choices = get_args(annotation) or (annotation,)
    others = [_opened(choice, found) for choice in choices if not _is_node(choice)]
    if nodes := [choice for choice in choices if _is_node(choice)]:
        found += nodes
        others.append(dict[str, Any])
    return reduce(operator.or_, others)


@cache
def _shape(cls: type[Struct]) -> _Shape:
    fields: list[Any] = []
    families = {}
    for field in structs.fields(cls):
        found: list[type[Node]] = []
        annotation = _opened(field.type, found)
        if found:
            families[field.name] = tuple(found)
        # The stand-in leaves an absent field unset, so that the class itself supplies the default.
        fields.append((field.name, annotation) if field.required else (field.name, annotation, UNSET))
    config = cls.__struct_config__
    stand_in = msgspec.defstruct(
        cls.__name__,
        fields,
        kw_only=True,
        forbid_unknown_fields=issubclass(cls, Node),
        tag_field=config.tag_field,
        tag=config.tag,
    )
    return _Shape(stand_in, families)


def _nodes_in(value: Any, families: _Families, path: str, depth: int) -> Any:
    if isinstance(value, tuple):
        return tuple(_nodes_in(item, families, f"{path}[{index}]", depth) for index, item in enumerate(value))
    if not isinstance(value, dict):
        return value
    if depth > MAX_DEPTH:
        raise StorageError(f"the nodes are nested deeper than the limit of {MAX_DEPTH} levels")
    kind = value.get("kind")
    if not isinstance(kind, str) or kind not in node_classes(*families):
        expected = " or ".join(family.__name__ for family in families)
        raise StorageError(f"{str(kind)[:50]!r} is not a kind of {expected} - at `{path}`")
    return from_builtins(value, node_classes(*families)[kind], path, depth + 1)


def from_builtins(data: object, cls: type[Struct], path: str = "$", depth: int = 0) -> Any:
    """Decoded JSON as a `cls`, which is a node or any struct that holds nodes."""
    shape = _shape(cls)
    try:
        checked = structs.asdict(msgspec.convert(data, shape.stand_in))
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at `$")
        raise StorageError(f"{problem} - at `{path}{place or '`'}") from None
    for name, families in shape.families.items():
        checked[name] = _nodes_in(checked[name], families, f"{path}.{name}", depth)
    return cls(**{name: value for name, value in checked.items() if value is not UNSET})


def decode_json(data: bytes | str, shape: Any = Any) -> Any:
    try:
        return msgspec.json.decode(data, type=shape)
    except RecursionError:
        raise StorageError(f"the JSON is nested deeper than the limit of {MAX_DEPTH} levels") from None
    except ValueError as error:
        raise StorageError(str(error)) from None


def to_json(abilities: Iterable[Ability]) -> bytes:
    """A JSON array of abilities."""
    return msgspec.json.encode(list(abilities))


def from_json(data: bytes | str) -> tuple[Ability, ...]:
    """The abilities that `to_json` was given."""
    abilities: tuple[Ability, ...] = _nodes_in(decode_json(data, tuple[dict[str, Any], ...]), (Ability,), "$", 0)
    return abilities
