"""Pictures turned to point some way. All is in integers, so every host draws the same pixels."""

from math import isqrt

import numpy as np
from numpy.typing import NDArray

from engine.core.angles import COSINE, ONE, SINE
from engine.core.data import Pixels

WAYS = 40
"""How many ways a picture can point, clockwise from the right."""
_COSINES, _SINES = (table[:: 360 // WAYS].astype(np.int64) for table in (COSINE, SINE))


def nearest_ways(dx: NDArray[np.int64], dy: NDArray[np.int64]) -> NDArray[np.intp]:
    return np.argmax(np.outer(dx, _COSINES) + np.outer(dy, _SINES), axis=1)


def swept(size: tuple[int, int], box: tuple[int, int, int, int]) -> tuple[int, int, int, int]:
    """The rectangle that holds a picture of that size however it is turned about the middle of a box in it."""
    x, y = 2 * box[0] + box[2], 2 * box[1] + box[3]  # in half pixels
    radius = isqrt(max(x, 2 * size[0] - x) ** 2 + max(y, 2 * size[1] - y) ** 2) // 2 + 1
    return x // 2 - radius, y // 2 - radius, 2 * radius + x % 2, 2 * radius + y % 2


def turned(pixels: Pixels, box: tuple[int, int, int, int]) -> list[Pixels]:
    """A picture that points right, pointing each way. Each fills the rectangle that `swept` gives."""
    height, width = pixels.shape[:2]
    left, top, across, down = swept((width, height), box)
    x, y = 2 * box[0] + box[2], 2 * box[1] + box[3]
    dx = 2 * np.arange(left, left + across, dtype=np.int64)[None, :] + 1 - x
    dy = 2 * np.arange(top, top + down, dtype=np.int64)[:, None] + 1 - y
    bordered = np.pad(pixels, [(1, 1), (1, 1), (0, 0)][: pixels.ndim])
    return [
        bordered[
            ((dy * cosine - dx * sine + y * ONE) // (2 * ONE)).clip(-1, height) + 1,
            ((dx * cosine + dy * sine + x * ONE) // (2 * ONE)).clip(-1, width) + 1,
        ]
        for cosine, sine in zip(_COSINES.tolist(), _SINES.tolist(), strict=True)
    ]


def can_turn(size: tuple[int, int], box: tuple[int, int, int, int], frames: int) -> bool:
    """Every way of every frame is kept, so large art would take too much memory."""
    _, _, width, height = swept(size, box)
    return width * height * frames * WAYS <= 1 << 24
