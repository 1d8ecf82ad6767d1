"""Builders for JSON Schemas, and ways to walk data beside its schema.

Forms, pickers, renaming, checks and the format reference all read these schemas. Beyond the standard
keywords they carry:

- `x-ref`: the value names something of this kind. `x-scope` is the field that says which document to
  look in, `x-needed` makes an empty value a problem, and `x-empty` says what an empty value means.
- `x-defines`: the value is a name that others refer to.
- `x-keys`: the table's keys are names of this kind.
- `x-variants`: the records that a `type` field chooses between.
- `x-summary`: the record as a sentence, with `{field}` for values and `[...]` around a part to leave out
  when its fields have their default values.
- `x-unit`, `x-labels`: a number's unit, and the words for each choice.
- `x-bulk`: an array in memory, kept out of validation: "grid" is a block of text, "pixels" a PNG file,
  and "file" the bytes of an attachment.
- `x-hidden`: edited by its panel, not in a form. `x-shown`: in a form only while another field has one
  of some values. `x-editor`: the name of a field editor of its own.
- `x-actor`, `x-scene`, `x-only`: a word works only for an actor, in a kind of scene, or in a kind of document.
- `x-value`: what a value must be. `x-holds`: what a variable must hold.
- `x-lines`: a list that is written with one item to a line.
- `x-block`: text of many lines, written as a block.
- `x-plural`: the title of several documents of a kind, where adding an “s” is wrong.
- `x-id`: the name of a schema that contains itself.
"""

from collections.abc import Iterator
from typing import Any, TypeAlias

from engine.content.limits import MAX_COORDINATE, MAX_NAME_LENGTH
from engine.content.problems import Field

Schema: TypeAlias = dict[str, Any]

SYMBOL_PATTERN = r"^[^\s{}=:]([^{}=:\x00-\x1f]*[^\s{}=:])?$"
_CONTAINERS = dict, list
_Ways: TypeAlias = dict[str | int | None, tuple[Schema, bool]]
_known_ways: dict[frozenset[str], dict[int, tuple[Schema, _Ways]]] = {}
_defaults: dict[int, tuple[Schema, dict[str, Any]]] = {}
_holding: dict[tuple[int, frozenset[str]], tuple[Schema, bool]] = {}


def _field(kind: str | list[str], title: str, default: Any, hint: str, **more: Any) -> Schema:
    extras = {
        key.replace("_", "-"): value for key, value in more.items() if value is not None and value != ""
    }
    return {"type": kind, "title": title, "description": hint, "default": default, **extras}


def integer(title: str, default: int, low: int, high: int, unit: str = "", hint: str = "") -> Schema:
    return _field("integer", title, default, hint, minimum=low, maximum=high, x_unit=unit)


def coordinate(title: str, hint: str = "") -> Schema:
    return integer(title, 0, -MAX_COORDINATE, MAX_COORDINATE, "px", hint)


def duration(title: str, default: int, hint: str = "", low: int = 1) -> Schema:
    return integer(title, default, low, 3_600_000, "ms", hint)


def flag(title: str, default: bool = False, hint: str = "") -> Schema:
    return _field("boolean", title, default, hint)


def text(title: str, default: str = "", hint: str = "") -> Schema:
    return _field("string", title, default, hint, maxLength=10_000)


def choice(title: str, labels: dict[str, str], hint: str = "") -> Schema:
    """One of `labels`' keys. The first is the default."""
    return _field("string", title, next(iter(labels)), hint, enum=list(labels), x_labels=labels)


def symbol(title: str, defines: str, hint: str = "") -> Schema:
    """A name that other fields refer to. Changing it in the workbench changes them too."""
    return text(title, defines, hint) | {
        "pattern": SYMBOL_PATTERN,
        "maxLength": MAX_NAME_LENGTH,
        "x-expected": "a name without braces, “=” or “:”, and with no space at either end",
        "x-defines": defines,
    }


def reference(title: str, kind: str, hint: str = "", *, empty: str = "", scope: str = "") -> Schema:
    """The name of a document or symbol. It must be chosen, unless `empty` says what no choice means."""
    return _field("string", title, "", hint, x_ref=kind, x_empty=empty, x_scope=scope, x_needed=not empty)


