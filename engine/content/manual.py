"""The format reference, written from the schemas: `python -m engine.content.manual > docs/formats.md`."""

import json
import sys
from collections.abc import Iterator

from engine.content.kind import Kind
from engine.content.kinds import KINDS
from engine.content.limits import FORMAT
from engine.content.schema import Schema, is_beside
from engine.content.vocabulary import RULE
from engine.content.vocabulary.fields import CONDITION, EFFECT, VALUE

_INTRODUCTION = f"""# Document formats

Every document but dialogue is YAML that starts with `format: {FORMAT}`. A field that is left out has its default.
[Files](files.md) gives the rules for names and YAML, and [Actors and rules](rules.md) says how these
words behave together. This page is written from the schemas: `python -m engine.content.manual`.
"""
_SHARED = {"Rule": RULE, "Condition": CONDITION, "Effect": EFFECT, "Value": VALUE}


class _Writer:
    def __init__(self) -> None:
        self._sections: dict[int, str] = {}
        self._waiting: list[tuple[str, Schema]] = []

    def _link(self, schema: Schema, around: str) -> str:
        """A record or a choice of records gets one section, wherever it is met first."""
        key = id(schema.get("x-variants") or schema["properties"])
        if key not in self._sections:
            title = schema["title"]
            self._sections[key] = f"{around} {title.lower()}" if title in self._sections.values() else title
            self._waiting.append((self._sections[key], schema))
        title = self._sections[key]
        return f"[{title.lower()}](#{title.lower().replace(' ', '-')})"

    def _takes(self, field: Schema, around: str) -> str:
        if "x-bulk" in field:
            return "text"
        if field.get("x-editor") == "overrides":
            return "any [actor](#actor) fields; `parts` by kind, then field; `variables` as `variable` and `start`"
        if field.get("x-editor") == "keys":
            return "list of [key names](input.md)"
        if "x-value" in field:
            return "[value](#value)" if "x-variants" in field else "number, flag or text"
        if "items" in field:
            return f"list of {self._takes(field['items'], around)}"
        if "properties" in field:
            return self._link(field, around)
        if "propertyNames" in field:
            return f"{self._takes(field['additionalProperties'], around)} by {field['propertyNames']['x-expected']}"
        if "enum" in field:
            return ", ".join(f"`{word}`" for word in field["enum"])
        if "minimum" in field:
            return f"{field['minimum']:,} to {field['maximum']:,} {field.get('x-unit', '')}".strip()
        if "x-kinds" in field:
            return ", ".join(f"`{word}`" for word in field["x-expected"].split(", "))
        if field.get("x-ref", "template") not in ("template", "inputs"):
            return f"{field['x-ref']} name"
        return "flag" if field["type"] == "boolean" else "text"

    def _table(self, record: Schema, title: str) -> Iterator[str]:
        fields = {
            k: f for k, f in record["properties"].items() if k not in ("type", "format") and not is_beside(f)
        }
        if fields:
            yield "\n| field | takes | default | meaning |\n|---|---|---|---|"
        for name, field in fields.items():
            default = field.get("default", "")
            shown = (
                ""
                if isinstance(default, list | dict) or default == ""
                else f"`{json.dumps(default).strip(chr(34))}`"
            )
            meaning = (f"{field['title']}. " if "title" in field else "") + field["description"]
            meaning += f" Empty is {field['x-empty']}." if "x-empty" in field else ""
            yield f"| `{name}` | {self._takes(field, title)} | {shown} | {meaning.strip()} |"

    def _section(self, title: str, schema: Schema, level: str, note: str = "") -> Iterator[str]:
        yield f"\n{level} {title}\n\n{note}{schema['description']}".rstrip()
        if "x-variants" not in schema:
            yield from self._table(schema, title)
        for name, variant in schema.get("x-variants", {}).items():
            yield f"\n**`type: {name}`** ({variant['title']}). {variant['description']}".rstrip()
            yield from self._table(variant, title)

    def lines(self) -> Iterator[str]:
        self._sections = {id(kind.schema["properties"]): kind.title for kind in KINDS.values()}
        self._sections |= {
            id(each.get("x-variants") or each["properties"]): title for title, each in _SHARED.items()
        }
        tops = [
            (kind.title, kind.schema, f"`{kind.path('NAME')}`{_beside(kind)}. ") for kind in KINDS.values()
        ]
        for title, schema, note in [*tops, *((title, schema, "") for title, schema in _SHARED.items())]:
            yield from self._section(title, schema, "##", note)
            while self._waiting:
                yield from self._section(*self._waiting.pop(0), "###")


def _beside(kind: Kind) -> str:
    suffixes = " or ".join(f"`{suffix}`" for suffix in kind.suffixes)
    return suffixes and f" and {'perhaps ' * bool(kind.attachment)}{suffixes}"


def format_reference() -> str:
    return _INTRODUCTION + "\n".join(_Writer().lines()) + "\n"


if __name__ == "__main__":
    sys.stdout.buffer.write(format_reference().encode())
