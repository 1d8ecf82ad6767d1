"""Finding the hit boxes that overlap."""

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Ints
from engine.scenes.arcade.units import Rows

_FEW_PAIRS = 8192


class Index:
    """Boxes sorted into level bands, so that those near another are found without looking at the rest."""

    def __init__(self, boxes: Ints) -> None:
        """Boxes are shaped (4, count): left, top, right and bottom."""
        self._boxes = boxes
        self._sorted: tuple[int, int, Rows, Rows] | None = None

    def _sort(self) -> tuple[int, int, Rows, Rows]:
        left, top, right, bottom = self._boxes
        band = int((bottom - top).max())
        keys = ((top // band).astype(np.int64) << 32) + left
        order = np.argsort(keys, kind="stable")
        return band, int((right - left).max()), order, keys[order]

    def overlaps(self, others: Ints) -> tuple[Rows, Rows]:
        """The places in `others` and in this of each two boxes that overlap, in no set order."""
        if others.shape[1] * self._boxes.shape[1] <= _FEW_PAIRS:
            first, second = np.nonzero(_meet(others[:, :, None], self._boxes[:, None, :]))
            return first, second
        band, width, order, keys = self._sorted = self._sorted or self._sort()
        asker, bands = _ranges((others[1] - band) // band, (others[3] - 1) // band + 1)
        bands <<= 32
        starts = np.searchsorted(keys, bands + others[0, asker] - width, side="right")
        which, found = _ranges(starts, np.searchsorted(keys, bands + others[2, asker]))
        first, second = asker[which], order[found]
        meet = _meet(others.take(first, axis=1), self._boxes.take(second, axis=1))
        return first[meet], second[meet]


def overlaps(a: Ints, b: Ints) -> tuple[Rows, Rows]:
    """The same, for boxes that are looked at only once."""
    if min(a.shape[1], b.shape[1]) <= 4:  # not worth sorting
        first, second = np.nonzero(_meet(a[:, :, None], b[:, None, :]))
        return first, second
    return Index(b).overlaps(a)


def _meet(a: Ints, b: Ints) -> NDArray[np.bool_]:
    return (a[0] < b[2]) & (b[0] < a[2]) & (a[1] < b[3]) & (b[1] < a[3])


def _ranges(starts: Ints | Rows, stops: Ints | Rows) -> tuple[Rows, NDArray[np.int64]]:
    """Every number of some ranges, and for each, which range it is from."""
    counts = np.maximum(stops - starts, 0)
    which = np.repeat(np.arange(len(counts)), counts)
    return which, np.arange(len(which), dtype=np.int64) + (starts - counts.cumsum() + counts)[which]
