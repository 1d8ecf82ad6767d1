"""Finding the hit boxes that overlap."""

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Ints
from engine.scenes.arcade.units import Rows

GROW = np.array([[-1], [-1], [1], [1]], np.int32)
"""Added to boxes, it makes them a step larger all round."""
_FEW_PAIRS = 8192
_FEW_BANDS = 64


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
            return _every_pair(others, self._boxes)
        band, width, order, keys = self._sorted = self._sorted or self._sort()
        if others.shape[1] == 1:
            left, top, right, bottom = others[:, 0].tolist()
            if len(lines := range((top - band) // band, (bottom - 1) // band + 1)) <= _FEW_BANDS:
                ends = keys.searchsorted(
                    [(line << 32) + x for line in lines for x in (left - width + 1, right)]
                )
                found = np.concatenate([order[start:stop] for start, stop in ends.reshape(-1, 2).tolist()])
                first, second = _every_pair(others, self._boxes.take(found, axis=1))
                return first, found[second]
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
        return _every_pair(a, b)
    return Index(b).overlaps(a)


def _every_pair(a: Ints, b: Ints) -> tuple[Rows, Rows]:
    return np.divmod(_meet(a[:, :, None], b[:, None, :]).ravel().nonzero()[0], b.shape[1])


def _meet(a: Ints, b: Ints) -> NDArray[np.bool_]:
    axes = (a[:2] < b[2:]) & (b[:2] < a[2:])
    return axes[0] & axes[1]


def first_meeting(a: Ints, b: Ints, way: Ints) -> NDArray[np.float64]:
    """For boxes `a` that have just come some `way` as seen from boxes `b`, how far along it they first overlapped.

    That is below 1, or else they never did. Doubles divide with exact rounding, so every host agrees.
    """
    with np.errstate(divide="ignore", invalid="ignore"):
        ends = (b[:2] - a[2:] + way) / way, (b[2:] - a[:2] + way) / way
    enters, leaves = np.minimum(*ends).max(axis=0), np.maximum(*ends).min(axis=0)
    return np.where((enters < leaves) & (leaves > 0), enters, 1)


def _ranges(starts: Ints | Rows, stops: Ints | Rows) -> tuple[Rows, NDArray[np.int64]]:
    """Every number of some ranges, and for each, which range it is from."""
    counts = np.maximum(stops - starts, 0)
    which = np.repeat(np.arange(len(counts)), counts)
    return which, np.arange(len(which), dtype=np.int64) + (starts - counts.cumsum() + counts)[which]
