"""Writing changed data into the text it was read from, touching only what changed."""

import re
from difflib import SequenceMatcher
from typing import Any

import numpy as np

from engine.content import yaml_write as write
from engine.content.problems import ReadError
from engine.content.schema import Schema, child, filled, variant_of
from engine.content.yaml_read import to_data
from engine.content.yaml_tree import Node, parse
from engine.core.data import Record


def splice(text: str, schema: Schema, new: Record) -> str:
    """`text`, changed as little as it takes to read as `new`. Lines must end in a bare line feed."""
    root = parse(text)
    old = filled(schema, to_data(root, schema))
    if write.same(old, new):
        return text
    ended = text if text.endswith("\n") else text + "\n"
    # An edit under an anchor would change its aliases too, so the second try writes them all out.
    for expand_aliases in (False, True):
        splicer = _Splicer(ended, expand_aliases)
        splicer.value(root, schema, old, new)
        result = splicer.result()
        if _reads_as(result, schema, new):
            return result
    # Layouts that the splicer does not know, such as "? key", are written afresh under their comments.
    return _Splicer(ended).comments(root, 0, len(ended), 0) + write.block(schema, new)


def _reads_as(text: str, schema: Schema, data: Record) -> bool:
    try:
        return write.same(filled(schema, to_data(parse(text), schema)), data)
    except ReadError:
        return False


