"""Places in a conversation, by node title and line key, so that they outlive edits to the dialogue."""

from typing import Any

from engine.core.data import Record
from engine.dialogue.machine import Cursor
from engine.dialogue.program import Address, Program

_NUMBER = range(2**31)
SHAPE = [{"file": str, "node": str, "nth": _NUMBER, "step": _NUMBER, "at": str, "after": [[str, _NUMBER]]}]
"""Of a bookmark, as `engine.saves.shape` checks it."""
_MOST_ANCHORS = 3


def _name(step: list[Any]) -> str:
    """A line's key, or else as much as tells a step from its neighbours."""
    match step:
        case ["line", key]:
            return str(key)
        case ["options", gates, _]:
            return str(gates[0]["key"])
        case ["command" | "detour", str(what), *_]:
            return f"{step[0]} {what}"
    return str(step[0])


def _namesakes(program: Program, file: str, title: str) -> list[Address]:
    found = program.find(title, file)
    return [each for each in found if each[0] == file] or found


def bookmark(program: Program, cursor: Cursor) -> list[Record]:
    """Each but the last stands for a detour. `after` has the lines before it, with how far back each is."""
    marks = []
    for depth, (file, number, at) in enumerate(cursor, 1):
        node, at = program.node((file, number)), at - (depth < len(cursor))
        steps, namesakes = node["steps"], _namesakes(program, file, node["title"])
        before = [[step[1], at - index] for index, step in enumerate(steps[:at]) if step[0] == "line"]
        nth = namesakes.index((file, number)) if (file, number) in namesakes else 0
        after = before[::-1][:_MOST_ANCHORS]
        marks.append(
            {
                "file": file,
                "node": node["title"],
                "nth": nth,
                "step": at,
                "at": _name(steps[at]),
                "after": after,
            }
        )
    return marks


def _place(program: Program, mark: Record) -> tuple[Address, int, bool] | None:
    """With whether it is the very step that was marked."""
    homes = [program.homes.get(key) for key in (mark["at"], *(key for key, _ in mark["after"]))]
    namesakes = _namesakes(program, mark["file"], mark["node"])
    nodes = homes[:1] + [each for each in homes if each in namesakes] + namesakes[mark["nth"] :] + namesakes
    if not (address := next(filter(None, nodes + homes), None)):
        return None
    steps = program.node(address)["steps"]
    names = list(map(_name, steps))
    anchors = (names.index(key) + back for key, back in mark["after"] if key in names)
    guess = min(next(anchors, mark["step"]), len(names) - 1)
    same = [
        index
        for index, step in enumerate(steps)
        if names[index] == mark["at"] or (step[0] == "options" and mark["at"] in (g["key"] for g in step[1]))
    ]
    return address, min(same, key=lambda index: abs(index - guess), default=guess), bool(same)


def found(program: Program, marks: list[Record], past: bool = False) -> Cursor | None:
    """At the same line, or at what has taken its place, or with `past` after it. None if its node is gone."""
    cursor = []
    for depth, mark in enumerate(marks, 1):
        if place := _place(program, mark):
            address, at, same = place
            onward = same and (past or depth < len(marks))
            cursor.append((*address, min(at + onward, len(program.node(address)["steps"]) - 1)))
    return tuple(cursor) or None


def at_line(program: Program, file: str, line: int) -> Cursor:
    """At the first step on or after a line of a file, counted from 1."""
    for number, (node, first) in enumerate(
        zip(*(program.files[file][key] for key in ("nodes", "lines")), strict=True)
    ):
        offered = [
            (node["lines"][gate["key"]]["row"], at)
            for at, step in enumerate(node["steps"])
            if step[0] == "options"
            for gate in step[1]
        ]
        said = [(row, at) for at, row in enumerate(node["rows"]) if node["steps"][at][0] != "goto"]
        if later := [each for each in said + offered if first + each[0] >= line]:
            return ((file, number, min(later)[1]),)
    return ()
