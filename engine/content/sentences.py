"""Parts and rules as sentences, from the summaries in their schemas."""

import re
from typing import Any

from engine.content.problems import Field
from engine.content.schema import Schema, child, default_of, variant_of
from engine.core.data import Record
from engine.core.variables import shown

_FIELD = re.compile(r"\{(\w+)\}")
_PIECE = re.compile(r"\[([^\]]*)\]|\{(\w+)\}")


def sentence(schema: Schema, value: Record) -> str:
    """A record in words, starting in lower case."""
    schema = variant_of(schema, value)
    fields = schema["properties"]

    def piece(match: re.Match[str]) -> str:
        if match[2]:
            return phrase(fields[match[2]], value[match[2]])
        changed = any(value[name] != default_of(fields[name]) for name in _FIELD.findall(match[1]))
        return _PIECE.sub(piece, match[1]) if changed else ""

    return _PIECE.sub(piece, schema.get("x-summary") or schema["title"].lower()).strip()


def phrase(schema: Schema, value: Any) -> str:
    """One field's value in words."""
    if "x-kinds" in schema and ":" in value:
        kind, _, name = value.partition(":")
        return schema["x-kinds"][kind].format(name)
    if isinstance(value, dict):
        return sentence(schema, value)
    if isinstance(value, list):
        joiner, words = schema.get("x-joiner", ", "), (phrase(schema["items"], each) for each in value)
        return joiner.join(map(capitalized, words) if joiner == ". " else words) or schema.get("x-empty", "…")
    if "x-value" in schema:
        value = shown(value) or "“”"
    if isinstance(value, bool):
        return ""
    if value == "":
        return schema.get("x-empty", "…")
    unit = schema.get("x-unit", "")
    return schema.get("x-labels", {}).get(value) or f"{value}{unit if unit in '%×°' else ' ' + unit}"


def place(schema: Schema, value: Any, field: Field) -> str:
    """Where a field is, in words: "Rule 2 › Effect 1 › Actor"."""
    words: list[str] = []
    for key in field:
        schema, value = child(variant_of(schema, value), key), value[key]
        if isinstance(key, int):
            words[-1] = f"{variant_of(schema, value)['title']} {key + 1}"
        else:
            words.append(schema.get("title", key))
    return " › ".join(words)


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]
