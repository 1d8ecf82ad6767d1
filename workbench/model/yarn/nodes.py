"""Where a file's nodes are and how they lead to each other, and creating, placing, renaming and deleting them."""

import re
from bisect import bisect_right
from collections.abc import Collection, Mapping

from engine.content.kinds.dialogue import nodes_of
from engine.content.vocabulary.talking import NODE
from engine.content.yarn.expressions import NAME
from engine.content.yarn.nodes import Node
from workbench.model import line_ids
from workbench.model.edits import Edit, Put
from workbench.model.project import Project
from workbench.model.yarn.splices import Lines, changes, lead_of

_POSITION = re.compile(r"(-?\d{1,7})(?:\.\d*)?\s*,\s*(-?\d{1,7})(?:\.\d*)?")
_ID = re.compile(r"#(line:[^\s#]+)")
_END = re.compile(r"[ \t]*===+[ \t]*(?://.*)?")


class Layout:
    """Of one version of a file. Nodes go by their numbers, and rows count from 0 in the file."""

    def __init__(self, lines: Lines) -> None:
        self.lines, self.placed = lines, nodes_of({"lines": lines})
        self.nodes = [each.node for each in self.placed]
        self.tops = [each.line - 1 for each in self.placed]

    def at(self, row: int) -> int | None:
        return bisect_right(self.tops, row) - 1 if self.tops else None

    def title_row(self, number: int) -> int:
        return self.tops[number] + self.nodes[number].row

    def end(self, number: int) -> int:
        """The row of its “===”, or the end of the file if it has none."""
        rows = range(self.tops[number], len(self.lines))
        return next((row for row in rows if _END.fullmatch(self.lines[row])), len(self.lines))

    def headers(self, number: int, key: str = NAME) -> list[int]:
        top, pattern = self.tops[number], re.compile(rf"\s*{key}\s*:")
        return [row for row in range(top, top + self.nodes[number].start) if pattern.match(self.lines[row])]


def dialogues(project: Project) -> dict[str, Lines]:
    """The lines of each readable file, by its path."""
    files = (each for each in project.documents.values() if each.kind.name == "dialogue")
    return {each.path: each.data["lines"] for each in sorted(files, key=lambda e: e.path) if not each.broken}


def numbered(project: Project, name: str, lines: Lines, rows: Collection[int]) -> Lines:
    """With an id on each of some rows that needs one."""
    if not (rows := [row for row in rows if lines[row].strip() and "#line:" not in lines[row]]):
        return lines
    top = next((row + 1 for row in reversed(range(min(rows))) if _END.fullmatch(lines[row])), 0)
    end = next((row for row in range(max(rows), len(lines)) if _END.fullmatch(lines[row])), len(lines))
    taken = {own for each in dialogues(project).values() for own in _ID.findall("\n".join(each))}
    tagged, made = line_ids.adding(lines[top : end + 1], taken, name), list(lines)
    for row in rows:
        made[row] = tagged.get(row - top, lines[row])
    return made


def position_of(node: Node) -> tuple[int, int] | None:
    found = _POSITION.fullmatch(node.headers.get("position", ""))
    return (int(found[1]), int(found[2])) if found else None


def with_value(header: str, value: str) -> str:
    """A header's line with another value, and its spacing and comment as they were."""
    return re.sub(r"^([^:]*:\s*).*?(\s*(?://.*)?)$", lambda found: found[1] + value + found[2], header)


def placed(layout: Layout, places: Mapping[int, tuple[int, int]]) -> Lines:
    lines = list(layout.lines)
    for number, (x, y) in sorted(places.items(), reverse=True):
        if rows := layout.headers(number, "position"):
            lines[rows[-1]] = with_value(lines[rows[-1]], f"{x},{y}")
        elif (start := layout.nodes[number].start) >= 0:
            row = layout.tops[number] + start
            lines.insert(row, f"{lead_of(lines[row])}position: {x},{y}")
    return lines


def title_from(typed: str) -> str:
    """The nearest that a title can be to some words."""
    title = re.sub(r"\W+", "_", typed.strip()).strip("_")
    return title if not title or re.fullmatch(NAME, title) else f"_{title}"


