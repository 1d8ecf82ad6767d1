"""Values must suit the variables they meet: a number is added to a number, and a flag is set to a flag."""

from collections.abc import Iterator
from typing import Any

from engine.content.problems import Field, Finding
from engine.content.schema import Schema, child, variant_of
from engine.core.data import Record
from engine.core.variables import HOLDS, convert


def wanted_type(schema: Schema, parent: Record, holds: dict[str, str]) -> str:
    """What a value field should hold, given the record it is in and what each variable holds."""
    match schema["x-value"]:
        case "like-variable":
            return holds.get(parent["variable"], "")
        case "like-holds":
            return str(parent["holds"])
    return str(schema["x-value"])


def typed_fields(schema: Schema, value: Any, field: Field = ()) -> Iterator[tuple[Field, Schema, Record]]:
    """Every field that takes a value or a certain kind of variable, with the record around it."""
    if isinstance(value, list):
        for index, each in enumerate(value):
            yield from typed_fields(child(schema, 0), each, (*field, index))
    elif isinstance(value, dict):
        schema = variant_of(schema, value)
        for key, each in value.items():
            inner = child(schema, key)
            if "x-value" in inner or "x-holds" in inner:
                yield (*field, key), inner, value
            elif isinstance(each, dict | list):
                yield from typed_fields(inner, each, (*field, key))


def check_value(field: Field, schema: Schema, parent: Record, holds: dict[str, str]) -> Iterator[Finding]:
    value = parent[str(field[-1])]
    wanted = schema.get("x-holds") or wanted_type(schema, parent, holds)
    if not wanted:
        return
    if "x-holds" in schema or isinstance(value, dict):
        name = value["variable"] if isinstance(value, dict) else value
        if holds.get(name, wanted) != wanted:
            yield Finding(field, f"“{name}” holds {HOLDS[holds[name]]}, but this needs {HOLDS[wanted]}.")
        return
    try:
        convert(value, wanted)
    except ValueError as error:
        yield Finding(field, str(error))
