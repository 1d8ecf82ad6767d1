"""The pictures of figures, by what they do and which way they face."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.core.data import Pixels, Record
from engine.graphics.art import Memo, frame_at
from engine.graphics.frame import Images
from engine.graphics.sheets import frame_pixels, opaque, to_rgba

_MIRROR = {"se": "sw", "sw": "se", "ne": "nw", "nw": "ne"}
_FADED = 96  # of 255
_looks, _faded = Memo(1024), Memo(256)


class Look(NamedTuple):
    images: Images
    x: int  # of its corner, from the pivot
    y: int


def clip_for(sprite: Record, doing: str, facing: str) -> tuple[str, bool]:
    """The animation, and whether it is mirrored. One with no facing of its own looks down right."""
    names, leftward = {each["name"] for each in sprite["animations"]}, facing[1] == "w"
    front = "sw" if leftward else "se"
    for name in (doing, "idle"):
        for side, mirrored in (
            (facing, False),
            (_MIRROR[facing], True),
            (front, False),
            (_MIRROR[front], True),
        ):
            if f"{name}_{side}" in names:
                return f"{name}_{side}", mirrored
        if name in names:
            return name, leftward
    return "idle", leftward


def look_of(sprite: Record, facing: str, milliseconds: int = 0, doing: str = "idle") -> Look:
    name, mirrored = clip_for(sprite, doing, facing)
    number = frame_at(sprite, milliseconds, name) if len(sprite["frames"]) > 1 else 0

    def make() -> Look:
        pixels, x = frame_pixels(sprite, number), sprite["pivot"]["x"]
        images = Images([np.ascontiguousarray(pixels[:, ::-1]) if mirrored else pixels])
        return Look(images, x - sprite["width"] if mirrored else -x, -sprite["pivot"]["y"])

    return _looks.get(sprite, (number, mirrored), make)


def faded(images: Images, which: int, palette: Pixels) -> Images:
    def make() -> Images:
        pixels = to_rgba(images.pixels[which], palette).copy()
        pixels[..., 3] = pixels[..., 3] * np.uint16(_FADED) // 255
        return Images([pixels])

    return _faded.get(images, (which, palette.tobytes()), make)


def head_of(look: Look) -> int:
    """How far the top of what it shows is from the pivot."""
    return look.y + int(opaque(look.images.pixels[0]).any(1).argmax())


@lru_cache(maxsize=64)
def marker(width: int, height: int, diamond: bool, color: tuple[int, int, int], fill: int) -> Images:
    """A cell's outline, filled as opaquely as `fill` of 255."""
    down, across = (np.abs(2 * np.arange(side) + 1 - side) for side in (height, width))
    down, across = down[:, None] * width, across * height
    depth = width * height - (down + across if diamond else np.maximum(down, across))
    edge = 2 * max(width, height) * max(1, min(width, height) // 16)
    pixels = np.empty((height, width, 4), np.uint8)
    pixels[..., :3], pixels[..., 3] = color, np.select([depth < 0, depth < edge], [0, 230], fill)
    return Images([pixels])
