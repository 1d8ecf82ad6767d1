"""Painting a plant or a rock as strokes in space, seen from where a battle's camera is."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from engine.core.data import Record
from engine.land.noise import Dice, mix, smooth
from engine.models.light import rgb_of
from engine.models.model import Floats
from engine.stage.brushes import windows_of
from engine.stage.camera import Camera
from engine.stage.cards import cards

AXES = Camera(pitch=36).axes
SUN = np.array([-0.58, 0.74, 0.34])  # a land that is lit from the right shows its plants mirrored


class Painting(NamedTuple):
    strokes: Floats
    """Cards, from the back to the front, within x and y from 0 to 1."""
    box: tuple[float, float, float, float]
    """What that square covers: left, top, right and bottom, from where the thing stands."""


class Easel:
    def __init__(self, theme: Record, seed: int) -> None:
        self.dice = Dice(seed)
        self.colors = {name: np.array(rgb_of(color)) for name, color in theme["colors"].items()}
        self.sun, self.shade = (np.array(rgb_of(theme["light"][name])) for name in ("sun", "shade"))
        self.snow = theme["weather"]["snow"] / 100
        self._strokes: list[Floats] = []

    def lit(self, color: ArrayLike, light: ArrayLike) -> Floats:
        """From deep, cool shade at 0, through the colour in sunshine, to a warm highlight at 1."""
        color = np.asarray(color)
        shaded = color * self.shade * 0.72 + self.shade * 0.07
        bright = np.minimum(color * 1.22 + (0.17, 0.14, 0.03), 1) * self.sun
        return mix(
            mix(shaded, color * self.sun, smooth(-0.05, 0.66, light)), bright, smooth(0.55, 1.1, light)
        )

    def snowy(self, color: ArrayLike, upwards: ArrayLike) -> Floats:
        """White where it faces up enough, from 0 to 1."""
        edge = 1.1 - self.snow * 0.75
        return mix(color, (0.96, 0.98, 1.06), smooth(edge - 0.06, edge + 0.06, upwards) * (self.snow > 0))

    def stroke(
        self,
        brush: int,
        start: ArrayLike,
        end: ArrayLike,
        width: ArrayLike,
        dark: ArrayLike,
        light: ArrayLike,
        nearer: ArrayLike = 0,
    ) -> None:
        """One or many. The brush's greys run from the colour `dark` to `light`."""
        starts, ends = np.broadcast_arrays(*(np.atleast_2d(each) @ AXES.T for each in (start, end)))
        down = (starts - ends) * (1, 1, 0)
        length = np.linalg.norm(down, axis=1, keepdims=True) + 1e-6
        across = down[:, [1, 0, 2]] * (-1, 1, 0) / length * np.reshape(width, (-1, 1))
        rows = cards(ends - across / 2, across, down, windows_of(np.array(float(brush))), 1, dark)
        rows[:, 13:16] = np.subtract(light, dark)
        rows[:, 2] = (starts[:, 2] + ends[:, 2]) / 2 + nearer
        self._strokes.append(rows)

    def dab(
        self, brush: int, at: ArrayLike, size: ArrayLike, dark: ArrayLike, light: ArrayLike, nearer: float = 0
    ) -> None:
        """As tall as it is wide."""
        half = AXES[1] * np.reshape(size, (-1, 1)) / 2
        self.stroke(brush, np.subtract(at, half), np.add(at, half), size, dark, light, nearer)

    def round_about(self, count: int) -> Floats:
        """Level directions, about evenly spaced."""
        angle = (np.arange(count) + self.dice.between(0, 0.7, count)) * math.tau / count + self.dice.one(0, 7)
        return np.stack([np.cos(angle), angle * 0, np.sin(angle)], axis=1)

    def finished(self) -> Painting:
        rows = np.concatenate(self._strokes)
        rows = rows[np.argsort(rows[:, 2], kind="stable")]
        corner, across, down = rows[:, :2], rows[:, 3:5], rows[:, 6:8]
        corners = np.concatenate([corner, corner + across, corner + down, corner + across + down])
        spare = np.ptp(corners, axis=0) * 0.04
        (left, bottom), (right, top) = corners.min(axis=0) - spare, corners.max(axis=0) + spare
        corner -= (left, top)
        for part in (corner, across, down):
            part /= (right - left, bottom - top)
        rows[:, 2] = 0
        return Painting(rows, (left, top, right, bottom))
