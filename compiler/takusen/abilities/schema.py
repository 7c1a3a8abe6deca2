"""The JSON Schema of the ability objects, made from their annotations and docstrings.

Code generators want a family as a `oneOf` of its nodes. A validator that knows no discriminator would try every branch
to its full depth, which takes exponential time. So the definitions come in two forms that accept the same nodes:
`Types` for generators and readers, and `Checks`, which choose the branch by `kind` first, for validators.
"""

from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

import msgspec
from msgspec import Struct, UnsetType, structs

from takusen.abilities import terms
from takusen.abilities.descriptions import describe, describe_field, describe_name
from takusen.abilities.node import Node
from takusen.abilities.storage import node_classes

Schema = dict[str, Any]

_PLAIN = {str: "string", int: "integer", bool: "boolean", NoneType: "null"}
VOCABULARIES = {value: name for name, value in vars(terms).items() if get_origin(value) is Literal}


def is_family(cls: type) -> bool:
    return issubclass(cls, Node) and cls not in node_classes(cls).values()


class Types:
    """Gathers in `definitions` all that the annotations given to `of` lead to."""

    def __init__(self, place: str = "#/$defs") -> None:
        self._place = place
        self._found: dict[str, Schema] = {}

    @property
    def definitions(self) -> dict[str, Schema]:
        return dict(sorted(self._found.items()))

    def of(self, annotation: Any) -> Schema:
        origin, arguments = get_origin(annotation), get_args(annotation)
        if annotation in _PLAIN:
            return {"type": _PLAIN[annotation]}
        if origin is tuple:
            return {"type": "array", "items": self.of(arguments[0])}
        if origin in (Union, UnionType):
            options = [self.of(option) for option in arguments if option is not UnsetType]
            return {"anyOf": options} if len(options) > 1 else options[0]
        if origin is Literal and annotation not in VOCABULARIES:
            return self._enum(arguments)
        name = VOCABULARIES[annotation] if origin is Literal else annotation.__name__
        if name not in self._found:
            # A definition may lead back to itself.
            self._found[name] = {}
            self._found[name] = self._definition(name, annotation)
        return {"$ref": f"{self._place}/{name}"}

    def _enum(self, values: tuple[Any, ...]) -> Schema:
        return self.of(type(values[0])) | {"enum": list(values)}

    def _definition(self, name: str, annotation: Any) -> Schema:
        if get_origin(annotation) is Literal:
            return self._described(self._enum(get_args(annotation)), name, describe_name(terms, name))
        body = self._family(annotation) if is_family(annotation) else self._struct(annotation)
        return self._described(body, name, describe(annotation))

    def _described(self, schema: Schema, name: str, description: str) -> Schema:
        return {"title": name, "description": description} | schema

    def _family(self, family: type[Node]) -> Schema:
        members = [self.of(cls) for cls in node_classes(family).values()]
        return {"type": "object", "discriminator": {"propertyName": "kind"}, "oneOf": members}

    def _field(self, cls: type[Struct], field: structs.FieldInfo) -> Schema:
        schema = self.of(field.type)
        # Generators make a new type of a `$ref` that has anything beside it.
        schema = {"description": describe_field(cls, field.name)} | (
            {"allOf": [schema]} if "$ref" in schema else schema
        )
        if field.default not in (msgspec.NODEFAULT, msgspec.UNSET):
            schema["default"] = msgspec.json.decode(msgspec.json.encode(field.default))
        return schema

    def _struct(self, cls: type[Struct]) -> Schema:
        fields, config = structs.fields(cls), cls.__struct_config__
        if config.array_like:
            return {"type": "array", "items": self.of(fields[0].type), "minItems": len(fields), "maxItems": len(fields)}
        kind = (
            {"kind": {"description": "Which node this is.", "type": "string", "const": config.tag}}
            if config.tag
            else {}
        )
        return {
            "type": "object",
            "properties": kind | {field.name: self._field(cls, field) for field in fields},
            "required": [*kind, *(field.name for field in fields if field.required)],
            "additionalProperties": False,
        }


class Checks(Types):
    def _described(self, schema: Schema, name: str, description: str) -> Schema:
        return schema

    def _field(self, cls: type[Struct], field: structs.FieldInfo) -> Schema:
        return self.of(field.type)

    def _struct(self, cls: type[Struct]) -> Schema:
        """A later release may add a key to a row, and a user one of their own."""
        return super()._struct(cls) | {"additionalProperties": not issubclass(cls, Node)}

    def _family(self, family: type[Node]) -> Schema:
        members = node_classes(family)
        return {
            "type": "object",
            "required": ["kind"],
            "properties": {"kind": {"enum": list(members)}},
            "allOf": [
                {"if": {"properties": {"kind": {"const": kind}}}, "then": self.of(cls)} for kind, cls in members.items()
            ],
        }
