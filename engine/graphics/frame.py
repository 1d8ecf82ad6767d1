"""A frame: one ordered list of things to draw, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from engine.core.data import Ints, Pixels, Record
from engine.stage.stage import Stage

Rect: TypeAlias = tuple[int, int, int, int]
"""x, y, width and height."""


class Images:
    """Pictures that never change, so a host may keep what it makes of them for as long as they live."""

    def __init__(self, pixels: Sequence[Pixels]) -> None:
        self.pixels = pixels
        self.indexed = all(each.ndim == 2 for each in pixels)


@dataclass(frozen=True, slots=True)
class Blits:
    """For each n in order, image `which[n]` with its corner at `x[n]`, `y[n]`. Index 0 is not drawn."""

    images: Images
    which: Ints
    x: Ints
    y: Ints
    clip: Rect | None = None


@dataclass(frozen=True, slots=True)
class Fill:
    """A rectangle in a palette colour. Here colour 0 is drawn like any other."""

    rect: Rect
    color: int


@dataclass(frozen=True, slots=True)
class Windowed:
    """A scene's picture at the window's size. It hides the draws before it, and sets the frame's size."""

    size: tuple[int, int]
    draws: list["Draw"]


Draw: TypeAlias = Blits | Fill | Stage | Windowed


@dataclass(frozen=True, slots=True)
class Frame:
    width: int
    height: int
    palette: Pixels
    draws: list[Draw]
    windowed: bool = False
    """Whether it has the window's size, and is shown as it is, with no shader."""

    @property
    def indexed(self) -> bool:
        """Whether it fits an 8-bit canvas."""
        return all(
            isinstance(draw, Fill) or (isinstance(draw, Blits) and draw.images.indexed) for draw in self.draws
        )


_FIRST = np.zeros(1, np.int32)


def blit(images: Images, x: int, y: int, clip: Rect | None = None) -> Blits:
    """The first of `images`, once."""
    return Blits(images, _FIRST, np.array([x], np.int32), np.array([y], np.int32), clip)


def cycled(palette: Record, milliseconds: int) -> Pixels:
    """A compiled palette's colours at a moment, with each cycling range turned."""
    colors: Pixels = palette["colors"]
    if palette["cycles"]:
        colors = colors.copy()
    for cycle in palette["cycles"]:
        span = slice(cycle["first"], cycle["last"] + 1)
        steps = milliseconds // cycle["ms"] * (-1 if cycle["reverse"] else 1)
        colors[span] = np.roll(colors[span], steps, axis=0)
    return colors
