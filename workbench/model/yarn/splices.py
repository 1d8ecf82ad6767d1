"""From a file's lines as they should be to the edits that make them so."""

from workbench.model.edits import Delete, Edit, Insert, Put
from workbench.model.line_ids import edited

Lines = list[str]
_MOST_SINGLE = 100  # each edit copies the list, so beyond this many, one edit gives it whole


def differing(old: Lines, new: Lines) -> tuple[int, int, int]:
    """Where two files start to differ, and where that ends in each."""
    rows = edited(old, new)
    return rows.start, rows.stop + len(old) - len(new), rows.stop


def splice(path: str, old: Lines, start: int, end: int, put: Lines) -> list[Edit]:
    """The edits that put some lines in place of those from `start` to `end`."""
    changed = [(row, line) for row, line in zip(range(start, end), put, strict=False) if old[row] != line]
    if len(changed) + abs(len(put) - (end - start)) > _MOST_SINGLE:
        return [Put(path, ("lines",), [*old[:start], *put, *old[end:]])]
    return [
        *(Put(path, ("lines", row), line) for row, line in changed),
        *(Insert(path, ("lines", row), line) for row, line in enumerate(put[end - start :], end)),
        *(Delete(path, ("lines", row)) for row in reversed(range(start + len(put), end))),
    ]


def changes(path: str, old: Lines, new: Lines) -> list[Edit]:
    start, old_end, new_end = differing(old, new)
    return splice(path, old, start, old_end, new[start:new_end])


def followed(row: int, old: Lines, new: Lines) -> int:
    """Where a line has gone. One that was itself changed stays as near as it can."""
    start, old_end, new_end = differing(old, new)
    if row >= old_end:
        return row + new_end - old_end
    if row >= start and (found := [n for n in range(start, new_end) if new[n] == old[row]]):
        return min(found, key=lambda each: abs(each - row))
    return min(row, max(start, new_end - 1), len(new) - 1)


def lead_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]
