"""Values and edits made from a schema alone, and a small project that has every kind of document."""

from contextlib import suppress
from functools import cache

import numpy as np

from engine.content.document import decode, encode, new_document
from engine.content.folder import list_folder, read_source
from engine.content.kinds import KINDS, kind_of
from engine.content.schema import default_of
from tests.engine.content.editing import TEXTS, fields, random_edits
from workbench.model.edits import Delete, Insert, Put
from workbench.model.templates import templates

YARN = ["Ann: Hello. #line:a1", "No id yet.", "-> Go", "title: Other", "---", "===", "<<set $a = 1>>", ""]
_GREYS = np.repeat(np.arange(256, dtype=np.uint8)[:, None], 4, 1)


def invented(chance, schema, names=lambda kind: [], depth=0):
    """A value that mostly fits, often at a limit. `names` gives what a reference of some kind may name."""
    kind = chance.choice(schema["type"]) if isinstance(schema["type"], list) else schema["type"]
    if "x-variants" in schema:
        name = chance.choice(list(schema["x-variants"])) if depth < 4 else next(iter(schema["x-variants"]))
        return invented(chance, schema["x-variants"][name], names, depth) | {"type": name}
    if kind == "object":
        return {
            name: invented(chance, each, names, depth + 1)
            for name, each in schema.get("properties", {}).items()
            if "type" in each and (each.get("x-needed") or (depth < 4 and chance.random() < 0.3))
        }
    if kind == "array":
        count = min(schema["minItems"] + chance.randrange(3) * (depth < 4), schema["maxItems"])
        return [invented(chance, schema["items"], names, depth + 1) for _ in range(count)]
    if kind in ("integer", "number"):
        low, high = schema.get("minimum", -(10**15)), schema.get("maximum", 10**15)
        return chance.choice(
            [low, high, max(low, 0), min(low + 1, high), chance.randint(int(low), int(high))]
        )
    if kind == "string":
        named = names(schema["x-ref"]) if isinstance(schema.get("x-ref"), str) else []
        usual = [schema.get("default", "")] * 30 * ("pattern" in schema)
        return chance.choice(schema.get("enum") or named or [*TEXTS, *usual, "", "{", "{a}"])
    return chance.random() < 0.5


def any_edits(chance, document, names=lambda kind: []):
    """One change to any field, whatever the kind of document. The project may refuse it."""
    path = document.path
    if "lines" in document.data and document.kind.suffix != ".yaml":
        at, line = ("lines", chance.randrange(len(document.data["lines"]))), chance.choice(YARN)
        return [chance.choice([Put(path, at, line), Insert(path, at, line), Delete(path, at)])]
    found = [each for each in fields(document.kind.schema, document.data) if "default" in each[1] and each[0]]
    if not found or chance.random() < 0.4:
        with suppress(ValueError):  # an array with nothing in it has nowhere to paint
            return random_edits(chance, document)
        return []
    field, schema, value = chance.choice(found)
    if isinstance(value, list):
        return [Insert(path, (*field, len(value)), invented(chance, schema["items"], names))]
    return [Put(path, field, chance.choice([default_of(schema), *[invented(chance, schema, names)] * 5]))]


@cache
def shipped(template):
    """Its documents' files, by path."""
    root = templates()[template].folder
    return {path: read_source(root, path, file) for path, file in sorted(list_folder(root).files.items())}


def new_source(kind):
    return encode(new_document(kind, "new"), _GREYS)


@cache
def every_kind():
    """The blank template, with a new document of each kind and the smallest shipped one."""
    sources = dict(shipped("blank"))
    everything = [each for name in templates() for each in shipped(name).items()]
    for kind in (each for each in KINDS.values() if each.folder):
        sources[kind.path("new")] = new_source(kind)
        if own := [each for each in everything if kind_of(each[0]) is kind]:
            path, source = min(own, key=lambda each: len(each[1].yaml) + len(each[1].attached or b""))
            sources.setdefault(path, source)
    assert not [path for path, source in sources.items() if decode(path, source).broken]
    return sources
