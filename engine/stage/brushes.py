"""The sheet of grey shapes with which marks and plants are painted, in the order of `Brush`."""

from functools import cache

import numpy as np

from engine.core.data import Pixels
from engine.land.noise import Dice, smooth
from engine.models.model import Floats
from engine.models.pose import unit

_SIDE, _ACROSS = 128, 4
_EDGE = 2.5 / _SIDE


def windows_of(brushes: Floats) -> Floats:
    row, column = np.divmod(brushes, _ACROSS)
    return np.stack([column, row, column + 1, row + 1], axis=-1) / _ACROSS


def _inside(distance: Floats) -> Floats:
    return smooth(_EDGE, -_EDGE, distance)


def _rock(x: Floats, y: Floats, seed: int) -> tuple[tuple[Floats, Floats], tuple[Floats, Floats]]:
    """A boulder cut by planes and lit from the left, and its top. Each pixel looks for the first that it meets."""
    dice, count = Dice(seed), 22
    up, round_ = np.linspace(0.98, -0.5, count), np.arange(count) * 2.4 + dice.between(0, 0.9, count)
    level = np.sqrt(1 - up**2)
    normals = np.stack([level * np.cos(round_), up, level * np.sin(round_)], axis=1)
    reach = dice.between(0.58, 0.76, count)
    normals, reach = np.vstack([normals, [(0, -1, 0)]]), np.append(reach, 0.3)
    seen = (normals @ [[1, 0, 0], [0, 0.77, 0.64], [0, -0.64, 0.77]]).astype(np.float32)
    front = seen[:, 2] > 0
    depths = (reach.astype(np.float32) - x[..., None] * seen[:, 0] - y[..., None] * seen[:, 1]) / seen[:, 2]
    near, far = depths[..., front].min(axis=-1), depths[..., ~front].max(axis=-1)
    normal = unit(np.exp((near[..., None] - depths[..., front]) * 26) @ normals[front])
    lit = smooth(-0.35, 1.05, normal @ (-0.6, 0.72, 0.35))
    height = y * 0.77 + near * 0.64
    grain = np.sin(x * 17 + np.sin(y * 13) * 2) * np.sin(y * 19 + np.sin(x * 9) * 2)
    cover = smooth(0, 0.06, near - far) * _inside(np.maximum(abs(x), abs(y)) - 0.97)
    top = smooth(0.62, 0.7, normal[..., 1] * 0.55 + height * 0.45 + grain * 0.035)
    return (lit * (0.6 + 0.4 * smooth(-0.35, 0.3, height)) + grain * 0.02, cover), (lit, cover * top)


@cache
def sheet() -> Pixels:
    """Premultiplied."""
    line = (np.arange(_SIDE, dtype=np.float32) + 0.5) / _SIDE * 2 - 1
    x, y = np.meshgrid(line, -line)
    radius, angle, full = np.hypot(x, y), np.arctan2(y, x), np.ones_like(x)
    along = (y + 1) / 2
    rocks = [_rock(x, y, seed) for seed in (3, 8, 21, 34)]
    lumps = 0.8 + 0.07 * np.sin(angle * 5) + 0.05 * np.sin(angle * 3 + 1)
    shapes = [
        (0.8 + 0.2 * smooth(-0.9, 0.6, y - x * 0.5), _inside(radius - 0.94)),
        (smooth(-0.25, 0.8, along), _inside(abs(x) - 0.92 * np.sin(np.pi * along**0.9) ** 0.75 + 0.02)),
        (smooth(0.95, -0.6, x), _inside(np.hypot(x, np.maximum(abs(y) - 0.72, 0) * 3.4) - 0.9)),
        (along, _inside(abs(x - 0.3 * along**2) - 0.85 * (1 - along**1.6)) * smooth(0, 0.2, along)),
        (full, smooth(0.98, 0.1, radius)),
        (full, np.maximum(smooth(1, 0.75, abs(x) ** 0.55 + abs(y) ** 0.55), smooth(0.6, 0, radius) * 0.7)),
        (0.75 + 0.25 * smooth(-0.7, 0.5, y - x * 0.5), smooth(0.08, -0.22, radius - lumps)),
        (full, _inside(np.maximum(np.minimum(abs(x), abs(y)) - 0.28, np.maximum(abs(x), abs(y)) - 0.88))),
        *(rock for rock, _ in rocks),
        *(top for _, top in rocks),
    ]
    cells = np.array([np.dstack([grey.clip(0, 1) * cover] * 3 + [cover]) for grey, cover in shapes])
    rows = cells.reshape(_ACROSS, _ACROSS, _SIDE, _SIDE, 4).swapaxes(1, 2)
    return np.rint(rows.reshape(_SIDE * _ACROSS, _SIDE * _ACROSS, 4) * 255).astype(np.uint8)
