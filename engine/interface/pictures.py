"""Pictures at another size."""

import numpy as np

from engine.core.data import Pixels
from engine.interface.canvas import Canvas, Field, Stamp

_PIXEL_ART = 64  # a picture no larger than this is enlarged with hard edges


def _resampled(field: Field, length: int, hard: bool) -> Field:
    """Along its first axis. Each new pixel is the average of those it covers, or of at least one's breadth."""
    old = len(field)
    if old == length:
        return field
    step = old / length
    breadth = step if hard else max(step, 1)
    start = (np.arange(length) + 0.5) * step - breadth / 2
    first, total = np.floor(start), np.zeros((length, *field.shape[1:]), np.float32)
    for tap in range(int(breadth) + 1 + (breadth > 1 or hard)):
        weight = (np.minimum(first + tap + 1, start + breadth) - np.maximum(first + tap, start)).clip(
            0
        ) / breadth
        total += (
            field[(first + tap).clip(0, old - 1).astype(np.intp)] * weight.astype(np.float32)[:, None, None]
        )
    return total


def resized(pixels: Pixels, width: int, height: int, cover: bool = False) -> Pixels:
    """RGBA, at exactly that size. With `cover` it is first cropped to that shape."""
    tall, wide = pixels.shape[:2]
    hard = max(tall, wide) <= _PIXEL_ART
    if cover:
        x, y = max(0, wide - -(-tall * width // height)) // 2, max(0, tall - -(-wide * height // width)) // 2
        pixels = pixels[y : tall - y, x : wide - x]
    if pixels.shape[:2] == (height, width):
        return pixels
    field, opaque = pixels.astype(np.float32), pixels[..., 3].min() == 255
    if not opaque:
        field[..., :3] *= field[..., 3:] / 255
    field = _resampled(np.ascontiguousarray(field.swapaxes(0, 1)), width, hard)
    field = _resampled(np.ascontiguousarray(field.swapaxes(0, 1)), height, hard)
    if not opaque:
        field[..., :3] *= 255 / np.maximum(field[..., 3:], 0.01)
    return np.minimum(field + 0.5, 255).astype(np.uint8)


def paint_picture(pixels: Pixels, cover: bool, radius: float, width: int, height: int) -> Stamp:
    """`radius` is in pixels."""
    tall, wide = pixels.shape[:2]
    times = min(width / wide, height / tall)
    wide, tall = (width, height) if cover else (max(1, round(wide * times)), max(1, round(tall * times)))
    shown = resized(pixels, wide, tall, cover)
    if side := min(round(radius), wide // 2, tall // 2):
        canvas, shown = Canvas(2 * side, 2 * side, 1), shown.copy()
        corner = canvas.inside(canvas.disc(side))[:side, :side]
        for view in (shown, shown[::-1], shown[:, ::-1], shown[::-1, ::-1]):
            view[:side, :side, 3] = view[:side, :side, 3] * corner
    return Stamp(shown, (width - wide) // 2, (height - tall) // 2)
