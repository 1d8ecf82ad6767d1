"""The collision overlay: walls, areas, hit boxes and attack boxes."""

from functools import lru_cache

import numpy as np

from engine.core.data import Ints, Pixels
from engine.graphics.frame import Blits, Draw, Images, Rect, blit
from engine.scenes.arcade.units import PIXEL, SHIFT, Rows
from engine.scenes.arcade.walls import LADDER, ONE_WAY, SLOPE, SLOPES, SOLID
from engine.scenes.arcade.world import World

_WALL, _LEDGE, _LADDER = (255, 80, 80), (255, 200, 60), (200, 140, 255)
_HITBOX, _ATTACK, _AREA = (90, 255, 140), (255, 90, 200), (90, 190, 255)
Color = tuple[int, int, int]


def _tinted(mask: Pixels, color: Color) -> Pixels:
    """A shape, faint inside and strong at its edge."""
    around = np.pad(mask, 1)
    inner = around[:-2, 1:-1] & around[2:, 1:-1] & around[1:-1, :-2] & around[1:-1, 2:]
    return np.dstack(
        [*(np.full(mask.shape, level) for level in color), mask * np.where(inner, 50, 230)]
    ).astype(np.uint8)


def collision_picture(collision: int, width: int, height: int) -> Pixels:
    """What a cell with one of `layer_collision`'s values looks like, as RGBA."""
    y, x = np.mgrid[:height, :width]
    if collision & SOLID:
        return _tinted(y >= 0, _WALL)
    if collision >> SLOPE:
        start, end = list(SLOPES.values())[(collision >> SLOPE) - 2]
        return _tinted(
            (2 * (height - y) - 1) * 2 * width <= (2 * start * width + (end - start) * (2 * x + 1)) * height,
            _LEDGE,
        )
    if collision & LADDER:
        return _tinted(
            (abs(2 * x + 1 - width) // 2 == width // 4)
            | ((y % 4 == 1) & (abs(2 * x + 1 - width) < width // 2)),
            _LADDER,
        )
    return _tinted((y < 3) & bool(collision & ONE_WAY), _LEDGE)


@lru_cache(maxsize=64)
def _cell(collision: int, width: int, height: int) -> Images:
    return Images([collision_picture(collision, width, height)])


@lru_cache(maxsize=256)
def _box(width: int, height: int, color: Color) -> Images:
    return Images([_tinted(np.ones((height, width), bool), color)])


def draw(world: World, view: Rect, rows: Rows, positions: tuple[Ints, Ints], images: Ints) -> list[Draw]:
    left, top, width, height = view
    tile = world.walls.tile[0] // PIXEL, world.walls.tile[1] // PIXEL
    column, row = max(0, left // tile[0]), max(0, top // tile[1])
    cells = world.walls.grid[1:-1, 1:-1][row:, column:][: height // tile[1] + 2, : width // tile[0] + 2]
    draws: list[Draw] = []
    for collision in np.unique(cells[cells != 0]).tolist():
        y, x = np.array(np.nonzero(cells == collision), np.int32)
        draws.append(
            Blits(_cell(collision, *tile), x * 0, (x + column) * tile[0] - left, (y + row) * tile[1] - top)
        )
    for area in world.objects["area"]:
        x0, y0 = max(area["x"] - left, -1), max(area["y"] - top, -1)
        x1, y1 = (
            min(area["x"] + area["width"] - left, width + 1),
            min(area["y"] + area["height"] - top, height + 1),
        )
        if x0 < x1 and y0 < y1:
            draws.append(blit(_box(x1 - x0, y1 - y0, _AREA), x0, y0))
    cast = world.cast
    for boxes, which, color in (
        (cast.box, world.actors.type[rows], _HITBOX),
        (cast.looks.attack, images, _ATTACK),
    ):
        for number in np.unique(which).tolist():
            x0, y0, x1, y1 = (boxes[:, number] >> SHIFT).tolist()
            x, y = (axis[which == number] for axis in positions)
            if x1 > x0:
                draws.append(Blits(_box(x1 - x0, y1 - y0, color), x * 0, x + x0 - left, y + y0 - top))
    return draws
