"""Finding the hit boxes that overlap."""

import numpy as np

from engine.core.data import Ints
from engine.scenes.arcade.units import Rows

_FEW_PAIRS = 8192


def overlaps(a: Ints, b: Ints) -> tuple[Rows, Rows]:
    """The places in `a` and in `b` of each two boxes that overlap, in order. Both are shaped (4, count)."""
    if a.shape[1] * b.shape[1] <= _FEW_PAIRS or min(a.shape[1], b.shape[1]) <= 4:
        first, second = np.nonzero(_meet(a[:, :, None], b[:, None, :]))
        return first, second
    first, second = _neighbours(a, b)
    meet = _meet(a[:, first], b[:, second])
    first, second = first[meet], second[meet]
    order = np.lexsort((second, first))
    return first[order], second[order]


def _meet(a: Ints, b: Ints) -> Ints:
    met: Ints = (a[0] < b[2]) & (b[0] < a[2]) & (a[1] < b[3]) & (b[1] < a[3])
    return met


def _neighbours(a: Ints, b: Ints) -> tuple[Rows, Rows]:
    """Pairs that may overlap: `b` is sorted into bands, and each of `a` looks along the bands it can reach."""
    band = int(max((a[3] - a[1]).max(), (b[3] - b[1]).max()))
    width = int((b[2] - b[0]).max())
    keys = ((b[1] // band).astype(np.int64) << 32) + b[0]
    order = np.argsort(keys, kind="stable")
    keys = keys[order]
    bands = ((a[1] // band).astype(np.int64) + np.arange(-1, 2)[:, None]) << 32
    starts = np.searchsorted(keys, (bands + a[0] - width).ravel(), side="right")
    counts = np.searchsorted(keys, (bands + a[2]).ravel()) - starts
    first = np.repeat(np.tile(np.arange(a.shape[1]), 3), counts)
    return first, order[np.arange(counts.sum()) + np.repeat(starts - counts.cumsum() + counts, counts)]
