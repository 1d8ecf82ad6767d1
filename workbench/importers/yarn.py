"""Yarn files, which are dialogue as they are."""

import unicodedata

from engine.content.limits import MAX_NODES
from engine.content.problems import ReadError
from engine.content.yarn.nodes import read_nodes
from workbench.importers.files import Outside
from workbench.importers.importer import Draft, Importer
from workbench.model import line_ids


def _read(file: Outside) -> list[Draft]:
    text = unicodedata.normalize("NFC", file.text())
    if len(lines := text.split("\n")) >= MAX_NODES:
        raise ReadError(f"It has more than the limit of {MAX_NODES:,} lines.")
    marks = [(number, line.partition("//")[0].strip()) for number, line in enumerate(lines, 1)]
    last = next(((number, line) for number, line in reversed(marks) if line), (1, ""))
    if not read_nodes(text) or not any(line == "---" for _, line in marks):
        raise ReadError("It has no Yarn node in it.")
    if last[1] != "===":
        raise ReadError("It is cut short: its last node does not end with “===”.", last[0])
    tagged = line_ids.adding(lines, set(), file.stem)
    return [
        Draft("dialogue", file.stem, {"lines": [tagged.get(row, line) for row, line in enumerate(lines)]})
    ]


IMPORTER = Importer("Yarn dialogue", (".yarn",), _read)
