"""Data as YAML text. Fields at their default are left out, and short records go on one line."""

import re
from functools import lru_cache
from typing import Any

import numpy as np
import yaml

from engine.content.grid_text import grid_rows
from engine.content.schema import Schema, child, default_of, is_beside, variant_of

_WIDTH = 100
_PLAIN = re.compile(r"\w([\w ./+()-]|:(?=\w))*(?<! )")
_BLOCK = re.compile(r"(?:\n*+\S.*+(?<! )\n)++")
_resolver = yaml.resolver.Resolver()


def same(a: Any, b: Any) -> bool:
    """Equality that looks into arrays and tells true from 1."""
    if a is b:
        return True
    if isinstance(a, dict):
        return isinstance(b, dict) and a.keys() == b.keys() and all(same(a[key], b[key]) for key in a)
    if isinstance(a, list):
        return isinstance(b, list) and len(a) == len(b) and all(map(same, a, b))
    if isinstance(a, np.ndarray) or isinstance(b, np.ndarray):
        return np.array_equal(a, b)
    return isinstance(a, bool) == isinstance(b, bool) and bool(a == b)


def written(schema: Schema, value: dict[str, Any]) -> dict[str, Any]:
    """The fields of a record that go in the text, in the schema's order."""
    fields = variant_of(schema, value).get("properties")
    if not fields:
        return value
    return {
        key: value[key]
        for key, field in fields.items()
        if key in value
        and not is_beside(field)
        and not (
            "default" in field
            and "x-defines" not in field  # what others refer to is always spelled out
            and ("x-variants" not in field or "x-value" in field)
            and same(value[key], default_of(field))
        )
    }


def inline(schema: Schema, value: Any) -> str:
    """The value on one line, fit to stand inside brackets."""
    if isinstance(value, dict):
        fields = variant_of(schema, value)
        pairs = (f"{_text(k)}: {inline(child(fields, k), v)}" for k, v in written(schema, value).items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(child(schema, 0), each) for each in value) + "]"
    if isinstance(value, np.ndarray):
        return _text("\n".join(grid_rows(value)))
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, str):
        return _text(value)
    return str(int(value) if float(value).is_integer() else value)


def entry(key: str, schema: Schema, value: Any, indent: int) -> str:
    """The lines of `key: value`."""
    head = f"{' ' * indent}{_text(key)}:"
    if isinstance(value, np.ndarray):
        return f"{head} |\n" + "".join(f"{' ' * indent}  {row}\n" for row in grid_rows(value))
    if "x-block" in schema and _BLOCK.fullmatch(value) and value.replace("\n", "").isprintable():
        return f"{head} |\n" + "".join(
            f"{' ' * indent}  {row}".rstrip(" ") + "\n" for row in value.splitlines()
        )
    if (line := _one_line(schema, value, len(head))) is not None:
        return f"{head} {line}\n"
    return f"{head}\n{block(schema, value, indent + 2)}"


def item(schema: Schema, value: Any, indent: int) -> str:
    """The lines of `- value`."""
    head = " " * indent + "- "
    if (line := _one_line(schema, value, len(head))) is not None:
        return f"{head}{line}\n"
    return head + block(schema, value, len(head))[len(head) :]


def block(schema: Schema, value: dict[str, Any] | list[Any], indent: int = 0) -> str:
    if isinstance(value, list):
        return "".join(item(child(schema, 0), each, indent) for each in value)
    fields = variant_of(schema, value)
    return "".join(entry(k, child(fields, k), v, indent) for k, v in written(schema, value).items())


def _one_line(schema: Schema, value: Any, used: int) -> str | None:
    if not isinstance(value, dict | list):
        return inline(schema, value)
    inner = written(schema, value).values() if isinstance(value, dict) else value

    if _is_records(value) or any(isinstance(each, np.ndarray) or _is_records(each) for each in inner):
        return None
    if _has_lines(schema, value):
        return None
    line = inline(schema, value)
    return line if used + len(line) <= _WIDTH or not inner else None


def _has_lines(schema: Schema, value: dict[str, Any] | list[Any]) -> bool:
    """Whether it is, or has as a field, a list whose items each take a line."""
    if isinstance(value, list):
        return bool(value) and "x-lines" in schema
    fields = variant_of(schema, value)
    return any(isinstance(each, list) and _has_lines(child(fields, key), each) for key, each in value.items())


def _is_records(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(each, dict) for each in value)


@lru_cache(maxsize=4096)
def _text(text: str) -> str:
    """Quoted unless every YAML reader would take it for text as it stands."""
    tag = _resolver.resolve(yaml.ScalarNode, text, (True, False))
    if _PLAIN.fullmatch(text) and tag.endswith(":str") and not re.fullmatch(r"[0-9.e+-]+", text):
        return text
    return yaml.dump(text, default_style='"', allow_unicode=True, width=1 << 30).rstrip("\n")
