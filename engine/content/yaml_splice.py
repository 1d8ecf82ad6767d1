"""Writing changed data into the text it was read from, touching only what changed."""

import re
from typing import Any

import numpy as np

from engine.content import yaml_write as write
from engine.content.grid_text import grid_rows
from engine.content.problems import ReadError
from engine.content.schema import Schema, child, filled, variant_of
from engine.content.yaml_items import in_brackets, match, with_dropped
from engine.content.yaml_read import to_data
from engine.content.yaml_tree import Node, parse
from engine.core.data import Record

_COMMENT = re.compile(r"#.*")
_DASH = re.compile(r"(?:\s|#.*|&\S+)*+(-)")


def splice(text: str, schema: Schema, new: Record) -> str:
    """`text`, changed as little as it takes to read as `new`. Lines must end in a bare line feed."""
    root = parse(text)
    old = filled(schema, to_data(root, schema))
    if write.same(old, new):
        return text
    ended = text.removesuffix("\n") + "\n"
    if ended != text:  # a block of text on the last line reads differently once that line is ended
        root = parse(ended)
        old = filled(schema, to_data(root, schema))
    splicer = _Splicer(ended, "*" in ended and any(node.kind == "alias" for node in root.nodes()))
    if (body := splicer.value(root, schema, old, new)) is not None:
        result = ended[: root.start] + body + ended[splicer.end(root) :]
        for candidate in [result.removesuffix("\n")] * (ended != text) + [result]:
            if _reads_as(candidate, schema, new):
                return candidate
    # Layouts that the splicer does not know, such as "? key", are written afresh under their comments.
    return _lines(splicer.comments(root, 0, len(ended)), 0) + write.block(schema, new)


def _reads_as(text: str, schema: Schema, data: Record) -> bool:
    try:
        return write.same(filled(schema, to_data(parse(text), schema)), data)
    except ReadError:
        return False


def _lines(comments: list[str], indent: int) -> str:
    return "".join(f"{' ' * indent}{comment}\n" for comment in comments)


