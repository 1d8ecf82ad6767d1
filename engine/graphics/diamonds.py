"""Drawing tile layers tile by tile, as is needed wherever tiles overlap."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Cells, Ints, Record
from engine.core.projection import Projection
from engine.core.tiles import AXIS_BITS, AXIS_MASK, FLIP_H, FLIPS, cell
from engine.graphics.art import Memo
from engine.graphics.frame import Blits, Images, Rect
from engine.graphics.sheets import opaque, sheet_size, tile_pixels

_cuts = Memo(32)


class Cut:
    """A tile set's tiles, trimmed to what they show, once for each of the first so many ways to flip them."""

    def __init__(self, tileset: Record, ways: int) -> None:
        self.columns, self.rows = sheet_size(tileset["pixels"], tileset["tile_width"], tileset["tile_height"])
        self._pixels, boxes = [], []
        for way, row, column in np.ndindex(ways, self.rows, self.columns):
            tile = tile_pixels(tileset, np.array([[cell(column, row) | way * FLIP_H]], np.uint32))
            down, across = (np.flatnonzero(opaque(tile).any(axis)).tolist() or [0] for axis in (1, 0))
            self._pixels.append(tile[down[0] : down[-1] + 1, across[0] : across[-1] + 1].copy())
            top = down[0] if opaque(tile).any() else tileset["tile_height"]
            boxes.append((across[0], top, across[-1] + 1 - across[0], down[-1] + 1 - down[0]))
        self.left, self.top, self.width, self.height = np.array(boxes, np.int32).reshape(-1, 4).T

    @cached_property
    def images(self) -> Images:
        return Images(self._pixels)


class Placed(NamedTuple):
    """Some of a layer's tiles from the back to the front, with their corners in the view."""

    cut: Cut
    which: Ints
    x: Ints
    y: Ints
    column: Ints
    row: Ints
    tall: NDArray[np.bool_]
    """Those that rise above their cells by more than a tuft of grass would."""

    def blits(self, chosen: NDArray[np.bool_] | slice = slice(None)) -> Blits:
        return Blits(self.cut.images, self.which[chosen], self.x[chosen], self.y[chosen])


def reach(projection: Projection, tileset: Record, view: Rect) -> tuple[slice, slice]:
    """The rows and columns whose tiles may show in a view."""
    left, top, width, height = view
    x, y = tileset["offset"]["x"], tileset["offset"]["y"]
    if projection.fills(tileset):
        return projection.span(left, top, left + width, top + height)
    wide, tall = max(tileset["tile_width"], projection.cell_width), projection.cell_height
    right, bottom = left - x + width + wide, top - y + height + max(tileset["tile_height"], tall)
    return projection.span(left - x - wide, top - y - tall, right, bottom)


def placed(
    projection: Projection, tileset: Record, cells: Cells, span: tuple[slice, slice], view: Rect
) -> Placed:
    """`cells` are those of the `span`."""
    row, column = np.nonzero(cells)
    as_tiled = tileset["overlaps"] or projection.stagger
    turns = projection.turn(column + span[1].start, row + span[0].start) if as_tiled else row + column
    order = np.argsort(turns, kind="stable")
    row, column = row[order], column[order]
    values = cells[row, column].astype(np.int32)
    row, column = (row + span[0].start).astype(np.int32), (column + span[1].start).astype(np.int32)
    way, down, across = (values & FLIPS) // FLIP_H, values >> AXIS_BITS & AXIS_MASK, values & AXIS_MASK
    ways = int(way.max(initial=0)) + 1
    cut = _cuts.get(tileset, ways, lambda: Cut(tileset, ways))
    known = (down < cut.rows) & (across < cut.columns)
    which, column, row = ((way * cut.rows + down) * cut.columns + across)[known], column[known], row[known]
    x, y = projection.tile_corner(tileset, column, row)
    x, y = x + cut.left[which] - view[0], y + cut.top[which] - view[1]
    tall = y + view[1] < projection.point(column, row)[1] - projection.cell_height / 4
    seen = (x < view[2]) & (y < view[3]) & (x + cut.width[which] > 0) & (y + cut.height[which] > 0)
    return Placed(cut, which[seen], x[seen], y[seen], column[seen], row[seen], tall[seen])
