"""The 3D part of a frame, as plain data. A `Stage` goes in a list of draws like any other."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from engine.core.data import Pixels
from engine.models.light import Light
from engine.models.model import MIDDLE, Floats, Indexes, Model
from engine.stage.camera import Camera

if TYPE_CHECKING:
    from engine.land.land import Land

Color = tuple[float, float, float, float]


class Guise(NamedTuple):
    """What figures that look alike have in common. The renderer keeps what it makes of one."""

    model: Model
    animation: str = "idle"
    side: tuple[str, str] = ("#3f6fd1", "#f0c850")
    scale: float = 1
    aims: bool = False
    """Whether facing turns only the bones that aim, as for a tower."""
    detail: int = MIDDLE


class Figure(IntEnum):
    """The columns of `Figures.rows`."""

    X = 0
    Y = 1
    Z = 2
    FACING = 3  # degrees from +z towards +x
    PHASE = 4  # of the animation, from 0 to 1
    OPACITY = 5
    STRETCH = 6  # three of them
    TINT = 9  # red, green, blue and how much


def _rows(places: ArrayLike, *columns: tuple[ArrayLike, int]) -> Floats:
    """Each column, of some width, is one value for all the places or one for each."""
    places = np.reshape(places, (-1, 3))
    rows = np.empty((len(places), 3 + sum(width for _, width in columns)), np.float32)
    rows[:, :3], start = places, 3
    for values, width in columns:
        rows[:, start if width == 1 else slice(start, start + width)] = values
        start += width
    return rows


@dataclass(frozen=True, eq=False)
class Figures:
    guises: Sequence[Guise]
    which: Indexes
    rows: Floats


def figures(
    guises: Sequence[Guise],
    which: ArrayLike,
    places: ArrayLike,
    facing: ArrayLike = 0,
    phase: ArrayLike = 0,
    opacity: ArrayLike = 1,
    stretch: ArrayLike = 1,
    tint: ArrayLike = 0,
) -> Figures:
    rows = _rows(places, (facing, 1), (phase, 1), (opacity, 1), (stretch, 3), (tint, 4))
    return Figures(guises, np.broadcast_to(np.asarray(which, np.intp), len(rows)), rows)


class Brush(IntEnum):
    """The shapes of marks, and those that plants are painted with."""

    DISC = 0
    LEAF = 1
    BAR = 2
    BLADE = 3
    GLOW = 4
    STAR = 5
    PUFF = 6
    CROSS = 7
    ROCK = 8  # four of them
    CAP = 12  # the top of each rock


def marks(
    places: ArrayLike,
    brush: ArrayLike,
    width: ArrayLike,
    height: ArrayLike,
    color: ArrayLike,
    opacity: ArrayLike = 1,
    glow: ArrayLike = 0,
    turn: ArrayLike = 0,
) -> Floats:
    """Flat shapes, centred on their places. `glow` from 0 to 1 adds their light, and `turn` is in radians."""
    return _rows(places, (brush, 1), (width, 1), (height, 1), (color, 3), (opacity, 1), (glow, 1), (turn, 1))


class Ring(NamedTuple):
    """On the ground, with a bright edge and a faint inside."""

    x: float
    z: float
    radius: float
    color: Color


NO_FIGURES = figures((), 0, ())
NO_MARKS = marks((), 0, 0, 0, 0)


@dataclass(frozen=True, eq=False)
class Stage:
    rect: tuple[int, int, int, int]
    camera: Camera
    light: Light = field(default_factory=Light)
    land: "Land | None" = None
    backdrop: Color = (0, 0, 0, 0)
    """What is behind a stage that has no land."""
    fixtures: Callable[[], Figures] = field(default=lambda: NO_FIGURES)
    """Gives the renderer the figures that are part of the scenery, such as bridges: the same object in every frame."""
    figures: Figures = NO_FIGURES
    shadows: Floats = field(default_factory=NO_MARKS.copy)
    """Marks that lie on the ground, as soft blobs whatever their brush."""
    rings: Sequence[Ring] = ()
    sparks: Floats = field(default_factory=NO_MARKS.copy)
    """Marks that face the camera, over all else."""
    seconds: float = 0
    """The time, for wind, clouds and motes."""
    steady: bool = False
    """Whether the camera stays as it is for many frames. The scenery is then drawn once, and figures come from
    kept pictures in one draw call, in front of all of it. Otherwise each is a mesh, and is hidden by what is nearer.
    """
    coming: Sequence[Guise] = ()
    """Those that a steady stage will soon show. Frames with time to spare draw their pictures."""
    fine: bool = True
    """Whether edges are smoothed, which without a GPU takes three times as long. Turn it off during a drag."""
    resting: bool = False
    """Whether it moves so little that, without a GPU, its picture of a few frames ago will do."""
    veil: Color = (0, 0, 0, 0)
    """Over all of it, for fades."""


Render = Callable[[Stage], Pixels]
"""It gives straight-alpha RGBA."""
