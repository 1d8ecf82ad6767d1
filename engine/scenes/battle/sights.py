"""The shakes and particles that rules start, in any view of a battle."""

from dataclasses import replace

import numpy as np

from engine.core.context import Context
from engine.graphics.art import Memo
from engine.graphics.frame import Blits, Draw, Images
from engine.graphics.sights import particles, shake
from engine.scenes.battle.view import View
from engine.stage.stage import Stage

_HEIGHT = 14.0  # of the map's pixels, above the ground
_enlarged = Memo(64)


def with_sights(game: Context, view: View, scale: float, between: float, draws: list[Draw]) -> list[Draw]:
    """`draws` are the view's, and `scale` is the interface's. The interface itself holds still."""
    if not game.sights:
        return draws
    times = max(1, round(scale))
    bursts = [
        _placed(each, view, times) for each in particles(game, between, 0, 0) if isinstance(each, Blits)
    ]
    across, down = (each * times for each in shake(game, between))
    return [_moved(each, across, down) for each in (*draws, *bursts)]


def _placed(burst: Blits, view: View, times: int) -> Blits:
    pixels = burst.images.pixels[0]
    images = _enlarged.get(pixels, times, lambda: Images([pixels.repeat(times, 0).repeat(times, 1)]))
    down, across = (side / 2 for side in pixels.shape[:2])
    x, y = view.project(burst.x + across, burst.y + down, _HEIGHT)
    left, top = (np.rint(each).astype(np.int32) for each in (x - across * times, y - down * times))
    return Blits(images, burst.which, left, top)


def _moved(draw: Draw, across: int, down: int) -> Draw:
    if isinstance(draw, Stage):
        return replace(draw, rect=(across, down, *draw.rect[2:]))
    return replace(draw, x=draw.x + across, y=draw.y + down) if isinstance(draw, Blits) else draw
