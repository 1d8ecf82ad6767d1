"""From YAML nodes to data, with the schema deciding what is a number and what is text."""

import math
import re
import unicodedata
from functools import lru_cache
from typing import Any

from engine.content.grid_text import read_grid
from engine.content.kinds import KINDS
from engine.content.problems import ReadError
from engine.content.schema import Schema, child, variant_of
from engine.content.yaml_tree import Node
from engine.core.data import Cells

_NUMBER = re.compile(r"[-+]?([0-9]{1,18}(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]{1,3})?")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def to_data(node: Node, schema: Schema) -> Any:
    node = node.target
    if schema.get("x-bulk") == "grid":
        return _grid(node)
    if node.kind == "scalar":
        if (
            schema.get("x-ref") in KINDS
        ):  # a document's name has its accents in one piece, however it was typed
            return unicodedata.normalize("NFC", node.text)
        return _scalar(node, schema.get("type"))
    if node.kind == "list":
        item = child(schema, 0)
        return [to_data(each, item) for each in node.items]
    entries = node.entries()
    if "type" in entries:
        schema = variant_of(schema, {"type": entries["type"].target.text})
    fields, other = schema.get("properties", {}), schema.get("additionalProperties") or {}
    return {key: to_data(each, fields.get(key, other)) for key, each in entries.items()}


def _scalar(node: Node, wanted: str | list[str] | None) -> Any:
    text = node.text
    if wanted == "string":
        return text
    if wanted == "boolean":
        return _FLAGS.get(text.lower(), text)
    if wanted in ("array", "object") and not text:
        return [] if wanted == "array" else {}
    number = _number(text)
    if wanted in ("integer", "number"):
        return text if number is None else number
    # A field that takes any value: only what would be written back the same way stops being text.
    if node.style:
        return text
    if text in ("true", "false"):
        return text == "true"
    return number if number is not None and str(number) == text else text


@lru_cache(maxsize=4096)
def _number(text: str) -> int | float | None:
    if not _NUMBER.fullmatch(text) or not math.isfinite(value := float(text)):
        return None
    return int(value) if value.is_integer() else value


def _grid(node: Node) -> Cells:
    if node.kind != "scalar" or node.style == ">":
        raise ReadError("Tiles are written as a block of text after “|”, one row to a line.", node.line)
    return read_grid(node.text, node.line + (node.style == "|"))
