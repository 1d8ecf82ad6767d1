"""The camera: it follows the players, within the map or an area that holds it."""

import numpy as np

from engine.core.data import Ints, Record
from engine.core.projection import Projection
from engine.scenes.arcade.units import PIXEL


def confined(corner: int, screen: int, start: int, size: int) -> int:
    """Along one axis, where a screen starts so as to stay within a span, or else to have it in the middle."""
    return start - (screen - size) // 2 if size <= screen else max(start, min(start + size - screen, corner))


class Camera:
    def __init__(self) -> None:
        self.corner: Ints = np.zeros((2, 2), np.int32)
        """The screen's top left corner on the map: where it was a tick ago, and where it is."""
        self._watched: tuple[int, int] | None = None

    def follow(
        self, game: Record, level: Record, areas: list[Record], before: tuple[int, int], now: tuple[int, int]
    ) -> None:
        """Keep a point in the dead zone. It was `before` a tick ago, unless it has jumped, and then so does this."""
        settings, jumped = level["camera"], before != self._watched
        bounds = 0, 0, *Projection.of(level).size
        for area in areas:
            if (
                area["camera"]
                and 0 <= now[0] // PIXEL - area["x"] < area["width"]
                and 0 <= now[1] // PIXEL - area["y"] < area["height"]
            ):
                bounds = area["x"], area["y"], area["width"], area["height"]
        axes = (
            (game["width"], 0, settings["dead_width"]),
            (game["height"] - settings["top"], settings["top"], settings["dead_height"]),
        )
        self.corner[0] = self.corner[1]
        for axis, (screen, margin, dead) in enumerate(axes):
            centred, slack = now[axis] - screen // 2 * PIXEL, 0 if jumped else dead // 2 * PIXEL
            corner = max(centred - slack, min(centred + slack, int(self.corner[1, axis]) + margin * PIXEL))
            corner = confined(corner, screen * PIXEL, bounds[axis] * PIXEL, bounds[axis + 2] * PIXEL)
            self.corner[1, axis] = corner - margin * PIXEL
        if jumped:
            self.corner[0] = self.corner[1]
        self._watched = now

    def stay(self) -> None:
        self.corner[0] = self.corner[1]
