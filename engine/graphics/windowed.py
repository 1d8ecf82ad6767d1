"""Frames of the window's size, over which screens, cut-scenes and flashes are still drawn in the game's pixels."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from engine.core.data import Pixels
from engine.graphics.compositor import compose
from engine.graphics.device import Size
from engine.graphics.frame import Draw, Frame, Images, Windowed, blit
from engine.graphics.presenter import fit
from engine.graphics.video import Video
from engine.stage.stage import Render, Stage

FILLING = Video(integer_scale=False)
"""How such a frame is shown, and how the game's canvas lies over it, whatever the player's settings are."""


def hoisted(frame: Frame) -> Frame:
    """If one of its draws is `Windowed`: that picture, with the draws after it enlarged over it."""
    for number, draw in enumerate(frame.draws):
        if isinstance(draw, Windowed):
            draws = draw.draws
            if rest := frame.draws[number + 1 :]:
                pixels = compose(replace(frame, draws=rest), clear=True)
                draws = [*draws, _enlarged(pixels.tobytes(), (frame.width, frame.height), draw.size)]
            return Frame(*draw.size, frame.palette, draws, windowed=True)
    return frame


def window_size(frame: Frame) -> Size | None:
    """The size that hoisting will give it, if that is the window's."""
    return next((draw.size for draw in frame.draws if isinstance(draw, Windowed)), None)


def with_draws(frame: Frame, draws: list[Draw], window: Size | None) -> Frame:
    """With more on top: in the game's pixels, or else in those of its `window_size`."""
    return replace(
        frame, draws=[Windowed(window, hoisted(frame).draws + draws)] if window else frame.draws + draws
    )


def developed(frame: Frame, render: Render | None) -> Pixels:
    """As RGBA, with its stages rendered."""
    frame = hoisted(frame)
    draws = [
        blit(Images([render(draw)]), *draw.rect[:2]) if render and isinstance(draw, Stage) else draw
        for draw in frame.draws
    ]
    return compose(replace(frame, draws=draws))


@lru_cache(maxsize=2)
def _enlarged(content: bytes, canvas: Size, window: Size) -> Draw:
    """A colour that reaches all four corners, as a backdrop does, goes on to the window's edges."""
    pixels = np.frombuffer(content, np.uint32).reshape(canvas[::-1])
    x, y, width, height = fit(canvas, window, FILLING)
    rows, columns = (
        (2 * np.arange(new) + 1) * old // (2 * new)
        for old, new in zip(pixels.shape, (height, width), strict=True)
    )
    corners = set(pixels[[0, 0, -1, -1], [0, -1, 0, -1]].tolist())
    whole = np.full(window[::-1], corners.pop() if len(corners) == 1 else 0, np.uint32)
    whole[y : y + height, x : x + width] = pixels.take(columns, axis=1).take(rows, axis=0)
    return blit(Images([whole.view(np.uint8).reshape(*whole.shape, 4)]), 0, 0)
