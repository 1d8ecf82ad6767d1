"""The lie of a land: how far each point is from a road, water or a building, and how high it is."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from engine.core.data import Pixels, Record
from engine.land.noise import smooth, swell
from engine.models.model import Floats
from engine.scenes.battle.ground import Point, ground_of, objects_of

SLOT_RADIUS, CASTLE_RADIUS = 25, 62
_FAR = 170  # distances are known up to here
_TEXELS = 640
_AT_EDGE = 24  # a road or river that ends this near to the map's edge goes on beyond it


class Line(NamedTuple):
    points: tuple[Point, ...]
    width: int
    filled: bool = False


@dataclass(frozen=True)
class Site:
    """All of a map that its land depends on."""

    width: int
    height: int
    roads: tuple[Line, ...]
    waters: tuple[Line, ...]
    slots: tuple[Point, ...]
    base: Point | None

    @property
    def castle_scale(self) -> float:
        """It shrinks, down to half, sooner than hide a slot."""
        x, y = self.base or (0, 0)
        gaps = ((abs(across - x), down - y) for across, down in self.slots)
        room = (max((aside - 16) / 52, (before - 16) / 52, (-before - 8) / 135) for aside, before in gaps)
        return max(0.5, min([1.0, *room]))

    @classmethod
    def of(cls, level: Record) -> "Site":
        ground = ground_of(level)
        roads = tuple(Line(route.points, route.width) for route in ground.routes)
        waters = tuple(
            Line(tuple(map(tuple, each["points"])), each["width"], each["loop"])
            for each in objects_of(level, "water")
        )
        return cls(ground.width, ground.height, roads, waters, tuple(ground.slots.values()), ground.base)


class Plan:
    """Its grids cover the map and a margin. A distance is negative inside the thing."""

    def __init__(self, site: Site, seed: int, hills: float) -> None:
        self.site, self._seed, self._hills = site, seed, hills
        self.margin = max(site.width, site.height, 800) * 0.7
        self.span = site.width + 2 * self.margin, site.height + 2 * self.margin
        self.step = max(self.span) / _TEXELS
        self._xs, self._ys = (
            (np.arange(math.ceil(side / self.step), dtype=np.float32) + 0.5) * self.step - self.margin
            for side in self.span
        )
        self.span = len(self._xs) * self.step, len(self._ys) * self.step
        self.road = self._distances([self._onward(line, line.points[-1] != site.base) for line in site.roads])
        self.water = self._distances(
            [line if line.filled else rounded(self._onward(line)) for line in site.waters]
        )
        buildings = [Line((slot,), 2 * SLOT_RADIUS) for slot in site.slots]
        self.built = self._distances(
            buildings
            + [Line((base,), round(2 * CASTLE_RADIUS * site.castle_scale)) for base in [site.base] if base]
        )
        self.water = np.maximum(self.water, 5 - self.built)  # what is built in water has an island
        self.used = np.minimum(self.road, self.built)

    def _onward(self, line: Line, both_ends: bool = True) -> Line:
        site = self.site

        def beyond(point: Point) -> list[Point]:
            x, y = point
            gaps = {(-1, 0): x, (1, 0): site.width - x, (0, -1): y, (0, 1): site.height - y}
            (east, south), gap = min(gaps.items(), key=lambda each: each[1])
            steps = range(60, int(self.margin) + 120, 60) if gap <= _AT_EDGE else ()
            bends = ((step, round(math.sin(step / 130 + x + y) * min(step - 60, 200) / 5)) for step in steps)
            return [(x + east * step + south * bend, y + south * step + east * bend) for step, bend in bends]

        ending = beyond(line.points[-1]) if both_ends and len(line.points) > 1 else []
        return line._replace(points=(*beyond(line.points[0])[::-1], *line.points, *ending))

    def _window(self, a: Point, b: Point, reach: float) -> tuple[slice, slice]:
        columns, rows = (
            slice(*np.searchsorted(line, (min(ends) - reach, max(ends) + reach)))
            for line, ends in zip((self._xs, self._ys), zip(a, b, strict=True), strict=True)
        )
        return rows, columns

    def _distances(self, lines: list[Line]) -> Floats:
        found = np.full((len(self._ys), len(self._xs)), _FAR, np.float32)
        for line in lines:
            own, inside = np.full_like(found, np.inf) if line.filled else found, np.zeros(found.shape, bool)
            points = rounded(line).points if line.filled else line.points
            for a, b in pairwise((*points, points[0] if line.filled else points[-1])):
                rows, columns = self._window(a, b, _FAR + line.width / 2)
                x, y, dx, dy = self._xs[columns] - a[0], self._ys[rows, None] - a[1], b[0] - a[0], b[1] - a[1]
                along = ((x * dx + y * dy) / max(dx * dx + dy * dy, 1)).clip(0, 1)
                distance = np.hypot(x - along * dx, y - along * dy) - max(line.width / 2, self.step * 0.8)
                np.minimum(own[rows, columns], distance, out=own[rows, columns])
                if line.filled and dy:
                    rows = self._window(a, b, 0)[0]
                    inside[rows] ^= self._xs < a[0] + (self._ys[rows, None] - a[1]) * dx / dy
            if line.filled:
                found = np.minimum(found, np.where(inside, np.maximum(-own - line.width, -_FAR), own))
        return found

    def at(self, grid: Floats, x: Floats, y: Floats) -> Floats:
        """A grid's values at some points of the map."""
        column, row = (((each + self.margin) / self.step).astype(np.intp) for each in (x, y))
        return grid[row.clip(0, grid.shape[0] - 1), column.clip(0, grid.shape[1] - 1)]

    def outside(self, x: Floats, y: Floats) -> Floats:
        """How far beyond the map's edge."""
        across, down = (
            abs(at - side / 2) - side / 2 for at, side in ((x, self.site.width), (y, self.site.height))
        )
        distance: Floats = np.hypot(across.clip(0), down.clip(0)) + np.maximum(across, down).clip(max=0)
        return distance

    def height(self, x: Floats, y: Floats) -> Floats:
        """Hills rise from near the map's edge. All that is used is level, and no slope is steep enough to hide it."""
        rolling = swell(x / 190, y / 130, self._seed) * 0.8 + swell(x / 75, y / 60, self._seed + 1) * 0.2
        outside, near_side = self.outside(x, y), 1 - 0.7 * smooth(0.4, 1, y / self.site.height)
        wanted = (
            smooth(-110, 110, outside) * near_side * (smooth(0.2, 0.8, rolling) + 0.12) * self._hills * 170
        )
        free = np.minimum(self.at(self.used, x, y) - 34, self.at(self.water, x, y) - 22).clip(0)
        most = free * (0.6 + smooth(0, 200, outside) * smooth(0, -100, y))
        height: Floats = most * np.tanh(wanted / (most + 1e-6))
        return height

    def texture(self) -> Pixels:
        """The three distances, as ground.frag reads them, with their corners eased."""
        layers = np.dstack([self.road, self.water, self.built, self.built]).clip(-48, 48)
        for axis in (0, 1):
            layers = (np.roll(layers, 1, axis) + layers + np.roll(layers, -1, axis)) / 3
        return ((layers + 48) * (255 / 96) + 0.5).astype(np.uint8)


def rounded(line: Line) -> Line:
    """With its corners cut twice, as water would."""
    points = np.array(line.points, float)
    for _ in range(2 * (2 < len(points) < 200)):
        before, after = (points, np.roll(points, -1, 0)) if line.filled else (points[:-1], points[1:])
        cut = np.stack([before * 0.75 + after * 0.25, before * 0.25 + after * 0.75], axis=1).reshape(-1, 2)
        points = cut if line.filled else np.vstack([points[0], cut, points[-1]])
    return line._replace(points=tuple((round(x), round(y)) for x, y in points.tolist()))
