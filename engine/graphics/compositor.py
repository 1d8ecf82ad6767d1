"""The integer compositor, which defines what every 2D pixel is."""

from collections.abc import Callable

import numpy as np

from engine.core import serial
from engine.core.data import Pixels
from engine.graphics.frame import Blits, Fill, Frame, Rect
from engine.graphics.sheets import look_up, to_rgba

Blend = Callable[[Pixels, Pixels], Pixels]
"""Mixes a list of partly transparent pixels into those under them."""


def compose(frame: Frame, clear: bool = False) -> Pixels:
    """The frame as RGBA, which is opaque unless it starts `clear`. Stages are GL's, and are left out."""
    indexed = frame.indexed and not clear
    canvas: Pixels = np.zeros((frame.height, frame.width), np.uint8)
    canvas = canvas if indexed else look_up(canvas, frame.palette * np.uint8(not clear))
    for draw in frame.draws:
        if isinstance(draw, Fill):
            _inside(canvas, draw.rect)[0][:] = draw.color if indexed else frame.palette[draw.color]
        if not isinstance(draw, Blits):
            continue
        area, left, top = _inside(canvas, draw.clip) if draw.clip else (canvas, 0, 0)
        images = {which: draw.images.pixels[which] for which in set(draw.which.tolist())}
        if not indexed:
            images = {which: to_rgba(pixels, frame.palette) for which, pixels in images.items()}
        for which, x, y in zip(draw.which.tolist(), draw.x.tolist(), draw.y.tolist(), strict=True):
            paste(area, images[which], x - left, y - top)
    return look_up(canvas, frame.palette) if indexed else canvas


def frame_hash(frame: Frame) -> str:
    return serial.digest(compose(frame))


def _inside(canvas: Pixels, rect: Rect) -> tuple[Pixels, int, int]:
    """The part of the canvas within a rectangle, and where that part starts."""
    x, y, width, height = rect
    left, top = max(x, 0), max(y, 0)
    return canvas[top : max(y + height, 0), left : max(x + width, 0)], left, top


def paste(
    canvas: Pixels, image: Pixels, x: int, y: int, blend: Blend | None = None, faded: bool = False
) -> None:
    """Draw an image over a canvas of the same kind, clipped to it. If it is `faded`, solid pixels blend too."""
    under, left, top = _inside(canvas, (x, y, image.shape[1], image.shape[0]))
    if not under.size:
        return
    over = image[top - y : top - y + under.shape[0], left - x : left - x + under.shape[1]]
    if image.ndim == 2:
        np.copyto(under, over, where=over != 0)
        return
    alpha = over[..., 3]
    solid = np.zeros_like(alpha, bool) if faded else alpha == 255
    np.copyto(under.view(np.uint32), np.ascontiguousarray(over).view(np.uint32), where=solid[..., None])
    if (partly := (alpha != 0) & ~solid).any():
        under[partly] = (blend or _blend)(over[partly], under[partly])


def _blend(over: Pixels, under: Pixels) -> Pixels:
    """Straight-alpha "over", rounded to the nearest."""
    top, bottom = over.astype(np.uint32), under.astype(np.uint32)
    top_weight = top[:, 3:] * 255
    bottom_weight = bottom[:, 3:] * (255 - top[:, 3:])
    total = top_weight + bottom_weight
    mixed = (top * top_weight + bottom * bottom_weight + total // 2) // total
    mixed[:, 3:] = (total + 127) // 255
    return mixed.astype(np.uint8)
