"""Shading shapes from their distances. Only exactly rounded operations are used, so every machine agrees."""

import math
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Pixels, Record
from engine.interface.widgets import Color

Field: TypeAlias = NDArray[np.floating[Any]]
"""A 32-bit number for each pixel, or a colour from 0 to 1 with its three channels first. Either may be broadcast."""
BLACK, WHITE = np.zeros((3, 1, 1), np.float32), np.ones((3, 1, 1), np.float32)
_WARM_LIGHT = np.array([1, 0.96, 0.8], np.float32).reshape(3, 1, 1)
_WARM_SHADE = np.array([0.12, 0.03, 0.03], np.float32).reshape(3, 1, 1)


class Stamp(NamedTuple):
    """A painted widget, and how far its corner is from the box's."""

    pixels: Pixels
    x: int
    y: int


class Style:
    """A theme, ready to paint with."""

    def __init__(self, theme: Record) -> None:
        self._colors = {name: tuple(bytes.fromhex(code[1:])) for name, code in theme["colors"].items()}
        self.roundness: float = theme["roundness"] / 100
        self.shadows: float = theme["shadows"] / 100
        self.grain: int = theme["grain"]

    def rgb(self, color: Color) -> tuple[int, ...]:
        return self._colors[color] if isinstance(color, str) else color

    def __call__(self, color: Color) -> Field:
        return (np.array(self.rgb(color), np.float32) / 255).reshape(3, 1, 1)


def mix(first: Field, second: Field, share: Field | float) -> Field:
    return first + (second - first) * share


def lit(color: Field, light: Field | float) -> Field:
    """Towards sunlight above 0, and towards shade below."""
    amount = np.asarray(light, np.float32)
    return color + (_WARM_LIGHT - color) * amount.clip(0, 1) + (color - _WARM_SHADE) * amount.clip(-1, 0)


def greyed(color: Field) -> Field:
    return mix(color, color[0] * 0.3 + color[1] * 0.55 + color[2] * 0.15, 0.8) * 0.82


def fade(distance: Field, length: float) -> Field:
    """1 where the distance is 0 or less, easing to 0 at `length`."""
    t = (1 - distance / length).clip(0, 1)
    return t * t * (3 - 2 * t)


def share(cover: Pixels) -> Field:
    return cover.astype(np.float32) / 255


class Canvas:
    """A box of whole pixels with a margin round it. `x` and `y` are in units from its middle."""

    def __init__(self, width: int, height: int, scale: float, margin: float = 0) -> None:
        self.scale, self.margin = scale, math.ceil(margin * scale)
        self.width, self.height = width / scale, height / scale
        self.x, down = (
            (np.arange(-self.margin, side + self.margin, dtype=np.float32) + (1 - side) / 2) / scale
            for side in (width, height)
        )
        self.y = down[:, None]
        self.shape = len(down), len(self.x)
        self._color, self._alpha = np.zeros((3, *self.shape), np.float32), np.zeros(self.shape, np.float32)

    def box(self, radius: float, inset: float = 0, down: float = 0) -> Field:
        """The distance to the whole box, with round corners. It is negative inside."""
        wide, tall = self.width / 2 - inset, self.height / 2 - inset
        radius = max(0, min(radius, wide, tall))
        x, y = np.abs(self.x) - (wide - radius), np.abs(self.y - down) - (tall - radius)
        across, along = np.maximum(x, 0), np.maximum(y, 0)
        return np.sqrt(across * across + along * along) + np.minimum(np.maximum(x, y), 0) - radius

    def disc(self, radius: float, x: float = 0, y: float = 0) -> Field:
        across, down = self.x - x, self.y - y
        return np.sqrt(across * across + down * down) - radius

    def inside(self, distance: Field) -> Field:
        return (0.5 - distance * self.scale).clip(0, 1)

    def facing(self, distance: Field) -> Field:
        """How much the nearest edge faces the light, which is above and a little to the left: -1 to 1."""
        down, across = (np.roll(distance, 1, axis) - np.roll(distance, -1, axis) for axis in (0, 1))
        return (down * 0.46 + across * 0.19) * self.scale

    def put(self, color: Field, alpha: Field) -> None:
        self._color += (color - self._color) * alpha
        self._alpha += (1 - self._alpha) * alpha

    def fill(self, distance: Field, color: Field) -> None:
        self.put(color, self.inside(distance))

    def shadow(self, distance: Field, blur: float, strength: float) -> None:
        self.put(_WARM_SHADE * 0.4, fade(distance + blur, 2 * blur) * min(strength, 1))

    def stamp(self) -> Stamp:
        pixels = np.empty((*self.shape, 4), np.uint8)
        color = self._color / np.maximum(self._alpha, 0.001)
        for channel, plane in enumerate((*color, self._alpha)):
            pixels[..., channel] = plane.clip(0, 1) * 255 + 0.5
        return Stamp(pixels, -self.margin, -self.margin)
