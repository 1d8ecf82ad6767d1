"""The order in which to draw what stands on a grid, so that what is nearer hides what is behind it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def depth_order(footprints: NDArray[Any], pictures: NDArray[Any], isometric: bool = True) -> list[int]:
    """Each row of the first is a column, row, columns and rows, and of the second an x, y, width and height.

    Things on the same spot keep their order. No single number orders a long footprint among its neighbours,
    so with one of those in view, each thing is drawn after all that it hides.
    """
    column, row, columns, rows = footprints.T
    if not isometric:
        return list(np.argsort(row + rows, kind="stable").tolist())
    order = np.argsort(2 * (column + row) + columns + rows, kind="stable")
    if (columns * rows == 1).all():
        return list(order.tolist())
    column, row, columns, rows = footprints[order].T
    x, y, width, height = pictures[order].T
    meet = (x[:, None] < x + width) & (y[:, None] < y + height)
    front, back = np.nonzero(meet & meet.T)

    def is_past(a: NDArray[np.intp], b: NDArray[np.intp]) -> Any:
        return (column[a] >= column[b] + columns[b]) | (row[a] >= row[b] + rows[b])

    ahead, behind = is_past(front, back), is_past(back, front)
    hides = ~behind & (ahead | (front > back))
    hidden: list[list[int]] = [[] for _ in order]
    for a, b in zip(front[hides].tolist(), back[hides].tolist(), strict=True):
        hidden[a].append(b)
    drawn, seen, path = [], set(), [(-1, iter(range(len(order))))]
    while path:
        for each in path[-1][1]:
            if each not in seen:
                seen.add(each)
                path.append((each, iter(hidden[each])))
                break
        else:
            drawn.append(path.pop()[0])
    return list(order[drawn[:-1]].tolist())
