"""Between full colour and the palette."""

import numpy as np
from numpy.typing import NDArray

from engine.content.document import Document
from engine.core.data import Pixels
from engine.graphics.sheets import to_rgba
from workbench.model.edits import Edit, Put

_CHUNK = 16384
_OPAQUE_FROM = 128


def _words(pixels: Pixels) -> NDArray[np.uint32]:
    return np.ascontiguousarray(pixels).view(np.uint32)[..., 0]


def fits(pixels: Pixels, palette: Pixels) -> bool:
    """Whether every pixel is either transparent or exactly a colour that indexed art can have."""
    return bool((np.isin(_words(pixels), _words(palette[1:])) | (pixels[..., 3] == 0)).all())


def to_indexed(pixels: Pixels, palette: Pixels) -> Pixels:
    """The nearest colour to each pixel, or index 0 for one that is more than half transparent."""
    distinct = np.unique(_words(pixels))
    colors, choices = distinct.view(np.uint8).reshape(-1, 4), palette[1:, :3].astype(np.float32)
    nearest = np.zeros(len(colors), np.uint8)
    for start in range(0, len(colors), _CHUNK):
        # The squared distance, less the part that is the same for every choice. It is exact in float32.
        scores = (choices**2).sum(axis=1) - 2 * colors[start : start + _CHUNK, :3].astype(
            np.float32
        ) @ choices.T
        nearest[start : start + _CHUNK] = scores.argmin(axis=1) + 1
    nearest[colors[:, 3] < _OPAQUE_FROM] = 0
    return nearest[np.searchsorted(distinct, _words(pixels))]


def changed_by(pixels: Pixels, indexes: Pixels, palette: Pixels) -> int:
    """How many full-colour pixels would look different as these indexes."""
    return int(((_words(to_rgba(indexes, palette)) != _words(pixels)) & (pixels[..., 3] != 0)).sum())


def converting(document: Document, pixels: Pixels) -> list[Edit]:
    """Give a sprite or tile set these pixels, which are of the other sort."""
    colors = "indexed" if pixels.ndim == 2 else "full"
    return [Put(document.path, ("colors",), colors), Put(document.path, ("pixels",), pixels)]
