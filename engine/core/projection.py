"""Where a map's cells are in its picture. Isometric and staggered maps are laid out as Tiled does."""

from dataclasses import dataclass
from math import floor
from typing import Any, NamedTuple

from engine.core.data import Record

Cell = tuple[int, int]
"""A column and a row."""


class Stagger(NamedTuple):
    """Every other row or column is shifted by half a cell."""

    columns: bool
    even: bool
    side: int
    """Of a hexagon. A diamond has none."""


@dataclass(frozen=True)
class Projection:
    columns: int
    rows: int
    cell_width: int
    cell_height: int
    isometric: bool
    stagger: Stagger | None = None
    order: str = "right-down"

    @classmethod
    def of(cls, level: Record) -> "Projection":
        sizes = level["width"], level["height"], level["tile_width"], level["tile_height"]
        if level["grid"] != "staggered":
            return cls(*sizes, level["grid"] == "isometric", None, level["order"])
        how = level["stagger"]
        stagger = Stagger(
            how["axis"] == "x", how["index"] == "even", min(how["side"], sizes[3 - (how["axis"] == "x")] & ~1)
        )
        return cls(*sizes[:2], sizes[2] & ~1, sizes[3] & ~1, False, stagger)

    @property
    def pitch(self) -> tuple[int, int]:
        """From one column to the next, and from one row to the next, unless the map is isometric."""
        if not self.stagger:
            return self.cell_width, self.cell_height
        if self.stagger.columns:
            return (self.cell_width + self.stagger.side) // 2, self.cell_height
        return self.cell_width, (self.cell_height + self.stagger.side) // 2

    def box(self, column: Any, row: Any) -> tuple[Any, Any]:
        """The top left of the box round a cell. Arrays will do."""
        if self.isometric:
            left = (column - row + self.rows - 1) * self.cell_width // 2
            return left, (column + row + 2) * self.cell_height // 2 - self.cell_height
        x, y = self.point(column, row)
        if not self.stagger:
            return x, y
        if self.stagger.columns:
            return x, y + (column + self.stagger.even) % 2 * (self.cell_height // 2)
        return x + (row + self.stagger.even) % 2 * (self.cell_width // 2), y

    def fills(self, tileset: Record) -> bool:
        """Whether each tile is exactly a square cell, so that a block of them is one picture."""
        if self.isometric or self.stagger:
            return False
        own = tileset["tile_width"], tileset["tile_height"], tileset["offset"]["x"], tileset["offset"]["y"]
        return not tileset["overlaps"] or own == (self.cell_width, self.cell_height, 0, 0)

    def turn(self, column: Any, row: Any) -> Any:
        """Sorting arrays of cells by this puts them in the order that Tiled draws them."""
        if self.isometric:
            return (column + row) * self.columns + column
        if self.stagger:
            return self.box(column, row)[1].astype("int64") * self.columns + column
        across, down = self.order.split("-")
        return (row if down == "down" else -row) * self.columns + (column if across == "right" else -column)

    @property
    def size(self) -> tuple[int, int]:
        """Of the ground, in pixels. Tall tiles may rise above it."""
        if self.isometric:
            across = self.columns + self.rows
            return -(-across * self.cell_width // 2), -(-across * self.cell_height // 2)
        if self.stagger:
            (across, down), side = self.pitch, self.stagger.side
            width, height = self.columns * across, self.rows * down
            if self.stagger.columns:
                return width + across - side, height + down // 2 * (self.columns > 1)
            return width + across // 2 * (self.rows > 1), height + down - side
        return self.columns * self.cell_width, self.rows * self.cell_height

    def point(self, column: Any, row: Any) -> tuple[Any, Any]:
        """The pixel of a point of the grid, or of arrays of them. A cell's own is its top, or top left, corner."""
        if self.isometric:
            return (column - row + self.rows) * self.cell_width / 2, (column + row) * self.cell_height / 2
        across, down = self.pitch
        return column * across, row * down

    def grid_point(self, x: float, y: float) -> tuple[float, float]:
        """The other way round."""
        across, down = x / self.pitch[0], y / self.pitch[1]
        if self.isometric:
            return down + across - self.rows / 2, down - across + self.rows / 2
        return across, down

    def cell_at(self, x: float, y: float) -> Cell:
        """It may be off the map."""
        column, row = self.grid_point(x, y)
        if not self.stagger:
            return floor(column), floor(row)
        near = [(floor(column) - a, floor(row) - d) for a in (0, 1) for d in (0, 1)]
        return min(near, key=lambda cell: self._remoteness(cell, x, y))

    def _remoteness(self, cell: Cell, x: float, y: float) -> float:
        """Of a point from a staggered cell's middle. It is 1 all round the cell's edge."""
        assert self.stagger
        (left, top), sizes = self.box(*cell), (self.cell_width, self.cell_height)
        away = abs(2 * (x - left) / sizes[0] - 1), abs(2 * (y - top) / sizes[1] - 1)
        pointed = int(not self.stagger.columns)
        across = away[1 - pointed]
        return float(max(across, away[pointed] + across * (1 - self.stagger.side / sizes[pointed])))

    def middle(self, column: float, row: float, columns: int = 1, rows: int = 1) -> tuple[int, int]:
        """Of a footprint. A sprite's pivot stands there."""
        if self.stagger and columns == rows == 1:
            x, y = self.box(floor(column), floor(row))
            return x + self.cell_width // 2, y + self.cell_height // 2
        x, y = self.point(column + columns / 2, row + rows / 2)
        return floor(x), floor(y)

    def outline(
        self, column: float, row: float, columns: int = 1, rows: int = 1
    ) -> list[tuple[float, float]]:
        """A footprint's corners, clockwise from its own."""
        if self.stagger and columns == rows == 1:
            (x, y), side = self.middle(column, row), self.stagger.side / 2
            across, down = self.cell_width / 2, self.cell_height / 2
            if self.stagger.columns:
                half = [(-across, 0.0), (-side, -down), (side, -down)]
            else:
                half = [(0.0, -down), (across, -side), (across, side)]
            return [(x + sign * dx, y + sign * dy) for sign in (1, -1) for dx, dy in half]
        steps = (0, 0), (columns, 0), (columns, rows), (0, rows)
        return [self.point(column + across, row + down) for across, down in steps]

    def tile_corner(self, tileset: Record, column: Any, row: Any) -> tuple[Any, Any]:
        """The top left of a tile's picture, whose bottom left is that of its cell's box. Arrays will do."""
        left, top = self.box(column, row)
        if self.fills(tileset):
            return left, top
        top += self.cell_height - tileset["tile_height"]
        return left + tileset["offset"]["x"], top + tileset["offset"]["y"]

    def span(self, left: float, top: float, right: float, bottom: float) -> tuple[slice, slice]:
        """The rows and the columns that hold every cell which meets a rectangle of the picture."""
        if self.stagger:
            left, top = left - self.cell_width, top - self.cell_height
            right, bottom = right + self.cell_width, bottom + self.cell_height
        columns, rows = zip(*(self.cell_at(x, y) for x in (left, right) for y in (top, bottom)), strict=True)
        return (
            slice(max(0, min(rows)), max(0, min(self.rows, max(rows) + 1))),
            slice(max(0, min(columns)), max(0, min(self.columns, max(columns) + 1))),
        )
