"""Choosing a terrain's tiles so that their edges meet."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from engine.content.kinds.tileset import SIDES
from engine.core.data import Cells, Record
from engine.core.tiles import FLIPS, parse_cell
from workbench.model.shapes import Mask

REACH = 2
"""Painting changes the cells next to it, and what they become depends on the cells next to them."""
_STEPS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))  # in the order of SIDES
_EDGES, _CORNERS = 0b01010101, 0b10101010


class Terrain:
    def __init__(self, record: Record) -> None:
        """It must have a tile."""
        self.name: str = record["name"]
        marked = sorted((parse_cell(name), sides) for name, sides in record["tiles"].items())
        self._tiles = np.array([tile for tile, _ in marked], np.uint32)
        self._joins = _telling(
            np.array([sum(1 << SIDES.index(s) for s in set(sides)) for _, sides in marked])
        )
        wrong = _telling(np.arange(256))[:, None] ^ self._joins
        # One wrong side looks worse than all four corners do.
        self._best = (np.bitwise_count(wrong & _EDGES) * 5 + np.bitwise_count(wrong & _CORNERS)).argmin(
            axis=1
        )

    @property
    def lone_tile(self) -> int:
        return int(self._tiles[self._best[0]])

    def refit(self, cells: Cells, where: Mask) -> None:
        """Change this terrain's tiles among some cells. Beyond the edge of `cells`, it counts as going on.

        A tile stays if its joins are right already, so a variation that was placed by hand is kept.
        """
        plain = cells & ~np.uint32(FLIPS)
        member = np.isin(plain, self._tiles)
        where = where & member
        best = self._best[_neighbors(member, True)[where]]
        fits = self._joins[np.searchsorted(self._tiles, plain[where])] == self._joins[best]
        cells[where] = np.where(fits, cells[where], self._tiles[best])


def terrains_of(tileset: Record | None) -> list[Terrain]:
    return [Terrain(each) for each in (tileset["terrains"] if tileset else ()) if each["tiles"]]


def refit(cells: Cells, painted: Mask, terrains: Sequence[Terrain]) -> None:
    """Fit the painted cells and their neighbours. Of terrains that share a tile, the last has its way."""
    near = painted | (_neighbors(painted, False) != 0)
    for terrain in terrains:
        terrain.refit(cells, near)


def _neighbors(mask: Mask, outside: bool) -> NDArray[np.uint8]:
    """For each cell, a bit for each of SIDES where the mask is set."""
    height, width = mask.shape
    padded = np.pad(mask, 1, constant_values=outside).view(np.uint8)
    bits = np.zeros(mask.shape, np.uint8)
    for bit, (dx, dy) in enumerate(_STEPS):
        bits |= padded[1 + dy : 1 + dy + height, 1 + dx : 1 + dx + width] << bit
    return bits


def _telling(joins: NDArray[np.int64]) -> NDArray[np.int64]:
    """A corner only shows where the sides on either hand are joined too."""
    return joins & (_EDGES | joins << 1 & (joins >> 1 | joins << 7))
