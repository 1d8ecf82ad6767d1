"""The palette colours that are nearest to full-colour pixels."""

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Pixels

_CHUNK = 16384
_OPAQUE_FROM = 128


def as_words(pixels: Pixels) -> NDArray[np.uint32]:
    """Each pixel as one number."""
    return np.ascontiguousarray(pixels).view(np.uint32)[..., 0]


def to_indexed(pixels: Pixels, palette: Pixels) -> Pixels:
    """The nearest colour to each pixel, or index 0 for one that is more than half transparent."""
    distinct = np.unique(as_words(pixels))
    colors, choices = distinct.view(np.uint8).reshape(-1, 4), palette[1:, :3].astype(np.float32)
    nearest = np.zeros(len(colors), np.uint8)
    for start in range(0, len(colors), _CHUNK):
        # The squared distance, less the part that is the same for every choice. It is exact in float32.
        scores = (choices**2).sum(axis=1) - 2 * colors[start : start + _CHUNK, :3].astype(
            np.float32
        ) @ choices.T
        nearest[start : start + _CHUNK] = scores.argmin(axis=1) + 1
    nearest[colors[:, 3] < _OPAQUE_FROM] = 0
    return nearest[np.searchsorted(distinct, as_words(pixels))]
