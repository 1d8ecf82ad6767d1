"""The grain of wood and parchment, as tiles of light and shade round 0."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Pixels
from engine.interface.canvas import Field

Grain = NDArray[np.int16]
_TILE = 384, 96  # units


def _noise(size: tuple[int, int], columns: int, rows: int, seed: int) -> Field:
    """From -1 to 1, smooth, and joining up at the tile's edges."""
    cells = (np.arange(rows * columns, dtype=np.uint32) + np.uint32(seed * 7919)) * np.uint32(2654435761)
    for _ in range(2):
        cells = (cells ^ cells >> 15) * np.uint32(2246822519)
    field = (cells >> 24).astype(np.float32).reshape(rows, columns) / 128 - 1
    for length in size:
        at, part = np.divmod(np.arange(length) * field.shape[1], length)
        t = part.astype(np.float32) / length
        before, after = field[:, at], np.roll(field, -1, axis=1)[:, at]
        field = (before + (after - before) * (t * t * (3 - 2 * t))).T
    return field


@lru_cache(maxsize=8)
def _tile(wood: bool, scale: float, percent: int) -> Grain:
    """In 128ths of a colour."""
    size = max(2, round(_TILE[0] * scale)), max(2, round(_TILE[1] * scale))
    if wood:
        rings = _noise(size, 3, 7, 1) * 3 + _noise(size, 9, 12, 2) * 0.5
        lines = np.abs(rings - np.floor(rings) - 0.5) * 2
        field = 2 - lines * lines * lines * 11 + _noise(size, 10, 64, 3) * 5 + _noise(size, 2, 8, 4) * 5
    else:
        field = _noise(size, 12, 3, 5) * 1.6 + _noise(size, 48, 12, 6) * 1.3 + _noise(size, 220, 70, 7) * 1.3
    return np.rint(field * (percent / 100)).astype(np.int16)


def grain(wood: bool, shape: tuple[int, ...], scale: float, percent: int) -> Grain:
    tile = _tile(wood, scale, percent)[: shape[0], : shape[1]]
    return np.tile(tile, (-(-shape[0] // tile.shape[0]), -(-shape[1] // tile.shape[1])))[
        : shape[0], : shape[1]
    ]


def engrain(pixels: Pixels, texture: Grain) -> None:
    for channel in range(3):
        plane = pixels[..., channel].astype(np.int16)
        pixels[..., channel] = np.minimum(plane + (plane * texture >> 7), 255)
