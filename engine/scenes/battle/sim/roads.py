"""Routes as the simulation measures them: a place on one is the way that is left to the base."""

from itertools import pairwise
from math import atan2, isqrt
from typing import Final

from engine.core.data import GameError
from engine.scenes.battle.ground import Route

PIXEL: Final = 6000
"""Steps in a pixel, so that any speed in px/s, slowed by any percentage, is whole steps a tick."""
LONGEST: Final = 100_000  # px

Spans = tuple[tuple[int, int], ...]
"""Stretches of a road in steps, from the first number up to but not including the second, in order."""


class Road:
    """`xs[n]`, `ys[n]` is the point with n pixels left."""

    __slots__ = ("_legs", "length", "lines", "name", "top", "xs", "ys")

    def __init__(self, route: Route) -> None:
        self.name = route.name
        self.xs: list[int] = []
        self.ys: list[int] = []
        self.lines: list[tuple[float, float, float, float, float]] = []
        """For drawing only, by pixel: x and y at no way left, their change with each pixel, and the heading."""
        self._legs: list[tuple[int, int, int, int, int, int]] = []
        for (x, y), (x2, y2) in pairwise(reversed(route.points)):
            dx, dy, start = x2 - x, y2 - y, len(self.xs)
            size = (isqrt(4 * (dx * dx + dy * dy)) + 1) // 2
            if start + size > LONGEST:
                raise GameError(f"The path “{route.name}” is longer than {LONGEST:,} pixels. Shorten it.")
            self._legs.append((x, y, dx, dy, size, start))
            self.xs += [x + (2 * dx * n + size) // (2 * size) for n in range(size)] if dx else [x] * size
            self.ys += [y + (2 * dy * n + size) // (2 * size) for n in range(size)] if dy else [y] * size
            ux, uy = dx / size, dy / size
            self.lines += [(x - ux * start, y - uy * start, ux, uy, atan2(-dy, -dx))] * size
        self.length = len(self.xs)
        self.top = self.length * PIXEL
        x, y = route.points[0]
        self.xs.append(x)
        self.ys.append(y)
        self.lines.append(self.lines[-1] if self.lines else (x, y, 0.0, 0.0, 0.0))

    def around(self, x: int, y: int, radius: int) -> Spans:
        """Stretches that hold all of the road in a circle, and a little more."""
        found: list[tuple[int, int]] = []
        for x0, y0, dx, dy, size, start in self._legs:
            across = abs((x - x0) * dy - (y - y0) * dx) // size
            wide = radius + 2 + 2 * radius // size  # a leg's size is rounded
            if across <= wide:
                along, half = (
                    ((x - x0) * dx + (y - y0) * dy) // size,
                    isqrt(wide * wide - across * across) + 3,
                )
                if -half <= along <= size + half:
                    low, high = start + max(0, along - half), start + min(size, along + half) + 1
                    if found and found[-1][1] >= low * PIXEL:
                        low = found.pop()[0] // PIXEL
                    found.append((low * PIXEL, high * PIXEL))
        return tuple(found)

    def inside(self, x: int, y: int, radius: int) -> Spans:
        """Exactly the stretches in a circle."""
        edges: list[int] = []
        square, xs, ys = radius * radius, self.xs, self.ys
        for low, high in self.around(x, y, radius):
            was, pixel, end = False, low // PIXEL, high // PIXEL
            while pixel < end:
                dx, dy = xs[pixel] - x, ys[pixel] - y
                if (dx * dx + dy * dy <= square) is not was:
                    was = not was
                    edges.append(pixel * PIXEL)
                # Neighbouring points are under two pixels apart, so the circle's edge is no nearer than this.
                pixel += abs(isqrt(dx * dx + dy * dy) - radius) // 2 or 1
            if was:
                edges.append(high)
        return tuple(zip(edges[::2], edges[1::2], strict=True))

    def nearest(self, x: int, y: int) -> tuple[int, int]:
        """The square of the distance to the nearest point, and the pixels left there."""
        pixels = [0] + [
            start
            + min(size, max(0, (2 * size * ((x - x0) * dx + (y - y0) * dy) // (dx * dx + dy * dy) + 1) // 2))
            for x0, y0, dx, dy, size, start in self._legs
        ]
        return min(((self.xs[n] - x) ** 2 + (self.ys[n] - y) ** 2, n) for n in pixels)

    def fork(self, other: "Road") -> int:
        """The pixels left where two roads become one."""
        fork = before = 0
        for n in range(1, min(self.length, other.length) + 1):
            apart = abs(self.xs[n] - other.xs[n]) + abs(self.ys[n] - other.ys[n])
            if apart > 4:  # more than rounding explains
                break
            if apart <= before:
                fork = n
            before = apart
        return fork


def common(some: Spans, others: Spans) -> Spans:
    """What lies in both. `others` may overlap each other and come in any order."""
    found: list[tuple[int, int]] = []
    for low, high in sorted((max(a, c), min(b, d)) for a, b in some for c, d in others if a < d and c < b):
        if found and found[-1][1] >= low:
            found[-1] = found[-1][0], max(high, found[-1][1])
        else:
            found.append((low, high))
    return tuple(found)
