"""YAML text as a tree of nodes that know where they stand.

Scalars stay text here: only a schema says that one is a number. Nothing is ever constructed from a tag.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
import yaml

from engine.content.limits import MAX_ALIAS_NODES, MAX_NESTING, MAX_NODES
from engine.content.problems import Field, ReadError

_LONG_BLOCK = re.compile(r"\|\n( +)[!-~][ -~]{200}")
_Blocks = dict[int, tuple[str, str]]
"""By the place of its “|”, how a block starts, and the dots that stand for that."""


@dataclass(slots=True)
class Node:
    kind: Literal["scalar", "list", "map", "alias"]
    start: int
    end: int
    line: int
    text: str = ""
    style: str = ""  # a scalar's quote or block indicator, or "flow" for a collection in brackets
    items: list["Node"] = field(default_factory=list)  # an alias has one: its target
    keys: dict[str, "Node"] = field(default_factory=dict)  # a map's keys, in the order of its items
    anchor: str = ""
    size: int = 1
    height: int = 1

    @property
    def target(self) -> "Node":
        return self.items[0] if self.kind == "alias" else self

    def entries(self) -> dict[str, "Node"]:
        return dict(zip(self.keys, self.items, strict=True))

    def nodes(self) -> Iterator["Node"]:
        """Itself and all that is written inside it, in the order of the text."""
        yield self
        keys = iter(self.keys.values())
        for each in () if self.kind == "alias" else self.items:
            if self.kind == "map":
                yield next(keys)
            yield from each.nodes()

    def line_of(self, path: Field) -> int:
        """The line of a field, or of the nearest thing around it that is written down."""
        node, line = self, self.line
        for key in path:
            node = node.target
            if isinstance(key, str) and key in node.keys:
                line, node = node.keys[key].line, node.entries()[key]
            elif isinstance(key, int) and node.kind == "list" and key < len(node.items):
                node = node.items[key]
                line = node.line
            elif isinstance(key, int) and node.style == "|":
                return node.line + 1 + key
            else:
                break
        return line


_NO_ITEMS, _NO_KEYS = list[Node](), dict[str, Node]()  # which all scalars share


def _abridged(text: str) -> tuple[str, _Blocks]:
    """With a dot for each row of what looks like a block of long, plain ASCII rows.

    Tile layers are most of a map's file, and the YAML parser would go through them a character at a time.
    """
    parts, blocks, done = [], {}, 0
    while match := _LONG_BLOCK.search(text, done):
        indent, start, rows = match[1], match.start(1), []
        while text.startswith(indent, start) and (end := text.find("\n", start)) > 0:
            if (row := text[start + len(indent) : end])[:1] <= " ":
                break
            rows.append(row)
            start = end + 1
        block = "\n".join([*rows, ""])
        letters = np.frombuffer(block.encode(), np.int8)
        if rows and np.count_nonzero(letters < ord(" ")) == len(rows) and letters.max() <= ord("~"):
            parts += [text[done : match.start(1)], f"{indent}.\n" * len(rows)]
            blocks[match.start()] = block, ".\n" * len(rows)
        else:
            parts.append(text[done:start])
        done = start
    return "".join(parts) + text[done:], blocks


def parse(text: str) -> Node:
    short, blocks = _abridged(text)
    if blocks:
        with suppress(yaml.YAMLError, ReadError):
            root = _Builder(short, blocks).build()
            if not blocks:  # or one was no block after all, but part of a comment or of other text
                return root
    try:
        return _Builder(text, {}).build()
    except yaml.MarkedYAMLError as error:
        at: Any = error.problem_mark
        unfinished = error.context_mark and ("flow" in str(error.context) or "scanning" in str(error.context))
        mark = error.context_mark if unfinished else error.problem_mark
        line = mark.line + 1 if mark else 1
        cause = " ".join(part for part in (error.problem, error.context) if part)
        found = text[at.index : at.index + 1]
        if found == "\t":
            cause, line = "a tab is used to indent; use spaces", at.line + 1
        elif (odd := text.find(":\xa0", 0, at.index + 2)) >= 0:
            cause, line = "a no-break space follows “:”; use an ordinary one", text.count("\n", 0, odd) + 1
        elif "mapping values" in cause:
            cause = "“:” cannot stand here; check the indent, and put text that has a colon in quotes"
        elif "cannot start any token" in cause:
            cause = f"“{found}” cannot start a value; put the text in quotes"
        raise ReadError(f"This is not valid YAML: {cause}.", line) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise ReadError(f"This is not text: {error.reason}. Save the file as UTF-8.", line) from None


class _Builder:
    def __init__(self, text: str, blocks: _Blocks) -> None:
        """It takes each of the `blocks` that were left out of the text when it comes to its place."""
        self.text, self.blocks = text, blocks
        self.left_out = 0
        self.anchors: dict[str, Node] = {}
        self.count = 0
        self.expanded = 0

    def build(self) -> Node:
        top = Node("list", 0, 0, 1)
        open_nodes: list[tuple[Node, str | None]] = [(top, None)]
        event: Any
        for event in iter(yaml.CBaseLoader(self.text).get_event, None):
            if type(event) is yaml.ScalarEvent and len(open_nodes) <= MAX_NESTING:
                node, anchor = self._node(event), event.anchor
            elif type(event) in (yaml.MappingEndEvent, yaml.SequenceEndEvent):
                node, anchor = open_nodes.pop()
                end = event.end_mark.index + self.left_out
                node.end = end if node.style == "flow" else node.items[-1].end
            elif isinstance(event, yaml.NodeEvent):
                node = self._node(event)
                anchor = None if node.kind == "alias" else event.anchor
                if len(open_nodes) + node.height > MAX_NESTING + 1:
                    raise ReadError(f"This is nested more than {MAX_NESTING} levels deep.", node.line)
                if node.kind in ("list", "map"):
                    open_nodes.append((node, anchor))
                    continue
            else:
                continue
            if anchor:
                self.anchors[anchor], node.anchor = node, anchor
            _attach(open_nodes[-1][0], node)
        documents = [node for node in top.items if node.end > node.start]
        if not documents:
            raise ReadError("The file is empty.")
        if len(documents) > 1:
            raise ReadError("A file holds one document, but “---” starts a second.", documents[1].line)
        return documents[0]

    def _node(self, event: Any) -> Node:
        start = event.start_mark.index + self.left_out
        if start in self.blocks and getattr(event, "value", "").startswith(self.blocks[start][1]):
            block, dots = self.blocks.pop(start)
            event.value = block + event.value.removeprefix(dots)
            self.left_out += len(block) - len(dots)
        end, line = event.end_mark.index + self.left_out, event.start_mark.line + 1
        self.count += 1
        if self.count > MAX_NODES:
            raise ReadError(f"The document has more than {MAX_NODES:,} values.", line)
        if type(event) is yaml.ScalarEvent and not event.tag:
            size = 1 + len(text := event.value) // 100
            return Node("scalar", start, end, line, text, event.style or "", _NO_ITEMS, _NO_KEYS, "", size)
        if isinstance(event, yaml.AliasEvent):
            if (target := self.anchors.get(event.anchor or "")) is None:
                raise ReadError(f"“*{event.anchor}” names no anchor that ends before it.", line)
            self.expanded += target.size + len(target.text) // 100
            if self.expanded > MAX_ALIAS_NODES:
                raise ReadError(f"Aliases expand to more than {MAX_ALIAS_NODES:,} values.", line)
            return Node("alias", start, end, line, items=[target], size=target.size, height=target.height)
        if event.tag:
            raise ReadError(f"YAML tags such as “{event.tag}” are not allowed in a document.", line)
        kind: Literal["list", "map"] = "map" if isinstance(event, yaml.MappingStartEvent) else "list"
        return Node(kind, start, end, line, style="flow" if event.flow_style else "")


def _attach(parent: Node, node: Node) -> None:
    parent.size += node.size
    if parent.height <= node.height:
        parent.height = node.height + 1
    if parent.kind == "list" or len(parent.keys) > len(parent.items):
        parent.items.append(node)
    elif node.kind != "scalar":
        raise ReadError("A field's name must be plain text. Put text with braces in quotes.", node.line)
    elif node.text == "<<":
        raise ReadError(
            "Merging with “<<” is not supported. Write the fields out, or alias all of them.", node.line
        )
    elif first := parent.keys.get(node.text):
        raise ReadError(f"“{node.text}” is given twice; it is also on line {first.line}.", node.line)
    else:
        parent.keys[node.text] = node
