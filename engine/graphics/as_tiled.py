"""How Tiled rounds colours and places, so that the picture of a map from there is the same as its own."""

from math import floor

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Pixels, Record
from engine.core.projection import Projection
from engine.graphics.diamonds import Placed

CHUNK = 16
"""Cells to a side of the blocks in which it keeps a layer."""


def _share(values: NDArray[np.uint32], part: NDArray[np.uint32] | int, whole: int) -> NDArray[np.uint32]:
    return ((values * part + whole // 2) // whole).astype(np.uint32)


def blend(opacity: int, over: Pixels, under: Pixels) -> Pixels:
    """Tiled multiplies a tile's colours by its alpha in eight bits, which coarsens faint ones, and blends in 16."""
    top, bottom = over.astype(np.uint32), under.astype(np.uint32) * 257
    top[:, :3], bottom[:, :3] = (
        _share(top[:, :3], top[:, 3:], 255),
        _share(bottom[:, :3], bottom[:, 3:], 65535),
    )
    top = _share(top * 257, opacity * 256 // 100 * 255 >> 8, 255)
    mixed = top + _share(bottom, 65535 - top[:, 3:], 65535)
    mixed[:, :3] = np.minimum(65535, mixed[:, :3] * (65535 / np.maximum(1, mixed[:, 3:])) + 0.5)
    return _share(mixed, 1, 257).astype(np.uint8)


def rounded(projection: Projection, tileset: Record, tiles: Placed) -> Placed:
    """With an odd size, isometric cells lie on half pixels. Tiled rounds those by where it starts to draw."""
    width, height, offset = projection.cell_width, projection.cell_height, tileset["offset"]
    first_column, first_row = (int(each.min()) // CHUNK * CHUNK for each in (tiles.column, tiles.row))
    end_row, origin = (int(tiles.row.max()) // CHUNK + 1) * CHUNK, projection.rows * width // 2
    left = (first_column - end_row) * width // 2 + origin + width
    left -= max(tileset["tile_width"], tileset["tile_height"]) + max(0, offset["x"])
    top = (first_column + first_row) * height // 2 - max(0, offset["y"])
    column, row = (floor(top / height + side * (left - origin) / width) for side in (1, -1))
    across, down = column - row, column + row
    x, y = across * width / 2 + origin - width // 2, down * height / 2 + height
    is_left = left - x < width // 2
    if is_upper := y - top > height // 2:
        step = -1 if is_left else 1
        across, down, x, y = across + step, down - 1, x + step * (width // 2), y - height // 2
    other = (-1 if is_upper != is_left else 1) * ((tiles.column + tiles.row - down) % 2)
    theirs = (
        (x + other * (width // 2)).astype(np.int32)
        + (tiles.column - tiles.row - across - other) // 2 * width,
        (int(2 * y) + (tiles.column + tiles.row - down) * height + 1) // 2 - height,
    )
    ours = projection.box(tiles.column, tiles.row)
    return tiles._replace(x=tiles.x + theirs[0] - ours[0], y=tiles.y + theirs[1] - ours[1])
