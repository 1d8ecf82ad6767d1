"""The `#line:` ids that keep translations and voices attached to lines of Yarn. Every other byte is left alone."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import count

from engine.content.yarn.expressions import YarnError
from engine.content.yarn.lines import read_line
from engine.content.yarn.nodes import Node, read_nodes
from engine.dialogue.translations import ID

Changes = dict[int, str]
"""New text, by the number of a line from 0."""


@lru_cache(maxsize=20_000)
def _own_ids(node: Node) -> list[tuple[int, str]]:
    return [
        (each.row, each.line_id)
        for each in node.statements
        if each.line_id or (each.kind in ("line", "option", "item") and not each.shadows)
    ]


def ids_of(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """The number of each line that has or needs an id, with that id, such as "line:0a1b2c3d", or else nothing."""
    for node, first in read_nodes("\n".join(lines)):
        yield from ((first + row - 1, own) for row, own in _own_ids(node))


def _comment_at(line: str) -> int:
    """Or else its end. Two slashes may also be in a text or in an expression."""
    for found in re.finditer("(?=//)", line):
        with suppress(YarnError):
            if read_line(line[: found.start()].strip()) == read_line(line.strip()):
                return found.start()
    return len(line)


def _tagged(line: str, old: str, new: str) -> str:
    words = line[: _comment_at(line)].rstrip()
    if not old:
        return f"{words} #{new}{line[len(words) :]}"
    at = [each.start() for each in re.finditer(rf"#{re.escape(old)}(?![^\s#])", words)][-1] + 1
    return line[:at] + new + line[at + len(old) :]


def _renamed(lines: Sequence[str], rows: list[tuple[int, str]], taken: Container[str], salt: str) -> Changes:
    """An id follows from the words, so the same edit gives the same file on every machine."""
    changes, made = {}, set()
    tries: dict[str, Iterator[int]] = defaultdict(count)
    for row, old in rows:
        seeds = (f"{salt}\n{lines[row].strip()}\n{number}" for number in tries[lines[row].strip()])
        ids = (ID + hashlib.sha256(each.encode(errors="replace")).hexdigest()[:8] for each in seeds)
        made.add(new := next(each for each in ids if each not in taken and each not in made))
        changes[row] = _tagged(lines[row], old, new)
    return changes


def adding(lines: Sequence[str], elsewhere: set[str], name: str = "") -> Changes:
    """An id for each line and option that lacks one. `elsewhere` are those of the other files."""
    found = list(ids_of(lines))
    return _renamed(
        lines, [each for each in found if not each[1]], elsewhere | {own for _, own in found}, name
    )


def edited(before: Sequence[str], after: Sequence[str]) -> range:
    """The lines of `after` from the first that differs to the last."""
    most = min(len(before), len(after))
    first = next((number for number in range(most) if before[number] != after[number]), most)
    same = next((back for back in range(most - first) if before[-1 - back] != after[-1 - back]), most - first)
    return range(first, len(after) - same)


def telling_apart(
    before: Sequence[str], after: Sequence[str], elsewhere: set[str], name: str = ""
) -> Changes:
    """A new id for each copy that an edit has made of a line, here or from `elsewhere`. The original keeps its own."""
    had, has = (Counter(own for _, own in ids_of(each)) for each in (before, after))
    extra = {
        own: kept for own, now in has.items() if own and now > (kept := had[own] or own not in elsewhere)
    }
    if not extra:
        return {}
    rows: dict[str, list[int]] = defaultdict(list)
    for row, own in ids_of(after):
        if own in extra:
            rows[own].append(row)
    first = {own: row for row, own in reversed(list(ids_of(before)))}
    touched, copies = edited(before, after), list[tuple[int, str]]()
    for own, found in rows.items():
        was = before[max(0, first[own] - 1) : first[own] + 1] if own in first else None
        likeliest = sorted(found, key=lambda row: (row in touched, after[max(0, row - 1) : row + 1] != was))
        copies += ((row, own) for row in likeliest[extra[own] :])
    return _renamed(after, sorted(copies), elsewhere | has.keys(), name)
