"""Handler tables. Each entry names the fields that its handler honours, so the tables also say what is missing."""

from collections.abc import Callable, Container, Hashable, Iterator
from typing import Any, Generic, NamedTuple, TypeVar, cast

from msgspec import NODEFAULT, Struct

from takusen import abilities as a

F = TypeVar("F")
V = TypeVar("V")


class Audit:
    """The pieces found missing so far, and what encloses the node under inspection."""

    def __init__(self) -> None:
        self.missing: dict[str, None] = {}
        self.inside: frozenset[str] = frozenset()
        self.actions: frozenset[str] = frozenset()
        """The kinds or names of what the enclosing ability does, pays, compares or triggers on."""

    def lacks(self, piece: str) -> None:
        self.missing[piece] = None


Check = Callable[[Any, Audit], None]
Field = Check | Container[Any]
"""What a field may hold: a check of the nodes in it, or the plain values themselves."""

_WITHOUT_RULES_MEANING = ("span", "text", "flavor_word")


def anything(_value: object, _audit: Audit) -> None:
    """The check of a field whose every value is honoured."""


def inside(context: str, check: Check) -> Check:
    """`check`, for nodes that may use what `context` provides."""

    def enclosed(value: Any, audit: Audit) -> None:
        outer, audit.inside = audit.inside, audit.inside | {context}
        check(value, audit)
        audit.inside = outer

    return enclosed


def items(value: Any) -> tuple[Any, ...]:
    return value if type(value) is tuple else () if value is None else (value,)


def describe(node: Any) -> str:
    if not isinstance(node, a.Node):
        return repr(node)
    name = getattr(node, "name", None)
    if type(node) is a.Keyword:
        return node.name
    return f"{node.kind} {name}" if isinstance(name, str) else node.kind


class Required(NamedTuple):
    """A field that must be filled."""

    check: Check


class _Entry(Struct, frozen=True):
    handler: Any
    fields: tuple[tuple[str, Any, Field | None], ...]
    required: tuple[str, ...]
    needs: str | None
    when: Callable[[Any], object] | None
    whole: Check | None


class Table(Generic[F]):
    """The handlers for nodes in one role. Calling the table checks a node, or a tuple of them, in that role."""

    def __init__(self, role: str, fallback: Check | None = None) -> None:
        self.role, self._fallback = role, fallback
        self._entries: dict[Hashable, _Entry] = {}
        self._by_name: set[type] = set()
        self._defaults: dict[type, dict[str, Field]] = {}

    def by_default(self, family: type[a.Node], /, **fields: Field) -> None:
        """Fields that are honoured for every node of a family, unless its entry says otherwise."""
        self._defaults[family] = fields

    def accepts(self, cls: type[a.Node], /, *names: str, **fields: Any) -> None:
        """As `handles`, for a node that needs no handler because the rules look for it themselves."""
        self.handles(cls, *names, **fields)(cast("F", None))

    def handles(self, cls: type[a.Node], /, *names: str, **fields: Any) -> Callable[[F], F]:
        """Registers the decorated function for `cls`, or for its nodes with one of these names.

        Each keyword argument is a `Field`, and a field that is not listed must have its default. Three more may be
        given: `needs` is a context of `inside`, `when` is a condition on the node as a whole, and `whole` a check of
        it, for fields that depend on each other.
        """
        needs, when, whole = (fields.pop(option, None) for option in ("needs", "when", "whole"))
        if unknown := fields.keys() - set(cls.__struct_fields__):
            raise TypeError(f"{cls.__name__} has no field {', '.join(sorted(unknown))}")
        for family in cls.__mro__:
            fields = self._defaults.get(family, {}) | fields
        required = tuple(name for name, field in fields.items() if isinstance(field, Required))
        fields |= {name: fields[name].check for name in required}
        skipped = (*_WITHOUT_RULES_MEANING, "name") if names else _WITHOUT_RULES_MEANING
        checks = tuple(
            (field, default, fields.get(field))
            for field, default in _defaults(cls)
            if field not in skipped and fields.get(field) is not anything
        )

        def register(handler: F) -> F:
            self._by_name |= {cls} if names else set()
            keys: list[Hashable] = [(cls, name) for name in names] or [cls]
            self._entries |= dict.fromkeys(keys, _Entry(handler, checks, required, needs, when, whole))
            return handler

        return register

    def check_of(self, node: a.Node, field: str) -> Field | None:
        return next((check for name, _, check in self._entries[self.key(node)].fields if name == field), None)

    def key(self, node: Any) -> Hashable:
        cls: Any = type(node)
        return (cls, node.name) if cls in self._by_name else cls

    def __iter__(self) -> Iterator[Hashable]:
        return iter(self._entries)

    def __contains__(self, node: Any) -> bool:
        cls: Any = type(node)
        return ((cls, node.name) if cls in self._by_name else cls) in self._entries

    def __getitem__(self, node: Any) -> F:
        cls: Any = type(node)
        handler: F = self._entries[(cls, node.name) if cls in self._by_name else cls].handler
        return handler

    def get(self, node: a.Node) -> F | None:
        entry = self._entries.get(self.key(node))
        return entry.handler if entry else None

    def __call__(self, value: Any, audit: Audit) -> None:
        for node in value if type(value) is tuple else () if value is None else (value,):
            cls: Any = type(node)
            entry = self._entries.get((cls, node.name) if cls in self._by_name else cls)
            if entry is not None:
                self._check(entry, node, audit)
            elif isinstance(node, a.Unsupported):
                audit.lacks("text that is not understood")
            elif self._fallback is not None:
                self._fallback(node, audit)
            else:
                audit.lacks(f"{self.role} {describe(node)}")

    def _check(self, entry: _Entry, node: a.Node, audit: Audit) -> None:
        if entry.needs and entry.needs not in audit.inside:
            audit.lacks(f"{self.role} {describe(node)} outside {entry.needs}")
        unfilled = entry.required and any(getattr(node, name) in (None, ()) for name in entry.required)
        if unfilled or (entry.when and not entry.when(node)):
            audit.lacks(f"{self.role} {describe(node)} in this form")
        if entry.whole:
            entry.whole(node, audit)
        for name, default, allowed in entry.fields:
            value = getattr(node, name)
            if type(allowed) is Table:
                if value is not None and value != ():
                    allowed(value, audit)
            elif callable(allowed):
                allowed(value, audit)
            elif value != default and (allowed is None or value not in allowed):
                shown = "" if allowed is None else " " + ", ".join(map(describe, items(value)))
                audit.lacks(f"{self.role} {describe(node)} with {name}{shown}")


def _defaults(cls: type[a.Node]) -> Iterator[tuple[str, object]]:
    """`msgspec.structs.fields` would evaluate every annotation, which is slow for a command's start-up."""
    names, defaults = cls.__struct_fields__, cls.__struct_defaults__
    return zip(names, (NODEFAULT,) * (len(names) - len(defaults)) + defaults, strict=True)


def checked(value: V | None) -> V:
    """The value of a field that its entry requires."""
    assert value is not None
    return value


def checked_as(cls: type[a.N], node: object) -> a.N:
    """The node in a field where its entry accepts only this class."""
    assert isinstance(node, cls)
    return node
