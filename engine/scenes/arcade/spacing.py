"""Keeping chasers apart.

Of any two, only the one that is farther from its target gives way. So nothing presses on a crowd, which comes to
rest, and the first is never held up in a doorway.
"""

import numpy as np
from numpy.typing import NDArray

from engine.core.angles import COSINE, SINE
from engine.core.data import Ints
from engine.scenes.arcade.contacts import GROW, overlaps
from engine.scenes.arcade.units import PIXEL, Rows, toward
from engine.scenes.arcade.walls import SOLID
from engine.scenes.arcade.world import World

_SIGHT = 32  # tiles, beyond which no straight way is looked for
_SCATTER = 137  # degrees from one to the next, of those on the very same spot
_GRAZE = 16  # to close in on another at less than this share of its speed is only to brush past


def in_the_open(world: World, rows: Rows, dx: Ints, dy: Ints) -> NDArray[np.bool_]:
    """Whether the rectangle from each chaser to its target has no wall, so that it need not keep to a lane."""
    (width, height), (x, y), boxes = world.walls.tile, world.crowd.middles(rows), world.crowd.boxes(rows)
    if (found := (np.abs(dx) < _SIGHT * width) & (np.abs(dy) < _SIGHT * height)).any():
        tile, goal = np.array([[width], [height]]), np.array([x + dx, y + dy])
        low = np.minimum(boxes[:2], goal)[:, found] // tile
        high = np.maximum(boxes[2:] - 1, goal)[:, found] // tile + 1
        corner = low.min(axis=1, keepdims=True)
        across, down = (
            np.arange(start, stop) for start, stop in zip(corner[:, 0], high.max(axis=1), strict=True)
        )
        sums = np.zeros((len(down) + 1, len(across) + 1), np.int32)
        sums[1:, 1:] = (world.walls.at(across, down[:, None]) & SOLID).cumsum(axis=0).cumsum(axis=1)
        (left, top), (right, bottom) = low - corner, high - corner
        found[found] = sums[bottom, right] + sums[top, left] == sums[top, right] + sums[bottom, left]
    return found


def make_room(
    world: World, rows: Rows, apart: Ints, speed: Ints, left: Ints, routed: Ints
) -> tuple[Ints, Ints]:
    """The speeds of some chasers, given in the order of `left`, the square of the distance to their targets.

    Those that are `routed` round walls keep to their lane, and queue.
    """
    actors, (x, y) = world.actors, world.crowd.middles(rows)
    vx, vy, level = actors.vx[rows], actors.vy[rows], world.cast.gravity[actors.type[rows]] == 0
    me, other, squared = _in_the_way(x, y, apart)
    if not len(me):
        return vx, vy
    dx, dy = x[me] - x[other], (y[me] - y[other]) * level[me]
    if len(same := np.flatnonzero((dx | dy) == 0)):
        angle = actors.id[rows[me[same]]].astype(np.int64) * _SCATTER % 360
        dx[same], dy[same] = COSINE[angle] | 1, SINE[angle] * level[me[same]]
    out_x, out_y = toward(dx, dy, PIXEL, arrive=False)

    # Each goes round the nearest, unless that one has arrived, or the way round leads into another.
    nearest = np.flatnonzero(np.diff(me, prepend=-1))
    own = me[nearest]
    own, nearest = own[closing := vx[own] * out_x[nearest] + vy[own] * out_y[nearest] < 0], nearest[closing]
    side = np.sign(vy[own] * out_x[nearest] - vx[own] * out_y[nearest])
    side = np.where(side, side, actors.id[rows[own]] % 2 * 2 - 1)
    side *= level[own] & ~routed[own] & (4 * left[other[nearest]] > apart[own].astype(np.int64) ** 2)
    vx[own], vy[own] = toward(-side * out_y[nearest], side * out_x[nearest], speed[own], arrive=False)
    stuck = me[(vx[me] * out_x + vy[me] * out_y) * _GRAZE < -speed[me] * PIXEL]
    vx[stuck] = vy[stuck] = 0

    # Those that are nearer than their steps can have brought them back away.
    slack = np.minimum(speed[me] + speed[other], apart[me] // 2)
    if len(deep := np.flatnonzero(squared < (apart[me] - slack).astype(np.int64) ** 2)):
        own = np.unique(me[deep])
        away = (
            np.bincount(me[deep], each[deep])[own] for each in (out_x, out_y)
        )  # exact: small whole numbers
        vx[own], vy[own] = toward(next(away).astype(np.int32), next(away).astype(np.int32), speed[own], False)
    return vx, vy


def _in_the_way(x: Ints, y: Ints, apart: Ints) -> tuple[Rows, Rows, Ints]:
    """Each one with each earlier one that is too near, the nearest first, and the square of their distance.

    The first in each small square stands for all in it, or a heap would make pairs without end.
    """
    side = int(apart.min()) // 2
    leaders = np.unique((x // side).astype(np.int64) << 32 | y // side & 0xFFFFFFF, return_index=True)[1]
    middles, reach = np.array([x, y, x, y]), apart - side
    me, found = overlaps(middles + GROW * reach, middles.take(leaders, axis=1) + GROW * side)
    earlier = leaders[found] < me
    me, other = me[earlier], leaders[found[earlier]]
    squared = (x[me] - x[other]).astype(np.int64) ** 2 + (y[me] - y[other]).astype(np.int64) ** 2
    near = np.flatnonzero(squared < apart[me].astype(np.int64) ** 2)
    near = near[np.lexsort((other[near], squared[near], me[near]))]
    return me[near], other[near], squared[near]
