"""Which triangle is nearest at each pixel."""

import numpy as np

from engine.models.model import Floats, Indexes

_NOTHING = np.iinfo(np.int64).max
_BATCH = 2_000_000
"""About how many pixels are tested at once, which bounds the memory."""


def _runs(counts: Indexes) -> tuple[Indexes, Indexes]:
    """For each of `counts.sum()` items, its run and its place in that."""
    run = np.repeat(np.arange(len(counts)), counts)
    return run, np.arange(len(run)) - (np.cumsum(counts) - counts)[run]


def planes(corners: Floats, values: Floats) -> Floats:
    """(3, triangles, k): the change of some values by x and by y, and what they are at the origin."""
    first, second = (corners[:, 1:, :2] - corners[:, :1, :2]).swapaxes(0, 1)[..., None]
    by_first, by_second = (values[:, 1:] - values[:, :1]).swapaxes(0, 1)
    area = first[:, 0] * second[:, 1] - first[:, 1] * second[:, 0]
    by_x = (by_first * second[:, 1] - by_second * first[:, 1]) / area
    by_y = (by_second * first[:, 0] - by_first * second[:, 0]) / area
    return np.stack([by_x, by_y, values[:, 0] - by_x * corners[:, 0, :1] - by_y * corners[:, 0, 1:2]])


def nearest(corners: Floats, width: int, height: int) -> tuple[Indexes, Indexes]:
    """The covered pixels, counted row by row, and the triangle at each.

    `corners` is (triangles, 3, 3): x and y with pixels' middles at whole numbers, and a depth from 0 to 1.
    """
    by_x, by_y, at_origin = planes(corners, corners[..., 2:] * 2.0**36)[..., 0]
    ordered = np.take_along_axis(corners[..., :2], corners[..., 1].argsort(1)[..., None], 1)
    (x0, y0), (x1, y1), (x2, y2) = ordered.transpose(1, 2, 0)
    top, bottom = (np.ceil(y).clip(0, height).astype(np.int64) for y in (y0, y2))
    triangle, row = _runs(bottom - top)
    row += top[triangle]

    def edge(xa: Floats, ya: Floats, xb: Floats, yb: Floats) -> Floats:
        return xa[triangle] + (row - ya[triangle]) * ((xb - xa) / np.maximum(yb - ya, 1e-9))[triangle]

    long = edge(x0, y0, x2, y2)
    short = np.where(row < y1[triangle], edge(x0, y0, x1, y1), edge(x1, y1, x2, y2))
    left, right = (
        np.ceil(end(long, short)).clip(0, width).astype(np.int64) for end in (np.minimum, np.maximum)
    )
    slope, starts, lengths = by_x[triangle], row * width + left, right - left
    depths = at_origin[triangle] + by_y[triangle] * row + slope * left
    buffer = np.full(width * height, _NOTHING)
    for spans in np.array_split(np.arange(len(row)), 1 + int(lengths.sum()) // _BATCH):
        span, along = _runs(lengths[spans])
        span = spans[span]
        depth = (depths[span] + slope[span] * along).astype(np.int64)
        np.minimum.at(buffer, starts[span] + along, depth << 24 | triangle[span])
    covered = np.flatnonzero(buffer != _NOTHING)
    return covered, buffer[covered] & 0xFFFFFF
