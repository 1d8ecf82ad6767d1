"""Seeded chance, in 32-bit arithmetic that every host does alike."""

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Ints

MASK = 0xFFFFFFFF
STEP = 0x9E3779B9  # 2**32 over the golden ratio: adding it visits every value before any comes again


def scramble(values: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """Turn counters into values that look unrelated."""
    for shift, factor in ((16, 0x85EBCA6B), (13, 0xC2B2AE35)):
        values = (values ^ (values >> np.uint32(shift))) * np.uint32(factor)
    return values ^ (values >> np.uint32(16))


def rolls(state: int, count: int, sides: int) -> tuple[int, Ints]:
    """The generator's next state, and `count` numbers from 0 up to but not including `sides`."""
    counters = np.arange(1, count + 1, dtype=np.uint32) * np.uint32(STEP) + np.uint32(state)
    return (state + count * STEP) & MASK, (scramble(counters) % np.uint32(sides)).astype(np.int32)