def color(title: str, default: int = 0, hint: str = "") -> Schema:
    return integer(title, default, 0, 255, hint=hint) | {"x-ref": "color"}


def rgb(title: str, default: str, hint: str = "") -> Schema:
    """A colour of its own, not the palette's."""
    shape = {"pattern": "^#[0-9a-fA-F]{6}$", "x-expected": 'a colour such as "#ffaa00", in quotes'}
    return text(title, default, hint) | shape | {"x-editor": "rgb"}


def bulk(kind: str, hint: str) -> Schema:
    return {"description": hint, "x-bulk": kind, "x-hidden": True}


def attached(hint: str) -> Schema:
    return bulk("file", hint)


def is_beside(schema: Schema) -> bool:
    """Whether a field is kept in a file of its own, and not in the YAML."""
    return schema.get("x-bulk") in ("pixels", "file")


def hidden(schema: Schema) -> Schema:
    return schema | {"x-hidden": True}


def record(title: str, hint: str = "", summary: str = "", /, **fields: Schema) -> Schema:
    """Named fields, each with a default. A trailing underscore lets a field be named `if` or `with`."""
    properties = {name.removesuffix("_"): field for name, field in fields.items()}
    return _field(
        "object", title, {}, hint, properties=properties, additionalProperties=False, x_summary=summary
    )


def listing(title: str, item: Schema, hint: str = "", *, low: int = 0, high: int = 100_000) -> Schema:
    return _field("array", title, [item["default"]] * low, hint, items=item, minItems=low, maxItems=high)


def table(title: str, key: str, expected: str, item: Schema, hint: str = "") -> Schema:
    """Items under keys of the designer's choosing, which match the pattern `key`."""
    names = {"pattern": f"^{key}$", "x-expected": expected}
    return _field("object", title, {}, hint, propertyNames=names, additionalProperties=item)


def variants(title: str, options: dict[str, Schema], hint: str = "") -> Schema:
    """One of several records, told apart by a `type` field. The first is the default."""
    tag = {"type": "string", "enum": []}
    schema = _field(
        "object", title, {}, hint, properties={"type": tag}, required=["type"], allOf=[], x_variants={}
    )
    add_variants(schema, options)
    return schema


def add_variants(schema: Schema, options: dict[str, Schema]) -> None:
    """Copies of the schema get them too, so a variant may contain the very choice that it is part of."""
    for name, option in options.items():
        tagged = option | {
            "properties": {"type": {"type": "string", "x-hidden": True}, **option["properties"]}
        }
        chosen = {"type": "object", "properties": {"type": {"const": name}}, "required": ["type"]}
        schema["default"].setdefault("type", name)
        schema["properties"]["type"]["enum"].append(name)
        schema["allOf"].append({"if": chosen, "then": tagged})
        schema["x-variants"][name] = tagged


def sparse(schema: Schema) -> Schema:
    """The same record with no defaults: a field that is left out stays out."""
    fields = {
        name: {keyword: each for keyword, each in field.items() if keyword != "default"}
        for name, field in schema["properties"].items()
        if name != "type"
    }
    return schema | {"properties": fields, "default": {}}


def shown_if(schema: Schema, field: str, *values: Any) -> Schema:
    """A field that matters only while another has one of these values, or with none given, is not empty."""
    return schema | {"x-shown": (field, values)}


def matters(schema: Schema, record: dict[str, Any]) -> bool:
    """Whether a field of a record has any effect, given the others."""
    field, values = schema.get("x-shown", ("", ()))
    return not field or field not in record or (record[field] in values if values else bool(record[field]))


def standard(schema: Schema) -> Schema:
    """Plain JSON Schema, with `$ref` wherever ours contains itself."""
    definitions: dict[str, Any] = {}
    done: dict[int, Schema] = {}

    def plain(part: Any, hoisted: bool = False) -> Any:
        if isinstance(part, list):
            return [plain(each) for each in part]
        if not isinstance(part, dict):
            return part
        if (name := part.get("x-id")) and not hoisted:
            if name not in definitions:
                definitions[name] = None
                definitions[name] = plain(part, hoisted=True)
            return {"$ref": f"#/$defs/{name}"}
        if id(part) not in done:
            done[id(part)] = {key: plain(each) for key, each in part.items() if not key.startswith("x-")}
        return done[id(part)]

    return {**plain(schema), "$defs": definitions}


