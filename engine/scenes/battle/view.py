"""What a view of a battle provides. It only reads the battle, so the state is the same in every view."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.graphics.frame import Draw
from engine.interface.widgets import scale_of as scale_of
from engine.scenes.battle.sim.records import Event, Field
from engine.scenes.battle.sim.specs import Level

Floats: TypeAlias = NDArray[np.float64]
BAR = 48  # units
_LANES, _FILES = 22, 20  # of the map's pixels: how enemies spread across a road, and along it
FLIGHT = 18  # of the map's pixels, that a flyer is above the ground


class Circle(NamedTuple):
    """On the ground, in the map's pixels. `role` is "range", "next" (after building or upgrading) or "aim"."""

    x: int
    y: int
    radius: int
    role: str


@dataclass(frozen=True)
class Moment:
    """All that a view needs for one picture, besides the battle."""

    time: float
    """In the battle's ticks, between the last two that were played."""
    field: Field
    """All that moves, as it is then."""
    events: Sequence[Event] = ()
    """The battle's events of the last two seconds, the oldest first."""
    circles: Sequence[Circle] = ()
    slot: int = 0  # the one that has the focus or the ring menu
    ghost: Level | None = None  # the tower level that another press would put on that slot


class View(Protocol):
    """The interface is laid out and painted over it, with health bars and floating numbers."""

    size: tuple[int, int]
    """Of the picture, in which all screen points are."""
    windowed: bool
    """Whether that is the window (`context.surface`), and not the game's canvas."""

    def project(self, x: Floats, y: Floats, height: Floats | float = 0.0) -> tuple[Floats, Floats]:
        """Where points of the map, so many of its pixels above the ground, are on the screen."""

    def ground_at(self, x: float, y: float) -> tuple[float, float]:
        """The point of the map that is at a screen point. It may lie beyond the map."""

    def height_of(self, kind: str, name: str) -> float:
        """How tall a `Unit` of this kind and name is drawn, in the map's pixels."""

    def draw(self, moment: Moment) -> list[Draw]:
        """The land and all that is on it. Every slot shows, below `top_bar(size)`."""


def astray(ids: Floats, heading: Floats) -> tuple[Floats, Floats]:
    """How far enemies are shown in 3D from where they are, so that those held at one point make a crowd."""
    aside, behind = (ids * 0.381 % 1 - 0.5) * _LANES, (ids * 0.7549 % 1) * _FILES
    sine, cosine = np.sin(heading), np.cos(heading)
    return -sine * aside - cosine * behind, cosine * aside - sine * behind


def top_bar(size: tuple[int, int]) -> int:
    """Its height in pixels."""
    return round(BAR * scale_of(size))