def why_not(layout: Layout, title: str, own: str = "") -> str | None:
    if not re.fullmatch(NAME, title):
        return "A title is letters, digits and “_”, with no digit first."
    if title != own and any(each.title == title for each in layout.nodes):
        return f"This file has a node “{title}” already."
    return None


def free_title(taken: Collection[str], stem: str = "Node") -> str:
    return next(
        each for n in range(1, len(taken) + 2) if (each := f"{stem}{n if n > 1 else ''}") not in taken
    )


def appended(lines: Lines, node: Lines) -> Lines:
    body = lines[:-1] if lines[-1] == "" else lines
    return [*body, *[""] * bool(body and body[-1].strip()), *node, ""]


def created(lines: Lines, title: str, place: tuple[int, int] | None = None) -> Lines:
    position = [f"position: {place[0]},{place[1]}"] if place else []
    return appended(lines, [f"title: {title}", *position, "---", "==="])


def text_of(layout: Layout, number: int) -> Lines:
    first = min(layout.headers(number), default=layout.tops[number])
    return layout.lines[first : layout.end(number) + 1]


def deleted(layout: Layout, numbers: Collection[int]) -> Lines:
    """Comments above a node may be about the whole file, so they stay."""
    lines = list(layout.lines)
    for number in sorted(numbers, reverse=True):
        first = min(layout.headers(number), default=layout.tops[number])
        del lines[first - (first > 0 and not lines[first - 1].strip()) : layout.end(number) + 1]
    return lines or [""]


def retitled(line: str, old: str, new: str) -> str:
    """A line whose jumps, detours and questions about a node name it by another title."""
    name = re.escape(old)
    patterns = (
        rf"(^\s*<<\s*(?:jump|detour)\s+){name}(?=\s*>>)",
        rf'(^\s*<<\s*(?:jump|detour)\s*\{{\s*"){name}(?="\s*\}})',
        rf'(\b(?:visited|visited_count|has_any_content)\s*\(\s*"){name}(?=[".])',
    )
    for pattern in patterns if old in line else ():
        line = re.sub(pattern, lambda found: found[1] + new, line)
    return line


def renaming(project: Project, path: str, number: int, new: str) -> list[Edit]:
    """The nodes of a group are renamed together. A file with a plain node of that title means its own."""
    layouts = {each: Layout(lines) for each, lines in dialogues(project).items()}
    node, edits = layouts[path].nodes[number], list[Edit]()
    for file, layout in layouts.items():
        twins = [n for n, each in enumerate(layout.nodes) if each.title == node.title]
        if file != path and any(not layout.nodes[each].when for each in twins):
            continue
        lines = list(layout.lines)
        if node.when or file == path:
            for each in (n for n in twins if layout.nodes[n].when) if node.when else [number]:
                row = layout.title_row(each)
                lines[row] = with_value(lines[row], new)
        for top, other in zip(layout.tops, layout.nodes, strict=True):
            asking = (s.row for s in other.statements if s.values or s.condition is not None)
            for row in (*asking, *(when.row for when in other.when)):
                lines[top + row] = retitled(lines[top + row], node.title, new)
        edits += changes(file, layout.lines, lines)
    uses = project.builder.uses(NODE, node.title)
    return edits + [Put(user, use.field, use.renamed(new)) for user, use in uses if use.symbol.owner == path]


def copies(given: Layout, into: Layout, shift: int) -> Lines:
    """The whole nodes of some text, moved a little. Those whose titles are taken get others, and so do their jumps."""
    whole = [n for n, each in enumerate(given.nodes) if each.title and given.end(n) < len(given.lines)]
    lines, taken = list(given.lines), {each.title for each in into.nodes}
    for number in whole:
        if (old := given.nodes[number].title) in taken and not given.nodes[number].when:
            taken.add(
                new := free_title(taken | {each.title for each in given.nodes}, old.rstrip("0123456789"))
            )
            lines = [retitled(line, old, new) for line in lines]
            lines[given.title_row(number)] = with_value(lines[given.title_row(number)], new)
    places = {
        n: (place[0] + shift, place[1] + shift) for n in whole if (place := position_of(given.nodes[n]))
    }
    made = Layout(placed(Layout(lines), places))
    return [line for number in whole for line in ("", *text_of(made, number))][1:]
