"""The art that a first story starts with, drawn by code in the project's palette."""

import numpy as np
from PIL import Image, ImageDraw

from engine.core.data import Pixels, Record
from engine.graphics.indexing import to_indexed

Color = tuple[int, int, int]
CELL = 32, 16
_TILE_HEIGHT = 48
_GRASS, _EARTH, _STONE, _WOOD = (78, 156, 72), (190, 160, 104), (150, 150, 160), (150, 104, 58)
_WATER, _LEAVES, _SKIN, _DARK = (56, 120, 200), (40, 116, 60), (240, 200, 160), (44, 36, 48)
_SPECKS = (10, 6), (20, 5), (15, 11), (23, 9), (7, 8)


def _shade(color: Color, by: float) -> Color:
    red, green, blue = (min(255, round(each * by)) for each in color)
    return red, green, blue


def _block(color: Color, height: int = 0, specks: float = 0.85) -> Pixels:
    """A diamond raised on two sides. Neighbours meet with no gap and no overlap."""
    y, x = np.mgrid[:_TILE_HEIGHT, : CELL[0]] + 0.5
    half, down = (CELL[0] / 2 - abs(x - CELL[0] / 2)) / 2, y - _TILE_HEIGHT + CELL[1] / 2
    sides, top = (down < half) & (down > -height - half), abs(down + height) < half
    mortar = (half - down) % 8 > 7
    pixels = np.zeros((*x.shape, 4), np.uint8)
    for side, light in ((x < CELL[0] / 2, 0.8), (x > CELL[0] / 2, 0.6)):
        pixels[sides & side], pixels[sides & side & mortar] = (
            (*_shade(color, light), 255),
            (*_shade(color, light - 0.12), 255),
        )
    pixels[top] = *color, 255
    for across, below in _SPECKS:
        pixels[_TILE_HEIGHT - CELL[1] - height + below, across : across + 2, :3] = _shade(color, specks)
    return pixels


def _plant(top: int, bottom: int, trunk: bool) -> Pixels:
    image = Image.new("RGBA", (CELL[0], _TILE_HEIGHT))
    pen = ImageDraw.Draw(image)
    if trunk:
        pen.rectangle((14, bottom, 17, 41), _shade(_WOOD, 0.7))
    pen.ellipse((4, top, 27, bottom), _shade(_LEAVES, 0.7))
    pen.ellipse((4, top, 24, bottom - 4), _LEAVES)
    pen.ellipse((8, top + 3, 17, (top + bottom) // 2 - 1), _shade(_LEAVES, 1.4))
    return np.asarray(image)


def tileset(palette: Pixels) -> Record:
    """Floors in the first row, and what stands on them in the second."""
    floors = [_block(_GRASS), _block(_EARTH), _block(_STONE), _block(_WOOD), _block(_WATER, specks=1.4)]
    props = [
        _block(_STONE, 24),
        _block(_STONE, 8),
        _block(_WOOD, 16),
        _plant(4, 31, True),
        _plant(27, 44, False),
    ]
    solid = {name: {"collision": "solid"} for name in ("E1", "A2", "B2", "C2", "D2", "E2")}
    pixels = to_indexed(np.vstack([np.hstack(floors), np.hstack(props)]), palette)
    sizes = {"tile_width": CELL[0], "tile_height": _TILE_HEIGHT}
    return sizes | {"grid": "isometric", "colors": "indexed", "tiles": solid, "pixels": pixels}


def _pose(coat: Color, hair: Color, stride: int, away: bool) -> Pixels:
    image = Image.new("RGBA", (16, 28))
    pen = ImageDraw.Draw(image)
    for left, lift in ((5, stride > 0), (9, stride < 0)):
        pen.rectangle((left, 20, left + 1, 26 - 2 * lift), _DARK)
    pen.rounded_rectangle((3, 11, 12, 21), 2, coat)
    pen.rectangle((11, 13, 12, 19), _shade(coat, 0.7))
    pen.point([(3, 19 + stride), (12, 19 - stride)], _SKIN)
    pen.ellipse((3, 1, 12, 11), hair)
    if not away:
        pen.rounded_rectangle((6, 5, 12, 10), 1, _SKIN)
        pen.point([(8, 7), (11, 7)], _DARK)
    return np.asarray(image)


def person(palette: Pixels, coat: Color, hair: Color) -> Record:
    """It stands and walks, seen from the front and from behind. The game mirrors it for the other two ways."""
    frames = [_pose(coat, hair, stride, away) for away in (False, True) for stride in (0, 1, -1)]
    clips = {"idle_se": [0], "walk_se": [1, 0, 2, 0], "idle_ne": [3], "walk_ne": [4, 3, 5, 3]}
    return {
        "colors": "indexed",
        "width": 16,
        "height": 28,
        "pivot": {"x": 8, "y": 26},
        "frames": [{"ms": 120} for _ in frames],
        "animations": [{"name": name, "frames": numbers} for name, numbers in clips.items()],
        "pixels": to_indexed(np.hstack(frames), palette),
    }
