"""Random edits, and the layouts that people give a YAML file."""

import json

import numpy as np

from engine.content.document import as_array
from engine.content.schema import child, default_of, variant_of
from engine.content.yaml_tree import parse
from workbench.model.edits import Delete, Insert, Paint, Put, moved

TEXTS = [
    "no",
    "on",
    "1.10",
    "007",
    "null",
    "~",
    "a: b",
    "# x",
    "it's",
    'a "b"',
    "é 猫 🐈",
    "[x], y",
    "a\nb",
    "- x",
    "*a",
]


def fields(schema, value, field=()):
    yield field, schema, value
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from fields(child(variant_of(schema, value), key), value[key], (*field, key))


def random_edits(chance, document):
    """One change of the kind that a panel makes. The project may refuse it."""
    found = list(fields(document.kind.schema, document.data))[1:]
    shape = chance.choice(sorted({type(value).__name__ for *_, value in found}))
    field, schema, value = chance.choice([each for each in found if type(each[2]).__name__ == shape])
    path = document.path
    if schema.get("x-bulk") == "file":
        return [Put(path, field, as_array(chance.choice([b"", b"RIFF one", b"OggS another"])))]
    if isinstance(value, np.ndarray):
        y, x = (chance.randrange(side) for side in value.shape[:2])
        area = value[y : y + 2, x : x + 3]
        return [Paint(path, field, x, y, chance.choice([area[::-1, ::-1], np.full_like(area, value.max())]))]
    if isinstance(value, list):
        at, to = (chance.randrange(len(value) or 1) for _ in range(2))
        options = [[Insert(path, (*field, chance.randint(0, len(value))), default_of(schema["items"]))]]
        if value:
            options += [[Delete(path, (*field, at))], moved(document, (*field, at), to)]
            options += [[Insert(path, (*field, to), value[at])]]
        return chance.choice(options)
    if isinstance(value, dict):
        if "x-variants" in schema:
            return [Put(path, field, {"type": chance.choice(list(schema["x-variants"]))})]
        if "propertyNames" in schema and value:
            key = chance.choice(sorted(value))
            return chance.choice([[Delete(path, (*field, key))], [Put(path, (*field, "Z9"), value[key])]])
        return [Put(path, field, default_of(schema))]
    if isinstance(value, bool):
        return [Put(path, field, not value)]
    if isinstance(value, str) and field[-1] != "type" and field != ("colors",):
        return [Put(path, field, chance.choice(schema.get("enum") or [*TEXTS, "123456", "12e456"]))]
    return [Put(path, field, value + chance.choice([-1, 1, 7]) if isinstance(value, int) else value)]


class Layout:
    """Writes a document again with the same meaning. Each comment is numbered, so none stands for another."""

    def __init__(self, chance, flow, comments, aliases):
        self.chance, self.flow, self.comments, self.aliases = chance, flow, comments, aliases
        self.count, self.anchors = 0, {}

    def write(self, text):
        root, start = parse(text), self.chance.choice(["", "---\n"])
        if self.chance.random() < self.flow / 4:
            return self.above(0) + start + self.in_brackets(root, 0) + "\n" + self.above(0)
        return self.above(0) + start + self.block(root, self.chance.choice([0, 0, 2])) + self.above(0)

    def note(self):
        self.count += 1
        return f"  # note {self.count}: é, [x] - 🐈" if self.chance.random() < self.comments else ""

    def above(self, indent):
        note = self.note().lstrip()
        return note and self.chance.choice(["", "\n"]) + " " * self.chance.choice([0, indent]) + note + "\n"

    def named(self, node):
        """An alias for the node, or else maybe an anchor to put before it."""
        said = repr([(each.kind, each.text, each.style) for each in node.nodes()])
        if self.chance.random() >= self.aliases:
            return "", ""
        if said in self.anchors:
            return f"*{self.anchors[said]} ", ""
        self.anchors[said] = f"a{len(self.anchors)}"
        return "", f"&{self.anchors[said]} "

    def in_brackets(self, node, indent):
        if node.kind == "scalar":
            is_plain = node.text and not node.style and not set(node.text) & set(",[]{}?")
            return node.text if is_plain else json.dumps(node.text, ensure_ascii=False)
        texts = [
            "".join(named) if (named := self.named(n))[0] else named[1] + self.in_brackets(n, indent + 2)
            for n in node.items
        ]
        if node.kind == "map":
            texts = [f"{key}: {text}" for key, text in zip(node.keys, texts, strict=True)]
        opening, closing = "{}" if node.kind == "map" else "[]"
        if not texts or self.chance.random() < 0.5:
            return opening + ", ".join(texts) + closing
        pad, commas = " " * (indent + 2), [*[","] * (len(texts) - 1), self.chance.choice(["", ","])]
        lines = (
            f"{self.above(indent)}{pad}{t}{c}{self.note()}\n" for t, c in zip(texts, commas, strict=True)
        )
        return f"{opening}{self.note()}\n{''.join(lines)}{pad[1:]}{closing}"

    def block(self, node, indent):
        heads = [f"{key}:" for key in node.keys] or ["-"] * len(node.items)
        return "".join(
            self.above(indent) + " " * indent + head + self.after(head, each, indent)
            for head, each in zip(heads, node.items, strict=True)
        )

    def after(self, head, node, indent):
        (alias, anchor), step = self.named(node), self.chance.choice([1, 2, 2, 4, 5])
        if alias:
            return f" {alias}{self.note()}\n"
        if node.style == "|":
            rows = "".join(f"{' ' * (indent + step + 1)}{row}\n" for row in node.text.splitlines())
            chomp = "" if node.text.endswith("\n") else "-"
            return f" {anchor}|{chomp}{self.note()}\n{rows}"
        if not node.items or self.chance.random() < self.flow:
            return f" {anchor}{self.in_brackets(node, indent)}{self.note()}\n"
        if head != "-" and node.kind == "list" and self.chance.random() < 0.3:
            step = 0
        body = self.block(node, indent + step)
        if head == "-" and step > 1 and not anchor and body.lstrip()[0] != "#":
            return body[indent + 1 :]
        return f" {anchor}{self.note()}\n{body}"
