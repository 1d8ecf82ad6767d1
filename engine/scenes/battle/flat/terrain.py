"""Painted ground for the flat view: roads and water, and a meadow for a map that has no art."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Pixels
from engine.graphics.colors import rgb_of
from engine.interface.raster import filled
from engine.land.plan import Line

Size = tuple[int, int]
_VERGE = 6  # of the map's pixels, beyond which a strip paints nothing


class Fit(NamedTuple):
    """A point of the map is at `left + x * scale`, `top + y * scale`."""

    scale: float
    left: int
    top: int


def _noise(size: Size, cell: float) -> NDArray[np.float32]:
    """From 0 to 1, changing smoothly over `cell` pixels."""
    places = [np.arange(side, dtype=np.float32) / np.float32(max(cell, 1)) for side in size]
    across, down = (np.arange(int(each[-1]) + 2, dtype=np.uint32) for each in places)
    mixed = across * np.uint32(374761393) + down[:, None] * np.uint32(668265263)
    grid = ((mixed ^ mixed >> 13) * np.uint32(1274126177) >> 24).astype(np.float32) / 255
    for each in places:
        whole = each.astype(np.intp)
        grid = (grid[:, whole] + (grid[:, whole + 1] - grid[:, whole]) * (each - np.floor(each))).T
    return grid


def meadow(size: Size, scale: float, ground: str, patches: str) -> Pixels:
    share = 0.75 * _noise(size, 70 * scale) + 0.25 * _noise(size, 3 * scale)
    dark, light = np.array(rgb_of(ground)) * 7 // 8, np.array(rgb_of(patches))
    shades = dark + (light - dark) * np.arange(33)[:, None] // 56
    colors: Pixels = np.insert(shades, 3, 255, axis=1).astype(np.uint8)
    return colors[(share * 32).astype(np.intp)]


def _depths(lines: Sequence[Line], size: Size, fit: Fit) -> NDArray[np.float32]:
    """How far each of the screen's pixels is inside some line, in the map's pixels."""
    depths = np.full((size[1], size[0]), -_VERGE, np.float32)
    for line in lines:
        points = np.array([*line.points, line.points[0 if line.filled else -1]]) * fit.scale + fit[1:]
        reach = (line.width / 2 + _VERGE) * fit.scale + 2
        for (x, y), (x2, y2) in pairwise(points.tolist()):
            columns, rows = (
                slice(max(0, int(min(a, b) - reach)), max(0, int(max(a, b) + reach)))
                for a, b in ((x, x2), (y, y2))
            )
            dx, dy = np.arange(size[0])[columns] - x, (np.arange(size[1])[rows] - y)[:, None]
            run, rise = x2 - x, y2 - y
            along = ((dx * run + dy * rise) / max(run * run + rise * rise, 1e-9)).clip(0, 1)
            aside, below = dx - along * run, dy - along * rise
            here = line.width / 2 - np.sqrt(aside * aside + below * below) / fit.scale
            depths[rows, columns] = np.maximum(depths[rows, columns], here)
        if line.filled:
            depths[filled(np.stack([points[:-1], points[1:]], axis=1), *size) > 127] = max(line.width / 2, 9)
    return depths


def strips(lines: Sequence[Line], size: Size, fit: Fit, color: str, edge: str) -> Pixels:
    depths = _depths(lines, size, fit)
    near = depths > -_VERGE
    depth = depths[near] + (_noise(size, 7 * fit.scale)[near] - 0.5) * 3
    light = 0.9 + 0.07 * (depth / 9).clip(0, 1) + 0.09 * _noise(size, 2.5 * fit.scale)[near]
    middle, verge = np.array(rgb_of(color)), np.array(rgb_of(edge))
    colors = verge + (middle - verge) * ((depth - 0.5) / 2).clip(0, 1)[:, None]
    pixels = np.zeros((size[1], size[0], 4), np.uint8)
    pixels[near, :3] = (colors * light[:, None]).clip(0, 255)
    pixels[near, 3] = ((depth + 2) * fit.scale).clip(0, 1) * 255
    return pixels
