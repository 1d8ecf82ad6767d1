"""A map's solid tiles, and moving boxes among them."""

from collections import deque
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Cells, Ints, Record
from engine.core.pack import Pack
from engine.core.projection import Projection
from engine.core.tiles import AXIS_BITS, AXIS_MASK, EMPTY, FLIP_H, parse_cell, place
from engine.graphics.art import Memo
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
_FEW = 12  # up to so many boxes are faster to move one by one
_tables = Memo(32)
_ROUTE_CELLS = 4096  # a search stops here; chasers farther away head straight for their target


def _collision_table(tiles: Record) -> NDArray[np.uint8]:
    """By row and column of the sheet. The last of each are for unmarked tiles."""
    marked = {place(parse_cell(name)): tile["collision"] for name, tile in tiles.items()}
    columns, rows = (max(axis) + 1 for axis in zip(*marked, strict=True))
    table = np.zeros((rows + 1, columns + 1), np.uint8)
    for (column, row), collision in marked.items():
        table[row, column] = COLLISIONS[collision]
    return table


def layer_collision(layer: Record, tileset: Record | None, cells: Cells) -> NDArray[np.uint8]:
    """One of COLLISIONS' values for each of some cells of a tile layer."""
    if layer["parallax"] != 100:
        return np.zeros(cells.shape, np.uint8)
    if layer["collision"] == "solid":
        return (cells != EMPTY).astype(np.uint8)
    if layer["collision"] == "none" or not tileset or not tileset["tiles"]:
        return np.zeros(cells.shape, np.uint8)
    table = _tables.get(tileset["tiles"], None, lambda: _collision_table(tileset["tiles"]))
    rows, columns = (side - 1 for side in table.shape)
    found = table[np.minimum(cells >> AXIS_BITS & AXIS_MASK, rows), np.minimum(cells & AXIS_MASK, columns)]
    found ^= ((found >> SLOPE != 0) & (cells & FLIP_H != 0)).astype(np.uint8) << SLOPE
    return np.where(cells != EMPTY, found, 0).astype(np.uint8)


class Walls:
    def __init__(self, pack: Pack, level: Record) -> None:
        across, down = Projection.of(level).pitch
        self.tile = across * PIXEL, down * PIXEL
        self.bottom: int = level["height"] * self.tile[1]
        self.grid = np.full((level["height"] + 2, level["width"] + 2), SOLID, np.uint8)
        """One cell larger than the map all round. That rim stands for everything outside."""
        self.grid[-1, 1:-1] = SOLID * (level["floor"] != "open")
        self.has_slopes = False
        self.routes = lru_cache(maxsize=8)(self._routes)
        self._tilesets, self._level = pack["tileset"], level
        self.refresh(0, 0, level["width"], level["height"])

    def refresh(self, left: int, top: int, right: int, bottom: int) -> None:
        """Read some columns and rows of the map's tiles again."""
        above, bottom = max(top - 1, 0), min(bottom + 1, self._level["height"])  # for ladders' tops
        cells = np.zeros((bottom - above, right - left), np.uint8)
        for layer in self._level["layers"]:
            if layer["type"] == "tiles":
                tileset = self._tilesets.get(layer["tileset"])
                found = layer_collision(layer, tileset, layer["tiles"][above:bottom, left:right])
                cells = np.where(found >> SLOPE, cells & ((1 << SLOPE) - 1), cells) | found
        tops = cells & LADDER != 0
        tops[1:] &= cells[:-1] & LADDER == 0
        cells[tops] |= ONE_WAY  # one can stand there
        self.grid[top + 1 : bottom + 1, left + 1 : right + 1] = cells[top - above :]
        self.has_slopes |= bool(cells.max() >> SLOPE)
        self.routes.cache_clear()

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
        columns = range(left // width, (right - 1) // width + 1)
        return any(
            self.cell(column, row) & kind
            for row in range(top // height, (bottom - 1) // height + 1)
            for column in columns
        )

    def cell(self, column: int, row: int) -> int:
        height, width = self.grid.shape
        return self.grid.item(min(max(row + 1, 0), height - 1), min(max(column + 1, 0), width - 1))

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
        if len(speed) <= _FEW:
            stands = [False] * len(speed) if floors is None else floors.tolist()
            each = zip(
                near.tolist(),
                far.tolist(),
                side[0].tolist(),
                side[1].tolist(),
                speed.tolist(),
                stands,
                strict=True,
            )
            return np.array([self.travel_one(axis, *box) for box in each], np.int32)
        forward = speed > 0
        edge = np.where(forward, far - 1, near)
        cell, last = edge // tile, (edge + speed) // tile
        moved = speed.copy()
        crossing = (cell != last).nonzero()[0]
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

    def travel_one(
        self, axis: int, near: int, far: int, low: int, high: int, speed: int, stands: bool
    ) -> int:
        tile, across = self.tile[axis], self.tile[1 - axis]
        edge, step = (far - 1, 1) if speed > 0 else (near, -1)
        kind = SOLID | ONE_WAY * (stands and step > 0)
        for entered in range(edge // tile + step, (edge + speed) // tile + step, step):
            for line in range(low // across, (high - 1) // across + 1):
                if (self.cell(line, entered) if axis else self.cell(entered, line)) & kind:
                    return entered * tile - far if step > 0 else (entered + 1) * tile - near
        return speed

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
