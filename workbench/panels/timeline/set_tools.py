"""What dragging on a 3D set does to keys: models move on the ground, and the camera orbits, pans and zooms."""

import math

import numpy as np
from PySide6.QtCore import QPointF

from engine.core.data import Record
from engine.scenes.timeline.filming import Film
from workbench.widgets.canvas import Pointer

_DEGREES = 180  # for a drag across the whole stage
_HORIZON = 1e-4


def on_screen(film: Film, x: float, y: float) -> QPointF | None:
    """Nothing, for a point of the ground that is behind the camera."""
    across, down, depth = film.ground @ (x, y, 1)
    return QPointF(across / depth, down / depth) if depth > 0 else None


def ground_between(film: Film, start: QPointF, end: QPointF) -> tuple[int, int]:
    """How far apart the ground is at two points of the stage. It is 0 if either is in the sky."""
    back = np.linalg.pinv(film.ground)
    first, last = (back @ (each.x(), each.y(), 1) for each in (start, end))
    if min(first[2], last[2]) < _HORIZON:
        return 0, 0
    x, y = last[:2] / last[2] - first[:2] / first[2]
    return round(x), round(y)


def view_key(film: Film) -> Record:
    """The fields of a 3D camera's key that looks as the stage does now."""
    camera = film.camera
    x, height, y = camera.target
    fields = {name: getattr(camera, name) for name in ("distance", "pitch", "yaw", "lens")}
    return {name: round(value) for name, value in (fields | {"x": x, "y": y, "height": height}).items()}


def viewed(key: Record, film: Film, start: Pointer, now: Pointer, size: tuple[int, int]) -> Record:
    """A drag orbits. With the right button or Shift it slides over the ground, and with Ctrl it comes nearer."""
    across, down = (now.x - start.x) / size[0], (now.y - start.y) / size[1]
    if start.right or start.shift:
        dx, dy = ground_between(film, QPointF(start.x, start.y), QPointF(now.x, now.y))
        return {"x": key["x"] - dx, "y": key["y"] - dy}
    if start.ctrl:
        return {"distance": round(key["distance"] * 4 ** max(-4, min(down, 4)))}
    return {"yaw": round(key["yaw"] - across * _DEGREES), "pitch": round(key["pitch"] + down * _DEGREES / 2)}


def facing_to(film: Film, foot: QPointF, pointer: Pointer, near: float) -> int:
    """The facing from a model's foot to the pointer, with as many whole turns as bring it nearest to another."""
    dx, dy = ground_between(film, foot, QPointF(pointer.x, pointer.y))
    return round(near + (math.degrees(math.atan2(dx, dy)) - near + 180) % 360 - 180)
