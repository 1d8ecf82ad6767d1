"""Where a map's cells are in its picture. Isometric maps are laid out as Tiled does."""

from dataclasses import dataclass
from math import floor
from typing import Any

from engine.core.data import Record

Cell = tuple[int, int]
"""A column and a row."""


@dataclass(frozen=True)
class Projection:
    columns: int
    rows: int
    cell_width: int
    cell_height: int
    isometric: bool

    @classmethod
    def of(cls, level: Record) -> "Projection":
        sizes = level["width"], level["height"], level["tile_width"], level["tile_height"]
        return cls(*sizes, level["grid"] == "isometric")

    @property
    def size(self) -> tuple[int, int]:
        """Of the ground, in pixels. Tall tiles may rise above it."""
        if self.isometric:
            across = self.columns + self.rows
            return -(-across * self.cell_width // 2), -(-across * self.cell_height // 2)
        return self.columns * self.cell_width, self.rows * self.cell_height

    def point(self, column: Any, row: Any) -> tuple[Any, Any]:
        """The pixel of a point of the grid, or of arrays of them. A cell's own is its top, or top left, corner."""
        if self.isometric:
            return (column - row + self.rows) * self.cell_width / 2, (column + row) * self.cell_height / 2
        return column * self.cell_width, row * self.cell_height

    def grid_point(self, x: float, y: float) -> tuple[float, float]:
        """The other way round."""
        across, down = x / self.cell_width, y / self.cell_height
        if self.isometric:
            return down + across - self.rows / 2, down - across + self.rows / 2
        return across, down

    def cell_at(self, x: float, y: float) -> Cell:
        """It may be off the map."""
        column, row = self.grid_point(x, y)
        return floor(column), floor(row)

    def middle(self, column: float, row: float, columns: int = 1, rows: int = 1) -> tuple[int, int]:
        """Of a footprint. A sprite's pivot stands there."""
        x, y = self.point(column + columns / 2, row + rows / 2)
        return floor(x), floor(y)

    def outline(
        self, column: float, row: float, columns: int = 1, rows: int = 1
    ) -> list[tuple[float, float]]:
        """A footprint's corners, clockwise from its own."""
        steps = (0, 0), (columns, 0), (columns, rows), (0, rows)
        return [self.point(column + across, row + down) for across, down in steps]

    def tile_corner(self, tileset: Record, column: Any, row: Any) -> tuple[Any, Any]:
        """The top left of a tile's picture, whose bottom left is that of its cell's box. Arrays will do."""
        if not self.isometric:
            return column * self.cell_width, row * self.cell_height
        left = (column - row + self.rows - 1) * self.cell_width // 2
        bottom = (column + row + 2) * self.cell_height // 2
        return left + tileset["offset"]["x"], bottom - tileset["tile_height"] + tileset["offset"]["y"]

    def span(self, left: float, top: float, right: float, bottom: float) -> tuple[slice, slice]:
        """The rows and the columns that hold every cell which meets a rectangle of the picture."""
        columns, rows = zip(*(self.cell_at(x, y) for x in (left, right) for y in (top, bottom)), strict=True)
        return (
            slice(max(0, min(rows)), max(0, min(self.rows, max(rows) + 1))),
            slice(max(0, min(columns)), max(0, min(self.columns, max(columns) + 1))),
        )
