"""The JSON Schema as code generators and validators meet it."""

import json

from jsonschema import Draft202012Validator

from support import CORPUS, run
from takusen.report.rows import row_schema

SCHEMA = row_schema()
TYPES = SCHEMA["$defs"]


def test_it_is_a_schema():
    Draft202012Validator.check_schema(SCHEMA)


def test_everything_has_a_description():
    parts = {f"{name}.{field}": one for name, cls in TYPES.items() for field, one in cls.get("properties", {}).items()}
    assert [name for name, part in (TYPES | parts).items() if not part["description"]] == []


def test_a_family_is_one_of_its_nodes_told_apart_by_kind():
    nodes = [TYPES[member["$ref"].removeprefix("#/$defs/")] for member in TYPES["Limit"]["oneOf"]]
    assert TYPES["Limit"]["discriminator"] == {"propertyName": "kind"}
    assert {"frequency", "timing"} < {node["properties"]["kind"]["const"] for node in nodes}
    assert "graveyard" in TYPES["Place"]["enum"]


def test_a_validator_without_discriminators_gets_through_deep_rows():
    """Trying each branch of each `oneOf`, it would not finish."""
    effect = {"kind": "untap", "what": {"kind": "this"}}
    row = json.loads(run("convert", CORPUS / "keywords.jsonl").stdout.splitlines()[0])
    validator = Draft202012Validator(SCHEMA)
    for innermost, is_valid in ((effect, True), (effect | {"what": {"kind": "flying"}}, False)):
        for _ in range(20):
            innermost = {"kind": "steps", "effects": [innermost]}
        assert validator.is_valid([row | {"abilities": [{"kind": "spell", "effects": [innermost]}]}]) == is_valid
