"""How a map cell names a tile.

A cell holds the tile's column and row in its sheet, not a running index, so a sheet can grow in either
direction without changing any map. In text a tile is named like a spreadsheet cell ("C4"), followed by
its flips ("C4h").
"""

import re
from functools import lru_cache

EMPTY = 0
AXIS_BITS = 12
AXIS_MASK = (1 << AXIS_BITS) - 1
PRESENT = 1 << 24
FLIP_H = 1 << 25
FLIP_V = 1 << 26
FLIP_D = 1 << 27  # swaps the axes, before the other two apply
FLIPS = FLIP_H | FLIP_V | FLIP_D

TILE_NAME = "[A-Z]{1,2}[1-9][0-9]{0,2}"
_TOKEN = re.compile(r"([A-Z]{1,2})([1-9][0-9]{0,2})(h?)(v?)(d?)")
MAX_SHEET_TILES = 702  # columns A to ZZ


def cell(column: int, row: int) -> int:
    return PRESENT | row << AXIS_BITS | column


def place(value: int) -> tuple[int, int]:
    """The column and row in the sheet."""
    return value & AXIS_MASK, value >> AXIS_BITS & AXIS_MASK


@lru_cache(maxsize=65536)
def cell_name(value: int) -> str:
    if value == EMPTY:
        return ".."
    column, row = place(value)
    letters = (chr(64 + column // 26) if column >= 26 else "") + chr(65 + column % 26)
    flips = "h" * bool(value & FLIP_H) + "v" * bool(value & FLIP_V) + "d" * bool(value & FLIP_D)
    return f"{letters}{row + 1}{flips}"


@lru_cache(maxsize=65536)
def parse_cell(token: str) -> int:
    """Raises KeyError for what is not a cell."""
    if not token.strip("."):
        return EMPTY
    if not (match := _TOKEN.fullmatch(token)):
        raise KeyError(token)
    letters, row, h, v, d = match.groups()
    column = ord(letters[-1]) - 65 + (26 * (ord(letters[0]) - 64) if len(letters) == 2 else 0)
    return cell(column, int(row) - 1) | FLIP_H * len(h) | FLIP_V * len(v) | FLIP_D * len(d)
