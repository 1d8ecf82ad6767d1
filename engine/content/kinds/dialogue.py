"""Dialogue: a Yarn file. In memory it is its lines, so that an edit, a problem and a reference each have one."""

from collections.abc import Iterator

from engine.content.kind import Kind, document_schema
from engine.content.problems import Finding
from engine.content.schema import hidden, listing, text
from engine.content.yarn.nodes import Placed, read_nodes
from engine.core.data import Record

_LINE = {key: each for key, each in text("Line").items() if key != "maxLength"}
SCHEMA = document_schema(
    "Dialogue",
    "Conversations, in Yarn Spinner 3's language.",
    lines=hidden(listing("Lines", _LINE, "The file is plain Yarn, and not YAML.", low=1, high=1_000_000)),
) | {"x-plural": "Dialogue"}


def nodes_of(data: Record) -> list[Placed]:
    return read_nodes("\n".join(data["lines"]))


def _verify(data: Record) -> Iterator[Finding]:
    whole = "".join(data["lines"])
    if "\n" in whole or "\r" in whole:
        yield Finding(("lines",), "A line of Yarn cannot have a line break in it.")


def _facts(data: Record) -> Record:
    nodes = [node for node, _ in nodes_of(data)]
    said = [
        each.text for node in nodes for each in node.statements if each.kind in ("line", "option", "item")
    ]
    return {"nodes": [node.title for node in nodes], "lines": len(said)}


KIND = Kind(
    "dialogue",
    "dialogues",
    SCHEMA,
    lambda: {"lines": ["title: Start", "---", "===", ""]},
    _verify,
    compile=lambda data: {},  # all the files are compiled together, by `engine.content.yarn.project`
    facts=_facts,
    suffix=".yarn",
)
