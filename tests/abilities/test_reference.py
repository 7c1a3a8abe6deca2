"""docs/ability-reference.md is made from the classes. `python tests/abilities/test_reference.py` writes it again."""

import json
import re
from functools import cache
from pathlib import Path
from types import NoneType
from typing import Literal, get_args, get_origin

import msgspec
import pytest

from takusen import abilities as a
from takusen import compile_text
from takusen.abilities import terms
from takusen.abilities.descriptions import describe, describe_field, describe_name
from takusen.abilities.schema import VOCABULARIES
from takusen.abilities.storage import node_classes

PAGE = Path(__file__).parents[2] / "docs" / "ability-reference.md"
LINES = Path(__file__).with_name("examples.txt").read_text("utf-8").splitlines()
EXAMPLES = {name: rest for name, *rest in (line.split(" ", 2) for line in LINES if line[:1].isalpha())}
NODES = list(node_classes(a.Node).values())
# A node that belongs to several is listed under the first.
FAMILIES = (a.Ability, a.Action, a.Continuous, a.Effect, a.Event, a.Cost, a.Duration, a.Condition, a.Ref, a.Quality)
FAMILIES += (a.Quantity, a.Resource, a.Manner, a.Change, a.Limit)
SHARED = (a.Printed, a.Action, a.Continuous)
OPENING = """\
# Ability reference

<!-- Generated: python tests/abilities/test_reference.py -->

Every node of [the ability model](ability-model.md), with its fields, its number in the Comprehensive Rules (CR) and an
example. In an example `~` is the card's name. The JSON is the node as that text compiles, without `span` and `text`.
A field that has its default is left out of the JSON, and `None` is `null` there.
"""


def link(name):
    return f"[{name}](#{name.lower()})"


def type_name(annotation):
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return link(VOCABULARIES[annotation]) if annotation in VOCABULARIES else ", ".join(f"`{v}`" for v in arguments)
    if origin is tuple:
        return f"list of {type_name(arguments[0])}"
    if origin:
        return " or ".join(map(type_name, arguments))
    plain = {str: "string", int: "integer", bool: "boolean", NoneType: "null", a.Span: "`[start, end]`"}
    return plain.get(annotation) or link(annotation.__name__)


def bare(data):
    if isinstance(data, dict):
        return {key: bare(value) for key, value in data.items() if key not in ("span", "text")}
    return list(map(bare, data)) if isinstance(data, list | tuple) else data


def as_json(value):
    return json.dumps(bare(msgspec.to_builtins(value)), ensure_ascii=False)


def fields_of(cls, left_out=()):
    rows = [
        f"| `{field.name}` | {type_name(field.type)} | {'' if field.required else f'`{as_json(field.default)}`'} "
        f"| {describe_field(cls, field.name)} |"
        for field in msgspec.structs.fields(cls)
        if field.name not in left_out
    ]
    return ["\n".join(["| field | type | default | meaning |", "|---|---|---|---|", *rows])] if rows else []


@cache
def example(cls):
    type_line, text = EXAMPLES[cls.__name__]
    face = compile_text(text.replace("\\n", "\n"), type_line=type_line)
    nodes = [node for ability in face.abilities for node in ability.walk() if type(node) is cls]
    return nodes[0] if nodes and (face.status == "compiled") != (cls is a.Unsupported) else None


def entry(cls):
    inherited = [field for base in SHARED if issubclass(cls, base) for field in base.__struct_fields__]
    type_line, text = EXAMPLES[cls.__name__]
    quoted = text.replace("~", "\\~").replace("\\n", "<br>")
    shown = [f"> {quoted}（{type_line}）", f"```json\n{as_json(example(cls))}\n```"]
    return [f"### {cls.__name__}", describe(cls), *fields_of(cls, inherited), *shown]


def page():
    parts, left = [OPENING.rstrip(), " · ".join(link(f.__name__) for f in FAMILIES)], NODES
    for family in FAMILIES:
        own = [cls for cls in left if issubclass(cls, family) and cls is not a.Unsupported]
        members = ", ".join(link(cls.__name__) for cls in node_classes(family).values())
        parts += [f"## {family.__name__}", f"{describe(family)} It is one of {members}."]
        if shared := fields_of(a.Printed if family is a.Ability else family):
            parts += ["Those below all have these fields beside their own:", *shared]
        parts += [part for cls in own for part in entry(cls)]
        left = [cls for cls in left if cls not in own]
    parts += ["## Other nodes", *(part for cls in left for part in entry(cls)), "## Vocabularies"]
    for literal, name in VOCABULARIES.items():
        parts += [f"### {name}", describe_name(terms, name), ", ".join(f"`{value}`" for value in get_args(literal))]
    return "\n\n".join(parts) + "\n"


@pytest.mark.parametrize("cls", NODES)
def test_every_node_has_a_rule_number_and_an_example_that_gives_it(cls):
    assert cls is a.Unsupported or re.search(r"CR \d{3}", describe(cls))
    assert cls.__name__ in EXAMPLES, "add a line to tests/abilities/examples.txt"
    assert example(cls) is not None


def test_the_page_is_up_to_date():
    is_current = PAGE.read_text("utf-8") == page()
    assert is_current, "run python tests/abilities/test_reference.py"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")