class _Splicer:
    """Visits values in the order in which they will be written."""

    def __init__(self, text: str, has_aliases: bool) -> None:
        self.text = text
        self.has_aliases = has_aliases
        self.intact: dict[str, Node | None] = {}
        """What each anchor marks at this point of the new text, if that still reads as it did."""

    def value(self, node: Node, schema: Schema, old: Any, new: Any) -> str | None:
        """What goes from the start of a node to its `end`. None if its holder must write it anew."""
        unchanged = write.same(old, new)
        if node.kind == "alias":
            unchanged &= self.intact.get(node.target.anchor) is node.target
        if unchanged and not (self.has_aliases and node.items and node.kind != "alias"):
            text: str | None = self.text[node.start : self.end(node)]
        elif isinstance(new, np.ndarray):
            text = self._grid(node, old, new)
        elif node.kind == "map" and isinstance(new, dict):
            text = self._map(node, schema, old, new)
        elif node.kind == "list" and isinstance(new, list):
            text = self._list(node, child(schema, 0), old, new)
        elif node.target.items or node.style in ("|", ">") or node.start == node.end:
            text = None
        else:
            text = write.inline(schema, new)
        if text is None:
            self.intact |= {each.anchor: None for each in node.nodes()}
        elif node.anchor:
            self.intact[node.anchor] = node if unchanged else None
        return text

    def end(self, node: Node) -> int:
        """A block takes in the whole of its last line, but not the blank lines after it."""
        is_block = node.style in ("|", ">") or (node.kind in ("list", "map") and not node.style)
        return self._line_end(node) if is_block else node.end

    def comments(self, node: Node, start: int, end: int) -> list[str]:
        """The comments between two places around a node."""
        gaps = []
        for each in node.nodes():
            if each.kind == "scalar":
                begins = self.text.index("\n", each.start) if each.style in ("|", ">") else each.start
                gaps.append(self.text[start:begins])
                start = each.end
        return _COMMENT.findall("\n".join([*gaps, self.text[start:end]]))

    def _grid(self, node: Node, old: Any, new: Any) -> str | None:
        lines = self.text[node.start : self.end(node)].split("\n")
        rows = [number for number, line in enumerate(lines) if number and line.strip()]
        if node.style != "|" or old.shape != new.shape or len(rows) != len(new):
            return None
        for y in np.flatnonzero((old != new).any(axis=1)):
            line = lines[rows[y]]
            lines[rows[y]] = line.replace(line.strip(), grid_rows(new[y : y + 1])[0])
        return "\n".join(lines)

    def _map(self, node: Node, schema: Schema, old: Record, new: Record) -> str | None:
        fields, entries = variant_of(schema, new), node.entries()
        added = {
            key: value
            for key, value in write.written(schema, new).items()
            if key not in entries and not (key in old and write.same(old[key], value))
        }
        if old.get("type") != new.get("type") or not (entries.keys() & new.keys() or added):
            return None
        if node.style == "flow":
            return self._flow_map(node, fields, old, new, added)
        first = next(iter(node.keys.values()))
        indent, done, parts = self._column(first.start), node.start, []
        for key, each in entries.items():
            start, end = node.keys[key].start, self._line_end(each)
            before, done = self.text[done:start], end
            if key not in new and before:
                parts.append(before.rstrip(" "))
            elif key not in new:  # the map starts in mid-line, so what follows moves up into its place
                while done < node.end and self.text[done] in " \n":
                    done += 1
            elif (text := self.value(each, child(fields, key), old[key], new[key])) is not None:
                parts += [before, self.text[start : each.start], text, self.text[self.end(each) : end]]
            else:
                lines = write.entry(key, child(fields, key), new[key], indent)[indent:]
                parts += [before, self._with_comments(lines, each, node.keys[key].end, indent)]
        lines = "".join(write.entry(key, child(fields, key), value, indent) for key, value in added.items())
        text = "".join(parts)
        return text + lines[indent:] if not text.strip(" ") else text.rstrip(" ") + lines

    def _with_comments(self, lines: str, node: Node, start: int, indent: int) -> str:
        """A value's new lines with its old comments. One that was on its first line stays there."""
        comments = self.comments(node, start, self._line_end(node))
        first_line = self.text[start : self.text.index("\n", start)]
        if comments and first_line.endswith(comments[0]):
            lines = lines.replace("\n", f"  {comments.pop(0)}\n", 1)
        return lines + _lines(comments, indent)

    def _flow_map(self, node: Node, fields: Schema, old: Record, new: Record, added: Record) -> str | None:
        if not node.items or node.end == node.items[-1].end or any(n.start == n.end for n in node.items):
            return None  # no layout to keep, no braces, or a key with no value
        sources: list[int | None] = []
        texts = []
        for index, (key, each) in enumerate(node.entries().items()):
            if key in new:
                sources.append(index)
                value = self._flow_value(each, child(fields, key), old[key], new[key])
                texts.append(self.text[node.keys[key].start : each.start] + value)
        texts += [f"{write.inline({}, k)}: {write.inline(child(fields, k), v)}" for k, v in added.items()]
        gaps = self._gaps(node, list(node.keys.values()))
        return in_brackets(gaps, sources + [None] * len(added), texts)

    def _gaps(self, node: Node, firsts: list[Node]) -> list[str]:
        starts, ends = [node.start, *(n.end for n in node.items)], [*(n.start for n in firsts), node.end]
        return [self.text[start:end] for start, end in zip(starts, ends, strict=True)]

    def _flow_value(self, node: Node, schema: Schema, old: Any, new: Any) -> str:
        if (text := self.value(node, schema, old, new)) is not None:
            return text
        pad = " " * self._column(node.start)
        kept = "".join(f"{comment}\n{pad}" for comment in self.comments(node, node.start, node.end))
        return f"{kept and ' '}{kept}{write.inline(schema, new)}"

    def _list(self, node: Node, schema: Schema, old: list[Any], new: list[Any]) -> str | None:
        if not (old and new):
            return None
        sources = match(*([_fingerprint(schema, each) for each in side] for side in (old, new)))
        if node.style == "flow":
            texts = [
                write.inline(schema, now)
                if i is None
                else self._flow_value(node.items[i], schema, old[i], now)
                for i, now in zip(sources, new, strict=True)
            ]
            return in_brackets(self._gaps(node, node.items), sources, texts)
        dashes = [self._dash(node, index) for index in range(len(old))]
        indent = self._column(dashes[0])
        ends = [self._line_end(each) for each in node.items]
        # An item takes the comments above it along, but those above the first are about the whole list.
        above = ["", *(self.text[end : dash - indent] for end, dash in zip(ends, dashes[1:], strict=False))]
        lines = []
        for index, place in with_dropped(sources, len(old)):
            if index is None or place is None:
                kept = above[index] if index and "#" in above[index] else ""
                lines.append(kept if place is None else write.item(schema, new[place], indent))
                continue
            each, dash = node.items[index], dashes[index]
            if (text := self.value(each, schema, old[index], new[place])) is None:
                text = self._with_comments(write.item(schema, new[place], indent), each, dash, indent)
            else:
                text = (
                    " " * indent
                    + self.text[dash : each.start]
                    + text
                    + self.text[self.end(each) : ends[index]]
                )
            lines += [above[index], text]
        return self.text[node.start : dashes[0]] + "".join(lines).removeprefix(" " * indent)

    def _dash(self, node: Node, index: int) -> int:
        """Where the "-" of a list's item stands."""
        found = _DASH.match(self.text, node.items[index - 1].end if index else node.start)
        return found.start(1) if found else node.items[index].start

    def _column(self, position: int) -> int:
        return position - self.text.rfind("\n", 0, position) - 1

    def _line_end(self, node: Node) -> int:
        """Just past the last line of a value, before the blank lines that a block of text takes in."""
        end = node.end
        while end > node.start and self.text[end - 1] in " \n":
            end -= 1
        return self.text.index("\n", end) + 1


def _fingerprint(schema: Schema, value: Any) -> str:
    """What tells list items apart: an id or a name where they have one, else all that they say."""
    if isinstance(value, dict) and (label := value.get("id") or value.get("name")):
        return f"{value.get('type')} {label}"
    return write.inline(schema, value)