def variant_of(schema: Schema, value: Any) -> Schema:
    """The schema that describes `value`: the chosen variant if there is a choice."""
    if "x-variants" in schema and isinstance(value, dict) and isinstance(value.get("type"), str):
        chosen: Schema = schema["x-variants"].get(value["type"], schema)
        return chosen
    return schema


def child(schema: Schema, key: str | int) -> Schema:
    """The schema of one field or item of a value whose variant is known. Empty if there is no such field."""
    if isinstance(key, int):
        return schema.get("items") or {}
    return schema.get("properties", {}).get(key) or schema.get("additionalProperties") or {}


def schema_at(schema: Schema, value: Any, field: Field) -> Schema:
    """The schema of a field, which need not be there yet if its parent is."""
    for depth, key in enumerate(field):
        schema = child(variant_of(schema, value), key)
        if depth + 1 < len(field):
            value = value[key]
    return schema


def value_at(value: Any, field: Field) -> Any:
    for key in field:
        value = value[key]
    return value


def filled(schema: Schema, value: Any) -> Any:
    """A copy of a valid `value` with every field that it leaves out at its default."""
    if isinstance(value, list):
        item = child(schema, 0)
        return [filled(item, each) if type(each) in _CONTAINERS else each for each in value]
    if not isinstance(value, dict):
        return value
    schema = variant_of(schema, value)
    if "properties" in schema and id(schema) not in _defaults:
        fields = schema["properties"].items()
        _defaults[id(schema)] = schema, {name: each["default"] for name, each in fields if "default" in each}
    whole = _defaults[id(schema)][1] | value if "properties" in schema else dict(value)
    for key, each in whole.items():
        if type(each) in _CONTAINERS:
            whole[key] = filled(child(schema, key), each)
    return whole


def default_of(schema: Schema) -> Any:
    return filled(schema, schema["default"])


def parts_of(schema: Schema) -> Iterator[Schema]:
    """A schema and all those inside it, each once."""
    todo, seen = [schema], set()
    while todo:
        if id(part := todo.pop()) not in seen:
            yield part
            seen.add(id(part))
            todo += [*part.get("properties", {}).values(), *part.get("x-variants", {}).values()]
            todo += filter(None, (part.get("items"), part.get("additionalProperties")))


def may_hold(schema: Schema, keywords: frozenset[str]) -> bool:
    """Whether a schema, or any inside it, has one of some keywords."""
    if (id(schema), keywords) not in _holding:
        held = any(not keywords.isdisjoint(part) for part in parts_of(schema))
        _holding[id(schema), keywords] = schema, held
    return _holding[id(schema), keywords][1]


def _ways(schema: Schema, keywords: frozenset[str]) -> _Ways:
    """By key, the parts of a record that may hold a keyword, and whether each has one itself. None is any key."""
    known = _known_ways.setdefault(keywords, {})
    if id(schema) not in known:
        parts = schema.get("properties", {}) | {
            None: schema.get("additionalProperties") or schema.get("items")
        }
        held = {key: each for key, each in parts.items() if each and may_hold(each, keywords)}
        known[id(schema)] = schema, {key: (each, not keywords.isdisjoint(each)) for key, each in held.items()}
    return known[id(schema)][1]


def walk(
    schema: Schema, value: Any, keywords: frozenset[str], field: Field = ()
) -> list[tuple[Field, Schema, Any]]:
    """Every value whose schema has one of some keywords, with its field and that schema."""
    found = [] if keywords.isdisjoint(schema) else [(field, schema, value)]

    def enter(schema: Schema, value: Any, field: Field) -> None:
        if not (ways := _ways(variant_of(schema, value), keywords)):
            return
        every = ways.get(None)
        for key, each in value.items() if type(value) is dict else enumerate(value):
            if way := every or ways.get(key):
                if way[1]:
                    found.append(((*field, key), way[0], each))
                if type(each) in _CONTAINERS and each:
                    enter(way[0], each, (*field, key))

    if type(value) in _CONTAINERS:
        enter(schema, value, field)
    return found
