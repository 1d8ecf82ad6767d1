"""Which cells of a grid a line, shape or fill covers."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

Cell: TypeAlias = tuple[int, int]
Mask: TypeAlias = NDArray[np.bool_]
Shape: TypeAlias = tuple[int, int, Mask]
"""A mask, and the cell where its corner is."""


def span(a: Cell, b: Cell) -> tuple[int, int, int, int]:
    """The x, y, width and height of the rectangle with these two corners in it."""
    return min(a[0], b[0]), min(a[1], b[1]), abs(a[0] - b[0]) + 1, abs(a[1] - b[1]) + 1


def line_cells(a: Cell, b: Cell) -> list[Cell]:
    steps = max(abs(b[0] - a[0]), abs(b[1] - a[1]))
    return [(x, y) for x, y in np.floor(np.linspace(a, b, steps + 1) + 0.5).astype(int).tolist()]


def line(a: Cell, b: Cell) -> Shape:
    x, y, width, height = span(a, b)
    mask = np.zeros((height, width), bool)
    columns, rows = np.transpose(line_cells(a, b))
    mask[rows - y, columns - x] = True
    return x, y, mask


def rectangle(a: Cell, b: Cell, solid: bool) -> Shape:
    x, y, width, height = span(a, b)
    mask = np.ones((height, width), bool)
    mask[1:-1, 1:-1] = solid
    return x, y, mask


def ellipse(a: Cell, b: Cell, solid: bool) -> Shape:
    x, y, width, height = span(a, b)
    if min(width, height) <= 2:
        return rectangle(a, b, True)
    image = Image.new("1", (width, height))
    ImageDraw.Draw(image).ellipse((0, 0, width - 1, height - 1), 1 if solid else None, 1)
    return x, y, np.array(image)


def filled_cells(cells: NDArray[Any]) -> Mask:
    """Where there is a tile, or a pixel that is not wholly transparent."""
    return (cells if cells.ndim == 2 else cells[..., 3]) != 0


def alike(cells: NDArray[Any], at: Cell) -> Mask:
    """Every cell that is the same as one of them. All wholly transparent pixels count as the same."""
    value = cells[at[1], at[0]]
    if cells.ndim == 2:
        return cells == value
    return (cells == value).all(axis=2) if value[3] else ~filled_cells(cells)


def flood(cells: NDArray[Any], at: Cell) -> Shape:
    """The like cells that one is joined to by their sides, found a run of a row at a time."""
    open_rows: dict[int, bytearray] = {}
    like = alike(cells, at)
    mask, seeds = np.zeros(like.shape, bool), [at]

    def row_at(y: int) -> bytearray:
        if y not in open_rows:
            open_rows[y] = bytearray(like[y].tobytes() + b"\0")
        return open_rows[y]

    while seeds:
        x, y = seeds.pop()
        if not (row := row_at(y))[x]:
            continue
        start, end = row.rfind(0, 0, x) + 1, row.find(0, x)
        row[start:end] = bytes(end - start)
        mask[y, start:end] = True
        for other in (each for each in (y - 1, y + 1) if 0 <= each < len(like)):
            x = start
            while (x := row_at(other).find(1, x, end)) >= 0:
                seeds.append((x, other))
                x = row_at(other).find(0, x)
    rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    return int(columns[0]), int(rows[0]), mask[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]


def clipped(
    cells: NDArray[Any], x: int, y: int, size: tuple[int, ...]
) -> tuple[int, int, tuple[slice, slice]] | None:
    """For a block of `size` rows and columns at x, y: where its part inside the grid starts, and that part."""
    left, top = max(x, 0), max(y, 0)
    right, bottom = min(x + size[1], cells.shape[1]), min(y + size[0], cells.shape[0])
    if left >= right or top >= bottom:
        return None
    return left, top, (slice(top - y, bottom - y), slice(left - x, right - x))


def repeated(pattern: NDArray[Any], shape: Shape, origin: Cell) -> NDArray[Any]:
    """A pattern laid side by side over a shape's rectangle, with one copy's corner at `origin`."""
    x, y, mask = shape
    rows = (np.arange(mask.shape[0]) + y - origin[1]) % pattern.shape[0]
    columns = (np.arange(mask.shape[1]) + x - origin[0]) % pattern.shape[1]
    return pattern[rows[:, None], columns]
