"""Wipes, as the rectangles that they cover."""

from itertools import groupby
from math import isqrt

from engine.graphics.frame import Rect

FULL = 10_000
_SLAT = 16


def covered(style: str, cover: int, width: int, height: int) -> list[Rect]:
    """`cover` runs from 0 to `FULL`."""
    if not 0 < cover < FULL:
        return [(0, 0, width, height)] * (cover > 0)
    across, down = width * cover // FULL, height * cover // FULL
    sides = [(0, 0, across // 2, height), (width - across // 2, 0, across // 2, height)]
    bars = [(0, 0, width, down // 2), (0, height - down // 2, width, down // 2)]
    if style == "iris":
        return _iris(cover, width, height)
    rects = {
        "right": [(0, 0, across, height)],
        "left": [(width - across, 0, across, height)],
        "down": [(0, 0, width, down)],
        "up": [(0, height - down, width, down)],
        "curtains": sides,
        "bars": bars,
        "box": sides + bars,
        "blinds": [(0, y, width, _SLAT * cover // FULL) for y in range(0, height, _SLAT)],
    }[style]
    return [rect for rect in rects if rect[2] and rect[3]]


def _iris(cover: int, width: int, height: int) -> list[Rect]:
    diameter = (isqrt(width**2 + height**2) + 1) * (FULL - cover) // FULL

    def margin(y: int) -> int:
        return (width - isqrt(max(0, diameter**2 - (2 * y + 1 - height) ** 2)) + 1) // 2

    rects: list[Rect] = []
    for side, group in groupby(range(height), margin):
        rows = list(group)
        rects += [(x, rows[0], side, len(rows)) for x in (0, width - side) if side > 0]
    return rects
