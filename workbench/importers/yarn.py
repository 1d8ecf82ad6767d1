"""Yarn files, which are dialogue as they are."""

import unicodedata

from engine.content.limits import FORMAT, MAX_NODES
from engine.content.problems import ReadError
from engine.content.yarn.nodes import read_nodes
from engine.core.data import Record
from workbench.importers.files import Outside
from workbench.importers.importer import Draft
from workbench.model import line_ids


def _bare(line: str) -> str:
    return line.partition("//")[0].strip()


def _as_nodes(data: Record) -> Record:
    """Each node with the lines before it."""
    nodes, lines = list[Record](), list[str]()
    for line in data["lines"]:
        lines.append(line)
        if _bare(line) == "===":
            headers = (each.partition(":") for each in map(_bare, lines))
            title = next((value.strip() for key, _, value in headers if key.strip() == "title"), "")
            nodes.append({"title": title, "lines": lines})
            lines = []
    return {"format": FORMAT, "nodes": nodes, "end": lines}


def _as_lines(data: Record) -> Record:
    return {
        "format": FORMAT,
        "lines": [*(line for each in data["nodes"] for line in each["lines"]), *data["end"]],
    }


def read(file: Outside) -> list[Draft]:
    text = unicodedata.normalize("NFC", file.text())
    if len(lines := text.split("\n")) >= MAX_NODES:
        raise ReadError(f"It has more than the limit of {MAX_NODES:,} lines.")
    marks = [(number, _bare(line)) for number, line in enumerate(lines, 1)]
    last = next(((number, line) for number, line in reversed(marks) if line), (1, ""))
    if not read_nodes(text) or not any(line == "---" for _, line in marks):
        raise ReadError("It has no Yarn node in it.")
    if last[1] != "===":
        raise ReadError("It is cut short: its last node does not end with “===”.", last[0])
    tagged = line_ids.adding(lines, set(), file.stem)
    fields = {"lines": [tagged.get(row, line) for row, line in enumerate(lines)]}
    return [Draft("dialogue", file.stem, fields, keys={"nodes": "title"}, view=(_as_nodes, _as_lines))]
