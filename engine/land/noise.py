"""Seeded chance and smooth noise, for what is only seen."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from engine.core import chance
from engine.core.data import Pixels
from engine.models.model import Floats

_SIDES = 1 << 24


def smooth(start: ArrayLike, end: ArrayLike, value: ArrayLike) -> Floats:
    """From 0 at `start` to 1 at `end`, with no corner at either."""
    share: Floats = np.clip(np.subtract(value, start) / np.subtract(end, start).astype(np.float32), 0, 1)
    return share * share * (3 - 2 * share)


def mix(first: ArrayLike, second: ArrayLike, share: ArrayLike) -> Floats:
    """Colours or points, with one share for all or one for each."""
    mixed: Floats = np.add(first, np.subtract(second, first) * np.asarray(share)[..., None])
    return mixed


def hashed(keys: ArrayLike) -> Floats:
    """From 0 up to 1, for each whole number."""
    counters = np.atleast_1d(keys).astype(np.uint32) * np.uint32(chance.STEP)
    return (chance.scramble(counters) >> np.uint32(8)).astype(np.float32) / _SIDES


class Dice:
    def __init__(self, seed: int) -> None:
        self._state = seed * 7919 & chance.MASK

    def between(self, low: float, high: float, count: int) -> Floats:
        self._state, rolled = chance.rolls(self._state, count, _SIDES)
        return low + (high - low) * (rolled / _SIDES)

    def one(self, low: float, high: float) -> float:
        return float(self.between(low, high, 1)[0])


def swell(x: Floats, y: Floats, seed: int, period: int = 1 << 12) -> Floats:
    """From 0 to 1, with about one rise or dip in each unit. It repeats after `period` units."""
    column, row = np.floor(x).astype(np.int64), np.floor(y).astype(np.int64)
    across, down = smooth(0, 1, x - column), smooth(0, 1, y - row)
    a, b, c, d = (
        hashed((column + right) % period + (row + below) % period * 4099 + seed * 16_777_259)
        for below in (0, 1)
        for right in (0, 1)
    )
    top = a + (b - a) * across
    return top + (c + (d - c) * across - top) * down


def _cells(x: Floats, y: Floats, across: int, down: int, seed: int) -> tuple[Floats, Floats]:
    """For scattered points, one to a cell: a value for the nearest, and how far off it is."""
    x, y = x * across, y * down
    value, nearest = np.zeros_like(x), np.full_like(x, 9)
    column, row = np.floor(x).astype(np.int32), np.floor(y).astype(np.int32)
    for right, below in np.ndindex(3, 3):
        at_x, at_y = column + right - 1, row + below - 1
        key = (at_x % across + at_y % down * across) * 3 + seed
        distance = np.hypot(at_x + hashed(key) - x, at_y + hashed(key + 1) - y)
        value, nearest = np.where(distance < nearest, hashed(key + 2), value), np.minimum(distance, nearest)
    return value, nearest


@cache
def grain() -> Pixels:
    """A tile for the ground's shader: two clouds, dabs of paint, and the distance from each dab's middle."""
    y, x = np.ogrid[:256, :256]
    across, down = x / 256, y / 256
    first, second = (
        sum(swell(across * n, down * n, seed + n, n) * part for n, part in ((5, 0.55), (11, 0.3), (23, 0.15)))
        for seed in (0, 100)
    )
    wavy = across + (second - 0.5) * 0.07, down + (first - 0.5) * 0.07
    dabs, distance = _cells(*wavy, 22, 30, 5)
    return np.rint(np.dstack([first, second, dabs, distance.clip(0, 1)]) * 255).astype(np.uint8)
