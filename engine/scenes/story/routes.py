"""Where one can walk on a grid: in eight directions, and never across the corner of a wall."""

from functools import cached_property, lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Ints
from engine.core.projection import Cell

STRAIGHT, DIAGONAL = 5, 7
"""What a step costs."""
_ROUTES_KEPT = 2048


class Footprint(NamedTuple):
    column: int
    row: int
    columns: int = 1
    rows: int = 1

    @property
    def slices(self) -> tuple[slice, slice]:
        column, row, columns, rows = self
        return slice(max(0, row), max(0, row + rows)), slice(max(0, column), max(0, column + columns))

    def nearest(self, cell: Cell) -> Cell:
        """Of its own cells."""
        column, row, columns, rows = self
        return min(max(cell[0], column), column + columns - 1), min(max(cell[1], row), row + rows - 1)

    def cells(self) -> list[Cell]:
        return [(self.column + c, self.row + r) for r in range(self.rows) for c in range(self.columns)]

    def around(self) -> list[Cell]:
        """Its own cells, and those that share a side with it."""
        column, row, columns, rows = self
        sides = [(column + c, r) for c in range(columns) for r in (row - 1, row + rows)]
        return (
            self.cells() + sides + [(c, row + r) for r in range(rows) for c in (column - 1, column + columns)]
        )


def facing_of(start: Cell, end: Cell, now: str) -> str:
    """Where two facings suit equally, the present one stays, or else the one toward the viewer wins."""
    across, down = end[0] - start[0], end[1] - start[1]
    scores = {"se": across, "sw": down, "nw": -across, "ne": -down}
    return max((now, *scores), key=scores.__getitem__)


def step_cost(start: Cell, end: Cell) -> int:
    return STRAIGHT if start[0] == end[0] or start[1] == end[1] else DIAGONAL


class Ground:
    """One arrangement of walls. It remembers its answers."""

    def __init__(self, solid: NDArray[np.bool_]) -> None:
        self.solid = solid
        self._stride = solid.shape[1] + 2
        self.route = lru_cache(_ROUTES_KEPT)(self._route)
        self.regions_by = lru_cache(_ROUTES_KEPT)(self._regions_by)

    @cached_property
    def _open(self) -> bytes:
        """With a wall all round."""
        return np.pad(~self.solid, 1).tobytes()

    @cached_property
    def regions(self) -> Ints:
        """Cells between which there is a way have the same number, from 1. Walls have 0."""
        free = ~self.solid
        starts = free.copy()
        starts[:, 1:] &= self.solid[:, :-1]
        runs = np.cumsum(starts, dtype=np.int32).reshape(free.shape) * free
        joined = free[1:] & free[:-1] & (starts[1:] | starts[:-1])
        parents = list(range(int(starts.sum()) + 1))

        def root(run: int) -> int:
            while parents[run] != run:
                parents[run] = parents[parents[run]]
                run = parents[run]
            return run

        for pair in zip(runs[1:][joined].tolist(), runs[:-1][joined].tolist(), strict=True):
            low, high = sorted(map(root, pair))
            parents[high] = low
        found: Ints = np.array([root(run) for run in range(len(parents))], np.int32)[runs]
        return found

    def region(self, cell: Cell) -> int:
        rows, columns = self.solid.shape
        return self.regions.item(cell[1], cell[0]) if 0 <= cell[0] < columns and 0 <= cell[1] < rows else 0

    def cells(self, start: Cell) -> list[Cell]:
        """All that can be walked to."""
        rows, columns = np.nonzero((self.regions == self.region(start)) & ~self.solid)
        return list(zip(columns.tolist(), rows.tolist(), strict=True))

    def nearest_free(self, cell: Cell, region: int = 0) -> Cell:
        """In some region, or with 0 in any. With none at all, the cell itself."""
        if (own := self.region(cell)) and region in (0, own):
            return cell
        rows, columns = np.nonzero(self.regions == region if region else ~self.solid)
        if not len(rows):
            return cell
        best = int(
            np.argmin((columns.astype(np.int64) - cell[0]) ** 2 + (rows.astype(np.int64) - cell[1]) ** 2)
        )
        return int(columns[best]), int(rows[best])

    def _goals(self, place: Footprint, onto: bool) -> list[Cell]:
        own = [cell for cell in place.cells() if self.region(cell)] if onto else []
        return own or [cell for cell in place.around() if self.region(cell)]

    def _regions_by(self, place: Footprint, onto: bool) -> frozenset[int]:
        """Those from which a place is within reach. With `onto` one must step on it, unless it is all wall."""
        return frozenset(map(self.region, self._goals(place, onto)))

    def _route(self, start: Cell, place: Footprint, onto: bool) -> tuple[Cell, ...] | None:
        """A shortest one, without its start, by A*."""
        if self.region(start) not in self.regions_by(place, onto):
            return None
        stride, free, cells = self._stride, self._open, self._goals(place, onto)
        goals = {(row + 1) * stride + column + 1 for column, row in cells}
        left, top = (min(each) + 1 for each in zip(*cells, strict=True))
        right, bottom = (max(each) + 1 for each in zip(*cells, strict=True))
        moves = [(step, step, step, STRAIGHT) for step in (1, stride, -1, -stride)]
        moves += [(across + down, across, down, DIAGONAL) for across in (1, -1) for down in (stride, -stride)]
        first = (start[1] + 1) * stride + start[0] + 1
        costs, before, heap = {first: 0}, {first: first}, [(0, 0, first)]
        while (top_one := heappop(heap))[2] not in goals:
            guess, rest, at = top_one
            if (cost := guess - rest) > costs[at]:
                continue
            for step, across, down, price in moves:
                to = at + step
                if (
                    free[to]
                    and free[at + across]
                    and free[at + down]
                    and cost + price < costs.get(to, 1 << 30)
                ):
                    costs[to], before[to] = cost + price, at
                    y, x = divmod(to, stride)
                    x = left - x if x < left else x - right if x > right else 0
                    y = top - y if y < top else y - bottom if y > bottom else 0
                    rest = STRAIGHT * (x + y) - (2 * STRAIGHT - DIAGONAL) * (x if x < y else y)
                    heappush(heap, (cost + price + rest, rest, to))
        route, at = [], top_one[2]
        while at != first:
            route.append((at % stride - 1, at // stride - 1))
            at = before[at]
        return tuple(reversed(route))
