"""Values must suit the variables they meet: a number is added to a number, and a flag is set to a flag."""

from collections.abc import Iterator, Mapping
from typing import TypeAlias

from engine.content.problems import Field, Finding
from engine.content.schema import Schema
from engine.core.data import Record
from engine.core.variables import HOLDS, convert

Holds: TypeAlias = Mapping[tuple[str, str], str]
"""What each variable, parameter and table field holds, by its kind and name. Empty where they disagree."""
KEYWORDS = frozenset({"x-value", "x-holds"})


def wanted_type(schema: Schema, parent: Record, holds: Holds) -> str:
    """What a value field should hold, given the record that it is in. Empty if anything will do."""
    match schema["x-value"]:
        case "like-variable" | "like-parameter" as like:
            kind = like.removeprefix("like-")
            return holds.get((kind, parent.get(kind, "")), "")
        case "like-holds":
            return parent["holds"]
    return schema["x-value"]


def gives(value: Record, holds: Holds) -> str:
    """What a worked-out value is, if that is known before play."""
    kind = value["type"]
    if kind in ("variable", "parameter", "field"):
        return holds.get((kind, value[kind]), "")
    return "text" if kind == "text" else "number"


def check_value(field: Field, schema: Schema, parent: Record, holds: Holds) -> Iterator[Finding]:
    value = parent[str(field[-1])]
    if not (wanted := schema.get("x-holds") or wanted_type(schema, parent, holds)):
        return
    if "x-holds" in schema:
        value = {"type": "variable", "variable": value}
    if not isinstance(value, dict):
        try:
            convert(value, wanted)
        except ValueError as error:
            yield Finding(field, str(error))
    elif (given := gives(value, holds)) not in ("", wanted) and (
        wanted not in ("text", "item") or "x-holds" in schema
    ):
        subject = f"“{value[value['type']]}” holds" if value["type"] in value else "This gives"
        yield Finding(field, f"{subject} {HOLDS[given]}, but this needs {HOLDS[wanted]}.")
