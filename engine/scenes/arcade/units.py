"""Positions are whole numbers of 256ths of a pixel, and speeds are such steps per tick."""

from math import isqrt
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.core.data import TICKS_PER_SECOND, Ints

Rows: TypeAlias = NDArray[np.intp]
"""Some of the actors, by their place in the table, in rising order."""

NO_ROWS: Rows = np.zeros(0, np.intp)

SHIFT = 8
PIXEL = 1 << SHIFT
MAX_FALL = 10 * PIXEL
_LONGEST_FLIGHT = 60 * TICKS_PER_SECOND

RIGHT, LEFT, UP, DOWN = range(4)
FACINGS = ("right", "left", "up", "down")
STEP_X = np.array([1, -1, 0, 0], np.int32)
STEP_Y = np.array([0, 0, -1, 1], np.int32)


def per_tick(pixels_per_second: int) -> int:
    return (pixels_per_second * PIXEL + TICKS_PER_SECOND // 2) // TICKS_PER_SECOND


def per_tick_squared(pixels_per_second_squared: int) -> int:
    return max(1, pixels_per_second_squared * PIXEL // TICKS_PER_SECOND**2)


def launch_speed(height: int, gravity: int) -> int:
    """The least upward speed that rises `height` steps, when gravity is added before each tick's move."""
    if height <= 0:
        return 0
    near = isqrt(2 * height // gravity) or 1  # ticks of rising, or one fewer
    return min(-(-(height + gravity * rising * (rising + 1) // 2) // rising) for rising in (near, near + 1))


def flight_ticks(upward: int, gravity: int, drop: int) -> int:
    """How long what is thrown up takes to come down to `drop` steps below where it was."""
    y, vy = 0, -upward
    for count in range(1, _LONGEST_FLIGHT):
        y += (vy := min(vy + gravity, MAX_FALL))
        if vy >= 0 and y >= drop:
            return count
    return _LONGEST_FLIGHT


def toward(dx: Ints, dy: Ints, speed: Ints | int, arrive: bool = True) -> tuple[Ints, Ints]:
    """A step of length `speed` along (dx, dy), or all of it if it is shorter and `arrive` is set.

    Doubles multiply, divide and take square roots with exact rounding, so every host agrees.
    """
    x, y = dx.astype(np.float64), dy.astype(np.float64)
    scale = speed / np.maximum(np.sqrt(x * x + y * y), np.maximum(speed, 1) if arrive else 1)
    return np.rint(x * scale).astype(np.int32), np.rint(y * scale).astype(np.int32)
