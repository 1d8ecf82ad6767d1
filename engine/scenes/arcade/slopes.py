"""Standing on slopes.

A hit box rests on the highest point of the ground under it, so it never sinks into the tile at a
slope's top. Only its picture is lowered, to the ground under its middle.
"""

import numpy as np

from engine.core.data import Ints
from engine.scenes.arcade.walls import ONE_WAY, SLOPE, SLOPES, SOLID, Walls

_HEIGHTS = np.array([(0, 0), (2, 2), *SLOPES.values()], np.int64)  # by number: nothing, flat, then each slope
NONE = 2**31 - 1


def surface(walls: Walls, left: Ints, right: Ints, high: Ints, low: Ints, flats: Ints) -> tuple[Ints, Ints]:
    """The highest ground between `high` and `low` under each span, or NONE, and whether it is a slope.

    Level ground counts only for those that `flats` marks.
    """
    width, height = walls.tile
    best, sloped = np.full(len(left), NONE, np.int64), np.zeros(len(left), bool)
    last_column, last_row = (right - 1) // width, low // height
    for across in range(int((last_column - left // width).max()) + 1):
        column = np.minimum(left // width + across, last_column)
        ends = np.clip([left - column * width, right - column * width], 0, width)
        for down in range(int((last_row - (high - 1) // height).max()) + 1):
            row = np.minimum((high - 1) // height + down, last_row)
            cell = walls.at(column, row)
            shape = np.where(
                cell & SOLID, flats, np.where(cell >> SLOPE, cell >> SLOPE, (cell & ONE_WAY != 0) * flats)
            )
            start, end = _HEIGHTS[shape].T
            y = (row + 1) * height - ((start * width + (end - start) * ends) * height // (2 * width)).max(
                axis=0
            )
            better = (shape != 0) & (high <= y) & (y <= low) & (y < best)
            best[better], sloped[better] = y[better], shape[better] > 1
    return best.astype(np.int32), sloped.astype(np.int32)
