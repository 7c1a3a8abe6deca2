"""Handler tables. Each entry names the fields that its handler honours, so the tables also say what is missing."""

from collections.abc import Callable, Container, Hashable, Iterator
from typing import Any, Generic, TypeVar

from msgspec import NODEFAULT, Struct

from takusen import abilities as a

F = TypeVar("F")


class Audit:
    """The pieces found missing so far, and what encloses the node under inspection."""

    def __init__(self) -> None:
        self.missing: dict[str, None] = {}
        self.inside: frozenset[str] = frozenset()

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


class _Entry(Struct, frozen=True):
    handler: Any
    fields: tuple[tuple[str, Any, Field | None], ...]
    needs: str | None
    when: Callable[[Any], object] | None
    whole: Check | None


class Table(Generic[F]):
    """The handlers for nodes in one role. Calling the table checks a node, or a tuple of them, in that role."""

    def __init__(self, role: str, fallback: Check | None = None) -> None:
        self.role, self._fallback = role, fallback
        self._entries: dict[Hashable, _Entry] = {}
        self._by_name: set[type] = set()

    def add(
        self,
        handler: F,
        cls: type[a.Node],
        name: str | None = None,
        /,
        *,
        needs: str | None = None,
        when: Callable[[Any], object] | None = None,
        whole: Check | None = None,
        **fields: Field,
    ) -> None:
        """Registers `handler` for `cls`, or for its nodes of this `name`.

        A field that is not listed must have its default. `needs` is a context of `inside`, `when` is a condition
        on the node as a whole, and `whole` a check of it, for fields that depend on each other.
        """
        if unknown := fields.keys() - set(cls.__struct_fields__):
            raise TypeError(f"{cls.__name__} has no field {', '.join(sorted(unknown))}")
        skipped = (*_WITHOUT_RULES_MEANING, "name") if name else _WITHOUT_RULES_MEANING
        checks = tuple(
            (field, default, fields.get(field))
            for field, default in _defaults(cls)
            if field not in skipped and fields.get(field) is not anything
        )
        if name:
            self._by_name.add(cls)
        self._entries[(cls, name) if name else cls] = _Entry(handler, checks, needs, when, whole)

    def handles(self, cls: type[a.Node], name: str | None = None, /, **fields: Any) -> Callable[[F], F]:
        """`add` as a decorator."""

        def register(handler: F) -> F:
            self.add(handler, cls, name, **fields)
            return handler

        return register

    def key(self, node: Any) -> Hashable:
        cls: Any = type(node)
        return (cls, node.name) if cls in self._by_name else cls

    def __iter__(self) -> Iterator[Hashable]:
        return iter(self._entries)

    def __contains__(self, node: object) -> bool:
        return self.key(node) in self._entries

    def __getitem__(self, node: a.Node) -> F:
        handler: F = self._entries[self.key(node)].handler
        return handler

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
        if entry.when and not entry.when(node):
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
