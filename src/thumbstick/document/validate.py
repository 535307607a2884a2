"""Checks a document against schema.json.

fastjsonschema judges each value, but we walk the tables. That gives every fault its exact path,
leaves the sound values for the checks of meaning, and compiles only the few small rules that a
document uses, where the whole schema would slow each start of a game.
"""

import json
import pathlib
import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from typing import Any

from thumbstick.binding.wording import UnknownNameError, one_of, show
from thumbstick.document.faults import Faults, KeyPath
from thumbstick.document.tables import Table
from thumbstick.errors import DocumentError

SCHEMA_FILE = pathlib.Path(__file__).with_name("schema.json")
_WALKED = ("properties", "additionalProperties", "propertyNames", "required", "items")
_NOTES = ("$schema", "definitions", "title", "description", "default", "examples")
_TYPE_WORDS = {
    "object": "a table",
    "array": "a list",
    "string": "text",
    "boolean": "true or false",
    "integer": "a whole number",
    "number": "a number",
}
_BOUND_WORDS = {
    "exclusiveMinimum": "above {}",
    "minimum": "from {}",
    "maximum": "up to {}",
    "minLength": "that is not empty",
    "maxLength": "and has at most {} characters",
}
# JSON can spell these, but no font or file takes them.
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")


class JsonTable(Table):
    """Remembers the keys that came twice, of which `json` would quietly keep the last."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        counts = Counter(key for key, _ in pairs) if len(pairs) > len(self) else {}
        self.repeated = [key for key, count in counts.items() if count > 1]


class _Rule:
    """One part of the schema."""

    def __init__(self, schema: Table, definitions: Table) -> None:
        name = schema.get("$ref", "").rpartition("/")[2]
        self.schema: Table = definitions[name] if name else schema
        self._definitions = definitions

    @cached_property
    def fields(self) -> dict[str, "_Rule"]:
        fields = self.schema.get("properties", {})
        return {name: _Rule(schema, self._definitions) for name, schema in fields.items()}

    @cached_property
    def inner(self) -> dict[str, "_Rule"]:
        """The rules for a list's items, and for the names and values of a table's own entries."""
        keywords = ("items", "propertyNames", "additionalProperties")
        found = (keyword for keyword in keywords if self.schema.get(keyword))
        return {keyword: _Rule(self.schema[keyword], self._definitions) for keyword in found}

    @cached_property
    def accepts(self) -> Callable[[object], bool]:
        own = {key: value for key, value in self.schema.items() if key not in _WALKED + _NOTES}
        return _compile(json.dumps(own))


@cache
def _compile(schema: str) -> Callable[[object], bool]:
    import fastjsonschema  # type: ignore[import-untyped,unused-ignore]

    validate = fastjsonschema.compile(json.loads(schema), detailed_exceptions=False)

    def accepts(value: object) -> bool:
        try:
            validate(value)
        except fastjsonschema.JsonSchemaValueException:
            return False
        return True

    return accepts


@cache
def _root() -> _Rule:
    schema = json.loads(SCHEMA_FILE.read_bytes())
    return _Rule(schema, schema["definitions"])


def conform(data: object, faults: Faults) -> Table:
    """A plain copy of `data`, without unknown fields and with None for each faulty value."""
    return _conform(data, _root(), (), faults) or {}


def _conform(value: Any, rule: _Rule, path: KeyPath, faults: Faults) -> Any:
    if isinstance(value, str):
        value = str.__str__(value)  # the plain text of an enum's member
        sound = not _NOT_TEXT.search(value)
    elif isinstance(value, int | float):
        sound = abs(value) <= 2**63  # and so not NaN
    else:
        sound = isinstance(value, list | tuple | Mapping)
        if isinstance(value, Mapping) and not isinstance(value, dict):
            value = dict(value)
    if not (sound and rule.accepts(value)):
        _refuse(value, rule.schema, path, faults)
        return None
    if isinstance(value, dict):
        return _conform_table(value, rule, path, faults)
    if isinstance(value, list | tuple):
        items = rule.inner["items"]
        return [_conform(item, items, (*path, at), faults) for at, item in enumerate(value)]
    return value


def _conform_table(table: Table, rule: _Rule, path: KeyPath, faults: Faults) -> Table:
    for name in table.repeated if isinstance(table, JsonTable) else ():
        faults.add((*path, name), "is given twice")
    for name in rule.schema.get("required", ()):
        if name not in table:
            faults.add((*path, name), "is missing")
    names = rule.inner.get("propertyNames")
    copy = {}
    for key, value in table.items():
        if not isinstance(key, str) or _NOT_TEXT.search(key):
            faults.add(path, f"a name must be text, not {show(key)}")
            continue
        name = str.__str__(key)
        if names and not names.accepts(name):
            faults.add((*path, name), names.schema["description"])
        if inner := rule.fields.get(name) or rule.inner.get("additionalProperties"):
            copy[name] = _conform(value, inner, (*path, name), faults)
        else:
            what = rule.schema.get("title", "field") if path else "field"
            faults.add((*path, name), UnknownNameError(what, name, rule.fields))
    return copy


def _refuse(value: object, schema: Table, path: KeyPath, faults: Faults) -> None:
    options = schema.get("anyOf", [schema])
    wanted = one_of(words for option in options for words in _in_words(option))
    words = [word for option in options for word in option.get("enum", ())]
    most = schema.get("maxProperties" if isinstance(value, dict) else "maxItems")
    fewest = schema.get("minItems")
    if isinstance(value, list | tuple) and fewest and (fewest == most or len(value) < fewest):
        least = "" if fewest == most else "at least "
        faults.add(path, f"must have {least}{fewest} entries, not {len(value):,}")
        return
    if most and isinstance(value, dict | list | tuple) and len(value) > most:
        faults.add(path, f"has {len(value):,} entries, and the limit is {most:,}")
        raise DocumentError(*faults.lines)
    if isinstance(value, str) and words and isinstance(words[0], str):
        faults.add(path, UnknownNameError("value", value, words))
        faults.lines[-1] += f" (it must be {wanted})"
    else:
        faults.add(path, f"must be {wanted}, not {show(value)}")


def _in_words(schema: Table) -> list[str]:
    if "pattern" in schema:  # No user wants to read a regular expression.
        return [schema["title"]]
    if "enum" in schema:
        return [repr(value) for value in schema["enum"]]
    types = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    bounds = [words.format(schema[key]) for key, words in _BOUND_WORDS.items() if key in schema]
    return [" ".join([_TYPE_WORDS[name], *bounds]) for name in types]
