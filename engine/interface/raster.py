"""Filling outlines, and growing what they cover, in integers."""

from functools import lru_cache
from math import sqrt
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Pixels

Edges: TypeAlias = NDArray[np.float64]
"""Straight edges, shaped (count, 2 ends, x and y)."""
_STEP = 256  # parts of a pixel


def flattened(curves: NDArray[np.float64], steps: int) -> Edges:
    """Cubic curves, shaped (count, 4, 2), as edges."""
    t = (np.arange(steps + 1) / steps)[:, None]
    s = 1 - t
    a, b, c, d = (curves[:, None, number] for number in range(4))
    points = a * (s * s * s) + b * (3 * s * s * t) + c * (3 * s * t * t) + d * (t * t * t)
    return np.stack([points[:, :-1], points[:, 1:]], axis=2).reshape(-1, 2, 2)


def filled(edges: Edges, width: int, height: int) -> Pixels:
    """How much of each pixel is inside closed outlines, up to 255: exactly across, and on a few lines down."""
    lines = 8 if height < 64 else 4
    gap = _STEP // lines
    x0, y0, x1, y1 = np.rint(edges.reshape(-1, 4) * _STEP).astype(np.int64).T
    first, last = (((y + gap // 2 - 1) // gap).clip(0, height * lines) for y in (y0, y1))
    counts = np.abs(last - first).astype(np.intp)
    edge = np.repeat(np.arange(len(counts)), counts)
    line = np.arange(len(edge)) + (np.minimum(first, last) - counts.cumsum() + counts)[edge]
    rise = (y1 - y0)[edge]
    x = (x0[edge] + (line * gap + gap // 2 - y0[edge]) * (x1 - x0)[edge] // rise).clip(0, width * _STEP)
    cell, past, way = (line * (width + 2) + x // _STEP).astype(np.intp), x % _STEP, np.sign(rise)
    steps = np.zeros(height * lines * (width + 2), np.int16)
    np.add.at(steps, cell, (way * (_STEP - past)).astype(np.int16))
    np.add.at(steps, cell + 1, (way * past).astype(np.int16))
    inside = np.minimum(np.abs(steps.cumsum(dtype=np.int16)), 255).reshape(height, lines, width + 2)
    return (inside.sum(axis=1, dtype=np.int16)[:, :width] // lines).astype(np.uint8)


@lru_cache(maxsize=64)
def _disc(radius: float) -> dict[int, list[tuple[int, int]]]:
    """Offsets, by how much of their pixel is within the radius, in eighths."""
    reach, found = int(radius) + 1, dict[int, list[tuple[int, int]]]()
    for y in range(-reach, reach + 1):
        for x in range(-reach, reach + 1):
            if (share := min(8, round(8 * (radius + 1 - sqrt(x * x + y * y))))) > 0:
                found.setdefault(share, []).append((x + reach, y + reach))
    return found


def grown(cover: Pixels, radius: float) -> Pixels:
    """Spread in every direction, within the same array's bounds."""
    (height, width), padded = cover.shape, np.pad(cover, int(radius) + 1)
    whole = np.zeros_like(cover)
    for share, offsets in _disc(radius).items():
        part = np.zeros_like(cover)
        for x, y in offsets:
            np.maximum(part, padded[y : y + height, x : x + width], out=part)
        np.maximum(whole, (part * np.uint16(share) >> 3).astype(np.uint8), out=whole)
    return whole


def lowered(cover: Pixels, pixels: int) -> Pixels:
    """Moved down, or with a negative number, up. The margin must have room for that."""
    return np.roll(cover, pixels, axis=0)
