"""Reading a file into nodes. Each is read by itself and remembered, so an edit costs only its own node."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from engine.content.yarn.expressions import NAME, Expression, YarnError, read_expression
from engine.content.yarn.lines import Statement, read_line
from engine.content.yarn.tree import Fault, nested

MAX_LINE = 10_000  # characters
_END = re.compile(r"(?m)^[ \t]*===+[ \t]*(?://.*)?(?:\n|\Z)")
_HEADER = re.compile(rf"({NAME})\s*:\s*(.*?)\s*(?://.*)?")
_START = re.compile(r"---+\s*(?://.*)?")
_ONCE = re.compile(r"once(?:\s+if\b(.*))?")


class When(NamedTuple):
    row: int
    once: bool
    condition: Expression  # or None


@dataclass(eq=False)
class Node:
    """Rows count from 0, where the node before it ends. It never changes once it has been read."""

    headers: dict[str, str] = field(default_factory=dict)
    row: int = 0  # of its title
    start: int = -1  # the row of its “---”
    when: list[When] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)  # one for each line, in order
    body: list[Statement] = field(default_factory=list)  # the same, nested
    faults: list[Fault] = field(default_factory=list)

    @property
    def title(self) -> str:
        return self.headers.get("title", "")


class Placed(NamedTuple):
    node: Node
    line: int  # of the file, from 1, at which its row 0 is


def read_nodes(text: str) -> list[Placed]:
    """Never raises. A node has the faults of its lines, and does without those."""
    found, at, line = [], 0, 1
    for end in _END.finditer(text):
        found.append(Placed(_read_node(text[at : end.start()], True), line))
        line += text.count("\n", at, end.end())
        at = end.end()
    last = _read_node(text[at:], False)
    return [*found, Placed(last, line)] if last.faults else found


@lru_cache(maxsize=20_000)
def _read_node(text: str, is_closed: bool) -> Node:
    node, after_blank = Node(), False
    for row, written in enumerate(text.split("\n")):
        line = written.strip()
        if not line or line.startswith("//"):
            after_blank = after_blank or not line
            continue
        try:
            if len(line) > MAX_LINE:
                raise YarnError(f"This line is longer than {MAX_LINE:,} characters.")
            if node.start < 0:
                _read_header(node, row, line)
                continue
            if _START.fullmatch(line):
                raise YarnError("Another node starts here, but the one before it has no “===” at its end.")
            statement = read_line(line)
        except YarnError as error:
            node.faults.append((row, str(error)))
            statement = _stand_in(line)
        indent = written[: len(written) - len(written.lstrip())]
        statement.row, statement.after_blank, after_blank = row, after_blank, False
        statement.indent = len(indent) + 7 * indent.count("\t")
        node.statements += [statement] * (node.start >= 0 and bool(statement.kind))
    node.body = nested(node.statements, node.faults)
    if is_closed or node.headers or node.start >= 0:
        _check_frame(node, is_closed)
    return node


def _stand_in(line: str) -> Statement:
    """A faulty line that opens a block still does, so that its end is not reported too."""
    opening = re.match(r"<<\s*(if|once|enum)\b", line)
    return Statement(opening[1] if opening else "")


def _read_header(node: Node, row: int, line: str) -> None:
    if _START.fullmatch(line):
        node.start = row
    elif header := _HEADER.fullmatch(line):
        key, value = header.groups()
        if key == "when":
            once = _ONCE.fullmatch(value)
            condition = once[1] if once else None if value == "always" else value
            node.when.append(When(row, bool(once), None if condition is None else read_expression(condition)))
        elif key == "title" and node.title:
            raise YarnError(f"“{node.title}” needs “---” and “===” before another title.")
        node.headers[key] = value
        node.row = row if key == "title" else node.row
    elif not line.startswith("#") and not node.faults:
        raise YarnError("A node starts with headers such as “title: Start”, and then “---”.")


def _check_frame(node: Node, is_closed: bool) -> None:
    if not node.title:
        node.faults.append((max(0, node.start), "This node has no title. Add one such as “title: Start”."))
    elif not re.fullmatch(NAME, node.title):
        message = f"“{node.title}” cannot be a title, which is letters, digits and “_”, with no digit first."
        node.faults.append((node.row, message))
    elif node.start < 0:
        node.faults.append((node.row, f"“{node.title}” has no “---” after its headers."))
    elif not is_closed:
        node.faults.append((node.row, f"“{node.title}” has no “===” at its end."))
