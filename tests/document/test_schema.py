"""The shipped JSON Schema says what the loader does."""

import copy
import json
import re
from importlib.resources import files

import fastjsonschema
import pytest

import thumbstick
from support import SAMPLES

SCHEMA = json.loads((files("thumbstick") / "document/schema.json").read_bytes())
SAMPLE = json.loads((SAMPLES / "controls-1.json").read_bytes())
VALUES = (None, True, 0, 1, -1, 0.5, 4000, "", "x" * 13, [], [1], {}, {"odd": 1})
# What the schema cannot know: names of inputs, actions and patterns, and rules across fields.
MEANING = re.compile("unknown (key|mouse|pad|pattern|action)|binding|is for kind|gap: is needed")


def places(value, path=()):
    inside = value.items() if isinstance(value, dict) else enumerate(value)
    for step, item in inside:
        yield *path, step
        if isinstance(item, dict | list):
            yield from places(item, (*path, step))


def replaced(data, path, value):
    data = copy.copy(data)
    data[path[0]] = replaced(data[path[0]], path[1:], value) if path[1:] else value
    return data


def fields(schema):
    for name, field in schema.get("properties", {}).items():
        field = SCHEMA["definitions"].get(field.get("$ref", "").rpartition("/")[2], field)
        yield name, field
        yield from fields(field)


def test_the_schema_and_the_loader_agree_on_every_field_with_every_kind_of_value():
    validate = fastjsonschema.compile(SCHEMA, use_default=False)
    validate(SAMPLE)
    one_of_each = {(path[0], path[2:] or path[1:]): path for path in places(SAMPLE)}
    for path in one_of_each.values():
        for value in VALUES:
            data, faults = replaced(SAMPLE, path, value), ()
            try:
                thumbstick.load(data)
            except thumbstick.DocumentError as error:
                faults = error.faults
            try:
                validate(data)
            except fastjsonschema.JsonSchemaValueException:
                assert faults, (path, value)
            else:
                for fault in faults:
                    assert MEANING.search(fault)


@pytest.mark.parametrize(
    ("schema", "wrap"),
    [
        (SCHEMA["definitions"]["action"], lambda table: {"actions": {"a": table}}),
        (
            SCHEMA["definitions"]["action"]["properties"]["touch"],
            lambda table: {"actions": {"a": {"touch": table}}},
        ),
        (SCHEMA["definitions"]["layer"], lambda table: {"layers": {"a": table}}),
        (SCHEMA["definitions"]["pattern"], lambda t: {"haptics": {"a": {"duration": 1, **t}}}),
        (SCHEMA["properties"]["tuning"], lambda table: {"tuning": table}),
    ],
    ids=["action", "touch", "layer", "pattern", "tuning"],
)
def test_the_defaults_that_an_editor_shows_are_the_real_ones(schema, wrap):
    defaults = {name: f["default"] for name, f in schema["properties"].items() if "default" in f}
    spelt_out, left_out = ({"actions": {}, **wrap(table)} for table in (defaults, {}))
    assert defaults
    assert thumbstick.load(spelt_out) == thumbstick.load(left_out)


def test_every_field_has_a_description():
    tables = (SCHEMA, *SCHEMA["definitions"].values())
    assert [name for t in tables for name, field in fields(t) if "description" not in field] == []


def test_every_platform_in_the_schema_can_be_played():
    for name in SCHEMA["properties"]["platforms"]["properties"]:
        document = {"actions": {"a": {}}, "platforms": {name: {"a": {"pad": "south"}}}}
        assert thumbstick.Controls(document, platform=name).settings.bindings("a", "pad")
