"""Names for the plain data that documents, packs and game state are made of."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Record: TypeAlias = dict[str, Any]
Value: TypeAlias = bool | int | float | str
Pixels: TypeAlias = NDArray[np.uint8]
"""Palette indexes, shaped (height, width), or straight-alpha RGBA, shaped (height, width, 4)."""
Cells: TypeAlias = NDArray[np.uint32]
"""A tile layer, shaped (rows, columns). See `engine.core.tiles`."""
Ints: TypeAlias = NDArray[np.int32]

TICKS_PER_SECOND = 60
SAMPLE_RATE = 44_100


def ticks(milliseconds: int) -> int:
    """The nearest whole number of ticks, and never none."""
    return max(1, (milliseconds * TICKS_PER_SECOND + 500) // 1000)


class GameError(Exception):
    """The content or the input is at fault. The message is written for the designer."""


class StartError(GameError):
    """The start names a scene or variable that the game lacks, or a value that does not suit."""