class _Splicer:
    def __init__(self, text: str, expand_aliases: bool = False) -> None:
        self.text = text
        self.expand_aliases = expand_aliases
        self.edits: list[tuple[int, int, str]] = []

    def result(self) -> str:
        parts, done = [], 0
        for start, end, new in sorted(self.edits, key=lambda edit: edit[:2]):
            parts += [self.text[done:start], new]
            done = end
        return "".join(parts) + self.text[done:]

    def value(self, node: Node, schema: Schema, old: Any, new: Any) -> bool:
        """Edit a value in place. False, with nothing done, if its holder must write it anew."""
        if write.same(old, new) and not (self.expand_aliases and (node.items or node.kind == "alias")):
            return True
        if isinstance(new, np.ndarray):
            return self._grid(node, old, new)
        if node.kind == "map" and isinstance(new, dict):
            return self._map(node, schema, old, new)
        if node.kind == "list" and isinstance(new, list):
            return self._list(node, child(schema, 0), old, new)
        if node.style in ("|", ">") or node.start == node.end:
            return False
        self.edits.append((node.start, node.end, write.inline(schema, new)))
        return True

    def comments(self, node: Node, start: int, end: int, indent: int) -> str:
        """The comments between two places, each on a line of its own."""
        gaps, pending = [], [node]
        while pending:
            each = pending.pop()
            if each.kind in ("list", "map"):
                pending += sorted([*each.keys.values(), *each.items], key=lambda n: -n.start)
            elif each.start >= start:
                gaps.append(self.text[start : each.start])
                start = self.text.index("\n", each.start) if each.style in ("|", ">") else each.start
                gaps.append(self.text[each.start : start])
                start = each.end
        found = re.findall(r"#.*", "\n".join([*gaps, self.text[start:end]]))
        return "".join(f"{' ' * indent}{comment}\n" for comment in found)

    def _grid(self, node: Node, old: Any, new: Any) -> bool:
        rows = list(re.finditer(r"\n *(\S.*)", self.text[node.start : node.end]))
        if node.style != "|" or old.shape != new.shape or len(rows) != len(new):
            return False
        for y in np.flatnonzero((old != new).any(axis=1)):
            start, end = rows[y].span(1)
            self.edits.append((node.start + start, node.start + end, write.grid_rows(new[y : y + 1])[0]))
        return True

    def _map(self, node: Node, schema: Schema, old: Record, new: Record) -> bool:
        fields, entries = variant_of(schema, new), node.entries()
        added = {
            key: value
            for key, value in write.written(schema, new).items()
            if key not in entries and not (key in old and write.same(old[key], value))
        }
        if old.get("type") != new.get("type") or not (entries.keys() & new.keys() or added):
            return False
        if node.style == "flow":
            if not entries or entries.keys() - new.keys():
                return False
            for key, each in entries.items():
                self._in_brackets(each, child(fields, key), old[key], new[key])
            pairs = (write.inline({}, k) + ": " + write.inline(child(fields, k), v) for k, v in added.items())
            self.edits.append((node.items[-1].end, node.items[-1].end, "".join(f", {p}" for p in pairs)))
            return True
        indent = self._column(next(iter(node.keys.values())).start)
        for key, each in entries.items():
            start, end = node.keys[key].start, self._line_end(each)
            if key not in new:
                self.edits.append((start - indent, end, ""))
            elif not self.value(each, child(fields, key), old[key], new[key]):
                lines = write.entry(key, child(fields, key), new[key], indent)[indent:]
                self.edits.append((start, end, lines + self.comments(each, node.keys[key].end, end, indent)))
        end = self._line_end(node)
        self.edits += [(end, end, write.entry(k, child(fields, k), v, indent)) for k, v in added.items()]
        return True

    def _in_brackets(self, node: Node, schema: Schema, old: Any, new: Any) -> None:
        if not self.value(node, schema, old, new):
            line = write.inline(schema, new)
            kept = self.comments(node, node.start, node.end, 1)
            self.edits.append((node.start, node.end, line + (kept and kept + " " * self._column(node.start))))

    def _list(self, node: Node, schema: Schema, old: list[Any], new: list[Any]) -> bool:
        if node.style == "flow" and len(old) == len(new):
            for each, was, now in zip(node.items, old, new, strict=True):
                self._in_brackets(each, schema, was, now)
            return True
        if node.style == "flow" or not new:
            return False
        dashes = [self._dash(node, index) for index in range(len(old))]
        indent = self._column(dashes[0])
        ends = [self._line_end(each) for each in node.items]
        starts = [dashes[0] - indent, *ends[:-1]]  # an item takes the comments above it along
        if self.text[starts[0] : dashes[0]].strip():
            return False
        old_keys, new_keys = ([_fingerprint(schema, each) for each in side] for side in (old, new))
        sources = _match(old_keys, new_keys)
        unused = sorted(set(range(len(old))) - set(sources))
        lines = []
        for index, now in zip(sources, new, strict=True):
            if index is None:
                lines.append(write.item(schema, now, indent))
                continue
            inner = _Splicer(self.text, self.expand_aliases)
            if inner.value(node.items[index], schema, old[index], now):
                inner.edits += [(0, starts[index], ""), (ends[index], len(self.text), "")]
                lines.append(inner.result())
            else:
                kept = self.comments(node.items[index], starts[index], ends[index], indent)
                lines.append(kept + write.item(schema, now, indent))
        lines += [self.comments(node.items[i], starts[i], dashes[i], indent) for i in unused]
        self.edits.append((starts[0], ends[-1], "".join(lines)))
        return True

    def _dash(self, node: Node, index: int) -> int:
        """Where the "-" of a list's item stands."""
        after = node.items[index - 1].end if index else node.start
        match = re.compile(r"(?:\s|#.*|&\S+)*+(-)").match(self.text, after)
        return match.start(1) if match else node.items[index].start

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


def _match(old: list[str], new: list[str]) -> list[int | None]:
    """For each new item, the old one that it was: kept in place, moved, or else edited where it stood."""
    sources: list[int | None] = [None] * len(new)
    steps = SequenceMatcher(None, old, new).get_opcodes()
    left: dict[str, list[int]] = {}
    for step, i, i_end, j, j_end in steps:
        if step == "equal":
            sources[j:j_end] = range(i, i_end)
        else:
            for index in range(i, i_end):
                left.setdefault(old[index], []).append(index)
    for j, key in enumerate(new):
        if sources[j] is None and left.get(key):
            sources[j] = left[key].pop(0)
    used = set(sources)
    for _, i, i_end, j, j_end in steps:
        free = (index for index in range(i, i_end) if index not in used)
        for place in range(j, j_end):
            if sources[place] is None:
                sources[place] = next(free, None)
    return sources
