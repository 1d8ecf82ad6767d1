"""Blocks of tiles: turning them, and changing their size."""

import numpy as np

from engine.core.data import Cells
from engine.core.tiles import EMPTY, FLIP_D, FLIP_H, FLIP_V, cell
from workbench.model import shapes


def sheet_block(column: int, row: int, width: int, height: int) -> Cells:
    """The cells that name a rectangle of a tile sheet."""
    return np.array([[cell(column + x, row + y) for x in range(width)] for y in range(height)], np.uint32)


def flipped(block: Cells, horizontally: bool, isometric: bool = False) -> Cells:
    """As it is seen. Isometric tiles change places but stay upright."""
    if isometric:
        block, flag = (block.T, FLIP_H) if horizontally else (block[::-1, ::-1].T, 0)
    else:
        block, flag = (block[:, ::-1], FLIP_H) if horizontally else (block[::-1], FLIP_V)
    return np.where(block != EMPTY, block ^ flag, EMPTY).astype(np.uint32)


def rotated(block: Cells, clockwise: bool, isometric: bool = False) -> Cells:
    """A quarter turn swaps the axes, which swaps the two flips as well, and then mirrors."""
    if isometric:
        return np.rot90(block, -1 if clockwise else 1).copy()
    block = block.T
    uneven = (block & FLIP_H != 0) != (block & FLIP_V != 0)
    swapped = block ^ np.where(uneven, FLIP_D | FLIP_H | FLIP_V, FLIP_D).astype(np.uint32)
    return flipped(np.where(block != EMPTY, swapped, block), clockwise)


def resized(cells: Cells, width: int, height: int, x: int, y: int) -> Cells:
    """A grid of another size, with the old one's corner at x, y."""
    result = np.zeros((height, width), np.uint32)
    if inside := shapes.clipped(result, x, y, cells.shape):
        left, top, part = inside
        kept = cells[part]
        result[top : top + kept.shape[0], left : left + kept.shape[1]] = kept
    return result
