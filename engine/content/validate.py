"""Checking data against its JSON Schema, in words a designer can act on."""

from typing import Any

import jsonschema_rs
import numpy as np

from engine.content.limits import MAX_FAULTS
from engine.content.problems import Field, Finding, suggest
from engine.content.schema import Schema, schema_at, standard, value_at, variant_of

_TYPES = {
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "string": "text",
    "array": "a list",
    "object": "a group of fields",
}
_validators: dict[int, tuple[Schema, jsonschema_rs.Draft202012Validator]] = {}


def validate(schema: Schema, value: Any) -> list[Finding]:
    if id(schema) not in _validators:
        _validators[id(schema)] = schema, jsonschema_rs.Draft202012Validator(standard(schema))
    findings: list[Finding] = []
    for error in _validators[id(schema)][1].iter_errors(_without_arrays(value)):
        field = _field(value, error.instance_path)
        found = value_at(value, field)
        findings += _explain(error, field, variant_of(schema_at(schema, value, field), found), found)
        if len(findings) >= MAX_FAULTS:
            break
    return findings[:MAX_FAULTS]


def _without_arrays(value: Any) -> Any:
    if isinstance(value, dict):
        return {k: each if type(each) in (int, str) else _without_arrays(each) for k, each in value.items()}
    if isinstance(value, list):
        return [_without_arrays(each) for each in value]
    return None if isinstance(value, np.ndarray) else value


def _field(value: Any, path: list[str | int]) -> Field:
    """The validator reports a key made of digits as a list position."""
    field: list[str | int] = []
    for key in path:
        field.append(str(key) if isinstance(value, dict) else key)
        value = value[field[-1]]
    return tuple(field)


def _explain(error: jsonschema_rs.ValidationError, field: Field, schema: Schema, found: Any) -> list[Finding]:
    details: dict[str, Any] = error.kind.as_dict()
    name = next((f"“{key}”" for key in reversed(field) if isinstance(key, str)), "The value")
    if field and isinstance(field[-1], int):
        name = f"Item {field[-1] + 1} of {name}"
    shown = _TYPES["object"] if isinstance(found, dict) else f"“{str(found)[:60]}”"
    shown = _TYPES["array"] if isinstance(found, list) else shown
    shown = "empty" if found is None or found == "" else shown
    match error.kind.name:
        case "additionalProperties":
            known = schema["properties"]
            return [
                Finding((*field, key), f"Unknown field “{key}”.{suggest(key, known, 0)}")
                for key in details["unexpected"][:MAX_FAULTS]
            ]
        case "propertyNames":
            key = details["error"].instance
            return [Finding((*field, key), f"“{key}” must be {schema['propertyNames']['x-expected']}.")]
        case "required":
            message = f"The field “{details['property']}” is missing."
        case "enum":
            options = details["options"]
            message = (
                f"{name} cannot be {shown}.{suggest(str(found), options)} Use one of: {', '.join(options)}."
            )
        case "type":
            message = f"{name} must be {' or '.join(_TYPES[t] for t in details['types'])}, but is {shown}."
        case "minimum" | "maximum":
            message = f"{name} must be from {schema['minimum']} to {schema['maximum']}, but is {shown}."
        case "minItems" | "maxItems":
            message = f"{name} must have from {schema['minItems']} to {schema['maxItems']} items."
        case "maxLength":
            message = f"{name} can have at most {schema['maxLength']} characters."
        case "pattern":
            message = f"{name} must be {schema['x-expected']}, but is {shown}."
        case _:
            message = error.message
    return [Finding(field, message)]
