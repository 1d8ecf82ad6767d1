"""A map's solid tiles, and moving boxes among them."""

from collections import deque
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Cells, Ints, Record
from engine.core.pack import Pack
from engine.core.tiles import AXIS_BITS, AXIS_MASK, EMPTY, FLIP_H, parse_cell, place
from engine.scenes.arcade.units import DOWN, LEFT, PIXEL, RIGHT, UP

SOLID, ONE_WAY, LADDER = 1, 2, 4
SLOPE = 4  # a slope's number is stored this many bits up
SLOPES = {
    "rise": (0, 2),
    "fall": (2, 0),
    "rise_low": (0, 1),
    "fall_low": (1, 0),
    "rise_high": (1, 2),
    "fall_high": (2, 1),
}
"""The height of each slope's left and right end, in halves of a tile. Each is beside its mirror image."""
COLLISIONS = {"none": 0, "solid": SOLID, "one_way": ONE_WAY, "ladder": LADDER} | {
    name: number << SLOPE for number, name in enumerate(SLOPES, 2)
}
NO_ROUTE = 4
_ROUTE_CELLS = 4096  # a search stops here; chasers farther away head straight for their target


def layer_collision(layer: Record, tileset: Record | None, cells: Cells) -> NDArray[np.uint8]:
    """One of COLLISIONS' values for each of some cells of a tile layer."""
    if layer["parallax"] != 100:
        return np.zeros(cells.shape, np.uint8)
    if layer["collision"] == "solid":
        return (cells != EMPTY).astype(np.uint8)
    if layer["collision"] == "none" or not tileset or not tileset["tiles"]:
        return np.zeros(cells.shape, np.uint8)
    marked = {place(parse_cell(name)): tile["collision"] for name, tile in tileset["tiles"].items()}
    columns, rows = (max(axis) + 1 for axis in zip(*marked, strict=True))
    table = np.zeros((rows + 1, columns + 1), np.uint8)  # the last row and column are for unmarked tiles
    for (column, row), collision in marked.items():
        table[row, column] = COLLISIONS[collision]
    found = table[np.minimum(cells >> AXIS_BITS & AXIS_MASK, rows), np.minimum(cells & AXIS_MASK, columns)]
    found ^= ((found >> SLOPE != 0) & (cells & FLIP_H != 0)).astype(np.uint8) << SLOPE
    return np.where(cells != EMPTY, found, 0).astype(np.uint8)


class Walls:
    def __init__(self, pack: Pack, level: Record) -> None:
        self.tile = level["tile_width"] * PIXEL, level["tile_height"] * PIXEL
        self.bottom: int = level["height"] * self.tile[1]
        self.grid = np.full((level["height"] + 2, level["width"] + 2), SOLID, np.uint8)
        """One cell larger than the map all round. That rim stands for everything outside."""
        self.grid[1 : None if level["floor"] == "open" else -1, 1:-1] = 0
        for layer in level["layers"]:
            if layer["type"] == "tiles":
                tileset = pack["tileset"].get(layer["tileset"])
                found, inner = layer_collision(layer, tileset, layer["tiles"]), self.grid[1:-1, 1:-1]
                inner[:] = np.where(found >> SLOPE, inner & ((1 << SLOPE) - 1), inner) | found
        ladders = self.grid & LADDER != 0
        self.grid[1:][ladders[1:] & ~ladders[:-1]] |= ONE_WAY  # one can stand on a ladder's top
        self.has_slopes = bool(self.grid.max() >> SLOPE)
        self.routes = lru_cache(maxsize=8)(self._routes)

    def at(self, column: Ints, row: Ints, grid: NDArray[np.uint8] | None = None) -> NDArray[np.uint8]:
        """What `grid`, or else the walls, has in some cells of the map."""
        height, width = self.grid.shape
        row, column = (
            np.minimum(np.maximum(row + 1, 0), height - 1),
            np.minimum(np.maximum(column + 1, 0), width - 1),
        )
        return (self.grid if grid is None else grid).take(row * width + column)

    def blocks(self, left: int, top: int, right: int, bottom: int, kind: int = SOLID) -> bool:
        """Whether a box overlaps a tile of a kind."""
        width, height = self.tile
        rows = slice(max(top // height + 1, 0), max((bottom - 1) // height + 2, 0))
        columns = slice(max(left // width + 1, 0), max((right - 1) // width + 2, 0))
        return bool((self.grid[rows, columns] & kind).any())

    def travel(
        self,
        axis: int,
        near: Ints,
        far: Ints,
        side: tuple[Ints, Ints],
        speed: Ints,
        floors: Ints | None = None,
    ) -> Ints:
        """How far boxes get along an axis (0 is x) before a wall stops them, at any speed.

        They reach from `near` to `far` along that axis, and between the two `side`s across it.
        `floors` says which of them stop on what is solid from above.
        """
        tile, across = self.tile[axis], self.tile[1 - axis]
        forward = speed > 0
        edge = np.where(forward, far - 1, near)
        cell, last = edge // tile, (edge + speed) // tile
        moved = speed.copy()
        crossing = np.flatnonzero(cell != last)
        while len(crossing):
            step = np.sign(speed[crossing])
            cell[crossing] += step
            entered = cell[crossing]
            line, last_line = side[0][crossing] // across, (side[1][crossing] - 1) // across
            found = np.zeros(len(crossing), np.uint8)
            for _ in range(int((last_line - line).max()) + 1):
                found |= self.at(line, entered) if axis else self.at(entered, line)
                line = np.minimum(line + 1, last_line)
            hit = (
                found & (SOLID if floors is None else SOLID | ONE_WAY * ((step > 0) & floors[crossing])) != 0
            )
            stopped, wall = crossing[hit], entered[hit] * tile
            moved[stopped] = np.where(forward[stopped], wall - far[stopped], wall + tile - near[stopped])
            crossing = crossing[~hit & (entered != last[crossing])]
        return moved

    def _routes(self, goals: tuple[tuple[int, int], ...]) -> NDArray[np.uint8]:
        """For the cells near some goals, the way to go to the nearest; elsewhere NO_ROUTE. Read it with `at`."""
        height, width = self.grid.shape
        ways = np.full(height * width, NO_ROUTE, np.uint8)
        solid, marks = self.grid.reshape(-1).data, ways.data
        inside = (goal for goal in goals if 0 <= goal[0] < width - 2 and 0 <= goal[1] < height - 2)
        queue = deque((row + 1) * width + column + 1 for column, row in inside)
        seen, end = set(queue), (height - 1) * width
        while queue and len(seen) < _ROUTE_CELLS:
            here = queue.popleft()
            for there, way in ((here - 1, RIGHT), (here + 1, LEFT), (here + width, UP), (here - width, DOWN)):
                if there not in seen and there < end and not solid[there] & SOLID:
                    seen.add(there)
                    marks[there] = way
                    queue.append(there)
        return ways.reshape(height, width)
