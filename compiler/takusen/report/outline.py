"""Ability objects as indented lines: what `explain` shows, a snapshot stores and `diff` compares.

Two nodes have the same outline exactly when they are equal, except for what is not understood: that is shown by its
words, since its reason is no part of the card's meaning. The layout is part of the snapshot format.
"""

import difflib
import json
import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

from msgspec import structs

from takusen.abilities import Ability, Node, Unsupported
from takusen.cards import Face
from takusen.report.rows import ConvertedFace
from takusen.text.normalise import normalise

WIDTH = 100
_INDENT = "  "
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_BARE = re.compile(r"[A-Za-z0-9_+/*-]+")
# A node with one of these is never put on one line, so that a change of its kind is one line of a diff.
_BLOCK_FIELDS = frozenset({"effects", "then", "otherwise"})

Words = Callable[[str], str]
"""How the text of an `Unsupported` is shown."""


@cache
def _defaults(cls: type[Node]) -> tuple[tuple[str, object], ...]:
    """The fields of meaning, with effects last: that is where the text has them."""
    fields = [(field.name, field.default) for field in structs.fields(cls) if field.name not in ("span", "text")]
    return tuple(sorted(fields, key=lambda field: field[0] in _BLOCK_FIELDS))


def escaped(text: str) -> str:
    """With the characters that would end a line or command a terminal spelled out."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def _scalar(value: object) -> str:
    if isinstance(value, str) and _BARE.fullmatch(value):
        return value
    if type(value) is int:
        return str(value)
    return escaped(json.dumps(value, ensure_ascii=False))


class _Outliner:
    def __init__(self, words: Words) -> None:
        self._words = words
        # A node that is too long for its line is tried again in parts. They all outlive this object, so ids are safe.
        self._tried: dict[int, str | None] = {}

    def _parts(self, node: Node) -> tuple[str, list[tuple[str, Any]]]:
        """The node's name where it has one, and its other fields that are not at their default."""
        fields = {name: value for name, default in _defaults(type(node)) if (value := getattr(node, name)) != default}
        if isinstance(node, Unsupported):
            del fields["reason"]
            fields["name"] = self._words(node.text)
        name = _scalar(fields.pop("name")) if "name" in fields else ""
        return name, list(fields.items())

    def _inline(self, value: Any) -> str | None:
        if not isinstance(value, (Node, tuple)):
            return _scalar(value)
        if id(value) not in self._tried:
            self._tried[id(value)] = self._joined(value)
        return self._tried[id(value)]

    def _joined(self, value: Node | tuple[object, ...]) -> str | None:
        if isinstance(value, tuple):
            items = [self._inline(item) for item in value]
            joined = ", ".join(filter(None, items))
            return None if None in items else joined if len(items) == 1 else f"[{joined}]"
        name, fields = self._parts(value)
        arguments = [name] if name else []
        for field, inner in fields:
            if field in _BLOCK_FIELDS or (shown := self._inline(inner)) is None:
                return None
            arguments.append(f"{field}: {shown}")
        return f"{value.kind}({', '.join(arguments)})" if arguments else value.kind

    def lines(self, value: Any, indent: str = "", label: str = "") -> Iterator[str]:
        line = self._inline(value)
        if line is not None and (len(indent + label + line) <= WIDTH or not isinstance(value, (Node, tuple))):
            yield indent + label + line
        elif isinstance(value, tuple):
            yield indent + label.rstrip()
            for item in value:
                yield from self.lines(item, indent + _INDENT)
        else:
            name, fields = self._parts(value)
            yield indent + label + (f"{value.kind}({name})" if name else value.kind)
            for field, inner in fields:
                yield from self.lines(inner, indent + _INDENT, f"{field}: ")


def outline(node: Node, words: Words = str) -> list[str]:
    return list(_Outliner(words).lines(node))


def characteristics(face: Face | ConvertedFace) -> str:
    """As `{1}{R} (red) creature — Goblin 2/1`."""
    parts = (
        face.mana_cost,
        f"({', '.join(face.colors)})" if face.colors else "",
        *face.supertypes,
        *face.types,
        *(("—", *face.subtypes) if face.subtypes else ()),
        f"{face.power or '?'}/{face.toughness or '?'}" if face.power or face.toughness else "",
        f"loyalty {face.loyalty}" if face.loyalty else "",
        f"defense {face.defense}" if face.defense else "",
    )
    return escaped(" ".join(filter(None, parts)))


def _in_one_spelling(text: str, face: Face | ConvertedFace) -> str:
    legendary = "legendary" in face.supertypes or "planeswalker" in face.types
    return normalise(text, face.printed_name, legendary=legendary).text


def meaning(face: Face | ConvertedFace, abilities: tuple[Ability, ...]) -> list[str]:
    """All that a face is in the game, and nothing of how its text is spelled."""
    words = partial(_in_one_spelling, face=face)
    lines = [characteristics(face) or "no type", *["no Japanese text"] * (face.text is None)]
    return lines + [line for ability in abilities for line in outline(ability, words)]


def difference(old: list[str], new: list[str], context: int = 2) -> list[str]:
    """The lines that differ, after `- ` or `+ `, among their neighbours; `...` stands between distant ones."""
    lines: list[str] = []
    for group in difflib.SequenceMatcher(None, old, new, autojunk=False).get_grouped_opcodes(context):
        lines += ["..."] if lines and context else []
        for operation, old_start, old_end, new_start, new_end in group:
            lines += (("  " if operation == "equal" else "- ") + line for line in old[old_start:old_end])
            lines += ("+ " + line for line in new[new_start:new_end] if operation != "equal")
    return lines
