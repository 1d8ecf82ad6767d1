"""Names for the plain data that documents, packs and game state are made of."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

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


class Bands(NamedTuple):
    """An RGBA picture that is drawn some rows at a time, in any order, so it need never be whole in memory."""

    width: int
    height: int
    rows: int
    draw: Callable[[int, Pixels], None]
    """Given a multiple of `rows`, and clear pixels for the band that starts there."""


def ticks(milliseconds: int) -> int:
    """The nearest whole number of ticks, and never none."""
    return max(1, (milliseconds * TICKS_PER_SECOND + 500) // 1000)


class GameError(Exception):
    """The content or the input is at fault. The message is written for the designer."""


class StartError(GameError):
    """The start names a scene or variable that the game lacks, or a value that does not suit."""
