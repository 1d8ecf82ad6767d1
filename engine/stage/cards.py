"""Cards are textured parallelograms. Any number of them take one draw call."""

import numpy as np
from numpy.typing import ArrayLike

from engine.models.model import Floats
from engine.stage.brushes import windows_of
from engine.stage.camera import Camera

WIDTHS = (3, 3, 3, 4, 4, 3)
_GROUND = np.array([[1, 0, 0], [0, 0, -1]])


def cards(
    corner: ArrayLike,
    across: ArrayLike,
    down: ArrayLike,
    window: ArrayLike,
    times: ArrayLike,
    plus: ArrayLike,
) -> Floats:
    """`window` is the left, top, right and bottom of a texture. Its colour is multiplied and then added to."""
    rows = np.empty((len(np.atleast_2d(corner)), sum(WIDTHS)), np.float32)
    rows[:, :3], rows[:, 3:6], rows[:, 6:9] = corner, across, down
    rows[:, 9:13], rows[:, 13:17], rows[:, 17:] = window, times, plus
    return rows


def upright(
    camera: Camera, places: Floats, boxes: Floats, lean: ArrayLike = 0
) -> tuple[Floats, Floats, Floats]:
    """The corner and sides of cards that stand at some places. A box is left, top, right and bottom, y up.

    They are brought towards the eye, with no change on screen, so that the ground does not cut off their feet.
    """
    left, top, right, bottom = boxes.T[:, :, None]
    away = places - camera.eye
    depth = np.maximum(-away @ camera.axes[2], 1)[:, None]
    nearer = np.maximum(1 - (np.maximum(-bottom, 0) * 1.5 + top * 0.25) / depth, 0.2)
    across = camera.axes[0]
    outwards = (away @ across)[:, None] / depth * camera.axes[2, 1]  # as perspective tilts all that stands
    up = camera.axes[1] + across * (outwards * 0.5 + np.reshape(lean, (-1, 1)))
    corner = camera.eye + (away + across * left + up * top) * nearer
    return corner, across * ((right - left) * nearer), up * ((bottom - top) * nearer)


def of_marks(marks: Floats, camera: Camera | None = None, window: tuple[int, ...] = ()) -> Floats:
    """They face a camera, or with none lie on the ground. A `window` replaces their brushes'."""
    width, height, opacity, glow, turn = (marks[:, column, None] for column in (4, 5, 9, 10, 11))
    right, up = camera.axes[:2] if camera else _GROUND
    cosine, sine = np.cos(turn), np.sin(turn)
    across, down = (right * cosine + up * sine) * width, (right * sine - up * cosine) * height
    times = np.concatenate([marks[:, 6:9] * opacity, opacity * (1 - glow)], axis=1)
    return cards(
        marks[:, :3] - (across + down) / 2, across, down, window or windows_of(marks[:, 3]), times, 0
    )
