"""Lines of points in a plane: smoothing them, and filling closed ones."""

import numpy as np

from engine.models.model import Floats, Indexes
from engine.models.pose import unit

_SHARP = 0.79
"""The cosine of the least turn that makes a corner."""


def distinct(points: Floats, closed: bool) -> Floats:
    """Without points that repeat the one before."""
    moved = (points != np.roll(points, 1, 0)).any(1)
    moved[0] |= not closed
    return points[moved]


def smoothed(points: Floats, steps: int, closed: bool) -> Floats:
    """A Catmull-Rom curve through the points, with some steps from each to the next."""
    spans = np.arange(len(points) - (not closed))[:, None] + np.arange(-1, 3)
    near = points[spans % len(points) if closed else spans.clip(0, len(points) - 1)]
    t = np.arange(steps) / steps
    powers = np.stack([t * 0 + 1, t, t * t, t * t * t], 1)
    blend = powers @ np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2
    curve = (blend @ near).reshape(-1, *points.shape[1:])
    return curve if closed else np.concatenate([curve, points[-1:]])


def edge_normals(points: Floats, closed: bool) -> tuple[Floats, Floats]:
    """Of the edges before and after each point. They point right of the way that the line goes."""
    after = unit((np.roll(points, -1, 0) - points)[:, ::-1] * (1, -1))
    before = np.roll(after, 1, 0)
    if not closed:
        before[0], after[-1] = after[0], before[-1]
    return before, after


def creased(points: Floats, smooth: bool, closed: bool) -> tuple[Indexes, Floats]:
    """Indexes of the points, with corners twice, and a normal for each."""
    before, after = edge_normals(points, closed)
    sharp = (before * after).sum(1) < (-0.49 if smooth else _SHARP)
    pairs = np.where(sharp[:, None, None], np.stack([before, after], 1), unit(before + after)[:, None])
    kept = np.stack([sharp, np.ones_like(sharp)], 1)
    return np.nonzero(kept)[0], pairs[kept]


def area(points: Floats) -> float:
    """Positive for an outline that goes anticlockwise."""
    following = np.roll(points, -1, 0)
    return float((points[:, 0] * following[:, 1] - points[:, 1] * following[:, 0]).sum() / 2)


def filled(points: Floats) -> Indexes:
    """The triangles of an anticlockwise outline, by cutting off ears. One that crosses itself is filled roughly."""
    grid = np.floor(points * 64 + 0.5013717).astype(np.int64).tolist()
    left = list(range(len(grid)))

    def side(a: int, b: int, c: int) -> int:
        (ax, ay), (bx, by), (cx, cy) = grid[a], grid[b], grid[c]
        return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)

    def corner(at: int) -> tuple[int, int, int]:
        return left[at - 1], left[at], left[(at + 1) % len(left)]

    def is_ear(a: int, b: int, c: int) -> bool:
        return side(a, b, c) > 0 and not any(
            side(a, b, p) >= 0 and side(b, c, p) >= 0 and side(c, a, p) >= 0
            for p in left
            if p not in (a, b, c)
        )

    triangles, at = [], 0
    while len(left) > 2:
        tried = ((at + ahead) % len(left) for ahead in range(len(left)))
        at = next((each for each in tried if is_ear(*corner(each))), 0)
        triangles.append(corner(at))
        del left[at]
        at += 1
    return np.array(triangles, np.int64).reshape(-1, 3)
