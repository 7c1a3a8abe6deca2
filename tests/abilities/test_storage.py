"""Ability objects as JSON. The nodes are made from their annotations, so a new one is covered as it is added."""

import json
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin

import msgspec
import pytest
from jsonschema import Draft202012Validator

from takusen.abilities import Keyword, Node, Span
from takusen.abilities.storage import StorageError, from_builtins, from_json, node_classes, to_json
from takusen.report.rows import row_schema

SCHEMA = row_schema()
PLAIN = {int: 7, str: "x", bool: True, Span: Span(1, 2), NoneType: None}


def validators(name):
    """For the two forms of one definition."""
    places = {"$defs": SCHEMA["$defs"], "else": SCHEMA["else"]}
    return [Draft202012Validator(places | {"$ref": f"{place}/{name}"}) for place in ("#/$defs", "#/else/$defs")]


def simplest(family):
    return min(node_classes(family).values(), key=lambda cls: sum(f.required for f in msgspec.structs.fields(cls)))


def example(annotation, choice):
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return arguments[-1]
    if origin is tuple:
        return tuple(example(item, choice) for item in arguments if item is not ...)
    if origin in (Union, UnionType):
        return example(arguments[choice % len(arguments)], choice)
    if annotation in PLAIN:
        return PLAIN[annotation]
    cls = simplest(annotation)
    return cls(**{field.name: example(field.type, 0) for field in msgspec.structs.fields(cls) if field.required})


@pytest.mark.parametrize("cls", node_classes(Node).values())
def test_every_node_loads_as_it_was_and_fits_the_schema(cls):
    both = validators(cls.__name__)
    for choice in (0, 1):
        node = cls(**{field.name: example(field.type, choice) for field in msgspec.structs.fields(cls)})
        data = json.loads(msgspec.json.encode(node))
        loaded = from_builtins(data, cls)
        assert loaded == node
        assert repr(loaded) == repr(node)
        assert all(validator.is_valid(data) for validator in both)


def test_abilities_round_trip():
    abilities = (Keyword("flying", span=Span(0, 2), text="飛行"), Keyword("ward", amount=2))
    assert from_json(to_json(abilities)) == abilities


def nested(depth):
    return '[{"kind": "keyword", "name": "x", "abilities": ' * depth + "[]" + "}]" * depth


BAD = {
    r"'os.system' is not a kind of Ability - at `\$\[0\]`": '[{"kind": "os.system"}]',
    r"'keyword' is not a kind of Cost - at `\$\[0\].costs\[0\]`": '[{"kind": "keyword", "name": "x", '
    '"costs": [{"kind": "keyword", "name": "x"}]}]',
    "'printed' is not a kind": '[{"kind": "printed"}]',
    r"Expected `str`, got `int` - at `\$\[0\].name`": '[{"kind": "keyword", "name": 1}]',
    "Invalid enum value 'attic'": '[{"kind": "static", "effects": [], "zone": "attic"}]',
    "missing required field `name`": '[{"kind": "keyword"}]',
    "unknown field `colour`": '[{"kind": "keyword", "name": "x", "colour": 1}]',
}


@pytest.mark.parametrize("message", BAD)
def test_loader_and_schema_refuse_the_same_data(message):
    with pytest.raises(StorageError, match=message):
        from_json(BAD[message])
    assert not any(validator.is_valid(json.loads(BAD[message])[0]) for validator in validators("Ability"))


@pytest.mark.parametrize("depth", [150, 5000])
def test_deep_nesting_is_refused(depth):
    with pytest.raises(StorageError, match="limit of 100 levels"):
        from_json(nested(depth))
